"""A report that is open for review. `inspect` and other reviews may write its folder meanwhile."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import cast

from gridvigil.core.errors import RefusedError
from gridvigil.core.findings import Box, Finding
from gridvigil.core.sightings import Sighting, Track, short_id
from gridvigil.inspection.gallery import Gallery
from gridvigil.inspection.places import Place
from gridvigil.inspection.record import File, Found, View
from gridvigil.inspection.report.decisions import SIGN_OFF, FindingDecision, Label, PhotoDecision, SignOff
from gridvigil.inspection.report.duplicates import can_be_one
from gridvigil.inspection.report.folder import RECORD, ReportFolder
from gridvigil.inspection.report.reviewed import Report
from gridvigil.inspection.report.verdicts import label_of, relabelled
from gridvigil.inspection.review.edits import Drawing, FindingEdit, OldVerdicts, PhotoEdit, Signature
from gridvigil.inspection.review.originals import Originals
from gridvigil.inspection.tower_names import Spelling
from gridvigil.lines.locating import locate
from gridvigil.lines.towers import Tower, TowerList
from gridvigil.lines.tracking import CheckedPicture

_MIN_SIDE_PX = 2


class Session:
    """Each edit gives its revision, by which it can be taken back, or None if it changed nothing."""

    run: str
    """Changes when `inspect` writes the folder again."""
    _report: Report

    def __init__(self, path: Path, cards: Sequence[Path] = ()) -> None:
        self.folder, self._cards, self._lock = ReportFolder(path), cards, threading.Lock()
        if not self.folder.claim():
            self.folder.read()  # which says what is wrong
        self._load()

    def report(self) -> Report:
        """As it stands on the disk now."""
        with self._lock:
            if self._run() != self.run:
                self._load()
            elif (decisions := self.folder.log.read()) is not self._report.decisions:
                self._report = Report(self._report.record, decisions)
            return self._report

    def edit_finding(self, id: str, edit: FindingEdit) -> int | None:
        record, drawn = (report := self.report()).record, report.decisions.drawn
        found = next((found for found in (*record.found, *record.former, *drawn) if found.id == id), None)
        if not found:
            raise RefusedError("The report has no such finding.")
        changes = edit.model_dump(exclude_unset=True)
        if "label" in changes:
            names = (name for view in found.views for name in (view.photo, view.known_as) if name)
            changes["seen"] = tuple(names) if edit.label else ()
            changes.setdefault("same_as", None)  # the latest verdict counts
        if edit.same_as:
            _check_duplicate(report, id, edit.same_as)
        if "tower" in changes:
            changes["tower"] = self._spelt(edit.tower)
        return self.folder.log.change(id, FindingDecision, lambda decision: replace(decision, **changes))

    def edit_photo(self, id: str, edit: PhotoEdit) -> int | None:
        file, checks = self._photo(id), self.report().record.checks
        drawn = edit.dampers and tuple(
            replace(damper, box=_inside(damper.box, file)) for damper in edit.dampers
        )
        tower = self._spelt(edit.tower)

        def changed(decision: PhotoDecision) -> PhotoDecision:
            if "tower" in edit.model_fields_set:
                decision = replace(decision, tower=tower)
            if decision.dampers is None and (drawn is not None or edit.is_checked):
                decision = replace(decision, dampers=file.dampers, offered=file.dampers)
            if drawn is not None:
                decision = replace(decision, dampers=drawn)
            if edit.is_checked is not None:
                decision = replace(decision, checked_for=checks if edit.is_checked else ())
            return decision

        return self.folder.log.change(id, PhotoDecision, changed)

    def draw(self, drawing: Drawing) -> tuple[str, int | None]:
        """Also gives the new finding's id."""
        file, photo = self._photo(drawing.photo), self.originals.read(drawing.photo)
        finding = relabelled(Finding("", "", 1.0, _inside(drawing.box, file)), drawing.label)
        look, id = CheckedPicture(photo, [finding], file.pose), short_id("drawn", drawing.photo, finding.box)
        seen = look.sighting(finding)
        Gallery(self.folder.path).keep_defect(Track(id, drawing.photo, seen, (seen,)), look)
        view = View(drawing.photo, file.name, seen.size, finding.box, id)
        found = Found(id, finding, (view,), self._place(seen, file), "drawn", taken=file.taken)
        return id, self.folder.log.change(
            id,
            FindingDecision,
            lambda old: replace(old, label=drawing.label, seen=(drawing.photo,), drawn=found),
        )

    def sign_off(self, signature: Signature) -> int | None:
        """With no name, takes the signature back."""
        now = datetime.now(UTC).strftime("%Y-%m-%d %H:%M UTC")
        signed = SignOff(signature.by, now, self.report().fingerprint)
        return self.folder.log.change(SIGN_OFF, SignOff, lambda _: signed)

    def take_over(self, old: OldVerdicts) -> int:
        """Gives how many were taken. None replaces a verdict that was given here."""
        record, taken = self.report().record, 0
        for found in (*record.found, *record.former):
            seen = tuple(view.known_as for view in found.views if view.known_as)
            if seen and (verdict := old.verdicts.get(found.id)):
                labels = {"accepted": label_of(found.finding), "intact": "intact", "rejected": "none"}
                taken += bool(self._label_if_open(found.id, cast(Label, labels[verdict]), seen))
        return taken

    def _label_if_open(self, id: str, label: Label, seen: tuple[str, ...]) -> int | None:
        return self.folder.log.change(
            id, FindingDecision, lambda old: old if old.label else replace(old, label=label, seen=seen)
        )

    def _load(self) -> None:
        run, self._report = self._run(), self.folder.read()
        self.originals = Originals(self.folder.path, self._report.record, self._cards)
        self.run = run

    def _run(self) -> str:
        status = (self.folder.path / RECORD).stat()
        return short_id(status.st_ino, status.st_size, status.st_mtime_ns)

    def _photo(self, id: str) -> File:
        self.report()
        if not (file := self.originals.photos.get(id)):
            raise RefusedError("Only a photo of the latest run can be drawn on or marked.")
        return file

    def _spelt(self, tower: str | None) -> str | None:
        """t012 is the T12 that the report already has."""
        return Spelling(account.name for account in self.report().towers).of(tower) if tower else None

    def _place(self, seen: Sighting, file: File) -> Place:
        towers = [
            Tower(tower.name, tower.position) for tower in self.report().record.towers if tower.position
        ]
        place = Place.of(seen, locate([seen]), TowerList(towers) if towers else None)
        return replace(place, tower=place.tower or next((visit.tower for visit in file.visits), None))


def _check_duplicate(report: Report, id: str, same_as: str) -> None:
    by_id = {each.id: each for each in report.judged}
    duplicate, kept = by_id.get(id), by_id.get(same_as)
    if not duplicate or not kept or kept is duplicate or not kept.stands:
        raise RefusedError("It can only be the same as another finding that is on the work order.")
    if not can_be_one(duplicate, kept):
        raise RefusedError("They are of different kinds, or at different towers.")


def _inside(box: Box, file: File) -> Box:
    width, height = file.original.size if file.original else (0, 0)
    x0, y0, x1, y1 = (
        round(min(max(edge, 0), limit), 1) for edge, limit in zip(box, (width, height) * 2, strict=True)
    )
    if not min(x1 - x0, y1 - y0) >= _MIN_SIDE_PX:
        raise RefusedError("The box must cover some of the photo.")
    return x0, y0, x1, y1
