"""Parts of the original pictures, at the size that the page shows them."""

import threading
from collections.abc import Callable
from functools import lru_cache

import cv2

from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.core.errors import RefusedError
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import resize

Region = tuple[int, int, int, int]
_KEPT_PHOTOS = 4
"""The one shown, the two that are fetched ahead, and the one before."""


class Pictures:
    def __init__(self, read: Callable[[str], Photo]) -> None:
        self._read, self._lock = lru_cache(_KEPT_PHOTOS)(read), threading.Lock()

    def part(self, picture: str, region: Region, longest_px: int) -> tuple[bytes, str]:
        """With its media type. A region that fits comes pixel for pixel, with no further loss."""
        x0, y0, x1, y1 = region
        shrink = max(1, max(x1 - x0, y1 - y0) / longest_px)
        reduction = max(by for by in (1, 2, 4, 8) if by == 1 or (by <= shrink * 1.1 and shrink > 1))
        with self._lock:  # a photo decodes on first use, and must do so only once
            photo = self._read(picture)
            if not (0 <= x0 < x1 <= photo.width and 0 <= y0 < y1 <= photo.height):
                raise RefusedError("That region is not in the picture.")
            pixels = photo.pixels(reduction)
        pixels = pixels[y0 // reduction : -(-y1 // reduction), x0 // reduction : -(-x1 // reduction)]
        if shrink == 1:
            return cv2.imencode(".png", pixels)[1].tobytes(), "image/png"
        if shrink > 1.5 * reduction:
            pixels = resize(pixels, (max(1, round((x1 - x0) / shrink)), max(1, round((y1 - y0) / shrink))))
        return encode_jpeg(pixels, 90), "image/jpeg"
