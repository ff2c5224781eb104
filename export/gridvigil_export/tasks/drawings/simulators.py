"""Glyphs in the manner of load-flow programs: PowerWorld, PSS/E, PowerFactory, ETAP and pandapower."""

import numpy as np

from gridvigil_export.tasks.drawings.catalogue import design
from gridvigil_export.tasks.drawings.pen import Glyph, Paint


def _any_paint(pen: Glyph) -> Paint:
    """A colour's ink is anything from full to pale."""
    return pen.random.choices([Paint.SOLID, Paint.TINT, Paint.OUTLINE], [5, 1.5, 2.5])[0]


@design("breaker", simulator=28, ansi=1.5, iec=0.3)
def small_square(pen: Glyph) -> None:
    half = pen.any(0.2, 0.42)
    corner = half * complex(1, 1 if pen.chance(0.8) else pen.any(0.7, 1.3))
    paint = _any_paint(pen)
    pen.rectangle(corner, paint)
    if paint is not Paint.TINT or pen.chance(0.7):
        pen.rectangle(corner)
    pen.spans(half)
    pen.margin = 0.14


@design("load", simulator=12, ansi=1.5, iec=0.7, gb=0.4)
def large_arrow(pen: Glyph) -> None:
    length, spread = pen.any(0.6, 1.5), pen.any(0.3, 0.7)
    paint = None if pen.chance(0.25) else _any_paint(pen)
    pen.arrowhead(length, -length, spread, paint)
    if paint is None:
        pen.wire(0, length)
    else:
        pen.arrowhead(length, -length, spread, Paint.OUTLINE)
    pen.ports, pen.margin = (0,), 0.14


@design("load", simulator=1.5, ansi=0.3)
def block_arrow(pen: Glyph) -> None:
    neck, shaft, head = pen.any(0.3, 0.7), pen.any(0.12, 0.3), pen.any(0.35, 0.5)
    side = [1j * shaft, complex(neck, shaft), complex(neck, head)]
    pen.polygon(*side, neck + 0.6, *np.conj(side[::-1]), paint=_any_paint(pen))
    pen.ports = (0,)


@design("load", simulator=1.5, ansi=0.3)
def lumped_load(pen: Glyph) -> None:
    radius = pen.any(0.5, 0.75)
    pen.circle(0, radius)
    pen.arrowhead(0.8 * radius, -1.2 * radius, pen.any(0.4, 0.6), _any_paint(pen))
    pen.ports = (-radius,)


@design("generator", simulator=1)
def machine_with_rotor(pen: Glyph) -> None:
    radius, turn = pen.any(0.6, 1.1), np.exp(1j * pen.random.choice([0, 0, np.pi / 2, 0.7]))
    pen.circle(0, radius)
    pole = radius * turn * np.array([0.4 - 0.15j, *0.8 * np.exp(1j * np.linspace(-0.8, 0.8, 7)), 0.4 + 0.15j])
    pen.polygon(*pole, *-pole, paint=_any_paint(pen))
    pen.spans(radius)


@design("station", simulator=4, iec=0.7, ansi=0.7)
def external_grid(pen: Glyph) -> None:
    half, meshes = pen.any(0.5, 1), pen.random.randint(1, 4)
    stretch = pen.random.choice([1, pen.any(1, 1.8)])
    pen.rectangle(half * complex(1, stretch))
    for offset in np.linspace(-2, 2, 2 * meshes + 1)[1:-1]:
        along = np.array([max(-1, offset - 1), min(1, offset + 1)])
        for side in (-1j, 1j):
            pen.line(*half * (along + side * stretch * (offset - along)))
    pen.spans(half)


@design("transformer_2w", simulator=5)
def plain_rings(pen: Glyph) -> None:
    radius = pen.any(0.4, 1)
    reach = radius * pen.any(0.4, 0.8)
    for side in (-1, 1):
        pen.circle(side * reach, radius)
    pen.spans(reach + radius)
    pen.margin = 0.06


@design("flow", simulator=2)
def flow_on_wire(pen: Glyph) -> None:
    length = pen.any(0.25, 0.8)
    pen.arrowhead(length / 2, -length, pen.any(0.35, 0.65), pen.random.choice([Paint.SOLID, Paint.TINT]))
    pen.wire(-0.5, 0.5)


@design("flow", simulator=0.7)
def node(pen: Glyph) -> None:
    """A bus that is drawn as a disc."""
    radius = pen.any(0.18, 0.45)
    pen.circle(0, radius, Paint.SOLID)
    pen.spans(radius)


@design("flow", simulator=1)
def loading_pie(pen: Glyph) -> None:
    radius, start_deg = pen.any(0.4, 0.9), 90 * pen.random.randrange(4)
    sector = radius * np.exp(1j * np.radians(start_deg + np.linspace(0, pen.any(20, 330), 16)))
    pen.polygon(0, *sector, paint=pen.random.choice([Paint.SOLID, Paint.TINT]))
    pen.circle(0, radius)
    pen.spans(radius)
