"""Finds something in front of a blade: a thick patch whose colours the light does not explain."""

from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Floats
from gridvigil.switches.enrolment.blade_edges import PoleCut

SHRINK = 3
THICKEST_BLADE = 0.13
"""Of the span."""
NOISE = np.array([1.5, 1, 1], np.float32)
"""In levels of Y, Cr and Cb."""


class CoverSearch:
    def __init__(self, span_px: float, enrolled: Sequence[PoleCut], outlines: Sequence[Floats]) -> None:
        """`outlines` are the points at which a cover matters."""
        self._enrolled = [_shrunk(one.colours).astype(np.uint8) for one in enrolled]
        side_px = max(int(THICKEST_BLADE * span_px / SHRINK) | 1, 3)
        self._disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side_px, side_px))
        last = np.array(self._enrolled[0].shape[1::-1]) - 1
        self._outlines = [np.minimum(points // SHRINK, last).astype(np.int16) for points in outlines]

    def __call__(self, colours: Floats) -> float:
        """How strange the colours are on the worst quarter of an outline, in standard deviations."""
        now = _shrunk(colours)
        strange = np.min([_unexplained(now, one.astype(np.float32)) for one in self._enrolled], axis=0)
        patches = cv2.morphologyEx(strange, cv2.MORPH_OPEN, self._disc)
        return max(
            (float(np.quantile(patches[one[:, 1], one[:, 0]], 0.75)) for one in self._outlines), default=0
        )


def _shrunk(colours: Floats) -> Floats:
    size = (colours.shape[1] // SHRINK, colours.shape[0] // SHRINK)
    return cast(Floats, cv2.resize(cv2.blur(colours, (SHRINK, SHRINK)), size))


def _unexplained(now: Floats, then: Floats) -> Floats:
    """Light is taken for a linear map of colours, fitted so that outliers have little say."""
    wanted, given = (
        now.reshape(-1, 3),
        cv2.merge([*cv2.split(then - 128), np.ones_like(then[..., 0])]).reshape(-1, 4),
    )
    light = np.vstack([np.eye(3), np.median((wanted - given[:, :3])[::3], axis=0)]).astype(np.float32)
    for _ in range(3):
        weighted = given.T / (1 + _deviations(wanted - given @ light) ** 2 / 4)
        light = np.linalg.solve(weighted @ given + 0.01 * np.eye(4), weighted @ wanted).astype(np.float32)
    return _deviations(wanted - given @ light).reshape(now.shape[:2])


def _deviations(errors: Floats) -> Floats:
    """Of each pixel's worst channel. Moving shadows widen the scale of brightness alone."""
    sizes = np.abs(errors).T.copy()
    return cast(Floats, (sizes / (1.5 * np.median(sizes[:, ::3], axis=1) + NOISE)[:, None]).max(axis=0))
