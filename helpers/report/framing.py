"""Turn columns and the user's choices into a job, or refuse them."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from helpers.metrics.inputs import ROW_SUM_TOLERANCE
from helpers.report.cells import Column, refuse_look_alikes
from helpers.report.choices import ChoiceNeeded, Choices
from helpers.report.classes import Classes
from helpers.report.headers import in_order_of
from helpers.report.jobs import Classification, Regression, SeveralOutputs
from helpers.report.task import holds_quantities, refuse_mismatch, refuse_scores_as_labels
from helpers.words import count, quote, quote_some

MAX_OUTPUTS = 2000


def make_job(
    truths: Sequence[Column],
    preds: Sequence[Column],
    scores: Sequence[Column],
    group: Column | None,
    choices: Choices,
) -> Regression | Classification | SeveralOutputs:
    """The job that these columns describe. Raises `ValueError` where that is not clear."""
    rows, groups = truths[0].rows, None if group is None else _number_groups(group)
    preds, scores = in_order_of(truths, preds), in_order_of(truths, scores)
    paired = _note_on_pairs(truths, preds or scores)
    if holds_quantities(truths, preds, bool(scores), choices):
        unused = {"scores": scores or None, **vars(choices), "task": None}
        _refuse_unused(unused, "this is a regression, judged by its predictions alone")
        truth, predicted = (_side_by_side(columns) for columns in (truths, preds))
        outputs = [column.name for column in truths]
        return Regression("regression", rows, groups, paired, outputs, truth, predicted)
    if len(truths) == 1:
        return _classification(truths[0], preds, scores, groups, choices)
    _refuse_unused({"labels": choices.labels}, "each output's scores are for its positive class")
    parts = [
        _classification(truth, preds[i : i + 1], scores[i : i + 1], groups, choices, alone=False)
        for i, truth in enumerate(truths)
    ]
    task = "multilabel" if all(part.task == "binary" for part in parts) else "multiclass"
    notes = paired + list(dict.fromkeys(note for part in parts for note in part.notes))
    return SeveralOutputs(task, rows, groups, notes, parts)


def check_roles(truths: int, preds: int, scores: int) -> None:
    """Refuse numbers of columns that describe no job, before any is read."""
    if not truths or not (preds or scores):
        raise ValueError("Give the truth, and the model's predictions, its scores or both.")
    if truths > MAX_OUTPUTS:
        raise ValueError(f"There are {truths:,} outputs, and the limit is {MAX_OUTPUTS:,}.")
    if preds not in (0, truths):
        raise ValueError(
            f"You gave {count(truths, 'column')} of truth but {preds:,} of predictions. Each "
            "output needs one of each. One column for each class is scores; for two models, make "
            "two reports."
        )
    if truths > 1 and scores not in (0, truths):
        raise ValueError(f"With {truths} outputs, give one column of scores for each, in order.")


def _note_on_pairs(truths: Sequence[Column], said: Sequence[Column]) -> list[str]:
    pairs = [f"{quote(a.name)} with {quote(b.name)}" for a, b in zip(truths, said, strict=False)]
    listed = ", ".join(pairs[:3]) + ", and so on" * (len(pairs) > 3)
    return [f"Columns are paired: {listed}."] if len(pairs) > 1 else []


def _refuse_unused(options: dict[str, object], reason: str) -> None:
    if given := [name for name, value in options.items() if value is not None]:
        raise ValueError(f"Leave out {' and '.join(given)}: {reason}.")


def _side_by_side(columns: Sequence[Column]) -> np.ndarray:
    numbers = [column.numbers() for column in columns]
    return numbers[0][:, None] if len(numbers) == 1 else np.array(numbers).T


def _number_groups(group: Column) -> np.ndarray:
    refuse_look_alikes([group])
    codes, values = group.distinct
    keys = [one.casefold() if isinstance(one, str) else one for one in values]
    if not (groups := pd.factorize(np.array(keys, dtype=object))[0][codes]).any():
        raise ValueError(f"Column {quote(group.name)} names only one group.")
    return groups


def _classification(
    truth: Column,
    preds: Sequence[Column],
    scored: Sequence[Column],
    groups: np.ndarray | None,
    choices: Choices,
    alone: bool = True,
) -> Classification:
    for pred in preds:
        refuse_scores_as_labels(truth, pred)
    columns = [truth, *preds]
    classes = Classes(columns, choices.case)
    codes = [classes.encode(column) for column in columns]
    refuse_mismatch(columns, codes, classes.names, choices.task)
    notes = _notes_on(classes)

    scores = _side_by_side([column.without_percent() for column in scored]) if scored else None
    probabilities = scores is not None and _are_probabilities(scores)
    if scores is not None and len(scored) > 1:
        order = classes.of_columns([column.name for column in scored], choices.labels)
        scores = scores[:, np.argsort(order)]
        if not probabilities:
            notes.append("The rows of scores are not probabilities, so they were only ranked.")
        if not preds and choices.threshold is None:
            codes.append(scores.argmax(axis=1))
            notes.append("Each prediction is the class with the top score (of a tie, the first).")
    elif not scored:
        _refuse_unused({"labels": choices.labels}, "they name the columns of scores")

    names, k = classes.names, len(classes.names)
    if choices.task == "binary" and k > 2:
        raise ValueError(f"A binary job has two classes, but there are {k}: {quote_some(names)}.")
    if k > 2 or choices.task == "multiclass":
        reason = f"there are {k:,} classes, {quote_some(names)}"
        if len(scored) == 1:
            raise ValueError(f"One column of scores suits a binary job, but {reason}.")
        _refuse_unused({"positive": choices.positive, "threshold": choices.threshold}, reason)
        task = "multiclass"
    else:
        positive = _positive(classes, choices)
        names = [names[1 - positive] if len(names) == 2 else "other", names[positive]]
        codes = [(one == positive).view(np.int8) for one in codes]
        if scores is not None:
            scores = scores[:, positive if len(scored) > 1 else 0]
            header = scored[0].name * alone  # among several outputs, it names one and not a class
            if len(scored) == 1 and classes.of_column(header, choices.labels, positive) != positive:
                scores = 1 - scores if probabilities else -scores
                notes.append(f"The scores are for {quote(names[0])}, and were turned round.")
        if scores is None or len(codes) > 1:
            _refuse_unused({"threshold": choices.threshold}, "the predictions are already given")
        elif probabilities or choices.threshold is not None:
            cut = 0.5 if choices.threshold is None else choices.threshold
            codes.append((scores >= cut).view(np.int8))
            notes.append(f"A row is flagged as positive where its score is at least {cut:g}.")
        else:
            notes.append("The scores are not probabilities, so they were only ranked.")
        task = "binary"
    predicted = codes[1] if len(codes) > 1 else None
    return Classification(
        task, truth.rows, groups, notes, truth.name, names, codes[0], predicted, scores,
        probabilities,
    )  # fmt: skip


def _notes_on(classes: Classes) -> list[str]:
    notes = [f"{quote_some(spellings)} count as one class." for spellings in classes.merged[:5]]
    if len(classes.merged) > 5:
        notes.append(f"Spellings were merged in {len(classes.merged) - 5:,} more classes.")
    gaps = [name for name in classes.names if name.casefold() in ("na", "n/a", "nan", "null")]
    return notes + [f"{quote(name)} counts as a class, not as a missing value." for name in gaps]


def _are_probabilities(scores: np.ndarray) -> bool:
    if scores.min() < 0 or scores.max() > 1:
        return False
    return scores.shape[1] == 1 or abs(scores.sum(axis=1) - 1).max() <= ROW_SUM_TOLERANCE


def _positive(classes: Classes, choices: Choices) -> int:
    """The number of the positive class, which is 1 for 0/1, ±1 and true/false, and else named."""
    found = list(classes.names)
    if choices.positive is None and not any(set(classes.keys) <= {n, 1} for n in (0, -1)):
        there = "The classes are" if len(found) > 1 else "The only class is"
        problem = f"{there} {quote_some(found)}. Which is positive, the one looked for?"
        raise ChoiceNeeded(problem, "positive", found)
    positive = classes.add(1 if choices.positive is None else choices.positive)
    if len(classes.names) > 2:
        problem = f"{quote(choices.positive)} is not one of the classes, {quote_some(found)}."
        raise ChoiceNeeded(problem, "positive", found)
    return positive
