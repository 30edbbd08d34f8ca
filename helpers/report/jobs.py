"""Turn columns and the user's choices into a job: checked arrays that the metrics can take."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from helpers.metrics.counting import Counts, count_pairs
from helpers.metrics.inputs import ROW_SUM_TOLERANCE
from helpers.report.cells import Column
from helpers.report.choices import ChoiceNeeded, Choices
from helpers.report.classes import Classes
from helpers.report.task import holds_quantities, refuse_mismatch, refuse_scores_as_labels
from helpers.report.words import count, quote, quote_some

MAX_OUTPUTS = 2000


@dataclass
class Job:
    """What the user calls each row, the number of its group if any, and how the input was read."""

    task: str
    rows: pd.Index
    groups: np.ndarray | None
    notes: list[str]


@dataclass
class Regression(Job):
    """Quantities, with one column for each of the `outputs`."""

    outputs: list[str]
    truth: np.ndarray
    predicted: np.ndarray

    @cached_property
    def residuals(self) -> np.ndarray:
        """Truth minus prediction."""
        return self.truth - self.predicted

    @cached_property
    def squares(self) -> np.ndarray:
        """Each row's squared error, over all outputs."""
        return np.einsum("ij,ij->i", self.residuals, self.residuals)


@dataclass
class Classification(Job):
    """Classes as places in `names`. In a binary job 1 is positive, and `scores` are for it."""

    output: str
    names: list[str]
    truth: np.ndarray
    predicted: np.ndarray | None
    scores: np.ndarray | None
    probabilities: bool

    @cached_property
    def support(self) -> np.ndarray:
        """How many rows each class truly has."""
        return np.bincount(self.truth, minlength=len(self.names))

    @cached_property
    def matrix(self) -> np.ndarray:
        """The confusion matrix, for a job that has predictions."""
        assert self.predicted is not None
        return count_pairs(self.truth, self.predicted, len(self.names))

    @cached_property
    def counts(self) -> Counts:
        """TP, FP, FN and TN of each class against the rest."""
        return Counts.from_matrix(self.matrix)

    @cached_property
    def mix_ups(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each kind of mistake that occurs: the true class, the answer, and how often."""
        truly, called = np.nonzero(self.matrix)
        truly, called = truly[truly != called], called[truly != called]
        return truly, called, self.matrix[truly, called]


@dataclass
class SeveralOutputs(Job):
    """More than one class to predict for each row."""

    parts: list[Classification]

    @cached_property
    def wrong(self) -> np.ndarray | None:
        """How many of each row's outputs are wrong, if all have predictions."""
        if any(part.predicted is None for part in self.parts):
            return None
        return np.sum([part.truth != part.predicted for part in self.parts], axis=0)


def make_job(
    truths: Sequence[Column],
    preds: Sequence[Column],
    scores: Sequence[Column],
    group: Column | None,
    choices: Choices,
) -> Regression | Classification | SeveralOutputs:
    """The job that these columns describe. Raises `ValueError` where that is not clear."""
    rows, groups = truths[0].rows, None if group is None else _number_groups(group)
    paired = _note_on_pairs(truths, preds or scores)
    if holds_quantities(truths, preds, bool(scores), choices):
        unused = {"scores": scores or None, **vars(choices), "task": None}
        _refuse_unused(unused, "this is a regression, judged by its predictions alone")
        truth, predicted = (_side_by_side(columns) for columns in (truths, preds))
        outputs = [column.name for column in truths]
        return Regression("regression", rows, groups, paired, outputs, truth, predicted)
    if len(truths) == 1:
        return _classification(truths[0], preds, scores, groups, choices)
    parts = [
        _classification(truth, preds[i : i + 1], scores[i : i + 1], groups, choices)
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
            f"There is {count(truths, 'column')} of truth but {preds:,} of predictions. Each "
            "output needs one of each. One column for each class is scores; for two models, make "
            "two reports."
        )
    if truths > 1 and scores not in (0, truths):
        raise ValueError(f"With {truths} outputs, give one column of scores for each, in order.")


def _note_on_pairs(truths: Sequence[Column], said: Sequence[Column]) -> list[str]:
    pairs = [f"{quote(a.name)} with {quote(b.name)}" for a, b in zip(truths, said, strict=False)]
    listed = ", ".join(pairs[:3]) + ", and so on" * (len(pairs) > 3)
    return [f"Columns are paired in order: {listed}."] if len(pairs) > 1 else []


def _refuse_unused(options: dict[str, object], reason: str) -> None:
    if given := [name for name, value in options.items() if value is not None]:
        raise ValueError(f"Leave out {' and '.join(given)}: {reason}.")


def _side_by_side(columns: Sequence[Column]) -> np.ndarray:
    return np.array([column.numbers() for column in columns]).T


def _number_groups(group: Column) -> np.ndarray:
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
) -> Classification:
    for pred in preds:
        refuse_scores_as_labels(truth, pred)
    columns = [truth, *preds]
    classes = Classes(columns, choices.case)
    codes = [classes.encode(column) for column in columns]
    refuse_mismatch(columns, codes, classes.names, choices.task)
    notes = _notes_on(classes)

    scores = _side_by_side(scored) if scored else None
    probabilities = scores is not None and _are_probabilities(scores)
    if scores is not None and len(scored) > 1:
        order = classes.of_columns([column.name for column in scored], choices.labels)
        scores = scores[:, np.argsort(order)]
        if not probabilities:
            notes.append("The rows of scores are not probabilities, so they were only ranked.")
        if not preds and choices.threshold is None:
            codes.append(scores.argmax(axis=1))
            notes.append("Each prediction is the class with the top score (of a tie, the first).")
    else:
        _refuse_unused({"labels": choices.labels}, "they name several columns of scores")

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
        problem = f"The classes are {quote_some(found)}. Which is positive, the one looked for?"
        raise ChoiceNeeded(problem, "positive", found)
    positive = classes.add(1 if choices.positive is None else choices.positive)
    if len(classes.names) > 2:
        problem = f"{quote(choices.positive)} is not one of the classes, {quote_some(found)}."
        raise ChoiceNeeded(problem, "positive", found)
    return positive
