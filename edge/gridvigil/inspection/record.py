"""What the latest run found, as the report's folder keeps it. The verdicts are kept apart from it."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import quote, unquote_to_bytes

from pydantic import StringConstraints

from gridvigil.core.findings import Box, Finding
from gridvigil.core.geodesy import Position
from gridvigil.core.pose import Pose
from gridvigil.inspection.places import Place
from gridvigil.inspection.tower_names import Spelling
from gridvigil.lines.trails import Trail, overlap

FORMAT = 1
_SAME_BOX = 0.5
"""Dampers in a bundle overlap by more than a little. The review page goes by the same figure."""
Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9-]{1,64}$")]
"""Ids become file names, and a report may come from anybody."""
Point = tuple[float, float]
"""Metres east and north of the record's origin."""
Subject = Literal["file", "insulator", "framing", "damper", "finding"]
"""What a flaw spoils. `framing` is an insulator that is too far or cut, in an otherwise sound picture."""


@dataclass(frozen=True, slots=True)
class View:
    """A defect in one photo, or in one stretch of a video."""

    photo: Id
    """The content id of the photo or video."""
    file: str
    size: tuple[int, int]
    box: Box
    pictures: Id
    """What its crops in the folder are named after."""
    time_s: float | None = None
    moves: tuple[tuple[float, Box], ...] = ()
    """Of a video: its box at other moments."""
    known_as: str | None = None
    """Set for a view that a report of release 0.1.0 showed, since that release knew no photo by content."""

    @property
    def picture(self) -> str:
        """Names its pixels: the photo, or the video's frame that the folder keeps."""
        return self.photo if self.time_s is None else self.pictures

    @property
    def trail(self) -> Trail:
        return self.moves or ((self.time_s or 0.0, self.box),)

    def in_words(self) -> str:
        if self.time_s is None:
            return self.file
        minutes, seconds = divmod(round(self.time_s, 1), 60)
        return f"{self.file} at {minutes:.0f}:{seconds:04.1f}"


@dataclass(frozen=True, slots=True)
class Found:
    """One defect, as the model or the person who drew it first gave it."""

    id: Id
    finding: Finding
    views: tuple[View, ...]
    """The best first."""
    place: Place
    origin: Literal["model", "candidate", "drawn"] = "model"
    looks: int = 1
    taken: str | None = None
    joined_to: Id | None = None
    """Of a former finding: the present one that has taken in its pictures."""
    is_unrefuted: bool = False
    """Of a former finding: every run since has left out its pictures or its check."""


@dataclass(frozen=True, slots=True)
class SoundDamper:
    """A damper that is no defect, as far as can be seen."""

    box: Box
    label: Literal["intact", "unknown"]
    is_judged: bool = False
    """The label is a reviewer's."""


def is_same_box(first: Box, second: Box, min_iou: float = _SAME_BOX) -> bool:
    return overlap(((0, first),), ((0, second),)) >= min_iou


@dataclass(frozen=True, slots=True)
class Flaw:
    """A reason to take a picture again."""

    subject: Subject
    words: str


@dataclass(frozen=True, slots=True)
class Visit:
    """What one file did for one tower. A video can pass many."""

    tower: str | None
    flaws: tuple[Flaw, ...] = ()
    shows_well: tuple[Subject, ...] = ()


@dataclass(frozen=True, slots=True)
class Original:
    """A photo or video that was checked, and where it lay then."""

    id: Id
    quoted_path: str
    """A name need not be valid text."""
    size_bytes: int
    size: tuple[int, int]
    is_video: bool = False

    @property
    def path(self) -> Path:
        return Path(os.fsdecode(unquote_to_bytes(self.quoted_path)))


def quoted(path: Path) -> str:
    return quote(os.fsencode(path))


@dataclass(frozen=True, slots=True)
class File:
    """Each page of a file with several is one of these."""

    name: str
    status: Literal["ok", "skipped", "error"]
    remarks: str = ""
    original: Original | None = None
    page: int = 1
    visits: tuple[Visit, ...] = ()
    pose: Pose | None = None
    taken: str | None = None
    dampers: tuple[SoundDamper, ...] = ()


@dataclass(frozen=True, slots=True)
class ListedTower:
    name: str
    position: Position | None
    at: Point | None
    passed: bool = False
    """Near the route of a 0.1.0 report, which did not say which file was taken where."""


@dataclass(frozen=True, slots=True)
class EarlierFlight:
    heading: str
    made: str
    defects: tuple[Found, ...]
    """Those that stood after its review, with the labels and towers that it gave them."""


@dataclass(frozen=True)
class Record:
    format: int
    heading: str
    made: str
    checks: tuple[str, ...]
    files: tuple[File, ...]
    found: tuple[Found, ...]
    former: tuple[Found, ...] = ()
    """What earlier runs into this folder found and this one did not, kept for their ids and verdicts."""
    towers: tuple[ListedTower, ...] = ()
    origin: Position | None = None
    routes: tuple[tuple[Point, ...], ...] = ()
    earlier: EarlierFlight | None = None

    @cached_property
    def contents(self) -> frozenset[str]:
        """The ids of the photos and videos that were checked."""
        return frozenset(file.original.id for file in self.files if file.original)

    @cached_property
    def spelling(self) -> Spelling:
        visited = (visit.tower for file in self.files for visit in file.visits if visit.tower)
        return Spelling([*(tower.name for tower in self.towers), *visited])

    def flaws_of(self, visit: Visit) -> list[Flaw]:
        """Most good photos of dampers and nests show an insulator far off, or a part of one."""
        seeks_defects = not {"damper", "nest"}.isdisjoint(self.checks)
        return [flaw for flaw in visit.flaws if not (seeks_defects and flaw.subject == "framing")]

    def has_picture_of(self, found: Found) -> bool:
        return any(view.photo in self.contents for view in found.views)


def plotted(origin: Position, position: Position) -> Point:
    east_m, north_m = origin.offset_m(position)
    return round(east_m, 1), round(north_m, 1)
