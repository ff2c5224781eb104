"""Picture files in and out."""

import struct
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import cast

import cv2
from PIL import UnidentifiedImageError

from gridvigil.adapters.media.file_kinds import PHOTO_SUFFIXES as PHOTO_SUFFIXES
from gridvigil.adapters.media.file_kinds import RAW_SUFFIXES, VIDEO_SUFFIXES, unread_reason
from gridvigil.adapters.media.photo_tags import Tags
from gridvigil.adapters.media.pictures import StoredPicture, raw_picture, stored_pictures
from gridvigil.core.errors import UnreadableError
from gridvigil.core.model import Pixels
from gridvigil.vision.photo import Photo

MAX_FILE_BYTES = 1 << 30
MAX_PAGES = 200
MAX_DECODING_BYTES = 640_000_000
"""For one picture, which leaves the models and the libraries room within 1 GB."""
_TURNING_BYTES_PER_PIXEL = 3
_LARGE_DECODING_BYTES = 250_000_000
_ONE_LARGE_AT_A_TIME = threading.Lock()
_DAMAGED = (
    *(EOFError, LookupError, OSError, OverflowError, RuntimeError, SyntaxError, TypeError, ValueError),
    *(cv2.error, struct.error),
)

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


def read_pages(path: Path) -> list[TaggedPhoto]:
    """One photo, or each page of a TIFF. Only headers are read: damage further in raises from `pixels`."""
    suffix = path.suffix.lower()
    if reason := "a video, not a photo" if suffix in VIDEO_SUFFIXES else unread_reason(suffix):
        raise UnreadableError(reason)
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UnreadableError(f"the file is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
        data = path.read_bytes()
    except OSError as error:
        raise UnreadableError(error.strerror or str(error)) from error
    return _pages(data, raw=suffix in RAW_SUFFIXES)


def read_photo(path: Path) -> TaggedPhoto:
    return _only(read_pages(path))


def decode_photo(data: bytes) -> TaggedPhoto:
    return _only(_pages(data, raw=False))


def encode_jpeg(pixels: Pixels, quality: int = 88) -> bytes:
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def _only(pages: list[TaggedPhoto]) -> TaggedPhoto:
    if len(pages) > 1:
        raise UnreadableError(f"the file holds {len(pages)} pictures: save each as a file of its own")
    return pages[0]


def _pages(data: bytes, raw: bool) -> list[TaggedPhoto]:
    with named_failures(data):
        pictures = [raw_picture(data)] if raw else list(islice(stored_pictures(data), MAX_PAGES + 1))
    if not pictures:
        raise UnreadableError("the file holds only a preview: export it as JPEG")
    if len(pictures) > MAX_PAGES:
        raise UnreadableError(f"the file holds more than the limit of {MAX_PAGES} pictures")
    return [_photo(data, picture) for picture in pictures]


def _photo(data: bytes, picture: StoredPicture) -> TaggedPhoto:
    width, height = picture.size
    transposed, flip = _UPRIGHT.get(picture.tags.orientation, (False, None))
    cost = picture.bytes_per_pixel + _TURNING_BYTES_PER_PIXEL * (transposed or flip is not None)
    if min(width, height) < 1:
        raise UnreadableError("the picture is damaged or ends early (in its header)")
    if width * height * cost + len(data) > MAX_DECODING_BYTES:
        most = max(0, MAX_DECODING_BYTES - len(data)) // cost // 10**6
        raise UnreadableError(
            f"{width}x{height} is over the limit of {most} megapixels for a file of this kind: "
            "save it as a baseline JPEG, or smaller"
        )
    is_large = width * height * cost > _LARGE_DECODING_BYTES

    def upright(reduction: int) -> Pixels:
        with _ONE_LARGE_AT_A_TIME if is_large else nullcontext(), named_failures(data):
            pixels = picture.decode(reduction)
            if transposed:
                pixels = cast(Pixels, cv2.transpose(pixels))
            return (
                pixels
                if flip is None
                else cast(Pixels, cv2.flip(pixels, flip, pixels if transposed else None))
            )

    return TaggedPhoto(*((height, width) if transposed else (width, height)), upright, tags=picture.tags)


@contextmanager
def named_failures(data: bytes) -> Iterator[None]:
    try:
        yield
    except UnidentifiedImageError as error:
        if data.startswith((b"\xff\xd8", b"\x89PNG", b"II*\0", b"MM\0*")):
            raise UnreadableError("the picture is damaged or ends early (in its header)") from error
        raise NotAPictureError("not a picture in a known format" if data else "the file is empty") from error
    except (MemoryError, *_DAMAGED) as error:
        if isinstance(error, MemoryError) or getattr(error, "code", None) == cv2.Error.StsNoMem:
            raise UnreadableError("there is not enough memory to decode the picture") from error
        raise UnreadableError(f"the picture is damaged or ends early ({str(error).strip()})") from error
