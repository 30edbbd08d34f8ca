"""The sweep kernel: lower a threshold through the scores, and count what lies at or above it.

Everything here takes checked arrays, and gives NaN where a value is undefined.
"""

from typing import Any, NamedTuple

import numpy as np

from .blocks import blocks
from .counting import Counts
from .undefined import ratio


class Sweep(NamedTuple):
    """TP and FP of the rule `score >= threshold`, at each distinct score from the highest down."""

    thresholds: np.ndarray
    tp: np.ndarray
    fp: np.ndarray

    def counts(self) -> Counts:
        """All four counts at each threshold."""
        return Counts(self.tp, self.fp, self.tp[-1] - self.tp, self.fp[-1] - self.fp)


class Steps(NamedTuple):
    """What an area needs of a sweep: the steps on the last axis, in any order.

    `new_tp` and `new_fp` cross the threshold at a step, which brings the totals to `tp` and `fp`.
    Steps that find no positive add no area, and may be left out.
    """

    new_tp: Any
    new_fp: Any
    tp: Any
    fp: Any
    positives: Any
    negatives: Any

    @classmethod
    def from_groups(cls, new_tp: np.ndarray, new_fp: np.ndarray) -> "Steps":
        """From the positives and negatives at each score, highest first on the last axis."""
        tp, fp = new_tp.cumsum(axis=-1), new_fp.cumsum(axis=-1)
        return cls(new_tp, new_fp, tp, fp, tp[..., -1], fp[..., -1])


def roc_area(steps: Steps) -> Any:
    """The share of (positive, negative) pairs that are in the right order; a tie is half."""
    pairs = steps.positives * steps.negatives
    wrong = np.vecdot(steps.new_tp, steps.fp) - np.vecdot(steps.new_tp, steps.new_fp) / 2
    return ratio(pairs - wrong, pairs)


def average_precision(steps: Steps) -> Any:
    """The mean, over the positives, of the precision at the step that finds each."""
    flagged = steps.tp + steps.fp
    precision = steps.tp / np.where(flagged, flagged, 1)  # an empty step finds nothing anyway
    return ratio(np.vecdot(steps.new_tp, precision), steps.positives)


def group_scores(scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distinct scores from the highest down, and each sample's place among them."""
    distinct, place = np.unique(scores, return_inverse=True)
    return distinct[::-1], len(distinct) - 1 - place


def sweep(is_positive: np.ndarray, scores: np.ndarray, weights: np.ndarray | None = None) -> Sweep:
    """Count at every distinct score. Samples of weight zero are left out."""
    if weights is not None and not weights.all():
        is_positive, scores, weights = (x[weights > 0] for x in (is_positive, scores, weights))
    order = scores.argsort()[::-1]
    scores, is_positive = scores[order], is_positive[order]
    last_of_tie = np.append(scores[1:] != scores[:-1], True)
    size = 1 if weights is None else weights[order]
    tp, fp = (is_positive * size).cumsum(), (~is_positive * size).cumsum()
    return Sweep(scores[last_of_tie], tp[last_of_tie], fp[last_of_tie])


def sweep_steps(
    is_positive: np.ndarray, scores: np.ndarray, weights: np.ndarray | None = None
) -> Steps:
    """The steps for `roc_area` and `average_precision`: quicker than a whole `sweep`."""
    if weights is not None:
        # Areas do not depend on the scale of the weights, and at this one products stay in range.
        _, tp, fp = sweep(is_positive, scores, weights / (weights.max() or 1))
        return Steps(np.diff(tp, prepend=0), np.diff(fp, prepend=0), tp, fp, tp[-1], fp[-1])
    positives, negatives = (
        np.sort(scores.compress(is_positive)),
        np.sort(scores.compress(~is_positive)),
    )
    below = negatives.searchsorted(positives)
    tied = negatives.searchsorted(positives, "right") - below
    tp = len(positives) - positives.searchsorted(positives)
    return Steps(np.ones_like(tp), tied, tp, len(negatives) - below, len(positives), len(negatives))


def rank_truth(codes: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each row of scores, how many classes beat the true one, and how many equal it (1 up)."""
    above, level = np.empty((2, len(codes)), np.intp)
    for rows in blocks(*scores.shape):
        table = scores[rows]
        own = table[np.arange(len(table)), codes[rows], None]
        np.add.reduce(table > own, axis=1, out=above[rows])
        np.add.reduce(table == own, axis=1, out=level[rows])
    return above, level


def top_k_credit(above: np.ndarray, level: np.ndarray, k: Any) -> np.ndarray:
    """The chance that the true class is among the best `k` if ties are broken at random."""
    return np.minimum(np.maximum(k - above, 0) / level, 1)
