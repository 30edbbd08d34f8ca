"""From the influence of each row to an interval, with no resampling.

Two things set the width: the spread of the rows that were seen, and rows of a kind that the
sample may have missed. A sample with no mistake has no spread, but z² (about four) mistakes could
well have been due: that allowance alone turns 10 of 10 into Wilson's 0.72 to 1.
"""

import math
from typing import NamedTuple

import numpy as np

from .blocks import dot
from .influence.pulls import Influence, Reach
from .quantiles import normal_reach, student_reach, wilson


class Spread(NamedTuple):
    """What the independent units, rows or groups, show of a metric's sampling error."""

    margin: float  # the standard error times Student's t
    totals: np.ndarray  # the pull of each unit
    clumps: np.ndarray  # for each true class, how many rows go wrong together


def analytic_interval(
    value: float, influence: Influence, groups: np.ndarray | None, confidence: float
) -> tuple[float, float, str]:
    """The two ends of the interval for one model, and the method's name."""
    low = high = value
    if influence.share:
        hits, trials, to_metric = influence.share
        low, high = map(to_metric, wilson(hits, trials, confidence))
        if groups is None:
            return low, high, "wilson"
    spread = _measure(influence, groups, confidence)
    ends = _score_ends if influence.unseen else _loss_ends
    below, above = np.clip(ends(value, influence, spread, confidence), *influence.limits)
    return min(low, below), max(high, above), "analytic"  # groups never narrow a share's interval


def analytic_difference(
    value: float, first: Influence, second: Influence, groups: np.ndarray | None, confidence: float
) -> tuple[float, float, str]:
    """The same for `first − second`. What pulls both models alike cancels, row by row."""
    spread = _measure(first._replace(pulls=first.pulls - second.pulls), groups, confidence)
    # Graded scores seldom put a row at opposite extremes, so half of that is allowed for.
    apart = 1 if first.all_or_nothing else 0.5
    if first.unseen and second.unseen:
        more = normal_reach(confidence) ** 2 * spread.clumps
        fall, rise = apart * np.add(first.unseen(more), second.unseen(more)[::-1])
    else:
        bad_unit = max(first.bad_row, second.bad_row) * spread.clumps[0]
        fall = rise = apart * max(abs(spread.totals).max(), bad_unit) * _missed(spread, confidence)
    widest = first.limits[1] - first.limits[0]
    low, high = value - math.hypot(spread.margin, fall), value + math.hypot(spread.margin, rise)
    return max(low, -widest), min(high, widest), "analytic"


def _score_ends(value: float, influence: Influence, spread: Spread, confidence: float) -> Reach:
    """Wilson's interval for a share that is just as noisy, stretched to allow for unseen rows."""
    assert influence.unseen
    z = normal_reach(confidence)
    fall, rise = influence.unseen(z**2 * spread.clumps)
    low, high = value - fall, value + rise
    least, span = influence.limits[0], influence.limits[1] - influence.limits[0]
    share = (value - least) / span
    if 0 < share < 1 and spread.margin > 1e-12:
        trials = share * (1 - share) * (z * span / spread.margin) ** 2
        lowest, highest = wilson(share * trials, trials, confidence)
        low, high = min(low, least + span * lowest), max(high, least + span * highest)
    return low, high


def _loss_ends(value: float, influence: Influence, spread: Spread, confidence: float) -> Reach:
    """Symmetric in the logarithm of the distance from perfect, with more room on the bad side."""
    perfect, worse = (0, 1) if influence.limits[0] == 0 else (1, -1)
    gap = abs(value - perfect)
    factor = math.exp(min(spread.margin / gap, 50)) if gap else 1
    worst_seen = spread.totals.max() if worse > 0 else -spread.totals.min()
    bad_unit = max(worst_seen, influence.bad_row * spread.clumps[0])
    worst = gap + math.hypot(gap * (factor - 1), bad_unit * _missed(spread, confidence))
    perfect_rows = normal_reach(confidence) ** 2 * spread.clumps[0]
    best = gap / max(factor, 1 + perfect_rows / len(influence.pulls))
    low, high = sorted((perfect + worse * best, perfect + worse * worst))
    return low, high


def _missed(spread: Spread, confidence: float) -> float:
    """z² more units, each diluted by the others."""
    more, units = normal_reach(confidence) ** 2, len(spread.totals)
    return more * units / (units + more)


def _measure(influence: Influence, groups: np.ndarray | None, confidence: float) -> Spread:
    pulls, strata, repeats = influence.pulls, influence.strata, influence.repeats
    if groups is not None:
        totals = np.bincount(groups, pulls)
        by_class, units, clumps = _by_group(pulls, strata, groups)
        variance, most = totals @ totals, len(totals)
    else:
        if strata is None:
            by_class, units = np.array([dot(pulls, pulls)]), np.array([len(pulls)])
        else:
            squares = pulls**2 if repeats is None else pulls**2 * repeats
            by_class, units = np.bincount(strata, squares), np.bincount(strata, repeats)
        totals, clumps, variance, most = pulls, np.ones(len(units)), by_class.sum(), units.sum()
    if not (variance and by_class.any()):
        return Spread(0.0, totals, clumps)
    # Welch's degrees of freedom: a scarce class that makes most of the noise sets them.
    parts, spare = by_class / by_class.sum(), np.maximum(units - 1, 1)
    freedom = max(min(1 / (parts**2 / spare).sum(), most - 1), 1)
    variance *= parts @ (1 + 1 / spare)  # a spread about the sample's own mean runs small
    return Spread(student_reach(confidence, freedom) * math.sqrt(variance), totals, clumps)


def _by_group(
    pulls: np.ndarray, strata: np.ndarray | None, groups: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each true class: its part of the variance, its effective groups, and its clump size."""
    strata = np.zeros(len(pulls), np.intp) if strata is None else strata.astype(np.intp)
    count = groups.max() + 1
    pairs, pair, sizes = np.unique(strata * count + groups, return_inverse=True, return_counts=True)
    owner, rows = pairs // count, np.bincount(strata)
    group_size = np.bincount(owner, sizes**2) / rows
    centred = pulls - (np.bincount(strata, pulls) / rows)[strata]
    totals = np.bincount(pair, centred)
    alone, together = np.bincount(strata, centred**2), np.bincount(owner, totals**2)
    seen = np.clip(together / np.where(alone, alone, 1), 1, group_size)
    # Whole groups are taken to fail together until groups on both sides of average show otherwise.
    noise = 1e-6 * abs(pulls).max()
    evidence = np.minimum(np.bincount(owner, totals > noise), np.bincount(owner, totals < -noise))
    clumps = (evidence * seen + group_size) / (evidence + 1)
    return np.bincount(owner, np.bincount(pair, pulls) ** 2), rows / group_size, clumps
