"""Which way each real damper lies. Its label is an upright box, which says little once it is turned."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from gridvigil.core.model import Floats
from gridvigil.vision.detections import centres, sides
from gridvigil.vision.resizing import warp, window_matrix
from gridvigil_export.preparing.labels import Mark
from gridvigil_export.tasks.detection.bank import ROUNDED_BOX, BankedPhoto, enclosing

_WINDOW_PX, _LENGTH_PX = 128, 56
_STEP_DEG = 1.5


@dataclass(frozen=True)
class Axis:
    centre: Floats
    angle_deg: float
    """Of the wire, clockwise from level."""
    length_px: float
    thickness_px: float

    @property
    def directions(self) -> Floats:
        """Unit vectors along the wire, and across it downwards."""
        cosine, sine = np.cos(np.radians(self.angle_deg)), np.sin(np.radians(self.angle_deg))
        return np.array([[cosine, sine], [-sine, cosine]], np.float32)

    def points(self, shares: Floats) -> Floats:
        """From [..., 2] shares of the length and the thickness, counted from the centre, to the photo."""
        return np.asarray(
            self.centre + (shares * (self.length_px, self.thickness_px)) @ self.directions, "f4"
        )


def find_axis(photo: BankedPhoto, mark: Mark) -> Axis:
    """The wire is the longest straight line near the damper, and no steeper than its box allows."""
    box = np.array(mark.box, np.float32)
    width, height = sides(box).tolist()
    window = photo.view(window_matrix(centres(box), _LENGTH_PX / max(width, height), _WINDOW_PX), _WINDOW_PX)
    steepest_deg = 90 if height > 0.85 * width else np.degrees(np.arctan2(height, width))
    angles = np.arange(-steepest_deg, steepest_deg, _STEP_DEG)
    grey = np.asarray(cv2.cvtColor(window.pixels, cv2.COLOR_BGR2GRAY), np.uint8)

    def straightness(angle_deg: float) -> float:
        level = warp(
            grey, window_matrix(np.full(2, _WINDOW_PX / 2, "f4"), 1, _WINDOW_PX, angle_deg), _WINDOW_PX
        )
        rows = level[_WINDOW_PX // 2 - 18 : _WINDOW_PX // 2 + 18, 12:-12].mean(1)
        return float(np.square(np.diff(rows)).sum())

    angle_deg = float(max(angles, key=straightness))
    shapes = [Axis(centres(box), angle_deg, 1, share) for share in np.linspace(0.15, 1, 18)]
    extents = np.array(
        [sides(enclosing(shape.points(ROUNDED_BOX), np.eye(2, 3, dtype="f4"))) for shape in shapes]
    )
    # Near 45 degrees every thickness fits the box, so the usual one wins.
    misfits = np.abs(np.log(extents[:, 0] / extents[:, 1] * height / width))
    best = int(np.argmin(misfits + 0.15 * np.abs([shape.thickness_px - 0.35 for shape in shapes])))
    length_px = (width + height) / float(extents[best].sum())
    return Axis(centres(box), angle_deg, length_px, length_px * shapes[best].thickness_px)


def with_axes(photo: BankedPhoto) -> tuple[BankedPhoto, dict[Mark, Axis]]:
    """The photo with outlines that turn as its dampers do."""
    axes = {mark: find_axis(photo, mark) for mark in photo.labels.marks if not mark.ignored}
    outlines = photo.outlines.copy()
    for index, mark in enumerate(photo.labels.marks):
        if mark in axes:
            outlines[index] = axes[mark].points(ROUNDED_BOX)
    return replace(photo, outlines=outlines), axes
