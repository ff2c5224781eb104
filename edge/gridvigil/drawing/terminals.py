"""Which line ends are a symbol's terminals."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gridvigil.core.model import Floats, Pixels
from gridvigil.drawing.diagram import Point
from gridvigil.drawing.lines import LEVEL, UPRIGHT, Segment, cores
from gridvigil.vision.detections import centres, sides

SWITCHES = ("disconnector", "earthing_switch")
_ONE_ENDED = ("earth", "load")
MANY_ENDED = ("transformer_2w", "transformer_3w", "voltage_transformer", "station")
_LENGTHWAYS = (*SWITCHES, "breaker", "fuse", "arrester", "resistor")
_GAP_PX = 3
_FULL_LENGTH_PX = 20
_ABUTTING_PX = 12
"""The wire between abutting symbols is as sure as a line of this length."""


class Lead(NamedTuple):
    """A line that ends at a box."""

    segment: int
    axis: int
    side: int
    """0 if it comes from the left or from above, else 1. So it is the segment's other end that touches."""
    point: Point
    length: float
    """Outside the box."""
    off_centre: float
    """0 at the middle of the side, 1 at a corner."""
    enters: bool = True
    """A wire runs on into the box, where a letter's stroke mostly stops short of it."""

    @property
    def weight(self) -> float:
        length = 0.15 + min(1, max(self.length, 0) / _FULL_LENGTH_PX)
        return length * (1.1 - self.off_centre**2) * (1 if self.enters else 0.3)


class LeadFinder:
    def __init__(self, segments: list[Segment]) -> None:
        table = np.array([(s.axis, s.start, s.stop, s.across) for s in segments]).reshape(-1, 4)
        self._by_axis = []
        for axis in (LEVEL, UPRIGHT):
            own = np.flatnonzero(table[:, 0] == axis)
            own = own[np.argsort(table[own, 3])]
            self._by_axis.append((own, *table[own, 1:].T.copy()))

    def at(self, box: Floats) -> list[Lead]:
        leads = []
        for axis, (numbers, starts, stops, acrosses) in enumerate(self._by_axis):
            (low, high), (near, far) = box[axis::2].tolist(), box[1 - axis :: 2].tolist()
            span, middle = slice(*np.searchsorted(acrosses, (near, far))), (low + high) / 2
            for side, (inner, outer, edge) in enumerate(((stops, starts, low), (starts, stops, high))):
                inwards = 1 - 2 * side
                ends = (inwards * (inner[span] - edge) >= -_GAP_PX) & (inwards * (inner[span] - middle) < 0)
                for rank in span.start + np.flatnonzero(ends):
                    point = (float(inner[rank]), float(acrosses[rank]))
                    off_centre = abs(2 * point[1] - near - far) / (far - near)
                    length = float(inwards * (edge - outer[rank]))
                    point = point if axis == LEVEL else point[::-1]
                    enters = bool(inwards * (inner[rank] - edge) > 0.5)
                    leads.append(Lead(int(numbers[rank]), axis, side, point, length, off_centre, enters))
        return leads


def abutments(dark: Pixels, boxes: Floats) -> Iterator[tuple[int, int, Segment]]:
    """Wires between symbols that stand so close that their boxes leave no line to find."""
    inner = cores(boxes)
    for axis, view in ((LEVEL, dark), (UPRIGHT, dark.T)):
        along, across = centres(boxes)[:, axis], centres(boxes)[:, 1 - axis]
        length, breadth = sides(boxes)[:, axis], sides(boxes)[:, 1 - axis]
        for first in range(len(boxes)):
            gaps = boxes[:, axis] - boxes[first, 2 + axis]
            follows = (gaps < _GAP_PX) & (along - along[first] > 0.25 * (length + length[first]))
            in_line = np.abs(across - across[first]) < 0.4 * np.maximum(breadth, breadth[first])
            for second in np.flatnonzero(follows & in_line).tolist():
                start, stop = sorted(inner[[first, second], [2 + axis, axis]].tolist())
                low = max(0, round(inner[[first, second], 1 - axis].max()) - 2)
                high = round(inner[[first, second], 3 - axis].min()) + 2
                between = view[low:high, max(0, int(start) - 2) : int(stop) + 3]
                inked = np.count_nonzero(between, axis=1)
                if inked.max(initial=0) > 0.6 * between.shape[1]:
                    row = low + float(np.median(np.flatnonzero(inked == inked.max()))) + 0.5
                    yield first, second, Segment(axis, start - 1, stop + 1, row, 1)


def find_leads(dark: Pixels, boxes: Floats, segments: list[Segment]) -> list[list[Lead]]:
    """For each box. The wires between abutting symbols are added to `segments`."""
    finder = LeadFinder(segments)
    leads = [finder.at(box) for box in boxes]
    for first, second, wire in abutments(dark, boxes):
        for symbol, side, at in ((first, 1, wire.start), (second, 0, wire.stop)):
            leads[symbol] = [
                lead
                for lead in leads[symbol]
                if (lead.axis, lead.side) != (wire.axis, side)
                or abs(lead.point[1 - lead.axis] - wire.across) > 4
            ]
            leads[symbol].append(Lead(len(segments), wire.axis, side, wire.point(at), _ABUTTING_PX, 0))
        segments.append(wire)
    return leads


def through(leads: list[Lead], axis: int) -> list[Lead]:
    """The likeliest lead on each of two opposite sides."""
    by_side = ([lead for lead in leads if (lead.axis, lead.side) == (axis, side)] for side in (0, 1))
    return [max(own, key=lambda lead: lead.weight) for own in by_side if own]


def terminals_of(label: str, box: Floats, leads: list[Lead]) -> list[list[Lead]]:
    """The leads of each terminal. There are two where a line runs on through it."""
    if label in _ONE_ENDED:
        return [[max(leads, key=lambda lead: lead.weight)]] if leads else []
    if label in MANY_ENDED:
        return [[lead] for lead in leads if lead.length > 1 and lead.off_centre < 0.92]
    pairs = [through(leads, axis) for axis in (LEVEL, UPRIGHT)]
    size = sides(box)
    is_long = [label in _LENGTHWAYS and size[axis] > 1.25 * size[1 - axis] for axis in (LEVEL, UPRIGHT)]
    if label in SWITCHES and not any(is_long):
        # Drawn on the crossing of a bus and a feeder, it joins the one to the other.
        squarely = [
            [lead for lead in pair if lead.enters and lead.off_centre < 0.25 and lead.length > 5]
            for pair in pairs
        ]
        if all(max((lead.length for lead in pair), default=0) > 14 for pair in squarely):
            return squarely
    weights = [
        sum(lead.weight for lead in pair) + 0.5 * _in_line(pair) + 0.8 * (lengthways and bool(pair))
        for pair, lengthways in zip(pairs, is_long, strict=True)
    ]
    return [[lead] for lead in pairs[int(np.argmax(weights))]]


def _in_line(pair: list[Lead]) -> bool:
    return len(pair) == 2 and abs(pair[0].point[1 - pair[0].axis] - pair[1].point[1 - pair[0].axis]) < 2.5
