"""Practice for SmoothL1."""

import numpy as np
from numpy import ndarray

from helpers import metrics
from helpers.practice.exercises import Build, Exercise, Function, Rule, Value


def loss_and_gradient() -> tuple[float, float]:
    beta = 2
    inside = 1**2 / (2 * beta)  # for 1, and again for -1
    outside = (4 - beta / 2) + (10 - beta / 2)
    return (2 * inside + outside) / 4, -1 / beta


def gradient(errors: ndarray, beta: float) -> ndarray:
    return np.clip(errors / beta, -1, 1)


def mended_smooth_l1(errors: ndarray, beta: float) -> float:
    size = np.abs(errors)
    return np.where(size < beta, 0.5 * size**2 / beta, size - 0.5 * beta).mean()


def flattering_beta() -> float:
    # A reports 2 - 1/2 = 1.5. Inside the bowl B reports 36 / (2 * beta), under 0.75 past 24.
    return 30


def _with_bowl(errors: ndarray, beta: float, bowl: float, offset: float) -> float:
    return np.where(abs(errors) < beta, bowl * errors**2, abs(errors) - offset).mean()


def _loss_of_b(beta: float) -> float:
    return metrics.smooth_l1_loss([0], [6], beta=beta)


CASES = [
    (np.array(errors, dtype=float), beta)
    for errors, beta in [
        ([1], 2),
        ([-5], 2),
        ([0, 0.5, -3], 1),
        ([0.1, -0.2, 0.5, 4], 0.5),
        ([-40, -3, -1, 0, 2, 4, 9], 4),
    ]
]

EXERCISES: dict[str, Exercise] = {
    "by_hand": Value(
        title="Both pieces by hand",
        solution=loss_and_gradient,
        mistakes={
            lambda: (12.5, -0.5): "12.5 is the total of the four losses. Take their mean.",
            lambda: (3.625, -0.5): "The straight piece is the size minus beta / 2. Without that "
            "subtraction the two pieces would not meet.",
            lambda: (3.125, 0.5): "The loss is right, but a gradient has a sign. This prediction "
            "is too low, so raising it lowers the loss.",
            lambda: (3.125, -1): "The loss is right. But −1 lies inside the bowl, where the "
            "gradient is the error divided by beta.",
            lambda: (6.25, -1): "Those are Huber's numbers. Divide by beta for SmoothL1.",
            lambda: (3.5, -1): "Those are the numbers for a beta of 1. Here beta is 2.",
        },
        hints=[
            "Sort the errors first: which are smaller in size than beta?",
            "Inside, an error costs `e**2 / 4`. Outside, it costs its size minus 1.",
        ],
        why="The error of −10 makes up most of the loss, yet pulls no harder than the error of 4.",
    ),
    "gradient": Function(
        title="Write the gradient",
        solution=gradient,
        cases=CASES,
        mistakes={
            lambda e, beta: np.clip(e, -beta, beta): "That is Huber's gradient, which levels off "
            "at beta. SmoothL1's is that divided by beta, so it levels off at 1.",
            lambda e, beta: np.clip(e, -1, 1): "This ignores beta. The ramp should reach 1 just "
            "as the error reaches beta.",
            lambda e, beta: abs(gradient(e, beta)): "The sizes are right, but the sign is lost. "
            "A negative error has a negative gradient.",
            lambda e, beta: e / beta: "That is the bowl's gradient everywhere. Beyond beta it "
            "must stop growing.",
            lambda e, beta: np.where(e < beta, e / beta, 1): "Large negative errors escape your "
            "cap. Compare the size of the error with beta.",
        },
        hints=[
            "Picture the right panel of the first explorer: level, a ramp, level.",
            "The ramp is `errors / beta`, and `np.clip` can level off both ends.",
        ],
        why="That cap is the whole of SmoothL1's protection against bad labels.",
    ),
    "mend": Function(
        title="Find the bug",
        solution=mended_smooth_l1,
        bug=lambda e, beta: _with_bowl(e, beta, 0.5, beta / 2),
        cases=CASES,
        mistakes={
            lambda e, beta: beta * mended_smooth_l1(e, beta): "The pieces meet now, but you have "
            "made the Huber loss. Leave the straight piece as it was, and mend the bowl.",
            lambda e, beta: _with_bowl(e, beta, 0.5 * beta, beta / 2): "Beta belongs in the "
            "bowl, but as a divisor: a wider bowl is a shallower one.",
            lambda e, beta: _with_bowl(e, beta, 0.5, 0.5): "The straight piece was right as it "
            "stood. It is the squared piece that has forgotten beta.",
        },
        hints=[
            "With beta at 2, work out both pieces at an error of exactly 2. Do they meet?",
            "Which piece would look the same at a beta of 1 if it had lost a beta?",
        ],
        why="Dividing by 1 changes nothing, so a test at the default could never have seen this.",
    ),
    "flatter": Build(
        title="Make the worse model look better",
        solution=flattering_beta,
        measure=lambda beta: {"A's loss": 1.5, "B's loss": _loss_of_b(beta)},
        rules=[
            Rule(lambda beta: 0 < beta < np.inf, "Give one finite number above 0.", broken_by=-1),
            Rule(
                lambda beta: beta > 6,
                "B's errors are still on the straight piece, where they cost at least 3. Bring "
                "them inside the bowl.",
                broken_by=0.1,
            ),
            Rule(
                lambda beta: _loss_of_b(beta) < 0.75,
                "B is inside the bowl, but not yet below 0.75, which is half of A's loss.",
                broken_by=13,
            ),
        ],
        hints=[
            "Work out A's loss first. Does a larger beta raise or lower the cost of an error?",
            "Inside the bowl, B's loss is `36 / (2 * beta)`.",
        ],
        why="B is three times as far off and reports less than half the loss. A SmoothL1 value "
        "means nothing without its beta.",
    ),
}

QUIZ = {
    "With beta at 1, a bad label's error grows from 10 to 100. What happens to its pull?": {
        "It stays the same": "Beyond beta the gradient is 1, however large the error.",
        "It grows tenfold": "That is MSE. Under SmoothL1 the loss grows about tenfold, but the "
        "pull is the slope, which does not.",
        "It grows a hundredfold": "That is what happens to the squared error itself.",
        "It drops away to nothing": "SmoothL1 caps an outlier's pull, but never removes it.",
    },
    "A beta of 2 suited targets in centimetres. They are now in metres. Which beta matches?": {
        "0.02, in step with the targets": "Beta is a length here: 2 cm is 0.02 m.",
        "2, since beta has no units": "Beta is compared with errors, so it has their units. It "
        "would now mean 2 metres.",
        "200, to make up for the smaller numbers": "That goes the wrong way, and puts every error "
        "deep in the bowl.",
        "0.0002, since errors are squared": "The test is on the error's size, before any squaring.",
    },
    "One run reports SmoothL1 of 0.9 with beta 1, another 0.2 with beta 10. Which is better?": {
        "These numbers cannot say": "A larger beta lowers the loss of the very same errors. Score "
        "both by one metric.",
        "The second, whose loss is lower": "Missing every point by 2 gives 0.2 at beta 10, and "
        "missing by only 1.4 gives 0.9 at beta 1.",
        "The first, whose beta is smaller": "A small beta is more robust, but that does not make "
        "this model the more accurate.",
        "They are equal": "Nothing here shows that. They were measured with different rulers.",
    },
    "For which job is SmoothL1 with a small beta a poor choice of loss?": {
        "Forecasting total claims, a few of them huge": "The huge claims are true and drive the "
        "total. Discounting them aims too low.",
        "Placing landmarks when a few clicks were slips": "This is what it is made for.",
        "Learning from a sensor that glitches": "Glitches are errors to distrust, and capping "
        "their pull helps.",
        "Any job that will be judged by its RMSE": "With bad labels, SmoothL1 gave a far better "
        "RMSE than training on MSE did.",
    },
    "What does the bowl give SmoothL1 that plain L1 lacks?": {
        "A pull that fades as the error nears zero": "So a prediction can settle, where L1 "
        "overshoots back and forth.",
        "Protection from badly wrong labels": "That comes from the straight sides, which L1 has "
        "too.",
        "A value that is free of the target's units": "Both are in the target's units.",
        "A way to tell true labels from false": "No loss can. When most labels slipped, both "
        "followed the slips.",
    },
}
