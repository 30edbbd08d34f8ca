"""Influence on the metrics of predicted labels, by nudging the counts."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from .. import classification, formulas
from ..blocks import blocks
from ..counting import Counts, check_matrix_size, count_pairs
from ..labels import as_classes, as_label_pair, encode, encode_columns, find_classes, mark_positives
from ..ranking import top_k_accuracy_score
from ..scored import as_scored
from ..sweep import rank_truth, top_k_credit
from .pulls import Influence, Reach

Formula = Callable[[Counts], Any]


class Table(NamedTuple):
    """Numbered labels, and a metric as a formula over their per-class counts."""

    truth: np.ndarray
    predicted: np.ndarray
    k: int
    formula: Formula
    limits: tuple[float, float] = (0.0, 1.0)
    # For the positive class's F-score, precision or recall: its beta.
    beta: float | None = None

    def cells(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The true class, predicted class and size of each occupied cell."""
        matrix = count_pairs(self.truth, self.predicted, self.k)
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
    score = formulas.recall if beta > 1e100 else partial(formulas.fbeta, beta=beta)
    if average == "binary":
        marks = mark_positives(pos_label, *as_label_pair(y_true, y_pred)[:2])
        truth, predicted = (mark.view(np.uint8) for mark in marks)
        return Table(truth, predicted, 2, lambda counts: score(counts)[..., 1], beta=beta)
    truth, predicted, classes = _numbered(y_true, y_pred)
    # One class more than those found stands for any other, which no row has shown.
    chosen = encode(as_classes(labels, classes), classes)
    stand_in = 0.0 if zero_division == "warn" else zero_division

    def formula(counts: Counts) -> Any:
        counts = Counts(*(count[..., chosen] for count in counts))
        if average == "micro":
            return score(counts.pooled())
        weights = counts.tp + counts.fn if average == "weighted" else 1
        return formulas.mean_of_defined(np.nan_to_num(score(counts), nan=stand_in), weights)

    return Table(truth, predicted, len(classes) + 1, formula)


def _balanced_table(y_true: Any, y_pred: Any, *, adjusted: bool = False) -> Table:
    present = find_classes(as_label_pair(y_true, y_pred)[0])
    table = _f_table(
        y_true, y_pred, beta=math.inf, labels=present, average="macro", zero_division=math.nan
    )
    chance = 1 / len(present) if adjusted else 0
    return table._replace(
        formula=lambda counts: (table.formula(counts) - chance) / (1 - chance),
        limits=(0 - chance / (1 - chance), 1.0),
    )


def _agreement_table(formula: Formula, y_true: Any, y_pred: Any, **options: Any) -> Table | None:
    if any(option is not None for option in options.values()):
        return None
    truth, predicted, classes = _numbered(y_true, y_pred)
    return Table(truth, predicted, len(classes) + 1, formula, (-1.0, 1.0))


TABLES: dict[Any, Callable[..., Table | None]] = {
    classification.precision_score: partial(_f_table, beta=0),
    classification.recall_score: partial(_f_table, beta=math.inf),
    classification.f1_score: partial(_f_table, beta=1),
    classification.fbeta_score: _f_table,
    classification.balanced_accuracy_score: _balanced_table,
    classification.matthews_corrcoef: partial(_agreement_table, formulas.mcc),
    classification.cohen_kappa_score: partial(_agreement_table, formulas.kappa),
}


def _from_table(
    tabulate: Callable[..., Table | None], y_true: Any, y_pred: Any, by_row: bool, **options: Any
) -> Influence | None:
    if (table := tabulate(y_true, y_pred, **options)) is None:
        return None
    rows, columns, sizes = table.cells()
    errors = count_cells(rows, columns, sizes, table.k)
    value = table.formula(Counts.from_errors(*errors))
    each = np.arange(table.k)

    def change(amount: np.ndarray, *places: tuple[int, np.ndarray]) -> np.ndarray:
        """For each class, what adding `amount` to some of TP (0), FP (1) and FN (2) does."""
        changed = np.empty(table.k)
        for part in blocks(table.k, table.k):
            copies = np.repeat(errors[:, None], len(each[part]), axis=1)
            for kind, where in places:
                copies[kind, np.arange(copies.shape[1]), where[part]] += amount[part]
            changed[part] = table.formula(Counts.from_errors(*copies))
        return changed - value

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
