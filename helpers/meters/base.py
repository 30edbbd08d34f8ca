"""The interface that every meter shares."""

from abc import ABC, abstractmethod
from typing import Any, Self

import numpy as np


class Meter(ABC):
    """A figure that is kept up to date as batches arrive.

    To write your own, define `reset`, `add` and `value`, and `merge` if it is to run on several
    workers. Keep totals and counts, and divide only in `value`.
    """

    @abstractmethod
    def reset(self) -> None:
        """Forget everything that was added."""

    @abstractmethod
    def add(self, *args: Any, **kwargs: Any) -> None:
        """Take in one batch. A batch that is refused changes nothing."""

    @abstractmethod
    def value(self) -> Any:
        """The figure for everything added since the last reset; NaN where it is undefined."""

    def merge(self, other: Self) -> Self:
        """Take in all that `other` has seen, and return this meter. `other` is not changed."""
        raise NotImplementedError(f"{type(self).__name__} does not define merge(other).")

    def __repr__(self) -> str:
        return f"{type(self).__name__}: {self._describe()}"

    def _describe(self) -> str:
        return str(self.value())

    def _check_mergeable(self, other: Any, *settings: str) -> None:
        ours = type(self).__name__
        if type(other) is not type(self):
            raise ValueError(f"{ours} can merge only another {ours}, not {type(other).__name__}.")
        for setting in settings:
            if (first := getattr(self, setting)) != (second := getattr(other, setting)):
                raise ValueError(f"Cannot merge {ours}s with {setting}={first} and {second}.")


def rounded(value: Any) -> str:
    """A number or an array to four significant digits, for a meter's `repr`."""
    formatter: Any = {"float_kind": lambda x: f"{x:,.0f}" if 1e3 <= abs(x) < 1e15 else f"{x:.4g}"}
    return np.array2string(np.asarray(value, float), separator=", ", formatter=formatter)
