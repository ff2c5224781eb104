"""What reviewers have vouched for in a report's pictures, for one check."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from gridvigil.core.errors import UnreadableError
from gridvigil.core.findings import Box
from gridvigil.core.sightings import short_id
from gridvigil.inspection.record import File, SoundDamper, View, is_same_box
from gridvigil.inspection.report.coverage import reviewed_visits
from gridvigil.inspection.report.decisions import PhotoDecision
from gridvigil.inspection.report.folder import ReportFolder
from gridvigil.inspection.report.reviewed import Report
from gridvigil.inspection.report.verdicts import Judged
from gridvigil.inspection.review.originals import Originals
from gridvigil.inspection.tower_names import tower_key
from gridvigil_export.preparing.labels import Mark
from gridvigil_export.progress import console

CLASSES = {"damper": ("intact", "damaged"), "nest": ("nest",)}
_PHOTOS_IN_A_RUN, _DEGREES_IN_A_PLACE = 5, 0.002


@dataclass(frozen=True)
class ReviewedPicture:
    id: str
    name: str
    path: Path
    page: int
    group: str
    """Pictures of one group look alike, so they must not be on both sides of a split."""
    marks: tuple[Mark, ...]
    """A box that nobody has judged is one to ignore."""
    cleared: tuple[Box, ...]
    """Where a reviewer said that there is nothing."""
    is_whole: bool
    """Marked as fully checked. Of any other picture, only what is inside the boxes is known."""

    @property
    def judged(self) -> list[Box]:
        return [*(mark.box for mark in self.marks if not mark.ignored), *self.cleared]


def reviewed_pictures(folders: Sequence[Path], check: str, cards: Sequence[Path]) -> list[ReviewedPicture]:
    """Of a picture that is in several reports, the last report's view counts."""
    pictures: dict[str, ReviewedPicture] = {}
    for folder in folders:
        report = ReportFolder(folder).read()
        pictures |= {
            each.id: each for each in _in_report(report, Originals(folder, report.record, cards), check)
        }
    return list(pictures.values())


def _in_report(report: Report, originals: Originals, check: str) -> Iterator[ReviewedPicture]:
    views: dict[str, list[tuple[Judged, View]]] = {id: [] for id in originals.photos}
    for each in report.judged:
        for view in each.found.views:
            views.setdefault(view.picture, []).append((each, view))
    missing = []
    for number, (id, shown) in enumerate(views.items()):
        file, decision = originals.photos.get(id), report.decisions.on(id, PhotoDecision)
        marks, cleared = _of_findings(shown, check)
        if file and check == "damper":
            marks, cleared = _with_sound_dampers(marks, cleared, file, decision)
        is_whole = check in decision.checked_for
        if not (is_whole or cleared or any(not mark.ignored for mark in marks)):
            continue
        try:
            path = originals.path(id)
        except UnreadableError as error:
            missing.append(error)
            continue
        name, page = (file.name, file.page) if file else (shown[0][1].in_words(), 1)
        group = _group(report, file, number) if file else _group_of_frame(*shown[0])
        yield ReviewedPicture(id, name, path, page, group, tuple(marks), tuple(cleared), is_whole)
    if missing:
        console.print(f"warning: {len(missing)} reviewed pictures are left out. The first: {missing[0]}")


def _of_findings(shown: Sequence[tuple[Judged, View]], check: str) -> tuple[list[Mark], list[Box]]:
    marks, cleared = list[Mark](), list[Box]()
    # Where two findings share a box, as a former one can with a present one, a judged one speaks for it.
    for each, view in sorted(shown, key=lambda pair: not pair[0].is_called_a_defect):
        label = each.label if each.has_seen(view) else None
        said = each.finding.check if each.is_called_a_defect else "damper" if label == "intact" else None
        if (
            any(is_same_box(view.box, mark.box) for mark in marks if not mark.ignored)
            and each.found.joined_to
        ):
            continue
        if label and said == check:
            found = each.finding
            marks.append(
                Mark(view.box, "intact") if label == "intact" else Mark(view.box, found.label, found.defect)
            )
        elif label in (None, "unknown") and check in (each.found.finding.check, each.finding.check):
            marks += _to_ignore(view.box, check)
        elif each.found.finding.check == check:
            cleared.append(view.box)
    return marks, cleared


def _with_sound_dampers(
    marks: list[Mark], cleared: list[Box], file: File, decision: PhotoDecision
) -> tuple[list[Mark], list[Box]]:
    """The model's own count as labels only in a photo that was fully checked."""
    dampers, offered = (
        (file.dampers,) * 2 if decision.dampers is None else (decision.dampers, decision.offered)
    )
    findings, sound = [*(mark.box for mark in marks), *cleared], list[Mark]()

    def is_among(damper: SoundDamper, others: Sequence[SoundDamper]) -> bool:
        return any(other.label == damper.label and is_same_box(other.box, damper.box) for other in others)

    for damper in dampers:
        if not any(is_same_box(damper.box, box) for box in findings):
            is_vouched_for = (
                "damper" in decision.checked_for or damper.is_judged or not is_among(damper, offered)
            )
            is_label = is_vouched_for and damper.label == "intact"
            sound += [Mark(damper.box, "intact")] if is_label else _to_ignore(damper.box, "damper")
    kept = [*findings, *(damper.box for damper in dampers)]
    removed = [old.box for old in offered if not any(is_same_box(old.box, box) for box in kept)]
    return marks + sound, cleared + removed


def _to_ignore(box: Box, check: str) -> list[Mark]:
    return [Mark(box, label, ignored=True) for label in CLASSES[check]]


def _group(report: Report, file: File, number: int) -> str:
    if tower := next((visit.tower for visit in reviewed_visits(file, report.decisions) if visit.tower), None):
        return " ".join(tower_key(tower)) or tower
    if file.pose:
        here = file.pose.aircraft
        return short_id(here.latitude // _DEGREES_IN_A_PLACE, here.longitude // _DEGREES_IN_A_PLACE)
    return short_id(report.record.heading, number // _PHOTOS_IN_A_RUN)


def _group_of_frame(each: Judged, view: View) -> str:
    return " ".join(tower_key(each.place.tower or "")) or view.photo
