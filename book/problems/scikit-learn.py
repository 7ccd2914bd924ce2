"""The numbers of scikit-learn.yml, and a second way to solve each problem."""

from functools import cache

import numpy as np

from r2book import datasets, fit_ols, r2_score, train_test_split

diabetes = cache(datasets.diabetes)
RIGHT_LINES = [
    "{m}.fit(X_train, y_train)",
    "train = {m}.score(X_train, y_train)",
    "{p} = {m}.predict(X_test)",
    "test = r2_score(y_test, {p})",
]
#: For each of those lines, the ways to get it wrong with no error message.
WRONG_LINES = [
    ["{m}.fit(X, y)", "{m}.fit(X_test, y_test)"],
    ["train = {m}.score(X, y)", "train = {m}.score(X_test, y_test)"],
    ["{p} = {m}.predict(X[:len(y_test)])"],
    ["test = r2_score({p}, y_test)", "test = {m}.score(X_test, {p})"],
]


def shapes_after_split(rng):
    test, p, place = 5 * int(rng.integers(6, 41)), int(rng.integers(3, 10)), rng.integers(4)
    n, train = 4 * test, 3 * test
    name, role = "abcd"[place], ["X_train", "X_test", "y_train", "y_test"][place]
    return locals()


def check_shapes_after_split(n, p, name, options):
    from sklearn.model_selection import train_test_split

    parts = train_test_split(np.zeros((int(n), int(p))), np.zeros(int(n)))
    return [tuple(option) == parts["abcd".index(name)].shape for option in options]


def predict_from_attributes(rng):
    w = np.array([rng.integers(25, 46), rng.integers(6, 19), -rng.integers(3, 10)]) / 10
    w0, coef = rng.integers(60, 120) / 10, str(w)
    km, items, years = rng.choice(np.arange(2, 7), 3, replace=False)
    pred = w0 + w @ [km, items, years]
    return locals()


def check_predict_from_attributes(coef, w0, km, items, years):
    from sklearn.linear_model import LinearRegression

    model = LinearRegression()
    model.coef_, model.intercept_ = np.array(coef.strip("[]").split(), dtype=float), w0
    return model.predict([[km, items, years]])[0]


def score_by_hand(rng):
    w0, w1 = rng.integers(3, 12), rng.integers(2, 4)
    x, e = np.sort(rng.choice(np.arange(1, 9), 4, replace=False)), rng.integers(-3, 4, 4)
    e[3] -= (w1 * x + e).sum() % 4
    pred = w0 + w1 * x
    y = pred + e
    d, train_mean = y - y.sum() // 4, y.sum() // 4 + rng.choice([-4, -3, 3, 4])
    u, v = e @ e, d @ d
    return locals() if 0.1 * v < u < 0.7 * v else None


def check_score_by_hand(w0, w1, x, y):
    from sklearn.linear_model import LinearRegression

    return LinearRegression().fit([[0], [1]], [w0, w0 + w1]).score(x[:, None], y)


def weighted_score(rng):
    s = rng.permutation([[1, 1, 3], [1, 2, 3], [1, 1, 2], [1, 2, 2]][rng.integers(4)])
    y, e = np.sort(rng.choice(np.arange(4, 17), 3, replace=False)), rng.choice([-2, -1, 1, 2], 3)
    centre, rest = divmod(s @ y, s.sum())
    pred, d = y - e, y - centre
    u, v = s @ e**2, s @ d**2
    return locals() if not rest and u < 0.7 * v else None


def check_weighted_score(y, pred, s):
    from sklearn.metrics import r2_score

    return r2_score(y, pred, sample_weight=s)


def swapped_in_a_report(rng):
    var_y, var_pred = int(rng.choice([50, 60, 80, 100])), int(rng.choice([20, 25, 40, 50]))
    mse = int(rng.integers(8, 45))
    reported, correlation = 1 - mse / var_pred, (var_y + var_pred - mse) / 2
    correlation /= (var_y * var_pred) ** 0.5
    is_exact = 100 * mse % var_pred == 0
    return locals() if is_exact and var_pred < var_y and 0.5 < correlation < 0.95 else None


def check_swapped_in_a_report(reported, var_y, var_pred):
    """Turns the predictions away from the truth until the swapped call gives the report's value."""
    from scipy.optimize import brentq
    from sklearn.metrics import r2_score

    u, v = np.array([1, 1, -1, -1]), np.array([1, -1, 1, -1])
    y = np.sqrt(var_y) * u

    def pred(angle):
        return np.sqrt(var_pred) * (np.cos(angle) * u + np.sin(angle) * v)

    angle = brentq(lambda a: 1 - np.mean((pred(a) - y) ** 2) / pred(a).var() - reported, 0, 3)
    assert np.isclose(r2_score(pred(angle), y), reported)
    return r2_score(y, pred(angle))


def faulty_script(rng):
    bad = int(rng.integers(4))
    way = rng.integers(len(WRONG_LINES[bad]))
    model = str(rng.choice(["model", "reg", "ols"]))
    predictions = str(rng.choice(["pred", "yhat"]))
    lines = [line.format(m=model, p=predictions) for line in RIGHT_LINES]
    repair, lines[bad] = lines[bad], WRONG_LINES[bad][way].format(m=model, p=predictions)
    script = "\n".join(f"{line}  # {number}" for number, line in enumerate(lines, 1))
    return locals()


def check_faulty_script(script):
    """Runs the script, and finds the first line after which a result is not what it should be."""
    from sklearn.linear_model import LinearRegression
    from sklearn.metrics import r2_score

    X, y = diabetes().data[:40, :3], diabetes().target[:40]
    names = {"X_train": X[:30], "X_test": X[30:], "y_train": y[:30], "y_test": y[30:]}
    model, sound = LinearRegression(), fit_ols(X[:30], y[:30])
    names |= {"X": X, "y": y, "r2_score": r2_score, script.split(".")[0]: model}
    wanted = [
        sound.coef_,
        sound.score(X[:30], y[:30]),
        sound.predict(X[30:]),
        sound.score(X[30:], y[30:]),
    ]
    for place, line in enumerate(script.splitlines()):
        exec(line, names)
        if not np.allclose(names[line.split()[0]] if place else model.coef_, wanted[place]):
            return np.arange(4) == place
    return [False] * 4


def forty_splits(rng):
    overfits, varies = rng.random(2) < 0.5
    centre = rng.uniform(0.8, 0.9) if overfits else rng.uniform(0.4, 0.6)
    swing = rng.permutation(np.linspace(-1, 1, 40)) * (0.25 if varies else 0.035)
    train = centre - 0.15 * swing + rng.uniform(-0.015, 0.015, 40)
    test = centre - (0.47 if overfits else 0.015) + swing
    return locals()


def check_forty_splits(train, test):
    gap, spread = np.mean(train - test), np.ptp(test)
    gaps, spreads = (gap > 0.4, gap < 0.03), (spread > 0.35, spread < 0.08)
    return [a and b for a in gaps for b in spreads]


@cache
def scores(seed, columns=tuple(range(10))):
    """R² on the training and the test set, then the test R² of two mistakes."""
    X, y = diabetes().data[:, columns], diabetes().target
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=seed)
    model = fit_ols(X_train, y_train)
    return (
        model.score(X_train, y_train),
        model.score(X_test, y_test),
        fit_ols(X, y).score(X_test, y_test),
        r2_score(model.predict(X_test), y_test),
    )


@cache
def scikit_learn_scores(seed, columns=tuple(range(10))):
    from sklearn import datasets, linear_model, model_selection

    X, y = datasets.load_diabetes(return_X_y=True)
    a, b, y_a, y_b = model_selection.train_test_split(X[:, columns], y, random_state=seed)
    model = linear_model.LinearRegression().fit(a, y_a)
    return model.score(a, y_a), model.score(b, y_b)


def five_real_splits(rng):
    seeds = np.sort(rng.choice(30, 5, replace=False)).tolist()
    table = np.round([scores(seed)[:2] for seed in seeds], 2)
    rows = "\n".join(f"| {s} | {a:.2f} | {b:.2f} |" for s, (a, b) in zip(seeds, table, strict=True))
    gaps = table[:, 0] - table[:, 1]
    return locals() if gaps.mean() > 0.005 and gaps.min() < 0 else None


def check_five_real_splits(rows):
    seeds, train, test = np.array(rows.replace("|", "").split(), dtype=float).reshape(5, 3).T
    real = [scikit_learn_scores(int(seed)) for seed in seeds]
    assert np.allclose(np.transpose(real), [train, test], rtol=0, atol=0.005)
    return sum(train) / 5 - sum(test) / 5


def two_features_held_out(rng):
    column, seed = int(rng.choice([3, 6, 7, 8, 9])), int(rng.integers(1, 21))
    feature = diabetes().feature_names[column]
    train, test, leaked, swapped = scores(seed, (2, column))
    return locals()


def check_two_features_held_out(column, seed):
    return scikit_learn_scores(int(seed), (2, int(column)))[1]
