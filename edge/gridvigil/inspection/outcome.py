"""What became of one file."""

from dataclasses import dataclass
from typing import Literal

from pydantic import ConfigDict, with_config

from gridvigil.core.findings import Finding
from gridvigil.core.geodesy import Position
from gridvigil.core.pose import Pose
from gridvigil.core.sightings import Sighting, Track


@dataclass(frozen=True)
class Stretch:
    """A time through which a video's scene, or a marked switch, kept one label."""

    best: Sighting
    first_s: float
    last_s: float


@dataclass(frozen=True)
class VideoFacts:
    duration_s: float
    looks: int
    stretches: tuple[Stretch, ...]
    route: tuple[Position, ...]
    no_position: str | None
    """Why not."""


@with_config(ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))
@dataclass(frozen=True)
class Outcome:
    status: Literal["ok", "skipped", "error"]
    reason: str | None = None
    size: tuple[int, int] | None = None
    findings: tuple[Finding, ...] = ()
    """Of a photo."""
    tracks: tuple[Track, ...] = ()
    """Of a photo, its defects; of a video, everything that was followed."""
    pose: Pose | None = None
    taken: str | None = None
    video: VideoFacts | None = None
    candidates: tuple[Track, ...] = ()
    """Likely defects that did not reach the model's thresholds."""
    further_pages: tuple["Outcome", ...] = ()
    """Of a file with several pictures, such as a TIFF. The other fields are then of its first."""

    @property
    def pages(self) -> tuple["Outcome", ...]:
        return (self, *self.further_pages)


@dataclass(frozen=True)
class Result:
    file: str
    outcome: Outcome
    source: str = ""
    """What its tracks name as their source: for a report, the file's content id."""
    resumed: bool = False


def page_source(source: str, page: int) -> str:
    """Pages count from 1."""
    return source if page == 1 else f"{source}-{page}"
