"""Metrics of predicted labels."""

import math
from typing import Any

import numpy as np

from .averaging import tally_outcomes
from .counting import Counts, count_classes, count_matrix
from .formulas import balanced_accuracy, fbeta, kappa, mcc, normalize_matrix, precision, recall
from .inputs import as_size, check_choice, show_some, to_numpy
from .labels import as_label_pair, encode
from .residuals import mean_or_total
from .undefined import ratio, warn


def confusion_matrix(
    y_true: Any,
    y_pred: Any,
    *,
    labels: Any = None,
    sample_weight: Any = None,
    normalize: str | None = None,
) -> np.ndarray:
    """Count each pair of true class (row) and predicted class (column).

    Classes are in sorted order, so 0/1 labels give `[[TN, FP], [FN, TP]]`. `labels` picks the
    classes and their order; samples of other classes are left out. `normalize` gives shares of
    each row (`"true"`), of each column (`"pred"`) or of `"all"`. At most 5,000 classes.
    """
    truth, predicted, weights = as_label_pair(y_true, y_pred, sample_weight)
    classes, matrix = count_matrix(truth, predicted, labels, weights)
    if labels is not None and not matrix.any() and encode(truth, classes).min() == len(classes):
        raise ValueError(f"None of labels ({show_some(classes)}) is in y_true. Check the spelling.")
    if normalize is not None:
        check_choice(normalize, "normalize", ("true", "pred", "all", None))
        return np.nan_to_num(normalize_matrix(matrix, normalize))
    if weights is None or to_numpy(sample_weight, "sample_weight").dtype.kind not in "iub":
        return matrix
    return matrix.astype(np.int64) if matrix.max() <= 2**53 else matrix


def accuracy_score(
    y_true: Any, y_pred: Any, *, normalize: bool = True, sample_weight: Any = None
) -> float:
    """The share of predictions that are right, or with `normalize=False` their number."""
    truth, predicted, weights = as_label_pair(y_true, y_pred, sample_weight)
    return mean_or_total(truth == predicted, weights, normalize)


def balanced_accuracy_score(
    y_true: Any, y_pred: Any, *, sample_weight: Any = None, adjusted: bool = False
) -> float:
    """The mean recall of the classes in `y_true`, so that each class counts equally.

    `adjusted=True` rescales it so that guessing scores 0.
    """
    truth, predicted, weights = as_label_pair(y_true, y_pred, sample_weight)
    classes, counts = count_classes(truth, predicted, None, weights)
    occurs = counts.tp + counts.fn > 0
    if not occurs.all():
        warn(
            f"Recall is undefined (0/0) for class {show_some(classes[~occurs])}: never in y_true. "
            "Balanced accuracy leaves it out."
        )
    score = float(balanced_accuracy(counts))
    if not adjusted:
        return score
    chance = 1 / int(occurs.sum())
    if chance == 1:
        raise ValueError("Adjusted balanced accuracy is undefined: y_true has only one class.")
    return (score - chance) / (1 - chance)


def precision_score(
    y_true: Any,
    y_pred: Any,
    *,
    labels: Any = None,
    pos_label: Any = None,
    average: str | None = "binary",
    sample_weight: Any = None,
    zero_division: Any = "warn",
) -> Any:
    """Of the samples predicted positive, the share that are: `TP / (TP + FP)`.

    The options are those of `f1_score`.
    """
    tally = tally_outcomes(y_true, y_pred, labels, pos_label, average, sample_weight)
    return tally.combine(precision(tally.counts), "Precision", zero_division)


def recall_score(
    y_true: Any,
    y_pred: Any,
    *,
    labels: Any = None,
    pos_label: Any = None,
    average: str | None = "binary",
    sample_weight: Any = None,
    zero_division: Any = "warn",
) -> Any:
    """Of the positive samples, the share that were found: `TP / (TP + FN)`.

    The options are those of `f1_score`.
    """
    tally = tally_outcomes(y_true, y_pred, labels, pos_label, average, sample_weight)
    return tally.combine(recall(tally.counts), "Recall", zero_division)


def f1_score(
    y_true: Any,
    y_pred: Any,
    *,
    labels: Any = None,
    pos_label: Any = None,
    average: str | None = "binary",
    sample_weight: Any = None,
    zero_division: Any = "warn",
) -> Any:
    """The harmonic mean of precision and recall: `2 TP / (2 TP + FP + FN)`.

    By default it scores the positive class: 1 for 0/1, ±1 and boolean labels, and otherwise
    `pos_label`. Any other `average` scores each class (or each of `labels`) against the rest:
    `None` returns them all, `"macro"` their mean, `"weighted"` their mean by class size, and
    `"micro"` pools the counts first. 0/0 gives 0.0 and a warning, unless `zero_division` is 0,
    1 or `np.nan` (which leaves the class out of a mean).
    """
    tally = tally_outcomes(y_true, y_pred, labels, pos_label, average, sample_weight)
    tp, fp, fn, _ = tally.counts
    f1 = ratio(2 * tp, 2 * tp + fp + fn)
    return tally.combine(f1, "F-score", zero_division)


def fbeta_score(
    y_true: Any,
    y_pred: Any,
    *,
    beta: float,
    labels: Any = None,
    pos_label: Any = None,
    average: str | None = "binary",
    sample_weight: Any = None,
    zero_division: Any = "warn",
) -> Any:
    """F1 with recall `beta` times as important: `(1 + β²) TP / ((1 + β²) TP + β² FN + FP)`.

    `beta=0` is precision and `beta=np.inf` is recall. The other options are those of `f1_score`.
    """
    tally = tally_outcomes(y_true, y_pred, labels, pos_label, average, sample_weight)
    beta = beta if beta == math.inf else as_size(beta, "beta", allow_zero=True)
    metric = {0: "Precision", math.inf: "Recall"}.get(beta, "F-score")
    return tally.combine(fbeta(tally.counts, beta), metric, zero_division)


def matthews_corrcoef(y_true: Any, y_pred: Any, *, sample_weight: Any = None) -> float:
    """The correlation between truth and prediction: 1 is perfect and 0 is chance.

    For two classes, `(TP·TN − FP·FN) / √((TP + FP)(TP + FN)(TN + FP)(TN + FN))`. If either side
    holds one class only, that is 0/0, which gives 0.0 and a warning.
    """
    truth, predicted, weights = as_label_pair(y_true, y_pred, sample_weight)
    classes, counts = count_classes(truth, predicted, None, weights)
    score = float(mcc(counts))
    if not math.isnan(score):
        return score
    actual = counts.tp + counts.fn
    name, sizes = ("y_true", actual) if np.count_nonzero(actual) == 1 else ("y_pred", counts.fp)
    only = show_some(classes[[sizes.argmax()]])
    warn(f"MCC is undefined (0/0): {name} holds only class {only}. It counts as 0.0.")
    return 0.0


def cohen_kappa_score(
    y1: Any, y2: Any, *, labels: Any = None, weights: str | None = None, sample_weight: Any = None
) -> float:
    """Agreement beyond chance: `(accuracy − chance) / (1 − chance)`.

    Chance is the accuracy of shuffling one side. `labels` keeps only the samples with both labels
    listed. For ordered classes, `weights="linear"` or `"quadratic"` counts a disagreement by its
    distance in that order. Raises `ValueError` when both sides hold one and the same class.
    """
    check_choice(weights, "weights", (None, "linear", "quadratic"))
    first, second, row_weights = as_label_pair(y1, y2, sample_weight, ("y1", "y2"))
    if labels is None and weights is None:
        score = kappa(count_classes(first, second, None, row_weights)[1])
    else:
        _, matrix = count_matrix(first, second, labels, row_weights)
        power = 1 if weights == "linear" else 2
        score = _ordinal_kappa(matrix, power) if weights else kappa(Counts.from_matrix(matrix))
    if math.isnan(score):
        raise ValueError(
            "Kappa is undefined (0/0): the samples counted hold fewer than two classes, so chance "
            "alone would agree every time."
        )
    return float(score)


def _ordinal_kappa(matrix: np.ndarray, power: int) -> float:
    shares = normalize_matrix(matrix, "all")
    rank = np.arange(len(matrix), dtype=np.float64)
    distance = abs(rank[:, None] - rank) ** power
    by_chance = shares.sum(axis=1) @ distance @ shares.sum(axis=0)
    return 1 - ratio(np.vdot(distance, shares), by_chance)
