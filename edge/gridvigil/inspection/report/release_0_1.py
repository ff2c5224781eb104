"""Reads a report that release 0.1.0 wrote. It kept no record but the data in its page."""

import base64
import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel, TypeAdapter

from gridvigil.adapters.media.file_kinds import PHOTO_SUFFIXES
from gridvigil.adapters.media.subtitles import subtitles_beside
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.findings import Box, Finding
from gridvigil.core.geodesy import Position
from gridvigil.core.pose import Pose
from gridvigil.core.sightings import Track, short_id
from gridvigil.inspection import finished_files
from gridvigil.inspection.finished_files import content_id, stamp_id
from gridvigil.inspection.gallery import PictureKind, picture_name
from gridvigil.inspection.outcome import Outcome
from gridvigil.inspection.places import Place
from gridvigil.inspection.record import (
    FORMAT,
    File,
    Flaw,
    Found,
    Id,
    ListedTower,
    Point,
    Record,
    View,
    Visit,
)
from gridvigil.inspection.report.identity import UNKNOWN_CONTENT
from gridvigil.inspection.survey import file_of
from gridvigil.inspection.tower_names import towers_by_name
from gridvigil.lines.locating import Location, Method
from gridvigil.lines.towers import REACH_M, Tower, TowerList
from gridvigil.lines.trails import trail_of

_DATA = re.compile(r'<script type="application/json" id="data">(.*?)</script>', re.S)
_PICTURE = re.compile(r"pictures/([a-z0-9]+)-\w+\.jpg$")
_EMBEDDED = "data:image/jpeg;base64,"


class _Spot(BaseModel):
    latitude: float
    longitude: float
    altitude_m: float | None = None
    method: Method = "aircraft"
    uncertainty_m: float = 0

    @property
    def position(self) -> Position:
        return Position(self.latitude, self.longitude, self.altitude_m)


class _View(BaseModel):
    pictures: dict[PictureKind, str]
    file: str
    path: str
    """As JSON once more. Of a video, it is the kept frame's."""
    size: tuple[int, int]
    box: Box


class _Finding(BaseModel):
    id: Id
    check: Literal["damper", "nest"]
    label: Literal["damaged", "nest"]
    score: float
    box: Box
    looks: int
    views: list[_View]
    defect: str | None = None
    taken: str | None = None
    time_s: float | None = None
    location: _Spot | None = None
    aircraft: _Spot | None = None
    laser_target: _Spot | None = None
    bearing_deg: float | None = None
    tower: str | None = None
    or_tower: str | None = None
    nearest_tower: str | None = None
    tower_distance_m: int | None = None
    at: Point | None = None


class _Tower(BaseModel):
    name: str
    at: Point


class _Page(BaseModel):
    heading: str
    made: str
    checks: tuple[str, ...]
    findings: list[_Finding]
    files: list[tuple[str, Literal["ok", "skipped", "error"], str]]
    routes: tuple[tuple[Point, ...], ...]
    towers: list[_Tower]


class OldReport:
    def __init__(self, page: Path) -> None:
        self._folder = page.parent
        try:
            self._page = _Page.model_validate_json(_DATA.findall(page.read_text("utf-8"))[0])
        except (IndexError, OSError, ValueError) as error:
            raise ConfigurationError(
                f"{page} is damaged: restore it, or delete it to start afresh"
            ) from error
        self._outcomes = dict(_finished(self._folder / finished_files.FILE))
        self._tracks = {track.id: track for outcome in self._outcomes.values() for track in outcome.tracks}

    @cached_property
    def record(self) -> Record:
        page, origin = self._page, self._origin()
        listed = [ListedTower(t.name, origin and origin.moved(*t.at), t.at) for t in page.towers]
        placed = [Tower(tower.name, tower.position) for tower in listed if tower.position]
        names = [name for name, _, _ in page.files]
        named = towers_by_name(names, names, (tower.name for tower in listed)) if names else {}
        towers = TowerList(placed) if placed else None
        files = [self._file(*row, towers, named.get(row[0])) for row in page.files]
        if not origin or any(file.status == "ok" and not file.original for file in files):
            route = np.array([point for points in page.routes for point in points]).reshape(-1, 2)
            listed = [replace(t, passed=bool((np.hypot(*(route - t.at).T) <= REACH_M).any())) for t in listed]
        contents = {file.name: file.original.id for file in files if file.original}
        found = (self._found(finding, contents, named) for finding in page.findings)
        return Record(
            FORMAT,
            page.heading,
            page.made,
            page.checks,
            tuple(files),
            tuple(found),
            (),
            tuple(listed),
            origin,
            page.routes,
        )

    def restore_pictures(self) -> None:
        """A page that was mailed alone holds the only copies."""
        for view in (view for finding in self._page.findings for view in finding.views):
            for kind, source in view.pictures.items():
                path = self._folder / picture_name(self._pictures_id(view), kind)
                if source.startswith(_EMBEDDED) and not path.exists():
                    path.parent.mkdir(exist_ok=True)
                    path.write_bytes(base64.b64decode(source.removeprefix(_EMBEDDED)))

    def _origin(self) -> Position | None:
        """The page has the route and the towers only in metres from it."""
        for finding in self._page.findings:
            if finding.location and finding.at:
                return finding.location.position.moved(-finding.at[0], -finding.at[1])
        return None

    def _file(
        self,
        name: str,
        status: Literal["ok", "skipped", "error"],
        remarks: str,
        towers: TowerList | None,
        named: str | None,
    ) -> File:
        for path in self._places_of(name) if status == "ok" else ():
            # Its key proves that this is the very file, and not another card's of the same name.
            with suppress(OSError):
                if outcome := self._outcomes.get(_key(path)):
                    return file_of(name, path, content_id(path), outcome, remarks, towers, named)
        flaws = [Flaw("file", f"unreadable: {remarks}")] if status == "error" else []
        flaws += [
            Flaw("insulator", words) for words in re.findall(r"scene unclear[^;]*|reshoot [^;]*", remarks)
        ]
        visit = Visit(named, tuple(flaws), ("insulator",) if "scene clear" in remarks else ())
        return File(name, status, remarks, visits=() if status == "skipped" else (visit,))

    def _places_of(self, name: str) -> list[Path]:
        """A name is as the user gave it, and may start at any folder."""
        return [*self._paths.get(name, ()), *(start / name for start in self._starts)]

    @cached_property
    def _paths(self) -> dict[str, tuple[Path]]:
        views = (view for finding in self._page.findings for view in finding.views)
        return {view.file: (Path(json.loads(view.path)),) for view in views}

    @cached_property
    def _starts(self) -> list[Path]:
        known = (str(path).removesuffix(str(Path(name))) for name, (path,) in self._paths.items())
        folders = [Path(start) for start in dict.fromkeys(known) if start.endswith("/")]
        return [*folders, Path(), *self._folder.resolve().parents[:2]]

    def _found(self, old: _Finding, contents: dict[str, str], named: dict[str, str]) -> Found:
        spot, laser = old.location, old.laser_target.position if old.laser_target else None
        location = Location(spot.position, spot.method, spot.uncertainty_m, 0) if spot else None
        pose = Pose(old.aircraft.position, laser_target=laser) if old.aircraft else None
        tower = old.tower or named.get(old.views[0].file)
        place = Place(
            location, tower, old.or_tower, old.nearest_tower, old.tower_distance_m, old.bearing_deg, pose
        )
        views = tuple(self._view(view, contents, old.time_s) for view in old.views)
        finding = Finding(old.check, old.label, old.score, old.box, old.defect)
        return Found(old.id, finding, views, place, "model", old.looks, old.taken)

    def _view(self, old: _View, contents: dict[str, str], best_time_s: float | None) -> View:
        pictures, known_as = self._pictures_id(old), short_id(old.file)
        photo = contents.get(old.file, UNKNOWN_CONTENT + known_as)
        view = View(photo, old.file, old.size, old.box, pictures, known_as=known_as)
        if not json.loads(old.path).endswith(picture_name(pictures, "frame")):
            return view
        track: Track | None = self._tracks.get(pictures)
        return (
            replace(view, time_s=track.best.video_s, moves=trail_of(track))
            if track
            else replace(view, time_s=best_time_s or 0)
        )

    def _pictures_id(self, view: _View) -> str:
        for source in (json.loads(view.path), *view.pictures.values()):
            if not source.startswith(_EMBEDDED) and (named := _PICTURE.search(source)):
                return named[1]
        embedded = short_id(view.pictures.get("close", "").removeprefix(_EMBEDDED))
        return self._ids_by_content.get(embedded, embedded)

    @cached_property
    def _ids_by_content(self) -> dict[str, str]:
        """A picture that went into the page lost its name there."""
        return {
            short_id(base64.b64encode(path.read_bytes()).decode()): named[1]
            for path in self._folder.glob(picture_name("*", "close"))
            if (named := _PICTURE.search(path.as_posix()))
        }


def _finished(path: Path) -> Iterator[tuple[str, Outcome]]:
    """By the half of each key that stands for the file. The report is whole without them, but knows less."""
    codec = TypeAdapter(Outcome)
    with (
        suppress(sqlite3.Error, ValueError),
        closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True)) as database,
    ):
        for key, outcome in database.execute("SELECT key, outcome FROM outcomes ORDER BY rowid"):
            yield key[: len(key) // 2], codec.validate_json(outcome)


def _key(path: Path) -> str:
    subtitles = subtitles_beside(path) if path.suffix.lower() not in PHOTO_SUFFIXES else None
    status = subtitles and subtitles.stat()
    return short_id(stamp_id(path), status and (status.st_size, status.st_mtime_ns))
