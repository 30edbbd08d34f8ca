"""How far each row pulls a metric, which gives its sampling error without resampling."""

from collections.abc import Callable
from typing import Any

from . import counts, losses, ranks
from .pulls import Influence

_READERS = {**counts.READERS, **ranks.READERS, **losses.READERS}


def find_influence(
    metric: Callable[..., Any], y_true: Any, y_pred: Any, options: dict[str, Any], by_row: bool
) -> Influence | None:
    """The influence of each row, or None where no formula is known for this metric and options.

    The metric must have accepted the inputs already. Unless `by_row`, the rows may come back
    merged or in another order, which is quicker.
    """
    options = dict(options)
    if options.pop("sample_weight", None) is not None or not options.pop("normalize", True):
        return None
    read = next((read for known, read in _READERS.items() if known is metric), None)
    return read(y_true, y_pred, by_row, **options) if read else None
