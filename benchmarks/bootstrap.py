"""1,000 resamples of F1 and of ROC AUC on 10,000 rows, beside SciPy and rapidstats."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import scipy.stats
import sklearn.metrics

from benchmarks.timing import Row, check_agreement, format_table, time_interleaved
from helpers import metrics

ROWS, RESAMPLES = 10_000, 1_000
Ends = tuple[float, float]


def _ours(name: str, truth: np.ndarray, predicted: np.ndarray) -> Ends:
    # The default method for these metrics needs no resamples, so it would not be a fair race.
    _, low, high, _ = metrics.confidence_interval(
        getattr(metrics, name), truth, predicted, method="bootstrap", resamples=RESAMPLES
    )
    return low, high


def _scipy(name: str, truth: np.ndarray, predicted: np.ndarray) -> Ends:
    return scipy.stats.bootstrap(
        (truth, predicted),
        getattr(sklearn.metrics, name),
        paired=True,
        vectorized=False,
        n_resamples=RESAMPLES,
        method="percentile",
    ).confidence_interval


def _rapidstats(name: str, truth: np.ndarray, predicted: np.ndarray) -> Callable[[], Any]:
    import polars
    import pyarrow  # noqa: F401  (without it, the bootstrap of rapidstats fails halfway)
    import rapidstats

    columns = polars.Series(truth), polars.Series(predicted)
    peer = rapidstats.Bootstrap(iterations=RESAMPLES, method="percentile", seed=0)
    if name == "f1_score":
        return lambda: peer.confusion_matrix(*columns).fbeta[::2]
    return lambda: peer.roc_auc(*columns)[::2]


def run() -> list[Row]:
    """Time each metric on balanced and on rare positives, and check that the intervals agree."""
    rng = np.random.default_rng(0)
    rows = []
    for prevalence in (0.5, 0.05):
        truth = rng.random(ROWS) < prevalence
        scores = rng.normal(size=ROWS) + 1.5 * truth
        for name, predicted in {"f1_score": scores > 1, "roc_auc_score": scores}.items():
            case = f"{name}, {prevalence:.0%} positive"
            calls: dict[str, Callable[[], Any]] = {
                "ours": partial(_ours, name, truth, predicted),
                "rapidstats": _rapidstats(name, truth, predicted),
                "SciPy over scikit-learn": partial(_scipy, name, truth, predicted),
            }
            answers: dict[str, Any] = {}
            keeping = {who: partial(_keep, answers, who, call) for who, call in calls.items()}
            times = time_interleaved(keeping, min_rounds=3)
            low, high = answers["ours"]
            for peer in list(calls)[1:]:
                # Two sets of 1,000 draws put an end about 3 % of the width apart.
                tolerance = 0.15 * (high - low) / low
                check_agreement(case, (low, high), tuple(answers[peer]), tolerance)
                rows.append(Row(f"Bootstrap beside {peer}", case, times["ours"], peer, times[peer]))
    return sorted(rows, key=lambda row: row.group)


def _keep(answers: dict[str, Any], who: str, call: Callable[[], Any]) -> None:
    answers[who] = call()


if __name__ == "__main__":
    print(format_table(run()))
