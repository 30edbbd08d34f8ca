"""`classification_report`: precision, recall and F1 of every class in one table."""

from typing import Any

import numpy as np

from .averaging import Tally
from .counting import count_classes
from .formulas import fbeta, precision, recall
from .labels import as_label_pair, encode

_COLUMNS = ("precision", "recall", "f1-score", "support")
_FORMULAS = {"Precision": precision, "Recall": recall, "F-score": fbeta}


def classification_report(
    y_true: Any,
    y_pred: Any,
    *,
    labels: Any = None,
    target_names: Any = None,
    sample_weight: Any = None,
    digits: int = 2,
    output_dict: bool = False,
    zero_division: Any = "warn",
) -> Any:
    """Precision, recall, F1 and support (true samples) of each class, with their averages.

    Returns text to print, rounded to `digits`, or with `output_dict=True` a dictionary of rows.
    `target_names` renames the classes, in the order of `labels` or else in sorted order. When
    `labels` leaves out some samples, a micro average takes the place of accuracy.
    """
    truth, predicted, weights = as_label_pair(y_true, y_pred, sample_weight)
    classes, counts = count_classes(truth, predicted, labels, weights)
    if isinstance(target_names, dict | set | frozenset | str):
        kind = type(target_names).__name__
        raise ValueError(f"target_names must be a list in the order of the classes, not a {kind}.")
    names = [str(name) for name in (classes if target_names is None else target_names)]
    if len(names) != len(classes):
        raise ValueError(
            f"target_names has {len(names)} names for {len(classes)} classes. Pass labels=[...] "
            "to say which class each name belongs to."
        )

    def scores(average: str | None, zero_division: Any) -> list[Any]:
        tally = Tally(counts.pooled() if average == "micro" else counts, classes, average)
        return [
            tally.combine(formula(tally.counts), metric, zero_division)
            for metric, formula in _FORMULAS.items()
        ]

    support = counts.tp + counts.fn
    columns = [column.tolist() for column in (*scores(None, zero_division), support)]
    class_rows = list(zip(names, *columns, strict=True))
    quietly = 0 if zero_division == "warn" else zero_division
    average_rows = [
        (f"{average} avg", *scores(average, quietly), support.sum().item())
        for average in ("micro", "macro", "weighted")
    ]
    if labels is None or all(np.max(encode(y, classes)) < len(classes) for y in (truth, predicted)):
        average_rows[0] = ("accuracy", None, None, *average_rows[0][3:])
    if output_dict:
        return _as_dict(class_rows + average_rows)
    return _as_text(class_rows, average_rows, digits)


def _as_dict(rows: list[tuple[Any, ...]]) -> dict[str, Any]:
    report: dict[str, Any] = {}
    for name, *cells in rows:
        if name in report:
            raise ValueError(f"Two rows would be named {name!r}. Rename one with target_names.")
        is_accuracy = cells[0] is None
        report[name] = (
            cells[2] if is_accuracy else dict(zip(_COLUMNS, map(float, cells), strict=True))
        )
    return report


def _as_text(class_rows: list[Any], average_rows: list[Any], digits: int) -> str:
    width = max(digits, *(len(row[0]) for row in class_rows + average_rows))

    def line(name: str, *cells: Any) -> str:
        return f"{name:>{width}} " + "".join(f" {cell:>9}" for cell in cells) + "\n"

    def table(rows: list[Any]) -> str:
        return "".join(
            line(name, *("" if x is None else f"{x:.{digits}f}" for x in scores), round(n, digits))
            for name, *scores, n in rows
        )

    return "\n".join([line("", *_COLUMNS), table(class_rows), table(average_rows)])
