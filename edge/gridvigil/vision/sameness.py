"""Whether two pictures of one spot differ by more than noise."""

from typing import cast

import cv2

from gridvigil.core.model import Pixels

_CHANGE_SHARE = 0.2


def smoothed(pixels: Pixels) -> Pixels:
    return cast(Pixels, cv2.blur(pixels, (3, 3)))


def is_unchanged(before: Pixels, now: Pixels, levels: float) -> bool:
    """Of smoothed pictures. In a dim one, a share of its standard deviation counts instead of `levels`."""
    spread = float(cv2.meanStdDev(before)[1].mean())
    return cv2.norm(before, now, cv2.NORM_INF) < min(levels, _CHANGE_SHARE * spread)
