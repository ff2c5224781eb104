"""What a whole card shows: each defect once, the route, and an entry for every file."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from gridvigil.core.geodesy import Position
from gridvigil.core.sightings import Track, defect_kind
from gridvigil.inspection.describing import printable
from gridvigil.inspection.listing import Listing
from gridvigil.inspection.outcome import Outcome, page_source
from gridvigil.inspection.places import Place
from gridvigil.inspection.record import (
    FORMAT,
    File,
    Flaw,
    Found,
    ListedTower,
    Original,
    Record,
    SoundDamper,
    View,
    plotted,
    quoted,
)
from gridvigil.inspection.visits import remarks_on, visits_of
from gridvigil.lines.joining import Defect, Joiner
from gridvigil.lines.towers import TowerList
from gridvigil.lines.trails import trail_of

_ROUTE_STEP_M, _ROUTE_BREAK_M = 1.0, 1000.0


class Survey:
    def __init__(self, towers: TowerList | None, named_towers: Mapping[str, str]) -> None:
        """`named_towers` has, by file, the tower that its folders or its name speak of."""
        self._towers, self._named_towers = towers, named_towers
        self._files: list[File] = []
        self._by_source: dict[str, File] = {}
        self._named: dict[str, dict[str, None]] = {}
        """By source: the towers that its copies are filed under."""
        self._routes: list[list[Position]] = []
        self._defects, self._candidates = _Joined(), _Joined()

    def add(self, listing: Listing) -> None:
        result, named = listing.result, self._named_towers.get(listing.result.file)
        for number, page in enumerate(result.outcome.pages, 1):
            source = page_source(result.source, number)
            name = printable(result.file) + (f", page {number}" if result.outcome.further_pages else "")
            remarks = remarks_on(
                page, (each.finding for each in listing.findings if each.page in (None, number))
            )
            file = replace(
                file_of(name, Path(result.file), source, page, remarks, self._towers, named), page=number
            )
            if file.original:
                self._named.setdefault(source, {}).update({named: None} if named else {})
                if first := self._by_source.get(source):
                    self._files.append(_as_copy(file, first))
                    continue
                self._by_source[source] = file
            self._files.append(file)
            self._extend_route(page.video.route if page.video else [page.pose.aircraft] if page.pose else [])
            self._defects.add(track for track in page.tracks if defect_kind(track.best.finding))
            self._candidates.add(page.candidates)

    def finish(self, heading: str, checks: Iterable[str]) -> Record:
        found = [self._found(defect, "model") for defect in self._defects.settled()]
        found += [self._found(defect, "candidate") for defect in self._candidates.settled()]
        listed = self._towers.towers if self._towers else []
        origin = self._routes[0][0] if self._routes else listed[0].position if listed else None
        return Record(
            FORMAT,
            printable(heading),
            datetime.now(UTC).strftime("%Y-%m-%d %H:%M UTC"),
            tuple(checks),
            tuple(self._files),
            tuple(found),
            towers=tuple(
                ListedTower(t.name, t.position, plotted(origin, t.position)) for t in listed if origin
            ),
            origin=origin,
            routes=tuple(tuple(plotted(origin, at) for at in route) for route in self._routes if origin),
        )

    def _extend_route(self, positions: Iterable[Position]) -> None:
        for position in positions:
            step_m = self._routes[-1][-1].distance_m(position) if self._routes else _ROUTE_BREAK_M
            if step_m >= _ROUTE_BREAK_M:
                self._routes.append([position])
            elif step_m >= _ROUTE_STEP_M:
                self._routes[-1].append(position)

    def _found(self, defect: Defect, origin: Literal["model", "candidate"]) -> Found:
        tracks = sorted(defect.tracks.values(), key=lambda track: -track.best.merit)
        place = Place.of(tracks[0].best, defect.location, self._towers)
        named = (name for track in tracks for name in self._named[track.source])
        tower, rival, *_ = *dict.fromkeys(filter(None, (place.tower, place.or_tower, *named))), None, None
        return Found(
            defect.id,
            tracks[0].best.finding,
            tuple(map(self._view, tracks)),
            replace(place, tower=tower, or_tower=rival),
            origin,
            defect.looks,
            self._by_source[tracks[0].source].taken,
        )

    def _view(self, track: Track) -> View:
        file, seen = self._by_source[track.source], track.best
        view = View(track.source, file.name, seen.size, seen.finding.box, track.id)
        is_video = file.original and file.original.is_video
        return replace(view, time_s=seen.video_s, moves=trail_of(track)) if is_video else view


class _Joined:
    def __init__(self) -> None:
        self._joiner, self._defects = Joiner(), list[Defect]()

    def add(self, tracks: Iterable[Track]) -> None:
        self._defects += [defect for track, defect in self._joiner.add(tracks) if defect.id == track.id]

    def settled(self) -> list[Defect]:
        return self._joiner.settled(self._defects)


def file_of(
    name: str,
    path: Path,
    source: str,
    page: Outcome,
    remarks: str,
    towers: TowerList | None,
    named: str | None,
) -> File:
    return File(
        name,
        page.status,
        remarks,
        _original(path, source, page),
        visits=visits_of(page, towers, named),
        pose=page.pose,
        taken=page.taken,
        dampers=_sound_dampers(page),
    )


def _original(path: Path, source: str, page: Outcome) -> Original | None:
    if not page.size:
        return None
    size_bytes = 0
    with suppress(OSError):  # the card may have been pulled since the file was checked
        size_bytes = path.stat().st_size
    return Original(source, quoted(path.resolve()), size_bytes, page.size, bool(page.video))


def _sound_dampers(page: Outcome) -> tuple[SoundDamper, ...]:
    return tuple(
        SoundDamper(finding.box, "intact" if finding.label == "intact" else "unknown")
        for finding in page.findings
        if finding.check == "damper" and not defect_kind(finding)
    )


def _as_copy(file: File, first: File) -> File:
    """One picture cannot vouch for two towers."""
    words, taken = f"the same picture as {first.name}", {visit.tower for visit in first.visits} - {None}
    visits = tuple(
        replace(visit, flaws=(Flaw("file", words),)) if taken else visit
        for visit in file.visits
        if visit.tower and visit.tower not in taken
    )
    return replace(file, remarks=words, visits=visits)
