"""Open poles pieced together from real ones. The few real open views would otherwise be learnt by heart."""

import cv2
import numpy as np
from numpy.random import Generator

from gridvigil.core.model import Pixels
from gridvigil.vision.resizing import resize
from gridvigil_export.rendering.blending import blended

_END_SHARE = 0.26
"""Of a narrow crop's length: a contact, and its arm swung away."""
_SEAM_SHARE = 0.2
"""Of an end's width."""


def end_of(opened: Pixels, rng: Generator) -> Pixels:
    """Either end of a lying, open pole, as a left one."""
    return opened[:, :: rng.choice([-1, 1])][:, : max(1, round(_END_SHARE * opened.shape[1]))]


def between_ends(ground: Pixels, first: Pixels, second: Pixels, rng: Generator) -> Pixels:
    """`ground` with an end at each side, both in its light and of about one size."""
    width_px = ground.shape[1] * rng.uniform(0.21, 0.34)
    for end in (first, second):
        ground = np.ascontiguousarray(
            _with_end(ground, end, round(width_px * rng.uniform(0.85, 1.15)), rng)[:, ::-1]
        )
    return ground


def _with_end(ground: Pixels, end: Pixels, width_px: int, rng: Generator) -> Pixels:
    top, bottom = (round(share * len(end)) for share in rng.uniform((0, 0.8), (0.12, 1)))
    end = resize(np.ascontiguousarray(end[top:bottom]), (width_px, len(ground)))
    gain = (ground.mean() / (end.mean() + 1)) ** rng.uniform(0.5, 1)
    shown = np.interp(np.linspace(0, 1, width_px), (1 - _SEAM_SHARE, 1), (1, 0)).astype(np.float32)
    picture = ground.copy()
    picture[:, :width_px] = blended(
        cv2.convertScaleAbs(end, alpha=gain), ground[:, :width_px], np.tile(shown, (len(ground), 1))
    )
    return picture
