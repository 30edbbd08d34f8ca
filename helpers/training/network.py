"""A network with one hidden layer, and the optimiser that trains it."""

import numpy as np

from helpers.metrics.inputs import as_count
from helpers.training.losses import Loss

Weights = dict[str, np.ndarray]


class Network:
    """Inputs, then `hidden` ReLU units, then outputs in the units of `targets`.

    `inputs` and `targets` are the training data. They fix how inputs are standardised, and the
    mean target, which is roughly what the untrained network answers.
    """

    def __init__(
        self, inputs: np.ndarray, targets: np.ndarray, hidden: int, rng: np.random.Generator
    ) -> None:
        self.hidden = as_count(hidden, "hidden")
        self.centre, self.mean_target = inputs.mean(axis=0), targets.mean(axis=0)
        self.spread = np.where(np.ptp(inputs, axis=0) > 0, inputs.std(axis=0), 1.0)
        n_in, n_out = inputs.shape[1], targets.shape[1]
        self.weights: Weights = {
            "w1": rng.normal(0, n_in**-0.5, (n_in, hidden)),
            "b1": np.zeros(hidden),
            "w2": rng.normal(0, 0.1 * hidden**-0.5, (hidden, n_out)),
            "b2": np.zeros(n_out),
        }

    def predict(self, inputs: np.ndarray) -> np.ndarray:
        """One row of outputs for each row of `inputs`, with every unit switched on."""
        return self._forward(inputs, kept=1.0)[-1]

    def _forward(self, inputs: np.ndarray, kept: np.ndarray | float) -> tuple[np.ndarray, ...]:
        w = self.weights
        scaled = (inputs - self.centre) / self.spread
        units = np.maximum(scaled @ w["w1"] + w["b1"], 0) * kept
        return scaled, units, units @ w["w2"] + w["b2"] + self.mean_target

    def gradients(
        self,
        inputs: np.ndarray,
        targets: np.ndarray,
        loss: Loss,
        kept: np.ndarray | float = 1.0,
    ) -> tuple[float, Weights]:
        """The mean loss on a batch, and its gradient for each weight, by the chain rule.

        `kept` multiplies the hidden units, which is how dropout switches some of them off.
        """
        w = self.weights
        scaled, units, predicted = self._forward(inputs, kept)
        at_outputs = loss.gradient(predicted - targets) / targets.size
        at_units = at_outputs @ w["w2"].T * kept * (units > 0)
        return loss.mean(targets, predicted), {
            "w1": scaled.T @ at_units,
            "b1": at_units.sum(axis=0),
            "w2": units.T @ at_outputs,
            "b2": at_outputs.sum(axis=0),
        }


class Adam:
    """Steps each weight against its recent mean gradient, scaled by that gradient's usual size.

    Each step also shrinks the weights, but not the biases, by a share `rate * weight_decay`, as
    PyTorch's `AdamW` does. Added to the gradient instead, the decay would set idle units swinging
    chaotically, and each processor would show its own digits.
    """

    def __init__(self, rate: float, weight_decay: float = 0.0) -> None:
        self.rate, self.weight_decay, self.steps = rate, weight_decay, 0
        self._means: Weights = {}
        self._squares: Weights = {}

    def step(self, weights: Weights, gradients: Weights) -> None:
        """Move `weights`, in place."""
        self.steps += 1
        for name, gradient in gradients.items():
            if self.weight_decay and name.startswith("w"):
                weights[name] *= 1 - self.rate * self.weight_decay
            self._means[name] = 0.9 * self._means.get(name, 0) + 0.1 * gradient
            self._squares[name] = 0.999 * self._squares.get(name, 0) + 0.001 * gradient**2
            # Both averages start from zero, and these divisors make up for it.
            size = np.sqrt(self._squares[name] / (1 - 0.999**self.steps)) + 1e-8
            weights[name] -= self.rate / (1 - 0.9**self.steps) * self._means[name] / size
