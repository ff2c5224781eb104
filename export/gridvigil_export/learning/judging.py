"""Two models on the same reviewed pictures, object by object."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from gridvigil.adapters.media.photos import read_pages
from gridvigil.core.findings import Box, Finding
from gridvigil.inspection.catalogue import Check
from gridvigil.inspection.describing import counted
from gridvigil.inspection.record import is_same_box
from gridvigil.lines.trails import SAME_THING
from gridvigil_export.evaluation.analysis import NOTHING
from gridvigil_export.evaluation.detection import match
from gridvigil_export.evaluation.retuning import is_beyond_luck
from gridvigil_export.learning.reviews import ReviewedPicture
from gridvigil_export.preparing.labels import Mark
from gridvigil_export.progress import track

Verdict = Literal["better", "worse", "no clear difference", "too few to judge"]
MIN_OBJECTS = 30
"""With fewer, a model that misses one in ten more than the other will often show no difference at all."""
_DEFECTS = ("damaged", "nest")


@dataclass(frozen=True)
class Spot:
    """A place where there is something, or where either model says so."""

    picture: ReviewedPicture
    box: Box
    truth: str
    said: tuple[str, str]
    """By the first model and by the second."""


@dataclass(frozen=True)
class Contest:
    pictures: Sequence[ReviewedPicture]
    spots: Sequence[Spot]

    @property
    def objects(self) -> int:
        return sum(spot.truth != NOTHING for spot in self.spots)

    @property
    def differences(self) -> list[Spot]:
        return [spot for spot in self.spots if spot.said[0] != spot.said[1]]

    def figures(self, side: int) -> dict[str, int]:
        """Each is a count of mistakes."""
        pairs = [(spot.truth, spot.said[side]) for spot in self.spots]
        return {
            "Objects missed": sum(truth != NOTHING and said == NOTHING for truth, said in pairs),
            "Defects not reported": sum(truth in _DEFECTS and said != truth for truth, said in pairs),
            "False defects": sum(said in _DEFECTS and said != truth for truth, said in pairs),
            "All mistakes": sum(said != truth for truth, said in pairs),
        }

    def pictures_won(self) -> tuple[int, int]:
        """Those on which the second model makes fewer mistakes, and those on which it makes more."""
        first, second = (
            Counter(s.picture.id for s in self.spots if s.said[side] != s.truth) for side in (0, 1)
        )
        return len(first - second), len(second - first)

    @property
    def verdict(self) -> Verdict:
        """On the second model. Being worse needs no proof, and nothing makes up for a lost defect."""
        first, second = self.figures(0), self.figures(1)
        if any(second[figure] > first[figure] for figure in ("Defects not reported", "All mistakes")):
            return "worse"
        if is_beyond_luck(*self.pictures_won()):
            return "better"
        return "too few to judge" if self.objects < MIN_OBJECTS else "no clear difference"

    def summary(self, names: tuple[str, str]) -> str:
        """As Markdown."""
        whole, (better, worse) = sum(picture.is_whole for picture in self.pictures), self.pictures_won()
        defects = sum(spot.truth in _DEFECTS for spot in self.spots)
        rows = [
            f"| {figure} | {count} | {self.figures(1)[figure]} |" for figure, count in self.figures(0).items()
        ]
        lines = [
            f"On {counted(whole, 'fully checked photo')} and the judged boxes of "
            f"{len(self.pictures) - whole} more: {counted(self.objects, 'object')}, "
            f"{defects} of them defects.",
            "",
            f"| Figure | {names[0]} | {names[1]} |",
            "| --- | --- | --- |",
            *rows,
            "",
            f"{names[1]} makes fewer mistakes on {counted(better, 'picture')}, and more on {worse}.",
            f"Verdict on {names[1]}: {self.verdict}.",
        ]
        if defects < MIN_OBJECTS and self.verdict != "too few to judge":
            lines.append(f"For defects alone, {defects} are too few to judge.")
        if not whole:
            lines.append("No photo is marked as fully checked, so what both models miss is not counted.")
        return "\n".join(lines)


def contest(pictures: Sequence[ReviewedPicture], first: Check, second: Check) -> Contest:
    spots: list[Spot] = []
    for picture in track(pictures, "Comparing"):
        photo = read_pages(picture.path)[picture.page - 1]
        spots += _spots(picture, first(photo), second(photo))
    return Contest(pictures, spots)


def _spots(picture: ReviewedPicture, first: Sequence[Finding], second: Sequence[Finding]) -> Iterator[Spot]:
    # A loose overlap, as one model's own boxes are most of the labels, and would favour it.
    matches = [match(findings, picture.marks, SAME_THING) for findings in (first, second)]
    said = [{mark: finding.label for finding, mark in pairs if mark} for pairs in matches]
    for mark in (mark for mark in picture.marks if not mark.ignored):
        yield Spot(picture, mark.box, mark.label, (said[0].get(mark, NOTHING), said[1].get(mark, NOTHING)))
    old, new = ([f for f, mark in pairs if not mark and _is_known_empty(f.box, picture)] for pairs in matches)
    unshared = [Mark(finding.box, finding.label) for finding in old]
    for finding, shared in match(new, tuple(unshared), SAME_THING):
        yield Spot(picture, finding.box, NOTHING, (shared.label if shared else NOTHING, finding.label))
        if shared:
            unshared.remove(shared)
    yield from (Spot(picture, mark.box, NOTHING, (mark.label, NOTHING)) for mark in unshared)


def _is_known_empty(box: Box, picture: ReviewedPicture) -> bool:
    return picture.is_whole or any(is_same_box(box, cleared, SAME_THING) for cleared in picture.cleared)
