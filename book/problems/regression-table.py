"""The numbers of regression-table.yml, and a second solution of each problem."""

from functools import cache

import numpy as np

import r2book

households = cache(r2book.datasets.vietnam_households)
#: Two-sided, at 0.05, by degrees of freedom.
CRITICAL = {6: 2.447, 8: 2.306, 10: 2.228, 12: 2.179, 14: 2.145, 18: 2.101}


def columns(widths, *rows):
    """A program's table: labels on the left, and the other cells flush right."""
    return "\n".join(
        "".join(
            f"{cell:{'>' if place else '<'}{width}}"
            for place, (cell, width) in enumerate(zip(row, widths, strict=False))
        ).rstrip()
        for row in rows
    )


def after(output, label, place=0):
    """The number that stands some places after a label."""
    return float(output.split(label)[-1].replace("|", " ").split()[place])


def is_critical(value, df):
    from scipy.special import stdtrit

    return abs(value - stdtrit(df, 0.975)) < 5e-4


def sample_size_from_r(rng):
    n, k, r2 = int(rng.integers(30, 200)), int(rng.integers(2, 8)), rng.uniform(0.25, 0.7)
    df = n - k - 1
    output = (
        f"Residual standard error: {rng.uniform(1, 9):.4g}\n  on {df} degrees of freedom\n"
        f"Multiple R-squared:  {r2:.4g}\nAdjusted R-squared:  {1 - (1 - r2) * (n - 1) / df:.4g}\n"
        f"F-statistic: {r2 / k / (1 - r2) * df:.4g} on {k} and {df} DF"
    )
    return locals()


def check_sample_size_from_r(output):
    """From the two values of R², whose ratio of unexplained shares is (n − 1)/df."""
    r2, adjusted = after(output, "Multiple R-squared:"), after(output, "Adjusted R-squared:")
    return round(after(output, " and ") * (1 - adjusted) / (1 - r2)) + 1


def spss_anova(rng):
    k, df = int(rng.integers(2, 6)), int(rng.choice([20, 30, 40, 50, 60]))
    ms_reg, ms_res = int(rng.integers(4, 25)), rng.choice([0.5, 0.8, 1.2, 1.5, 2])
    n, ss_reg, ss_res = df + k + 1, k * ms_reg, round(df * ms_res)
    ss_tot, f = ss_reg + ss_res, ms_reg / ms_res
    output = columns(
        [10, 10, 5, 8, 5],
        ["ANOVA"],
        ["", "Sum of", "", "Mean"],
        ["", "Squares", "df", "Square", "F"],
        ["Regression", f"{ss_reg:.3f}", "?", "?", "?"],
        ["Residual", "?", "?", "?"],
        ["Total", f"{ss_tot:.3f}", n - 1],
    )
    return locals()


def check_spss_anova(output, n, k):
    r2 = after(output, "Regression") / after(output, "Total")
    return r2 / (1 - r2) * (n - k - 1) / k


def t_from_sums(rng):
    n, s = int(rng.choice([8, 10, 12, 14])), int(rng.integers(3, 9))
    s_xx, w = int(rng.choice([25, 100, 400])), rng.integers(5, 31) / 10
    ss_res, se, critical = (n - 2) * s**2, s / s_xx**0.5, CRITICAL[n - 2]
    t = w / se
    return locals() if 1 < t < 6 and abs(t - critical) > 0.05 else None


def check_t_from_sums(n, w, s_xx, ss_res, critical):
    assert is_critical(critical, n - 2)
    r = (w**2 * s_xx / (w**2 * s_xx + ss_res)) ** 0.5
    return r * ((n - 2) / (1 - r**2)) ** 0.5


def excel_interval(rng):
    df = int(rng.choice(list(CRITICAL)))
    w, se = rng.integers(8, 45) / 10, rng.integers(6, 25) / 20
    s, w0, critical = se * rng.uniform(5, 9), rng.uniform(20, 60), CRITICAL[df]
    se0 = np.hypot(s / np.sqrt(df + 2), se * rng.uniform(5, 8))
    low, r2, s = w - critical * se, w**2 / (w**2 + df * se**2), round(s, 4)
    summary = [["R Square", f"{r2:.4f}"], ["Standard Error", f"{s:.4f}"], ["Observations", df + 2]]
    output = columns([18, 8], ["Regression Statistics"], *summary, [], []) + columns(
        [9, 13, 10, 8],
        ["", "", "Standard"],
        ["", "Coefficients", "Error", "t Stat"],
        ["Intercept", f"{w0:.4f}", f"{se0:.4f}", f"{w0 / se0:.3f}"],
        ["ads", f"{w:.4f}", f"{se:.4f}", f"{w / se:.3f}"],
    )
    clear = abs(100 * low % 1 - 0.5) > 0.07  # an unrounded critical value gives the same answer
    return locals() if clear and abs(low) > 0.05 and w / se < 7 else None


def check_excel_interval(output, df, critical):
    from scipy.stats import t

    assert after(output, "Observations") == df + 2 and is_critical(critical, df)
    return t.ppf(0.025, df, after(output, "ads"), after(output, "ads", 1))


def stata_interaction(rng):
    exper, city = rng.integers(10, 25) / 20, rng.integers(12, 37) / 4
    product, years = rng.choice([-4, -3, -2, 3, 4, 5, 6, 7]) / 20, int(rng.integers(4, 13))
    values = {"exper": exper, "city": city, "exp_city": product, "_cons": rng.integers(40, 90) / 2}
    errors = (rng.uniform(0.9, 1.1, 4) * [0.03, 0.6, 0.04, 0.4]).round(4)
    rows = [
        [
            f"{name:>8} |",
            *(f"{v:8.4f}".replace(" 0.", "  .").replace("-0.", " -.") for v in (w, se)),
            f"{w / se:.2f}",
        ]
        for (name, w), se in zip(values.items(), errors, strict=True)
    ]
    head = ["    wage |", "Coef.", "Std. Err.", "t"]
    output = columns([10, 9, 11, 8], head, ["-" * 9 + "+" + "-" * 28], *rows)
    gap = city + product * years
    return locals() if gap > 0.5 else None


def check_stata_interaction(output, years):
    w = [after(output, f"{name:>8} |") for name in ("_cons", "exper", "city", "exp_city")]
    country, city = (np.dot(w, [1, years, d, years * d]) for d in (0, 1))
    return city - country


def residuals_in_time(rng):
    kind, months = int(rng.integers(4)), np.arange(1, 61)
    for _ in range(200):
        noise = rng.uniform(-1, 1, 60)
        e = [
            np.sin(months / rng.uniform(2.5, 4) + rng.uniform(0, 6)) + 0.3 * noise,
            (-1) ** months * (1 + 0.6 * noise),
            noise,
            noise * (months + 3) / 40,
        ][kind]
        e = 10 * (e - e.mean())
        dw, flips = np.sum(np.diff(e) ** 2) / np.sum(e**2), int(np.sum(e[1:] * e[:-1] < 0))
        growth = e[40:].std() / e[:20].std()
        is_random = abs(dw - 2) < 0.2 and 25 <= flips <= 34
        if (kind < 2 or is_random) and (growth > 3 if kind == 3 else 0.8 < growth < 1.25):
            return locals()
    return None


def check_residuals_in_time(e):
    from statsmodels.stats.stattools import durbin_watson

    dw, widens = durbin_watson(e), np.ptp(e[-20:]) > 2 * np.ptp(e[:20])
    return [dw < 0.5, dw > 3.5, 1.7 < dw < 2.3 and not widens, 1.7 < dw < 2.3 and widens]


def one_new_order(rng):
    n, s_xx, mean = int(rng.choice([8, 10, 20])), int(rng.choice([40, 50, 80])), rng.integers(4, 7)
    w0, w1, s = rng.integers(6, 13), rng.integers(2, 5), rng.integers(2, 6)
    x0, critical = mean + rng.integers(2, 5), CRITICAL[n - 2]
    fitted, h = w0 + w1 * x0, 1 / n + (x0 - mean) ** 2 / s_xx
    high = fitted + critical * s * np.sqrt(1 + h)
    return locals()


def check_one_new_order(n, w0, w1, s, mean, s_xx, x0, critical):
    assert is_critical(critical, n - 2)
    covariance = s**2 * np.linalg.inv([[n, n * mean], [n * mean, s_xx + n * mean**2]])
    row = np.array([1, x0])
    return row @ [w0, w1] + critical * (s**2 + row @ covariance @ row) ** 0.5


def urban_premium(rng):
    size, age, data = int(rng.integers(2, 8)), 5 * int(rng.integers(5, 12)), households()
    keep = (data["hhsize"] == size) & (data["age"] >= age)
    y, urban = data["lntotal"][keep], data["urban"][keep] == "yes"
    w = r2book.fit_ols(np.c_[data["educyr"][keep], urban], y).coef_[1]
    percent, alone = 100 * np.expm1(w), y[urban].mean() - y[~urban].mean()
    return locals()


def check_urban_premium(size, age):
    from scipy.linalg import lstsq

    data = households()
    keep = (data["hhsize"] == size) & (data["age"] > age - 1)
    X = np.c_[data["urban"] == "yes", data["urban"] == "no", data["educyr"]][keep]
    assert X[:, :2].sum(axis=0).min() > 20
    town, country, _ = np.exp(lstsq(X, data["lntotal"][keep])[0])
    return 100 * (town - country) / country
