"""The mean and the sample deviation of a stream of values, such as losses."""

import math
from collections import deque
from typing import Any, Self

import numpy as np

from helpers.metrics.inputs import as_count
from helpers.metrics.undefined import ratio

from .base import Meter, rounded
from .batches import as_units, as_value


class AverageValueMeter(Meter):
    """The running mean and sample deviation of every unit added.

    `n` counts units, not calls; `sum` is their total, and `val` is the latest value given. The
    units of one call count as equal, so the deviation is that of the samples only if they are
    added one at a time. A NaN loss is accepted and makes the mean NaN. Arrays of one shape are
    averaged entry by entry.
    """

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Forget everything that was added."""
        self.n: float = 0
        self.sum: Any = 0.0
        self.val: Any = 0.0
        self._mean: Any = 0.0
        self._spread: Any = 0.0  # the sum of squared distances from the mean

    def add(self, value: Any, n: Any = 1) -> None:
        """Add `n` units whose **total** is `value`. For a batch's mean, use `add_mean`."""
        if type(value) is not float or type(n) is not int or n < 0:
            value, n = as_value(value, "value"), as_units(n, "n")
        if n:
            self._join(n, value, value / n, 0.0, value)
        elif np.any(value):
            raise ValueError(f"value is {value}, but the total of n=0 units must be 0.")

    def add_mean(self, mean: Any, n: Any) -> None:
        """Add `n` units whose **mean** is `mean`, as a PyTorch loss is by default."""
        mean, n = as_value(mean, "mean"), as_units(n, "n")
        if n:
            self._join(n, mean * n, mean, 0.0, mean)

    def merge(self, other: Self) -> Self:
        """Take in the units of `other`, and return this meter."""
        self._check_mergeable(other)
        if other.n:
            self._join(other.n, other.sum, other._mean, other._spread, other.val)
        return self

    def _join(self, n: float, total: Any, mean: Any, spread: Any, latest: Any) -> None:
        if not (type(mean) is type(self._mean) is float):
            if self.n and np.shape(mean) != np.shape(self._mean):
                raise ValueError(
                    f"This value has shape {np.shape(mean)}, but earlier ones had "
                    f"{np.shape(self._mean)}. For one loss per sample, use "
                    "add(losses.sum(), len(losses))."
                )
            latest = 1.0 * latest  # a copy, which a merged meter does not share
        gap, share = mean - self._mean, n / (self.n + n)
        self._mean = self._mean + gap * share
        self._spread = self._spread + spread + self.n * share * gap * gap
        self.n, self.sum, self.val = self.n + n, self.sum + total, latest

    @property
    def mean(self) -> Any:
        """The mean of the units; NaN if there are none."""
        if self.n and type(self._mean) is float and math.isfinite(self._mean):
            return self._mean
        return ratio(self.sum, self.n)  # keeps an infinite loss infinite, whenever it came

    @property
    def std(self) -> Any:
        """The sample deviation of the units; NaN below two of them."""
        return ratio(self._spread + 0 * self._mean, max(self.n - 1, 0)) ** 0.5

    def value(self) -> tuple[Any, Any]:
        """`(mean, std)`."""
        return self.mean, self.std

    def _describe(self) -> str:
        return _describe_average(self, self.n)


class MovingAverageValueMeter(Meter):
    """The mean and sample deviation of the latest `windowsize` values.

    They are worked out afresh from the window, so a spike or a NaN leaves no trace once it has
    dropped out.
    """

    def __init__(self, windowsize: int) -> None:
        self.windowsize = as_count(windowsize, "windowsize")
        self.reset()

    def reset(self) -> None:
        """Empty the window."""
        self.n = 0
        self._window: deque[float] = deque(maxlen=self.windowsize)

    def add(self, value: Any) -> None:
        """Add one number, pushing the oldest out of a full window."""
        number = as_value(value, "value")
        if type(number) is not float:
            raise ValueError(f"value must be one number, but has shape {number.shape}.")
        self._window.append(number)
        self.n += 1

    def merge(self, other: Self) -> Self:
        """Append the window of `other`, as if its values came later, and return this meter."""
        self._check_mergeable(other, "windowsize")
        self._window.extend(other._window)
        self.n += other.n
        return self

    @np.errstate(all="ignore")
    def value(self) -> tuple[float, float]:
        """`(mean, std)` of the window."""
        window = np.fromiter(self._window, np.float64, len(self._window))
        mean = ratio(float(window.sum()), len(window))
        gaps = window - mean
        return mean, math.sqrt(ratio(gaps @ gaps, max(len(window) - 1, 0)))

    def _describe(self) -> str:
        return _describe_average(self, len(self._window))


def _describe_average(meter: Meter, n: float) -> str:
    mean, std = meter.value()
    return f"mean {rounded(mean)}, deviation {rounded(std)} (n = {n:,})"
