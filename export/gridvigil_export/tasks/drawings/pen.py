"""Draws one symbol. Points are complex numbers, x + yj, and its wire runs along x.

Lengths are in units of about one switch.
"""

from dataclasses import dataclass, field
from enum import Enum
from random import Random

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]


class Paint(Enum):
    OUTLINE = "outline"
    SOLID = "solid"
    TINT = "tint"
    BLANK = "blank"
    """Filled with the colour of the paper."""


@dataclass(frozen=True)
class Stroke:
    points: Points
    paint: Paint = Paint.OUTLINE
    weight: float = 1.0
    """In wire widths."""


@dataclass
class Glyph:
    """The pen, and what it has drawn."""

    random: Random
    strokes: list[Stroke] = field(default_factory=list)
    letters: list[tuple[str, complex, float]] = field(default_factory=list)
    """Text, its middle and its height."""
    ports: tuple[complex, ...] = (-0.5, 0.5)
    """Where the wire comes in, where it goes on, and where a third one leaves sideways."""
    neutral: tuple[complex, complex] | None = None
    """A star point, and where its wire is clear of the windings."""
    weight: float = 1.0
    margin: float = 0.1
    """People leave room around what they box: this share of the longer side."""
    body: list[complex] = field(default_factory=list)
    """The points that the box must hold."""

    def any(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def line(self, *points: complex, paint: Paint = Paint.OUTLINE, boxed: bool = True) -> None:
        self.strokes.append(Stroke(np.array(points, complex), paint, self.weight))
        if boxed:
            self.body += points

    def wire(self, *points: complex) -> None:
        self.strokes.append(Stroke(np.array(points, complex)))

    def polygon(self, *points: complex, paint: Paint = Paint.OUTLINE) -> None:
        self.line(*points, points[0], paint=paint)

    def bar(self, middle: complex, half: complex) -> None:
        self.line(middle - half, middle + half)

    def cross(self, middle: complex, reach: float) -> None:
        self.bar(middle, reach * (1 + 1j))
        self.bar(middle, reach * (1 - 1j))

    def rectangle(self, corner: complex, paint: Paint = Paint.OUTLINE, middle: complex = 0) -> None:
        corners = (corner, corner.conjugate(), -corner, -corner.conjugate())
        self.polygon(*(middle + each for each in corners), paint=paint)

    def rounded_square(self, half: float, paint: Paint) -> None:
        quarter = np.exp(1j * np.linspace(0, np.pi / 2, 5)) + 1 + 1j
        self.polygon(*np.concatenate([quarter * 1j**turn * half / 2 for turn in range(4)]), paint=paint)

    def arc(
        self, middle: complex, radius: float, start_deg: float, stop_deg: float, paint: Paint = Paint.OUTLINE
    ) -> None:
        angles = np.radians(np.linspace(start_deg, stop_deg, 3 + int(abs(stop_deg - start_deg) / 15)))
        self.line(*(middle + radius * np.exp(1j * angles)), paint=paint)

    def circle(self, middle: complex, radius: float, paint: Paint = Paint.OUTLINE) -> None:
        self.arc(middle, radius, 0, 360, paint)

    def wave(self, middle: complex, reach: complex, height: float = 0.4) -> None:
        along = np.linspace(-1, 1, 13)
        self.line(*(middle + reach * (along + 1j * height * np.sin(np.pi * along))))

    def arrowhead(self, tip: complex, back: complex, spread: float, paint: Paint | None) -> None:
        """With no paint, two barbs."""
        barbs = (tip + back * (1 + spread * 1j), tip, tip + back * (1 - spread * 1j))
        if paint:
            self.polygon(*barbs, paint=paint)
        else:
            self.line(*barbs)

    def spans(self, half_length: float) -> None:
        self.ports = (-half_length, half_length)

    def corners(self) -> Points:
        """The box's four."""
        low, high = extent(np.array(self.body))
        middle, half = (low + high) / 2, (high - low) / 2
        longer = max(half.real, half.imag)
        room = 2 * self.margin * longer
        least = 0.6 * (longer + room) if self.margin > 0.12 else 0
        half = complex(max(half.real + room, least), max(half.imag + room, least))
        return np.array([middle + each for each in (half, half.conjugate(), -half, -half.conjugate())])


def extent(points: Points) -> tuple[complex, complex]:
    xs, ys = points.real.tolist(), points.imag.tolist()  # for a few points, thrice as fast as NumPy
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))
