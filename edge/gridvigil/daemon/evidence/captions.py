"""Writes site, asset and time on a picture, so that they stay with it when it is passed on."""

import cv2
import numpy as np

from gridvigil.core.model import Pixels

STRIP_PX = 24
_FONT, _SCALE = cv2.FONT_HERSHEY_SIMPLEX, 0.55


def captioned(pixels: Pixels, site: str, asset: str, time: str) -> Pixels:
    """The strip is added above the picture, and hides nothing."""
    text, width = f"{site}   {asset}   {time}", pixels.shape[1]
    strip = np.zeros((STRIP_PX, width, 3), np.uint8)
    scale = _SCALE * min(1.0, max(width - 8, 1) / cv2.getTextSize(text, _FONT, _SCALE, 1)[0][0])
    cv2.putText(strip, text, (4, STRIP_PX - 7), _FONT, scale, (255, 255, 255), 1, cv2.LINE_AA)
    return np.vstack([strip, pixels])
