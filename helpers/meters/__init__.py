"""Metrics batch by batch, with torchnet's names and argument order (predictions first)."""

from .averages import AverageValueMeter, MovingAverageValueMeter
from .base import Meter
from .classification import ClassErrorMeter, ConfusionMeter
from .ranking import APMeter, AUCMeter, mAPMeter
from .regression import MSEMeter
from .timing import TimeMeter

__all__ = [
    "APMeter",
    "AUCMeter",
    "AverageValueMeter",
    "ClassErrorMeter",
    "ConfusionMeter",
    "MSEMeter",
    "Meter",
    "MovingAverageValueMeter",
    "TimeMeter",
    "mAPMeter",
]
