"""The HTML that answers a learner. It borrows the page's colours, so it suits any theme."""

import re
from html import escape

from helpers.outputs import NO_MATHS
from helpers.practice.exercises import Exercise, Verdict

RIGHT, WRONG, WAITING = "#008A66", "#E69F00", "#8896A3"
LOOKS = {"solved": ("✓", RIGHT), "not yet right": ("✗", WRONG), "not tried yet": ("○", WAITING)}


def prose(text: str) -> str:
    """`text` as HTML, with whatever stands in backticks set as code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text, quote=False))


def card(colour: str, html: str) -> str:
    """`html` beside a coloured bar."""
    return (
        f'<div class="{NO_MATHS}" style="border-left:5px solid {colour};padding:6px 12px;'
        f'margin:4px 0;max-width:780px;font-size:14px;line-height:1.5">{html}</div>'
    )


def _code(text: str) -> str:
    unbroken = "white-space:pre;overflow-x:auto"
    return f'<pre style="margin:6px 0;{unbroken}">{escape(text, quote=False)}</pre>'


def _fold(label: str, html: str) -> str:
    summary = f'<summary style="cursor:pointer">{label}</summary>'
    return f'<details style="margin-top:4px">{summary}{html}</details>'


def verdict_card(exercise: Exercise, verdict: Verdict, function_name: str) -> str:
    """The verdict and its evidence, then hints that unfold one by one down to the solution."""
    sign, colour = LOOKS[verdict.status]
    html = f"<b>{sign} {verdict.status.capitalize()}.</b> {prose(verdict.message)}"
    if verdict.evidence:
        width = max(map(len, verdict.evidence)) + 2
        lines = (
            f"{label:<{width}}" + text.replace("\n", "\n" + " " * width)
            for label, text in verdict.evidence.items()
        )
        html += _code("\n".join(lines))
    source = _code(exercise.worked(function_name))
    if verdict.status == "solved":
        return card(colour, html + _fold("Compare with our solution", source))
    ladder = _fold("Worked solution", source + prose(exercise.why))
    for number, hint in reversed(list(enumerate(exercise.hints, start=1))):
        ladder = _fold(f"Hint {number}", prose(hint) + ladder)
    return card(colour, html + ladder)
