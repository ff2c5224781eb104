"""A sketch of the view around a finding, to know it again from the same spot whatever the compass says."""

import cv2
import numpy as np

from gridvigil.core.model import Pixels
from gridvigil.core.sightings import Sighting
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import resize

_SIDE = 32
_SHARE_OF_PICTURE = 0.6
_MIN_TEXTURED_SHARE = 0.25
"""A wire against the sky looks like any other."""
_MIN_LIKENESS = 0.7


def thumbnail(photo: Photo, longest_px: int) -> Pixels:
    reduction = 1
    while max(photo.width, photo.height) >= 2 * reduction * longest_px:
        reduction *= 2
    scale = min(1, longest_px / max(photo.width, photo.height))
    return resize(
        photo.pixels(reduction), (max(1, round(photo.width * scale)), max(1, round(photo.height * scale)))
    )


def sketch(photo: Photo, sighting: Sighting) -> bytes:
    """Empty where the view is too plain to be told from another."""
    grey = cv2.cvtColor(thumbnail(photo, 256), cv2.COLOR_BGR2GRAY).astype(np.float32)
    cell_px = _SHARE_OF_PICTURE * min(grey.shape) / _SIDE
    detail = cv2.GaussianBlur(grey, (0, 0), 0.6 * cell_px) - cv2.GaussianBlur(grey, (0, 0), 2 * cell_px)
    x, y = np.multiply(sighting.centre, grey.shape[1] / photo.width) - cell_px * _SIDE / 2
    matrix = np.array([[cell_px, 0, x], [0, cell_px, y]])
    cells = np.tanh(
        cv2.warpAffine(detail, matrix, (_SIDE, _SIDE), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP) / 4
    )
    return (
        bytes((127 * cells).astype(np.int8).tobytes())
        if np.mean(np.abs(cells) > 0.4) >= _MIN_TEXTURED_SHARE
        else b""
    )


def same_view(first: bytes, second: bytes) -> bool:
    if not first or not second:
        return False
    a, b = (np.frombuffer(cells, np.int8).astype(np.float32) for cells in (first, second))
    return bool(a @ b >= _MIN_LIKENESS * np.linalg.norm(a) * np.linalg.norm(b))
