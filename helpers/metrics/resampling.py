"""A metric's value on many resamples: rows, or whole groups, drawn with replacement."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from .blocks import blocks
from .classification import accuracy_score
from .counting import Counts, count_cells
from .influence.tables import TABLES
from .ranking import average_precision_score, roc_auc_score
from .scored import as_binary_scored
from .sweep import Steps, average_precision, roc_area


def resample_quickly(
    metric: Callable[..., Any],
    truth: np.ndarray,
    predicted: np.ndarray,
    options: dict[str, Any],
    resamples: int,
    rng: "np.random.Generator",
) -> np.ndarray | None:
    """The values from one count or one sort of the rows, or None if the metric has no such way."""
    if not options.keys() <= {"beta", "average", "labels", "pos_label", "zero_division"}:
        return None
    n = len(truth)
    if metric is accuracy_score:
        return rng.binomial(n, metric(truth, predicted), resamples) / n
    if metric in (roc_auc_score, average_precision_score) and predicted.ndim == 1:
        is_positive, scores, _ = as_binary_scored(truth, predicted, options.get("pos_label"))
        return _resample_areas(metric is roc_auc_score, is_positive, scores, resamples, rng)
    tabulate = next((tabulate for known, tabulate in TABLES.items() if known is metric), None)
    if tabulate is None or (table := tabulate(truth, predicted, **options)) is None:
        return None
    # Rows in one cell of the confusion matrix are alike, so only the cells' sizes are drawn.
    rows, columns, sizes = table.cells()
    values = np.empty(resamples)
    for part in blocks(resamples, len(sizes)):
        drawn = rng.multinomial(n, sizes / n, len(values[part]))
        tp, fp, fn = count_cells(rows, columns, drawn, table.k)
        values[part] = table.formula(Counts(tp, fp, fn, tn=None))  # a table's sums need no TN
    return values


def _resample_areas(
    roc: bool,
    is_positive: np.ndarray,
    scores: np.ndarray,
    resamples: int,
    rng: "np.random.Generator",
) -> np.ndarray:
    """Sort once; a resample only changes how many rows stand at each step of the curve."""
    n = len(scores)
    distinct, place = np.unique(scores, return_inverse=True)
    place = len(distinct) - 1 - place  # from the highest score down
    has_positive, has_negative = (
        np.bincount(place[side], minlength=len(distinct)) > 0
        for side in (is_positive, ~is_positive)
    )
    # A run of negatives and the run of positives below it (one positive, for average precision) is
    # one step. Scores that both classes share keep a step of their own.
    tied = has_positive & has_negative
    starts = tied[1:] | tied[:-1] | (has_positive[:-1] & (has_negative[1:] | (not roc)))
    step = np.append(0, starts.cumsum())
    width = step[-1] + 1
    shared = np.flatnonzero(np.bincount(step, tied))
    cell = step[place] + width * ~is_positive
    values = np.empty(resamples)
    for part in blocks(resamples, n // 4 + 1):
        drawn = cell.take(rng.integers(n, size=(len(values[part]), n)))
        sizes = np.array([np.bincount(row, minlength=2 * width) for row in drawn])
        steps = Steps.from_groups(sizes[:, :width], sizes[:, width:])
        level = np.zeros_like(steps.new_fp)
        level[:, shared] = steps.new_fp[:, shared]
        values[part] = (roc_area if roc else average_precision)(steps._replace(new_fp=level))
    return values


def draw_rows(
    n: int,
    classes: np.ndarray | None,
    groups: np.ndarray | None,
    resamples: int,
    rng: "np.random.Generator",
) -> Iterator[np.ndarray]:
    """The rows of each resample. One that lacks a class is given a row, or group, that has it."""
    if groups is not None:
        order, sizes = groups.argsort(kind="stable"), np.bincount(groups)
        ends = sizes.cumsum()

    def rows_of(units: np.ndarray) -> np.ndarray:
        if groups is None:
            return units
        taken = sizes[units]
        return order[np.repeat(ends[units] - taken.cumsum(), taken) + np.arange(taken.sum())]

    count = n if groups is None else len(sizes)
    k = 0 if classes is None else classes.max() + 1
    for _ in range(resamples):
        rows = rows_of(rng.integers(count, size=count))
        while classes is not None and not (found := np.bincount(classes[rows], minlength=k)).all():
            row = rng.choice(np.flatnonzero(classes == found.argmin()), 1)
            rows = np.append(rows, rows_of(row if groups is None else groups[row]))
        yield rows


def defined_or_nan(score: Callable[..., float], *arguments: Any) -> float:
    """A metric's value on made-up rows, where it may well be undefined."""
    try:
        return score(*arguments)
    except (ValueError, ZeroDivisionError):
        return math.nan
