"""Where lines touch, cross, or break off and go on."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from gridvigil.drawing.diagram import Point
from gridvigil.drawing.lines import LEVEL, UPRIGHT, Segment

_GAP_PX = 2.5
_ARM_PX = 6
_BREAK_PX, _BUS_BREAK_PX = 12, 4
_SLANT_GAP_PX = 7
End = tuple[int, int]
"""A segment, and 0 for its start or 1 for its stop."""


class Meeting(NamedTuple):
    level: int
    upright: int
    point: Point
    ends: tuple[End, ...]
    """With none, both lines go on: a crossing."""


def find_meetings(segments: list[Segment]) -> Iterator[Meeting]:
    uprights = sorted(
        (n for n, s in enumerate(segments) if s.axis == UPRIGHT), key=lambda n: segments[n].across
    )
    table = [(s.across, s.start, s.stop, s.reach) for s in (segments[n] for n in uprights)]
    xs, tops, bottoms, reaches = np.array(table).reshape(-1, 4).T.copy()
    widest = reaches.max(initial=0) + _GAP_PX
    for number, level in enumerate(segments):
        if level.axis != LEVEL:
            continue
        span = slice(*np.searchsorted(xs, (level.start - widest, level.stop + widest)))
        sideways = np.maximum(level.start - xs[span], xs[span] - level.stop) - reaches[span]
        lengthways = np.maximum(tops[span] - level.across, level.across - bottoms[span]) - level.reach
        for rank in span.start + np.flatnonzero(np.maximum(sideways, lengthways) <= _GAP_PX):
            upright = segments[uprights[rank]]
            ends = (*_ends_at(number, level, upright), *_ends_at(uprights[rank], upright, level))
            yield Meeting(number, uprights[rank], (upright.across, level.across), ends)


def _ends_at(number: int, own: Segment, other: Segment) -> list[End]:
    arms = (other.across - own.start, own.stop - other.across)
    return [(number, end) for end, arm in enumerate(arms) if arm < other.width / 2 + _ARM_PX]


def find_breaks(
    segments: list[Segment], taken: Collection[End], bus_width: float
) -> Iterator[tuple[int, int]]:
    """Loose ends that face each other over a short gap: dashes, and lines that the scanner lost."""

    def is_loose(number: int, end: int) -> bool:
        is_line = segments[number].length > 1.3 * segments[number].width or (number, 1 - end) in taken
        return is_line and (number, end) not in taken

    starts: dict[tuple[int, int, int], list[int]] = {}
    for number, segment in enumerate(segments):
        if is_loose(number, 0):
            starts.setdefault(
                (segment.axis, round(segment.across), int(segment.start // _BREAK_PX)), []
            ).append(number)
    for number, first in enumerate(segments):
        if not is_loose(number, 1):
            continue
        row, column = round(first.across), int(first.stop // _BREAK_PX)
        for key in ((first.axis, row + down, column + on) for down in (-2, -1, 0, 1, 2) for on in (0, 1)):
            for other in starts.get(key, ()):
                second = segments[other]
                # Two sections of a bus are often drawn with only a small gap between them.
                widest = _BUS_BREAK_PX if min(first.width, second.width) >= bus_width else _BREAK_PX
                if 0 <= second.start - first.stop <= widest and abs(first.across - second.across) <= 1.5:
                    yield number, other


def nearest_segments(segments: list[Segment], among: list[int], points: list[Point]) -> list[int | None]:
    """The one that each end of a slanted line touches, if any."""
    table = [(s.axis, s.start, s.stop, s.across, s.reach) for s in (segments[number] for number in among)]
    axes, starts, stops, acrosses, reaches = np.array(table).reshape(-1, 5).T
    found: list[int | None] = []
    for x, y in points:
        along, across = np.where(axes == LEVEL, x, y), np.where(axes == LEVEL, y, x)
        gaps = np.max([starts - along, along - stops, np.abs(across - acrosses) - reaches], axis=0)
        found.append(among[gaps.argmin()] if gaps.min(initial=np.inf) <= _SLANT_GAP_PX else None)
    return found
