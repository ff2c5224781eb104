"""Measures a pole on the masks of its parts, and says which position the measurements show."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.core.model import Floats

Mask = NDArray[np.uint8]
SLENDER = 0.2
"""A closed blade's short side over its long side is less than this."""
SHUT_GAP, AJAR_GAP, WIDE_GAP = 0.08, 0.17, 0.3
STRAIGHT_DEG, SWUNG_DEG = 8.0, 30.0
_LEAST_SPAN_PX = 8
_CONTACT_REACH = 0.12
"""As a fraction of the span: a terminal is about this large, and hides the end of the blade."""
_ALONG_SPAN = np.linspace(0.04, 0.96, 15, dtype=np.float32)[:, None]


@dataclass(frozen=True, slots=True)
class BladeGeometry:
    """All as seen in the picture, so foreshortened. The span is the line between the two contacts."""

    joins_insulators: bool
    slenderness: float
    """Short over long side of the rotated rectangle around the whole blade; 1 if none shows."""
    angle_deg: float
    """Between the span and the blade."""
    gap: float
    """How far from the blade a point of the span can be, as a fraction of the span."""

    @property
    def position(self) -> str | None:
        """None where the measurements fit more than one position."""
        clear = self.gap >= (AJAR_GAP if self.angle_deg >= SWUNG_DEG else WIDE_GAP)
        if clear and not self.joins_insulators:
            return "open"
        if self.joins_insulators and self.gap < SHUT_GAP and self.angle_deg < STRAIGHT_DEG:
            return "closed" if self.slenderness < SLENDER else None
        if SHUT_GAP <= self.gap < AJAR_GAP and STRAIGHT_DEG <= self.angle_deg < SWUNG_DEG:
            return "intermediate"
        return None


def measure(insulators: Mask, blade: Mask, contacts: Floats, pixel_aspect: float) -> BladeGeometry | None:
    """None if the contacts are too close to measure between. `pixel_aspect` is a mask pixel's true shape."""
    scale = np.array([math.sqrt(pixel_aspect), 1 / math.sqrt(pixel_aspect)], np.float32)
    if math.dist(*contacts) < _LEAST_SPAN_PX:
        return None
    span = (contacts[1] - contacts[0]) * scale
    # In span coordinates the contacts are (0, 0) and (1, 0), and the picture is no longer stretched.
    to_span = scale[:, None] * np.array([[span[0], -span[1]], [span[1], span[0]]]) / (span @ span)

    def placed(mask: NDArray[np.generic]) -> Floats:
        return np.asarray((np.argwhere(mask)[:, ::-1] - contacts[0]) @ to_span, np.float32)

    count, pieces = cv2.connectedComponents(cv2.dilate(blade, None))  # type: ignore[call-overload]
    points, piece_of = placed(blade), pieces[blade > 0]
    if len(points) < 3:
        return BladeGeometry(False, 1.0, 90.0, 1.0)
    touching = cv2.dilate(insulators, None, iterations=2)[blade > 0] > 0  # type: ignore[call-overload]
    at_ends = (
        touching & (np.hypot(points[:, 0] - end, points[:, 1]) < 1.5 * _CONTACT_REACH) for end in (0, 1)
    )
    first, second = (np.bincount(piece_of[near], minlength=count) > 0 for near in at_ends)
    short, long = sorted(cv2.minAreaRect(points)[1])
    return BladeGeometry(bool((first & second).any()), short / long, _angle_deg(points), _gap(points))


def _angle_deg(points: Floats) -> float:
    """Each half of the span is measured alone: the arms of a centre-break switch turn opposite ways."""
    first = points[:, 0] < 0.5
    angles = []
    for half in (points[first], points[~first]):
        if len(half) > len(points) / 4:
            centred = half - half.mean(axis=0)
            (along, both), (_, across) = centred.T @ centred
            angles.append(abs(math.degrees(math.atan2(2 * both, along - across) / 2)))
    return max(angles)


def _gap(points: Floats) -> float:
    squared = np.square(points[:, 0] - _ALONG_SPAN) + np.square(points[:, 1])
    return min(math.sqrt(squared.min(axis=1).max()), 1.0)


def find_contacts(logits: Floats) -> tuple[Floats, float]:
    """The map's two peaks as [2, (x, y)], and their certainty: 1 if each holds half of all belief."""
    belief = np.exp(logits - logits.max())
    total, peaks, masses = belief.sum(), [], []
    for _ in range(2):
        x, y = cv2.minMaxLoc(belief)[3]
        left, top = max(x - 5, 0), max(y - 7, 0)
        around = belief[top : y + 8, left : x + 6]
        moments = cv2.moments(around)
        mass = moments["m00"] + 1e-12
        peaks.append((left + moments["m10"] / mass, top + moments["m01"] / mass))
        masses.append(mass)
        around[:] = 0
    return np.array(peaks, np.float32), float(2 * min(masses) / total)
