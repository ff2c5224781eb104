"""One picture laid over another."""

from typing import Any, cast

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.core.model import Pixels


def blended(over: NDArray[Any], under: NDArray[Any], share: NDArray[Any]) -> Pixels:
    """`share` says, from 0 to 1, how much of `over` shows in each pixel."""
    share = share.astype(np.float32, copy=False)
    return cast(Pixels, cv2.blendLinear(over, under, share, 1 - share))
