"""The transformer's opinion of a pole. It costs ten passes of the small network, and errs far less."""

import numpy as np

from gridvigil.core.findings import Box
from gridvigil.core.model import Floats, Network, Pixels
from gridvigil.switches.reading.pole_crops import laid_flat, mirrored
from gridvigil.vision.chances import softmax
from gridvigil.vision.frame import Frame

_SURE = 0.9


def second_opinion(verifier: Network, frame: Frame, box: Box, closer: Box) -> Floats:
    """The chance of each class. Unless it is sure, it also looks at `closer`, mirrored."""

    def chances(pixels: Pixels) -> Floats:
        return softmax(verifier.run(pixels[None])[0][0])

    first = chances(laid_flat(frame, box, verifier.input_size))
    if first.max() >= _SURE:
        return first
    return (first + chances(mirrored(frame, closer, verifier.input_size))) / np.float32(2)


def pooled(first: Floats, second: Floats, second_weight: float) -> Floats:
    """A weighted geometric mean: what either network rules out stays unlikely."""
    odds = first ** (1 - second_weight) * second**second_weight + 1e-12
    return np.asarray(odds / odds.sum(), np.float32)
