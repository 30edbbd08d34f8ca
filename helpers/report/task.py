"""Decide whether columns hold classes or quantities, and ask where they could be either."""

import re
from collections.abc import Sequence

import numpy as np

from helpers.metrics.blocks import blocks
from helpers.report.cells import Column
from helpers.report.choices import ChoiceNeeded, Choices
from helpers.words import count, quote, quote_some

_ENOUGH_TO_TELL = 12  # rows; fewer can all differ by chance
_YES_OR_NO = {"true", "false", 0, 1}
_WITH_UNIT = re.compile(r"-?[$€£¥] ?-?[\d.,]+|-?[\d., ]+[%$€£¥]|-?\d+[.,]\d+\D{1,5}")
_DATE_OR_TIME = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{2,4}([ T].*)?|\d+:\d\d(:[\d.]+)?")


def holds_quantities(
    truths: Sequence[Column], preds: Sequence[Column], has_scores: bool, choices: Choices
) -> bool:
    """Whether this is a regression."""
    if choices.task:
        return choices.task == "regression"
    columns = [*truths, *preds]
    for column in columns:
        _refuse_stray_words(column)
    if choices.positive is not None or any(column.words for column in columns):
        return False
    if any(map(_has_fractions, truths)) and not has_scores:
        return True
    if has_scores:
        if len(truths) == 1 and _has_fractions(truths[0]) and _more_than_two(truths):
            problem = (
                f"Column {quote(truths[0].name)} looks like a quantity, which is judged by "
                "predictions and not by scores. Or are its values classes?"
            )
            raise ChoiceNeeded(problem, "task", ["multiclass"])
        return False
    for truth in truths:
        if len(truth.cells) >= _ENOUGH_TO_TELL and _counts_rows(truth):
            problem = (
                f"Column {quote(truth.name)} counts up by one, like an ID column. Choose another, "
                "unless it really is the quantity to predict."
            )
            raise ChoiceNeeded(problem, "task", ["regression"])
    if any(map(_has_fractions, preds)):
        if any(_more_than_two([truth]) for truth in truths):
            return True
        problem = (
            f"Column {quote(truths[0].name)} has no more than two values, but the predictions have "
            "fractions. Give them as scores, unless they really are quantities."
        )
        raise ChoiceNeeded(problem, "task", ["regression"])
    for pair in zip(truths, preds, strict=True):
        if _more_than_two(pair):
            problem = (
                f"Columns {quote_some([column.name for column in pair])} hold whole numbers, "
                "which could be classes or quantities."
            )
            raise ChoiceNeeded(problem, "task", ["multiclass", "regression"])
    return False


def _top_then_all(column: Column) -> tuple[np.ndarray, np.ndarray]:
    """The top of a long column usually settles a question about it."""
    return (numbers := column.numbers())[:1000], numbers


def _has_fractions(column: Column) -> bool:
    numbers = column.numbers()
    return any((numbers[rows] != np.rint(numbers[rows])).any() for rows in blocks(len(numbers)))


def _counts_rows(column: Column) -> bool:
    return all((np.diff(part) == 1).all() for part in _top_then_all(column))


def _more_than_two(columns: Sequence[Column]) -> bool:
    parts = map(np.concatenate, zip(*map(_top_then_all, columns), strict=True))
    return any(((part != part.min()) & (part != part.max())).any() for part in parts)


def _refuse_stray_words(column: Column) -> None:
    """One `n/a`, or a currency sign, must not turn a column of numbers into one of classes."""
    if not column.words:
        return
    values = column.distinct[1]
    if {one.casefold() if isinstance(one, str) else one for one in values} <= _YES_OR_NO:
        return
    is_word = column.where_words()
    if 2 * len(column.words) < len(values) or is_word.mean() < 0.5:
        if any(isinstance(one, float) and not one.is_integer() for one in values):
            column.refuse(is_word, "It must be a number, like the rest.")
        mend = "The rest are numbers, so mend it. Or is it a class?"
    elif len(values) > 2 and all(map(_WITH_UNIT.fullmatch, column.words)):
        mend = "Remove the units from quantities. Or are these classes?"
    elif len(values) > 2 and all(map(_DATE_OR_TIME.fullmatch, column.words)):
        mend = "Turn dates and times into numbers, such as days. Or are these classes?"
    else:
        return
    raise ChoiceNeeded(f"{column.describe(is_word)} {mend}", "task", ["multiclass"])


def refuse_scores_as_labels(truth: Column, pred: Column) -> None:
    """Refuse predictions with fractions, unless the true classes have them too."""
    if not pred.words and _has_fractions(pred) and (truth.words or not _has_fractions(truth)):
        numbers = pred.numbers()
        pred.refuse(numbers != np.rint(numbers), "That is no class. Is this a column of scores?")


def refuse_mismatch(
    columns: Sequence[Column], codes: Sequence[np.ndarray], names: Sequence[str], task: str | None
) -> None:
    """Refuse an ID column, and a truth and predictions that are not named from one list."""
    seen = [np.bincount(one, minlength=len(names)) > 0 for one in codes]
    rows, sizes = len(codes[0]), [int(one.sum()) for one in seen]
    shared = int(np.logical_and.reduce(seen).sum())
    for column, size in zip(columns, sizes, strict=True):
        if rows >= _ENOUGH_TO_TELL and size > 0.9 * rows:
            problem = (
                f"Column {quote(column.name)} has {size:,} different values in "
                f"{count(rows, 'row')}, like an ID column."
            )
            if shared <= size / 2 or 2 * min(sizes) <= size:
                raise ValueError(f"{problem} Choose the column that holds the classes.")
            if task is None:
                raise ChoiceNeeded(f"{problem} Is each a class?", "task", ["multiclass"])
    if not shared and len(names) > 2:
        first, second = (quote_some(np.array(names)[one].tolist(), 4) for one in seen)
        raise ValueError(
            f"Column {quote(columns[0].name)} holds {first}, but {quote(columns[1].name)} holds "
            f"{second}. They share no class: name the classes in the same way in both."
        )
