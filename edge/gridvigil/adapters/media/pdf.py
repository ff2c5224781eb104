"""A PDF's page as pixels, with the words that it holds as text."""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import pypdfium2

from gridvigil.core.errors import UnreadableError
from gridvigil.core.findings import Box
from gridvigil.drawing.page import Page, Text

MAX_LETTERS = 200_000
_DPI, _LARGE_SHEET_DPI = 300, 200
_LARGE_PIXELS, _MOST_PIXELS, _LONGEST_PX = 36_000_000, 100_000_000, 20_000
_POINTS_PER_INCH = 72
_LINE_ENDS = (10, 13)
_SHX_AUTHOR = "AutoCAD SHX Text"
_MAX_NOTES, _MAX_NOTE_BYTES = 50_000, 2000


def open_pdf_page(path: Path, index_among: Callable[[int], int]) -> tuple[Page, int]:
    try:
        with closing(pypdfium2.PdfDocument(path)) as document:
            page = document[index_among(len(document))]
            notes = list(_take_shx_notes(page))
            bitmap = page.render(scale=_scale(*page.get_size()), may_draw_forms=False)
            places = bitmap.get_posconv(page)
            texts = (*_words(page.get_textpage(), places), *_noted_words(notes, places))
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
    word, boxes, continues = "", list[Any](), False
    last_box = None  # of the letter before, unless a line has ended since
    for index in range(text.count_chars() + 1):
        code = pypdfium2.raw.FPDFText_GetUnicode(text, index) if index < text.count_chars() else 0
        letter, box = chr(code) if 32 < code < 0xD800 or 0xE000 < code < 0xFFFD else " ", None
        if not letter.isspace():
            box = _on_bitmap(text.get_charbox(index, loose=True), places)
        # Labels far apart follow each other without a space, if they share a baseline.
        is_next = box is not None and last_box is not None and _follows(box, last_box)
        if word and not is_next:
            (x0, y0), (x1, y1) = np.min(boxes, axis=(0, 1)).tolist(), np.max(boxes, axis=(0, 1)).tolist()
            yield Text(word, (x0, y0, x1, y1), continues)
            word, boxes = "", []
        if code in _LINE_ENDS:
            last_box = None
        if box is not None:
            continues, last_box = continues if word else is_next, box
            word += letter
            boxes.append(box)


def _follows(box: Any, before: Any) -> bool:
    return bool(np.abs(box - before).max() <= 1.5 * np.ptp(box, axis=0).max())


def _on_bitmap(edges: Box, places: Any) -> Any:
    """Its least and its greatest corner."""
    return np.sort([places.to_bitmap(*edges[:2]), places.to_bitmap(*edges[2:])], axis=0)


def _take_shx_notes(page: Any) -> Iterator[tuple[str, Box]]:
    """AutoCAD plots SHX fonts as strokes, and repeats each text in a comment. That is not to be drawn."""
    pdfium = pypdfium2.raw
    if (count := pdfium.FPDFPage_GetAnnotCount(page)) > _MAX_NOTES:
        raise UnreadableError(f"the page holds more than the limit of {_MAX_NOTES} comments")
    for index in range(count):
        if note := pdfium.FPDFPage_GetAnnot(page, index):
            frame = pdfium.FS_RECTF()
            is_shx = _SHX_AUTHOR in (_note_field(note, b"T"), _note_field(note, b"Subj"))
            if is_shx and pdfium.FPDFAnnot_GetRect(note, frame):
                pdfium.FPDFAnnot_SetFlags(note, pdfium.FPDF_ANNOT_FLAG_HIDDEN)
                yield _note_field(note, b"Contents"), (frame.left, frame.bottom, frame.right, frame.top)
            pdfium.FPDFPage_CloseAnnot(note)


def _note_field(note: Any, key: bytes) -> str:
    """Empty if it is longer than any name."""
    buffer = (ctypes.c_ushort * (_MAX_NOTE_BYTES // 2))()
    pypdfium2.raw.FPDFAnnot_GetStringValue(note, key, buffer, _MAX_NOTE_BYTES)
    return bytes(buffer).decode("utf-16-le", errors="replace").partition("\0")[0]


def _noted_words(notes: list[tuple[str, Box]], places: Any) -> Iterator[Text]:
    for contents, frame in notes:
        x0, y0, x1, y1 = _on_bitmap(frame, places).ravel().tolist()
        for line in contents.splitlines():
            yield from (Text(word, (x0, y0, x1, y1), rank > 0) for rank, word in enumerate(line.split()))
