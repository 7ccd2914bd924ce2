"""The fork server: it imports the libraries once, then forks a confined child for each request.

A fork copies memory, so this process never sees a solution, a submission or an answer. Each child
gets its job, and sends its results, over a socket whose other end the coordinator holds.
"""

import ctypes
import functools
import gc
import importlib
import json
import os
import socket
import sys
import tempfile
import warnings
from multiprocessing.connection import Connection
from typing import NoReturn

import numpy as np

from r2book.checking.calls import Task
from r2book.checking.script import Script
from r2book.checking.sources import Source
from r2book.checking.submission import STAGES, Submission, starters
from r2book.sandbox import child, libraries
from r2book.sandbox.confinement import Sandbox

_LIBRARIES = """
numpy.polynomial sklearn.datasets sklearn.linear_model sklearn.metrics sklearn.model_selection
sklearn.pipeline sklearn.preprocessing matplotlib.pyplot matplotlib.backends.backend_agg
r2book.metrics r2book.fitting r2book.validation r2book.datasets
"""
_REHEARSAL = """
import numpy as np
import matplotlib.pyplot as plt
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from sklearn.datasets import fetch_california_housing

def rehearsal(x):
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

def rehearsal(x):
    table = pd.read_csv(io.StringIO("a,b\\nc,1\\nd,2\\n")).dropna()
    LinearRegression().fit(table[["b"]], table["b"]).predict(table[["b"]])
    return str(table.describe()), table[table["b"] > 0].groupby("a").mean()
"""
_MAGIC = Source("", ("%time",), True)


@functools.cache
def warm_up(wanted: int) -> None:
    """Load libraries and run a made-up answer: first calls fill caches that children share."""
    magic = "%time 0\n" if wanted & libraries.wanted([_MAGIC]) else ""
    source = Source("rehearsal.py", (magic + _REHEARSAL,) * 3, False)
    libraries.load(wanted | libraries.wanted([source]))
    _rehearse(source)


@functools.cache
def warm_up_tables() -> None:
    """pandas, and scikit-learn when it meets a DataFrame, import more on their first calls."""
    libraries.load(0)
    _rehearse(Source("rehearsal.py", (_WITH_TABLES,), False))


def _rehearse(source: Source) -> None:
    task = Task("rehearsal", "", (), 0, [(np.arange(9.0),)] * 5)
    submission = Submission(source, starters([task]), lambda role, key: None, {})
    for stage in STAGES[:2]:
        json.dumps([answer.to_json() for _, answer in submission.run([task], stage)])
    gc.freeze()
    _release_free_memory()


def _release_free_memory() -> None:
    """Otherwise each child that reuses a freed page has it copied first. Only glibc can."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


def main() -> NoReturn:
    gc.disable()
    control = socket.socket(fileno=int(sys.argv[1]))
    messages = Connection(os.dup(control.fileno()))
    warnings.simplefilter("ignore")
    # scikit-learn imports pandas if it can, for nothing, and every fork would then be slower.
    sys.modules["pandas"] = None  # type: ignore[assignment]
    for name in _LIBRARIES.split():
        importlib.import_module(name)
    del sys.modules["pandas"]
    warm_up(0)
    tasks, readable, scratches, limits = messages.recv()
    sandboxes = [Sandbox(readable, scratch, limits) for scratch in scratches]
    starter = starters(tasks)
    tempfile.tempdir = None
    _release_free_memory()
    messages.send("ready")
    child.silence()
    last: dict[int, int] = {}
    while True:
        request, descriptors, _, _ = socket.recv_fds(control, 16, 1)
        if not request:
            os._exit(0)  # the kernel then kills any child that is left
        slot, wanted = map(int, request.split())
        warm_up(wanted)
        if "pandas" in sys.modules:
            warm_up_tables()
        if slot in last:
            # Only now may its id be reused: the coordinator has finished with that child.
            os.waitpid(last[slot], 0)
        last[slot] = os.fork()
        if last[slot] == 0:
            try:
                _child(sandboxes[slot], descriptors[0], tasks, starter)
            finally:
                os._exit(1)
        os.close(descriptors[0])


def _child(sandbox: Sandbox, descriptor: int, tasks: list[Task], starter: Script) -> None:
    gc.set_threshold(50_000)
    gc.enable()
    os.write(descriptor, b"%16d" % os.getpid())
    sandbox.enter(keep=descriptor)
    with open(descriptor, "rb", closefd=False) as jobs:
        child.serve(tasks, starter, jobs, os.fdopen(descriptor, "wb"))


if __name__ == "__main__":
    main()
