"""The report as its page takes it, in the words that the page shows."""

import os
from collections.abc import Callable
from pathlib import Path

from gridvigil.core.geodesy import Position
from gridvigil.inspection.describing import counted, finding_title
from gridvigil.inspection.gallery import PictureKind, close_up_region, picture_name
from gridvigil.inspection.places import Place
from gridvigil.inspection.record import File, Record, SoundDamper, View, plotted
from gridvigil.inspection.report.comparison import Comparison
from gridvigil.inspection.report.coverage import TowerAccount
from gridvigil.inspection.report.decisions import PhotoDecision
from gridvigil.inspection.report.reviewed import Report
from gridvigil.inspection.report.tables import shortened
from gridvigil.inspection.report.verdicts import Judged, label_of

Json = dict[str, object]
Source = Callable[[str, PictureKind], str | None]
"""Where the page gets a kept picture from, if there is one."""
MAX_UNFLOWN_TOWERS = 2000
"""A utility's whole list can be a hundred times as long as one flight."""
_METHODS = {
    "laser": "by laser",
    "triangulation": "by triangulation",
    "apparent size": "from bearing and apparent size",
    "aircraft": "the aircraft\u2019s own position",
}


def kept_pictures(folder: Path, prefix: str = "") -> Source:
    pictures = folder / "pictures"
    names = {f"pictures/{name}" for name in (os.listdir(pictures) if pictures.is_dir() else ())}  # noqa: PTH208
    return lambda id, kind: prefix + name if (name := picture_name(id, kind)) in names else None


def flight_data(record: Record) -> Json:
    """What no review changes."""
    return {
        "heading": record.heading,
        "routes": record.routes,
        "files": [_file(record, file) for file in record.files],
    }


def review_data(report: Report, source: Source) -> Json:
    record, decisions = report.record, report.decisions.by_subject
    unflown = [tower for tower in report.towers if tower.status == "not flown"]
    left_out = {tower.name for tower in sorted(unflown, key=_remoteness)[MAX_UNFLOWN_TOWERS:]}
    return {
        "summary": " · ".join([*report.defects_in_words(), report.files_in_words(), record.made]),
        "progress": report.review_in_words(),
        "signOff": report.sign_off_in_words(),
        "checked": report.statuses["ok"],
        "unreadable": report.statuses["error"],
        "findings": [_finding(report, each, source) for each in report.judged],
        "towers": [_tower(tower) for tower in report.towers if tower.name not in left_out],
        "towersLeftOut": len(left_out),
        "earlier": record.earlier and f"{record.earlier.heading}, inspected {record.earlier.made}",
        "changes": [_change(each, source) for each in report.compared],
        "photos": {id: _photo(each) for id, each in decisions.items() if isinstance(each, PhotoDecision)},
        "oldIds": [
            found.id
            for found in (*record.found, *record.former)
            if found.id not in decisions and any(view.known_as for view in found.views)
        ],
    }


def _finding(report: Report, each: Judged, source: Source) -> Json:
    place, origin = each.place, report.record.origin
    return {
        "id": each.id,
        "title": each.title.capitalize(),
        "kind": each.kind,
        "check": each.found.finding.check,
        "origin": each.found.origin,
        "ownLabel": label_of(each.found.finding),
        "label": each.label,
        "verdict": each.verdict,
        "isCandidate": each.is_candidate,
        "stands": each.stands,
        "duplicateOf": each.duplicate_of,
        "score": each.score,
        "tower": place.tower,
        "orTower": place.or_tower,
        "priority": each.priority,
        "remark": each.decision.remark,
        "note": each.note,
        "facts": [(name, text) for name, text in _facts(each, report.changes.get(each.id)).items() if text],
        "at": origin and place.location and plotted(origin, place.location.position),
        "uncertaintyM": place.location and place.location.uncertainty_m,
        "views": [_view(view, source) for view in each.found.views],
    }


def _facts(each: Judged, change: str | None) -> dict[str, str | None]:
    place, found = each.place, each.found
    location, pose = place.location, place.pose
    looking = "" if place.bearing_deg is None else f", looking {round(place.bearing_deg) % 360}°"
    return {
        "Tower": _tower_in_words(place),
        "Location": f"{place.position_in_words()}, {_METHODS[location.method]}" if location else "unknown",
        "Aircraft": _degrees(pose.aircraft) + looking if pose else None,
        "Laser": _degrees(pose.laser_target) if pose and pose.laser_target else None,
        "Score": f"{each.score:.2f}, seen {counted(found.looks, 'time')}"
        if each.score
        else "drawn in review",
        "File": found.views[0].in_words(),
        "Same as": each.duplicate_of,
        "Also in": "; ".join(
            ": ".join(filter(None, (one.found.views[0].in_words(), one.decision.remark)))
            for one in each.duplicates
        ),
        "Taken": found.taken and found.taken.replace("T", " "),
        "Change": change,
        "Id": found.id,
    }


def _tower_in_words(place: Place) -> str | None:
    if place.nearest_tower:
        return f"none in reach; {place.nearest_tower} is {place.tower_distance_m} m away"
    distance = None if place.tower_distance_m is None else f"{place.tower_distance_m} m from it"
    return "; ".join(filter(None, (distance, place.or_tower and f"could also be {place.or_tower}")))


def _degrees(position: Position) -> str:
    return f"{position.latitude:.6f}, {position.longitude:.6f}"


def _view(view: View, source: Source) -> Json:
    kinds: tuple[PictureKind, ...] = ("close", "whole", "heat")
    return {
        "picture": view.picture,
        "file": view.in_words(),
        "size": view.size,
        "box": [round(edge, 1) for edge in view.box],
        "closeRegion": [round(edge, 1) for edge in close_up_region(view.box, view.size)],
        "kept": {kind: src for kind in kinds if (src := source(view.pictures, kind))},
    }


def _tower(tower: TowerAccount) -> Json:
    return {
        "name": tower.name,
        "status": tower.status,
        "photos": tower.photos,
        "videos": tower.videos,
        "fullyChecked": tower.fully_checked,
        "defects": len(tower.defects),
        "perhaps": len(tower.perhaps),
        "candidates": len(tower.candidates),
        "reshoot": shortened(tower.reshoot),
        "at": tower.listed and tower.listed.at,
    }


def _remoteness(tower: TowerAccount) -> float:
    return sum(map(abs, tower.listed.at)) if tower.listed and tower.listed.at else 0


def _change(each: Comparison, source: Source) -> Json:
    return {
        "tower": each.tower,
        "change": each.change,
        "note": each.note,
        "title": each.now.title if each.now else each.then and finding_title(each.then.finding),
        "then": each.then and source(each.then.views[0].pictures, "close"),
        "now": each.now and each.now.id,
    }


def _file(record: Record, file: File) -> Json:
    photo = file.original if file.original and not file.original.is_video else None
    return {
        "name": file.name,
        "status": file.status,
        "remarks": file.remarks,
        "towers": [visit.tower or "" for visit in file.visits],
        "isFlawed": any(map(record.flaws_of, file.visits)),
        "photo": photo and photo.id,
        "size": photo and photo.size,
        "dampers": list(map(_damper, file.dampers)),
    }


def _photo(decision: PhotoDecision) -> Json:
    dampers = None if decision.dampers is None else list(map(_damper, decision.dampers))
    return {"tower": decision.tower, "dampers": dampers, "isChecked": bool(decision.checked_for)}


def _damper(damper: SoundDamper) -> Json:
    return {
        "box": [round(edge, 1) for edge in damper.box],
        "label": damper.label,
        "is_judged": damper.is_judged,
    }
