"""A camera's view as it was enrolled, and where a later frame lies against it."""

from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np

from gridvigil.core.findings import Box
from gridvigil.core.model import Floats, Pixels
from gridvigil.core.site import Region
from gridvigil.vision.alignment import Aligner, undo
from gridvigil.vision.edges import edge_field, working_size
from gridvigil.vision.resizing import resize

OVERVIEW_AREA_PX = 30_000
SWAY_LIMIT = 0.05
"""Of the frame's width or height. Up to here the regions follow the picture; past it the view has moved."""
LEAST_CERTAINTY = 8.0
"""Unrelated views reach 4 to 6."""
ZOOMS = (0.84, 0.88, 0.92, 0.96, 1.04, 1.09, 1.14, 1.19)
TURNS_DEG = (-5, -2.5, 2.5, 5)
CLEAR_GAIN = 1.2


@dataclass(frozen=True, slots=True)
class Sway:
    """In fractions of the frame."""

    x: float = 0.0
    y: float = 0.0

    def __sub__(self, other: "Sway") -> "Sway":
        return Sway(self.x - other.x, self.y - other.y)

    def box(self, region: Region, width: int, height: int) -> Box:
        """Where a region has swayed to, in pixels."""
        x0, y0, x1, y1 = region
        return (x0 + self.x) * width, (y0 + self.y) * height, (x1 + self.x) * width, (y1 + self.y) * height

    @property
    def is_small(self) -> bool:
        return max(abs(self.x), abs(self.y)) <= SWAY_LIMIT


def overview(luma: Pixels, size: tuple[int, int] | None = None) -> Pixels:
    return resize(luma, size or working_size(luma.shape[1], luma.shape[0], OVERVIEW_AREA_PX))


def view_edges(small: Pixels) -> Floats:
    """Smoothed first, or one crisp shape that two views share, such as a caption, would align them."""
    return edge_field(cast(Pixels, cv2.GaussianBlur(small, (3, 3), 0)))


class ReferenceView:
    def __init__(self, first: Pixels) -> None:
        """`first` is an overview. Sway is measured from it."""
        self.size = (first.shape[1], first.shape[0])
        self.edges = view_edges(first)
        self._aligner = Aligner(self.edges)

    def find(self, small: Pixels) -> Sway | None:
        """Where the enrolled view lies in an overview, or None where it cannot be made out."""
        shift = self._aligner(view_edges(small))
        if shift.certainty < LEAST_CERTAINTY:
            return None
        return Sway(shift.x_px / self.size[0], shift.y_px / self.size[1])

    def is_zoomed_or_turned(self, small: Pixels) -> bool:
        """Such a view still lines up about its middle, but does so better when the change is undone."""
        centre = ((self.size[0] - 1) / 2, (self.size[1] - 1) / 2)
        # Each is resampled alike, the unchanged one too, or that would win by its sharpness.
        undone = (
            cv2.warpAffine(
                small,
                np.add(cv2.getRotationMatrix2D(centre, *change), (0, 0, 0.25)),
                self.size,
                borderMode=cv2.BORDER_REPLICATE,
            )
            for change in ((0, 1), *((0, zoom) for zoom in ZOOMS), *((turn, 1) for turn in TURNS_DEG))
        )
        unchanged, *others = (self._aligner(view_edges(cast(Pixels, one))).certainty for one in undone)
        return max(others) >= max(CLEAR_GAIN * unchanged, LEAST_CERTAINTY)

    def learn(self, small: Pixels) -> None:
        """Add another picture of this view. In the sum, what stays outweighs shadows and blades."""
        field = view_edges(small)
        shift = self._aligner(field)
        self.edges = self.edges + (undo(shift, field) if shift.certainty >= LEAST_CERTAINTY else field)
        self._aligner = Aligner(self.edges)
