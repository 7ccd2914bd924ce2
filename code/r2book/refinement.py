"""Iterative refinement in extended precision, for tables of nearly collinear features."""

import numpy as np

from r2book.arithmetic import exponent, mean
from r2book.design import Design
from r2book.inputs import Array

#: Beyond this variance inflation, the extra digits are too few to help.
REFINABLE = 1e14


def refined(
    design: Design, X: Array, y: Array, coef: Array, intercept: bool
) -> tuple[Array, Array]:
    """Coefficients, intercept first, and residuals, to the last digits that the data hold.

    Nearly collinear features magnify rounding. Residuals, and their products with the features,
    are therefore taken with extra digits, and what they still explain is added to the fit.
    """
    x0, y0 = X[0] * intercept, y[0] * intercept  # subtracting a row, unlike a mean, is exact
    table = np.column_stack([y - y0, np.ones(len(y)), X - x0])
    power = exponent(table)
    table, centre = np.ldexp(table, -power), mean(X - x0) * intercept
    weights = np.append([1, centre @ coef - mean(y - y0) * intercept], -coef)
    for _ in range(3):
        leading, rest = _split_product(table, np.ldexp(weights, power - power[0]))
        products = sum(_split_product(table.T, leading)) + rest @ table
        total = np.ldexp(products[1], power[1])
        gradient = (np.ldexp(products[2:], power[2:]) - centre * total) / design.scale
        step = np.ldexp(design.root @ (gradient @ design.root), power[0]) / design.scale
        weights[1] -= (np.ldexp(total / len(y), power[0]) - centre @ step) * intercept
        weights[2:] -= step
    constant = y0 - weights[1] + x0 @ weights[2:]
    return np.append([constant] * intercept, -weights[2:]), np.ldexp(leading + rest, power[0])


def _split_product(table: Array, vector: Array) -> tuple[Array, Array]:
    """``table @ vector`` as two parts, whose sum has about six more digits than a float holds.

    The table lies in (-1, 1). Its leading bits and the vector's are few enough to multiply and add
    with no rounding at all, so only the small second part is rounded.
    """
    bits = (53 - len(vector).bit_length()) // 2
    shift = bits - exponent(vector)
    head = np.rint(table * 2.0**bits) / 2.0**bits
    lead = np.ldexp(np.rint(np.ldexp(vector, shift)), -shift)
    return head @ lead, head @ (vector - lead) + (table - head) @ vector
