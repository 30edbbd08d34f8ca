"""The residual kernel: add up a loss of `y_true - y_pred`, block by block, in float64."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .blocks import BLOCK, blocks, dot
from .inputs import as_numbers, as_weights, check_aligned, check_finite, check_same_shape

# A loss takes a block of residuals, which it may overwrite, and returns two factors whose product
# is the loss of each (None stands for 1). A dot product then multiplies and adds in one pass.
Factors = tuple[np.ndarray, np.ndarray | None]
Loss = Callable[[np.ndarray], Factors]

# Residuals need one temporary array, so a longer block fits in cache.
_BLOCK = 4 * BLOCK


def squared(residuals: np.ndarray) -> Factors:
    """r²"""
    return residuals, residuals


def absolute(residuals: np.ndarray) -> Factors:
    """|r|"""
    return np.abs(residuals, out=residuals), None


def huber(delta: float, scale: float = 1.0) -> Loss:
    """r²/2 up to |r| = `delta` and `delta`·(|r| − `delta`/2) beyond it, divided by `scale`."""

    def loss(residuals: np.ndarray) -> Factors:
        size = np.abs(residuals, out=residuals)
        slope = np.minimum(size, delta)
        size -= slope / 2
        return slope if scale == 1 else slope / scale, size

    return loss


def as_targets(
    y_true: Any, y_pred: Any, sample_weight: Any = None, names: Sequence[str] = ("y_true", "y_pred")
) -> tuple[np.ndarray, np.ndarray, np.ndarray | None]:
    """Truth and predictions of one shape, `(n,)` or `(n, outputs)`, and weights.

    NaN and infinity are not looked for here: `total_loss` finds them at no cost.
    """
    truth, predicted = as_numbers(y_true, names[0]), as_numbers(y_pred, names[1])
    check_same_shape(truth, predicted, names)
    if truth is not y_true or predicted is not y_pred:
        check_aligned(names, y_true, y_pred, sample_weight)
    if truth.ndim > 2:
        truth, predicted = truth.reshape(len(truth), -1), predicted.reshape(len(truth), -1)
    return truth, predicted, as_weights(sample_weight, len(truth))


@np.errstate(all="ignore")
def total_loss(
    loss: Loss,
    truth: np.ndarray,
    predicted: np.ndarray,
    weights: np.ndarray | None = None,
    names: Sequence[str] = ("y_true", "y_pred"),
) -> Any:
    """The weighted sum of `loss` over the rows: a number, or one per output.

    Raises `ValueError` for NaN or infinity in the input, and for overflow.
    """
    if truth.size <= _BLOCK:
        total = _block_total(loss, truth, predicted, weights)
    else:
        total = sum(
            _block_total(
                loss, truth[rows], predicted[rows], None if weights is None else weights[rows]
            )
            for rows in blocks(len(truth), truth[0].size, _BLOCK)
        )
    if not math.isfinite(total if truth.ndim == 1 else total.sum()):
        check_finite(truth, names[0])
        check_finite(predicted, names[1])
        raise ValueError(
            f"The errors between {names[0]} and {names[1]} overflow float64. Look for a diverged "
            "model, or use larger units."
        )
    return total


def subtract(truth: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    """`truth - predicted` as a new float64 array."""
    residuals = np.subtract(truth, predicted, dtype=np.float64)
    if truth.dtype.kind in "iu" and predicted.dtype.kind in "iu":
        # Past 2**53 the operands were rounded. In int64 any difference that fits is exact.
        exact = np.subtract(truth, predicted, dtype=np.int64, casting="unsafe")
        np.copyto(residuals, exact, where=abs(residuals) < 2.0**62)
    return residuals


def _block_total(
    loss: Loss, truth: np.ndarray, predicted: np.ndarray, weights: np.ndarray | None
) -> Any:
    first, second = loss(subtract(truth, predicted))
    if weights is not None:
        losses = first if second is None else np.multiply(first, second, out=first)
        return dot(weights, losses) if losses.ndim == 1 else np.einsum("i,ij->j", weights, losses)
    if first.ndim == 1:
        return np.add.reduce(first) if second is None else dot(first, second)
    return np.einsum("ij->j", first) if second is None else np.einsum("ij,ij->j", first, second)


def mean_loss(
    loss: Loss, truth: np.ndarray, predicted: np.ndarray, weights: np.ndarray | None = None
) -> Any:
    """The weighted mean of `loss` over the rows: a number, or one per output."""
    size = len(truth) if weights is None else weights.sum()
    return total_loss(loss, truth, predicted, weights) / size


@np.errstate(all="ignore")
def squares_about_mean(values: np.ndarray, weights: np.ndarray | None = None) -> Any:
    """The weighted Σ(value − mean)² of each output: exactly 0 for one that is constant."""
    if weights is None and values.ndim == 1 and values.dtype == np.float64:
        squares = dot(values, values)
        total = squares - np.einsum("i->", values) ** 2 / len(values)
        # This shortcut cancels when the mean dwarfs the spread: keep it if it lost few digits.
        if squares / 1000 < total < math.inf:
            return total
    # Measured from one of its own values, a constant is exactly zero, however its mean rounds.
    origin = np.broadcast_to(values[0 if weights is None else weights.argmax()], values.shape)
    mean = mean_loss(lambda shifted: (shifted, None), values, origin, weights)
    return total_loss(lambda shifted: squared(shifted - mean), values, origin, weights)


def mean_or_total(values: np.ndarray, weights: np.ndarray | None, normalize: bool = True) -> float:
    """The weighted mean of one value per sample, or with `normalize=False` the weighted sum."""
    if weights is None:
        total = np.count_nonzero(values) if values.dtype.kind == "b" else values.sum()
    else:
        total = (weights * values).sum()
    return float(
        total / (len(values) if weights is None else weights.sum()) if normalize else total
    )
