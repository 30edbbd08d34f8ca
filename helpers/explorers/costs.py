"""Explorers of where a threshold belongs: by the price of mistakes, and within a budget."""

from typing import Any

import numpy as np
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from helpers.explorers.controls import slider
from helpers.explorers.frame import Explorer, Readout, Scene
from helpers.explorers.scores import ScoredCases
from helpers.metrics.counting import Counts
from helpers.metrics.formulas import precision, recall
from helpers.metrics.sweep import sweep
from helpers.metrics.thresholds import best_threshold, cost, within_budget
from helpers.plots import Picture, legend_below
from helpers.plots.confusion import DEFAULT_NAMES, Names, ScoreStrip
from helpers.plots.costs import stretch_ends
from helpers.plots.style import BASELINE, GREEN, INK, MODEL, RIVAL
from helpers.words import percent

RATIOS = [0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 200]
_COST_TICKS = [0, 50, 100, 300, 1000]


def _in_words(threshold: float) -> str:
    return "flag nobody" if threshold == np.inf else f"{threshold:.3g}".replace("-", "−")


def _found(counts: Counts) -> str:
    return f"{counts.tp:,} of {counts.tp + counts.fn:,}"


def explore_costs(
    y_true: Any, y_score: Any, *, names: Names = DEFAULT_NAMES, pos_label: Any = None
) -> Explorer:
    """Set the price of a miss, in false alarms, and watch the cheapest threshold move.

    Scores from 0 to 1 are read as probabilities, and compared with 0.5 and the break-even point.
    """
    cases = ScoredCases(y_true, y_score, pos_label)
    swept = sweep(cases.is_positive, cases.scores)
    everywhere = swept.counts_from_origin()
    best = {ratio: best_threshold(swept, -cost(everywhere, 1, ratio)) for ratio in RATIOS}

    def share_of_baseline(threshold: Any, ratio: float) -> Any:
        doing_nothing = min(len(cases.negatives), ratio * len(cases.positives))
        return cost(cases.counts(threshold), 1, ratio) / doing_nothing

    def draw(picture: Picture) -> Scene:
        top, bottom = picture.subplots(nrows=2, sharex=True, height_ratios=[1, 1.25])
        strip = ScoreStrip(top, cases.is_positive, cases.scores, names)
        bottom.set_yscale("symlog", linthresh=100, linscale=1.5)
        bottom.minorticks_off()
        bottom.set_yticks(_COST_TICKS, [f"{tick:,}" for tick in _COST_TICKS])
        bottom.set(
            ylim=(0, 1000), xlabel="threshold", ylabel="cost (% of baseline;\nsqueezed above 100)"
        )
        if cases.are_probabilities:
            stretch_ends(bottom)
        top.set_xlabel("")
        scale = bottom.xaxis.get_transform()
        left, right = scale.transform(bottom.get_xlim())
        evenly = scale.inverted().transform(np.linspace(left, right, 300))
        grid = np.unique([*evenly, *np.minimum(list(best.values()), evenly[-1])])

        bottom.axhline(100, **BASELINE, label="baseline: flag all or none")
        (curve,) = bottom.plot([], [], **MODEL, label="the model")
        (lowest,) = bottom.plot([], [], "o", color=INK, ms=9, label="cheapest", clip_on=False)
        moving = [*strip.moving, curve, lowest]
        if cases.are_probabilities:
            even = bottom.axvline(0.5, color=GREEN, ls="--", lw=1.8, label="break-even point")
            moving.insert(0, even)
        legend_below(bottom)

        def move(ratio: float) -> Readout:
            threshold, counts = best[ratio], cases.counts(best[ratio])
            strip.show(threshold)
            curve.set_data(grid, 100 * share_of_baseline(grid, ratio))
            paid = share_of_baseline(threshold, ratio)
            lowest.set_data([min(threshold, grid[-1])], [100 * paid])
            numbers = {"Cheapest threshold": _in_words(threshold)}
            note = f"It costs {percent(paid, 0)} of what the baseline costs."
            if cases.are_probabilities:
                break_even = 1 / (1 + ratio)
                even.set_xdata([break_even, break_even])
                numbers["Break-even"] = _in_words(break_even)
                note += f" A threshold of 0.5 costs {percent(share_of_baseline(0.5, ratio), 0)}."
            numbers |= {"Found": _found(counts), "False alarms": f"{counts.fp:,}"}
            return Readout(numbers, note)

        return Scene(moving, move)

    return Explorer(
        "The dearer a miss, the lower the cheapest threshold",
        "Above, each case is a marker at its score, cut by the cheapest threshold. Below, the cost "
        "of every threshold forms a valley, with a dot at its lowest point.",
        {"ratio": slider("A miss costs", RATIOS, 1, "{:g} × a false alarm")},
        draw,
        height=4.4,
    )


def explore_budget(y_true: Any, y_score: Any, *, pos_label: Any = None) -> Explorer:
    """Review the highest scores first, and see how many positives each budget finds."""
    cases = ScoredCases(y_true, y_score, pos_label)
    swept = sweep(cases.is_positive, cases.scores)
    total, positives = len(cases.scores), len(cases.positives)
    # Past a few times the number of positives, little is left to find.
    most = min(total, 6 * positives)
    step = int(MaxNLocator(60, steps=[1, 2, 5, 10], integer=True).tick_values(0, most)[1])
    budgets = range(0, most + 1, step)
    thresholds = {budget: within_budget(swept, budget) for budget in budgets}

    def draw(picture: Picture) -> Scene:
        ax = picture.subplots()
        looked_at, found = np.append(0, swept.tp + swept.fp), np.append(0, swept.tp)
        ax.plot([0, positives, most], [0, positives, positives], **RIVAL, label="a perfect ranking")
        ax.plot(looked_at, found, **MODEL, label="highest scores first")
        ax.plot([0, most], [0, most * positives / total], **BASELINE, label="picking at random")
        ax.set(xlim=(0, most), ylim=(0, 1.06 * positives))
        ax.set(xlabel=f"cases flagged, out of {total:,}", ylabel="positives found")
        for axis in (ax.xaxis, ax.yaxis):
            axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10], integer=True))
            axis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
        legend_below(ax)
        (guide,) = ax.plot([], [], "o-", color=INK, lw=1.2, ms=9, markevery=[1], clip_on=False)

        def move(budget: int) -> Readout:
            counts = cases.counts(thresholds[budget])
            flagged = counts.tp + counts.fp
            guide.set_data([flagged, flagged, 0], [0, counts.tp, counts.tp])
            note = f"Picking {flagged:,} at random would find {flagged * positives / total:,.1f}."
            if flagged < budget:
                note += " The next scores are tied, and together would break the budget."
            numbers = {
                "Threshold": _in_words(thresholds[budget]),
                "Found": _found(counts),
                "Recall": percent(recall(counts)),
                "Precision": percent(precision(counts)),
            }
            return Readout(numbers, note)

        return Scene([guide], move)

    return Explorer(
        "The first places in a budget find the most",
        "Positives found against cases flagged. The model's curve lies below that of a perfect "
        "ranking, beside the straight line of picking at random. A dot marks the budget.",
        {"budget": slider("Budget", budgets, budgets[max(1, len(budgets) // 12)], "{:,} cases")},
        draw,
        height=3.6,
    )
