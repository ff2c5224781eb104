"""Turns the wiring, straightened and at the working scale, into records in the page's own pixels."""

from collections import defaultdict

import numpy as np

from gridvigil.core.findings import Box
from gridvigil.core.model import Floats
from gridvigil.drawing.diagram import Drawing, Line, Net, Point, Symbol, Terminal
from gridvigil.drawing.ink import Ink
from gridvigil.drawing.wiring import Wiring
from gridvigil.vision.detections import centres, sides

_STUB_PX = 30
_SHORTEST_LINE_PX = 4


class RecordBuilder:
    def __init__(self, ink: Ink, zoom: float, wiring: Wiring) -> None:
        self.ink, self.zoom, self.wiring = ink, zoom, wiring
        members, segments = wiring.members(), defaultdict(list)
        for number in range(len(wiring.segments)):
            segments[wiring.nets[number]].append(number)
        self.wires = {
            net: segments[net]
            for net, symbols in members.items()
            if len(set(symbols)) > 1 or max(wiring.segments[n].length for n in segments[net]) > _STUB_PX
        }
        """The segments of each net that is more than a stroke of a letter or of the symbol itself."""

    def is_wired(self, symbol: int) -> bool:
        return any(
            self.wiring.nets[leads[0].segment] in self.wires for leads in self.wiring.terminals[symbol]
        )

    def drawing(self, found: list[tuple[int, float, Floats, str | None]]) -> Drawing:
        wiring, symbols, joined, earthed = self.wiring, [], defaultdict(list), self.wiring.earthed()
        for rank, (symbol, score, box, name) in enumerate(found, 1):
            label, terminals = wiring.labels[symbol], list[Terminal]()
            for lead, *_ in wiring.terminals[symbol]:
                if (net := wiring.nets[lead.segment]) in self.wires:
                    terminals.append(
                        Terminal(id=f"S{rank}.{len(terminals) + 1}", point=self._point(lead.point))
                    )
                    joined[net].append(terminals[-1].id)
            edges = self._box(box)
            symbols.append(
                Symbol(
                    id=f"S{rank}",
                    label=label,
                    score=round(score, 3),
                    box=edges,
                    name=name,
                    terminals=tuple(terminals),
                )
            )
        lines: list[Line] = []
        nets = []
        for rank, (net, ids) in enumerate(joined.items(), 1):
            own = self._lines(net, len(lines) + 1)
            lines += own
            is_bus = any(line.bus for line in own)
            nets.append(
                Net(
                    id=f"N{rank}",
                    terminals=tuple(ids),
                    lines=tuple(line.id for line in own),
                    bus=is_bus,
                    earthed=net in earthed,
                )
            )
        width, height = self.ink.page_size
        return Drawing(
            width=width, height=height, symbols=tuple(symbols), lines=tuple(lines), nets=tuple(nets)
        )

    def _lines(self, net: int, first_number: int) -> list[Line]:
        wiring = self.wiring
        straight = ((wiring.segments[number], number in wiring.buses) for number in self.wires[net])
        parts = [
            (s.point(s.start), s.point(s.stop), s.width, is_bus)
            for s, is_bus in straight
            if s.length >= max(_SHORTEST_LINE_PX, 2 * s.width)
        ]
        parts += [
            (a, b, wiring.segments[on].width, False) for a, b, on in wiring.slanted if wiring.nets[on] == net
        ]
        return [
            Line(
                id=f"L{number}",
                start=self._point(a),
                end=self._point(b),
                width=round(width / self.zoom, 1),
                bus=bus,
            )
            for number, (a, b, width, bus) in enumerate(parts, first_number)
        ]

    def _point(self, point: Point) -> Point:
        x, y = self.ink.to_page @ (point[0] / self.zoom, point[1] / self.zoom, 1)
        return round(float(x), 1), round(float(y), 1)

    def _box(self, box: Floats) -> Box:
        corners = np.reshape(moved(tuple((box / self.zoom).tolist()), self.ink.to_page, 1), (2, 2))
        x0, y0, x1, y1 = (round(edge, 1) for edge in np.clip(corners, 0, self.ink.page_size).ravel().tolist())
        return x0, y0, x1, y1


def moved(box: Box, matrix: Floats, zoom: float) -> Box:
    """The turn is slight, so the box keeps its size."""
    middle, half = matrix @ (*centres(np.array(box)), 1), sides(np.array(box)) / 2
    x0, y0, x1, y1 = (zoom * np.concatenate([middle - half, middle + half])).tolist()
    return x0, y0, x1, y1
