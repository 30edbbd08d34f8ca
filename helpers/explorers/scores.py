"""What every explorer with a threshold shares: checked scores, and their counts at any cut."""

from typing import Any

import numpy as np

from helpers.explorers.controls import Control, slider, steps
from helpers.metrics.counting import Counts
from helpers.metrics.scored import as_binary_scored


class ScoredCases:
    """True labels and scores, sorted once so that each move of a threshold is a look-up."""

    def __init__(self, y_true: Any, y_score: Any, pos_label: Any = None) -> None:
        self.is_positive, scores, _ = as_binary_scored(y_true, y_score, pos_label)
        self.scores = scores.astype(float)
        self.positives = np.sort(self.scores[self.is_positive])
        self.negatives = np.sort(self.scores[~self.is_positive])
        if not (self.positives.size and self.negatives.size):
            raise ValueError("y_true holds one class only. A threshold needs cases of both.")
        low, high = self.scores.min(), self.scores.max()
        if low >= 0 and high <= 1:
            self.thresholds, self._middle = steps(0, 1, 0.01), 0.5
        else:
            self.thresholds = np.unique(np.linspace(low, high, 101)).tolist()
            self._middle = self.thresholds[len(self.thresholds) // 2]

    def counts(self, threshold: Any) -> Counts:
        """The outcomes of flagging `score >= threshold`, for one threshold or an array of them."""
        fn, tn = self.positives.searchsorted(threshold), self.negatives.searchsorted(threshold)
        return Counts(len(self.positives) - fn, len(self.negatives) - tn, fn, tn)

    def slider(self) -> Control:
        """A threshold slider over the whole range of the scores, starting in the middle."""
        step = np.ptp(self.thresholds) / 100 or 1
        digits = max(0, int(np.ceil(-np.log10(step))))
        return slider("Threshold", self.thresholds, self._middle, f"{{:.{digits}f}}")
