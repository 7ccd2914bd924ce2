"""For each library function: its arguments, its fastest usual peer, and what both must agree on."""

from collections import deque
from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import NamedTuple

import numpy as np
import pandas as pd
import scipy.stats
import statsmodels.api as sm
from sklearn import inspection, linear_model, metrics
from sklearn import model_selection as ms

import r2book


def unchanged(result):
    return result


class Case(NamedTuple):
    arguments: tuple
    #: It takes the same arguments.
    peer: Callable | None = None
    #: From each side's result, the numbers to compare. Neither is timed.
    ours: Callable = unchanged
    theirs: Callable = unchanged
    #: The most that they may differ, as a share of the largest.
    tolerance: float = 1e-6
    #: Reads what our result computes only on use. It is timed.
    use: Callable = unchanged


def statsmodels_table(X, y):
    fit = sm.OLS(y, sm.add_constant(X)).fit()
    limits = np.asarray(fit.conf_int()).T
    return fit.pvalues, *limits, fit.f_pvalue, fit.aic, sm.stats.durbin_watson(fit.resid)


def pandas_panel(X, y, groups):
    table = pd.DataFrame(np.column_stack([y, X]))
    grouped = table.groupby(np.asarray(groups))
    inside = (table - grouped.transform("mean")).to_numpy()
    coef = np.linalg.lstsq(inside[:, 1:], inside[:, 0])[0]
    levels = inside, grouped.mean().to_numpy(), table.to_numpy()
    return [np.corrcoef(part[:, 0], part[:, 1:] @ coef)[0, 1] ** 2 for part in levels]


def sklearn_partial_r2(X, y, _):
    ols, X = linear_model.LinearRegression(tol=1e-12), np.asarray(X)
    full, reduced = (ols.fit(Z, y).score(Z, y) for Z in (X, X[:, 1:]))
    return (full - reduced) / (1 - reduced)


def sklearn_r2_against(y, p, baseline=0.0):
    error = metrics.mean_squared_error
    return 1 - error(y, p) / error(y, np.full(len(y), baseline))


def scipy_bootstrap(y, *predictions):
    """The interval for one model's R², or for the difference between two."""

    def r2(y, p, other=None, *, axis):
        score = 1 - ((y - p) ** 2).mean(axis) / y.var(axis)
        return score if other is None else score - r2(y, other, axis=axis)

    options = {"n_resamples": 2000, "batch": 100, "method": "percentile", "rng": 0}
    return scipy.stats.bootstrap((y, *predictions), r2, paired=True, **options)


def fits(data):
    """The functions that take any table."""
    X, y = data.X, data.y
    ols = linear_model.LinearRegression(tol=1e-12)

    def predictions(model):
        return model.predict(X)

    return {
        "fit_ols": Case((X, y), ols.fit, predictions, predictions),
        "fit_ridge": Case(
            (X, y, 1.0),
            lambda X, y, alpha: linear_model.Ridge(alpha).fit(X, y),
            predictions,
            predictions,
        ),
        # A seed would add the same set-up to both sides, so only the sizes are compared.
        "train_test_split": Case(
            (X, y), ms.train_test_split, *[lambda parts: list(map(len, parts))] * 2
        ),
        "cross_validate": Case(
            (r2book.fit_ols, X, y),
            lambda _, X, y: ms.cross_val_score(ols, X, y),
            # With more features than rows many fits are exact, and each side picks its own.
            tolerance=1e-6 if len(y) > np.shape(X)[1] else 0.5,
            use=attrgetter("fold_r2"),
        ),
    }


def tables(data):
    """Those that need more rows than features, and no redundant feature."""
    X, y = data.X, data.y
    fitted = linear_model.LinearRegression(tol=1e-12).fit(X, y)
    return {
        "regression_table": Case(
            (X, y),
            statsmodels_table,
            use=attrgetter("p", "low", "high", "f_p", "aic", "durbin_watson"),
        ),
        "fit_logistic": Case(
            (X, data.event),
            linear_model.LogisticRegression(C=np.inf).fit,
            lambda model: metrics.log_loss(data.event, model.predict(X)),
            lambda model: metrics.log_loss(data.event, model.predict_proba(X)),
            0.01,  # the peer stops early
        ),
        "vif": Case((X,), lambda X: np.linalg.inv(np.corrcoef(X, rowvar=False)).diagonal()),
        "leverage": Case(
            (X,), lambda X: sm.OLS(y, sm.add_constant(X)).fit().get_influence().hat_matrix_diag
        ),
        "partial_r2": Case((X, y, [0]), sklearn_partial_r2),
        "panel_r2": Case(
            (X, y, data.groups), pandas_panel, attrgetter("within", "between", "overall")
        ),
        "permutation_importance": Case(
            (r2book.fit_ols(X, y), X, y),
            lambda _, X, y: inspection.permutation_importance(
                fitted, X, y, n_repeats=10, random_state=0
            ),
            attrgetter("mean"),
            attrgetter("importances_mean"),
            0.3,  # each side shuffles in its own way
        ),
    }


def vectors(data):
    """Those whose time does not depend on the number of features."""
    x, y, p, groups, n = data.x, data.y, data.p, data.groups, len(data.y)
    rows = np.empty((n, 1))

    def curve(polynomial):
        return polynomial(np.asarray(x))

    return {
        "r2_score": Case((y, p), metrics.r2_score),
        "mse": Case((y, p), metrics.mean_squared_error),
        "rmse": Case((y, p), metrics.root_mean_squared_error),
        "mae": Case((y, p), metrics.mean_absolute_error),
        "mape": Case((y, p), metrics.mean_absolute_percentage_error),
        "median_absolute_error": Case((y, p), metrics.median_absolute_error),
        "explained_variance": Case((y, p), metrics.explained_variance_score),
        "uncentered_r2": Case((y, p), sklearn_r2_against),
        "out_of_sample_r2": Case((y, p, 0.1), sklearn_r2_against),
        "sums_of_squares": Case((y, p)),
        "residuals": Case((y, p)),
        "adjusted_r2": Case((0.5, n, 3)),
        "pseudo_r2": Case(
            (data.event, data.chance), metrics.d2_log_loss_score, attrgetter("mcfadden")
        ),
        "d2_score": Case((data.counts, data.chance), partial(metrics.d2_tweedie_score, power=1)),
        "qq_points": Case(
            (y,),
            partial(scipy.stats.probplot, fit=False),
            tolerance=0.03,  # the peer uses Filliben's positions, not Blom's
        ),
        "dummies": Case(
            (data.labels,),
            partial(pd.get_dummies, drop_first=True, dtype=float),
            lambda table: list(table.values()),
            lambda table: table.to_numpy().T,
        ),
        "fit_polynomial": Case(
            (x, y, 9), np.polynomial.Polynomial.fit, lambda model: curve(model.predict), curve
        ),
        "kfold": Case((n,), lambda _: list(ms.KFold().split(rows))),
        "group_kfold": Case((groups,), lambda _: list(ms.GroupKFold().split(rows, groups=groups))),
        "time_series_split": Case((n,), lambda _: list(ms.TimeSeriesSplit().split(rows))),
        "leave_one_out": Case(
            (n // 10,),
            lambda m: deque(ms.LeaveOneOut().split(rows[:m]), 1),
            use=partial(deque, maxlen=1),
        ),
    }


def resampling(data):
    """Those that repeat their work many times over."""
    spreads = lambda ours: ours.samples.std(), attrgetter("standard_error"), 0.1
    return {
        "bootstrap_r2": Case((data.y, data.p), scipy_bootstrap, *spreads),
        "compare_r2": Case((data.y, data.p, data.x), scipy_bootstrap, *spreads),
        "r2_shares": Case((data.X, data.y)),
        "checklist": Case((data.X, data.y)),
    }


def plots(data):
    """They have no peer. Each counts until it is drawn."""
    x, y, p = data.x, data.y, data.p
    few = x[::100], y[::100], p[::100]
    return {
        "plots.fit_plot": Case((x, y, r2book.fit_ols(x, y))),
        "plots.residual_segments": Case(few),
        "plots.squares": Case(few),
        "plots.residual_plot": Case((y, p)),
        "plots.qq_plot": Case((y - p,)),
        "plots.predicted_vs_actual": Case((y, p)),
        "plots.train_test_curve": Case((np.arange(len(few[0])), few[1] / 20, few[2] / 20)),
        "plots.distribution": Case((y,)),
        "plots.residual_map": Case((x, p, y - p)),
    }


def datasets(_):
    names = """california_housing diabetes anscombe noisy_sine galton vietnam_households
    china_income gapminder concrete gold_silver grunfeld spector"""
    return {f"datasets.{name}": Case(()) for name in names.split()}
