"""Influence on the metrics that average a loss over the rows, and on R²."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from .. import probability, regression
from ..residuals import Loss, absolute, as_targets, huber, mean_loss, squared, subtract
from .pulls import Influence


def _row_losses(loss: Loss, truth: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    """The loss of each row (first axis) and output (second axis)."""
    first, second = loss(subtract(truth, predicted).reshape(len(truth), -1))
    return first if second is None else np.multiply(first, second, out=first)


def _spreads(truth: np.ndarray) -> np.ndarray:
    """Each row's squared distance from the mean, by output."""
    # Measured from the first row, large integers keep their last digits.
    shifted = subtract(truth, truth[:1]).reshape(len(truth), -1)
    shifted -= shifted.mean(axis=0)
    return np.square(shifted, out=shifted)


def _output_shares(multioutput: Any, outputs: int) -> np.ndarray:
    equal = multioutput is None or isinstance(multioutput, str)
    weights = np.ones(outputs) if equal else np.asarray(multioutput, np.float64)
    return weights / weights.sum()


def _over_outputs(losses: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """`losses @ shares`, which may overwrite `losses`: a product with one column is slow."""
    if len(shares) > 1:
        return losses @ shares
    losses *= shares
    return losses[:, 0]


def _from_mean(losses: np.ndarray, bad_loss: float, most: float = math.inf) -> Influence:
    n = len(losses)
    losses -= losses.mean()
    losses /= n
    return Influence(losses, (0.0, most), bad_row=bad_loss / n)


def _bad_errors(truth: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    """One row of errors: twice the RMSE or, with no error to go by, the truth's own spread."""
    mse = mean_loss(squared, truth, predicted)
    return np.sqrt(4 * mse if np.any(mse) else _spreads(truth).mean(axis=0)).reshape(1, -1)


def _mean_error(
    loss: Loss, y_true: Any, y_pred: Any, by_row: bool, multioutput: Any = None
) -> Influence:
    truth, predicted, _ = as_targets(y_true, y_pred)
    losses = _row_losses(loss, truth, predicted)
    shares = _output_shares(multioutput, losses.shape[1])
    bad_losses = _row_losses(loss, _bad_errors(truth, predicted), np.zeros(1))
    return _from_mean(_over_outputs(losses, shares), bad_losses[0] @ shares)


def _huber(y_true: Any, y_pred: Any, by_row: bool, delta: float = 1.0, **options: Any) -> Influence:
    return _mean_error(huber(delta), y_true, y_pred, by_row, **options)


def _smooth_l1(
    y_true: Any, y_pred: Any, by_row: bool, beta: float = 1.0, **options: Any
) -> Influence:
    loss = huber(beta, scale=beta) if beta else absolute
    return _mean_error(loss, y_true, y_pred, by_row, **options)


def _rmse(y_true: Any, y_pred: Any, by_row: bool, multioutput: Any = None) -> Influence:
    truth, predicted, _ = as_targets(y_true, y_pred)
    squares = _row_losses(squared, truth, predicted)
    if multioutput is None and truth.ndim > 1:
        squares = squares.mean(axis=1, keepdims=True)
    n, mse = len(squares), squares.mean(axis=0)
    shares = _output_shares(multioutput, len(mse))
    slopes = shares / (2 * np.sqrt(np.where(mse, mse, np.inf)))
    bad_row = _bad_errors(truth, predicted).mean() / n
    squares -= mse
    return Influence(_over_outputs(squares, slopes / n), (0.0, math.inf), bad_row=bad_row)


def _r2(y_true: Any, y_pred: Any, by_row: bool, multioutput: Any = None) -> Influence:
    truth, predicted, _ = as_targets(y_true, y_pred)
    errors = _row_losses(squared, truth, predicted)
    spreads = _spreads(truth)
    total = spreads.sum(axis=0)
    unexplained = errors.sum(axis=0) / total
    if isinstance(multioutput, str) and multioutput == "variance_weighted":
        shares, unexplained = total / total.sum(), np.full(len(total), errors.sum() / total.sum())
    else:
        shares = _output_shares(multioutput, len(total))
    pulls = _over_outputs(spreads, unexplained * shares / total)
    pulls -= _over_outputs(errors, shares / total)
    bad_row = _bad_errors(truth, predicted)[0] ** 2 @ (shares / total)
    return Influence(pulls, (-math.inf, 1.0), bad_row=bad_row)


def _log_loss(
    y_true: Any, y_proba: Any, by_row: bool, labels: Any = None, pos_label: Any = None
) -> Influence:
    truth, proba, _ = probability.as_forecasts(y_true, y_proba, None, labels, pos_label)
    p = np.maximum(probability.probability_of_truth(truth, proba), probability.EPSILON)
    # A bad row is as sure as most and wrong, though no more of a surprise than one chance in n.
    doubt = np.minimum(p, 1 - p) if proba.ndim == 1 else 1 - proba.max(axis=1).astype(np.float64)
    return _from_mean(-np.log(p), -np.log(np.maximum(doubt, 1 / (len(p) + 1))).mean())


def _brier(
    y_true: Any, y_proba: Any, by_row: bool, labels: Any = None, pos_label: Any = None
) -> Influence:
    truth, proba, _ = probability.as_forecasts(y_true, y_proba, None, labels, pos_label)
    p = probability.probability_of_truth(truth, proba)
    if proba.ndim == 1:
        return _from_mean((1 - p) ** 2, 1, 1)
    most = 1 if proba.shape[1] == 2 else 2
    squares = np.einsum("ij,ij->i", proba, proba, dtype=np.float64) - 2 * p + 1
    return _from_mean(squares * most / 2, most, most)


READERS: dict[Any, Callable[..., Influence | None]] = {
    regression.mean_absolute_error: partial(_mean_error, absolute),
    regression.mean_squared_error: partial(_mean_error, squared),
    regression.root_mean_squared_error: _rmse,
    regression.huber_loss: _huber,
    regression.smooth_l1_loss: _smooth_l1,
    regression.r2_score: _r2,
    probability.log_loss: _log_loss,
    probability.brier_score_loss: _brier,
}
