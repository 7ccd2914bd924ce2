"""The libraries as students' code finds them: loaded ahead, and with removed names put back."""

import functools
import importlib
import inspect
import operator
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

import r2book
from r2book.checking.environment import versions
from r2book.checking.sources import Source
from r2book.checking.syntax import drop_set_up_magics

#: A pattern in a submission's text, and the modules that are loaded before such a one runs.
ON_DEMAND = {
    r"IPython|\n\s*[%!]|= *[%!]": "IPython.core.inputtransformer2 IPython.display",
    "sklearn": "sklearn.base sklearn.metrics narwhals.stable.v2.dependencies",
    "pandas|statsmodels|seaborn|as_frame": "pandas",
    "statsmodels": "statsmodels.api statsmodels.formula.api statsmodels.stats.outliers_influence",
    "seaborn": "seaborn",
    "read_excel|ExcelFile": "openpyxl",
    r"sklearn.*(ensemble|tree|neighbors)": "sklearn.ensemble sklearn.neighbors",
    "fetch_california_housing": "sklearn.datasets",
}


def needed_by(sources: Iterable[Source]) -> int:
    """A bit for each entry of ``ON_DEMAND`` that some files call for."""
    code = "".join(f"\n{drop_set_up_magics(cell)}" for source in sources for cell in source.cells)
    return sum(1 << bit for bit, pattern in enumerate(ON_DEMAND) if re.search(pattern, code))


def load(bits: int) -> None:
    _restore_numpy()
    for bit, names in enumerate(ON_DEMAND.values()):
        for name in names.split() if bits >> bit & 1 else ():
            _load(name)
    if "pandas" in sys.modules:  # a case has a table among its arguments
        _load("pandas")


@functools.cache
def _load(name: str) -> None:
    try:
        module = importlib.import_module(name)
    except ImportError:  # the student's own import will say so
        return
    if adapt := _ADAPTERS.get(name):
        adapt(module)


@functools.cache
def _restore_numpy() -> None:
    for old, new in versions()["aliases"].items():
        if old not in vars(np):
            setattr(np, old, operator.attrgetter(new)(np))
            if old not in ("float", "int", "object", "product", "mat"):  # they mean other things
                np.__all__.append(old)

    def check(*arguments: Any, **options: Any) -> None:
        """The handout's own check, whose feedback nobody would read here."""

    check.__module__ = "r2book.authoring.check"
    vars(r2book)["check"] = check


def _restore_squared(metrics: Any) -> None:
    current = metrics.mean_squared_error

    @functools.wraps(current)
    def mean_squared_error(*arguments: Any, squared: bool = True, **options: Any) -> Any:
        return (current if squared else metrics.root_mean_squared_error)(*arguments, **options)

    metrics.mean_squared_error = mean_squared_error


def _skip_table_tests(tests: Any) -> None:
    """scikit-learn spends a fifth of a small fit in finding that an array is not a DataFrame."""

    def quick(test: Any) -> Any:
        return lambda value: type(value) is not np.ndarray and test(value)

    for name in vars(tests).keys() & {"is_into_dataframe", "is_into_series"}:
        setattr(tests, name, quick(getattr(tests, name)))


def _cache_signatures(base: Any) -> None:
    """It also works out the signature of a function or estimator again at every call."""
    validation = sys.modules.get("sklearn.utils._param_validation")
    if validation and "signature" in vars(validation):
        vars(validation)["signature"] = functools.cache(inspect.signature)
    if names := vars(base.BaseEstimator).get("_get_param_names"):
        cached: Any = functools.cache(names.__func__)
        base.BaseEstimator._get_param_names = classmethod(cached)


def _restore_positions(pandas: Any) -> None:
    """Before pandas 3, ``fit.params[0]`` was the first item of a Series with named rows."""
    current = pandas.Series.__getitem__

    def item(series: Any, key: Any) -> Any:
        position = isinstance(key, int | np.integer) and series.index.inferred_type == "string"
        return series.iloc[key] if position else current(series, key)

    pandas.Series.__getitem__ = item


def _cache_california(datasets: Any) -> None:
    """Write the file that lets ``fetch_california_housing()`` work without a network."""
    import joblib

    housing = r2book.datasets.california_housing()
    data = np.array(housing.data)
    households = np.round(data[:, 4] / data[:, 5])
    # The file holds the census's totals, from which scikit-learn works out the averages.
    data[:, 2:4] = np.round(data[:, 2:4] * households[:, None])
    data[:, 5] = households
    table = np.column_stack([np.round(housing.target * 100_000), data])
    folder = Path(os.environ["SCIKIT_LEARN_DATA"])
    folder.mkdir(exist_ok=True)
    joblib.dump(table, folder / "cal_housing_py3.pkz")


_ADAPTERS = {
    "sklearn.metrics": _restore_squared,
    "narwhals.stable.v2.dependencies": _skip_table_tests,
    "sklearn.base": _cache_signatures,
    "pandas": _restore_positions,
    "sklearn.datasets": _cache_california,
}
