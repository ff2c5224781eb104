"""Text as editors and spreadsheets save it."""

import logging
from dataclasses import dataclass

from bs4.dammit import EncodingDetector, UnicodeDammit

# Bytes cannot prove a code page, and statistical detectors misread short lists of numbers in these two.
# GB18030 would also swallow Western European text.
_ASSUMED = ["gb2312", "windows-1252"]
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # its warning names no file


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    doubt: str | None
    """What to tell the user, where the file does not say how it is encoded."""


def decode_text(data: bytes) -> Decoded:
    """By its byte-order mark, as UTF-8, by its XML declaration, or else in an assumed code page."""
    stated = ["utf-8", *filter(None, [EncodingDetector.find_declared_encoding(data)])]
    found = UnicodeDammit(data, user_encodings=stated + _ASSUMED)
    is_known = not data or found.original_encoding in (*stated, found.detector.sniffed_encoding)
    doubt = (
        f"it is not UTF-8 and was read as {found.original_encoding}: if names look wrong, save it as UTF-8"
    )
    return Decoded(found.unicode_markup or "", None if is_known else doubt)
