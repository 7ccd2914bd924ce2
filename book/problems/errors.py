"""The numbers of errors.yml, and a second way to solve each problem."""

from functools import cache

import numpy as np

from r2book import datasets

china, world = cache(datasets.china_income), cache(datasets.gapminder)
SECTORS = ["agriculture", "commerce", "construction", "industry", "transport"]


def rmse_of_five_days(rng):
    pred, e = 5 * rng.integers(6, 15, 5), rng.integers(-6, 7, 5)
    y, ss = pred + e, int(e @ e)
    mse = ss / 5
    rmse = mse**0.5
    return locals() if ss % 5 == 0 and e.min() < 0 < e.max() else None


def check_rmse_of_five_days(y, pred):
    from sklearn.metrics import root_mean_squared_error

    return root_mean_squared_error(y, pred)


def mape_of_meters(rng):
    y = rng.choice([40, 60, 80, 100, 120, 160, 200], 4, replace=False)
    percent = 5 * rng.integers(1, 7, 4)
    e = y * percent // 100 * rng.permutation([1, -1, 1, -1])
    pred, mape = y - e, percent.mean()
    return locals() if percent.sum() % 10 == 0 else None


def check_mape_of_meters(y, pred):
    from sklearn.metrics import mean_absolute_percentage_error

    return 100 * mean_absolute_percentage_error(y, pred)


def one_record_corrected(rng):
    n, before = int(rng.choice([10, 20, 25, 40, 50])), int(rng.integers(4, 10))
    wrong, right = 5 * int(rng.integers(3, 10)), int(rng.integers(2, 7))
    if not 0.5 < wrong**2 / (n * before**2) < 0.9:
        return None
    ss = n * before**2 - wrong**2 + right**2
    after = (ss / n) ** 0.5
    return locals()


def check_one_record_corrected(n, before, wrong, right):
    """Builds residuals that have the stated RMSE, and corrects one."""
    others = np.full(int(n) - 1, np.sqrt((n * before**2 - wrong**2) / (n - 1)))
    assert np.isclose(np.linalg.norm([*others, wrong]) / np.sqrt(n), before)
    return np.linalg.norm([*others, right]) / np.sqrt(n)


def best_constant(rng):
    metric = str(rng.choice(["MAE", "MAE", "MSE", "RMSE"]))
    waits = rng.choice(np.arange(2, 19), 7, replace=False)
    waits[0] = 7 * rng.integers(4, 7) - waits[1:].sum() % 7
    waits = rng.permutation(waits)
    mean, median, middle = waits.sum() // 7, int(np.median(waits)), waits[3]
    midrange, odd = divmod(waits.min() + waits.max(), 2)
    return None if odd else locals()


def check_best_constant(waits, metric, options):
    power = 1 if metric == "MAE" else 2
    losses = [sum(abs(wait - c) ** power for wait in waits) for c in range(50)]
    return [losses[int(c)] == min(losses) for (c,) in options]


def printed_metrics(rng):
    rmse, sd = int(rng.integers(4, 16)), int(rng.choice([8, 10, 20, 25]))
    mae, mean = rmse - rng.choice([1, 1.5]), 5 * int(rng.integers(11, 19))
    mse, variance = rmse**2, sd**2
    return locals() if rmse < 1.5 * sd else None


def check_printed_metrics(mae, mse, variance):
    assert mae**2 < mse
    return 100 * np.sqrt(mse / variance)


def residual_on_plot(rng):
    x, ends = np.array([2, 4, 6, 8]), np.array([1, 9])
    w0, w1, sign = rng.integers(12, 17), rng.integers(2, 4), rng.choice([-1, 1])
    sizes = np.array([rng.integers(7, 9), rng.integers(3, 5), -rng.integers(9, 12), -3])
    e = sign * rng.permutation(sizes)
    pred, line = w0 + w1 * x, w0 + w1 * ends
    y, asked, side = pred + e, np.argmax(sign * e), ">" if sign > 0 else "<"
    return locals()


def check_residual_on_plot(x, y, ends, line, side):
    gaps = y - np.interp(x, ends, line)
    return gaps == (max(gaps) if side == ">" else min(gaps))


def impossible_report(rng):
    mae = rng.integers(20, 80, 4) / 10
    rmse = (mae * rng.permutation([1.1, 1.25, 1.5, 2.2])).round(1)
    bias = (mae * rng.permutation([-0.8, -0.3, 0.1, 0.6])).round(1)
    bad, swapped = rng.integers(4), rng.random() < 0.5
    if swapped:
        mae[bad], rmse[bad] = rmse[bad], mae[bad]
    else:
        bias[bad] = np.sign(bias[bad]) * round((mae[bad] + rmse[bad]) / 2, 1)
    return locals()


def check_impossible_report(bias, mae, rmse):
    return [not abs(b) <= a <= r for b, a, r in zip(bias, mae, rmse, strict=True)]


def last_year_as_forecast(rng):
    sector, start = rng.integers(len(SECTORS)), rng.integers(33)
    column = SECTORS[sector]
    years, index = (
        np.floor(china()[name][start : start + 5] + 0.5).astype(int) for name in ("year", column)
    )
    e = np.diff(index)
    return locals() if index.max() < 1000 else None


def check_last_year_as_forecast(index):
    from sklearn.metrics import mean_absolute_error

    return mean_absolute_error(index[1:], index[:-1])


def life_expectancy_shifted(rng):
    first, last = np.sort(rng.choice(np.arange(1952, 2008, 5), 2, replace=False))
    life, year = world()["lifeExp"], world()["year"]
    e = life[year == last] - life[year == first]
    rmse = np.mean(e**2) ** 0.5
    return locals() if e.mean() > 1 else None


def check_life_expectancy_shifted(first, last):
    from sklearn.metrics import root_mean_squared_error

    y, pred = (world()["lifeExp"][world()["year"] == year] for year in (last, first))
    return root_mean_squared_error(y, pred + y.mean() - pred.mean())
