"""The quick routes give what the plain ones do."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from pytest import approx

import r2book
from r2book.categories import levels_and_codes
from r2book.design import LARGE, factorise


def large_table(offset, noise=1.0):
    rng = np.random.default_rng(0)
    X = rng.normal(offset, size=(LARGE // 5, 6))
    X[:, 2] = X[:, 0] + rng.normal(0, noise, len(X))
    X.flags.writeable = False
    return X, X @ np.arange(1, 7) + rng.normal(size=len(X))


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("noise", [1, 1e-3])
@pytest.mark.parametrize(("offset", "copied"), [(2, False), (1000, True)])
def test_a_large_table_is_fitted_as_well_without_a_centred_copy(offset, copied, noise, order):
    X, y = large_table(offset, noise)
    X = np.asarray(X, order=order)
    assert (factorise(X).table is not X) == copied
    Z = X - X.mean(axis=0)
    coef = np.linalg.lstsq(Z, y - y.mean())[0]
    assert r2book.fit_ols(X, y).coef_ == approx(coef, rel=1e-10)
    assert r2book.regression_table(X, y).coef[1:] == approx(coef, rel=1e-10)
    q, r = np.linalg.qr(Z)
    assert r2book.leverage(X) == approx(1 / len(X) + (q**2).sum(axis=1), rel=1e-7)
    assert r2book.vif(X) == approx((np.linalg.inv(r) ** 2).sum(1) * (Z**2).sum(0), rel=1e-7)


def test_a_table_does_not_follow_later_changes_to_its_data():
    X, y = large_table(2)
    table = r2book.regression_table(changed := X.copy(), y)
    changed[0] = 100
    assert table.leverage == approx(r2book.leverage(X))


@pytest.mark.parametrize("named", [False, True])
def test_importance_of_a_linear_model_is_that_of_its_predictions(named):
    X, y = (part[:200] for part in large_table(50))
    X = pd.DataFrame(X, columns=list("abcdef")) if named else X
    model = r2book.fit_ridge(X, y, 3)
    opaque = type("Opaque", (), {"predict": staticmethod(model.predict)})
    quick, plain = (r2book.permutation_importance(m, X, y).samples for m in (model, opaque))
    assert quick == approx(plain, rel=1e-11)


def test_logistic_regression_with_many_features():
    rng = np.random.default_rng(0)
    X = rng.standard_t(3, size=(600, 60))
    y = rng.random(600) < 1 / (1 + np.exp(1 - X[:, :5].sum(axis=1)))
    ours, theirs = r2book.fit_logistic(X, y), sm.Logit(y, sm.add_constant(X)).fit(disp=False)
    assert ours.coef_ == approx(theirs.params[1:], rel=1e-8)
    assert ours.std_error == approx(theirs.bse, rel=1e-7)
    assert ours.log_likelihood == approx(theirs.llf, rel=1e-12)


@pytest.mark.parametrize("values", [[9, 2, 9, 10], [-1, 5, -1, 0], [7, 10**9, 7, 0]])
@pytest.mark.parametrize("kind", [np.array, pd.Series])
def test_whole_numbers_are_the_same_levels_in_any_container(values, kind):
    (labels, codes), expected = levels_and_codes(kind(values), "g"), levels_and_codes(values, "g")
    assert labels == expected[0] == [str(value) for value in sorted(set(values))]
    assert codes.tolist() == expected[1].tolist()


def test_changing_one_split_cannot_spoil_another():
    train, _ = r2book.time_series_split(12, 3)[-1]
    with pytest.raises(ValueError, match="read-only"):
        train[0] = 5
    trains = []
    for train, _ in r2book.leave_one_out(3):
        trains.append(train.tolist())
        train[:] = 9
    assert trains == [[1, 2], [0, 2], [0, 1]]
