"""The three R² of a panel, in which each group is observed several times."""

from dataclasses import dataclass

import numpy as np

from r2book import columns, display, inputs
from r2book.arithmetic import centred, is_moderate, unit_sized
from r2book.categories import levels_and_codes
from r2book.design import factorise
from r2book.fitting import PERFECT
from r2book.inputs import Array, Data, refusal, undefined


@dataclass(frozen=True, eq=False, repr=False)
class PanelR2:
    """Squared correlations of y with X @ coef: inside groups, among their means, and over all."""

    within: float
    between: float
    overall: float
    coef: Array

    def __repr__(self) -> str:
        scores = [self.within, self.between, self.overall]
        return str(display.named(scores, ["within", "between", "overall"]))


def panel_r2(X: Data, y: Data, groups: Data) -> PanelR2:
    """Fit one intercept per group (fixed effects), and score it as Stata's ``xtreg, fe`` does."""
    features, target, names = inputs.features_and_target(X, y)
    labels, codes = levels_and_codes(groups, "groups")
    inputs.same_length(X=features, groups=codes)
    columns.same_index(X=X, y=y, groups=groups)
    n, k = features.shape
    if n <= k + len(labels):
        raise refusal("degrees_of_freedom", n=n, k=k + len(labels) - 1)
    inside, means = _within_and_between([target, *features.T], codes)
    design = factorise(inside[1:].T, intercept=False)
    names = names or columns.numbered(k)
    if design.redundant.any():
        raise refusal(
            "no_variation", columns=columns.listed(np.array(names)[design.redundant].tolist())
        )
    coef = design.solve(inside[0]) / design.scale
    noise = PERFECT * np.ptp(target)
    return PanelR2(
        within=_squared_correlation(inside[0], coef @ inside[1:], noise),
        between=_squared_correlation(means[0], coef @ means[1:], noise),
        overall=_squared_correlation(target, features @ coef, noise),
        coef=display.named(coef, names),
    )


def _within_and_between(variables: list[Array], codes: Array) -> tuple[Array, Array]:
    """A row for each variable: its deviations from the groups' means, and those means."""
    sizes = np.bincount(codes)
    member = np.empty(len(sizes), int)
    member[codes] = np.arange(len(codes))
    inside, means = np.array(variables), np.empty((len(variables), len(sizes)))
    for row, mean in zip(inside, means, strict=True):
        # Subtracting one of a group's own values first leaves exactly 0 where nothing varies.
        own = row[member]
        row -= own[codes]
        offsets = np.bincount(codes, row) / sizes
        row -= offsets[codes]
        mean[:] = own + offsets
    return inside, means


def _squared_correlation(y: Array, fitted: Array, noise: float) -> float:
    """Undefined if either side varies by no more than ``noise``."""
    y, fitted = centred(y), centred(fitted)
    if min(y.max() - y.min(), fitted.max() - fitted.min()) <= noise:
        return undefined("no_correlation")
    if not (is_moderate(y) and is_moderate(fitted)):
        y, fitted = unit_sized(y), unit_sized(fitted)
    return min(float((y @ fitted) ** 2 / (y @ y) / (fitted @ fitted)), 1.0)
