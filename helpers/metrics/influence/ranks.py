"""Influence on ROC AUC and average precision, from each row's place among the other class."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from ..inputs import as_array
from ..labels import encode_columns, mark_positives
from ..ranking import average_precision_score, roc_auc_score
from ..scored import as_scored
from .pulls import Influence, Reach

# From the sorted scores of the positives and of the negatives: the pulls of each, and how far the
# area could fall and rise given so many more positives or negatives.
Pulls = tuple[np.ndarray, np.ndarray, Callable[[float, float], Reach]]
Area = Callable[[np.ndarray, np.ndarray], Pulls]


def _roc_pulls(positives: np.ndarray, negatives: np.ndarray) -> Pulls:
    """DeLong's placements: the share of its pairs that each row gets right."""
    p, n = len(positives), len(negatives)
    beats = (negatives.searchsorted(positives) + negatives.searchsorted(positives, "right")) / 2
    above = (positives.searchsorted(negatives) + positives.searchsorted(negatives, "right")) / 2
    area = beats.mean() / n

    def unseen(more_positives: float, more_negatives: float) -> Reach:
        share = max(more_positives / (p + more_positives), more_negatives / (n + more_negatives))
        return share * area, share * (1 - area)

    return (beats / n - area) / p, (1 - above / p - area) / n, unseen


def _precision_pulls(positives: np.ndarray, negatives: np.ndarray) -> Pulls:
    """A row changes the precision at every positive that it equals or outscores."""
    p, n = len(positives), len(negatives)
    tp, fp = p - positives.searchsorted(positives), n - negatives.searchsorted(positives)
    flagged = (tp + fp).astype(np.float64)
    area = (tp / flagged).mean()
    lifts, drags = (np.append(0, np.cumsum(count / flagged**2)) for count in (fp, tp))

    def unseen(more: float, _: float) -> Reach:
        at_top = (((tp + more) / (flagged + more)).sum() + more) / (p + more)
        return area * more / (p + more), at_top - area

    of_positives = tp / flagged - area + lifts[positives.searchsorted(positives, "right")]
    return of_positives / p, -drags[positives.searchsorted(negatives, "right")] / p, unseen


def _one_class(
    area: Area, is_positive: np.ndarray, scores: np.ndarray, by_row: bool
) -> tuple[np.ndarray, np.ndarray, Callable[[float, float], Reach]]:
    """The pulls, which of them belong to positives, and the reach of unseen rows."""
    if not by_row:
        *sides, unseen = area(np.sort(scores[is_positive]), np.sort(scores[~is_positive]))
        return np.concatenate(sides), np.arange(len(scores)) < len(sides[0]), unseen
    order = scores.argsort()
    positives, negatives = order[is_positive[order]], order[~is_positive[order]]
    pulls = np.empty(len(scores))
    pulls[positives], pulls[negatives], unseen = area(scores[positives], scores[negatives])
    return pulls, is_positive, unseen


def _from_scores(
    area: Area,
    y_true: Any,
    y_score: Any,
    by_row: bool,
    average: str = "macro",
    labels: Any = None,
    pos_label: Any = None,
    multi_class: str = "ovr",
) -> Influence | None:
    if as_array(y_true, "y_true").ndim > 1:
        return None
    truth, scores, _ = as_scored(y_true, y_score)
    if scores.ndim == 1:
        pulls, is_positive, unseen = _one_class(
            area, mark_positives(pos_label, truth)[0], scores, by_row
        )
        strata = (~is_positive).view(np.uint8)
        return Influence(pulls, (0.0, 1.0), strata, unseen=lambda more: unseen(more[0], more[-1]))
    if average != "macro":
        return None
    k = scores.shape[1]
    _, codes = encode_columns(truth, y_score, k, labels, "y_score")
    pulls, reaches = np.zeros(len(codes)), []
    for column in range(k):
        of_class, _, unseen = _one_class(area, codes == column, scores[:, column], True)
        pulls += of_class / k
        reaches.append(unseen)

    def unseen_in_any(more: np.ndarray) -> Reach:
        # A row is a positive of its own class, and can be the worst negative of one other.
        each = [(reach(rows, 0), reach(0, rows)) for reach, rows in zip(reaches, more, strict=True)]
        fall, rise = np.max(each, axis=0).sum(axis=0) / k
        return fall, rise

    return Influence(pulls, (0.0, 1.0), codes, unseen=unseen_in_any)


READERS: dict[Any, Callable[..., Influence | None]] = {
    roc_auc_score: partial(_from_scores, _roc_pulls),
    average_precision_score: partial(_from_scores, _precision_pulls),
}
