"""The three kinds of exercise, and how each judges an answer."""

import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from helpers.practice.answers import (
    Crash,
    attempt,
    in_words,
    is_undefined,
    leaves,
    part_names,
    same,
)

Recipe = Callable[..., Any]


class Verdict(NamedTuple):
    """How an answer fared, why, and the evidence as `{label: text}`."""

    status: Literal["not tried yet", "not yet right", "solved"]
    message: str
    evidence: dict[str, str]


BLANK = Verdict("not tried yet", "Replace each ... with your answer, then run the cell.", {})
NO_RETURN = "Your function gave nothing back. End it with `return`: printing is not enough."


def _is_blank(value: Any) -> bool:
    items = leaves(value)
    return bool(items) and all(item is ... for item in items)


def _wrong(message: str, evidence: dict[str, str]) -> Verdict:
    return Verdict("not yet right", message, evidence)


def _how_it_is_off(got: Any, expected: Any) -> str:
    if isinstance(expected, str | bool):
        return "not the right choice (check its spelling against the task)"
    if not isinstance(got, int | float) or got != got:
        return "not a number"
    return "too high" if got > expected else "too low"


def _crashed(crash: Crash, evidence: dict[str, str]) -> Verdict:
    message = "Your code stopped with an error. Nothing is harmed: mend it and run the cell again."
    return _wrong(message, evidence | {"error": crash.story})


@dataclass(kw_only=True)
class Exercise:
    """What all kinds share. The source of `solution` and the text `why` are the worked solution."""

    title: str
    solution: Recipe
    hints: Sequence[str]
    why: str

    def worked(self, name: str) -> str:
        """The solution as a function called `name`, ready to paste into the learner's cell."""
        body = re.split(r"\) -> .+:\n", inspect.getsource(self.solution), maxsplit=1)[1]
        # The given data has the same names in the notebook, so only a `Function` takes arguments.
        takes = inspect.signature(self.solution).parameters if isinstance(self, Function) else ()
        return f"def {name}({', '.join(takes)}):\n{body}"

    def judge(self, answer: Any, given: Sequence[Any]) -> Verdict:
        """Judge a value, or a function of no arguments that returns one."""
        value = attempt(answer) if callable(answer) else answer
        if isinstance(value, Crash):
            return _crashed(value, {})
        if _is_blank(value):
            return BLANK
        if value is None:
            return _wrong(NO_RETURN, {})
        if any(item is ... for item in leaves(value)):
            return _wrong("Part of your answer is still blank.", {"you gave": in_words(value)})
        return self._judge_value(value, given, answer)

    def _judge_value(self, value: Any, given: Sequence[Any], answer: Any) -> Verdict:
        raise NotImplementedError


@dataclass(kw_only=True)
class Value(Exercise):
    """One right answer. `solution` and each mistake compute theirs from the given data, if any."""

    mistakes: dict[Recipe, str]
    tolerance: float = 0.0051  # two decimals are enough by hand

    def _judge_value(self, value: Any, given: Sequence[Any], answer: Any) -> Verdict:
        expected = self.solution(*given)
        evidence = {"you gave": in_words(value)}
        if same(value, expected, self.tolerance):
            return Verdict("solved", self.why, {})
        for mistake, message in self.mistakes.items():
            if same(value, mistake(*given), self.tolerance):
                return _wrong(message, evidence)
        got, wanted = leaves(value), leaves(expected)
        if len(got) != len(wanted):
            return _wrong(f"The answer has {len(wanted)} part(s); yours has {len(got)}.", evidence)
        pairs = list(zip(got, wanted, strict=True))
        if any(isinstance(a, str) and not isinstance(b, str) for a, b in pairs):
            return _wrong("Give numbers as numbers, without quotation marks.", evidence)
        names = part_names(answer, len(pairs)) if len(pairs) > 1 else ["which is"]
        parts = zip(names, got, wanted, strict=True)
        off = [(name, a, b) for name, a, b in parts if not same(a, b, self.tolerance)]
        if off and all(isinstance(b, float) and same(a, 100 * b, 0.51) for _, a, b in off):
            return _wrong("That looks like a percentage. Give a share, such as 0.25.", evidence)
        evidence |= {name: _how_it_is_off(a, b) for name, a, b in off}
        if not off:
            return _wrong("The right items, but not in the shape that the task asks for.", evidence)
        for mistake, message in self.mistakes.items():  # a known slip among others
            slipped = zip(pairs, leaves(mistake(*given)), strict=False)
            marks = [(a, slip) for (a, b), slip in slipped if not same(slip, b, self.tolerance)]
            if marks and all(same(a, slip, self.tolerance) for a, slip in marks):
                return _wrong(f"{message} Something else is off too.", evidence)
        return _wrong("That is not it. Go over your steps, or open a hint.", evidence)


@dataclass(kw_only=True)
class Function(Exercise):
    """A function to write or, if `bug` is the one in the cell, to mend. It is tried on `cases`."""

    cases: Sequence[tuple[Any, ...]]
    mistakes: dict[Recipe, str]
    bug: Recipe | None = None
    tolerance: float = 1e-6

    def judge(self, answer: Any, given: Sequence[Any]) -> Verdict:
        """Try `answer` on every case, and report the smallest on which it fails."""
        if not callable(answer):
            advice = "Pass the function itself, with no brackets: it is tried on several inputs."
            return BLANK if _is_blank(answer) else _wrong(advice, {})
        got = self._results(answer)
        if all(map(_is_blank, got)):
            return BLANK
        expected = [self.solution(*case) for case in self.cases]
        failed = [i for i, one in enumerate(got) if not same(one, expected[i], self.tolerance)]
        if not failed:
            return Verdict("solved", f"Right on all {len(got)} inputs. {self.why}", {})

        smallest = min(failed, key=lambda i: len(leaves(self.cases[i])))
        names = inspect.signature(self.solution).parameters
        evidence = dict(zip(names, map(in_words, self.cases[smallest]), strict=False))
        evidence["expected"] = in_words(expected[smallest])
        result = got[smallest]
        evidence |= (
            {"error": result.story} if isinstance(result, Crash) else {"you gave": in_words(result)}
        )
        if self.bug and all(map(self._alike, got, self._results(self.bug))):
            message = "The bug is still there. Here is an input on which it goes wrong."
            return Verdict("not tried yet", message, evidence)
        if known := self._known_mistake(got, failed):
            return _wrong(known, evidence)
        if isinstance(result, Crash):
            return _crashed(result, evidence)
        if result is None:
            return _wrong(NO_RETURN, evidence)
        if all(self._alike(one, result) for one in got):
            return _wrong("That is one answer for every input. Use the arguments.", evidence)
        score = f"Right on {len(got) - len(failed)} of {len(got)} inputs."
        return _wrong(f"{score} Here is the smallest that fails: try it on paper.", evidence)

    def _results(self, function: Recipe) -> list[Any]:
        return [attempt(function, case) for case in self.cases]

    def _alike(self, one: Any, other: Any) -> bool:
        return same(one, other, self.tolerance) or (is_undefined(one) and is_undefined(other))

    def _known_mistake(self, got: list[Any], failed: list[int]) -> str | None:
        known = {message: self._results(mistake) for mistake, message in self.mistakes.items()}
        for message, results in known.items():
            if all(map(self._alike, got, results)):
                return message
        # The same slip with 0/0 handled differently is still that slip.
        for message, results in known.items():
            defined = [i for i in range(len(got)) if not is_undefined([got[i], results[i]])]
            if set(defined) & set(failed) and all(self._alike(got[i], results[i]) for i in defined):
                return message
        return None


class Rule(NamedTuple):
    """A condition on `(answer, *given)`, what to say if it fails, and an answer that fails it."""

    holds: Recipe
    message: str
    broken_by: Any


@dataclass(kw_only=True)
class Build(Exercise):
    """Many right answers: any that keeps all `rules`. `measure` gives the numbers to show."""

    rules: Sequence[Rule]
    measure: Callable[..., dict[str, Any]] = field(default=lambda *_: {})

    def _judge_value(self, value: Any, given: Sequence[Any], answer: Any) -> Verdict:
        measured = attempt(self.measure, (value, *given))
        numbers = {} if isinstance(measured, Crash) else measured
        evidence = {"you gave": in_words(value)} | {
            name: item if isinstance(item, str) else in_words(item)
            for name, item in numbers.items()
        }
        for rule in self.rules:
            held = attempt(rule.holds, (value, *given))
            if isinstance(held, Crash):
                problem = {"problem": held.story.splitlines()[0]}
                return _wrong("That is not in the form the task asks for.", evidence | problem)
            if not held:
                return _wrong(rule.message, evidence)
        return Verdict("solved", self.why, evidence)
