"""How the course writes numbers and names, in lessons, pictures and reports alike."""

import math
from collections.abc import Sequence
from typing import Any


def percent(share: float, digits: int = 1) -> str:
    """A share as the course writes it: `95.5 %`, or `undefined` for NaN."""
    return "undefined" if share != share else f"{100 * share:z.{digits}f} %"


def number(value: float, digits: int = 3) -> str:
    """A number as the course writes it: `−0.151`, or `undefined` for NaN."""
    return "undefined" if value != value else f"{value:z,.{digits}f}".replace("-", "−")


def amount(value: float, unit: str = "") -> str:
    """A quantity of any size, to at least three significant digits, with its unit."""
    size = abs(value)
    if 1e-4 <= size < 1e12:
        text = number(value, max(0, 2 - math.floor(math.log10(size))))
    else:
        text = f"{value:.2e}".replace("-", "−") if 0 < size < math.inf else number(value, 0)
    return f"{text} {unit}".strip()


def shorten(name: Any, most: int = 60) -> str:
    """A user's text, safe to print on one line. It loses its middle, as names share a start."""
    text, start = str(name), most * 3 // 5
    text = text if len(text) <= most else f"{text[:start]}…{text[start - most + 1 :]}"
    return "".join(c if c.isprintable() or c == "\u200d" else " " for c in text)


def quote(value: Any) -> str:
    """A name or a cell, in quotation marks."""
    return f"“{shorten(value)}”"


def quote_some(values: Sequence[Any], most: int = 6) -> str:
    """The first few of `values`, in quotation marks."""
    shown = [quote(value) for value in values[:most]]
    if len(values) > most:
        shown.append(f"{len(values) - most:,} more")
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def count(n: Any, one: str, many: str = "") -> str:
    """`1 row`, `3 rows`."""
    return f"{n:,} {one if n == 1 else many or one + 's'}"
