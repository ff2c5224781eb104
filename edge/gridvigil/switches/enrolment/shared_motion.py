"""Tells a pole's open blade from its neighbour's, which often swings through the same region.

The poles of a switch are copies of each other, so each one's own blade lies at about the same place in its
region. A neighbour's does not: the outermost pole has no neighbour on that side.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Floats
from gridvigil.switches.enrolment.blade_edges import moved_between
from gridvigil.switches.enrolment.pole_reference import PolePicture

GRID = (64, 64)
SLACK_CELLS = 11
"""For perspective, and for regions that were not drawn quite alike."""
TRUST = 0.5


def mark_shared_motion(poles: Sequence[Sequence[PolePicture]]) -> list[list[PolePicture]]:
    """Each pole's pictures, in the same order, with what moved in all poles added to the open masks."""
    marked = [list(pictures) for pictures in poles]
    for index, picture in enumerate(poles[0]):
        if len(poles) > 1 and picture.position == "open":
            motions = [_motion(pictures[index], pictures) for pictures in poles]
            shared = np.min([cv2.dilate(one, np.ones((SLACK_CELLS, SLACK_CELLS))) for one in motions], axis=0)
            for pictures, motion in zip(marked, motions, strict=True):
                mask = pictures[index].blade
                own = cv2.resize(cv2.dilate(motion * shared, np.ones((2, 2))), mask.shape[::-1])
                pictures[index] = replace(pictures[index], blade=np.maximum(mask, TRUST * own))
    return marked


def ends_share_a_light(pictures: Sequence[PolePicture]) -> bool:
    """Whether some open and closed pictures differ in the blade alone."""
    return any(_motion(one, pictures).any() for one in pictures if one.position == "open")


def _motion(opened: PolePicture, pictures: Sequence[PolePicture]) -> Floats:
    """1 in each cell of the grid where an open picture differs from a closed one."""
    closed = [one.colours.astype(np.float32) for one in pictures if one.position == "closed"]
    moved = moved_between(opened.colours.astype(np.float32), closed)
    return cast(Floats, (cv2.resize(moved, GRID, interpolation=cv2.INTER_AREA) > 0.15).astype(np.float32))
