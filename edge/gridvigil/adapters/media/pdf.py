"""A PDF's page as pixels, with the words that it holds as text."""

from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import pypdfium2

from gridvigil.core.errors import UnreadableError
from gridvigil.drawing.page import Page, Text

MAX_LETTERS = 200_000
_DPI, _LARGE_SHEET_DPI = 300, 200
_LARGE_PIXELS, _MOST_PIXELS, _LONGEST_PX = 36_000_000, 100_000_000, 20_000
_POINTS_PER_INCH = 72


def open_pdf_page(path: Path, index_among: Callable[[int], int]) -> tuple[Page, int]:
    try:
        with closing(pypdfium2.PdfDocument(path)) as document:
            page = document[index_among(len(document))]
            bitmap = page.render(scale=_scale(*page.get_size()), may_draw_forms=False)
            texts = tuple(_words(page.get_textpage(), bitmap.get_posconv(page)))
            return Page.of(bitmap.to_numpy()[..., :3], texts), len(document)
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise UnreadableError("the PDF needs a password: save a copy without one") from error
        raise UnreadableError(f"the PDF is damaged or ends early ({error})") from error


def _scale(width: float, height: float) -> float:
    """Pixels to a point."""
    is_large = width * height * (_DPI / _POINTS_PER_INCH) ** 2 > _LARGE_PIXELS
    wanted = (_LARGE_SHEET_DPI if is_large else _DPI) / _POINTS_PER_INCH
    return float(min(wanted, (_MOST_PIXELS / width / height) ** 0.5, _LONGEST_PX / max(width, height)))


def _words(text: Any, places: Any) -> Iterator[Text]:
    if text.count_chars() > MAX_LETTERS:
        raise UnreadableError(f"the page holds more than the limit of {MAX_LETTERS} letters")
    word, boxes = "", list[Any]()
    for index in range(text.count_chars() + 1):
        code = pypdfium2.raw.FPDFText_GetUnicode(text, index) if index < text.count_chars() else 0
        letter, box = chr(code) if 32 < code < 0xD800 or 0xE000 < code < 0xFFFD else " ", None
        if not letter.isspace():
            left, bottom, right, top = text.get_charbox(index, loose=True)
            box = np.sort([places.to_bitmap(left, top), places.to_bitmap(right, bottom)], axis=0)
        # Labels far apart follow each other without a space, if they share a baseline.
        if word and (box is None or np.abs(box - boxes[-1]).max() > 1.5 * np.ptp(box, axis=0).max()):
            (x0, y0), (x1, y1) = np.min(boxes, axis=(0, 1)).tolist(), np.max(boxes, axis=(0, 1)).tolist()
            yield Text(word, (x0, y0, x1, y1))
            word, boxes = "", []
        if box is not None:
            word += letter
            boxes.append(box)
