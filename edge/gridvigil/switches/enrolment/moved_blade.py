"""Looks for the blade itself between its ends: new straight edges that run out from a hinge."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.core.model import Floats
from gridvigil.switches.enrolment.blade_edges import PoleCut
from gridvigil.vision.edges import agreement, normal_angles, strength

NEAREST, FURTHEST, HALF_THICKNESS = 0.06, 0.6, 0.08
"""From a hinge, in fractions of the span."""
DIRECTIONS = 72
_FULL_SCALE = 127


@dataclass(frozen=True, slots=True)
class Arm:
    """The best line of new edges from a hinge."""

    marked: float
    """Its pixels that the model takes for the blade, over the span's length."""
    share: float
    """Of all new edges around the hinges. Clutter has many that run elsewhere."""
    overrun: float
    """New edges that carry the span on beyond a contact, over its length. No blade gets there."""


class ArmSearch:
    def __init__(self, contacts: Floats, enrolled: Sequence[PoleCut]) -> None:
        self._span_px = max(math.dist(*contacts), 1)
        self._hinges = (*contacts, contacts.mean(axis=0))
        """A double-break blade turns about its middle."""
        self._known = [(one.field * _FULL_SCALE).astype(np.int8) for one in enrolled]

    def __call__(self, picture: PoleCut) -> Arm:
        lines = _lines(_beyond(picture.field, [self._field(one) for one in self._known]))
        every, marked = strength(lines), cv2.dilate(picture.blade, np.ones((5, 5)))
        around = np.zeros(every.shape, np.uint8)
        for hinge in self._hinges:
            cv2.circle(around, np.rint(hinge).astype(int).tolist(), round(FURTHEST * self._span_px), [1], -1)
        longest, longest_marked = self._longest(lines, [every, every * marked])
        return Arm(
            longest_marked,
            longest / (float(np.vdot(every, around)) / self._span_px + 0.1),
            self._overrun(lines),
        )

    def vanished(self, picture: PoleCut) -> float:
        """The longest line from a hinge that an enrolled picture has and this one lacks, for the likest."""
        gone = (_lines(_beyond(self._field(one), [picture.field])) for one in self._known)
        return min(self._longest(lines, [strength(lines)])[0] for lines in gone)

    def _overrun(self, lines: Floats) -> float:
        first, last = self._hinges[:2]
        pixels, along = np.nonzero(strength(lines)), (last - first) / self._span_px
        points = (np.column_stack(pixels[::-1]) - (first + last) / 2) / self._span_px
        ahead, aside = points @ along, points @ (-along[1], along[0])
        level = np.abs(np.cos(normal_angles(lines[pixels]) - math.atan2(along[1], along[0]))) < 0.15
        weights = strength(lines)[pixels] * level * (np.abs(aside) < HALF_THICKNESS) / self._span_px
        return max(float(weights[side * ahead > 0.5 + NEAREST].sum()) for side in (-1, 1))

    def _longest(self, lines: Floats, weighings: Sequence[Floats]) -> list[float]:
        """For each weighing of the pixels, the most that one line from a hinge gathers, over the span."""
        pixels = np.nonzero(strength(lines))
        normals, longest = normal_angles(lines[pixels]), np.zeros(len(weighings))
        for hinge in self._hinges:
            x, y = ((np.column_stack(pixels[::-1]) - hinge) / self._span_px).T
            aside, out = x * np.cos(normals) + y * np.sin(normals), y * np.cos(normals) - x * np.sin(normals)
            radial = (np.abs(aside) < HALF_THICKNESS) & (np.abs(out) > NEAREST) & (np.abs(out) < FURTHEST)
            directions = normals + np.pi * (out < 0)
            longest = np.maximum(
                longest, [_most_in_one(directions, one[pixels] * radial) for one in weighings]
            )
        return cast(list[float], (longest / self._span_px).tolist())

    @staticmethod
    def _field(stored: NDArray[np.int8]) -> Floats:
        return stored * np.float32(1 / _FULL_SCALE)


def _beyond(field: Floats, others: Sequence[Floats]) -> Floats:
    """The edges of `field` that none of the others has."""
    known = np.max([agreement(field, other) for other in others], axis=0).clip(0)
    return cast(Floats, field * (1 - 1.5 * known / (agreement(field, field) + 1e-4)).clip(0)[..., None])


def _lines(field: Floats) -> Floats:
    """The edges that run straight. Texture cancels out in the blur."""
    smooth = cast(Floats, cv2.blur(field, (5, 5)))
    straight = strength(smooth) + 1e-6
    kept = strength(field) * np.minimum(straight / 0.2, 1)
    return smooth * (kept * (kept > 0.25) / straight)[..., None]


def _most_in_one(directions: Floats, weights: Floats) -> float:
    bins = np.floor(directions / (2 * np.pi) * DIRECTIONS).astype(int) % DIRECTIONS
    votes = np.bincount(bins, weights, DIRECTIONS)
    return float((votes + np.roll(votes, 1) + np.roll(votes, -1)).max())
