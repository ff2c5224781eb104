"""Matches findings to labels, by COCO's rules at an IoU of 0.5."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from gridvigil.core.findings import Finding
from gridvigil.core.manifest import Rate
from gridvigil.vision.detections import coverage, iou
from gridvigil_export.preparing.labels import Mark, boxes_of

MIN_IOU = 0.5
Outcome = tuple[Sequence[Finding], Sequence[Mark]]
"""What was found on one photo, and what is there."""


@dataclass(frozen=True)
class Tally:
    right: tuple[float, ...]
    """The scores of the findings that matched a label."""
    wrong: tuple[float, ...]
    labelled: int

    @property
    def precision(self) -> Rate:
        return Rate(hits=len(self.right), total=len(self.right) + len(self.wrong))

    @property
    def recall(self) -> Rate:
        return Rate(hits=len(self.right), total=self.labelled)

    @property
    def f1(self) -> float:
        return 2 * len(self.right) / max(1, self.precision.total + self.labelled)

    @property
    def average_precision(self) -> float:
        order = np.argsort(-np.array(self.right + self.wrong), kind="stable")
        is_right = order < len(self.right)
        precisions = np.cumsum(is_right) / np.arange(1, len(order) + 1)
        return float(np.maximum.accumulate(precisions[::-1])[::-1][is_right].sum() / max(1, self.labelled))

    def above(self, score: float) -> "Tally":
        right, wrong = (tuple(s for s in scores if s >= score) for scores in (self.right, self.wrong))
        return Tally(right, wrong, self.labelled)


def match(
    findings: Sequence[Finding], marks: Sequence[Mark], min_iou: float = MIN_IOU
) -> list[tuple[Finding, Mark | None]]:
    """Each finding with its label or None, best first. Those that lie on an ignored region are left out."""
    wanted, ignored = [m for m in marks if not m.ignored], boxes_of([m for m in marks if m.ignored])
    free = np.ones(len(wanted), bool)
    pairs: list[tuple[Finding, Mark | None]] = []
    for finding in sorted(findings, key=lambda each: -each.score):
        box = np.array([finding.box], np.float32)
        overlaps = iou(box, boxes_of(wanted))[0] * free
        if overlaps.max(initial=0) >= min_iou:
            free[overlaps.argmax()] = False
            pairs.append((finding, wanted[overlaps.argmax()]))
        elif coverage(box, ignored).max(initial=0) < MIN_IOU:
            pairs.append((finding, None))
    return pairs


def tally(
    outcomes: Iterable[Outcome],
    labels: Collection[str],
    undecided: Collection[str] = (),
    min_iou: float = MIN_IOU,
) -> Tally:
    """Treats `labels` as one class. An `undecided` finding is never right, and wrong where nothing is.

    Candidates are no findings, and count neither way.
    """
    right, wrong, labelled = [], [], 0
    for findings, marks in outcomes:
        relevant = [mark for mark in marks if mark.label in labels]
        labelled += sum(not mark.ignored for mark in relevant)
        for finding, mark in match(
            [f for f in findings if f.label in (*labels, *undecided) and not f.candidate], relevant, min_iou
        ):
            if mark is None:
                wrong.append(finding.score)
            elif finding.label in labels:
                right.append(finding.score)
    return Tally(tuple(right), tuple(wrong), labelled)


def candidate_threshold(outcomes: Sequence[Outcome], per_photo: float, floor: float) -> float:
    """The lowest score that leaves no more than so many candidates for a person to look at."""
    scores = sorted((f.score for findings, _ in outcomes for f in findings if f.candidate), reverse=True)
    too_many = scores[int(per_photo * len(outcomes)) :]
    return max(floor, math.floor(100 * too_many[0] + 1) / 100) if too_many else floor


def best_threshold(quality_at: Callable[[float], float]) -> float:
    """The middle of the best plateau rather than its lucky spike, since validation sets are small."""
    candidates = np.linspace(0.2, 0.9, 71)
    qualities = np.array([quality_at(float(candidate)) for candidate in candidates])
    nearness = np.exp(-np.square((candidates[:, None] - candidates) / 0.06))
    return round(float(candidates[(nearness @ qualities / nearness.sum(1)).argmax()]), 2)
