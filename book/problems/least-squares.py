"""The numbers of least-squares.yml, and a second way to solve each problem."""

from functools import cache

import numpy as np

from r2book import datasets

world, concrete = cache(datasets.gapminder), cache(datasets.concrete)
PLACES = [
    "Vietnam",
    "China",
    "Thailand",
    "Indonesia",
    "India",
    "Korea, Rep.",
    "Malaysia",
    "Mongolia",
    "Nepal",
    "Philippines",
]


def slope_of_five_points(rng):
    dx = np.array([[-2, -1, 0, 1, 2], [-3, -1, 0, 1, 3]])[rng.integers(2)]
    noise = rng.integers(-3, 4, 5)
    noise[2] -= noise.sum()
    dy = rng.integers(2, 5) * dx + noise
    x, y = dx + rng.integers(4, 7), dy + 5 * rng.integers(6, 11)
    s_xy, s_xx = dx @ dy, dx @ dx
    return locals() if abs(noise[2]) < 5 else None


def check_slope_of_five_points(x, y):
    from scipy.stats import linregress

    return linregress(x, y).slope


def final_from_midterm(rng):
    s_x, s_y = [(10, 15), (8, 12), (10, 5), (12, 6), (10, 8), (8, 10)][rng.integers(6)]
    r, d = rng.choice([0.4, 0.6, 0.8]), int(s_x * rng.choice([-2, -1.5, 1.5, 2]))
    mean_x, mean_y = int(rng.integers(60, 72)), int(rng.integers(58, 70))
    x, w1 = mean_x + d, r * s_y / s_x
    pred = mean_y + w1 * d
    return locals()


def check_final_from_midterm(r, mean_x, s_x, mean_y, s_y, x):
    """Fits four points that have the stated summary."""
    u, v = np.array([1, 1, -1, -1]), np.array([1, -1, 1, -1])
    finals = mean_y + s_y * (r * u + np.sqrt(1 - r**2) * v)
    return np.polyval(np.polyfit(mean_x + s_x * u, finals, 1), x)


def line_drawn_by_eye(rng):
    n, s_xx = int(rng.choice([8, 10, 12])), int(rng.choice([20, 30, 40, 50]))
    w1, least, mean_x = rng.integers(3, 5), 10 * rng.integers(3, 10), rng.integers(4, 8)
    a, b = rng.integers(3, 13), w1 + rng.choice([-1, 1])
    h = a + b * mean_x
    mean_y = h + rng.choice([-3, -2, 2, 3])
    s_xy, s_yy = w1 * s_xx, least + w1**2 * s_xx
    tilt, lift = s_xx * (b - w1) ** 2, n * (h - mean_y) ** 2
    return locals()


def check_line_drawn_by_eye(n, mean_x, mean_y, s_xx, s_xy, s_yy, a, b):
    """Builds a sample that has the stated sums, and adds up its squared residuals."""
    deviations = np.zeros((int(n), 2))
    root = np.linalg.cholesky([[s_xx, s_xy], [s_xy, s_yy]]).T / np.sqrt(2)
    deviations[:4] = [*root, *-root]
    return sum((y - a - b * x) ** 2 for x, y in deviations + np.array([mean_x, mean_y]))


def change_of_unit(rng):
    w1 = int(rng.integers(12, 26)) / 10
    cov = w1 * int(rng.choice([2, 4, 5]))
    variable, factor = str(rng.choice(["x", "y"])), rng.choice([0.1, 10])
    xx = factor**2 if variable == "x" else 1
    return locals()


def check_change_of_unit(w1, cov, variable, factor, options):
    x = np.sqrt(cov / w1) * np.array([-1, 1])
    x, y = (factor * x, w1 * x) if variable == "x" else (x, factor * w1 * x)
    new = np.polyfit(x, y, 1)[0], np.cov(x, y, ddof=0)[0, 1]
    return [np.allclose(option, new) for option in options]


def residual_from_lm(rng):
    w0, w1, age = rng.integers(780, 900) / 10, -rng.integers(81, 125) / 10, rng.integers(2, 6)
    pred, row = w0 + w1 * age, f"{w0:11.1f}  {w1:11.1f}"
    price = round(pred) + rng.choice([-7, -5, -3, 3, 5, 7])
    return locals() if w0 % 1 else None


def check_residual_from_lm(row, age, price):
    intercept, slope = map(float, row.split())
    return price - np.polyval([slope, intercept], age)


def correlation_by_eye(rng):
    r = rng.choice([-0.95, -0.5, 0.5, 0.95])
    u, v = rng.uniform(-1, 1, (2, 80))
    u = (u - u.mean()) / u.std()
    v = v - v.mean() - u * np.mean(u * v)
    x, y = 50 + 15 * u, 40 + rng.choice([2, 5, 10]) * (r * u + (1 - r**2) ** 0.5 * v / v.std())
    return locals()


def check_correlation_by_eye(x, y, options):
    return [abs(np.corrcoef(x, y)[0, 1] - r) < 0.01 for (r,) in options]


def life_expectancy_trend(rng):
    place = rng.integers(len(PLACES))
    start, series = rng.integers(6), world()["lifeExp"][world()["country"] == PLACES[place]]
    years = 1952 + 5 * np.arange(start, start + 5)
    life, actual = np.floor(series[start : start + 5] + 0.5), series[start + 6]
    dx, dy, target = years - years[2], life - life.mean(), years[4] + 10
    s_xy = dx @ dy
    w1 = s_xy / 250
    pred = life.mean() + 20 * w1
    # Equal steps would let the row be continued without a regression.
    return locals() if np.ptp(np.diff(life)) else None


def check_life_expectancy_trend(years, life, target):
    return np.polyval(np.polyfit(years, life, 1), target)


@cache
def cement_and_strength(days=None):
    data = concrete()
    rows = data["age"] == days if days else slice(None)
    return data["cement"][rows], data["compressive_strength"][rows]


def cement_from_strength(rng):
    days = int(rng.choice([3, 7, 14, 28, 56]))
    cement, mpa = cement_and_strength(days)
    strength = round(mpa.mean() + rng.choice([-1, 1]) * rng.uniform(0.6, 1.3) * mpa.std())
    (w1, w0), (slope, intercept) = np.polyfit(mpa, cement, 1), np.polyfit(cement, mpa, 1)
    pred, solved, mean = w0 + w1 * strength, (strength - intercept) / slope, cement.mean()
    all_ages = np.polyval(np.polyfit(*cement_and_strength()[::-1], 1), strength)
    return locals()


def check_cement_from_strength(days, strength):
    from scipy.stats import linregress

    rows = concrete()["age"] == days
    line = linregress(concrete()["compressive_strength"][rows], concrete()["cement"][rows])
    return line.intercept + line.slope * strength
