"""What a batch needs beyond the checks of `helpers.metrics`."""

from typing import Any

import numpy as np

from helpers.metrics.inputs import as_numbers, as_size, check_aligned, to_numpy

NAMES = ("target", "output")


def as_batch(
    target: Any, output: Any, names: tuple[str, str] = NAMES
) -> tuple[np.ndarray, np.ndarray]:
    """Both as arrays. A lone number, as `squeeze` leaves of a last batch, is a batch of one."""
    if hasattr(target, "iloc"):
        check_aligned(names, target, output)
    truth, said = to_numpy(target, names[0]), to_numpy(output, names[1])
    return truth if truth.ndim else truth[None], said if said.ndim else said[None]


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
