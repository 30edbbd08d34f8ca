"""What an interval needs to know about a metric on one sample."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

Reach = tuple[float, float]


class Influence(NamedTuple):
    """`pulls` holds how much the metric would change if each row counted once more."""

    pulls: np.ndarray
    limits: tuple[float, float]
    # The true class of each row, numbered from 0, where a class can be scarce.
    strata: np.ndarray | None = None
    # How many rows each entry stands for, where equal rows are merged.
    repeats: np.ndarray | None = None
    # For a score: how far it could fall and rise, given so many more rows of each true class.
    unseen: Callable[[np.ndarray], Reach] | None = None
    # For a loss, which has no worst case: the pull of one bad row, however mild those seen.
    bad_row: float = 0.0
    # For a plain share: its hits and trials, and the way from that share to the metric.
    share: tuple[float, float, Callable[[float], float]] | None = None
    # Whether a row is simply right or wrong, so that two models can differ on it completely.
    all_or_nothing: bool = False
