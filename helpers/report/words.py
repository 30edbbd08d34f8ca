"""Names and numbers as they stand in the report's sentences and tables."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from helpers.outputs import number

Progress = Callable[[str], None]  # told, in a few words, how far the work has got


def shorten(text: str, most: int = 60) -> str:
    """A user's text on one line, cut in the middle if long, and safe to print in a terminal."""
    half = most // 2
    text = text if len(text) <= most else f"{text[:half]}…{text[half - most + 1 :]}"
    return "".join(c if c.isprintable() or c == "\u200d" else " " for c in text)


def quote(value: Any) -> str:
    """A name or a cell, in quotation marks."""
    return f"“{shorten(str(value))}”"


def quote_some(values: Sequence[Any], most: int = 6) -> str:
    """The first few of `values`, in quotation marks."""
    shown = [quote(value) for value in values[:most]]
    if len(values) > most:
        shown.append(f"{len(values) - most:,} more")
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def count(n: Any, one: str, many: str = "") -> str:
    """`1 row`, `3 rows`."""
    return f"{n:,} {one if n == 1 else many or one + 's'}"


def amount(value: float) -> str:
    """A quantity of any size, to at least three significant digits."""
    size = abs(value)
    if not (size and math.isfinite(size)):
        return number(value, 0)
    if 1e-4 <= size < 1e12:
        return number(value, max(0, 2 - math.floor(math.log10(size))))
    return f"{value:.2e}".replace("-", "−")
