"""Straight lines in ink: level and upright ones by morphology, the sheet's skew and slanted ones by Hough.

Lengths are in pixels at the working scale, where a symbol is about 26 across.
"""

from dataclasses import dataclass
from typing import Any, cast

import cv2
import numpy as np

from gridvigil.core.errors import UnreadableError
from gridvigil.core.model import Floats, Pixels
from gridvigil.drawing.diagram import Point
from gridvigil.vision.detections import sides

LEVEL, UPRIGHT = 0, 1
MAX_SKEW_DEG = 7
MAX_STROKES = 100_000
_SHORTEST_PX = 5
_THICKEST_PX, _THICK_LINE_PX = 11, 21
_THICKEST_BAR_PX, _BAR_LENGTH_PX = 29, 51
"""Load-flow programs draw a bus as thick as a breaker."""
_PASSING_PX = 71
_SLANTED_PX = 30
_MARGIN_SHARE = 0.13


@dataclass(frozen=True)
class Segment:
    axis: int
    start: float
    stop: float
    across: float
    width: float

    @property
    def length(self) -> float:
        return self.stop - self.start

    @property
    def reach(self) -> float:
        """How far its ink may lie from `across`: a long line is never quite straight."""
        return self.width / 2 + self.length / 800

    def point(self, along: float) -> Point:
        return (along, self.across) if self.axis == LEVEL else (self.across, along)


def binarised(ink: Pixels) -> Pixels:
    return cast(Pixels, cv2.threshold(ink, 110, 255, cv2.THRESH_BINARY)[1])


def skew_deg(ink: Pixels) -> float:
    """Clockwise, as the longest lines have it."""
    dark, angles, votes = binarised(ink), [], []
    limit = np.radians(MAX_SKEW_DEG)
    for sign, view in ((1, dark), (-1, cv2.transpose(dark))):
        edges = cv2.subtract(view[1:], view[:-1])  # a thick bus would fit a whole fan of lines
        found = cv2.HoughLinesWithAccumulator(
            edges, 1, np.radians(0.05), 40, min_theta=np.pi / 2 - limit, max_theta=np.pi / 2 + limit
        )
        for _, theta, count in () if found is None else found.reshape(-1, 3)[:12]:
            angles.append(sign * (np.degrees(theta) - 90))
            votes.append(count**3)
    if not angles:
        return 0.0
    order = np.argsort(angles)
    sums = np.cumsum(np.array(votes)[order])
    return float(angles[order[np.searchsorted(sums, sums[-1] / 2)]])


def without_lines(ink: Pixels, length_px: int) -> Pixels:
    """The paper's picture of symbols alone: binarised, less its long level and upright runs, then closed."""
    dark = binarised(ink)
    rest = cv2.subtract(dark, cv2.max(_runs(dark, length_px | 1, 1), _runs(dark, 1, length_px | 1)))
    return cast(Pixels, cv2.morphologyEx(rest, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8)))


def cores(boxes: Floats) -> Floats:
    """The boxes without the room that they leave around their symbols."""
    margins = np.minimum(_MARGIN_SHARE * sides(boxes).max(1, keepdims=True), 0.3 * sides(boxes))
    return np.hstack([boxes[:, :2] + margins, boxes[:, 2:] - margins])


def window(box: Any) -> tuple[slice, slice]:
    x0, y0, x1, y1 = (max(0, round(float(edge))) for edge in box)
    return slice(y0, y1), slice(x0, x1)


def find_segments(dark: Pixels, boxes: Floats) -> list[Segment]:
    """Level and upright lines, cut where they enter a box."""
    turned = cast(Pixels, cv2.transpose(dark))
    return _along_rows(dark, boxes, LEVEL) + _along_rows(turned, boxes[:, [1, 0, 3, 2]], UPRIGHT)


def find_slanted(dark: Pixels, boxes: Floats) -> list[tuple[Point, Point]]:
    rest = cv2.subtract(dark, cv2.max(_runs(dark, _THICK_LINE_PX, 1), _runs(dark, 1, _THICK_LINE_PX)))
    for box in boxes:
        rest[window(box)] = 0
    found = cv2.HoughLinesP(rest, 1, np.pi / 180, 20, minLineLength=_SLANTED_PX, maxLineGap=4)
    ends = [] if found is None else found.reshape(-1, 4).tolist()
    return [((x0, y0), (x1, y1)) for x0, y0, x1, y1 in ends if min(abs(x1 - x0), abs(y1 - y0)) > 8]


def _runs(dark: Any, width: int, height: int) -> Any:
    return cv2.morphologyEx(dark, cv2.MORPH_OPEN, np.ones((height, width), np.uint8))


def _along_rows(dark: Pixels, boxes: Floats, axis: int) -> list[Segment]:
    mended = cv2.morphologyEx(dark, cv2.MORPH_CLOSE, np.ones((1, 3), np.uint8))
    # A thick line of the other direction is no run of this one.
    thick = cv2.max(
        cv2.subtract(_runs(dark, 1, _THICK_LINE_PX), _runs(mended, _THICKEST_PX, 1)),
        cv2.subtract(_runs(dark, 1, _BAR_LENGTH_PX), _runs(mended, _THICKEST_BAR_PX, 1)),
    )
    runs, passing = cv2.subtract(_runs(mended, _SHORTEST_PX, 1), thick), _runs(mended, _PASSING_PX, 1)
    for box, core in zip(boxes, cores(boxes), strict=True):
        beside = window((core[0], box[1] - 1, core[2], box[3] + 1))
        runs[beside] &= passing[beside]
        runs[window(core)] = 0
    count, labels, stats, _ = cv2.connectedComponentsWithStats(runs)
    if count > MAX_STROKES:
        raise UnreadableError(f"it holds over {MAX_STROKES} strokes of one direction: is it a drawing?")
    segments = []
    for label, (x, y, length, height, _) in zip(range(1, count), stats[1:].tolist(), strict=True):
        inked = np.count_nonzero(labels[y : y + height, x : x + length] == label, axis=1)
        # Letters and dots that touch the line add rows, but short ones.
        own = inked * (inked >= 0.4 * inked.max())
        middle = y + 0.5 + float(own @ np.arange(height) / own.sum())
        segments.append(Segment(axis, x, x + length, middle, float(own.sum() / length)))
    return segments
