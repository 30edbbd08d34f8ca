"""Influence on the metrics of predicted labels, by nudging the counts."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from .. import classification, formulas
from ..blocks import BLOCK
from ..counting import Counts, check_matrix_size, count_pairs
from ..labels import as_classes, as_label_pair, encode, encode_columns, find_classes, mark_positives
from ..ranking import top_k_accuracy_score
from ..scored import as_scored
from ..sweep import rank_truth, top_k_credit
from ..undefined import ratio
from .pulls import Influence, Reach


class Table(NamedTuple):
    """Numbered labels, and a metric as sums over their classes.

    `terms` gives what a class adds to each sum, from its TP, FP and FN alone, and `combine` makes
    the metric of the sums. So changing one class costs the same however many there are.
    """

    truth: np.ndarray
    predicted: np.ndarray
    k: int
    terms: Callable[..., tuple[Any, ...]]
    combine: Callable[..., Any]
    # How often each class counts in the sums.
    counted: np.ndarray
    limits: tuple[float, float] = (0.0, 1.0)
    # For the positive class's F-score, precision or recall: its beta.
    beta: float | None = None

    def formula(self, counts: Counts) -> Any:
        """The metric of per-class counts."""
        return self.combine(*(term @ self.counted for term in self.terms(*counts[:3])))

    def cells(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The true class, predicted class and size of each occupied cell."""
        return occupied_cells(self.truth, self.predicted, self.k)


def occupied_cells(
    truth: np.ndarray, predicted: np.ndarray, k: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The row, column and size of each cell of the confusion matrix that is not 0."""
    if k * k > 4 * len(truth) + BLOCK:  # the matrix would be mostly empty
        cells, sizes = np.unique(truth.astype(np.int32) * k + predicted, return_counts=True)
        return cells // k, cells % k, sizes
    matrix = count_pairs(truth, predicted, k)
    rows, columns = matrix.nonzero()
    return rows, columns, matrix[rows, columns]


def count_cells(rows: np.ndarray, columns: np.ndarray, sizes: np.ndarray, k: int) -> np.ndarray:
    """TP, FP and FN of each class, shape `(3, ..., k)`, from cell sizes on the last axis."""
    errors = np.zeros((3, k, *sizes.shape[:-1]))
    right, sizes = rows == columns, sizes.T
    errors[0, rows[right]] = sizes[right]
    np.add.at(errors[1], columns[~right], sizes[~right])
    np.add.at(errors[2], rows[~right], sizes[~right])
    return np.moveaxis(errors, 1, -1)


def _numbered(y_true: Any, y_pred: Any) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    truth, predicted, _ = as_label_pair(y_true, y_pred)
    classes = find_classes(truth, predicted)
    check_matrix_size(len(classes))
    return encode(truth, classes), encode(predicted, classes), classes


def _f_table(
    y_true: Any,
    y_pred: Any,
    *,
    beta: float,
    labels: Any = None,
    pos_label: Any = None,
    average: str = "binary",
    zero_division: Any = "warn",
) -> Table:
    formula = formulas.recall if beta > 1e100 else partial(formulas.fbeta, beta=beta)

    def score(*errors: Any) -> Any:
        return formula(Counts._make((*errors, 0)))

    if average == "binary":
        marks = mark_positives(pos_label, *as_label_pair(y_true, y_pred)[:2])
        truth, predicted = (mark.view(np.uint8) for mark in marks)
        return Table(truth, predicted, 2, _pooled, score, np.array([0.0, 1.0]), beta=beta)
    truth, predicted, classes = _numbered(y_true, y_pred)
    # One class more than those found stands for any other, which no row has shown.
    k = len(classes) + 1
    counted = np.bincount(encode(as_classes(labels, classes), classes), minlength=k).astype(float)
    if average == "micro":
        return Table(truth, predicted, k, _pooled, score, counted)
    stand_in = 0.0 if zero_division == "warn" else zero_division

    def weighed(tp: Any, fp: Any, fn: Any) -> tuple[Any, Any]:
        scores = np.nan_to_num(score(tp, fp, fn), nan=stand_in)
        weights = np.where(np.isnan(scores), 0.0, tp + fn if average == "weighted" else 1)
        return np.nan_to_num(scores) * weights, weights

    return Table(truth, predicted, k, weighed, ratio, counted)


def _pooled(*errors: Any) -> tuple[Any, ...]:
    return errors


def _balanced_table(y_true: Any, y_pred: Any, *, adjusted: bool = False) -> Table:
    present = find_classes(as_label_pair(y_true, y_pred)[0])
    table = _f_table(
        y_true, y_pred, beta=math.inf, labels=present, average="macro", zero_division=math.nan
    )
    chance = 1 / len(present) if adjusted else 0
    return table._replace(
        combine=lambda *sums: (table.combine(*sums) - chance) / (1 - chance),
        limits=(0 - chance / (1 - chance), 1.0),
    )


def _agreement_terms(tp: Any, fp: Any, fn: Any) -> tuple[Any, ...]:
    actual, said = tp + fn, tp + fp
    return tp, actual, said, actual * said, actual**2, said**2


def _mcc(right: Any, actual: Any, said: Any, chance: Any, actual_2: Any, said_2: Any) -> Any:
    spreads = np.maximum((actual**2 - actual_2) * (said**2 - said_2), 0)
    return np.clip(ratio(right * actual - chance, np.sqrt(spreads)), -1, 1)


def _kappa(right: Any, actual: Any, said: Any, chance: Any, *_: Any) -> Any:
    return ratio(right * actual - chance, actual * said - chance)


def _agreement_table(
    combine: Callable[..., Any], y_true: Any, y_pred: Any, **options: Any
) -> Table | None:
    if any(option is not None for option in options.values()):
        return None
    truth, predicted, classes = _numbered(y_true, y_pred)
    k = len(classes) + 1
    return Table(truth, predicted, k, _agreement_terms, combine, np.ones(k), (-1.0, 1.0))


TABLES: dict[Any, Callable[..., Table | None]] = {
    classification.precision_score: partial(_f_table, beta=0),
    classification.recall_score: partial(_f_table, beta=math.inf),
    classification.f1_score: partial(_f_table, beta=1),
    classification.fbeta_score: _f_table,
    classification.balanced_accuracy_score: _balanced_table,
    classification.matthews_corrcoef: partial(_agreement_table, _mcc),
    classification.cohen_kappa_score: partial(_agreement_table, _kappa),
}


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
