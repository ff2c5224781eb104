"""Opens a page of a drawing: PNG, JPEG, TIFF or PDF."""

from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from gridvigil.adapters.media.photos import (
    MAX_FILE_BYTES,
    NotAPictureError,
    named_failures,
    read_pages,
)
from gridvigil.core.errors import ConfigurationError, UnreadableError
from gridvigil.core.model import Pixels
from gridvigil.drawing.page import Page

MAX_PIXELS = 200_000_000
MAX_COLOUR_PIXELS = 145_000_000
"""A0 at 300 dpi has 140 million, which Pillow holds at four bytes each."""
MAX_SIDE_PX = 30_000
_SMALLEST_PX = 16
_PDF_HEADER_BYTES = 1024


def open_page(path: Path, number: int = 1) -> tuple[Page, int]:
    """The page, counted from 1, and how many the file has."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UnreadableError(f"the file is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
        if not path.is_file():
            raise UnreadableError("it is not a file")
        with path.open("rb") as file:
            head = file.read(_PDF_HEADER_BYTES)
    except OSError as error:
        raise UnreadableError(error.strerror or str(error)) from error
    if b"%PDF-" in head:
        from gridvigil.adapters.media.pdf import open_pdf_page

        return open_pdf_page(path, partial(_page_index, number))
    try:
        return _open_picture(path, head, number)
    except NotAPictureError as error:
        cause = "not a PNG, JPEG, TIFF or PDF file; from CAD, plot the sheet to PDF" if head else str(error)
        raise UnreadableError(cause) from error


def _page_index(number: int, count: int) -> int:
    if number > count:
        raise ConfigurationError(f"--page: the file has only {count}")
    return number - 1


def _open_picture(path: Path, head: bytes, number: int) -> tuple[Page, int]:
    with named_failures(head):
        image = Image.open(path, formats=("PNG", "JPEG", "TIFF", "BMP", "WEBP"))
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        image.seek(_page_index(number, count))
        width, height = image.size
        most = MAX_PIXELS if image.mode in ("1", "L", "P") else MAX_COLOUR_PIXELS
        if (
            width * height > most
            or not _SMALLEST_PX <= min(width, height) <= max(width, height) <= MAX_SIDE_PX
        ):
            raise UnreadableError(
                f"{width}x{height} is beyond the limits of {most // 10**6} megapixels, "
                f"and {_SMALLEST_PX} to {MAX_SIDE_PX} pixels a side"
            )
        if image.format in ("JPEG", "MPO") or image.mode.startswith(("I", "F")):  # Pillow would misread them
            image.close()
            return Page.of(read_pages(path)[number - 1].pixels()), count
        ImageOps.exif_transpose(image, in_place=True)
    return Page(image.width, image.height, partial(_rows, image, _backing(image))), count


def _backing(image: Image.Image) -> str | None:
    """The colour to put behind a transparent sheet: white, unless what is drawn on it is white too."""
    if not image.has_transparency_data:
        return None
    sample = np.asarray(image.resize((512, 512), Image.Resampling.NEAREST).convert("RGBA"))
    drawn = sample[sample[..., 3] > 127, :3]
    return "black" if 0 < len(drawn) < 512**2 / 4 and np.mean(drawn.min(1) > 200) > 0.7 else "white"


def _rows(image: Image.Image, backing: str | None, start: int, stop: int) -> Pixels:
    strip = image.crop((0, start, image.width, stop))
    if backing:
        strip = Image.alpha_composite(Image.new("RGBA", strip.size, backing), strip.convert("RGBA"))
    if strip.mode in ("1", "L"):
        return np.asarray(strip.convert("L"))
    strip = strip if strip.mode == "RGB" else strip.convert("RGB")
    return np.frombuffer(strip.tobytes("raw", "BGR"), np.uint8).reshape(-1, image.width, 3)
