"""From a network's logits to chances."""

import math

import numpy as np

from gridvigil.core.model import Floats


def softmax(logits: Floats) -> Floats:
    """Over the last axis."""
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def log_odds(chance: float) -> float:
    return math.log((chance + 1e-7) / (1 - chance + 1e-7))
