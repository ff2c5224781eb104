"""Tower lists with a header row: CSV as spreadsheets save it, and XLSX."""

import csv
import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import Any

from gridvigil.adapters.media.tower_files.headings import columns_of
from gridvigil.adapters.media.tower_files.records import Record, Remark, as_text, position_of

Rows = Iterator[tuple[str, Sequence[str]]]
"""Where each row is, and its cells."""
_TITLE_ROWS = 30
_MAX_CELLS = 20_000_000
_NO_HEADER = "no header row names the columns tower, latitude and longitude (or 杆塔号, 纬度, 经度)"
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")  # styles that it does not keep


def read_csv(text: str) -> Iterator[Record | Remark]:
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
        rows = ((f"line {reader.line_num}", row) for row in reader)
        if header := _header(rows):
            return _records(header, rows, sheet=None)
    raise ValueError(
        f"{_NO_HEADER}; if one does, save the list as CSV UTF-8; KML must start with < and GeoJSON with {{"
    )


def read_workbook(data: bytes) -> Iterator[Record | Remark]:
    import openpyxl  # slow to load

    has_table = False
    try:
        with closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book:
            for sheet in book.worksheets:
                if header := _header(rows := _sheet_rows(sheet)):
                    has_table = True
                    yield from _records(header, rows, sheet.title)
                elif any(any(cells) for _, cells in _sheet_rows(sheet)):
                    yield Remark(f"sheet {sheet.title!r} is left out: {_NO_HEADER}")
    except (AttributeError, LookupError, OSError, OverflowError, TypeError) as error:
        raise ValueError(f"the workbook cannot be read ({error}): save it as CSV") from error
    if not has_table:
        raise ValueError(_NO_HEADER)


def _sheet_rows(sheet: Any) -> Rows:
    sheet.reset_dimensions()  # some programs state a size of one cell
    cells = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        if (cells := cells + len(row) + 10) > _MAX_CELLS:
            raise ValueError(f"sheet {sheet.title!r} is over the limit of {_MAX_CELLS:,} cells")
        yield f"sheet {sheet.title!r}, row {number}", [_shown(cell) for cell in row]


def _shown(cell: Any) -> str:
    if isinstance(cell.value, int) and set(cell.number_format) == {"0"}:  # 7, shown as 007
        return str(cell.value).zfill(len(cell.number_format))
    return "" if cell.value is None else as_text(cell.value)


def _header(rows: Rows) -> Sequence[str] | None:
    for where, cells in islice(rows, _TITLE_ROWS):
        columns = columns_of(tuple(cells))
        if {"latitude", "longitude"} <= columns.keys():
            if "name" not in columns:
                raise ValueError(
                    f"{where}: head the column of names tower, name or 杆塔号, and save the list as UTF-8"
                )
            return cells
    return None


def _records(header: Sequence[str], rows: Rows, sheet: str | None) -> Iterator[Record | Remark]:
    columns, line_above = columns_of(tuple(header)), ""
    for where, row in rows:
        if sheet is None and any(map(str.strip, row[len(header) :])):  # a decimal comma, perhaps
            raise ValueError(f"{where} has more cells than the header")
        cells = {role: row[at].strip() if at < len(row) else "" for role, at in columns.items()}
        name, line = cells["name"], cells.get("line", "")
        if not cells["latitude"] and not cells["longitude"]:
            if name:
                yield Remark(f"{where}: {name!r} has no position and is left out")
        elif row != header:  # printed lists repeat it on each page
            if not name:
                raise ValueError(f"{where}: the tower has no name")
            line_above = line or line_above  # of merged cells, only the first holds the text
            position = position_of(where, cells["latitude"], cells["longitude"])
            yield Record(name, position, line, (sheet or "", "" if line else line_above))
