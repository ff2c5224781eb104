"""How far a picture has shifted against a reference, by phase correlation of their edge fields."""

from dataclasses import dataclass
from typing import TypeVar, cast

import cv2
import numpy as np

from gridvigil.core.model import Floats, Pixels
from gridvigil.vision.edges import strength

_Picture = TypeVar("_Picture", Floats, Pixels)


@dataclass(frozen=True, slots=True)
class Shift:
    """What lay at (x, y) in the reference now lies at (x + x_px, y + y_px)."""

    x_px: float
    y_px: float
    certainty: float
    """How far the best match stands above all other shifts, in standard deviations."""


class Aligner:
    def __init__(self, reference: Floats) -> None:
        height, width = reference.shape[:2]
        # Without a taper the picture's own border is an edge that never moves.
        self._tapers = _taper(height)[:, None, None], np.repeat(_taper(width)[:, None], 2, axis=1)
        self._spectrum = self._transform(reference)

    def __call__(self, field: Floats, reach_px: int | None = None) -> Shift:
        """The best shift of at most `reach_px` each way; without a reach, up to half the picture."""
        cross = cv2.mulSpectrums(self._transform(field), self._spectrum, 0, conjB=True)
        # Half-whitened: a long busbar matches itself all along its length and would smear the peak.
        damping = 1 / np.sqrt(strength(cast(Floats, cross)) + 1e-3)
        match = np.fft.fftshift(cv2.idft(cross * cv2.merge([damping, damping]))[..., 0])
        centre_y, centre_x = match.shape[0] // 2, match.shape[1] // 2
        reach_y, reach_x = (min(centre - 2, reach_px or centre) for centre in (centre_y, centre_x))
        top, left = centre_y - reach_y, centre_x - reach_x
        _, peak, _, (x, y) = cv2.minMaxLoc(match[top : top + 2 * reach_y + 1, left : left + 2 * reach_x + 1])
        x, y = x + left, y + top
        return Shift(
            x - centre_x + _vertex(*match[y, x - 1 : x + 2]),
            y - centre_y + _vertex(*match[y - 1 : y + 2, x]),
            peak / (cv2.meanStdDev(match)[1].item() + 1e-6),
        )

    def _transform(self, field: Floats) -> Floats:
        return cast(Floats, cv2.dft(field * self._tapers[0] * self._tapers[1]))


def undo(shift: Shift, picture: _Picture, border: int = cv2.BORDER_CONSTANT) -> _Picture:
    """Move a picture or field back onto the reference. By default, what lay outside it becomes zero."""
    back = np.array([[1, 0, -shift.x_px], [0, 1, -shift.y_px]])
    return cast(
        _Picture, cv2.warpAffine(picture, back, (picture.shape[1], picture.shape[0]), borderMode=border)
    )


def _taper(length: int) -> Floats:
    to_border = np.minimum(np.arange(length), np.arange(length)[::-1])
    return np.minimum((to_border + 0.5) / (0.06 * length), 1).astype(np.float32)


def _vertex(before: float, peak: float, after: float) -> float:
    """Where a parabola through three samples peaks, from the middle one."""
    bend = before - 2 * peak + after
    return float(np.clip((before - after) / (2 * bend), -0.5, 0.5)) if bend < 0 else 0.0
