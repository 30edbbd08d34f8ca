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

    An end that rests on under ten hits or misses, or under thirty trials, gets the continuity
    correction of half a case. Without it, some true shares are covered only 84 % of the time.
    """
    z = normal_reach(confidence)
    return _lowest(hits, trials, z), 1 - _lowest(trials - hits, trials, z)


def _lowest(hits: float, trials: float, z: float) -> float:
    if hits < trials and (hits < 10 or trials < 30):
        hits -= 0.5
    if hits <= 0:
        return 0.0
    margin = z * math.sqrt(hits * (trials - hits) / trials + z**2 / 4)
    return (hits + z**2 / 2 - margin) / (trials + z**2)
