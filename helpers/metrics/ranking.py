"""Metrics of scores. Only their order matters, and tied scores move together."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from .formulas import false_positive_rate, mean_of_defined, precision, recall
from .inputs import as_array, as_count, check_choice, check_same_shape, show
from .labels import as_labels, encode_columns, mark_positives
from .residuals import mean_or_total
from .scored import as_binary_scored, as_indicators, as_scored, check_one_column
from .sweep import (
    Steps,
    Sweep,
    average_precision,
    rank_truth,
    roc_area,
    sweep,
    sweep_steps,
    top_k_credit,
)
from .undefined import warn

Curve = tuple[np.ndarray, np.ndarray, np.ndarray]


def roc_curve(
    y_true: Any,
    y_score: Any,
    *,
    pos_label: Any = None,
    sample_weight: Any = None,
    drop_intermediate: bool = True,
) -> Curve:
    """The false and true positive rates of `score >= threshold`: `(fpr, tpr, thresholds)`.

    Thresholds fall from infinity, where nothing is flagged, through each distinct score.
    `drop_intermediate` leaves out points midway along a straight stretch. Raises `ValueError`
    unless both classes occur.
    """
    swept = sweep(*as_binary_scored(y_true, y_score, pos_label, sample_weight))
    if not (swept.tp[-1] and swept.fp[-1]):
        raise _undefined("The ROC curve", swept.tp[-1])
    return roc_points(swept, drop_intermediate)


def roc_points(swept: Sweep, drop_intermediate: bool = False) -> Curve:
    """`(fpr, tpr, thresholds)` of a sweep, from the origin; a rate that is 0/0 is NaN."""
    if drop_intermediate and len(swept.tp) > 2:
        swept = _keep_inner(swept, (np.diff(swept.tp, 2) != 0) | (np.diff(swept.fp, 2) != 0))
    counts = swept.counts_from_origin()
    return false_positive_rate(counts), recall(counts), np.append([np.inf], swept.thresholds)


def precision_recall_curve(
    y_true: Any,
    y_score: Any,
    *,
    pos_label: Any = None,
    sample_weight: Any = None,
    drop_intermediate: bool = False,
) -> Curve:
    """Precision and recall of `score >= threshold`: `(precision, recall, thresholds)`.

    Thresholds rise through each distinct score. A last point, precision 1 at recall 0, has no
    threshold. `drop_intermediate` keeps only the ends of each stretch of equal recall. Raises
    `ValueError` if there is no positive.
    """
    swept = sweep(*as_binary_scored(y_true, y_score, pos_label, sample_weight))
    if not swept.tp[-1]:
        raise _undefined("The precision-recall curve", 0)
    if drop_intermediate and len(swept.tp) > 2:
        swept = _keep_inner(swept, swept.tp[:-2] != swept.tp[2:])
    counts = swept.counts()
    thresholds = swept.thresholds[::-1]
    return np.append(precision(counts)[::-1], 1), np.append(recall(counts)[::-1], 0), thresholds


def _keep_inner(swept: Sweep, keep: np.ndarray) -> Sweep:
    kept = np.flatnonzero(np.concatenate([[True], keep, [True]]))
    return Sweep(*(column[kept] for column in swept))


def roc_auc_score(
    y_true: Any,
    y_score: Any,
    *,
    average: str | None = "macro",
    sample_weight: Any = None,
    multi_class: str = "ovr",
    labels: Any = None,
    pos_label: Any = None,
) -> Any:
    """The area under the ROC curve: the chance that a positive outscores a negative.

    A tie counts as half. With one score per sample, the positive class is 1 for 0/1, ±1 and
    boolean labels, and otherwise `pos_label`. With one column per class (in the order of `labels`,
    or sorted), each class is scored against the rest and combined by `average`: `"macro"`,
    `"weighted"`, `"micro"` or `None`. `y_true` may then be a 0/1 table too. Raises `ValueError`
    for a class with no positive or no negative sample.
    """
    if multi_class != "ovr":
        raise ValueError(f"multi_class must be 'ovr' (one against the rest), not {multi_class!r}.")
    return _area(roc_area, "ROC AUC", y_true, y_score, average, sample_weight, labels, pos_label)


def average_precision_score(
    y_true: Any,
    y_score: Any,
    *,
    average: str | None = "macro",
    pos_label: Any = None,
    sample_weight: Any = None,
    labels: Any = None,
) -> Any:
    """The mean, over the positives, of the precision at the threshold that finds each.

    This is the area under the precision-recall curve drawn as steps. Random scores get about the
    share of positives. The options are those of `roc_auc_score`. Raises `ValueError` for a class
    with no positive sample.
    """
    metric = "Average precision"
    return _area(
        average_precision, metric, y_true, y_score, average, sample_weight, labels, pos_label
    )


def _area(
    formula: Callable[[Steps], Any],
    metric: str,
    y_true: Any,
    y_score: Any,
    average: str | None,
    sample_weight: Any,
    labels: Any,
    pos_label: Any,
) -> Any:
    """An area for the positive class, or for each class against the rest."""
    check_choice(average, "average", ("macro", "weighted", "micro", None))
    truth, scores, weights = as_scored(y_true, y_score, sample_weight, read_truth=_labels_or_table)
    if truth.ndim > 1:
        check_same_shape(truth, scores, ("y_true", "y_score"))
    if scores.ndim == 1 or pos_label is not None:
        check_one_column(scores, "y_score")
        mend = "Pass one column of y_score per class, or y_true == one class."
        (is_positive,) = mark_positives(pos_label, truth, mend=mend)
        return _defined_area(formula, metric, is_positive, scores, weights)

    k = scores.shape[1]
    if truth.ndim == 1:
        classes, codes = encode_columns(truth, y_score, k, labels, "y_score")
        members = codes == np.arange(k)[:, None]
    else:
        classes, members = np.arange(k), truth.T
    if average == "micro":
        repeated = None if weights is None else np.tile(weights, k)
        return _defined_area(formula, metric, members.ravel(), scores.T.ravel(), repeated)
    areas = np.array(
        [
            _defined_area(formula, f"{metric} of class {show(label)}", member, column, weights)
            for label, member, column in zip(classes, members, scores.T, strict=True)
        ]
    )
    if average == "weighted":
        sizes = np.array([mean_or_total(member, weights) for member in members])
        return float(mean_of_defined(areas, sizes))
    return areas if average is None else float(areas.mean())


def _labels_or_table(values: Any, name: str) -> np.ndarray:
    array = as_array(values, name)
    return as_labels(array, name) if array.ndim == 1 else as_indicators(array, name)


def _defined_area(
    formula: Callable[[Steps], Any],
    metric: str,
    is_positive: np.ndarray,
    scores: np.ndarray,
    weights: np.ndarray | None,
) -> float:
    steps = sweep_steps(is_positive, scores, weights, for_roc=formula is roc_area)
    area = float(formula(steps))
    if math.isnan(area):
        raise _undefined(metric, steps.positives)
    return area if weights is None else min(max(area, 0.0), 1.0)  # weights can round past the ends


def _undefined(metric: str, positives: float) -> ValueError:
    missing = "negative" if positives else "positive"
    return ValueError(
        f"{metric} is undefined: y_true has no {missing} sample (with a weight above zero). Score "
        "a larger set, or use a stratified split."
    )


def top_k_accuracy_score(
    y_true: Any,
    y_score: Any,
    *,
    k: int = 2,
    normalize: bool = True,
    sample_weight: Any = None,
    labels: Any = None,
) -> float:
    """The share of samples whose true class is among the `k` best-scored.

    `y_score` has one column per class, in the order of `labels` or else sorted. Classes tied at
    the cut share the places that are left, so equal scores everywhere give chance level.
    """
    k = as_count(k, "k")
    truth, scores, weights = as_scored(y_true, y_score, sample_weight)
    if scores.ndim == 1:
        raise ValueError(
            "y_score needs one column per class. For a probability p of the second of two classes, "
            "pass np.column_stack([1 - p, p])."
        )
    classes, codes = encode_columns(truth, y_score, scores.shape[1], labels, "y_score")
    if k >= len(classes):
        warn(f"k={k} covers all {len(classes)} classes, so any model scores 1.", UserWarning)
    return mean_or_total(top_k_credit(*rank_truth(codes, scores), k), weights, normalize)
