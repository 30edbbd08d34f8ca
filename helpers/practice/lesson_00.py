"""A warm-up, to show how practice works."""

import numpy as np

from helpers.practice.exercises import Exercise, Value


def share_within_one_mm() -> float:
    fell = np.array([0, 0, 4, 1, 12])
    forecast = np.array([0, 3, 4, 0, 5])
    return np.mean(np.abs(fell - forecast) <= 1)


EXERCISES: dict[str, Exercise] = {
    "warm_up": Value(
        title="Judge five forecasts",
        solution=share_within_one_mm,
        mistakes={
            lambda: 3: "Three days is the right count. A share is that count out of all five.",
            lambda: 0.4: "That is the share of exact forecasts. Thursday's is 1 mm out, which "
            "still counts as right.",
            lambda: 0.8: "You have counted Tuesday. A forecast can be too high as well as too low.",
        },
        hints=[
            "For each day, find how far apart the two numbers are.",
            "Count the days on which that gap is 0 or 1, and divide by the number of days.",
        ],
        why="You have just computed a metric: a rule that turns many answers into one number.",
    ),
}

QUIZ = {
    "Two people judge the same forecasts on the same days and name different winners. Why?": {
        "They may be using different metrics": "Both sums can be right. A metric is a choice of "
        "what to care about.",
        "One of them must have added up wrongly": "Not necessarily: the explorer changed the "
        "winner with no mistake anywhere.",
        "The weather is random": "It is, but both of them looked at the very same days.",
    },
}
