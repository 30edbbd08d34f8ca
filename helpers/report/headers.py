"""What the names of columns show: the class that scores are for, and the output of a prediction."""

import re
from collections.abc import Sequence

from helpers.report.cells import Column

UNNAMED = "[:, {}]"  # how a column of a bare array is called


def words_of(text: str) -> list[str]:
    """The words and numbers in a name, so that `Not_Spam` and `not spam` are alike."""
    return re.findall(r"(?:(?<![^\W_])-)?\d+|[^\W\d_]+", text.casefold())


def readings(headers: Sequence[str]) -> list[list[str]]:
    """The headers with more and more of what they all start and end with taken off."""
    start, end = _shared_start(headers), _shared_start([header[::-1] for header in headers])
    cuts = [(left, right) for left in range(start + 1) for right in range(end + 1)]
    return [[header[left : len(header) - right] for header in headers] for left, right in cuts]


def _shared_start(texts: Sequence[str]) -> int:
    same = [len(set(map(str.lower, letters))) == 1 for letters in zip(*texts, strict=False)]
    return [*same, False].index(False)


def words_naming(header: str, label: str) -> int:
    """How many words at either end of `header` spell `label`, as one does in `p_ham`."""
    whole, part = words_of(header), words_of(label)
    return len(part) * (part in (whole[: len(part)], whole[-len(part) :]))


def in_order_of(truths: Sequence[Column], said: Sequence[Column]) -> Sequence[Column]:
    """`said`, reordered if its names pair off with the truths', as `y_pred` does with `y_true`."""
    if not len(said) == len(truths) > 1:
        return said
    sides = [[column.name.casefold() for column in side] for side in (truths, said)]
    ours, theirs = (readings(names)[-1] for names in sides)
    unnamed = any(names[0].endswith(UNNAMED.format(0)) for names in sides)
    if unnamed or len(set(ours)) < len(ours) or set(ours) != set(theirs):
        return said
    return [said[theirs.index(stem)] for stem in ours]
