"""Which towers a file shows, how well, and what should be taken again."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from gridvigil.core.findings import Finding
from gridvigil.core.geodesy import Position
from gridvigil.core.pose import GNSS_ACCURACY_M, Pose
from gridvigil.inspection.describing import finding_title, printable
from gridvigil.inspection.outcome import Outcome, Stretch, VideoFacts
from gridvigil.inspection.record import Flaw, Subject, Visit
from gridvigil.lines.towers import TowerList

_MIN_UNCLEAR_S = 2.0
_MAX_STRETCHES_NAMED = 20
_SHOWN_WELL: dict[str, tuple[Subject, ...]] = {
    "clear": ("insulator", "framing"),
    "intact": ("damper",),
    "damaged": ("damper",),
}


def visits_of(outcome: Outcome, towers: TowerList | None, named: str | None) -> tuple[Visit, ...]:
    """`named` is the tower by the file's name, which counts where no listed tower is in reach."""
    if outcome.status == "skipped":
        return (Visit(named),) if named else ()  # a tower's folder of thermal pictures alone: not flown
    unread = (Flaw("file", printable(f"unreadable: {outcome.reason}")),) if outcome.status == "error" else ()
    if outcome.video:
        return _of_video(outcome.video, towers, named, unread)
    flaws = (*unread, *dict.fromkeys(filter(None, map(_flaw, outcome.findings))))
    return (Visit(_tower_at(outcome.pose, towers) or named, flaws, _shown_well(outcome.findings)),)


def remarks_on(outcome: Outcome, findings: Iterable[Finding]) -> str:
    found = Counter(map(finding_title, findings))
    remarks = [outcome.reason, *(words if n == 1 else f"{n} x {words}" for words, n in found.items())]
    if video := outcome.video:
        remarks += [f"reshoot {_when(stretch)}" for stretch in _unclear(video)][:_MAX_STRETCHES_NAMED]
        remarks.append(video.no_position and f"no position: {video.no_position}")
    return printable("; ".join(filter(None, remarks)))


def _of_video(
    video: VideoFacts, towers: TowerList | None, named: str | None, unread: tuple[Flaw, ...]
) -> tuple[Visit, ...]:
    passed = list(dict.fromkeys(filter(None, (_tower_near(place, towers) for place in video.route))))

    def tower_of(stretch: Stretch) -> str | None:
        return _tower_at(stretch.best.pose, towers) if passed else named

    flaws, seen = defaultdict(list), defaultdict(list)
    for stretch in _unclear(video):
        flaws[tower_of(stretch)].append(Flaw(_spoilt(stretch.best.finding), _when(stretch)))
    for stretch in video.stretches:
        seen[tower_of(stretch)].append(stretch.best.finding)
    return tuple(
        Visit(tower, (*unread, *flaws[tower][:_MAX_STRETCHES_NAMED]), _shown_well(seen[tower]))
        for tower in (tuple(passed) or (named,))
    )


def _unclear(video: VideoFacts) -> list[Stretch]:
    return [
        stretch
        for stretch in video.stretches
        if stretch.best.finding.label == "unclear" and stretch.last_s - stretch.first_s >= _MIN_UNCLEAR_S
    ]


def _when(stretch: Stretch) -> str:
    return f"{stretch.first_s:.0f} to {stretch.last_s:.0f} s: {stretch.best.finding.reason or 'unclear'}"


def _flaw(finding: Finding) -> Flaw | None:
    if (finding.check, finding.label) == ("scene", "unclear"):
        return Flaw(_spoilt(finding), f"the insulator is not clear ({finding.reason})")
    if (finding.check, finding.label) == ("damper", "unknown"):
        return Flaw("damper", f"a damper is not clear ({finding.reason})")
    return None


def _spoilt(unclear: Finding) -> Subject:
    return "framing" if unclear.reason in ("too far", "cut") else "insulator"


def _shown_well(findings: Sequence[Finding]) -> tuple[Subject, ...]:
    return tuple(dict.fromkeys(subject for f in findings for subject in _SHOWN_WELL.get(f.label, ())))


def _tower_at(pose: Pose | None, towers: TowerList | None) -> str | None:
    return _tower_near(pose.aircraft, towers) if pose else None


def _tower_near(position: Position, towers: TowerList | None) -> str | None:
    match = towers.match(position, GNSS_ACCURACY_M) if towers else None
    return match.nearest.name if match and match.in_reach else None
