"""From what a check said of each picture to rates, curves, confusions and mistakes."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from gridvigil.core.findings import Box
from gridvigil.core.manifest import Rate
from gridvigil.vision.detections import areas
from gridvigil_export.evaluation.classes import Confusion
from gridvigil_export.evaluation.detection import Tally, match, tally
from gridvigil_export.preparing.labels import boxes_of
from gridvigil_export.task import Classified, Searched

NOTHING, UNKNOWN = "nothing", "unknown"
_Z_95 = 1.959964


@dataclass(frozen=True)
class Case:
    """One label, one finding, or the two matched."""

    path: Path
    label: str
    said: str
    weight: float
    """Orders mistakes of one kind: the score of a wrong finding, the area of a missed object."""
    labelled_box: Box | None = None
    found_box: Box | None = None


@dataclass(frozen=True)
class ClassFigures:
    precision: Rate
    recall: Rate
    curve: Tally


@dataclass(frozen=True)
class Analysis:
    pictures: int
    classes: dict[str, ClassFigures]
    cases: list[Case]

    @property
    def confusion(self) -> Counter[tuple[str, str]]:
        return Counter((case.label, case.said) for case in self.cases)

    @property
    def mean_f1(self) -> float:
        scores = [
            2 * each.recall.hits / (each.precision.total + each.recall.total)
            for each in self.classes.values()
            if each.recall.total
        ]
        return sum(scores) / max(1, len(scores))

    def mistakes(self) -> dict[str, list[Case]]:
        """Worst first."""
        kinds: dict[str, list[Case]] = {
            "Wrong class": [],
            "Missed": [],
            "False findings": [],
            "Undecided": [],
        }
        for case in sorted(self.cases, key=lambda case: -case.weight):
            if case.label != case.said:
                other = {NOTHING: "Missed", UNKNOWN: "Undecided"}.get(case.said, "Wrong class")
                kinds["False findings" if case.label == NOTHING else other].append(case)
        return {kind: cases for kind, cases in kinds.items() if cases}


def analyse(results: Sequence[Searched] | Sequence[Classified]) -> Analysis:
    searched = [each for each in results if isinstance(each, Searched)]
    classified = [each for each in results if isinstance(each, Classified)]
    return _of_searches(searched) if searched else _of_classes(classified)


def interval(rate: Rate) -> tuple[float, float]:
    """Wilson's 95 % interval, which stays honest at small counts and at rates of 0 or 1."""
    weight = rate.total + _Z_95**2
    middle = (rate.hits + _Z_95**2 / 2) / weight
    reach = _Z_95 * math.sqrt(rate.hits * (1 - rate.value) + _Z_95**2 / 4) / weight
    return max(0.0, middle - reach), min(1.0, middle + reach)


def curve_points(curve: Tally) -> list[tuple[float, float]]:
    """Recall and precision as the threshold falls through each score that occurs."""
    right, wrong = Counter(curve.right), Counter(curve.wrong)
    points, hits, found = [], 0, 0
    for score in sorted(right | wrong, reverse=True):
        hits, found = hits + right[score], found + right[score] + wrong[score]
        points.append((hits / max(1, curve.labelled), hits / found))
    return points


def _of_searches(results: Sequence[Searched]) -> Analysis:
    lenient = [(each.findings, each.photo.marks) for each in results]
    shown = [([f for f in each.findings if f.score >= each.min_score], each.photo.marks) for each in results]
    cases = [case for each in results for case in _cases(each)]
    names = sorted({name for case in cases for name in (case.label, case.said)} - {NOTHING, UNKNOWN})
    selections: dict[str, tuple[list[str], list[str]]] = {name: ([name], []) for name in names}
    if len(names) > 1:
        selections["any class"] = (names, [UNKNOWN])
    classes = {}
    for name, selection in selections.items():
        counts = tally(shown, *selection)
        classes[name] = ClassFigures(counts.precision, counts.recall, tally(lenient, *selection))
    return Analysis(len(results), classes, cases)


def _cases(result: Searched) -> Iterator[Case]:
    path, marks = result.photo.path, result.photo.marks
    pairs = match([finding for finding in result.findings if finding.score >= result.min_score], marks)
    for finding, mark in pairs:
        label, box = (mark.label, mark.box) if mark else (NOTHING, None)
        yield Case(path, label, finding.label, finding.score, box, finding.box)
    found = {id(mark) for _, mark in pairs}
    for mark, area in zip(marks, areas(boxes_of(marks)).tolist(), strict=True):
        if not mark.ignored and id(mark) not in found:
            yield Case(path, mark.label, NOTHING, area, mark.box)


def _of_classes(results: Sequence[Classified]) -> Analysis:
    classes, confusion = {}, Confusion((each.label, each.said) for each in results)
    for name in sorted({name for each in results for name in (each.label, each.said)} - {UNKNOWN}):
        own, others = (
            [each for each in results if (each.label == name) is wanted] for wanted in (True, False)
        )
        right, wrong = (tuple(float(each.scores.get(name, 0)) for each in side) for side in (own, others))
        classes[name] = ClassFigures(
            confusion.precision(name), confusion.recall(name), Tally(right, wrong, len(own))
        )
    cases = [Case(e.path, e.label, e.said, e.scores.get(e.said, max(e.scores.values()))) for e in results]
    return Analysis(len(results), classes, cases)
