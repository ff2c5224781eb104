"""How a pole's region becomes the switch network's input, on the device and in training."""

import cv2
import numpy as np

from gridvigil.core.findings import Box
from gridvigil.core.model import Pixels
from gridvigil.vision.frame import Frame
from gridvigil.vision.resizing import stretch_contrast

TALL_ASPECT = 2 / 3
"""A region narrower than this holds an upright blade, and is laid on its side."""


def is_tall(box: Box) -> bool:
    return box[2] - box[0] < TALL_ASPECT * (box[3] - box[1])


def laid_flat(frame: Frame, box: Box, size: tuple[int, int]) -> Pixels:
    """Stretched to `size`, so that the region's shape cannot give the position away."""
    if is_tall(box):
        return stretch_contrast(np.asarray(cv2.transpose(frame.crop(box, size[::-1])), np.uint8))
    return stretch_contrast(frame.crop(box, size))


def mirrored(frame: Frame, box: Box, size: tuple[int, int]) -> Pixels:
    """`laid_flat`, with the camera's left for its right."""
    return np.asarray(cv2.flip(laid_flat(frame, box, size), 0 if is_tall(box) else 1), np.uint8)
