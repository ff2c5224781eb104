"""Text as editors and spreadsheets save it."""

from bs4.dammit import UnicodeDammit

# A byte-order mark comes first, then these in order. GB18030 would also swallow Western European text.
_ENCODINGS = ["utf-8", "gb2312", "windows-1252"]


def decode_text(data: bytes) -> str:
    return UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""
