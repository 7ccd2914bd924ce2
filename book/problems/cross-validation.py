"""The numbers of cross-validation.yml, and a second solution of each problem."""

from functools import cache

import numpy as np

import r2book

china_income, grunfeld = cache(r2book.datasets.china_income), cache(r2book.datasets.grunfeld)
SECTORS = ["agriculture", "commerce", "construction", "industry", "transport"]


def mean_of_folds(rng):
    ss_tot = rng.choice([40, 80, 100, 200, 400], 3, replace=False)
    ss_res = rng.choice(np.arange(2, 14), 3, replace=False) * ss_tot // 20
    scores = 1 - ss_res / ss_tot
    mean = scores.mean()
    return locals()


def check_mean_of_folds(ss_res, ss_tot):
    return sum((total - left) / total for left, total in zip(ss_res, ss_tot, strict=True)) / 3


def rmse_from_scores(rng):
    mse = rng.integers(12, 70, 5)
    output, rmse = str(-mse.astype(float)), np.sqrt(mse.mean())
    return locals()


def check_rmse_from_scores(output):
    from sklearn.metrics import root_mean_squared_error

    errors = [(-float(score)) ** 0.5 for score in output.strip("[]").split()]
    return root_mean_squared_error(errors, [0] * 5)


def degree_from_curves(rng):
    degrees, best, floor = np.arange(1, 9), int(rng.integers(2, 7)), rng.integers(14, 25)
    too_low = rng.uniform(30, 40) * (np.maximum(best - degrees, 0) / (best - 1))
    too_high = rng.uniform(18, 24) * (np.maximum(degrees - best, 0) / (8 - best)) ** 0.8
    held_out = -(floor + too_low + too_high)
    training = -(floor + 0.9 * too_low - 1 - 1.2 * degrees)
    return locals()


def check_degree_from_curves(degrees, held_out):
    (least, degree), (second, _), *_ = sorted(zip(-held_out, degrees, strict=True))
    assert second - least > 4
    return degree


def split_like_the_use(rng):
    shops, weeks = 10 * int(rng.integers(3, 9)), int(rng.choice([26, 40, 52]))
    new, future = rng.integers(0, 2, 2).tolist()
    shop = shops + rng.integers(1, 6) if new else rng.integers(2, shops)
    week = weeks + rng.integers(1, 5) if future else rng.integers(5, weeks - 4)
    return locals()


def check_split_like_the_use(shops, weeks, shop, week):
    known = (shop <= shops, week <= weeks)
    return [known == case for case in [(True, True), (False, True), (True, False), (False, False)]]


def pooled_by_hand(rng):
    mean, gap = int(rng.integers(15, 31)), rng.integers(3, 7)
    inside = rng.integers(-3, 4, (2, 3))
    inside[:, 2] = -inside[:, :2].sum(axis=1)
    errors = rng.integers(-3, 4, 6)
    y = (mean + inside + [[-gap], [gap]]).ravel()
    predicted = y - errors
    fold_res, fold_tot = (errors**2).reshape(2, 3).sum(axis=1), (inside**2).sum(axis=1)
    ss_res, ss_tot = fold_res.sum(), ((y - mean) ** 2).sum()
    pooled = 1 - ss_res / ss_tot
    return locals() if fold_tot.min() > 0 and ss_res > 8 else None


def check_pooled_by_hand(y, predicted):
    from sklearn.metrics import r2_score

    assert np.ptp(y[:3]) and np.ptp(y[3:])
    return r2_score(y, predicted)


def naive_forecast(rng):
    sector, start = rng.integers(len(SECTORS)), rng.integers(0, 32)
    rows = slice(start, start + 6)
    years = china_income()["year"][rows].astype(int)
    income = np.floor(china_income()[SECTORS[sector]][rows] + 0.5).astype(int)
    forecast = income[[1, 1, 3, 3]]
    errors = income[2:] - forecast
    squares = (errors**2).sum()
    rmse = np.sqrt(squares / 4)
    return locals() if np.abs(errors).max() < 100 else None


def check_naive_forecast(income):
    from sklearn.model_selection import TimeSeriesSplit

    folds = TimeSeriesSplit(2).split(income)
    squares = [(income[i] - income[train[-1]]) ** 2 for train, test in folds for i in test]
    return (sum(squares) / len(squares)) ** 0.5


def nested_fits(rng):
    candidates, inner = int(rng.integers(4, 13)), int(rng.choice([3, 4, 5]))
    outer = int(rng.choice([3, 4, 5, 10]))
    search = candidates * inner + 1
    fits = outer * search
    return locals() if inner != outer else None


def check_nested_fits(candidates, inner, outer):
    fits = []
    for turn in range(int(outer)):
        fits += [(turn, alpha, j) for alpha in range(int(candidates)) for j in range(int(inner))]
        fits.append((turn, "refit"))
    return len(fits)


def unseen_firms(rng):
    first, last = int(rng.integers(1935, 1943)), int(rng.integers(1947, 1955))
    data = grunfeld()
    keep = (data["year"] >= first) & (data["year"] <= last)
    y = data["invest"][keep]
    basis = np.linalg.qr(np.c_[np.ones(len(y)), data["value"][keep], data["capital"][keep]])[0]
    residuals = y - basis @ (basis.T @ y)
    # The rows come firm by firm, and each firm's block of the hat matrix gives its held-out errors.
    blocks = basis.reshape(11, -1, 3)
    hats = blocks @ blocks.transpose(0, 2, 1)
    unseen = np.linalg.solve(np.eye(last - first + 1) - hats, residuals.reshape(11, -1, 1))
    training, by_row, pooled = (
        1 - np.mean(errors**2) / y.var()
        for errors in (residuals, residuals / (1 - (basis**2).sum(axis=1)), unseen)
    )
    return locals() if pooled < by_row else None


def check_unseen_firms(first, last):
    from scipy.linalg import lstsq
    from sklearn.metrics import r2_score

    data = grunfeld()
    keep = np.isin(data["year"], np.arange(first, last + 1))
    X, y = np.c_[data["value"], data["capital"], keep], data["invest"]
    predicted = np.zeros(len(y))
    for firm in set(data["firm"]):
        test = data["firm"] == firm
        predicted[test] = X[test] @ lstsq(X[keep & ~test], y[keep & ~test])[0]
    return r2_score(y[keep], predicted[keep])
