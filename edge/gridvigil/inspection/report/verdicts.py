"""Each defect as it stands after review."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, Self, get_args

from gridvigil.core.alarm_kinds import DEFECTS, SEVERITY, Kind, Severity
from gridvigil.core.findings import Finding
from gridvigil.inspection.describing import counted, finding_title
from gridvigil.inspection.places import Place
from gridvigil.inspection.record import Found, Record, View
from gridvigil.inspection.report.decisions import Decisions, FindingDecision, Label, PhotoDecision
from gridvigil.inspection.report.identity import UNKNOWN_CONTENT
from gridvigil.inspection.tower_names import along_the_line

Verdict = Literal["not reviewed", "accepted", "rejected", "reshoot", "duplicate"]
_NO_DEFECT: dict[Label | None, Verdict] = {
    None: "not reviewed",
    "intact": "rejected",
    "none": "rejected",
    "unknown": "reshoot",
}


@dataclass(frozen=True)
class Judged:
    found: Found
    decision: FindingDecision
    label: Label | None
    """The decision's, unless a new picture has put that in doubt."""
    finding: Finding
    place: Place
    note: str = ""
    """What a reader should know of how it comes to be listed."""
    duplicate_of: str | None = None
    """The id of the finding that stands for it."""
    duplicates: tuple["Judged", ...] = ()

    @property
    def id(self) -> str:
        return self.found.id

    @property
    def verdict(self) -> Verdict:
        return "duplicate" if self.duplicate_of else _NO_DEFECT.get(self.label, "accepted")

    @property
    def is_open(self) -> bool:
        return self.verdict == "not reviewed"

    @property
    def is_called_a_defect(self) -> bool:
        """By a reviewer, whether or not it is a duplicate."""
        return self.label not in _NO_DEFECT

    @property
    def is_candidate(self) -> bool:
        return self.found.origin == "candidate" and not self.is_called_a_defect

    @property
    def stands(self) -> bool:
        """A finding is work until somebody says otherwise. A candidate is none until somebody says so."""
        return self.verdict in ("accepted", "not reviewed") and not self.is_candidate

    @property
    def kind(self) -> Kind:
        return DEFECTS[self.finding.check, self.finding.label]

    @property
    def title(self) -> str:
        return finding_title(self.finding)

    @property
    def priority(self) -> Severity:
        given = (each.decision.priority for each in self.duplicates if each.decision.priority)
        return self.decision.priority or min(given, key=get_args(Severity).index, default=SEVERITY[self.kind])

    @property
    def remark(self) -> str:
        """With those of its duplicates."""
        remarks = dict.fromkeys(each.decision.remark for each in (self, *self.duplicates))
        return "; ".join(filter(None, remarks))

    @property
    def score(self) -> float | None:
        return None if self.found.origin == "drawn" else round(self.finding.score, 3)

    def has_seen(self, view: View) -> bool:
        return view.photo in self.decision.seen or view.known_as in self.decision.seen

    def noting(self, words: str) -> Self:
        return replace(self, note="; ".join(filter(None, (self.note, words))))


def label_of(finding: Finding) -> str:
    """The label that accepts it as it is."""
    return finding.defect or finding.label


def relabelled(finding: Finding, label: Label | None) -> Finding:
    if label in _NO_DEFECT:
        return finding
    if label == "nest":
        return replace(finding, check="nest", label="nest", defect=None)
    return replace(finding, check="damper", label="damaged", defect=None if label == "damaged" else label)


def judge(record: Record, decisions: Decisions) -> list[Judged]:
    return [_judged(found, record, decisions, note) for found, note in _listed(record, decisions)]


def in_walking_order(judged: list[Judged]) -> list[Judged]:
    """By tower, and at each the surest first. Candidates follow."""
    return sorted(
        judged,
        key=lambda each: (each.is_candidate, along_the_line(each.place.tower), -each.finding.score, each.id),
    )


def _listed(record: Record, decisions: Decisions) -> Iterator[tuple[Found, str]]:
    """What a person has decided on does not leave the report because a later run lacks it."""
    yield from ((found, "") for found in record.found)
    in_record = {found.id for found in (*record.found, *record.former)}
    for found in (*record.former, *(drawn for drawn in decisions.drawn if drawn.id not in in_record)):
        decision = decisions.on(found.id, FindingDecision)
        is_refused = decision.label in ("intact", "none")
        has_photo = record.has_picture_of(found)
        is_forgotten = decision == FindingDecision() and not (found.is_unrefuted and has_photo)
        if is_forgotten or (found.origin == "drawn" and decision.label == "none"):
            continue
        if found.joined_to:
            if not is_refused:
                yield found, f"may be the same as {found.joined_to}"
        elif has_photo or found.views[0].photo.startswith(UNKNOWN_CONTENT):
            yield found, "" if found.origin == "drawn" else _why_not_found(found, record)
        elif not is_refused:
            yield found, "its picture was not in the latest run"


def _why_not_found(found: Found, record: Record) -> str:
    check = found.finding.check
    return "the latest run " + (
        "did not find it" if check in record.checks else f"left out the {check} check"
    )


def left_out(record: Record, decisions: Decisions) -> list[Judged]:
    """Findings that nobody has looked at, and that are off the report only because their pictures are."""
    return [
        _judged(found, record, decisions, "")
        for found in record.former
        if found.is_unrefuted
        and found.origin == "model"
        and not record.has_picture_of(found)
        and decisions.on(found.id, FindingDecision) == FindingDecision()
    ]


def _judged(found: Found, record: Record, decisions: Decisions, note: str) -> Judged:
    decision = decisions.on(found.id, FindingDecision)
    towers = [decision.tower, *(decisions.on(view.photo, PhotoDecision).tower for view in found.views)]
    place = found.place
    if (tower := next(filter(None, towers), None)) is not None:
        distance_m = place.tower_distance_m if tower == (place.nearest_tower or place.tower) else None
        place = replace(place, tower=tower, or_tower=None, nearest_tower=None, tower_distance_m=distance_m)
    if place.tower and (spelt := record.spelling.of(place.tower)) != place.tower:
        place = replace(place, tower=spelt)
    judged = Judged(found, decision, decision.label, relabelled(found.finding, decision.label), place, note)
    unseen = {view.photo for view in found.views if not judged.has_seen(view)}
    if unseen and judged.verdict in ("rejected", "reshoot"):
        was = "rejected" if judged.verdict == "rejected" else "left for a reshoot"
        return replace(
            judged, label=None, note=f"was {was}, and has gained {counted(len(unseen), 'picture')}"
        )
    return judged
