"""Influence on the metrics of predicted labels, by nudging the counts."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from .. import classification
from ..counting import count_cells
from ..labels import as_label_pair, encode_columns
from ..ranking import top_k_accuracy_score
from ..scored import as_scored
from ..sweep import rank_truth, top_k_credit
from .pulls import Influence, Reach
from .tables import TABLES, Table


def _from_table(
    tabulate: Callable[..., Table | None], y_true: Any, y_pred: Any, by_row: bool, **options: Any
) -> Influence | None:
    if (table := tabulate(y_true, y_pred, **options)) is None:
        return None
    rows, columns, sizes = table.cells()
    errors = count_cells(rows, columns, sizes, table.k)
    terms = np.array(table.terms(*errors))
    sums = terms @ table.counted
    value, each = table.combine(*sums), np.arange(table.k)

    def change(amount: np.ndarray, *places: tuple[int, np.ndarray]) -> np.ndarray:
        """For each class, what adding `amount` to TP (0), FP (1) or FN (2) of others does."""
        changed = sums[:, None]
        for kind, where in places:
            nudged = errors[:, where]
            nudged[kind] += amount
            changed = changed + (table.terms(*nudged) - terms[:, where]) * table.counted[where]
        return table.combine(*changed) - value

    step = 1e-6 * (1 + errors.sum(axis=0))
    # Rounding the tiny changes keeps a pull of nothing from showing as noise.
    hit, alarm, miss = (
        np.nan_to_num(change(step, (kind, each))).round(14) / step for kind in range(3)
    )
    actual = errors[0] + errors[2]
    occurs = actual > 0
    commonest, next_commonest = np.argsort(-actual, kind="stable")[:2]
    other = np.where(each == commonest, next_commonest, commonest)

    def unseen(more: np.ndarray) -> Reach:
        if math.isnan(value):
            return math.inf, math.inf
        amount = np.full(table.k, more.max())
        amount[occurs] = more
        changes = [
            change(amount, (0, each)),
            change(amount, (2, each), (1, other)),
            change(amount, (1, each), (2, other)),
        ]
        # Rows go by the clumping of the class they bear on, so only scored classes count.
        scored = [1] if table.beta is not None else errors.any(axis=0)
        possible = np.nan_to_num(changes)[:, scored]
        return -possible.min(initial=0), possible.max(initial=0)

    if by_row:
        rows, columns = table.truth, table.predicted
    return Influence(
        np.where(rows == columns, hit[rows], miss[rows] + alarm[columns]),
        table.limits,
        strata=(occurs.cumsum() - 1)[rows],
        repeats=None if by_row else sizes,
        unseen=unseen,
        share=_as_share(table.beta, *errors[:, 1]),
        all_or_nothing=True,
    )


def _as_share(beta: float | None, tp: float, fp: float, fn: float) -> Any:
    if beta == 1:  # F1 is 2J / (1 + J), where J is the share of TP among TP, FP and FN
        return tp, tp + fp + fn, lambda share: 2 * share / (1 + share)
    if beta in (0, math.inf):
        return tp, tp + (fn if beta else fp), float
    return None


def _from_credit(credit: np.ndarray, by_row: bool) -> Influence:
    """A mean of one mark per row, each from 0 to 1."""
    n, hits = len(credit), float(credit.sum())
    mean = hits / n
    return Influence(
        (credit - mean) / n if by_row else np.empty(0),
        (0.0, 1.0),
        unseen=lambda more: (mean * more[0] / (n + more[0]), (1 - mean) * more[0] / (n + more[0])),
        share=(hits, n, float),
        all_or_nothing=True,
    )


def _accuracy(y_true: Any, y_pred: Any, by_row: bool) -> Influence:
    truth, predicted, _ = as_label_pair(y_true, y_pred)
    return _from_credit(truth == predicted, by_row)


def _top_k(y_true: Any, y_score: Any, by_row: bool, k: int = 2, labels: Any = None) -> Influence:
    truth, scores, _ = as_scored(y_true, y_score)
    _, codes = encode_columns(truth, y_score, scores.shape[1], labels, "y_score")
    return _from_credit(top_k_credit(*rank_truth(codes, scores), k), by_row)


READERS: dict[Any, Callable[..., Influence | None]] = {
    classification.accuracy_score: _accuracy,
    top_k_accuracy_score: _top_k,
    **{metric: partial(_from_table, tabulate) for metric, tabulate in TABLES.items()},
}
