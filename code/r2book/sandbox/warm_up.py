"""Loading libraries into the fork server, and running made-up answers there.

First calls import more modules and fill caches. Done here, that work is shared by every child.
"""

import ctypes
import functools
import gc
import importlib
import json
import sys

import numpy as np

from r2book.checking.calls import Task
from r2book.checking.sources import Source
from r2book.checking.stages import STAGES, FileRunner, starters
from r2book.sandbox import libraries

_ALWAYS = """
numpy.polynomial sklearn.datasets sklearn.linear_model sklearn.metrics sklearn.model_selection
sklearn.pipeline sklearn.preprocessing matplotlib.pyplot matplotlib.backends.backend_agg
r2book.metrics r2book.fitting r2book.validation r2book.datasets
"""
_WITH_ARRAYS = """
import numpy as np
import matplotlib.pyplot as plt
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from sklearn.datasets import fetch_california_housing

def answer(x):
    model = make_pipeline(PolynomialFeatures(2), StandardScaler(), LinearRegression())
    X, _, y, _ = train_test_split(np.c_[x, np.random.default_rng().normal(size=9)], x)
    line = np.poly1d(np.polyfit(x, x, 1))
    return {"a": (model.fit(X, y).score(X, y), r2_score(x, line(x)), float(x.std())), "b": str(x)}

plt.show()
"""
_WITH_TABLES = """
import io
import pandas as pd
import pandas.plotting._matplotlib
from sklearn.linear_model import LinearRegression

def answer(x):
    table = pd.read_csv(io.StringIO("a,b\\nc,1\\nd,2\\n")).dropna()
    LinearRegression().fit(table[["b"]], table["b"]).predict(table[["b"]])
    return str(table.describe()), table[table["b"] > 0].groupby("a").mean()
"""


def load_common() -> None:
    """What most submissions use. This runs while the coordinator makes the answer keys."""
    # scikit-learn imports pandas if it can, for nothing, and every fork would then be slower.
    sys.modules["pandas"] = None  # type: ignore[assignment]
    for name in _ALWAYS.split():
        importlib.import_module(name)
    del sys.modules["pandas"]
    libraries.load(libraries.needed_by([Source("", (_WITH_ARRAYS,), False)]))


@functools.cache
def prepare(wanted: int) -> None:
    """Get ready to fork. ``wanted`` is as ``libraries.needed_by`` gives it."""
    libraries.load(wanted)
    _run(_WITH_ARRAYS)
    if "IPython" in sys.modules:
        _run("%time 0")
    if "pandas" in sys.modules:
        _run(_WITH_TABLES)
    gc.freeze()
    # Otherwise each child that reuses a freed page has it copied first. Only glibc can do this.
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


def _run(code: str) -> None:
    task = Task("answer", "", (), 0, [(np.arange(9.0),)] * 5)
    source = Source("warm_up.py", (code,) * 3, False)
    runner = FileRunner(source, starters([task]), lambda role, key: None, {})
    for stage in STAGES[:2]:
        json.dumps([answer.to_json() for _, answer in runner.run([task], stage)])
