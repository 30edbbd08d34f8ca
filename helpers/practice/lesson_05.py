"""Practice for regression errors."""

import numpy as np
from numpy import ndarray

from helpers.practice.exercises import Build, Exercise, Function, Rule, Value


def parcel_errors() -> tuple[float, float, float]:
    residuals = np.array([10, 12, 7, 20]) - np.array([11, 9, 8, 15])
    mse = np.mean(residuals**2)
    return np.mean(np.abs(residuals)), mse, np.sqrt(mse)


def rmse(y_true: ndarray, y_pred: ndarray) -> float:
    residuals = y_true - y_pred.ravel()
    return np.sqrt(np.mean(residuals**2))


def distance_of_each(y_true: ndarray, y_pred: ndarray) -> ndarray:
    residuals = y_true - y_pred
    across, down = residuals[:, 0::2], residuals[:, 1::2]
    return np.sqrt(across**2 + down**2).mean(axis=0)


def two_big_misses() -> list[int]:
    return [10, -10, 0, 0, 0, 0, 0, 0, 0, 0]


def _misses(y_true: ndarray, y_pred: ndarray) -> ndarray:
    return (y_true - y_pred).reshape(len(y_true), -1, 2)


def _summary(residuals: list[float]) -> dict[str, float]:
    values = np.array(residuals, dtype=float)
    bias = values.mean().round(12)  # decimals that cancel leave rounding dust
    return {"MAE": np.abs(values).mean(), "RMSE": rmse(values, np.zeros(1)), "bias": bias}


EXERCISES: dict[str, Exercise] = {
    "by_hand": Value(
        title="Three errors by hand",
        solution=parcel_errors,
        mistakes={
            lambda: (1.5, 9, 3): "Your MAE is the bias: the misses cancelled. Drop each "
            "residual's sign before you average.",
            lambda: (2.5, 6.25, 2.5): "You squared the MAE. Square each residual first, and "
            "average afterwards.",
            lambda: (10, 36, 6): "Those are the totals. Divide by the four parcels, and take the "
            "root after dividing.",
            lambda: (2.5, 9, 1.5): "You took the root of the total and then divided. The RMSE is "
            "the root of the MSE itself.",
        },
        hints=[
            "Write down the four residuals, truth minus estimate. The first is −1.",
            "Make one row of their sizes and one of their squares, and average each row.",
        ],
        why="The RMSE is above the MAE because the misses are uneven: the last parcel is half of "
        "the absolute error, but 25 of the 36 in squares.",
    ),
    "rmse_bug": Function(
        title="Find the bug",
        solution=rmse,
        bug=lambda t, p: np.sqrt(np.mean((t - p) ** 2)),
        cases=[
            (np.array(y_true), np.array(y_pred))
            for y_true, y_pred in [
                ([1.0, 5.0], [[1.0], [5.0]]),
                ([3.0], [7.0]),
                ([2.0, 4.0, 9.0], [3.0, 4.0, 5.0]),
                ([0.0, 10.0, 20.0, 30.0], [[1.0], [8.0], [20.0], [37.0]]),
            ]
        ],
        mistakes={
            lambda t, p: rmse(t, p[:, 0]): "That mends the column, but a flat `y_pred` has no "
            "second axis to index. `ravel` suits both.",
            lambda t, p: np.sqrt(np.mean((t[:, None] - p) ** 2)): "Now a column works and a flat "
            "`y_pred` does not: the same fault, the other way round. Give both the same shape.",
            lambda t, p: np.mean(np.abs(t - p.ravel())): "The shapes are right, but this is the "
            "MAE. The root belongs outside the mean.",
            lambda t, p: rmse(t, p) ** 2: "The shapes are right, but the root has gone missing.",
        },
        hints=[
            "Print `residuals.shape` for a `y_true` of shape `(2,)` and a `y_pred` of `(2, 1)`.",
            "NumPy stretches a row and a column into a square. Flatten `y_pred` first.",
        ],
        why="A row minus a column compares every truth with every prediction. NumPy says nothing, "
        "and PyTorch's losses only warn, so check the shapes.",
    ),
    "distances": Function(
        title="Find the worst landmark",
        solution=distance_of_each,
        cases=[
            (np.array(y_true, dtype=float), np.array(y_pred, dtype=float))
            for y_true, y_pred in [
                ([[3, 4]], [[0, 0]]),
                ([[0, 0], [5, 5]], [[6, 8], [5, 5]]),
                ([[1, 1, 10, 10]], [[1, 3, 5, 22]]),
                ([[0, 0], [1, 1], [2, 2]], [[0, 1], [3, 1], [11, 14]]),
                ([[5] * 10], [[5, 5, 8, 9, 5, 7, 4, 5, 0, 17]]),
                (
                    [[0, 0, 4, 4, 9, 1], [2, 2, 6, 6, 7, 3]],
                    [[3, 4, 4, 4, 8, 1], [2, 1, 0, 14, 7, 7]],
                ),
            ]
        ],
        mistakes={
            lambda t, p: np.abs(_misses(t, p)).mean(axis=(0, 2)): "That is each landmark's MAE. "
            "A miss of 3 across and 4 down is 5 pixels long, by Pythagoras.",
            lambda t, p: np.abs(_misses(t, p)).sum(axis=2).mean(axis=0): "You added the two "
            "sides of the triangle. The distance is its long side.",
            lambda t, p: np.sqrt((_misses(t, p) ** 2).sum(axis=2).mean(axis=0)): "You averaged "
            "before taking the root, as RMSE does. Find each distance first, then average.",
            lambda t, p: distance_of_each(t, p).mean(): "That is one mean over all the landmarks. "
            "Average over the faces only, with `axis=0`.",
            lambda t, p: np.hypot(*np.hsplit(t - p, 2)).mean(axis=0): "The columns alternate: x, "
            "y, x, y. You took the first half as the x values and the second half as the y.",
            lambda t, p: np.abs(t - p).mean(axis=0): "That is one number for each coordinate. "
            "Join each x and its y into one distance first.",
            lambda t, p: np.linalg.norm((t - p).reshape(-1, 5, 2), axis=2).mean(axis=0): "Do not "
            "assume five landmarks. `reshape(len(y_true), -1, 2)` lets NumPy count them.",
        },
        hints=[
            "`residuals[:, 0::2]` is every x, and `residuals[:, 1::2]` is every y.",
            "Square both, add, take the root, and only then average over the faces.",
        ],
        why="On the held-out faces, the corners of the mouth are about three times as far out as "
        "the eyes, perhaps because an outline says little of a smile. One overall number hid that.",
    ),
    "split_verdict": Build(
        title="Beat Steady and lose to it",
        solution=two_big_misses,
        measure=_summary,
        rules=[
            Rule(
                lambda r: np.shape(r) == (10,) and np.isfinite(r).all(),
                "Give a list of ten numbers, one residual for each delivery.",
                broken_by=[10, -10],
            ),
            Rule(
                lambda r: _summary(r)["MAE"] <= 2 + 1e-9,
                "The MAE is above 2, which is half of Steady's. The sizes of your ten misses may "
                "add up to 20 minutes at most.",
                broken_by=[5, -5] * 5,
            ),
            Rule(
                lambda r: _summary(r)["RMSE"] > 4,
                "The RMSE is not above Steady's 4. Spread evenly, misses cost little in squares: "
                "gather them into fewer deliveries.",
                broken_by=[2, -2] * 5,
            ),
            Rule(
                lambda r: abs(_summary(r)["bias"]) < 1e-9,
                "The residuals do not add up to zero. The model must be early by as much as it "
                "is late.",
                broken_by=[20] + [0] * 9,
            ),
        ],
        hints=[
            "You have 20 minutes of error to spend, and the squares must add up to more than 160.",
            "Zero bias means spending half on each side of zero. Spend each half in one go.",
        ],
        why="No bias, half the MAE, and still the worse model for anyone who dreads a big miss. "
        "Each summary is blind to something, so look at the residuals too.",
    ),
}

QUIZ = {
    "A model of trip times has an MAE of 2 minutes and an RMSE of 9. What does that suggest?": {
        "Most misses are small and a few are huge": "RMSE pulls away from MAE only when the sizes "
        "of the misses are uneven.",
        "It always guesses about 7 minutes too low": "Then the MAE would be about 7 too. Neither "
        "metric shows the direction of the misses.",
        "One of the two was computed wrongly": "They can be this far apart. Only an RMSE below the "
        "MAE would be impossible.",
        "Its misses run evenly from 2 to 9 minutes": "Then the average miss would be well above 2. "
        "The two numbers are not the ends of a range.",
    },
    "You convert heights, and their predictions, from metres to centimetres. What does MSE do?": {
        "It grows 10,000 times": "Each residual grows 100 times, and MSE is in the square of the "
        "target's units.",
        "It grows 100 times": "MAE and RMSE do, since they share the target's units.",
        "It stays exactly as it was": "The model is no worse, but the number has units.",
        "It grows 10 times": "The root of 100 does not come into it: MSE squares the factor.",
    },
    "Nine in ten of an insurer's customers claim nothing. Which single prediction for everyone has "
    "the lowest MAE?": {
        "A claim of zero": "That is the median. It would also bankrupt the insurer, who needs the "
        "mean.",
        "The mean claim": "That has the lowest MSE. Under MAE, nine votes pull it down for each "
        "one that pulls it up.",
        "Half of the largest claim": "That makes the worst miss as small as it can be, and is far "
        "out for nearly everyone.",
        "The mean of the claims above zero": "That is badly wrong for nine customers in ten.",
    },
    "In training, one prediction is 50 too high and another is 1 too high. Under squared error, "
    "how do their gradients compare?": {
        "The first is 50 times as steep": "The gradient is twice the miss: 100 against 2.",
        "The first is 2,500 times as steep": "That is the ratio of their losses. The slope of a "
        "square grows only in proportion to the miss.",
        "They are equally steep": "They would be under absolute error, where both are 1.",
        "The second is the steeper of the two": "The parabola is flattest near the truth.",
    },
    "A landmark model has an RMSE of 3 pixels per coordinate. How far is a guess from its "
    "landmark, on average?": {
        "The RMSE alone does not tell you": "It depends on how evenly the error is spread, so "
        "compute the distances themselves.",
        "3 pixels": "RMSE squares before it averages, and it treats x and y separately.",
        "3 times the root of 2, about 4.2 pixels": "Only if every guess is equally far out. If "
        "they differ, the mean distance is less.",
        "6 pixels: 3 for x and 3 for y": "The two are sides of a right-angled triangle, so they do "
        "not simply add.",
    },
}
