"""Long arrays are worked through in blocks that stay in the processor's cache."""

BLOCK = 32_768
_WHOLE = [slice(None)]


def blocks(rows: int, width: int = 1, size: int = BLOCK) -> list[slice]:
    """Slices that cut `rows` rows of `width` items each into blocks of about `size` items."""
    if rows * width <= size:
        return _WHOLE
    step = max(1, size // width)
    return [slice(start, start + step) for start in range(0, rows, step)]
