"""Pictures of more than 8 bits, which do not say how many of their bits they use."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridvigil.core.model import Pixels

_SAMPLED_SIDE = 1000
_STRIP_ROWS = 256


@np.errstate(invalid="ignore")  # of NaN
def eight_bit(values: NDArray[Any]) -> Pixels:
    """Grey, BGR or BGRA in, BGR out. A 12-bit picture in a 16-bit file comes out as bright as it was."""
    values = np.atleast_3d(values)[..., : 3 if values.ndim == 3 and values.shape[2] >= 3 else 1]
    black, white = _levels(values)
    pixels = np.empty((*values.shape[:2], 3), np.uint8)
    for row in range(0, len(values), _STRIP_ROWS):
        strip = np.clip(np.nan_to_num(values[row : row + _STRIP_ROWS].astype(np.float64)), black, white)
        pixels[row : row + _STRIP_ROWS] = np.minimum((strip - black) * (256 / (white - black)), 255)
    return pixels


def _levels(values: NDArray[Any]) -> tuple[float, float]:
    step = max(values.shape[:2]) // _SAMPLED_SIDE + 1
    sample = values[::step, ::step].astype(np.float64)
    sample = sample[np.abs(sample) < 1e15]  # not NaN, nor the huge number that maps write for "no data"
    low, high = np.percentile(sample, [0.1, 99.9]).tolist() if sample.size else (0, 0)
    white = 1.0 if high <= 1 else 2.0 ** math.ceil(math.log2(high + 1))
    fills_its_bits = low >= 0 and high - low >= white / 4
    return (0.0, white) if fills_its_bits or high - low < 1e-9 else (low, high)
