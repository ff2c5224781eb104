"""How a picture is lit, and whether anything can be read from it at all."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from gridvigil.core.findings import PictureFault
from gridvigil.core.model import Floats, Pixels

BLACK = 32
"""Video black is 16; the rest is room for noise."""
WHITE = 232
"""Video white is 235."""
FLAT = 3
MOST_BURNT = 0.5
LEAST_CONTRAST = 0.14
"""The span of grey levels over their median. Real CCTV crops, also in infrared, have 0.6 or more."""
LEAST_DETAIL = 0.3
_DETAIL_PER_GRAIN = 0.1
"""What pure noise scores as detail, relative to its pixel-to-pixel grain."""


@dataclass(frozen=True, slots=True)
class Exposure:
    """All in grey levels, but for the share."""

    darkest: int
    median: int
    brightest: int
    burnt_share: float
    detail: float
    """The strength of the finest structure that outlasts smoothing away the noise."""

    @classmethod
    def of(cls, grey: Pixels) -> Self:
        shares = np.cumsum(cv2.calcHist([grey], [0], None, [256], [0, 256])) / grey.size
        # Not the very extremes: cameras print their name and the time in white on any picture.
        darkest, median, brightest = np.searchsorted(shares, (0.01, 0.5, 0.99)).tolist()
        curvature = cv2.Laplacian(cv2.GaussianBlur(grey.astype(np.float32), (7, 7), 1.5), cv2.CV_32F)
        grain = cv2.mean(np.abs(cv2.Laplacian(grey, cv2.CV_32F)))[0]
        detail = np.percentile(np.abs(curvature[::2, ::2]), 95) - _DETAIL_PER_GRAIN * grain
        return cls(darkest, median, brightest, burnt_share(grey), float(detail))

    def fault(self) -> PictureFault | None:
        """What makes this picture unusable, judged without knowing how the view should look."""
        if self.brightest <= BLACK:
            return "dark"
        span = self.brightest - self.darkest
        if span <= FLAT:
            return "blank"
        if self.burnt_share > MOST_BURNT and self.darkest > 128:
            return "glare"
        if span < LEAST_CONTRAST * self.median:
            return "fog"
        if self.detail < LEAST_DETAIL:
            return "dark" if self.median <= BLACK else "covered"
        return None


def is_colourless(pixels: Pixels) -> bool:
    """As when a camera has changed to infrared."""
    return bool(np.ptp(pixels, axis=2).mean() < 2)


def burnt_share(grey: Pixels | Floats) -> float:
    return np.count_nonzero(grey >= WHITE) / grey.size
