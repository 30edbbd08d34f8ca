"""Read a pair of learning curves. The thresholds are rules of thumb, so the evidence comes too."""

from dataclasses import dataclass
from html import escape
from typing import Any, Literal, NamedTuple

import numpy as np

from helpers.metrics.inputs import as_numbers, as_size, check_same_shape, refuse

Verdict = Literal["under-fit", "good fit", "over-fit", "still learning", "cannot tell"]

FEWEST_EPOCHS = 5
GAP = 0.2  # of the higher error
SMALLEST_GAP = 0.05  # of the baseline, so that 0.001 against 0.002 is no gap
CHANGE = 0.05  # of the error: a smaller rise or fall is flat
RELAPSE = 0.02  # of the baseline: training error may wander by less
TOO_NOISY = 0.15  # of the validation error

LEARN_MORE = ("more capacity", "less weight decay or dropout", "more telling inputs")
MEMORISE_LESS = ("more data", "augmentation", "weight decay", "dropout", "less capacity")


@dataclass(frozen=True, repr=False)
class Diagnosis:
    """A `verdict`, the `evidence` for it in sentences, and `remedies` to try.

    `gap` says that validation error ends well above training error. `upturn` says that it has
    risen from its lowest point.
    """

    verdict: Verdict
    evidence: tuple[str, ...]
    remedies: tuple[str, ...] = ()
    gap: bool = False
    upturn: bool = False

    def __repr__(self) -> str:
        advice = [f"Try: {', '.join(self.remedies)}."] if self.remedies else []
        return "\n".join([f"Verdict: {self.verdict}", *self.evidence, *advice])

    def _repr_html_(self) -> str:
        verdict, *lines = map(escape, repr(self).splitlines())
        return f"<blockquote><b>{verdict}</b><br>{'<br>'.join(lines)}</blockquote>"


class _Curve(NamedTuple):
    """A curve at a few moments. All but `start` are averaged over a twentieth of the run."""

    start: float
    lowest: float
    late: float  # two thirds of the way through
    end: float
    noise: float  # left in such an average

    def rises(self, before: float, after: float, baseline: float, least: float = 0.005) -> bool:
        return bool(after - before > max(CHANGE * before, 4 * self.noise, least * baseline))


def _read(errors: np.ndarray) -> _Curve:
    window = max(1, len(errors) // 20)
    smooth = np.convolve(errors, np.ones(window) / window, "valid")
    # Second differences ignore a steady trend. For normal noise their median size is 1.65 sd.
    bends = np.diff(errors, 2)[len(errors) // 3 :]
    noise = np.median(abs(bends)) / 1.65 / window**0.5
    return _Curve(errors[0], smooth.min(), smooth[len(smooth) * 2 // 3], smooth[-1], noise)


def as_curve(values: Any, name: str) -> np.ndarray:
    """One number for each epoch. NaN and infinity pass."""
    curve = as_numbers(values, name).astype(np.float64)
    if curve.ndim != 1:
        raise ValueError(f"{name} needs one value for each epoch, but has shape {curve.shape}.")
    return curve


def _as_errors(values: Any, name: str) -> np.ndarray:
    if ((errors := as_curve(values, name)) < 0).any():
        refuse(name, errors, errors < 0, "Pass an error whose best value is 0, such as the MAE.")
    return errors


def diagnose_fit(
    training: Any, validation: Any, baseline: float, *, good_enough: float | None = None
) -> Diagnosis:
    """Judge a run from its training and validation error after each epoch.

    Lower must be better, and 0 perfect: for accuracy, pass `1 − accuracy`. `baseline` is the same
    error for a model that does nothing. An error above `good_enough` counts as poor; unless you
    know what can be reached, that is half of the baseline.
    """
    errors = _as_errors(training, "training"), _as_errors(validation, "validation")
    check_same_shape(*errors, ("training", "validation"))
    baseline = as_size(baseline, "baseline")
    goal = baseline / 2 if good_enough is None else as_size(good_enough, "good_enough")

    if (broken := ~np.isfinite(errors).all(axis=0)).any():
        reason = f"The error is missing or infinite at epoch {broken.argmax()}, counting from 0."
        return Diagnosis("cannot tell", (reason,), ("a lower learning rate", "checking the data"))
    if len(errors[0]) < FEWEST_EPOCHS:
        reason = f"A curve needs at least {FEWEST_EPOCHS} epochs to have a shape."
        return Diagnosis("cannot tell", (reason,), ("more epochs",))

    seen, unseen = map(_read, errors)
    ends = (
        f"Training error ends near {seen.end:.3g} and validation error near {unseen.end:.3g}, "
        f"against a baseline of {baseline:.3g}."
    )
    if doubt := _doubt(seen, unseen, baseline):
        return Diagnosis("cannot tell", (ends, doubt[0]), (doubt[1],))

    gap = _is_far_above(unseen.end, seen.end, baseline)
    upturn = unseen.rises(unseen.lowest, unseen.end, baseline)
    falling = unseen.rises(unseen.end, unseen.late, baseline)
    trend = "is still falling" if falling else "has levelled off"
    evidence: tuple[str, ...] = (
        ends,
        "A gap: it does much better on what it learned from." if gap else "No wide gap.",
        f"An upturn: validation error has risen from about {unseen.lowest:.3g}."
        if upturn
        else f"No upturn: validation error {trend}.",
    )
    if poor := seen.end > goal:
        evidence += (f"Even training error is above {goal:.3g}: a weak model, or noisy data.",)
    if gap or upturn:
        first = ("early stopping",) if upturn else ("more epochs",) if falling else ()
        # Holding back a model that is already too weak would make it worse.
        then = ("more data", "more telling inputs") if poor else MEMORISE_LESS
        return Diagnosis("over-fit", evidence, first + then, gap, upturn)
    if falling:
        return Diagnosis("still learning", evidence, ("more epochs",))
    if poor:
        return Diagnosis("under-fit", evidence, LEARN_MORE)
    if unseen.end > goal:
        between = f"Training error is within {goal:.3g}, but validation error is just above it."
        return Diagnosis("cannot tell", (*evidence, between), ("comparing with a larger model",))
    return Diagnosis("good fit", evidence)


def _is_far_above(higher: float, lower: float, baseline: float) -> bool:
    return bool(higher - lower > max(GAP * higher, SMALLEST_GAP * baseline))


def _doubt(seen: _Curve, unseen: _Curve, baseline: float) -> tuple[str, str] | None:
    """Why these curves cannot be read, and what to do about it."""
    lowest = min(seen.start, seen.lowest)
    explains_upturn = seen.end - lowest > (unseen.end - unseen.lowest) / 2
    if explains_upturn and seen.rises(lowest, seen.end, baseline, RELAPSE):
        return (
            "Even the training curve has risen. Training is unstable or held back too hard, or "
            "these are scores and not errors.",
            "a lower learning rate, a weaker remedy, or passing 1 − score",
        )
    if unseen.noise > max(TOO_NOISY * unseen.end, SMALLEST_GAP * baseline):
        return "The validation curve is too noisy to have a shape.", "a larger validation set"
    if _is_far_above(seen.end, unseen.end, baseline):
        return (
            "Validation error is well below training error. Look for dropout or augmentation left "
            "on, an easier validation set, or a leak.",
            "measuring both errors in the same way",
        )
    return None
