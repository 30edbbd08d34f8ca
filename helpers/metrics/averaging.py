"""From per-class scores to one answer: the `average` and `zero_division` options."""

import math
from typing import Any, NamedTuple

import numpy as np

from .counting import Counts, count_binary, count_classes
from .formulas import mean_of_defined
from .inputs import check_choice, show_some
from .labels import as_label_pair, mark_positives
from .undefined import warn

_UNDEFINED_WHEN = {
    "Precision": "never predicted",
    "Recall": "never in y_true",
    "F-score": "never predicted and never in y_true",
}


class Tally(NamedTuple):
    """Counts of the classes to be scored, and how their scores are to be combined."""

    counts: Counts
    classes: Any
    average: str | None

    def combine(self, scores: Any, metric: str, zero_division: Any) -> Any:
        """Fill in the scores that are 0/0, then average them as asked."""
        stand_in = 0.0 if zero_division == "warn" else _as_stand_in(zero_division)
        if self.average in ("binary", "micro"):
            if not math.isnan(scores):
                return float(scores)
            if zero_division == "warn":
                _warn_undefined(metric, self.classes)
            return stand_in
        if np.count_nonzero(undefined := np.isnan(scores)):
            if zero_division == "warn":
                _warn_undefined(metric, self.classes[undefined])
            scores = np.where(undefined, stand_in, scores)
        if self.average is None:
            return scores
        if self.average == "weighted":
            support = self.counts.tp + self.counts.fn
            if support[~np.isnan(scores)].any():
                return float(mean_of_defined(scores, support))
        if math.isnan(stand_in):
            return float(mean_of_defined(scores))
        return float(np.add.reduce(scores)) / len(scores)


def tally_outcomes(
    y_true: Any, y_pred: Any, labels: Any, pos_label: Any, average: str | None, sample_weight: Any
) -> Tally:
    """Check the inputs and count: the positive class, each class, or all classes pooled."""
    truth, predicted, weights = as_label_pair(y_true, y_pred, sample_weight)
    if average == "binary":
        mend = "Choose average='macro', 'weighted', 'micro' or None."
        is_positive, flagged = mark_positives(pos_label, truth, predicted, mend=mend)
        counts = count_binary(is_positive, flagged, weights)
        return Tally(counts, [1 if pos_label is None else pos_label], average)
    check_choice(average, "average", ("binary", "macro", "weighted", "micro", None))
    if pos_label not in (None, 1):
        message = (
            f"pos_label has no effect with average={average!r}. Pick classes with labels=[...]."
        )
        warn(message, UserWarning)
    classes, counts = count_classes(truth, predicted, labels, weights)
    return Tally(counts.pooled() if average == "micro" else counts, classes, average)


def _as_stand_in(zero_division: Any) -> float:
    if zero_division in (0, 1) or zero_division != zero_division:
        return float(zero_division)
    raise ValueError(f"zero_division must be 'warn', 0, 1 or np.nan, not {zero_division!r}.")


def _warn_undefined(metric: str, classes: Any) -> None:
    warn(
        f"{metric} is undefined (0/0) for class {show_some(classes)}: {_UNDEFINED_WHEN[metric]}. "
        "It counts as 0.0; set zero_division to choose the value and silence this warning."
    )
