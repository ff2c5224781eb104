"""Looks for the blade itself between its ends: new straight edges that run out from a hinge."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from gridvigil.core.model import Floats, Pixels
from gridvigil.switches.enrolment.blade_edges import trusted_mask
from gridvigil.switches.enrolment.padded_region import past_rim, with_rim
from gridvigil.switches.enrolment.passing_bar import bar_along, runs_past_both_ends
from gridvigil.switches.enrolment.strips import Strip
from gridvigil.vision.alignment import Shift, undo
from gridvigil.vision.edges import beyond, edge_field, normal_angles, straight_lines, strength, ycrcb

NEAREST, FURTHEST, HALF_THICKNESS = 0.06, 0.6, 0.08
"""From a hinge, in fractions of the span."""
PAST_CONTACT, PAST_ARM = 0.05, 0.12
"""How far a blade may reach beyond where it was enrolled, in the same."""
DIRECTIONS = 72
_FULL_SCALE = 127


class Arm(NamedTuple):
    length: float = 0.0
    """Of the longest line of new edges from a hinge that the model takes for the blade, over the span."""
    bar_at_closed: float = 0.0
    """See `bar_along`."""
    bar_at_open: float = 0.0
    """This says less, as a strip may hold only part of its arm."""


NO_ARM = Arm()


class ArmSearch:
    """It takes in the rim of each cut, where a rod runs on and a blade does not."""

    def __init__(self, span: Strip, open_arms: Sequence[Strip], enrolled: Sequence[Pixels]) -> None:
        self._span, self._open_arms = past_rim(span), [past_rim(arm) for arm in open_arms]
        self._known = [(edge_field(ycrcb(one)) * _FULL_SCALE).astype(np.int8) for one in enrolled]

    def find(self, cut: Pixels, blade: Floats, shift: Shift) -> Arm:
        """`blade` is the model's mask, without the rim."""
        lines = self._new_lines(cut, shift)
        strengths = strength(lines)
        pixels = np.nonzero(strengths)
        marked = (strengths * cv2.dilate(with_rim(trusted_mask(blade, shift)), np.ones((5, 5))))[pixels]
        points, normals = np.column_stack(pixels[::-1]), normal_angles(lines[pixels])
        return Arm(
            max(self._longest_from(hinge, points, normals, marked) for hinge in self._span.hinges),
            bar_along(lines, self._span, PAST_CONTACT),
            max((bar_along(lines, arm, PAST_ARM) for arm in self._open_arms), default=0),
        )

    def has_rod_across(self, cut: Pixels, shift: Shift) -> bool:
        return runs_past_both_ends(self._new_lines(cut, shift), self._span, PAST_CONTACT)

    def _new_lines(self, cut: Pixels, shift: Shift) -> Floats:
        known = [one * np.float32(1 / _FULL_SCALE) for one in self._known]
        return straight_lines(beyond(undo(shift, edge_field(ycrcb(cut))), known))

    def _longest_from(self, hinge: Floats, points: np.ndarray, normals: Floats, weights: Floats) -> float:
        """Of the edges at `points` that run out from it in one direction, over the span."""
        x, y = ((points - hinge) / self._span.span_px).T
        aside, out = x * np.cos(normals) + y * np.sin(normals), y * np.cos(normals) - x * np.sin(normals)
        radial = (np.abs(aside) < HALF_THICKNESS) & (np.abs(out) > NEAREST) & (np.abs(out) < FURTHEST)
        return _most_in_one(normals + np.pi * (out < 0), weights * radial) / self._span.span_px


def _most_in_one(directions: Floats, weights: Floats) -> float:
    bins = np.floor(directions / (2 * np.pi) * DIRECTIONS).astype(int) % DIRECTIONS
    votes = np.bincount(bins, weights, DIRECTIONS)
    return float((votes + np.roll(votes, 1) + np.roll(votes, -1)).max())
