"""How many standard errors an interval spans, and Wilson's interval for a share."""

import math

import numpy as np


def normal_reach(confidence: float) -> float:
    """The `z` for which ±z holds `confidence` of a normal distribution: 1.96 for 0.95."""
    from statistics import NormalDist  # slow to import, and most users never need it

    return NormalDist().inv_cdf((1 + confidence) / 2)


def student_reach(confidence: float, freedom: float) -> float:
    """The same for Student's t, which allows for a standard error that is itself an estimate."""
    # Written as t = √freedom · tan(angle), the density is cos(angle) ** (freedom − 1).
    edges = np.linspace(0, min(math.pi / 2, 8 / math.sqrt(freedom)), 1001)
    held = np.append(0, np.cumsum(np.cos((edges[1:] + edges[:-1]) / 2) ** (freedom - 1)))
    return math.sqrt(freedom) * math.tan(np.interp(confidence * held[-1], held, edges))


def wilson(hits: float, trials: float, confidence: float) -> tuple[float, float]:
    """Wilson's interval for `hits / trials`: the shares that could well have given these hits.

    With only one, two or three hits or misses, Wilson's stops short of the near end, so there it
    is stretched to the Poisson bound, after Brown, Cai and DasGupta (2001).
    """
    return _lowest(hits, trials, confidence), 1 - _lowest(trials - hits, trials, confidence)


def _lowest(hits: float, trials: float, confidence: float) -> float:
    if hits <= 0:
        return 0.0
    z = normal_reach(confidence)
    margin = z * math.sqrt(hits * (trials - hits) / trials + z**2 / 4)
    low = (hits + z**2 / 2 - margin) / (trials + z**2)
    if hits < min(3.5, trials):
        one_sided = normal_reach(2 * confidence - 1)
        cube_root = 1 - 1 / (9 * hits) - one_sided / (3 * math.sqrt(hits))  # Wilson–Hilferty
        low = min(low, hits * cube_root**3 / trials)
    return max(low, 0.0)
