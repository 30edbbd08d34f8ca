"""Quiz questions: buttons while a kernel runs, folding answers anywhere else."""

import random
import zlib
from collections.abc import Callable, Mapping, Sequence
from html import escape
from string import ascii_lowercase
from typing import NamedTuple

import ipywidgets

from helpers.practice.cards import RIGHT, WRONG, card, prose

CSS = """<style>
.mc-quiz { max-width: 810px; }
.mc-quiz .widget-html-content { line-height: 1.5; font-size: 14px; }
.mc-quiz .widget-button { width: auto; height: auto; line-height: 1.45; padding: 6px 12px;
  font-size: 14px; text-align: left; white-space: normal; }
.mc-quiz .widget-button:focus-visible { outline: 2px solid var(--jp-brand-color1); }
</style>"""


class Option(NamedTuple):
    """One option as it is shown."""

    letter: str
    text: str
    explanation: str
    is_right: bool

    def feedback(self) -> str:
        """The card that answers whoever picks this option."""
        heading, colour = ("✓ Right", RIGHT) if self.is_right else ("✗ Not this one", WRONG)
        return card(colour, f"<b>{heading}.</b> {prose(self.explanation)}")


class Question(NamedTuple):
    """A question, and its options as they are shown."""

    text: str
    options: list[Option]


def shuffled(text: str, explained: Mapping[str, str]) -> Question:
    """From `{option: explanation}`, the right one first, to an order that the text fixes."""
    order = list(enumerate(explained.items()))
    random.Random(zlib.crc32(text.encode())).shuffle(order)
    lettered = zip(ascii_lowercase, order, strict=False)
    return Question(text, [Option(letter, *pair, not place) for letter, (place, pair) in lettered])


def _heading(number: int, question: Question) -> str:
    return f'<p style="margin:1em 0 0.3em"><b>{number}. {prose(question.text)}</b></p>'


def still_quiz(questions: Sequence[Question]) -> str:
    """The quiz as plain HTML, in which each option unfolds its explanation."""
    parts = ["<p><i>Choose an answer, then open it to see whether it is right.</i></p>"]
    for number, question in enumerate(questions, start=1):
        parts.append(_heading(number, question))
        parts += [
            f'<details class="mc-option"><summary>{option.letter}) {escape(option.text)}</summary>'
            f"{option.feedback()}</details>"
            for option in question.options
        ]
    return "".join(parts)


def live_question(
    number: int, question: Question, picked: str, on_pick: Callable[[int, str], None]
) -> ipywidgets.Widget:
    """One question as buttons, with the option lettered `picked` already chosen."""
    feedback = ipywidgets.HTML()
    buttons = {option: ipywidgets.Button() for option in question.options}

    def mark(letter: str) -> None:
        for option, button in buttons.items():
            chosen = option.letter == letter
            button.description = f"{'▸ ' * chosen}{option.letter}) {option.text}"
            button.style.font_weight = "bold" if chosen else "normal"
            if chosen:
                feedback.value = f'<div role="status">{option.feedback()}</div>'

    def pick(clicked: ipywidgets.Button) -> None:
        letter = next(option.letter for option, button in buttons.items() if button is clicked)
        mark(letter)
        on_pick(number, letter)

    for button in buttons.values():
        button.on_click(pick)
    mark(picked)
    heading = ipywidgets.HTML(_heading(number, question))
    return ipywidgets.VBox([heading, *buttons.values(), feedback])
