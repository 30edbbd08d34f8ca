"""One lesson's practice: checking answers, asking the quiz and keeping the tally."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

import ipywidgets

from helpers.outputs import show_live
from helpers.practice.cards import LOOKS, RIGHT, WAITING, card, prose, verdict_card
from helpers.practice.exercises import Exercise, Verdict
from helpers.practice.quiz import CSS, live_question, shuffled, still_quiz

UNANSWERED = "-"


@dataclass(repr=False)
class Feedback:
    """What `check` returns. It shows itself as a card."""

    exercise: Exercise
    verdict: Verdict
    function_name: str

    def __repr__(self) -> str:
        return f"{self.verdict.status.capitalize()}. {self.verdict.message}"

    def _repr_html_(self) -> str:
        return verdict_card(self.exercise, self.verdict, self.function_name)


class Practice:
    """The exercises and quiz of one lesson. Nothing is stored: the answers are in your cells."""

    def __init__(self, exercises: dict[str, Exercise], quiz: dict[str, dict[str, str]]) -> None:
        self.exercises = exercises
        self.questions = [shuffled(*question) for question in quiz.items()]
        self._statuses = dict.fromkeys(exercises, "not tried yet")
        self._picks = [UNANSWERED] * len(quiz)
        self._tally, self._reminder = ipywidgets.HTML(), ipywidgets.HTML()
        self._recount()

    def check(self, name: str, answer: Any, *given: Any) -> Feedback:
        """Judge your value or function for exercise `name`, on the `given` data if it has any."""
        if name not in self.exercises:
            raise ValueError(f"No exercise {name!r} here. This lesson has {list(self.exercises)}.")
        verdict = self.exercises[name].judge(answer, given)
        self._statuses[name] = verdict.status
        self._recount()
        called = getattr(answer, "__name__", "")
        return Feedback(self.exercises[name], verdict, called if called.isidentifier() else "mine")

    def quiz(self, answers: str = "") -> None:
        """Show the quiz. `answers` such as `"bd-a"` brings back your choices; `-` skips one."""
        letters = "".join(answers.lower().replace(",", " ").split())
        offered = [{UNANSWERED, *(one.letter for one in q.options)} for q in self.questions]
        if len(letters) > len(offered) or any(
            letter not in allowed for letter, allowed in zip(letters, offered, strict=False)
        ):
            raise ValueError(
                f"answers={answers!r} does not fit this quiz. Give one option's letter, or "
                f"{UNANSWERED!r}, for each of its {len(offered)} questions."
            )
        # A click since then is newer than what the cell says, and must survive a second run.
        for index, letter in enumerate(letters):
            if self._picks[index] == UNANSWERED:
                self._picks[index] = letter
        self._recount()
        asked = [
            live_question(number, question, self._picks[number - 1], self._pick)
            for number, question in enumerate(self.questions, start=1)
        ]
        box = ipywidgets.VBox([ipywidgets.HTML(CSS), *asked, self._reminder]).add_class("mc-quiz")
        text = "\n".join(question.text for question in self.questions)
        show_live(box, {"text/html": still_quiz(self.questions), "text/plain": text})

    def tally(self) -> None:
        """Show what is solved so far. It keeps up as you work."""
        show_live(self._tally, {"text/html": self._tally.value, "text/plain": self.summary})

    def _pick(self, number: int, letter: str) -> None:
        self._picks[number - 1] = letter
        self._recount()

    def _recount(self) -> None:
        solved = list(self._statuses.values()).count("solved")
        right = sum(
            option.is_right and option.letter == pick
            for question, pick in zip(self.questions, self._picks, strict=True)
            for option in question.options
        )
        self.summary = (
            f"{solved} of {len(self.exercises)} exercises solved, "
            f"{right} of {len(self.questions)} questions right."
        )
        rows = "".join(
            f"<br>{LOOKS[status][0]} {prose(self.exercises[name].title)}: {status}"
            for name, status in self._statuses.items()
        )
        done = solved + right == len(self.exercises) + len(self.questions)
        self._tally.value = card(RIGHT if done else WAITING, f"<b>{self.summary}</b>{rows}")
        if set(self._picks) != {UNANSWERED}:
            call = f'practice.quiz(answers="{"".join(self._picks)}")'
            self._reminder.value = prose(f"To keep these for another day, make the cell `{call}`.")


@cache  # running a lesson's first cell again must not wipe its tally
def for_lesson(number: int) -> Practice:
    """The practice of the lesson with this number."""
    module = import_module(f"helpers.practice.lesson_{number:02}")
    return Practice(module.EXERCISES, module.QUIZ)
