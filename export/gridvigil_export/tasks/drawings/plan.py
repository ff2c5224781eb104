"""A drawing before it is printed: wires and devices that know their nets, and a cursor that lays them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Self

import numpy as np

from gridvigil_export.tasks.drawings.pen import Glyph, Points, extent
from gridvigil_export.tasks.drawings.style import Style


@dataclass
class Item:
    points: Points
    """They span the room that it takes."""
    tone: float = 1.0


@dataclass(kw_only=True)
class Wire(Item):
    net: int
    bus: bool = False
    dashed: bool = False


@dataclass(kw_only=True)
class Rule(Item):
    """A line of a frame, a table or an enclosure."""

    dashed: bool = False


@dataclass
class Dot(Item):
    pass


@dataclass(kw_only=True)
class Caption(Item):
    text: str
    height: float
    stacked: bool = False
    """Turned, to run along a feeder."""


@dataclass(kw_only=True)
class Device(Item):
    """Its points are its box's corners, then the places of its glyph's 0, 1 and j."""

    label: str
    glyph: Glyph
    nets: list[int]
    name: str | None
    dashed: bool = False
    """It is yet to be built."""

    def place(self, local: Points) -> Points:
        origin, along, across = self.points[4:]
        return np.asarray(origin + local.real * (along - origin) + local.imag * (across - origin))


@dataclass
class Plan:
    style: Style
    items: list[Item] = field(default_factory=list)
    _joined: dict[int, int] = field(default_factory=dict)
    _numbers: Iterator[int] = field(default_factory=count)

    def new_net(self) -> int:
        return next(self._numbers)

    def net(self, number: int) -> int:
        while number in self._joined:
            number = self._joined[number]
        return number

    def join(self, first: int, second: int) -> None:
        if self.net(first) != self.net(second):
            self._joined[self.net(first)] = self.net(second)

    def extent(self, since: int = 0) -> tuple[complex, complex]:
        rooms = [item.points[:4] for item in self.items[since:]]
        return extent(np.concatenate(rooms))

    def shift(self, since: int, by: complex) -> None:
        for item in self.items[since:]:
            item.points = item.points + by


@dataclass
class Cursor:
    """The loose end of a wire."""

    plan: Plan
    at: complex
    heading: complex
    net: int
    tone: float
    third: "Cursor | None" = None
    """After a three-winding transformer: its other winding's wire."""
    dashed: bool = False

    def go(self, length: float) -> Self:
        return self.to(self.at + self.heading * length)

    def slack(self, length: float = 0.55) -> Self:
        style = self.plan.style
        return self.go(length * style.slack * style.random.uniform(0.8, 1.3))

    def to(self, end: complex, bus: bool = False) -> Self:
        if abs(end - self.at) > 1e-6:
            self.plan.items.append(
                Wire(np.array([self.at, end]), self.tone, net=self.net, bus=bus, dashed=self.dashed)
            )
        self.at = end
        return self

    def facing(self, heading: complex) -> Self:
        return replace(self, heading=heading, third=None)

    def dot(self) -> Self:
        self.plan.items.append(Dot(np.array([self.at]), self.tone))
        return self

    def device(self, label: str, backwards: bool = False, mirrored: bool | None = None) -> Self:
        style = self.plan.style
        glyph = style.glyph(label)
        scale = style.scale(label)
        along = self.heading * scale * (-1 if backwards else 1)
        across = along * (-1j if (style.chance(0.5) if mirrored is None else mirrored) else 1j)
        across *= style.breadth(label)
        ports = np.array(glyph.ports[::-1] if backwards else glyph.ports, complex)

        def moved(local: Points) -> Points:
            local = local - ports[0]
            return np.asarray(self.at + local.real * along + local.imag * across)

        ends = moved(ports)
        nets = [self.net, *(self.plan.new_net() for _ in ends[1:])]
        if label in ("ornament", "flow"):
            nets = [self.net] * 2
        points = moved(np.array([*glyph.corners(), 0, 1, 1j]))
        tone = self.tone if style.is_draughted or style.chance(0.5) else 1.0
        name, dashed = style.name(label), self.dashed and style.is_draughted
        self.plan.items.append(
            Device(points, tone, label=label, glyph=glyph, nets=nets, name=name, dashed=dashed)
        )
        if len(ends) > 2:
            self.third = Cursor(self.plan, ends[2], across / scale, nets[2], style.tone())
        if len(ends) > 1:
            self.at, self.net = ends[1], nets[1]
        return self

    def _overhang(self) -> float:
        """How far what was drawn last reaches beyond the wire's end."""
        return max(0, ((self.plan.items[-1].points[:4] - self.at) / self.heading).real.max())

    def caption(self, text: str) -> None:
        """Beyond the wire's end."""
        height = self.plan.style.text_height
        size = self.plan.style.face.size(text, height)
        stacked = size.real > 2.6 and self.plan.style.is_draughted and abs(self.heading.imag) > 0.5
        size = complex(size.imag, size.real) if stacked else size
        reach = abs(self.heading.real) * size.real + abs(self.heading.imag) * size.imag
        middle = self.at + self.heading * (self._overhang() + self.plan.style.caption_gap + reach / 2)
        room = np.array([middle - size / 2, middle + size / 2])
        self.plan.items.append(Caption(room, self.tone, text=text, height=height, stacked=stacked))
