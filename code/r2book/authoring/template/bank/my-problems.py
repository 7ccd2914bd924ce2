"""A function named for a problem draws its numbers. check_<id> solves it from the printed ones."""

import numpy as np


def r2_from_sums(rng):
    ss_tot = int(rng.choice([50, 100, 200, 400]))
    ss_res = int(rng.integers(3, 48)) * ss_tot // 50
    r2 = 1 - ss_res / ss_tot
    return locals()


def check_r2_from_sums(ss_res, ss_tot):
    return (ss_tot - ss_res) / ss_tot


def residual_pattern(rng):
    curved = rng.random() < 0.5
    fitted, noise = np.linspace(0, 10, 60), rng.uniform(-1.7, 1.7, size=60)
    residuals = 0.4 * (fitted - 5) ** 2 + 0.6 * noise if curved else 0.5 * fitted * noise
    residuals -= residuals.mean()
    if not curved and np.polyval(np.polyfit(fitted, residuals, 2), fitted).std() > 0.4:
        return None  # this funnel happens to slope or bend too, so draw again
    return locals()


def check_residual_pattern(fitted, residuals):
    """For a choice: whether each option is right, in the order written."""
    left = residuals - np.polyval(np.polyfit(fitted, residuals, 2), fitted)
    return [left.var() < residuals.var() / 2, left[40:].std() > 2 * left[:20].std(), False]
