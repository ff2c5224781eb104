"""Picture files in and out."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import cast

import cv2
import numpy as np
from PIL import Image, UnidentifiedImageError

from gridvigil.adapters.media.jpeg import decode_jpeg
from gridvigil.adapters.media.photo_tags import Tags, read_tags
from gridvigil.core.errors import UnreadableError
from gridvigil.core.model import Pixels
from gridvigil.vision.photo import Photo

PHOTO_SUFFIXES = frozenset({".jpg", ".jpeg", ".jfif", ".mpo", ".png", ".bmp", ".tif", ".tiff", ".webp"})
MAX_PIXELS = 200_000_000
MAX_FILE_BYTES = 1 << 30
_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP")
Image.MAX_IMAGE_PIXELS = None  # MAX_PIXELS takes its place, with a message that names the size

# EXIF orientation: whether to transpose, then OpenCV's flip code.
_UPRIGHT = {
    2: (False, 1),
    3: (False, -1),
    4: (False, 0),
    5: (True, None),
    6: (True, 1),
    7: (True, -1),
    8: (True, 0),
}


class NotAPictureError(UnreadableError):
    """The bytes are in no picture format at all, as opposed to a damaged picture."""


@dataclass
class TaggedPhoto(Photo):
    tags: Tags = field(default_factory=Tags)


def read_photo(path: Path) -> TaggedPhoto:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UnreadableError(f"the file is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
        return decode_photo(path.read_bytes())
    except OSError as error:
        raise UnreadableError(error.strerror or str(error)) from error


def decode_photo(data: bytes) -> TaggedPhoto:
    """Only the header is read here: damage further in raises UnreadableError from `Photo.pixels`."""
    with named_failures(data):
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
        width, height = image.size
        if width * height > MAX_PIXELS:
            raise UnreadableError(f"{width}x{height} is over the limit of {MAX_PIXELS // 10**6} megapixels")
    tags = read_tags(image)
    # Pillow turns a TIFF upright by itself.
    transposed, flip = _UPRIGHT.get(1 if image.format == "TIFF" else tags.orientation, (False, None))
    stored = partial(_decode, data, image)

    def upright(reduction: int) -> Pixels:
        pixels = cv2.transpose(stored(reduction)) if transposed else stored(reduction)
        return cast(Pixels, pixels if flip is None else cv2.flip(pixels, flip))

    size = (height, width) if transposed else (width, height)
    return TaggedPhoto(*size, upright, tags=tags)


def encode_jpeg(pixels: Pixels, quality: int = 88) -> bytes:
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def _decode(data: bytes, image: Image.Image, reduction: int) -> Pixels:
    with named_failures(data):
        if image.format in ("JPEG", "MPO"):
            width, height = (-(-side // reduction) for side in image.size)
            return decode_jpeg(data, (width, height), cmyk=image.mode == "CMYK")
        if image.mode.startswith("I"):  # converting 16 bits would clip them to white
            return cast(Pixels, cv2.cvtColor((np.asarray(image) >> 8).astype(np.uint8), cv2.COLOR_GRAY2BGR))
        return cast(Pixels, cv2.cvtColor(np.asarray(image.convert("RGB")), cv2.COLOR_RGB2BGR))


@contextmanager
def named_failures(data: bytes) -> Iterator[None]:
    try:
        yield
    except UnidentifiedImageError as error:
        if data.startswith((b"\xff\xd8", b"\x89PNG")):
            raise UnreadableError("the picture is damaged or ends early (in its header)") from error
        cause = f"not a {', '.join(_FORMATS)} picture" if data else "the file is empty"
        raise NotAPictureError(cause) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise UnreadableError(f"the picture is damaged or ends early ({error})") from error
