"""Tower lists: CSV as spreadsheets save it, KML, KMZ and GeoJSON. All in WGS 84 degrees."""

import csv
import io
import json
import logging
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from defusedxml import ElementTree

from gridvigil.adapters.media.text_files import decode_text
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.geodesy import Position
from gridvigil.core.sections import one_spelling
from gridvigil.lines.towers import Tower, TowerList

MAX_FILE_BYTES = 100 << 20
_TITLE_ROWS = 30
# zipfile raises RuntimeError for a password or an unknown compression.
_UNREADABLE = (EOFError, RuntimeError, SyntaxError, ValueError, csv.Error, zipfile.BadZipFile, zlib.error)
_TOWER = "(tower|structure|pylon|pole|mast)"
# For each column, its usual headings from the most telling down, in lower case and without punctuation.
_HEADINGS = {
    "name": (
        f"{_TOWER}(name|id|no|nr|num|number|code|)|(运行)?(杆塔|塔位|塔|杆)(号|编号|名称|名)|杆塔",
        "name|名称",
        "id|label|number|no|nr|编号",
    ),
    "line": ("(line|circuit)(name|id|)|线路(名称|名|)",),
    "latitude": (
        f"(gps|wgs84|{_TOWER}|)lat(itude)?(deg|degrees|dd|wgs84|)|(杆塔)?纬度|北纬|breite(ngrad)?",
        "y",
    ),
    "longitude": (
        f"(gps|wgs84|{_TOWER}|)(lon|lng|long|longt?itude)(deg|degrees|dd|wgs84|)|(杆塔)?经度|东经|länge(ngrad)?",
        "x",
    ),
}
_PART = r"(\d{1,3}(?:[.,]\d*)?)"
_MINUTES, _SECONDS = "['\u2032\u2019分: ]", "[\"'\u2032\u2019\u201d秒]{0,2}"
_ANGLE = re.compile(
    rf"([NSEW]?) ?([-+]?) ?{_PART} ?(?:[°o度d: ] ?(?:{_PART} ?(?:{_MINUTES} ?(?:{_PART} ?{_SECONDS})?)?)?)?"
    r" ?([NSEW]?)",
    re.IGNORECASE,
)
log = logging.getLogger(__name__)


def read_towers(path: Path) -> TowerList:
    try:
        with path.open("rb") as file:
            data = _within_limit(file.read(MAX_FILE_BYTES + 1))
        text = decode_text(_unzipped(data) if data.startswith(b"PK\3\4") else data)
        if "\0" in text:
            raise ValueError("it is not text: save it as CSV, KML or GeoJSON")
        reader = {"<": _kml, "{": _geojson}.get(text.lstrip()[:1], _csv)
        towers = list(reader(text))
        if not towers:
            raise ValueError("it holds no tower with a position")
    except OSError as error:
        raise ConfigurationError(f"tower list {path}: {error.strerror or error}") from error
    except _UNREADABLE as error:
        raise ConfigurationError(f"tower list {path}: {error}") from error
    return TowerList(towers)


def _within_limit(data: bytes) -> bytes:
    if len(data) > MAX_FILE_BYTES:
        raise ValueError(f"it is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
    return data


def _unzipped(data: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name in archive.namelist():
            if name.lower().endswith(".kml"):
                with archive.open(name) as file:
                    return _within_limit(file.read(MAX_FILE_BYTES + 1))
    raise ValueError("it is a workbook or an archive: save it as CSV")


def _csv(text: str) -> Iterator[Tower]:
    for delimiter in ",;\t|":
        rows = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
        for header in islice(rows, _TITLE_ROWS):
            columns = _columns(header)
            if not {"latitude", "longitude"} <= columns.keys():
                continue
            if "name" not in columns:
                raise ValueError(f"line {rows.line_num}: head the column of names tower, name or 杆塔号")
            for row in rows:
                if any(map(str.strip, row[len(header) :])):
                    raise ValueError(f"line {rows.line_num} has more cells than the header")
                cells = {role: row[at].strip() if at < len(row) else "" for role, at in columns.items()}
                if cells["latitude"] or cells["longitude"]:
                    if row != header:  # printed lists repeat it on each page
                        yield _tower(f"line {rows.line_num}", **cells)
                elif cells["name"]:
                    log.warning(
                        "tower list, line %d: %r has no position and is left out",
                        rows.line_num,
                        cells["name"],
                    )
            return
    raise ValueError(
        "no header row names the columns tower, latitude and longitude (or 杆塔号, 纬度, 经度); "
        "if one does, save the list as CSV UTF-8; KML must start with < and GeoJSON with {"
    )


def _columns(header: Sequence[str]) -> dict[str, int]:
    words = [
        re.sub(r"[(\[].*|[\W_]", "", unicodedata.normalize("NFKC", cell[:80]).lower()) for cell in header
    ]
    columns = {}
    for role, patterns in _HEADINGS.items():
        for pattern in patterns:
            if found := [at for at, word in enumerate(words) if re.fullmatch(pattern, word)]:
                if len(found) > 1 and role in ("latitude", "longitude"):
                    raise ValueError(f"{len(found)} columns give the {role}: keep the one in WGS 84")
                columns[role] = found[0]
                break
    return columns


def _kml(text: str) -> Iterator[Tower]:
    for number, mark in enumerate(ElementTree.fromstring(text.lstrip()).iterfind(".//{*}Placemark"), 1):
        if (point := mark.findtext(".//{*}Point/{*}coordinates")) is not None:
            fields = {data.get("name", ""): data.text for data in mark.iterfind(".//{*}SimpleData")}
            fields |= {
                data.get("name", ""): data.findtext("{*}value") for data in mark.iterfind(".//{*}Data")
            }
            if name := mark.findtext("{*}name"):
                fields["name"] = name
            longitude, latitude, *_ = [*point.split(","), ""]
            yield _tower(f"placemark {number}", latitude, longitude, **_names(fields))


def _geojson(text: str) -> Iterator[Tower]:
    document = json.loads(text)
    try:
        for number, feature in enumerate(document.get("features", [document]), 1):
            geometry = feature.get("geometry") or {}
            points: dict[str, Any] = {
                "Point": [geometry.get("coordinates")],
                "MultiPoint": geometry.get("coordinates"),
            }
            for point in points.get(geometry.get("type", "")) or ():
                names = _names({"id": feature.get("id")} | (feature.get("properties") or {}))
                yield _tower(f"feature {number}", _as_text(point[1]), _as_text(point[0]), **names)
    except (AttributeError, TypeError, LookupError, OverflowError) as error:
        raise ValueError("it is JSON, but not a GeoJSON collection of points") from error


def _as_text(degrees: object) -> str:
    return f"{degrees:.9f}" if isinstance(degrees, float) else str(degrees)


def _names(fields: dict[str, Any]) -> dict[str, str]:
    given = {key: str(value).strip() for key, value in fields.items() if value not in (None, "")}
    values = list(given.values())
    return {role: values[at] for role, at in _columns(list(given)).items() if role in ("name", "line")}


def _tower(where: str, latitude: str, longitude: str, name: str = "", line: str = "") -> Tower:
    if not name:
        raise ValueError(f"{where}: the tower has no name")
    position = Position.fixed(_degrees(where, latitude, "NS"), _degrees(where, longitude, "EW"), None)
    if not position:
        raise ValueError(
            f"{where}: latitude {latitude.strip()}, longitude {longitude.strip()} is no place: swapped?"
        )
    line, name = one_spelling(line), one_spelling(name)
    title = re.sub(r"[\s\0-\x1f\x7f-\x9f\ud800-\udfff]+", " ", name if line in name else f"{line} {name}")
    return Tower(title.strip(), position)


def _degrees(where: str, text: str, hemispheres: str) -> float:
    """Decimal, with a point or a comma, or in degrees, minutes and seconds."""
    plain = " ".join(unicodedata.normalize("NFKC", text).replace("\u2212", "-").strip("=\"'").split())
    if re.fullmatch(r"(?i)[-+]?\d(\.\d+)?e[-+]0?\d", plain):
        return float(plain)
    if found := _ANGLE.fullmatch(plain):
        before, sign, *parts, after = found.groups()
        numbers, side = [float(part.replace(",", ".")) for part in parts if part], (before + after).upper()
        whole = all(number.is_integer() for number in numbers[:-1]) and all(n <= 60 for n in numbers[1:])
        if whole and len(side) <= 1 and side in hemispheres and not (sign == "-" and side == hemispheres[0]):
            size = sum(number / 60.0**place for place, number in enumerate(numbers))
            return -size if sign == "-" or side == hemispheres[1] else size
    kind = "latitude" if hemispheres == "NS" else "longitude"
    raise ValueError(
        f"{where}: {text.strip()[:40]!r} is not a {kind} in degrees, like 22.59603 or 22°35'45.7\""
    )
