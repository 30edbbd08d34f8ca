"""What a batch needs beyond the checks of `helpers.metrics`."""

from typing import Any

import numpy as np

from helpers.metrics.inputs import as_numbers, as_size, to_numpy

NAMES = ("target", "output")


def as_batch(values: Any) -> Any:
    """A lone number, as `squeeze` leaves of a last batch of one, becomes a batch of one."""
    return (
        [values] if isinstance(values, int | float) or getattr(values, "ndim", 1) == 0 else values
    )


def as_value(value: Any, name: str) -> Any:
    """One number as a float, or several as a float64 copy. NaN and infinity pass."""
    if isinstance(value, float | int):
        return float(value)
    array = to_numpy(value, name)
    if array.size != 1:
        return as_numbers(array, name).astype(np.float64).reshape(array.shape)
    return float(as_numbers(array.ravel(), name)[0])


def as_units(n: Any, name: str) -> float:
    """How many units a batch holds: zero or more, and an `int` if it is whole."""
    if type(n) is int and n >= 0:
        return n
    units = as_size(as_value(n, name), name, allow_zero=True)
    return int(units) if units.is_integer() else units


def check_columns(seen: int | None, new: int | None, name: str) -> None:
    """Refuse a change in the number of classes. None stands for a meter that is still empty."""
    if seen != new and seen is not None and new is not None:
        raise ValueError(f"{name} has {new} columns, but this meter has {seen}: one per class.")
