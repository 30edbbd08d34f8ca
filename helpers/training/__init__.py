"""When to stop training, how to read its curves, and a small network to try both on."""

from helpers.training.stopping import EarlyStopping

__all__ = ["EarlyStopping"]
