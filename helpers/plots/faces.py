"""A face as its outline and five landmarks, with a model's guesses beside them."""

from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from helpers.plots.regression import PREDICTED_MARK, TRUE_MARK
from helpers.plots.style import MUTED, PURPLE

PHOTOGRAPH = (92, 112)  # pixels
SKIN = "#F1F3F6"


class Guesses:
    """Predicted landmarks, each tied to its true place by a line. `show` moves them."""

    def __init__(self, ax: Axes, landmarks: Any) -> None:
        self.truth = np.reshape(landmarks, (-1, 2))
        (self.ties,) = ax.plot([], [], color=PURPLE, linewidth=1.2)
        (self.marks,) = ax.plot([], [], label="predicted", **PREDICTED_MARK)
        self.moving: list[Artist] = [self.ties, self.marks]

    def show(self, predicted: Any) -> None:
        """Put the marks at `predicted`: x, y, x, y and so on."""
        points = np.reshape(predicted, self.truth.shape)
        breaks = np.full(points.shape, np.nan)
        self.ties.set_data(*np.hstack([self.truth, points, breaks]).reshape(-1, 2).T)
        self.marks.set_data(*points.T)


def draw_face(ax: Axes, outline: Any, landmarks: Any, predicted: Any = None) -> None:
    """One face, the right way up: true landmarks as rings and `predicted` ones as crosses.

    Each argument is one row of x, y, x, y and so on. The marks are labelled for a legend.
    """
    ax.fill(*np.reshape(outline, (-1, 2)).T, facecolor=SKIN, edgecolor=MUTED, linewidth=1.2)
    truth = np.reshape(landmarks, (-1, 2)).T
    ax.plot(*truth, label="true", **TRUE_MARK)
    if predicted is not None:
        Guesses(ax, landmarks).show(predicted)
        ax.relim()
    ax.update_datalim([(0, 0), PHOTOGRAPH])
    ax.margins(0.02)
    ax.yaxis.set_inverted(True)
    ax.set(aspect="equal", xlabel="x (pixels)", ylabel="y (pixels)")
