"""The three losses that the network can learn by. Their values come from `helpers.metrics`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from helpers import metrics
from helpers.metrics.inputs import as_size


class Loss(NamedTuple):
    """`mean(y_true, y_pred)` is the loss itself.

    `gradient(error)` is how fast the loss of one prediction grows as that prediction rises, where
    `error` is `y_pred − y_true`.
    """

    mean: Callable[[np.ndarray, np.ndarray], float]
    gradient: Callable[[np.ndarray], np.ndarray]


MSE = Loss(metrics.mean_squared_error, lambda error: 2 * error)
L1 = Loss(metrics.mean_absolute_error, np.sign)


def smooth_l1(beta: float = 1.0) -> Loss:
    """SmoothL1 with its bend at `beta`, in the units of the target. `beta=0` is `L1`."""
    if as_size(beta, "beta", allow_zero=True) == 0:
        return L1
    return Loss(
        partial(metrics.smooth_l1_loss, beta=beta), lambda error: (error / beta).clip(-1, 1)
    )
