"""CSV that a spreadsheet opens as it was written."""

import csv
import io
import re
from collections.abc import Sequence

BOM = "\ufeff"
"""Without it, Excel reads UTF-8 in the system's code page."""
# What a spreadsheet would run as a formula, or turn into a date or another number: 3-12, 007, 1E5.
_NOT_LEFT_ALONE = re.compile(
    r"\s*([-=+@\uff0b\uff0d\uff1d\uff20].*|0\d+|\d{12,}|\d+[-/:.,e][-/:.,\d]+|\d*[- ]?[a-z]{3}-\d+)",
    re.I | re.S,
)


def csv_line(cells: Sequence[object]) -> str:
    line = io.StringIO()
    texts = [
        f"'{cell}" if isinstance(cell, str) and _NOT_LEFT_ALONE.fullmatch(cell) else cell for cell in cells
    ]
    # Quoted, so that a spreadsheet that splits at semicolons cannot start a cell in the middle of a name.
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(texts)
    return line.getvalue()
