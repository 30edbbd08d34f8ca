"""How often the default 95 % intervals hold the truth: `python -m benchmarks.coverage`.

Each setting makes samples of any size. Its true value is the metric on one very large sample.
"""

import argparse
import warnings
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from helpers import metrics

Rng = np.random.Generator
Metric = Callable[..., Any]
GROUP_SIZE, MOST_GROUPS = 5, 100
# With a threshold of half the separation, recall runs from about 0.6 to 0.98.
SEPARATIONS = (0.5, 1.5, 2.5, 4.0)
SHAPES = ("normal", "skewed", "some hidden")


class Drawn(NamedTuple):
    """A sample: the truth, one or two models' predictions, and each row's group."""

    truth: np.ndarray
    models: list[np.ndarray]
    groups: np.ndarray | None = None


Setting = Callable[[Rng, int], Drawn]


def two_classes(
    rng: Rng,
    size: int,
    *,
    separation: float,
    shape: str = "normal",
    gives: str = "scores",
    grouped: bool = False,
    rival: float | None = None,
) -> Drawn:
    """`size` positives and nine times as many negatives; or as many groups, alike within.

    A `rival` is a second model, with that share of the separation and much the same noise.
    """
    rows = GROUP_SIZE if grouped else 1
    truth = np.repeat([True, False], [size * rows, 9 * size * rows])
    groups = np.arange(len(truth)) // rows
    noise = rng.normal(size=len(truth))
    if grouped:
        noise = 0.6 * noise + 0.8 * rng.normal(size=10 * size)[groups]
    signal = separation * truth
    if shape == "skewed":  # a long tail of positives that score low
        noise = np.where(truth, 1 - np.exp(0.7 * noise - 0.245), noise / 1.5) * 1.5
    elif shape == "some hidden":  # 15 % of the positives look just like negatives
        signal = signal * (rng.random(10 * size) > 0.15)[groups]
    models = [signal + noise]
    if rival is not None:
        models.append(rival * signal + 0.95 * noise + 0.3 * rng.normal(size=len(truth)))
    if gives == "labels":
        models = [scores >= separation / 2 for scores in models]
    elif gives == "probabilities":
        models = [1 / (1 + 9 * np.exp(separation * (separation / 2 - one))) for one in models]
    return Drawn(truth, models, groups if grouped else None)


def many_classes(rng: Rng, size: int, *, k: int, right: float) -> Drawn:
    """`size` rows in the rarest of `k` classes, and up to five times as many in the others."""
    truth = np.repeat(np.arange(k), size * (1 + np.arange(k) % 5))
    wrong = (truth + rng.integers(1, k, len(truth))) % k
    return Drawn(truth, [np.where(rng.random(len(truth)) < right, truth, wrong)])


def quantities(
    rng: Rng, size: int, *, errors: str, scale: float, grouped: bool = False, rival: bool = False
) -> Drawn:
    """`size` rows, or groups, with errors of `scale` times the spread of the predictions."""
    rows = GROUP_SIZE if grouped else 1
    groups = np.arange(size * rows) // rows
    predicted = rng.normal(size=len(groups))
    noise = rng.normal(size=len(groups))
    if grouped:
        noise = 0.6 * noise + 0.8 * rng.normal(size=size)[groups]
    if errors == "heavy":  # one error in a hundred is ten times as large
        noise *= np.where(rng.random(len(groups)) < 0.01, 10, 1)
    models = [predicted]
    if rival:
        models.append(predicted + scale / 2 * rng.normal(size=len(groups)))
    return Drawn(predicted + scale * noise, models, groups if grouped else None)


@cache
def true_value(metric: Metric, setting: Setting) -> float:
    """The metric, or the gap between two models, on about a million rows."""
    rng = np.random.default_rng(2**32)
    truth, models, _ = setting(rng, 1_000_000 // len(setting(rng, 1).truth))
    first, *second = (metric(truth, model) for model in models)
    return first - sum(second)


def coverage(
    metric: Metric, setting: Setting, size: int, repeats: int, seed: int = 0, **options: Any
) -> tuple[float, float]:
    """The share of `repeats` intervals that hold the true value, and their median width."""
    rng = np.random.default_rng(seed)
    ends = np.empty((repeats, 2))
    with warnings.catch_warnings(action="ignore", category=metrics.UndefinedMetricWarning):
        target = true_value(metric, setting)
        for repeat in range(repeats):
            truth, models, groups = setting(rng, size)
            estimate: Metric = metrics.compare_models if models[1:] else metrics.confidence_interval
            ends[repeat] = estimate(metric, truth, *models, groups=groups, **options)[1:3]
    low, high = ends.T
    return float(np.mean((low <= target) & (target <= high))), float(np.median(high - low))


def binary(**fixed: Any) -> list[Setting]:
    """Every separation and shape of scores."""
    return [
        partial(two_classes, separation=separation, shape=shape, **fixed)
        for separation, shape in product(SEPARATIONS, SHAPES)
    ]


def regression(errors: str, **fixed: Any) -> list[Setting]:
    """A good model and a poor one."""
    return [partial(quantities, errors=errors, scale=scale, **fixed) for scale in (0.3, 2)]


def cases() -> Iterator[tuple[str, Metric, list[Setting], dict[str, Any]]]:
    """The rows of the table: a name, the metric, its settings, and the interval's options."""
    labels, proba = binary(gives="labels"), binary(gives="probabilities")
    macro_f1 = partial(metrics.f1_score, average="macro")
    rmse, auc = metrics.root_mean_squared_error, metrics.roc_auc_score
    yield "Accuracy", metrics.accuracy_score, labels, {}
    yield "Recall", metrics.recall_score, labels, {}
    yield "Precision", metrics.precision_score, labels, {}
    yield "F1", metrics.f1_score, labels, {}
    yield "Balanced accuracy", metrics.balanced_accuracy_score, labels, {}
    yield "MCC", metrics.matthews_corrcoef, labels, {}
    for k in (5, 50):
        settings: list[Setting] = [partial(many_classes, k=k, right=r) for r in (0.5, 0.9, 0.99)]
        yield f"Macro F1, {k} classes", macro_f1, settings, {}
    yield "ROC AUC", auc, binary(), {}
    yield "Average precision", metrics.average_precision_score, binary(), {}
    yield "Log loss", metrics.log_loss, proba, {}
    yield "Brier score", metrics.brier_score_loss, proba, {}
    for errors, (name, metric) in product(
        ("normal", "heavy"),
        {"MAE": metrics.mean_absolute_error, "RMSE": rmse, "R²": metrics.r2_score}.items(),
    ):
        yield f"{name}, {errors} errors", metric, regression(errors), {}
    for how, fixed in {
        "groups": {"grouped": True},
        "paired": {"rival": 0.8},
        "paired, groups": {"rival": 0.8, "grouped": True},
    }.items():
        yield f"Recall, {how}", metrics.recall_score, binary(gives="labels", **fixed), {}
        if how == "groups":
            yield "Precision, groups", metrics.precision_score, binary(gives="labels", **fixed), {}
        yield f"F1, {how}", metrics.f1_score, binary(gives="labels", **fixed), {}
        yield f"ROC AUC, {how}", auc, binary(**fixed), {}
        yield f"RMSE, {how}", rmse, regression("normal", **fixed), {}
    for method in ("bootstrap", "percentile"):
        options = {"method": method, "resamples": 500}
        yield f"Recall, {method}", metrics.recall_score, labels, options


def main() -> None:
    """Print the lowest and the mean coverage over each row's settings, in per cent."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=1000, help="samples for each setting")
    parser.add_argument("--sizes", type=int, nargs="+", default=[10, 20, 500])
    parser.add_argument("--only", default="", help="run the rows whose name holds this text")
    given = parser.parse_args()
    print("| Metric | " + " | ".join(map(str, given.sizes)) + " |")
    print("|:--|" + "--:|" * len(given.sizes))
    for name, metric, settings, options in cases():
        if given.only in name:
            cells = []
            for size in given.sizes:
                units = min(size, MOST_GROUPS) if "groups" in name else size
                shares = [
                    100 * coverage(metric, setting, units, given.repeats, seed, **options)[0]
                    for seed, setting in enumerate(settings)
                ]
                cells.append(f"{min(shares):.1f} ({np.mean(shares):.0f})")
            print(f"| {name} | " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
