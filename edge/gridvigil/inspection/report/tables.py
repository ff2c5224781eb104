"""The report for spreadsheets and for maps."""

import json
import math
from collections.abc import Iterable, Sequence

from gridvigil.adapters.csv_text import BOM, csv_line
from gridvigil.core.geodesy import Position
from gridvigil.inspection.describing import finding_title
from gridvigil.inspection.report.reviewed import Report
from gridvigil.inspection.report.verdicts import Judged

_PARTS = ("latitude", "longitude", "altitude_m")
COLUMNS = (
    *("id", "tower", "or_tower", "nearest_tower", "tower_distance_m", "kind", "defect", "score"),
    *(*_PARTS, "method", "uncertainty_m"),
    *("file", "taken", "time_s", "box", "looks", "bearing_deg"),
    *(f"{place}_{part}" for place in ("aircraft", "laser") for part in _PARTS),
    *("verdict", "priority", "remark", "origin", "change", "note", "duplicate_of"),
)
_COVERAGE = (
    *("tower", "status", "photos", "videos", "fully_checked", "defects", "not_reviewed", "rejected"),
    *("candidates", "findings", "may_be_here", "reshoot", "latitude", "longitude", "checks"),
)
_CHANGES = ("tower", "change", "defect", "id", "earlier_id", "file", "earlier_file", "note")
_MAX_RESHOOTS_NAMED = 20


def findings_csv(report: Report, findings: Iterable[Judged]) -> str:
    rows = ([fields.get(column) for column in COLUMNS] for fields in (_fields(report, f) for f in findings))
    return _table(COLUMNS, rows)


def geojson(report: Report) -> str:
    features = []
    for fields in (_fields(report, each) for each in report.findings):
        point = {"type": "Point", "coordinates": [fields.get("longitude"), fields.get("latitude")]}
        properties = {column: fields[column] for column in COLUMNS if column in fields}
        features.append(
            {"type": "Feature", "geometry": point if "latitude" in fields else None, "properties": properties}
        )
    return json.dumps({"type": "FeatureCollection", "features": features}, ensure_ascii=False)


def files_csv(report: Report) -> str:
    rows = ((file.name, file.status, file.remarks) for file in report.record.files)
    return _table(("file", "status", "remarks"), rows)


def coverage_csv(report: Report) -> str:
    """Pictures that belong to no tower are in no row. The page has them."""
    rows = []
    for tower in (tower for tower in report.towers if tower.name):
        defects, position = tower.defects, tower.listed.position if tower.listed else None
        rows.append(
            (
                tower.name,
                tower.status,
                tower.photos,
                tower.videos,
                tower.fully_checked,
                len(defects),
                sum(each.is_open for each in defects),
                sum(each.verdict == "rejected" and not each.is_candidate for each in tower.judged),
                len(tower.candidates),
                " ".join(each.id for each in defects),
                " ".join(each.id for each in tower.perhaps),
                "; ".join(shortened(tower.reshoot)),
                *(_position(position).get(part) for part in _PARTS[:2]),
                " ".join(report.record.checks) if tower.is_flown else "",
            )
        )
    return _table(_COVERAGE, rows)


def changes_csv(report: Report) -> str:
    rows = []
    for each in report.compared:
        pair = (each.now and each.now.found, each.then)
        title = each.now.title if each.now else each.then and finding_title(each.then.finding)
        ids, files = [found and found.id for found in pair], [found and found.views[0].file for found in pair]
        rows.append((each.tower, each.change, title, *ids, *files, each.note))
    return _table(_CHANGES, rows)


def shortened(reshoots: Sequence[str]) -> list[str]:
    """A spreadsheet's cell has a limit, and so has a reader's patience."""
    rest = len(reshoots) - _MAX_RESHOOTS_NAMED
    return [*reshoots[:_MAX_RESHOOTS_NAMED], *([f"and {rest} more: see files.csv"] if rest > 0 else [])]


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return BOM + csv_line(header) + "".join(map(csv_line, rows))


def _fields(report: Report, each: Judged) -> dict[str, object]:
    place, view = each.place, each.found.views[0]
    location, pose = place.location, place.pose
    fields = {
        "id": each.id,
        "tower": place.tower,
        "or_tower": place.or_tower,
        "nearest_tower": place.nearest_tower,
        "tower_distance_m": place.tower_distance_m,
        "kind": each.kind,
        "defect": each.finding.defect,
        "score": each.score,
        **_position(location.position if location else None),
        "method": location and location.method,
        "uncertainty_m": location and math.ceil(location.uncertainty_m),
        "file": view.file,
        "taken": each.found.taken,
        "time_s": view.time_s and round(view.time_s, 2),
        "box": " ".join(str(round(edge)) for edge in view.box),
        "looks": each.found.looks,
        "bearing_deg": place.bearing_deg,
        **_position(pose.aircraft if pose else None, "aircraft_"),
        **_position(pose.laser_target if pose else None, "laser_"),
        "verdict": each.verdict,
        "priority": each.priority if each.stands else None,
        "remark": each.remark or None,
        "origin": each.found.origin,
        "change": report.changes.get(each.id),
        "note": each.note or None,
        "duplicate_of": each.duplicate_of,
    }
    return {column: value for column, value in fields.items() if value is not None}


def _position(position: Position | None, prefix: str = "") -> dict[str, float]:
    return {prefix + part: value for part, value in position.as_json().items()} if position else {}
