"""When to stop training, how to read its curves, and a small network to try both on."""

from helpers.training.altering import jitter, mirror, mislabel, shift, some_people
from helpers.training.diagnosis import Diagnosis, diagnose_fit
from helpers.training.loop import Run, Trainer, landmark_error, mean_face_error, train
from helpers.training.losses import L1, MSE, Loss, smooth_l1
from helpers.training.network import Network
from helpers.training.stopping import EarlyStopping

__all__ = [
    "L1",
    "MSE",
    "Diagnosis",
    "EarlyStopping",
    "Loss",
    "Network",
    "Run",
    "Trainer",
    "diagnose_fit",
    "jitter",
    "landmark_error",
    "mean_face_error",
    "mirror",
    "mislabel",
    "shift",
    "smooth_l1",
    "some_people",
    "train",
]
