"""Findings together with where and when they were seen."""

import hashlib
from dataclasses import dataclass

from gridvigil.core.alarm_kinds import DEFECTS, Kind
from gridvigil.core.findings import Finding
from gridvigil.core.pose import Pose

LOOKS_PER_S = 4
"""Enough to follow a damper from a passing aircraft."""


@dataclass(frozen=True, slots=True)
class Sighting:
    finding: Finding
    size: tuple[int, int]
    """Of the picture."""
    pose: Pose | None = None
    video_s: float = 0.0

    @property
    def centre(self) -> tuple[float, float]:
        x0, y0, x1, y1 = self.finding.box
        return (x0 + x1) / 2, (y0 + y1) / 2

    @property
    def length_px(self) -> float:
        x0, y0, x1, y1 = self.finding.box
        return max(x1 - x0, y1 - y0, 1.0)

    @property
    def is_cut(self) -> bool:
        x0, y0, x1, y1 = self.finding.box
        return min(x0, y0, self.size[0] - x1, self.size[1] - y1) < 2

    @property
    def merit(self) -> float:
        """How well this picture shows the thing."""
        return float(self.finding.score * self.length_px**0.5 * (0.5 if self.is_cut else 1))


@dataclass(frozen=True, slots=True)
class Track:
    """One thing, followed through one video or stream, or seen in one photo."""

    id: str
    source: str
    """The same for all tracks of one file or stream."""
    best: Sighting
    path: tuple[Sighting, ...]
    """A few sightings, spread over the time in view."""
    first_s: float = 0.0
    last_s: float = 0.0
    looks: int = 1
    surroundings: bytes = b""
    beside: tuple[Finding, ...] = ()
    """What else the same check found in the best picture."""

    def seen_with(self, other: "Track") -> bool:
        """Two things that were in view together are two things."""
        return self.source == other.source and self.first_s <= other.last_s and other.first_s <= self.last_s


def defect_kind(finding: Finding) -> Kind | None:
    return DEFECTS.get((finding.check, finding.label))


def short_id(*parts: object) -> str:
    """It starts with a letter, or a spreadsheet could take it for a number."""
    return "f" + hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]
