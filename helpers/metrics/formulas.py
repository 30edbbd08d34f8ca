"""Formulas over `Counts`. They take numbers or whole arrays of counts, and give NaN for 0/0.

`precision`, `recall`, `false_positive_rate` and `fbeta` work entry by entry. The others take
per-class counts of every class (see `Counts.from_matrix`) and reduce the last axis.
"""

from typing import Any

import numpy as np

from .counting import Counts
from .undefined import ratio


def precision(counts: Counts) -> Any:
    """Of the samples flagged, the share that are positive."""
    return ratio(counts.tp, counts.tp + counts.fp)


def recall(counts: Counts) -> Any:
    """Of the positive samples, the share that are flagged."""
    return ratio(counts.tp, counts.tp + counts.fn)


def false_positive_rate(counts: Counts) -> Any:
    """Of the negative samples, the share that are flagged."""
    return ratio(counts.fp, counts.fp + counts.tn)


def fbeta(counts: Counts, beta: float = 1.0) -> Any:
    """The harmonic mean of precision and recall, with recall weighted by `beta` squared."""
    if beta > 1e100:  # its square would overflow
        return recall(counts)
    tp, fp, fn, _ = counts
    return ratio((1 + beta**2) * tp, (1 + beta**2) * tp + beta**2 * fn + fp)


def balanced_accuracy(counts: Counts) -> Any:
    """The mean recall of the classes that occur in the truth."""
    return mean_of_defined(recall(counts))


def mcc(counts: Counts) -> Any:
    """The correlation between true and predicted classes."""
    tp, fp, fn, tn = _rescaled(counts)
    covariance = np.vecdot(tp, tn) - np.vecdot(fp, fn)
    spreads = np.vecdot(tp + fn, fp + tn) * np.vecdot(tp + fp, fn + tn)
    return np.clip(ratio(covariance, np.sqrt(spreads)), -1, 1)


def kappa(counts: Counts) -> Any:
    """Agreement beyond chance, as a share of the disagreement that chance would leave."""
    tp, fp, fn, tn = _rescaled(counts)
    return ratio(np.vecdot(tp, tn) - np.vecdot(fp, fn), np.vecdot(tp + fn, fn + tn))


def _rescaled(counts: Counts) -> np.ndarray:
    """The counts with a total near 2²⁵⁰, where a product of four, huge or tiny, stays in range."""
    _, exponent = np.frexp((counts.tp + counts.fn).sum(axis=-1, keepdims=True))
    return np.ldexp(np.array(counts, np.float64), 250 - exponent)  # a power of two scales exactly


def mean_of_defined(scores: np.ndarray, weights: Any = 1) -> Any:
    """The weighted mean over the last axis of the scores that are not NaN."""
    defined = ~np.isnan(scores)
    return ratio(np.where(defined, scores * weights, 0).sum(axis=-1), (defined * weights).sum(-1))


def normalize_matrix(matrix: np.ndarray, over: str) -> np.ndarray:
    """A confusion matrix as shares of each row (`"true"`), column (`"pred"`) or of `"all"`."""
    axis = {"true": 1, "pred": 0, "all": None}[over]
    return ratio(matrix, matrix.sum(axis=axis, keepdims=True))
