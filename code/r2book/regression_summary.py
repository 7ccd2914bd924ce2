"""How a regression table reads."""

from typing import Any

from r2book import display
from r2book.display import figure, p_value
from r2book.messages import text


def blocks(table: Any) -> list[tuple[str, display.Rows]]:
    """The title and rows of the summary, the ANOVA, the coefficients and their limits."""

    def say(key: str) -> str:
        return text(f"inference.{key}", level=f"{100 * table.confidence_level:g}")

    def figures(*keys: str) -> list[list[str]]:
        return [[say(key), figure(getattr(table, key))] for key in keys]

    summary = [
        [say("n"), str(table.n)],
        *figures("r2", "adjusted_r2", "residual_std_error"),
        [f"F({table.df_reg}, {table.df_res})", figure(table.f)],
        [say("f_p"), p_value(table.f_p)],
        *figures("durbin_watson", "log_likelihood", "aic", "bic"),
    ]
    anova = [
        ["", say("ss"), say("df"), say("ms")],
        [say("regression"), figure(table.ss_reg), str(table.df_reg), figure(table.ms_reg)],
        [say("residual"), figure(table.ss_res), str(table.df_res), figure(table.ms_res)],
        [say("total"), figure(table.ss_tot), str(table.df_tot), ""],
    ]
    tests = [["", say("coef"), say("std_error"), "t", "p"]]
    limits = [["", say("low"), say("high"), say("beta")]]
    low, high, beta = table.low, table.high, table.standardized_coef
    for j, name in enumerate(table.names):
        if j < table.has_intercept:
            name = say("intercept")
        t = f"{table.t[j]:z.2f}" if abs(table.t[j]) < 1e4 else figure(table.t[j])
        tests += [[name, figure(table.coef[j]), figure(table.std_error[j]), t, p_value(table.p[j])]]
        limits += [[name, figure(low[j]), figure(high[j]), f"{beta[j]:z.3f}".replace("nan", "")]]
    return [
        (say("summary" if table.has_intercept else "summary_without_intercept"), summary),
        (say("anova"), anova),
        (say("coefficients"), tests),
        (say("limits"), limits),
    ]
