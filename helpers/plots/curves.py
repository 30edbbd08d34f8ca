"""Learning curves: error against epoch, and the place where training stops."""

from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, MultipleLocator

from helpers.metrics.inputs import as_numbers
from helpers.plots.style import BASELINE, INK, TRAINING, VALIDATION

PIXELS = "MAE (pixels)"
UNSEEN = "#A3AEB9"


def _epoch_axes(ax: Axes, ylabel: str) -> None:
    ax.set(xlabel="epoch", ylabel=ylabel)
    ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    ax.grid(axis="y")


class Curves:
    """A training curve and a validation curve, with the baseline across. `show` moves them."""

    def __init__(self, ax: Axes, baseline: float | None = None, ylabel: str = PIXELS) -> None:
        (self.training,) = ax.plot([], [], label="training", linewidth=1.8, **TRAINING)
        (self.validation,) = ax.plot([], [], label="validation", linewidth=1.8, **VALIDATION)
        if baseline is not None:
            ax.axhline(baseline, label="baseline", linewidth=1.8, **BASELINE)
        _epoch_axes(ax, ylabel)
        self.moving: list[Artist] = [self.training, self.validation]

    def show(self, training: Any, validation: Any) -> None:
        """Draw these errors, one for each epoch from 0."""
        self.training.set_data(np.arange(len(training)), as_numbers(training, "training"))
        self.validation.set_data(np.arange(len(validation)), as_numbers(validation, "validation"))


def draw_curves(
    ax: Axes, training: Any, validation: Any, baseline: float | None = None, ylabel: str = PIXELS
) -> None:
    """Training and validation error after each epoch. The lines are labelled for a legend."""
    Curves(ax, baseline, ylabel).show(training, validation)
    ax.relim()
    ax.update_datalim([(0, 0)])
    ax.autoscale()


class StoppedCurve:
    """A validation curve in grey, coloured as far as training ran. `show` moves the stop."""

    def __init__(self, ax: Axes, curve: np.ndarray, ylabel: str = PIXELS) -> None:
        self.ax, self.curve = ax, curve
        line: dict[str, Any] = {"linewidth": 1.5, "marker": "o" if len(curve) <= 30 else ""}
        (self.ran,) = ax.plot([], [], label="epochs run", **VALIDATION, **line)
        ax.plot(curve, color=UNSEEN, label="never run", **line)
        self.ran.set_zorder(3)
        mark: dict[str, Any] = {"linestyle": "", "color": INK, "zorder": 4, "clip_on": False}
        (self.best,) = ax.plot([], [], "*", ms=14, mfc="white", label="best epoch: kept", **mark)
        self.last = ax.axvline(0, color=INK, linestyle="--", lw=1.4, label="last epoch: stop")
        _epoch_axes(ax, ylabel)
        self.moving: list[Artist] = [self.ran, self.last, self.best]

    def show(self, best: int, last: int) -> None:
        """Mark the `best` epoch, and end the coloured line at the `last`.

        A star beyond a fixed scale waits at its edge.
        """
        self.ran.set_data(np.arange(last + 1), self.curve[: last + 1])
        self.last.set_xdata([last, last])
        self.best.set_data([best], [np.clip(self.curve[best], *self.ax.get_ylim())])


def draw_stop(ax: Axes, curve: Any, best: int, last: int, ylabel: str = PIXELS) -> None:
    """A validation curve, with the epoch whose weights are kept and the one that ends training."""
    StoppedCurve(ax, as_numbers(curve, "curve"), ylabel).show(best, last)


def draw_fitted_curve(
    ax: Axes, model: Callable[[Any], Any], x: Any, seen: Any, unseen: Any, title: str
) -> None:
    """A model of one input, with the targets at `x` that it learned from and those held out."""
    between = np.linspace(min(x), max(x), 200)
    ax.plot(between, model(between), color=INK, linewidth=1.8, label="model")
    ax.plot(x, seen, "s", ms=8, color=TRAINING["color"], label="training")
    ax.plot(x, unseen, "o", ms=8, color=VALIDATION["color"], label="held out")
    ax.set(title=title.capitalize(), xticks=x, xlabel="position", ylabel="measurement")
    ax.yaxis.set_major_locator(MultipleLocator(1))
    ax.grid(axis="y")
    ax.label_outer()
