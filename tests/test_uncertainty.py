import warnings

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from r2book import bootstrap_r2, compare_r2, r2_score
from r2book.uncertainty import SkewedDataWarning, jackknife_r2
from tests.causes import refuses, warns

pytestmark = pytest.mark.filterwarnings("error", "ignore::r2book.uncertainty.SkewedDataWarning")


def simulate(seed, n):
    """A target, and predictions whose true R² are 0.5 and 0.42."""
    signal, noise, extra = np.random.default_rng(seed).normal(size=(3, n))
    return signal + noise, signal, signal + 0.4 * extra


@pytest.mark.parametrize("level", [0.8, 0.95])
def test_agrees_with_scipy(level):
    y, a, b = simulate(0, 333)
    options = {"n_resamples": 400, "confidence_level": level}
    for ours, data, statistic in [
        (bootstrap_r2, (y, a), r2_score),
        (compare_r2, (y, a, b), lambda y, a, b: r2_score(y, a) - r2_score(y, b)),
    ]:
        result = ours(*data, method="percentile", random_state=3, **options)
        rng = np.random.default_rng(3)
        peer = stats.bootstrap(
            data, statistic, paired=True, method="percentile", rng=rng, **options
        )
        assert result.estimate == statistic(*data)
        assert result.samples == approx(peer.bootstrap_distribution)
        assert (result.low, result.high) == approx(tuple(peer.confidence_interval))


@pytest.mark.slow
@pytest.mark.parametrize(("n", "least"), [(20, 0.91), (150, 0.93)])
def test_95_percent_intervals_cover_the_truth_about_that_often(n, least):
    covered = []
    for seed in range(1000):
        y, a, b = simulate([seed, n], n)
        one = bootstrap_r2(y, a, n_resamples=400, random_state=seed)
        gain = compare_r2(y, a, b, n_resamples=400, random_state=seed)
        covered.append([one.low < 0.5 < one.high, gain.low < 0.08 < gain.high])
    assert all(least <= share <= 0.98 for share in np.mean(covered, axis=0))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("n", "least", "flagged"), [(20, 0.79, 0.4), (50, 0.82, 0.6), (200, 0.88, 0.95)]
)
def test_coverage_on_a_skewed_target(n, least, flagged):
    rng, results = np.random.default_rng(n), []
    noise = ((np.e - 1) * np.e / 4) ** 0.5  # a quarter of the signal's variance, so R² is 0.8
    with warnings.catch_warnings(record=True, action="always") as caught:
        for seed in range(1000):
            signal = rng.lognormal(size=n)
            y = signal + rng.normal(0, noise, n)
            results.append(bootstrap_r2(y, signal, n_resamples=400, random_state=seed))
    assert np.mean([result.low < 0.8 < result.high for result in results]) >= least
    assert len(caught) == sum(result.skewed for result in results) >= flagged * 1000
    assert {(w.category, w.filename) for w in caught} == {(SkewedDataWarning, __file__)}


def test_the_studentized_interval_is_the_textbook_one():
    y, a, _ = simulate(1, 60)

    def log_unexplained(rows):
        errors, deviations = (y - a)[rows] ** 2, (y[rows] - y[rows].mean()) ** 2
        influence = errors / errors.mean() - deviations / deviations.mean()
        return np.log(errors.sum() / deviations.sum()), influence.std() / len(rows) ** 0.5

    every = np.arange(60)
    centre = log_unexplained(every)[0]
    error = np.std([log_unexplained(np.delete(every, i))[0] for i in every]) * 59**0.5
    draws = map(log_unexplained, np.random.default_rng(0).integers(60, size=(300, 60)))
    t = np.quantile([(value - centre) / se for value, se in draws], [0.025, 0.975])
    result = bootstrap_r2(y, a, n_resamples=300)
    assert [result.low, result.high] == approx(1 - np.exp(centre - error * t))


def test_the_jackknife_agrees_with_the_bootstrap_on_many_rows():
    y, a, _ = simulate(0, 5000)
    quick, full = jackknife_r2(y, a), bootstrap_r2(y, a)
    assert [quick.low, quick.high] == approx([full.low, full.high], abs=0.002)


def test_a_perfect_or_nearly_perfect_model():
    y = np.arange(30.0)
    assert bootstrap_r2(y, y).low == jackknife_r2(y, y).low == 1
    result = bootstrap_r2(y, y + (y == 3))
    assert 0.99 < result.low < result.estimate < result.high == 1


@pytest.mark.parametrize(("unit", "offset"), [(1e-200, 0), (1e200, 0), (1, 1e9)])
def test_units_do_not_matter(unit, offset):
    y, a, _ = simulate(0, 30)
    moved = bootstrap_r2(y * unit + offset, a * unit + offset)
    assert moved.samples == approx(bootstrap_r2(y, a).samples, abs=1e-5)


def test_resamples_are_paired_even_without_a_seed():
    y, a, _ = simulate(0, 30)
    assert not compare_r2(y, a, a, random_state=None).samples.any()


def test_resamples_with_one_target_value_are_left_out():
    result = bootstrap_r2([0.1, 0.2, 0.3, 0.7, 0.9], [0.2, 0.2, 0.4, 0.6, 0.8])
    assert 1980 < len(result.samples) < 2000
    assert result.samples.min() > -10


def test_undefined_intervals():
    with warns("few_values"):
        result = bootstrap_r2([0] * 20 + [1], [0.1] * 21)
    assert np.isnan([result.estimate, result.low, result.high]).tolist() == [False, True, True]
    with warns("constant"):
        assert np.isnan(bootstrap_r2([4, 4, 4], [1, 2, 3]).low)


def test_refusals():
    y, a, _ = simulate(0, 30)
    with refuses("confidence_level"):
        bootstrap_r2(y, a, confidence_level=95)
    with pytest.raises(ValueError, match="studentized, percentile"):
        compare_r2(y, a, a, method="bca")
    with refuses("count"):
        bootstrap_r2(y, a, n_resamples=0)
