"""The numbers of other-r2.yml, and a second solution of each problem."""

from functools import cache

import numpy as np

import r2book

KINDS = ["within", "between", "overall"]
TRAITS = ["educyr", "hhsize", "age", "urban", "farm", "sex"]


def numbers_of(output):
    return [float(line.split("=")[1]) for line in output.splitlines() if "=" in line]


def tjur_by_hand(rng):
    y = rng.permutation([1, 1, 0, 0, *[rng.integers(2)] * 2])
    p = np.where(y, rng.integers(4, 10, 6), rng.integers(1, 7, 6)) / 10
    passed, failed = p[y == 1], p[y == 0]
    tjur = passed.mean() - failed.mean()
    return locals() if tjur > 0.15 else None


def check_tjur_by_hand(y, p):
    """The difference of two groups' means is the slope on their dummy variable."""
    return np.polyfit(y, p, 1)[0]


def panel(rng, slope, noise, means):
    """A row for each group: its x about the group's centre, and its y about the group's mean."""
    dx, errors = rng.uniform(-1, 1, (2, len(means), 12))
    dx = np.linspace(-1, 1, 12) + 0.1 * dx
    return dx, np.c_[means] + slope * dx + noise * errors


def three_r2(x, y):
    mx, my = x.mean(axis=1, keepdims=True), y.mean(axis=1, keepdims=True)
    pairs = [(x - mx, y - my), (mx, my), (x, y)]
    return [np.corrcoef(a.ravel(), b.ravel())[0, 1] ** 2 for a, b in pairs]


def xtreg_three(rng):
    groups, asked = int(rng.integers(20, 60)), int(rng.integers(3))
    centres, effects = rng.normal(0, 0.7, (2, groups))
    dx, y = panel(rng, 1, rng.uniform(0.5, 2), centres + rng.uniform(0.3, 2) * effects)
    values = np.round(three_r2(np.c_[centres] + dx, y), 4)
    output = (
        f"Fixed-effects (within) regression\nNumber of obs     = {12 * groups:6}\n"
        f"Number of groups  = {groups:6}\n\nR-sq:\n"
    ) + "\n".join(f"     {kind:7} = {r2:.4f}" for kind, r2 in zip(KINDS, values, strict=True))
    return locals()


def check_xtreg_three(output, words):
    within, between, overall = numbers_of(output)[2:]
    return within if "trừ đi" in words else between if "trung bình" in words else overall


def deviance_of_counts(rng):
    y = rng.permutation(rng.integers([1, 6, 15, 40], [4, 11, 26, 61]))
    error, most = int(rng.integers(2, 6)), bool(rng.integers(2))
    predicted, week = y + error, int(y.argmin() if most else y.argmax())
    parts = 2 * (y * np.log(y / predicted) + error)
    return locals()


def check_deviance_of_counts(y, predicted, words):
    from scipy.stats import poisson

    lost = poisson.logpmf(y, y) - poisson.logpmf(y, predicted)
    return lost == (max if words == "nhiều" else min)(lost)


def nagelkerke_from_stata(rng):
    n, share = int(rng.choice([100, 200, 250, 400])), rng.choice([0.2, 0.3, 0.4, 0.5])
    ll0 = n * (share * np.log(share) + (1 - share) * np.log(1 - share))
    gain, base = -int(rng.integers(6, 26)) / 50, 2 * ll0 / n
    ll, cox_snell = ll0 - n * gain / 2, 1 - np.exp(gain)
    nagelkerke = cox_snell / (1 - np.exp(base))
    output = (
        f"Iteration 0:   log likelihood = {ll0:.8g}\n\nLogistic regression\n"
        f"Number of obs  = {n:10}\nPseudo R2      = {1 - ll / ll0:10.4f}\n"
        f"Log likelihood = {ll:10.8g}"
    )
    return locals()


def check_nagelkerke_from_stata(output):
    """From the likelihoods themselves."""
    ll0, n, _, ll = numbers_of(output)
    null, fitted = np.exp([ll0, ll])
    return (1 - (null / fitted) ** (2 / n)) / (1 - null ** (2 / n))


def q2_by_hand(rng):
    """The temperatures are low, middle, middle and high, which gives these leverages."""
    h, end = np.array([0.75, 0.25, 0.25, 0.75]), rng.choice([-1.5, -0.75, 0.75, 1.5])
    split, rise = rng.choice([-3, -1.5, 1.5, 3]), int(rng.integers(5, 13))
    e = end * np.array([1, -1, -1, 1]) + split * np.array([0, 1, -1, 0])
    ss_tot, left_out = 2 * rise**2 + e @ e, e / (1 - h)
    press = left_out @ left_out
    q2 = 1 - press / ss_tot
    return locals()


def check_q2_by_hand(e, h, ss_tot):
    """Rebuild the experiment, and refit without each run."""
    x = np.array([-1, 0, 0, 1])
    assert np.allclose(h, 1 / 4 + x**2 / 2) and np.allclose(np.polyfit(x, e, 1), 0)
    y = e + x * ((ss_tot - e @ e) / 2) ** 0.5
    lines = [np.polyfit(np.delete(x, i), np.delete(y, i), 1) for i in range(4)]
    return 1 - sum((y[i] - np.polyval(lines[i], x[i])) ** 2 for i in range(4)) / ss_tot


def calibration_claim(rng):
    known, w1 = int(rng.choice([1, 2, 4])), int(rng.choice([5, 8, 10, 20]))
    percent = -5 * int(rng.integers(3, 11))
    found = known * (1 + percent / 100)
    w0 = int(np.ceil(w1 * (known - found))) + int(rng.integers(0, 3))
    signal = w0 + w1 * found
    return locals() if known - found < 1.1 else None


def check_calibration_claim(known, w0, w1, signal):
    from scipy.optimize import brentq

    return 100 * brentq(lambda share: w0 + w1 * known * (1 + share) - signal, -1, 1)


def panel_picture(rng):
    inside, across = rng.integers(0, 2, 2).tolist()
    centres, shape = np.array([2, 6, 10, 14]), [-9, -3, 3, 9] if across else [-7, 7, 7, -7]
    means = 25 + rng.choice([-1, 1]) * np.array(shape) + rng.uniform(-0.8, 0.8, 4)
    dx, rows = panel(rng, inside * rng.choice([-4, 4]), 0.7 if inside else 3, means)
    across_rows = np.c_[centres] + 1.2 * dx
    within, between, _ = three_r2(across_rows, rows)
    x, y, tops = across_rows.ravel(), rows.ravel(), rows.max(axis=1) + 1
    return locals() if inside or within < 0.02 else None


def check_panel_picture(x, y):
    from scipy.stats import linregress

    group = (x // 4).astype(int)
    mx, my = (np.array([v[group == g].mean() for g in range(4)]) for v in (x, y))
    found = [linregress(*pair).rvalue ** 2 for pair in [(x - mx[group], y - my[group]), (mx, my)]]
    return [np.allclose(found, pair, atol=0.1) for pair in [(1, 1), (1, 0), (0, 1), (0, 0)]]


def skill_over_seasons(rng):
    seasonal = rng.choice([0.6, 0.7, 0.75, 0.8, 0.84])
    model = seasonal + rng.integers(-10, 14) / 100
    skill = 1 - (1 - model) / (1 - seasonal)
    return locals()


def check_skill_over_seasons(model, seasonal):
    return (model - seasonal) / (1 - seasonal)


@cache
def household_correlations():
    """Of the traits, and last of the logarithm of spending."""
    data = r2book.datasets.vietnam_households()
    columns = r2book.dummies({name: data[name] for name in TRAITS})
    return np.corrcoef([*columns.values(), data["lntotal"]])


def r2_of(*chosen):
    with_y = household_correlations()[-1, chosen]
    among = household_correlations()[np.ix_(chosen, chosen)]
    return round(with_y @ np.linalg.solve(among, with_y), 4)


def shapley_of_three(rng):
    i, j, k = rng.choice(6, 3, replace=False)
    a, b, c, abc = r2_of(i), r2_of(j), r2_of(k), r2_of(i, j, k)
    ab, ac, bc = r2_of(i, j), r2_of(i, k), r2_of(j, k)
    share = (2 * a + (ab - b) + (ac - c) + 2 * (abc - bc)) / 6
    return locals() if share > 0.02 else None


def check_shapley_of_three(a, b, c, ab, ac, bc, abc):
    from itertools import permutations

    r2 = {"": 0, "a": a, "b": b, "c": c, "ab": ab, "ac": ac, "bc": bc, "abc": abc}
    earlier = ["".join(sorted(order[: order.index("a")])) for order in permutations("abc")]
    return np.mean([r2["a" + before] - r2[before] for before in earlier])
