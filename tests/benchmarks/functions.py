"""Every library function beside its fastest usual peer, on tables of several shapes and kinds.

It stops if a public function has no case in ``peers.py``, or if it and its peer disagree.
Name some functions to time only those.
"""

import inspect
import io
import sys
import time
import warnings
from operator import attrgetter
from types import SimpleNamespace

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

import r2book
from tests.benchmarks.peers import datasets, fits, plots, resampling, tables, vectors

#: Rows, features and the groups of functions to time. The library was tuned on these.
SHAPES = {
    "small": (100, 4, [fits, tables, vectors, resampling, plots, datasets]),
    "usual": (2_000, 8, [fits, tables, vectors, resampling, plots]),
    "ten times": (20_000, 8, [fits, tables, vectors, resampling, plots]),
    "tall": (200_000, 16, [fits, tables, vectors]),
    "wide": (2_000, 200, [fits, tables]),
    "few rows": (50, 2_000, [fits]),
}
#: These were chosen after the tuning. ``sample`` says what each name means.
KINDS = {
    "odd": (617, 11, [fits, tables, vectors, resampling]),
    "Fortran": (41_017, 19, [fits, tables, vectors]),
    "pandas": (9_001, 14, [fits, tables, vectors]),
    "lists": (1_511, 7, [fits, tables, vectors]),
    "far from 0": (83_003, 12, [fits, tables, vectors]),
    "collinear": (4_507, 27, [fits, tables]),
    "redundant": (2_503, 21, [fits]),
}
#: Public functions that compute nothing.
NOT_TIMED = {"set_language", "datasets.csv_path", "plots.figure", "plots.show", "plots.use_style"}


def sample(kind, n, k):
    """Correlated features, and a target of each type that depends on them."""
    rng = np.random.default_rng(n)
    X = rng.normal(size=(n, k)) + rng.normal(3, 1, size=(n, 1))
    if kind in ("collinear", "redundant"):
        X[:, -1] = X[:, 1] + X[:, 2] + rng.normal(size=n) * (1e-3 if kind == "collinear" else 0)
    p, offset = X.mean(axis=1), 500 * (kind == "far from 0")
    chance = 1 / (1 + np.exp(3 - p))
    X = np.asarray(X + offset, order="F" if kind == "Fortran" else "C")
    data = {
        "x": X[:, 0],
        "groups": rng.integers(n // 10, size=n),
        "y": p + offset + rng.normal(size=n),
        "p": p + offset,
        "chance": chance,
        "event": (rng.random(n) < chance).astype(float),
        "counts": rng.poisson(chance * 5),
        "labels": pd.Series(rng.choice(list("abcdefgh"), n)),
    }
    if kind == "pandas":
        X, data = pd.DataFrame(X).add_prefix("x"), pd.DataFrame(data)
    elif kind == "lists":
        X, data = X.tolist(), {name: column.tolist() for name, column in data.items()}
    return SimpleNamespace(X=X, **data)


def cases(kind, n, k, groups):
    data = sample(kind, n, k)
    return {name: case for group in groups for name, case in group(data).items()}


def public_functions():
    names = set()
    for prefix, module in ("", r2book), ("datasets.", r2book.datasets), ("plots.", r2book.plots):
        for name, function in inspect.getmembers(module, inspect.isfunction):
            own = function.__module__ == module.__name__ and not name.startswith("_")
            if name in module.__all__ if hasattr(module, "__all__") else own:
                names.add(prefix + name)
    return names - NOT_TIMED


def check_agreement(ours, theirs, tolerance, label):
    """Compare numbers and arrays, or sequences of them."""
    if isinstance(ours, np.ndarray | float | int):
        assert np.shape(ours) == np.shape(theirs), f"{label} has another shape than its peer"
        gap, size = np.abs(ours - np.asarray(theirs)).max(), np.abs(theirs).max()
        assert gap <= tolerance * size + 1e-9, f"{label} is {gap:g} away from its peer's {size:g}"
    else:
        for own, other in zip(ours, theirs, strict=True):
            check_agreement(own, other, tolerance, label)


def best(call):
    """The result and best time of as many calls as fit in 0.1 s, or of three within a second."""
    times = []
    while sum(times) < 1 and (len(times) < 3 or (sum(times) < 0.1 and len(times) < 100)):
        started = time.perf_counter()
        result = call()
        if hasattr(result, "figure"):
            result.figure.savefig(io.BytesIO())
            plt.close()
        times.append(time.perf_counter() - started)
    return result, min(times)


def cell(name, kind, case):
    """Milliseconds, with how many times faster than the peer in brackets."""
    function = attrgetter(name)(r2book)
    ours, own_time = best(lambda: case.use(function(*case.arguments)))
    if not case.peer:
        return f"{own_time * 1e3:,.2f}"
    theirs, peer_time = best(lambda: case.peer(*case.arguments))
    check_agreement(case.ours(ours), case.theirs(theirs), case.tolerance, f"{name} ({kind})")
    return f"{own_time * 1e3:,.2f} ({peer_time / own_time:.1f}×)"


def main(only=()):
    warnings.simplefilter("ignore")
    if missing := public_functions() - set(cases("small", *SHAPES["small"])):
        raise SystemExit(f"Not timed: {', '.join(sorted(missing))}")
    for inputs in SHAPES, KINDS:
        columns = {kind: cases(kind, *shape) for kind, shape in inputs.items()}
        for heads in inputs, (f"{n} × {k}" for n, k, _ in inputs.values()):
            print(" " * 28 + "".join(f"{head:>17}" for head in heads))
        for name in next(iter(columns.values())):
            if not only or name in only:
                cells = (cell(name, k, c[name]) if name in c else "" for k, c in columns.items())
                print(f"{name:<28}" + "".join(f"{text:>17}" for text in cells), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
