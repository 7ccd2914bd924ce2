"""Every number in the report."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from r2book import metrics
from r2book.diagnostics import FOLDS, beats_mean, checklist, residual_pattern
from r2book.evaluation.dataset import Dataset
from r2book.evaluation.notes import Note, rows_note
from r2book.evaluation.selection import Selection, select
from r2book.evaluation.variables import Reader
from r2book.fitting import fit_ols
from r2book.inference import RegressionTable, regression_table
from r2book.influence import vif
from r2book.inputs import Array, UndefinedMetricWarning
from r2book.splits import kfold
from r2book.uncertainty import Interval, SkewedDataWarning, bootstrap_r2, jackknife_r2
from r2book.validation import cross_validate
from r2book.verdicts import Point, overall_verdict

#: Above this many rows the interval is the jackknife's, which by then matches the bootstrap's.
BOOTSTRAP_ROWS = 10_000
#: The checklist's four points use a random sample of at most this many rows.
CHECKLIST_ROWS = 50_000


class Scores(NamedTuple):
    r2: float
    rmse: float
    mae: float


@dataclass(frozen=True, eq=False)
class Evaluation:
    """``predicted`` is out-of-fold for a fitted line, or else the user's own predictions."""

    sheet: str
    data: Selection
    predicted: Array
    #: ``baseline``, then ``train`` and ``cv``, or ``given``.
    scores: dict[str, Scores]
    interval: Interval
    points: list[Point]
    warnings: list[Note]
    table: RegressionTable | None = None
    vif: tuple[float, ...] = ()
    cooks_distance: Array | None = None

    @property
    def verdict(self) -> str:
        return overall_verdict(self.points)


def evaluate(
    dataset: Dataset,
    target: str,
    *,
    features: Sequence[str] | None = None,
    predictions: str | None = None,
    categories: Sequence[str] = (),
    decimal: str | None = None,
    dates: str | None = None,
) -> Evaluation:
    """Judge a linear regression of ``target``, or the column of ``predictions`` for it.

    ``decimal`` is ``"."`` or ``","`` and ``dates`` is ``"dmy"`` or ``"mdy"``; they are needed only
    where the table leaves them open. Raises ``TableError``.
    """
    sheet, reader = dataset.sheet, Reader(dataset, decimal, dates)
    data = select(dataset, reader, target, features, predictions, categories)
    del dataset, reader  # a large table's text is most of the memory in use
    with warnings.catch_warnings():  # the report says these things itself
        warnings.simplefilter("ignore", UndefinedMetricWarning)
        warnings.simplefilter("ignore", SkewedDataWarning)
        if data.predictions is None:
            return _regression(sheet, data)
        return _judge_predictions(sheet, data, data.predictions.values, "given")


def _judge_predictions(sheet: str, data: Selection, predicted: Array, role: str) -> Evaluation:
    y, rows = data.y, _sample(len(data.y))
    scores = {"baseline": _scores(y, np.full(len(y), y.mean())), role: _scores(y, predicted)}
    interval = (bootstrap_r2 if len(y) <= BOOTSTRAP_ROWS else jackknife_r2)(y, predicted)
    if role == "given":
        later = [residual_pattern(data.X[rows], y[rows], predicted[rows])]
    else:
        later = list(checklist(data.X[rows], y[rows]).points)
    cautions = {"skewed": interval.skewed, "leakage": interval.estimate > 0.999}
    notes = [Note(cause) for cause, applies in cautions.items() if applies]
    return Evaluation(
        sheet, data, predicted, scores, interval, [beats_mean(y, predicted), *later], notes
    )


def _regression(sheet: str, data: Selection) -> Evaluation:
    X, y = data.X, data.y
    predicted = cross_validate(fit_ols, X, y, kfold(len(y), FOLDS, True, 0)).predictions
    judged, inflation = _judge_predictions(sheet, data, predicted, "cv"), tuple(vif(X))
    table = regression_table(X, y, names=data.terms)
    distances, notes = table.cooks_distance, list(judged.warnings)
    if (distances > 1).any():
        notes.append(rows_note("influential", data.lines[distances > 1]))
    if max(inflation) > 10:
        notes.append(Note("inflated", column=data.terms[np.argmax(inflation)]))
    scores = {"baseline": judged.scores["baseline"], "train": _scores(y, table.fitted)}
    scores["cv"] = judged.scores["cv"]
    return replace(
        judged, scores=scores, warnings=notes, table=table, vif=inflation, cooks_distance=distances
    )


def _scores(y: Array, predicted: Array) -> Scores:
    return Scores(*(float(f(y, predicted)) for f in (metrics.r2_score, metrics.rmse, metrics.mae)))


def _sample(n: int) -> Array:
    if n <= CHECKLIST_ROWS:
        return np.arange(n)
    return np.random.default_rng(0).choice(n, CHECKLIST_ROWS, replace=False)
