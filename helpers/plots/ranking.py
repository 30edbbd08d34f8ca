"""Pictures of how scores rank cases: the ROC curve and the precision-recall curve."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle

from helpers.metrics import roc_curve
from helpers.plots.confusion import DEFAULT_NAMES, Names
from helpers.plots.style import BASELINE, GREEN, MODEL, MUTED, PINK, unframe

UNIT = (-0.03, 1.03)  # limits that keep a line at 0 or 1 clear of the frame
_FINEST = 1 / 1500  # of an axis: about a pixel
_CHANCE = "chance"

# A pair's name, marker and colour, by the sign of the positive's score minus the negative's.
PAIRS = {1: ("right order", "o", GREEN), 0: ("tie", "D", MUTED), -1: ("wrong order", "X", PINK)}


def visible_points(x: Any, y: Any) -> tuple[np.ndarray, np.ndarray]:
    """A curve in the unit square, without the points that are too close together to see."""
    x, y = np.asarray(x, float), np.asarray(y, float)
    travelled = np.nan_to_num(abs(np.diff(x)) + abs(np.diff(y))).cumsum()
    moves_on = np.diff((travelled / _FINEST).astype(int), prepend=0) > 0
    keep = np.append(True, moves_on) | np.append(moves_on, True)
    return x[keep], y[keep]


def _chance_line(ax: Axes, heights: list[float]) -> None:
    drawn = [np.asarray(one.get_ydata()).tolist() for one in ax.lines if one.get_gid() == _CHANCE]
    if heights not in drawn:
        label = None if drawn else _CHANCE
        ax.plot([0, 1], heights, **BASELINE, linewidth=1.5, label=label, gid=_CHANCE)


def roc_axes(ax: Axes) -> None:
    """Label the axes of an ROC plot, and draw the diagonal of chance once."""
    _chance_line(ax, [0, 1])
    ax.set(xlim=UNIT, xlabel="false positive rate", ylim=UNIT, ylabel="true positive rate")


def precision_recall_axes(ax: Axes) -> None:
    """Label the axes of a plot of precision against recall."""
    ax.set(xlim=UNIT, xlabel="recall", ylim=UNIT, ylabel="precision")


def _curve(ax: Axes, x: Any, y: Any, label: str | None, style: dict[str, Any]) -> Line2D:
    (line,) = ax.plot(*visible_points(x, y), label=label, **MODEL)
    line.set(**style)
    return line


def draw_roc(ax: Axes, fpr: Any, tpr: Any, label: str | None = None, **style: Any) -> Line2D:
    """Draw a `roc_curve` over the diagonal of chance. Tied scores make a slope, not a step.

    Call it again to add another model; `style` goes to the line, as in `**RIVAL`.
    """
    roc_axes(ax)
    return _curve(ax, fpr, tpr, label, style)


def draw_precision_recall(
    ax: Axes, precision: Any, recall: Any, prevalence: float, label: str | None = None, **style: Any
) -> Line2D:
    """Draw a `precision_recall_curve` as steps, whose area is the average precision.

    Chance is a level line at `prevalence`. Call it again to add another model; `style` goes to
    the line.
    """
    precision, recall = np.array(precision, float), np.asarray(recall, float)
    if recall[0] < recall[-1]:
        precision, recall = precision[::-1], recall[::-1]
    if len(recall) > 1 and recall[-1] == 0:
        precision[-1] = precision[-2]  # no threshold earns the closing point's precision of 1
    precision_recall_axes(ax)
    _chance_line(ax, [prevalence, prevalence])
    return _curve(ax, recall, precision, label, {"drawstyle": "steps-post"} | style)


def pair_dots(ax: Axes, size: float) -> dict[int, Line2D]:
    """An empty set of markers for each kind of pair in `PAIRS`, to fill with `set_data`."""
    return {
        sign: ax.plot([], [], marker, color=colour, ms=size, mew=0, label=name)[0]
        for sign, (name, marker, colour) in PAIRS.items()
    }


def draw_pairs(
    ax: Axes, y_true: np.ndarray, scores: np.ndarray, names: Names = DEFAULT_NAMES
) -> None:
    """A tile for each (positive, negative) pair among a few 0/1 cases, under their ROC curve."""
    positives, negatives = (np.sort(scores[y_true == label])[::-1] for label in (1, 0))
    signs = np.sign(positives[:, None] - negatives)
    for (row, column), sign in np.ndenumerate(signs):
        colour = PAIRS[sign][2]
        ax.add_patch(Rectangle((column, row), 1, 1, fc=colour, alpha=0.16, ec="white", lw=3))
    for sign, dots in pair_dots(ax, 11).items():
        rows, columns = np.nonzero(signs == sign)
        dots.set_data(columns + 0.5, rows + 0.5)
    fpr, tpr, _ = roc_curve(y_true, scores)
    x, y = fpr * len(negatives), tpr * len(positives)
    ax.plot(x, y, **MODEL, linewidth=3.5, label="ROC curve", clip_on=False, zorder=1.5)
    ax.set(xlim=(0, len(negatives)), xlabel=f"score of the {names[0]} one")
    ax.set(ylim=(0, len(positives)), ylabel=f"score of the {names[1]} one", aspect=1)
    ax.set_xticks(np.arange(len(negatives)) + 0.5, [f"{one:.2f}" for one in negatives])
    ax.set_yticks(np.arange(len(positives)) + 0.5, [f"{one:.2f}" for one in positives])
    ax.tick_params(pad=6)
    unframe(ax)
    ax.legend(loc="center left", bbox_to_anchor=(1.03, 0.5), labelspacing=1.2)
