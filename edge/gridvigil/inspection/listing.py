"""What one file shows, taken by itself: its rows in the table, and its line of JSON."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from gridvigil.core.findings import Finding
from gridvigil.core.sightings import Track, defect_kind
from gridvigil.inspection.outcome import Outcome, Result, Stretch, VideoFacts
from gridvigil.inspection.places import Place, pose_json
from gridvigil.lines.joining import Joiner
from gridvigil.lines.locating import locate
from gridvigil.lines.towers import TowerList

_SCENES = ("none", "unclear", "clear")


@dataclass(frozen=True, slots=True)
class Listed:
    finding: Finding
    place: Place | None = None
    page: int | None = None
    times_s: tuple[float, float, float] | None = None
    """In a video: of its best frame, its first and its last."""
    looks: int | None = None

    def as_json(self) -> dict[str, object]:
        fields = self.finding.as_json() | ({"page": self.page} if self.page else {})
        if self.times_s:
            fields |= dict(
                zip(("time_s", "first_s", "last_s"), (round(s, 2) for s in self.times_s), strict=True)
            )
        return (
            fields
            | ({"looks": self.looks} if self.looks else {})
            | (self.place.as_json() if self.place else {})
        )


@dataclass(frozen=True)
class Listing:
    result: Result
    findings: list[Listed]
    candidates: list[Listed]

    @classmethod
    def of(cls, result: Result, towers: TowerList | None) -> Self:
        outcome = result.outcome
        if outcome.video:
            found = _in_video(outcome.video, outcome.tracks, towers)
            return cls(result, found, _joined(outcome.candidates, towers))
        findings, candidates = list[Listed](), list[Listed]()
        for number, page in enumerate(outcome.pages, 1):
            shown_number = number if outcome.further_pages else None
            places = {track.best.finding: _place(track, towers) for track in page.tracks}
            findings += [Listed(finding, places.get(finding), shown_number) for finding in page.findings]
            candidates += [Listed(t.best.finding, _place(t, towers), shown_number) for t in page.candidates]
        return cls(result, findings, candidates)

    def as_json(self) -> dict[str, object]:
        outcome = self.result.outcome
        width, height = outcome.size or (None, None)
        fields = {
            "file": self.result.file,
            "status": outcome.status,
            "reason": outcome.reason,
            "width": width,
            "height": height,
            "pages": len(outcome.pages) if outcome.further_pages else None,
            "findings": [listed.as_json() for listed in self.findings],
            "candidates": [listed.as_json() for listed in self.candidates] or None,
        } | _particulars(outcome)
        return {key: value for key, value in fields.items() if value is not None}


def _particulars(outcome: Outcome) -> dict[str, object]:
    if not (video := outcome.video):
        return {"taken": outcome.taken} | pose_json(outcome.pose)
    return {
        "duration_s": round(video.duration_s, 2),
        "looks": video.looks,
        "timeline": [_timed(stretch).as_json() for stretch in video.stretches],
        "no_position": video.no_position,
    }


def _place(track: Track, towers: TowerList | None) -> Place:
    return Place.of(track.best, locate(track.path), towers)


def _in_video(video: VideoFacts, tracks: tuple[Track, ...], towers: TowerList | None) -> list[Listed]:
    listed = _joined((track for track in tracks if defect_kind(track.best.finding)), towers)
    listed += [replace(_timed(t), looks=t.looks) for t in tracks if not defect_kind(t.best.finding)]
    timeline = [_timed(stretch) for stretch in video.stretches]
    # A marked switch is as the video left it; the scene is the best that the video got.
    listed += [entry for entry in timeline if entry.finding.check == "switch"][-1:]
    if scenes := [entry for entry in timeline if entry.finding.check == "scene"]:
        listed.append(max(scenes, key=lambda e: (_SCENES.index(e.finding.label), e.finding.score)))
    return listed


def _joined(tracks: Iterable[Track], towers: TowerList | None) -> list[Listed]:
    joiner, listed = Joiner(), []
    for defect in joiner.settled([defect for track, defect in joiner.add(tracks) if defect.id == track.id]):
        best, parts = defect.best.best, defect.tracks.values()
        times_s = best.video_s, min(part.first_s for part in parts), max(part.last_s for part in parts)
        listed.append(
            Listed(best.finding, Place.of(best, defect.location, towers), None, times_s, defect.looks)
        )
    return listed


def _timed(span: Track | Stretch) -> Listed:
    return Listed(span.best.finding, times_s=(span.best.video_s, span.first_s, span.last_s))
