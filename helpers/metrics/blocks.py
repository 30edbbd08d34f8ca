"""Long arrays are worked through in blocks that stay in the processor's cache."""

from typing import Any

import numpy as np

BLOCK = 32_768
# Past 10,000 items OpenBLAS wakes threads for a dot product, which costs more than it saves.
_DOT = 8_192
_WHOLE = [slice(None)]


def blocks(rows: int, width: int = 1, size: int = BLOCK) -> list[slice]:
    """Slices that cut `rows` rows of `width` items each into blocks of about `size` items."""
    if rows * width <= size:
        return _WHOLE
    step = max(1, size // width)
    return [slice(start, start + step) for start in range(0, rows, step)]


def dot(first: np.ndarray, second: np.ndarray) -> Any:
    """The sum of products along the last axis."""
    if first.ndim > 1 or second.ndim > 1:
        return np.vecdot(first, second)
    if len(first) <= _DOT:
        return first.dot(second)
    rest = len(first) % _DOT
    parts = np.vecdot(first[rest:].reshape(-1, _DOT), second[rest:].reshape(-1, _DOT))
    return np.add.reduce(parts) + first[:rest].dot(second[:rest])


def largest(sizes: np.ndarray, most: int) -> np.ndarray:
    """The places of the `most` largest sizes, from the top down. Of equals, the earlier leads."""
    places = np.arange(min(len(sizes), most))
    if len(sizes) > most:
        # The largest of a sample set a bar that few of the rest clear.
        sample = sizes[:: max(1, len(sizes) // (most * 1000))]
        bar = np.partition(sample, -most)[-most]
        places = np.append(np.flatnonzero(sizes > bar), np.flatnonzero(sizes == bar)[:most])
    return places[np.argsort(-sizes[places], kind="stable")][:most]
