"""The metrics of predicted labels as sums over the classes, so that one class can be changed."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from .. import classification, formulas
from ..counting import Counts, check_matrix_size, occupied_cells
from ..labels import as_classes, as_label_pair, encode, find_classes, mark_positives
from ..undefined import ratio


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
    def score(*errors: Any) -> Any:
        return formulas.fbeta(Counts._make((*errors, 0)), beta)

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
    """`formulas.mcc` and `formulas.kappa` use TN, which changes in every class with any one."""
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
