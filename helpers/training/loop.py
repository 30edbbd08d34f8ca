"""Train the network to place five landmarks on a face, given its outline."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from threadpoolctl import ThreadpoolController

from helpers.datasets.faces import Faces
from helpers.meters import AverageValueMeter
from helpers.metrics import mean_absolute_error
from helpers.metrics.inputs import as_count, as_size
from helpers.training.losses import MSE, Loss
from helpers.training.network import Adam, Network
from helpers.training.stopping import EarlyStopping

Augment = Callable[[Faces, np.random.Generator], Faces]

# The same for any number of faces, so that more data does not also mean more steps.
BATCHES = 4
# Threads gain nothing on matrices this small, and on a busy machine they wait for each other.
_on_one_thread = ThreadpoolController().wrap(limits=1, user_api="blas")


class Trainer:
    """A new `network` for `faces`, and all that it needs to learn them one epoch at a time.

    `dropout` is the share of hidden units switched off for each face in each step. `augment`
    alters the faces afresh for every epoch. `seed` fixes the first weights and every later draw.
    """

    def __init__(
        self,
        faces: Faces,
        *,
        loss: Loss = MSE,
        hidden: int = 64,
        rate: float = 0.01,
        weight_decay: float = 0.0,
        dropout: float = 0.0,
        augment: Augment | None = None,
        seed: int = 0,
    ) -> None:
        if not 0 <= dropout < 1:
            raise ValueError(f"dropout is a share, from 0 up to but not 1. It cannot be {dropout}.")
        self.faces, self.loss, self.dropout, self.augment = faces, loss, dropout, augment
        self._rng = np.random.default_rng(seed)
        self.network = Network(faces.outlines, faces.landmarks, hidden, self._rng)
        self._adam = Adam(
            as_size(rate, "rate"), as_size(weight_decay, "weight_decay", allow_zero=True)
        )

    @_on_one_thread
    def run_epoch(self) -> float:
        """Learn from every face once, in shuffled batches, and return the mean loss on the way."""
        faces = self.augment(self.faces, self._rng) if self.augment else self.faces
        order = self._rng.permutation(len(faces.outlines))
        meter = AverageValueMeter()
        for rows in np.array_split(order, min(BATCHES, len(order))):
            loss, gradients = self.network.gradients(
                faces.outlines[rows], faces.landmarks[rows], self.loss, self._kept_units(len(rows))
            )
            self._adam.step(self.network.weights, gradients)
            meter.add_mean(loss, len(rows))
        return meter.mean

    def _kept_units(self, n: int) -> np.ndarray | float:
        if not self.dropout:
            return 1.0
        # The units left on are scaled up, so that their expected total is unchanged.
        return (self._rng.random((n, self.network.hidden)) >= self.dropout) / (1 - self.dropout)


@_on_one_thread
def landmark_error(network: Network, faces: Faces) -> float:
    """The network's MAE on `faces`, in pixels for each coordinate."""
    return mean_absolute_error(faces.landmarks, network.predict(faces.outlines))


def mean_face_error(training: Faces, faces: Faces) -> float:
    """The baseline: the MAE on `faces` of always answering the mean landmarks of `training`."""
    guess = np.broadcast_to(training.landmarks.mean(axis=0), faces.landmarks.shape)
    return mean_absolute_error(faces.landmarks, guess)


class Run(NamedTuple):
    """A trained network, and three curves with one value for each epoch.

    `training` and `validation` are the MAE in pixels, measured after the epoch with dropout and
    augmentation off. `logged` is the loss as a training log shows it: averaged over the epoch's
    batches, with both on.
    """

    network: Network
    training: np.ndarray
    validation: np.ndarray
    logged: np.ndarray


def train(
    training: Faces,
    validation: Faces,
    *,
    epochs: int = 300,
    stopper: EarlyStopping | None = None,
    **options: Any,
) -> Run:
    """Train a new network on `training`, watching its error on `validation`.

    `options` are those of `Trainer`. With a new `stopper`, training ends when that says so, and the
    network is given back with the weights of its best epoch.
    """
    if stopper and (stopper.steps or stopper.mode != "min"):
        raise ValueError(
            'Each run needs a new EarlyStopping, with mode="min": it watches an error.'
        )
    trainer = Trainer(training, **options)
    network, history = trainer.network, []
    for _ in range(as_count(epochs, "epochs")):
        logged = trainer.run_epoch()
        error = landmark_error(network, validation)
        history.append((landmark_error(network, training), error, logged))
        if stopper and stopper.step(error, network.weights):
            break
    if stopper:
        network.weights = stopper.best_state
    return Run(network, *np.transpose(history))
