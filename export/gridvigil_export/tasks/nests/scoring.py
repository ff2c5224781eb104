"""Figures for nests that guessing by a photo's source cannot earn."""

from collections.abc import Iterable, Sequence

import numpy as np

from gridvigil.core.findings import Box
from gridvigil.core.manifest import Rate
from gridvigil_export.evaluation.detection import Outcome, tally
from gridvigil_export.preparing.labels import Mark, boxes_of

_MARGIN = 0.1
_LEAST_PART_PX = 128


def nest_free_parts(width: int, height: int, marks: Sequence[Mark]) -> list[Box]:
    """The strips of a photo to the left and right of its nests, and above and below them."""
    if not marks:
        return []
    boxes = boxes_of(list(marks))
    low, high = boxes[:, :2].min(0), boxes[:, 2:].max(0)
    x0, y0, x1, y1 = np.concatenate([low - _MARGIN * (high - low), high + _MARGIN * (high - low)]).tolist()
    strips = [(0, 0, x0, height), (x1, 0, width, height), (0, 0, width, y0), (0, y1, width, height)]
    return [s for s in strips if min(s[2] - s[0], s[3] - s[1]) >= _LEAST_PART_PX]


def photos_right(outcomes: Iterable[Outcome], min_score: float) -> Rate:
    """A photo is right if it has a finding exactly when it has a nest."""
    right = [
        any(finding.score >= min_score for finding in findings) == bool(marks)
        for findings, marks in outcomes
        if not marks or not all(mark.ignored for mark in marks)
    ]
    return Rate(hits=sum(right), total=len(right))


def box_figures(name: str, outcomes: Iterable[Outcome], min_score: float) -> dict[str, Rate | float]:
    counts = tally(outcomes, ("nest",))
    shown = counts.above(min_score)
    figures = {"AP50": counts.average_precision, "precision": shown.precision, "recall": shown.recall}
    return {f"{name}: {figure}": value for figure, value in figures.items()}  # type: ignore[misc]
