"""What a whole card shows: each defect once, the route, and a line for every file."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from gridvigil.core.geodesy import Position
from gridvigil.core.sightings import defect_kind
from gridvigil.inspection.describing import Json, place_json, printable, title
from gridvigil.inspection.inspection import Result
from gridvigil.lines.joining import Defect, Joiner
from gridvigil.lines.towers import TowerList

_ROUTE_STEP_M, _ROUTE_BREAK_M = 1.0, 1000.0


@dataclass(frozen=True, slots=True)
class Origin:
    """The file that a defect was seen in."""

    file: str
    taken: str | None
    is_video: bool


class Survey:
    def __init__(self, checks: Iterable[str], towers: TowerList | None) -> None:
        self.checks, self.towers = list(checks), towers
        self.defects: list[Defect] = []
        self.origins: dict[str, Origin] = {}
        """By the source that tracks name."""
        self.routes: list[list[Position]] = []
        self.files: list[tuple[str, str, str]] = []
        """Name, status, and what there is to say."""
        self._joiner = Joiner()

    def add(self, result: Result, line: Json) -> None:
        outcome = result.outcome
        self.files.append((printable(result.file), outcome.status, _remarks(line)))
        for position in (
            outcome.video.route if outcome.video else [outcome.pose.aircraft] if outcome.pose else []
        ):
            step_m = self.routes[-1][-1].distance_m(position) if self.routes else _ROUTE_BREAK_M
            if step_m >= _ROUTE_BREAK_M:
                self.routes.append([position])
            elif step_m >= _ROUTE_STEP_M:
                self.routes[-1].append(position)
        tracks = [track for track in outcome.tracks if defect_kind(track.best.finding)]
        if tracks and tracks[0].source not in self.origins:  # a file may be named twice
            self.origins[tracks[0].source] = Origin(result.file, outcome.taken, bool(outcome.video))
            self.defects += [defect for track, defect in self._joiner.add(tracks) if defect.id == track.id]

    def settle(self) -> None:
        """Call it after the last file."""
        self.defects = self._joiner.settled(self.defects)

    def describe(self, defect: Defect) -> Json:
        best = defect.best
        finding, origin = best.best.finding, self.origins[best.source]
        when = {"time_s": round(best.best.video_s, 2)} if origin.is_video else {"taken": origin.taken}
        return (
            {
                "id": defect.id,
                "kind": defect_kind(finding),
                "title": title(finding.as_json()),
                **finding.as_json(),
            }
            | {"file": printable(origin.file), "looks": defect.looks}
            | {key: value for key, value in when.items() if value is not None}
            | place_json(best.best, defect.location, self.towers)
        )


def _remarks(line: Json) -> str:
    found = Counter(map(title, line["findings"]))
    remarks = [
        line.get("reason"),
        *(words if count == 1 else f"{count} x {words}" for words, count in found.items()),
    ]
    remarks += [
        f"reshoot {entry['first_s']:.0f} to {entry['last_s']:.0f} s: {entry.get('reason', 'unclear')}"
        for entry in line.get("timeline", ())
        if entry["label"] == "unclear" and entry["last_s"] - entry["first_s"] >= 2
    ][:20]
    if "no_position" in line:
        remarks.append(f"no position: {line['no_position']}")
    return "; ".join(filter(None, remarks))
