"""Findings for spreadsheets and for maps."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence

from gridvigil.inspection.describing import Json

BOM = "\ufeff"
"""Without it, Excel reads UTF-8 in the system's code page."""
COLUMNS = (
    *("id", "tower", "or_tower", "nearest_tower", "tower_distance_m", "kind", "defect", "score"),
    *("latitude", "longitude", "altitude_m", "method", "uncertainty_m"),
    *("file", "taken", "time_s", "box", "looks", "bearing_deg"),
    *(
        f"{place}_{part}"
        for place in ("aircraft", "laser")
        for part in ("latitude", "longitude", "altitude_m")
    ),
)
# What a spreadsheet would run as a formula, or turn into a date or another number: 3-12, 007, 1E5.
_NOT_LEFT_ALONE = re.compile(
    r"\s*([-=+@\uff0b\uff0d\uff1d\uff20].*|0\d+|\d{12,}|\d+[-/:.,e][-/:.,\d]+|\d*[- ]?[a-z]{3}-\d+)",
    re.I | re.S,
)


def findings_csv(findings: Iterable[Json]) -> str:
    return BOM + csv_line(COLUMNS) + "".join(map(finding_line, findings))


def finding_line(finding: Json) -> str:
    fields = _flat(finding)
    return csv_line([fields.get(column) for column in COLUMNS])


def files_csv(files: Iterable[Sequence[str]]) -> str:
    return BOM + "".join(map(csv_line, [("file", "status", "remarks"), *files]))


def csv_line(cells: Sequence[object]) -> str:
    line = io.StringIO()
    texts = [
        f"'{cell}" if isinstance(cell, str) and _NOT_LEFT_ALONE.fullmatch(cell) else cell for cell in cells
    ]
    # Quoted, so that a spreadsheet that splits at semicolons cannot start a cell in the middle of a name.
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(texts)
    return line.getvalue()


def geojson(findings: Iterable[Json]) -> str:
    features = []
    for fields in map(_flat, findings):
        point = {"type": "Point", "coordinates": [fields.get("longitude"), fields.get("latitude")]}
        properties = {column: fields[column] for column in COLUMNS if column in fields}
        features.append(
            {"type": "Feature", "geometry": point if "latitude" in fields else None, "properties": properties}
        )
    return json.dumps({"type": "FeatureCollection", "features": features}, ensure_ascii=False)


def _flat(finding: Json) -> Json:
    fields: Json = finding | finding.get("location", {}) | {"box": " ".join(map(str, finding["box"]))}
    for prefix, key in (("aircraft", "aircraft"), ("laser", "laser_target")):
        fields |= {f"{prefix}_{part}": value for part, value in finding.get(key, {}).items()}
    return fields
