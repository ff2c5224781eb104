"""A camera's view as it was enrolled, and where a later frame lies against it."""

from dataclasses import dataclass
from typing import cast

import cv2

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

    def learn(self, small: Pixels) -> None:
        """Add another picture of this view. In the sum, what stays outweighs shadows and blades."""
        field = view_edges(small)
        shift = self._aligner(field)
        self.edges = self.edges + (undo(shift, field) if shift.certainty >= LEAST_CERTAINTY else field)
        self._aligner = Aligner(self.edges)
