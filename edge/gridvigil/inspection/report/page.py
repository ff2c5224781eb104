"""The report's page: its data, its script and its style in one file that loads nothing from anywhere."""

import base64
import hashlib
import json
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from string import Template

from gridvigil.core.geodesy import Position
from gridvigil.core.sightings import Track
from gridvigil.inspection.describing import Json, printable
from gridvigil.inspection.gallery import View, picture_name
from gridvigil.inspection.report import tables
from gridvigil.inspection.survey import Survey
from gridvigil.lines.joining import Defect

EMBEDDED_BYTES = 10_000_000
"""Pictures go into the page up to this, so that it can be mailed alone; the rest load from beside it."""
_VIEWS_SHOWN = 4
_MARGIN_M = 400.0
_MARK = b'<meta name="generator" content="gridvigil">'
_ASSETS = Path(__file__).parent


def is_report(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return _MARK in file.read(1000)
    except OSError:
        return False


def render(folder: Path, survey: Survey, described: Sequence[tuple[Json, Defect]], heading: str) -> str:
    places = [position for route in survey.routes for position in route]
    places += [defect.location.position for _, defect in described if defect.location]

    def plotted(position: Position) -> list[float]:
        return [round(metres, 1) for metres in places[0].offset_m(position)]

    findings = []
    for finding, defect in described:
        tracks = sorted(defect.tracks.values(), key=lambda track: -track.best.merit)[:_VIEWS_SHOWN]
        extra = {
            "views": [_view(folder, survey, track) for track in tracks],
            "csv": tables.finding_line(finding),
        }
        findings.append(
            finding | extra | ({"at": plotted(defect.location.position)} if defect.location else {})
        )
    _embed(folder, findings)
    towers = survey.towers.within(*_corners(places)) if survey.towers and places else []
    data = {
        "heading": printable(heading),
        "made": datetime.now(UTC).strftime("%Y-%m-%d %H:%M UTC"),
        "checks": survey.checks,
        "findings": findings,
        "files": survey.files,
        "routes": [list(map(plotted, route)) for route in survey.routes],
        "towers": [{"name": tower.name, "at": plotted(tower.position)} for tower in towers],
        "csvHeader": tables.csv_line(tables.COLUMNS),
    }
    script = "".join((_ASSETS / name).read_text("utf-8") for name in ("plot.js", "exports.js", "page.js"))
    return Template((_ASSETS / "page.html").read_text("utf-8")).substitute(
        style=(_ASSETS / "page.css").read_text("utf-8"),
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _view(folder: Path, survey: Survey, track: Track) -> Json:
    origin, seen = survey.origins[track.source], track.best
    shown: tuple[View, ...] = ("close", "whole", "heat")
    pictures = {view: name for view in shown if (folder / (name := picture_name(track.id, view))).is_file()}
    original = folder / picture_name(track.id, "frame") if origin.is_video else Path(origin.file)
    return {
        "pictures": pictures,
        "file": printable(origin.file),
        # Escaped once more, since a name that is not UTF-8 must reach the labels unchanged.
        "path": json.dumps(str(original.resolve())),
        "size": seen.size,
        "box": seen.finding.as_json()["box"],
        "beside": [finding.as_json()["box"] for finding in track.beside],
    }


def _embed(folder: Path, findings: Sequence[Json]) -> None:
    """Every finding's best close-up comes before any other picture."""
    room = EMBEDDED_BYTES
    wanted = [(0, "close"), (0, "whole"), (0, "heat"), *((rank, "close") for rank in range(1, _VIEWS_SHOWN))]
    for rank, view in wanted:
        for finding in findings:
            pictures = finding["views"][rank]["pictures"] if rank < len(finding["views"]) else {}
            if view in pictures:
                encoded = base64.b64encode((folder / pictures[view]).read_bytes()).decode()
                if (room := room - len(encoded)) < 0:
                    return
                pictures[view] = f"data:image/jpeg;base64,{encoded}"


def _corners(places: Sequence[Position]) -> tuple[Position, Position]:
    latitudes, longitudes = [place.latitude for place in places], [place.longitude for place in places]
    return (
        Position(min(latitudes), min(longitudes)).moved(-_MARGIN_M, -_MARGIN_M),
        Position(max(latitudes), max(longitudes)).moved(_MARGIN_M, _MARGIN_M),
    )
