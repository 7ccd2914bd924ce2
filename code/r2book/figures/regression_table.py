"""The figures and tables of the chapter ``regression-table``."""

import numpy as np

from r2book import plots
from r2book.inference import RegressionTable
from r2book.inputs import Array

TERMS = ["", "educyr", "hhsize", "age", "urban", "farm", "male"]


def spss_number(value: float, digits: int = 3) -> str:
    text = f"{value:.{digits}f}".replace("nan", "")
    return text.replace("0.", ".") if abs(value) < 1 else text


def print_row(widths: list[int], label: str, *cells: object) -> None:
    right = "".join(f"{c:>{w}}" for c, w in zip(cells, widths[1:]))
    print(f"{label:{widths[0]}}{right}")


def print_pair(label: str, value: object) -> None:
    print(f"{label:26}{value:>12}")


def print_terms(
    fit: RegressionTable,
    widths: list[int],
    order: list[int],
    constant: str,
    digits: list[int],
) -> None:
    columns = fit.coef, fit.std_error, fit.t, fit.p
    for j in order:
        cells = [f"{c[j]:.{d}f}" for c, d in zip(columns, digits)]
        print_row(widths, TERMS[j] or constant, *cells)


def print_spss(fit: RegressionTable) -> None:
    number, s = spss_number, fit.residual_std_error
    print("Model Summary")
    print_pair("R", number(fit.r2**0.5))
    print_pair("R Square", number(fit.r2))
    print_pair("Adjusted R Square", number(fit.adjusted_r2))
    print_pair("Std. Error of the Estimate", number(s))

    print("\nANOVA")
    widths = [10, 11, 7, 10]
    print_row(widths, "", "Sum of", "", "Mean")
    print_row(widths, "", "Squares", "df", "Square")
    for source, ss, df, ms in [
        ("Regression", fit.ss_reg, fit.df_reg, number(fit.ms_reg)),
        ("Residual", fit.ss_res, fit.df_res, number(fit.ms_res)),
        ("Total", fit.ss_tot, fit.df_tot, ""),
    ]:
        print_row(widths, source, number(ss), df, ms)
    print_pair("F", number(fit.f))
    print_pair("Sig.", number(fit.f_p))

    print("\nCoefficients")
    widths = [10, 6, 5, 6, 8, 5]
    print_row(widths, "", "", "Std.")
    print_row(widths, "", "B", "Err.", "Beta", "t", "Sig.")
    beta = fit.standardized_coef
    rows = zip(fit.coef, fit.std_error, beta, fit.t, fit.p)
    for term, values in zip(TERMS, rows):
        print_row(widths, term or "(Constant)", *map(number, values))


def print_excel(fit: RegressionTable) -> None:
    print("Regression Statistics")
    print_pair("Multiple R", f"{fit.r2**0.5:.6f}")
    print_pair("R Square", f"{fit.r2:.6f}")
    print_pair("Adjusted R Square", f"{fit.adjusted_r2:.6f}")
    print_pair("Standard Error", f"{fit.residual_std_error:.6f}")
    print_pair("Observations", fit.n)

    print()
    widths = [10, 7, 11, 10]
    print_row(widths, "ANOVA", "df", "SS", "MS")
    for source, df, ss, ms in [
        ("Regression", fit.df_reg, fit.ss_reg, f"{fit.ms_reg:.3f}"),
        ("Residual", fit.df_res, fit.ss_res, f"{fit.ms_res:.3f}"),
        ("Total", fit.df_tot, fit.ss_tot, ""),
    ]:
        print_row(widths, source, df, f"{ss:.3f}", ms)
    print_pair("F", f"{fit.f:.4f}")
    print_pair("Significance F", f"{fit.f_p:.0f}")

    print()
    widths = [9, 7, 9, 7, 8]
    print_row(widths, "", "", "Standard")
    print_row(widths, "", "Coef.", "Error", "t Stat", "P-value")
    print_terms(fit, widths, [0, 1, 6], "Intercept", [4, 4, 2, 4])


def print_r(fit: RegressionTable) -> None:
    print("Coefficients:")
    widths = [11, 8, 7, 7, 7]
    print_row(widths, "", "", "Std.", "t", "Pr")
    print_row(widths, "", "Estimate", "Error", "value", "(>|t|)")
    for j in [0, 1, 6]:
        cells = [f"{fit.coef[j]:.4f}", f"{fit.std_error[j]:.4f}"]
        p = "<2e-16" if fit.p[j] < 2e-16 else f"{fit.p[j]:.4f}"
        term = TERMS[j] or "(Intercept)"
        print_row(widths, term, *cells, f"{fit.t[j]:.2f}", p)

    print(f"\nResidual standard error: {fit.residual_std_error:.4f}")
    print(f"  on {fit.df_res} degrees of freedom")
    print(f"Multiple R-squared: {fit.r2:.4f}")
    print(f"Adjusted R-squared: {fit.adjusted_r2:.4f}")
    print(f"F-statistic: {fit.f:.1f}", end=" ")
    print(f"on {fit.df_reg} and {fit.df_res} DF")
    print(f"  p-value: < {max(fit.f_p, 2.2e-16):.1e}")


def print_stata(fit: RegressionTable) -> None:
    widths = [10, 11, 7, 10]
    print_row(widths, "  Source |", "SS", "df", "MS")
    for source, ss, df in [
        ("   Model |", fit.ss_reg, fit.df_reg),
        ("Residual |", fit.ss_res, fit.df_res),
        ("   Total |", fit.ss_tot, fit.df_tot),
    ]:
        ms = spss_number(ss / df)
        print_row(widths, source, spss_number(ss), df, ms)

    print()
    for label, value in [
        ("Number of obs", fit.n),
        (f"F({fit.df_reg}, {fit.df_res})", f"{fit.f:.2f}"),
        ("Prob > F", f"{fit.f_p:.4f}"),
        ("R-squared", f"{fit.r2:.4f}"),
        ("Adj R-squared", f"{fit.adjusted_r2:.4f}"),
        ("Root MSE", spss_number(fit.residual_std_error, 5)),
    ]:
        print_pair(f"{label:16}=", value)

    print()
    widths = [7, 8, 10, 8, 7]
    print_row(widths, "lntotal", "Coef.", "Std. Err.", "t", "P>|t|")
    print_terms(fit, widths, [1, 6, 0], "_cons", [4, 4, 2, 3])


def print_statsmodels(fit: RegressionTable) -> None:
    print("OLS Regression Results")
    print_pair("No. Observations:", fit.n)
    print_pair("R-squared:", f"{fit.r2:.3f}")
    print_pair("Adj. R-squared:", f"{fit.adjusted_r2:.3f}")
    print_pair("F-statistic:", f"{fit.f:.1f}")
    print_pair("Prob (F-statistic):", f"{fit.f_p:.2f}")

    print()
    widths = [9, 7, 8, 9, 7]
    print_row(widths, "", "coef", "std err", "t", "P>|t|")
    print_terms(fit, widths, [0, 1, 6], "Intercept", [4, 3, 3, 3])
    print()
    print_pair("Durbin-Watson:", f"{fit.durbin_watson:.3f}")


# Cluster-robust standard errors, with Stata's correction for the number of clusters.
def clustered_errors(
    X: dict[str, Array], fit: RegressionTable, groups: Array
) -> Array:
    clusters, index = np.unique(groups, return_inverse=True)
    g = len(clusters)
    A = np.column_stack([np.ones(fit.n), *X.values()])
    scores = [np.bincount(index, a * fit.residuals) for a in A.T]
    influence = np.linalg.solve(A.T @ A, scores)
    correction = g / (g - 1) * fit.df_tot / fit.df_res
    return np.sqrt(correction * (influence**2).sum(axis=1))


def print_clustered_errors(
    fit: RegressionTable, clustered: Array, heading: str
) -> None:
    print(heading)
    for j in range(1, len(TERMS)):
        cells = f"{fit.std_error[j]:.4f}", f"{clustered[j]:.4f}"
        t = fit.coef[j] / clustered[j]
        print_row([7, 9, 8, 12], TERMS[j], *cells, f"{t:.2f}")


def draw_residual_checks(y: Array, fit: RegressionTable) -> None:
    _, (left, right) = plots.figure(2)
    plots.residual_plot(y, fit.fitted, ax=left)
    plots.qq_plot(fit.residuals, ax=right)
    plots.show()


def draw_intervals(
    x: Array,
    y: Array,
    fit: RegressionTable,
    legend: list[str],
    xlabel: str,
    ylabel: str,
) -> None:
    _, ax = plots.figure()
    grid = np.linspace(0.5, 5.5, 50)
    line, low, high = fit.confidence_interval(grid)
    ax.fill_between(grid, low, high, alpha=0.25, lw=0, label=legend[0])
    ax.plot(grid, line, "-", color=plots.BLUE)
    _, low, high = fit.prediction_interval(grid)
    ax.plot(grid, low, "--", color=plots.ORANGE)
    ax.plot(grid, high, "--", color=plots.ORANGE, label=legend[1])
    ax.scatter(x, y, color=plots.INK, zorder=3)
    ax.set(xlabel=xlabel, ylabel=ylabel)
    ax.legend(loc="upper left")
    plots.show()
