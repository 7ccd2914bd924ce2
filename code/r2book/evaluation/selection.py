"""The rows and columns that enter the model, with a note on each one that does not."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from r2book.arithmetic import centred, unit_sized
from r2book.categories import dummies
from r2book.diagnostics import MIN_ROWS
from r2book.evaluation.dataset import Column, Dataset
from r2book.evaluation.notes import DataError, Note, rows_note
from r2book.evaluation.numerals import is_missing_number
from r2book.evaluation.variables import (
    Reader,
    Variable,
    is_identifier,
    is_row_number,
    is_time,
    kind_of,
)
from r2book.inputs import Array

#: A column with more levels than this is taken for names or free text, unless it is asked for.
MAX_LEVELS = 50
MAX_TERMS = 500
#: A term is collinear if the earlier ones leave less than this share of its spread.
COLLINEAR = 1e-7


@dataclass(frozen=True, eq=False)
class Selection:
    """Complete rows of numbers. ``terms`` names the columns of X, dummy variables included."""

    target: str
    unit: str
    y: Array
    X: Array
    terms: list[str]
    features: list[str]
    predictions: Variable | None
    lines: Array
    dropped: list[Note]
    #: How columns were encoded, and what to beware of.
    remarks: list[Note]


def select(
    dataset: Dataset,
    reader: Reader,
    target: str,
    features: Sequence[str] | None,
    predictions: str | None,
    categories: Sequence[str],
) -> Selection:
    """Choose the features, drop incomplete rows, and encode what is left as independent terms."""
    dropped, remarks = list(dataset.dropped), list[Note]()
    outcome_columns = [dataset.column(name) for name in (target, predictions) if name is not None]
    categorical = [dataset.column(name) for name in categories]
    chosen = [dataset.column(name) for name in features or ()]
    for column in outcome_columns:
        if [*outcome_columns, *chosen, *categorical].count(column) > 1:
            raise DataError("two_roles", column=column.name)
        if np.isnan(column.provisional).all():
            raise DataError("no_numbers", column=column.name)
    outcomes, variables = [reader.numbers(column) for column in outcome_columns], []
    if not chosen and predictions is None:
        named = outcome_columns + categorical
        for column in (column for column in dataset.columns if column not in named):
            if reason := reason_to_skip(column, reader, only=len(dataset.columns) == 2):
                dropped.append(Note(reason, column=column.name))
            else:
                chosen.append(column)
        chosen = [column for column in dataset.columns if column in chosen + categorical]
    for column in dict.fromkeys(chosen + categorical):
        kind = "categories" if column in categorical else kind_of(column)
        variables.append(getattr(reader, kind)(column))
        if kind == "dates":
            remarks.append(Note("days", column=column.name))
    if predictions is None and any(map(is_time, dataset.columns)):
        remarks.append(Note("time_order"))

    complete, gaps = _complete_rows(outcomes + variables, dataset.lines)
    dropped += gaps
    n = int(complete.sum())
    if n < 0.9 * len(complete):
        remarks.append(Note("many_missing", share=round(100 - 100 * n / len(complete))))
    y, *predicted = (_rows(variable, complete) for variable in outcomes)
    if _is_constant(y):
        raise DataError("constant_target", column=y.name)
    if len(np.unique(y.values[:10_000])) == 2 == len(np.unique(y.values)):
        remarks.append(Note("binary"))

    variables = [_rows(variable, complete) for variable in variables]
    dropped += [Note("constant", column=v.name) for v in variables if _is_constant(v)]
    variables = [variable for variable in variables if not _is_constant(variable)]
    if not variables and not predicted:
        raise DataError("no_features")
    X, terms, references = _encode(variables, n, dataset.limits.design)
    remarks += [Note("reference", column=name, level=level) for name, level in references.items()]
    kept = _independent(X)
    dropped += [Note("collinear", column=term) for j, term in enumerate(terms) if j not in kept]
    if len(kept) < len(terms):
        X, terms = X[:, kept], [terms[j] for j in kept]
    used = [v.name for v in variables if any(f"{t}=".startswith(f"{v.name}=") for t in terms)]
    lines, given = dataset.lines[complete], next(iter(predicted), None)
    return Selection(y.name, y.unit, y.values, X, terms, used, given, lines, dropped, remarks)


def _complete_rows(variables: list[Variable], lines: Array) -> tuple[Array, list[Note]]:
    """Which rows have every variable, and a note for each variable that costs some."""
    complete, notes = np.ones(len(lines), bool), []
    for variable in variables:
        if (lost := variable.missing & complete).any():
            notes.append(rows_note("missing", lines[lost], column=variable.name))
            complete &= ~lost
    if (n := int(complete.sum())) < MIN_ROWS:
        emptiest = max(variables, key=lambda variable: variable.missing.sum()).name
        cause = "few_rows" if complete.all() else "few_complete_rows"
        raise DataError(cause, n=n, minimum=MIN_ROWS, column=emptiest)
    return complete, notes


def reason_to_skip(column: Column, reader: Reader, only: bool) -> str | None:
    """Why a column that nobody asked for should not be a feature.

    ``only`` says that it is the only candidate, so that 1, 2, 3, … may be a real x.
    """
    n, kind = len(column.cells), kind_of(column)
    if not column.header:
        return "unnamed"
    if kind == "dates":
        return "date"
    if kind == "numbers":
        if is_identifier(column) or (is_row_number(column) and not only):
            return "identifier"
        return "sparse" if 2 * np.isnan(column.provisional).sum() > n else None
    if len(set(column.cells[:10_000])) > 10 * MAX_LEVELS:
        return "text"
    variable = reader.categories(column)
    if 2 * variable.missing.sum() > n or all(map(is_missing_number, column.cells)):
        return "sparse"
    return "text" if len(set(variable.values) - {None}) > min(MAX_LEVELS, n / 2) else None


def _rows(variable: Variable, kept: Array) -> Variable:
    return Variable(variable.name, variable.values[kept], variable.missing[kept], variable.unit)


def _is_constant(variable: Variable) -> bool:
    values = variable.values
    if variable.categorical:
        return bool((values == values[0]).all())
    return bool(np.ptp(values) <= 1e-14 * abs(values[0]))


def _encode(
    variables: list[Variable], n: int, limit: int
) -> tuple[Array, list[str], dict[str, str]]:
    """The matrix of terms, their names, and each categorical variable's reference level."""
    if not variables:
        return np.empty((n, 0)), [], {}
    k = sum(len(set(v.values)) - 1 if v.categorical else 1 for v in variables)
    most = min(MAX_TERMS, limit // n, n - 2)
    if k > most:
        raise DataError("many_terms", k=k, n=n, most=most)
    first_levels = {variable.name: None for variable in variables if variable.categorical}
    table = dummies({variable.name: variable.values for variable in variables}, first_levels)
    return np.array(list(table.values())).T, list(table), table.reference


def _independent(X: Array) -> list[int]:
    """The columns that do not follow from the intercept and the columns before them."""
    if not X.size:
        return []
    compact = np.asarray(np.linalg.qr(unit_sized(centred(X)), mode="r"))
    basis, kept = np.empty((len(compact), 0)), []
    for j, column in enumerate(compact.T):
        rest = column - basis @ (column @ basis)
        rest -= basis @ (rest @ basis)  # what rounding left
        if np.linalg.norm(rest) > COLLINEAR * np.linalg.norm(column):
            basis = np.column_stack([basis, rest / np.linalg.norm(rest)])
            kept.append(j)
    return kept
