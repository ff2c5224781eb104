"""A pole's region with room around it, as an open blade often swings out of what was drawn."""

from typing import cast

import cv2
import numpy as np

from gridvigil.core.findings import Box
from gridvigil.core.model import Floats, Pixels
from gridvigil.vision.resizing import crop

ROOM = 0.15
"""Of the region's length, added along both of its long sides as far as the frame reaches."""
HEADROOM = 0.3
"""Above a region that lies flat, where blades that lift end up."""


class PaddedRegion:
    def __init__(self, box: Box, frame_size: tuple[int, int]) -> None:
        corners = np.reshape(box, (2, 2))
        size = corners[1] - corners[0]
        room = [[0, -HEADROOM], [0, ROOM]] if size[0] > size[1] else [[-ROOM, 0], [ROOM, 0]]
        widened = np.clip(corners + np.multiply(room, size.max()), 0, frame_size)
        self._corners = (widened - corners[0]) / size
        """In fractions of the region, so that they follow it through sway and a change of resolution."""

    def cut(self, luma: Pixels, box: Box) -> Pixels:
        """What has swayed out of the frame is padded: cutting it off would stretch the rest."""
        corners = np.reshape(box, (2, 2))
        (x0, y0), (x1, y1) = (
            np.rint(corners[0] + self._corners * (corners[1] - corners[0])).astype(int).tolist()
        )
        height, width = luma.shape
        beyond = [max(excess, 0) for excess in (-y0, y1 - height, -x0, x1 - width)]
        inside = crop(luma, (x0, y0, x1, y1))
        return cast(Pixels, np.pad(inside, (beyond[:2], beyond[2:]), "edge")) if any(beyond) else inside

    def widen(self, mask: Floats) -> Floats:
        """From a mask over the region, one over the padded region that is zero outside the region."""
        size = np.array(mask.shape[::-1])
        first, last = self._corners * size
        move = np.array([[1, 0, -first[0]], [0, 1, -first[1]]])
        return cast(Floats, cv2.warpAffine(mask, move, np.rint(last - first).astype(int).tolist()))

    def in_region(self, points: Floats) -> Floats:
        """From fractions of the padded region to fractions of the region."""
        return cast(Floats, self._corners[0] + points * (self._corners[1] - self._corners[0]))
