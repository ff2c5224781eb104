"""Findings for spreadsheets and for maps."""

import json
from collections.abc import Iterable, Sequence

from gridvigil.adapters.csv_text import BOM as BOM
from gridvigil.adapters.csv_text import csv_line as csv_line
from gridvigil.inspection.describing import Json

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


def findings_csv(findings: Iterable[Json]) -> str:
    return BOM + csv_line(COLUMNS) + "".join(map(finding_line, findings))


def finding_line(finding: Json) -> str:
    fields = _flat(finding)
    return csv_line([fields.get(column) for column in COLUMNS])


def files_csv(files: Iterable[Sequence[str]]) -> str:
    return BOM + "".join(map(csv_line, [("file", "status", "remarks"), *files]))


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
