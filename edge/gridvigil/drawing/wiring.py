"""Joins lines into nets."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product

import numpy as np

from gridvigil.core.model import Floats, Pixels
from gridvigil.drawing.crossings import join_crossings
from gridvigil.drawing.diagram import Point
from gridvigil.drawing.groups import Groups
from gridvigil.drawing.lines import LEVEL, UPRIGHT, cores, find_segments, find_slanted, window
from gridvigil.drawing.meetings import End, Meeting, find_breaks, find_meetings, nearest_segments
from gridvigil.drawing.rulings import find_rulings
from gridvigil.drawing.terminals import MANY_ENDED, SWITCHES, LeadFinder, find_leads, terminals_of, through
from gridvigil.vision.detections import centres

_LIVE = {"breaker", "draw_out_contact", "fuse"}
_HOP_MARGIN_PX = 2
_DOT_CELL_PX = 4
_ARM_PX = 12
_BUS_PX, _BUS_TAPS = 80, 3
_DOTTED_SHARE = 0.3


class Wiring:
    """`nets[segment]` is a segment's net. Boxes are in pixels at the working scale."""

    def __init__(self, dark: Pixels, boxes: Floats, labels: Sequence[str], dots: Floats, hops: Floats):
        hops = hops + np.array([-1, -1, 1, 1], np.float32) * _HOP_MARGIN_PX
        self.segments = find_segments(dark, np.vstack([boxes, hops]))
        finder, found = LeadFinder(self.segments), find_leads(dark, boxes, self.segments)
        self.nets, self.labels = Groups(len(self.segments)), list(labels)
        self.terminals = list(map(terminals_of, labels, boxes, found))
        self._symbol_at: dict[End, int] = {}
        for symbol, terminals in enumerate(self.terminals):
            for leads in terminals:
                self.nets.join(lead.segment for lead in leads)
                self._symbol_at |= {(lead.segment, 1 - lead.side): symbol for lead in leads}
            if labels[symbol] not in MANY_ENDED:  # only a touching letter would bridge a device
                self.nets.keep_apart((leads[0].segment for leads in terminals), symbol)
        hopped = [[through(finder.at(box), axis) for axis in (LEVEL, UPRIGHT)] for box in hops]
        for pair in (pair for pairs in hopped for pair in pairs):
            self.nets.join(lead.segment for lead in pair)

        inside = np.zeros(dark.shape, bool)
        for core in cores(boxes):
            inside[window(core)] = True
        meetings = [m for m in find_meetings(self.segments) if not inside[int(m.point[1]), int(m.point[0])]]
        leading = {number for number, _ in self._symbol_at}
        ruled = find_rulings(self.segments, meetings, leading, (dark.shape[1], len(dark)))
        meetings = [meeting for meeting in meetings if ruled.isdisjoint(meeting[:2])]
        dotted = self._join_touching(meetings, centres(dots))
        self.buses = self._join_breaks_and_find_buses(meetings, ruled)
        self.slanted = self._join_slanted(find_slanted(dark, boxes))
        self._tell_earthing_switches()
        members = self.members()
        tees = [m in dotted for m in self._tees(meetings) if len(members.get(self.nets[m.level], ())) > 2]
        if sum(tees) < _DOTTED_SHARE * max(3, len(tees)):
            join_crossings(
                [meeting for meeting in meetings if not meeting.ends],
                self.segments,
                self.nets,
                {net: [self.labels[symbol] for symbol in symbols] for net, symbols in members.items()},
                {end: self.labels[symbol] for end, symbol in self._symbol_at.items()},
                self.buses,
                sheet_has_hops=any(len(level) + len(upright) == 4 for level, upright in hopped),
            )
            self._tell_earthing_switches()  # an earth may lie beyond a crossing

    def members(self) -> dict[int, list[int]]:
        """For each net, the symbol of each of its terminals."""
        members = defaultdict(list)
        for symbol, terminals in enumerate(self.terminals):
            for leads in terminals:
                members[self.nets[leads[0].segment]].append(symbol)
        return dict(members)

    def earthed(self) -> set[int]:
        """An earth symbol on a net that is plainly live has been misread, or joined by mistake."""
        labels = {net: {self.labels[symbol] for symbol in own} for net, own in self.members().items()}
        return {net for net, own in labels.items() if "earth" in own and not own & _LIVE}

    def _shorter(self, meeting: Meeting) -> float:
        return min(self.segments[meeting.level].length, self.segments[meeting.upright].length)

    def _tees(self, meetings: list[Meeting]) -> list[Meeting]:
        leading = {number for number, _ in self._symbol_at}
        return [
            m
            for m in meetings
            if len(m.ends) == 1 and (self._shorter(m) > _ARM_PX or m.ends[0][0] in leading)
        ]

    def _join_touching(self, meetings: list[Meeting], dots: Floats) -> set[Meeting]:
        """Long lines first, since they are the surest. Gives the meetings that have a dot."""
        cells = (dots // _DOT_CELL_PX).astype(int).tolist()
        near = {(x + right, y + down) for (x, y), right, down in product(cells, (-1, 0, 1), (-1, 0, 1))}
        dotted = {m for m in meetings if (m.point[0] // _DOT_CELL_PX, m.point[1] // _DOT_CELL_PX) in near}
        for meeting in sorted(meetings, key=self._shorter, reverse=True):
            if meeting.ends or meeting in dotted:
                self.nets.join(meeting[:2])
        return dotted

    def _join_breaks_and_find_buses(self, meetings: list[Meeting], ruled: set[int]) -> set[int]:
        """A bus is thicker than the wires, or much tapped, or tapped and loose at both ends."""
        leading = [self.segments[number] for number, _ in self._symbol_at]
        wire_width = float(np.percentile([s.width for s in leading if s.length > _ARM_PX] or [2], 35))
        bus_width = max(1.6 * wire_width, wire_width + 1.6)
        taken = {
            *self._symbol_at,
            *product(ruled, (0, 1)),
            *(end for m in meetings if self._shorter(m) > _ARM_PX / 2 for end in m.ends),
        }
        for first, second in list(find_breaks(self.segments, taken, bus_width)):
            self.nets.join((first, second))
            taken |= {(first, 1), (second, 0)}
        taps = Counter(number for m in self._tees(meetings) for number in m[:2] if number != m.ends[0][0])
        return {
            number
            for number, segment in enumerate(self.segments)
            if (segment.width >= bus_width and segment.length > _BUS_PX / 2)
            or (
                segment.length > _BUS_PX
                and taps[number] >= _BUS_TAPS - len({(number, 0), (number, 1)} - taken)
            )
        }

    def _join_slanted(self, lines: list[tuple[Point, Point]]) -> list[tuple[Point, Point, int]]:
        """Gives those that join two wires, each with a segment of its net."""
        members, joining = self.members(), []
        wires = [number for number in range(len(self.segments)) if self.nets[number] in members]
        touched = nearest_segments(self.segments, wires, [end for line in lines for end in line])
        for (start, end), first, second in zip(lines, touched[::2], touched[1::2], strict=True):
            if first is not None and second is not None and self.nets[first] != self.nets[second]:
                self.nets.join((first, second))
                joining.append((start, end, first))
        return joining

    def _tell_earthing_switches(self) -> None:
        """Most offices draw them like disconnectors: what counts is whether one side is earthed."""
        members, earthed = self.members(), self.earthed()
        for symbol, terminals in enumerate(self.terminals):
            nets = {self.nets[leads[0].segment] for leads in terminals}
            if self.labels[symbol] in SWITCHES and len(nets) == 2:
                if nets & earthed:
                    self.labels[symbol] = "earthing_switch"
                elif all(len(members[net]) > 1 for net in nets):
                    self.labels[symbol] = "disconnector"
