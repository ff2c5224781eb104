"""Tells a sheet's border, title block, tables and enclosures from its wires."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from gridvigil.drawing.lines import Segment
from gridvigil.drawing.meetings import End, Meeting

_SHORTEST_PX = 30
"""Longer than a side of a symbol that was missed."""
_LEAD_PX = 12
_BUS_TAPS = 2
_BORDER_SPAN_SHARE, _BORDER_MARGIN_SHARE = 0.7, 0.1


def find_rulings(
    segments: list[Segment], meetings: Iterable[Meeting], leading: Collection[int], size: tuple[int, int]
) -> set[int]:
    """The lines of closed figures with no device in them: a wire ends loose, or at a device, in the end.

    `leading` are the segments that end at a symbol, and `size` is the sheet's width and height.
    """
    ends_on, taps = defaultdict[int, list[End]](list), Counter[int]()
    for meeting in meetings:
        for number, end in meeting.ends:
            other = meeting.level + meeting.upright - number
            ends_on[other].append((number, end))
            taps[other] += number in leading and segments[number].length > _LEAD_PX
    # A bus may run from border to border, or close a ring. Feeders may run out to the border.
    ruled = {
        number
        for number, segment in enumerate(segments)
        if segment.length > _SHORTEST_PX
        and number not in leading
        and (taps[number] < _BUS_TAPS or _lies_along_the_edge(segment, size))
    }
    holds = Counter(end for number in ruled for end in ends_on[number])
    loose = [number for number in ruled if not (holds[number, 0] and holds[number, 1])]
    while loose:
        if (number := loose.pop()) in ruled:
            ruled.remove(number)
            holds.subtract(ends_on[number])
            loose += [other for other, end in ends_on[number] if not holds[other, end]]
    return ruled


def _lies_along_the_edge(segment: Segment, size: tuple[int, int]) -> bool:
    place = segment.across / size[1 - segment.axis]
    is_long = segment.length > _BORDER_SPAN_SHARE * size[segment.axis]
    return is_long and min(place, 1 - place) < _BORDER_MARGIN_SHARE
