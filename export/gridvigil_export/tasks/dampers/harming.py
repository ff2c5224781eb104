"""Real damage from real intact dampers: a head is cut out, or bent down.

What lies further along the wire is laid over the head, so the wire runs on and the ground is the photo's own.
"""

from dataclasses import replace
from typing import Any, cast

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gridvigil.core.model import Floats, Pixels
from gridvigil.vision.detections import coverage
from gridvigil.vision.resizing import crop
from gridvigil_export.preparing.labels import Mark, boxes_of
from gridvigil_export.rendering.blending import blended
from gridvigil_export.tasks.dampers.axes import Axis
from gridvigil_export.tasks.detection.bank import ROUNDED_BOX, BankedPhoto, View, enclosing

_CLAMP = 0.085
"""Half of its width, as a share of the damper's length."""
_HEAD = np.array([(_CLAMP, -0.75), (0.6, -0.75), (0.6, 0.75), (_CLAMP, 0.75)], np.float32)
_SHIFT = 0.52
_THICKEST, _STEEPEST_DEG = 0.42, 30
"""Beyond these the damper is seen end-on, and its clamp is not between its heads."""
_PLAIN_SPREAD = 32
"""Of grey levels. A patch of busier ground would leave a picture that nobody could read."""
_IDENTITY = np.eye(2, 3, dtype=np.float32)


def can_be_harmed(photo: BankedPhoto, mark: Mark, axis: Axis) -> bool:
    """It is seen from the side, with nothing but wire beside it."""
    reach = enclosing(axis.points(_HEAD * (1, 0.6) + (_SHIFT, 0)), _IDENTITY)
    both = np.stack([reach, np.tile(2 * axis.centre, 2) - reach[[2, 3, 0, 1]]])
    others = boxes_of([other for other in photo.labels.marks if other is not mark])
    return bool(
        mark.label == "intact"
        and axis.thickness_px < _THICKEST * axis.length_px
        and abs(axis.angle_deg) < _STEEPEST_DEG
        and axis.length_px >= 44 * photo.reduction**0.5
        and coverage(both, others).max(initial=0) < 0.1
        and coverage(both, np.array([[0, 0, photo.width, photo.height]], np.float32)).min() > 0.99
        and all(
            crop(photo.level(0), tuple(box / photo.reduction)).std((0, 1)).max() < _PLAIN_SPREAD
            for box in both
        )
    )


class Harm:
    """One way to damage one damper. With `state` "intact" only the ground is patched, as a decoy."""

    def __init__(self, photo: BankedPhoto, mark: Mark, axis: Axis, state: str, random: Generator) -> None:
        self._photo, self._axis, self._state, self._random = photo, axis, state, random
        self._index = photo.labels.marks.index(mark)
        self._sides = random.permutation([-1, 1])[: 1 + (state == "missing_head" and random.random() < 0.25)]
        self._cable = random.uniform(0.12, 0.46)
        self._sag_deg = random.uniform(28, 60)
        outline = ROUNDED_BOX.astype(np.float32)
        for side in self._sides if state != "intact" else ():
            harmed = outline[:, 0] * side > 0
            if state == "missing_head":
                outline[harmed, 0] = side * self._cable
        self.outline = axis.points(outline)
        if state == "drooping":
            bend = self._bend(self._sides[0])
            self.outline[harmed] = self.outline[harmed] @ bend[:2, :2].T + bend[:2, 2]
            self.outline[~harmed & (np.abs(outline[:, 0]) < 0.4) & (outline[:, 1] < 0)] = axis.points(
                np.array([0, -0.5], "f4")
            )

    def view(self, matrix: Floats, side_px: int) -> View:
        marks, outlines = list(self._photo.labels.marks), self._photo.outlines.copy()
        if self._state != "intact":
            marks[self._index] = replace(marks[self._index], label="damaged", defect=self._state)
        outlines[self._index] = self.outline
        photo = replace(
            self._photo, labels=replace(self._photo.labels, marks=tuple(marks)), outlines=outlines
        )
        view = photo.view(matrix, side_px)
        for side in self._sides:
            self._harm(view, matrix, side)
        return view

    def _harm(self, view: View, matrix: Floats, side: int) -> None:
        axis, side_px, whole = self._axis, len(view.pixels), view.pixels
        region = _HEAD * (side, 1) + (0, 1.3 if self._state == "intact" else 0)
        further = matrix.copy()
        further[:, 2] -= matrix[:, :2] @ axis.directions[0] * side * _SHIFT * axis.length_px
        patch = self._mask(region, matrix, side_px)
        ground = self._photo.view(further, side_px).pixels
        view.pixels = blended(ground, whole, patch)
        if self._state == "missing_head":
            self._draw_cable(view, whole, matrix, side)
        elif self._state == "drooping":
            change = cv2.absdiff(whole, view.pixels).max(2).astype(np.float32)
            head = np.clip(2.5 * change / (np.percentile(change, 99.7) + 1) - 0.5, 0, 1).astype(np.float32)
            head *= self._mask(np.maximum(_HEAD, (0, -0.12)) * (side, 1), matrix, side_px)  # not the wire
            square = np.vstack([matrix, [0, 0, 1]])
            bend = (square @ self._bend(side) @ np.linalg.inv(square))[:2]
            bent, share = (cv2.warpAffine(layer, bend, (side_px, side_px)) for layer in (whole, head))
            view.pixels = blended(bent, view.pixels, share)

    def _draw_cable(self, view: View, whole: Pixels, matrix: Floats, side: int) -> None:
        change = cv2.absdiff(whole, view.pixels).max(2)
        colour = whole[change >= np.percentile(change, 99)].mean(0)  # the lost head's own
        level = self._random.uniform(0.15, 0.3)
        shares = np.array([(0, level), (side * self._cable, level + self._random.uniform(-0.03, 0.15))], "f4")
        start, end = np.round(16 * (self._axis.points(shares) @ matrix[:, :2].T + matrix[:, 2])).astype(int)
        width_px = self._axis.length_px * np.hypot(*matrix[0, :2]) * self._random.uniform(0.009, 0.021)
        line = np.zeros(whole.shape[:2], np.uint8)
        cv2.line(line, start.tolist(), end.tolist(), [255], max(1, round(width_px)), cv2.LINE_AA, 4)
        share = cv2.GaussianBlur(line, (5, 5), 0.7).astype(np.float32) * np.float32(min(1, width_px) / 255)
        view.pixels = blended(np.full_like(whole, colour), view.pixels, share)

    def _bend(self, side: int) -> Floats:
        """[3, 3], in the photo."""
        root = self._axis.points(np.array([side * _CLAMP, 0.2], np.float32))
        return np.vstack([cv2.getRotationMatrix2D(root.tolist(), -side * self._sag_deg, 1), [0, 0, 1]])

    def _mask(self, shares: NDArray[Any], matrix: Floats, side_px: int) -> Floats:
        corners = self._axis.points(shares) @ matrix[:, :2].T + matrix[:, 2]
        mask = np.zeros((side_px, side_px), np.float32)
        cv2.fillConvexPoly(mask, np.round(corners).astype(np.int32), [1])
        return cast(Floats, cv2.GaussianBlur(mask, (7, 7), 1.2))
