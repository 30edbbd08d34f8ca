"""Long arrays are worked through in blocks that stay in the processor's cache."""

BLOCK = 32_768
_WHOLE = [slice(None)]


def blocks(rows: int, width: int = 1) -> list[slice]:
    """Slices that cut `rows` rows of `width` items each into blocks of about `BLOCK` items."""
    if rows * width <= BLOCK:
        return _WHOLE
    step = max(1, BLOCK // width)
    return [slice(start, start + step) for start in range(0, rows, step)]
