"""A pole's region with room around it, as an open blade often swings out of what was drawn."""

from typing import TypeVar, cast

import cv2
import numpy as np

from gridvigil.core.findings import Box
from gridvigil.core.model import Floats, Pixels
from gridvigil.switches.enrolment.strips import Strip
from gridvigil.vision.edges import working_size
from gridvigil.vision.frame import Frame

POLE_AREA_PX = 40_000
ROOM = 0.15
"""Of the region's length, added along both of its long sides as far as the frame reaches."""
HEADROOM = 0.3
"""Above a region that lies flat, where blades that lift end up."""
_RIM_PX = 24
"""Around a cut, for the strips alone: one that ran off the picture would hold streaks, which sway changes."""
_Mask = TypeVar("_Mask", Floats, Pixels)


class PaddedRegion:
    def __init__(self, box: Box, frame_size: tuple[int, int]) -> None:
        corners = np.reshape(box, (2, 2))
        size = corners[1] - corners[0]
        room = [[0, -HEADROOM], [0, ROOM]] if size[0] > size[1] else [[-ROOM, 0], [ROOM, 0]]
        widened = np.clip(corners + np.multiply(room, size.max()), 0, frame_size)
        self._corners = (widened - corners[0]) / size
        """In fractions of the region, so that they follow it through sway and a change of resolution."""
        width, height = np.maximum(widened[1] - widened[0], 1)
        self.size = working_size(width, height, POLE_AREA_PX)
        """Of every cut, without its rim."""

    def cut(self, frame: Frame, box: Box) -> Pixels:
        """With its rim. What has swayed out of the frame is padded: cutting it off would stretch the rest."""
        corners, size = self._in_frame(box), np.add(self.size, 2 * _RIM_PX)
        corners += np.rint(np.outer((-_RIM_PX, _RIM_PX), (corners[1] - corners[0]) / self.size))
        inside = np.clip(corners, 0, (frame.width, frame.height))
        beyond = np.rint(np.abs(corners - inside) / (corners[1] - corners[0]) * size).astype(int)
        (left, top), (right, bottom) = beyond.tolist()
        width, height = np.maximum(size - beyond.sum(axis=0), 1).tolist()
        x0, y0, x1, y1 = inside.ravel().tolist()
        pixels = frame.crop((x0, y0, x1, y1), (width, height))
        padded = cv2.copyMakeBorder(pixels, top, bottom, left, right, cv2.BORDER_REPLICATE)
        return cast(Pixels, padded[: size[1], : size[0]])

    def in_cut(self, points: Floats, box: Box) -> Floats:
        """From pixels of the frame to pixels of the cut."""
        first, last = self._in_frame(box)
        return cast(Floats, (points - first) / (last - first) * self.size - 0.5)

    def widen(self, mask: Floats) -> Floats:
        """From a mask over the region, one over the cut that is zero outside the region."""
        region_px = self.size / (self._corners[1] - self._corners[0])
        scale = region_px / mask.shape[::-1]
        move = np.column_stack([np.diag(scale), (scale - 1) / 2 - self._corners[0] * region_px])
        return cast(Floats, cv2.warpAffine(mask, move, self.size))

    def in_region(self, points: Floats) -> Floats:
        """From fractions of the padded region to fractions of the region."""
        return cast(Floats, self._corners[0] + points * (self._corners[1] - self._corners[0]))

    def _in_frame(self, box: Box) -> Floats:
        corners = np.reshape(box, (2, 2))
        return cast(Floats, np.rint(corners[0] + self._corners * (corners[1] - corners[0])))


def without_rim(cut: Pixels) -> Pixels:
    return cut[_RIM_PX:-_RIM_PX, _RIM_PX:-_RIM_PX]


def with_rim(mask: _Mask) -> _Mask:
    return cast(_Mask, np.pad(mask, _RIM_PX))


def past_rim(strip: Strip) -> Strip:
    """From pixels of a cut without its rim, to those of one with it."""
    return Strip(strip.ends + _RIM_PX, strip.span_px)
