"""Holds each label against its photo, mends what has one right answer, and reports the rest."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from gridvigil.core.findings import Box
from gridvigil.vision.detections import iou
from gridvigil_export.preparing.formats.entry import Entry, Shape
from gridvigil_export.preparing.kinds import DROP, IGNORE, Kind, plain
from gridvigil_export.preparing.labels import Mark, boxes_of
from gridvigil_export.preparing.pictures import Picture
from gridvigil_export.preparing.problems import Problems

MAX_BOXES_PER_PHOTO = 5000
_SAME_OBJECT_IOU = 0.9
_MIN_SIDE_PX = 2


@dataclass(frozen=True)
class Sample:
    """A photo with sound labels. The class of a whole picture is a mark that covers it."""

    picture: Picture
    marks: tuple[Mark, ...]
    entry: Entry


class _UnusableError(Exception):
    """The cause, and the detail of this case."""


@dataclass(frozen=True)
class Checker:
    kind: Kind
    meanings: Mapping[str, str]
    problems: Problems
    boxes_as_stored: bool
    """Where sizes cannot tell, boxes were drawn on photos as they are stored, not as EXIF turns them."""

    def samples(self, labelled: Iterable[tuple[Entry, Picture]]) -> list[Sample]:
        """Those that can be trusted, and each photo once however many copies of it there are."""
        kept: dict[str, Sample] = {}
        disputed = set()
        for entry, picture in labelled:
            try:
                sample = Sample(picture, self._marks(entry, picture), entry)
            except _UnusableError as error:
                self.problems.error(error.args[0], f"{_place(entry, picture)}: {error.args[1]}")
                continue
            first = kept.setdefault(picture.sha256, sample)
            both = f"{_place(entry, picture)} and {_place(first.entry, first.picture)}"
            if not _agree(first.marks, sample.marks):
                self.problems.error("one photo is labelled twice, differently", both)
                disputed.add(picture.sha256)
            elif first is not sample:
                self.problems.warn("one photo is labelled twice, alike, and is used once", both)
        return [s for key, s in kept.items() if key not in disputed and (s.marks or self.kind.boxed)]

    def _marks(self, entry: Entry, picture: Picture) -> tuple[Mark, ...]:
        if self.kind.boxed and entry.tags and not entry.shapes:
            self.problems.warn("tags but no box: taken as a photo with no object", _place(entry, picture))
        if self.kind.boxed or not entry.tags:
            marks = self._boxes(entry, picture)
        else:
            labels = {self.meanings[plain(tag)] for tag in entry.tags} - {DROP, IGNORE}
            if len(labels) > 1:
                raise _UnusableError("a picture has several classes", ", ".join(sorted(labels)))
            marks = [Mark((0, 0, picture.width, picture.height), label) for label in labels]
        if self.kind.boxed:
            return tuple(marks)
        if all(mark.ignored for mark in marks):
            self.problems.warn("the picture has no class, and is left out", _place(entry, picture))
        return tuple(mark for mark in marks if not mark.ignored)

    def _boxes(self, entry: Entry, picture: Picture) -> list[Mark]:
        if len(entry.shapes) > MAX_BOXES_PER_PHOTO:
            raise _UnusableError(f"more boxes than the limit of {MAX_BOXES_PER_PHOTO}", len(entry.shapes))
        shapes = [shape for shape in entry.shapes if self.meanings[plain(shape.label)] != DROP]
        if not shapes:
            return []
        width, height, as_stored = self._frame(entry, picture)
        marks = []
        for shape in shapes:
            if shape.box is None:
                cause = "a point or a line marks no area: draw a box, or drop its class with --rename"
                raise _UnusableError(cause, shape.label)
            x0, y0, x1, y1 = shape.box
            fractions = (x0 / width, y0 / height, x1 / width, y1 / height)
            box = self._inside(picture.upright(fractions) if as_stored else fractions, entry, picture)
            marks += [self._mark(shape, box)] if box else []
        return self._without_repeats(marks, _place(entry, picture))

    def _frame(self, entry: Entry, picture: Picture) -> tuple[float, float, bool]:
        """The width and height that the boxes refer to, and whether they lie on the photo as stored."""
        place, upright = _place(entry, picture), (picture.width, picture.height)
        stored = upright[::-1] if picture.turn and picture.turn[0] else upright
        stated = entry.size if entry.size and all(0 < side < math.inf for side in entry.size) else None
        if entry.size and not stated:
            self.problems.warn("the label gives no size, or 0: the photo's own is used", place)
        if stated and not (_same_shape(stated, upright) or _same_shape(stated, stored)):
            sizes = f"{stated[0]:g}x{stated[1]:g}, not {picture.width}x{picture.height}"
            raise _UnusableError("the label was made for a picture of another shape", sizes)
        if stated and stated not in (upright, stored):
            self.problems.warn("the photo was resized after labelling: its boxes are scaled to fit", place)
        if stated and stored[0] != upright[0]:
            as_stored = (stated[0] > stated[1]) == (stored[0] > stored[1])
        else:
            as_stored = self.boxes_as_stored
            if picture.turn and not as_stored:
                self.problems.warn(
                    "EXIF turns the photo, and its boxes are taken to lie on the upright picture: "
                    "give --boxes-as-stored if your tool showed it unturned",
                    place,
                )
        if picture.turn and as_stored:
            self.problems.warn("labelled without its EXIF rotation: the boxes are turned to fit", place)
        width, height = (1, 1) if entry.in_fractions else stated or (stored if as_stored else upright)
        return width, height, as_stored

    def _inside(self, fractions: Box, entry: Entry, picture: Picture) -> Box | None:
        size = np.array([picture.width, picture.height] * 2)
        whole, kept = np.multiply(fractions, size), np.clip(fractions, 0, 1) * size
        place = f"{_place(entry, picture)}: {whole.round(1).tolist()}"
        if max(fractions[2:]) <= 1 / size.max() and not entry.in_fractions and (whole[2:] > whole[:2]).all():
            raise _UnusableError(
                "a box is in fractions where its format takes pixels", whole.round(3).tolist()
            )
        if min(whole[2:] - whole[:2]) < _MIN_SIDE_PX:
            self.problems.warn(
                f"a box under {_MIN_SIDE_PX} px wide or high, a stray click, is left out", place
            )
            return None
        if (kept[2:] - kept[:2]).prod() < 0.25 * (whole[2:] - whole[:2]).prod():
            raise _UnusableError("a box lies mostly outside its photo", whole.round(1).tolist())
        if np.abs(whole - kept).max() > _MIN_SIDE_PX:
            self.problems.warn("a box reaches past the edge, and is cut back", place)
        x0, y0, x1, y1 = kept.round(1).tolist()
        return x0, y0, x1, y1

    def _mark(self, shape: Shape, box: Box) -> Mark:
        name = self.meanings[plain(shape.label)]
        label = self.kind.class_of(name)
        named = (name, self.meanings.get(plain(shape.defect or "")))
        defect = next((each for each in named if each in self.kind.defects), None)
        ignored = shape.ignored or name == IGNORE
        return (
            Mark(box, IGNORE, None, True)
            if ignored
            else Mark(box, label, defect if label == self.kind.classes[-1] else None)
        )

    def _without_repeats(self, marks: Sequence[Mark], place: str) -> list[Mark]:
        kept: list[Mark] = []
        overlapping = np.tril(iou(boxes_of(list(marks)), boxes_of(list(marks))) > _SAME_OBJECT_IOU, -1)
        for mark, earlier in zip(marks, overlapping, strict=True):
            twins = {marks[index].label for index in np.flatnonzero(earlier).tolist()}
            if not mark.ignored and (others := twins - {mark.label, IGNORE}):
                raise _UnusableError(
                    "one object has two classes", f"{mark.label} and {others.pop()} at {mark.box}"
                )
            if mark.label not in twins:
                kept.append(mark)
            elif not mark.ignored:  # COCO lists an ignored region once for each class
                self.problems.warn("a box is drawn twice, and is used once", f"{place}: {mark.box}")
        return kept


def _agree(first: Sequence[Mark], second: Sequence[Mark]) -> bool:
    """To within the rounding of a conversion between formats."""
    close = np.abs(boxes_of(list(first))[:, None] - boxes_of(list(second))).max(-1) <= _MIN_SIDE_PX
    return len(first) == len(second) and all(
        any(second[index].label == mark.label for index in np.flatnonzero(row).tolist())
        for mark, row in zip(first, close, strict=True)
    )


def _same_shape(first: tuple[float, float], second: tuple[int, int]) -> bool:
    return math.isclose(first[0] * second[1], first[1] * second[0], rel_tol=0.01)


def _place(entry: Entry, picture: Picture) -> str:
    stands_for_one = entry.named_after_photo or entry.source == picture.path
    return str(entry.source) if stands_for_one else f"{entry.source} ({picture.path.name})"
