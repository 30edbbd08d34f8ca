"""A stopwatch with a meter's interface."""

from time import perf_counter
from typing import Any, Self

from .base import Meter, rounded
from .batches import as_units


class TimeMeter(Meter):
    """The seconds since the last reset.

    `add` counts units of work in `n`, so `value() / n` is the time per unit. `unit` is their name,
    such as `"batches"`; as in torchnet, it does not change the value. The watch stands still while
    the meter is pickled.
    """

    def __init__(self, unit: Any = None) -> None:
        self.unit = unit
        self.reset()

    def reset(self) -> None:
        """Start again from zero."""
        self.n: float = 0
        self._start = perf_counter()

    def add(self, value: Any = 1) -> None:
        """Count `value` more units of work."""
        self.n += as_units(value, "value")

    def merge(self, other: Self) -> Self:
        """Add up the work and keep the longer time, as for workers that ran side by side."""
        self._check_mergeable(other)
        self.n, self._start = self.n + other.n, min(self._start, other._start)
        return self

    def value(self) -> float:
        """The seconds that have passed."""
        return perf_counter() - self._start

    # A clock's zero differs between machines, so it is the time so far that travels.
    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_start": -self.value()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _start=perf_counter() + state["_start"])

    def _describe(self) -> str:
        unit = f" {self.unit}" if isinstance(self.unit, str) else ""
        return f"{rounded(self.value())} seconds (n = {self.n:,}{unit})"
