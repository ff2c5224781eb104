"""Glyphs in the manner of powsybl-diagram's two component libraries. Their pixel is `PX` units."""

from gridvigil_export.tasks.drawings.catalogue import design
from gridvigil_export.tasks.drawings.pen import Glyph, Paint

PX = 0.05


def _component(pen: Glyph, half_length_px: float, half_width_px: float) -> None:
    """These symbols have a stated size, and that is their box."""
    corner = PX * complex(half_length_px, half_width_px)
    pen.body, pen.margin = [corner, -corner], 0.05
    pen.spans(corner.real)


def _marked_square(pen: Glyph) -> None:
    pen.rectangle(PX * (9 + 9j))
    pen.bar(0, PX * pen.random.choice([5, 5, 5j]))


def _marked_tile(pen: Glyph) -> None:
    pen.rounded_square(PX * pen.random.choice([8, 10]), Paint.SOLID)
    half = pen.body[0].real
    pen.rectangle(half * pen.random.choice([0.6 + 0.2j, 0.6 + 0.2j, 0.2 + 0.6j]), Paint.BLANK)
    _component(pen, half / PX, half / PX)


@design("breaker", powsybl=1)
def square_with_bar(pen: Glyph) -> None:
    pen.weight = pen.random.choice([2, 2, 1])
    _marked_square(pen)
    _component(pen, 9.5, 9.5)


@design("breaker", powsybl_flat=1)
def tile_with_slot(pen: Glyph) -> None:
    _marked_tile(pen)


@design("load_switch", powsybl=1, powsybl_flat=1)
def square_with_diagonal(pen: Glyph) -> None:
    _marked_square(pen)
    pen.bar(0, PX * (9 - 9j))
    _component(pen, 9.5, 9.5)


@design("disconnector", powsybl=1)
def heavy_cross(pen: Glyph) -> None:
    pen.wire(-4 * PX, 4 * PX)
    for slant in (1 - 1j, 1 + 1j)[: pen.random.choice([1, 2, 2])]:
        pen.polygon(
            *(PX * slant * end for end in (4 + 1.06j, 4 - 1.06j, -4 - 1.06j, -4 + 1.06j)), paint=Paint.SOLID
        )
    _component(pen, 4.2, 4.2)


@design("disconnector", powsybl_flat=1)
def small_tile(pen: Glyph) -> None:
    pen.weight = 1.5
    pen.rounded_square(4 * PX, Paint.SOLID if pen.chance(0.6) else Paint.OUTLINE)
    _component(pen, 4.2, 4.2)


@design("load", powsybl=1)
def crossed_box(pen: Glyph) -> None:
    pen.rectangle(PX * (4.5 + 8j))
    pen.bar(0, PX * (4.5 + 8j))
    pen.bar(0, PX * (4.5 - 8j))
    _component(pen, 4.5, 8)
    pen.ports = pen.ports[:1]


@design("load", powsybl_flat=1)
def drop(pen: Glyph) -> None:
    side = [PX * point for point in (-8, -7 + 2.5j, -3 + 5.5j, 4 + 8j, 7 + 7j, 8 + 4j)]
    pen.polygon(*side, *(point.conjugate() for point in reversed(side)), paint=Paint.SOLID)
    for slant in (1 + 1j, 1 - 1j):
        ends = (2.2 + 1.1j, 2.2 - 1.1j, -2.2 - 1.1j, -2.2 + 1.1j)
        pen.polygon(*(PX * (1 + slant * end) for end in ends), paint=Paint.BLANK)
    _component(pen, 8, 8)
    pen.ports = pen.ports[:1]


@design("generator", powsybl=1)
def circle_with_wave(pen: Glyph) -> None:
    pen.circle(0, 6 * PX)
    pen.wave(0, 6j * PX, pen.any(0.35, 0.5))
    _component(pen, 6, 6)


@design("generator", powsybl_flat=1)
def disc_with_wave(pen: Glyph) -> None:
    pen.circle(0, 8 * PX, Paint.SOLID)
    wave = [PX * point for point in (-5j, -2.5 - 2.5j, 2.5 + 2.5j, 5j)]
    pen.polygon(*(p - PX for p in wave), *(p + PX for p in reversed(wave)), paint=Paint.BLANK)
    _component(pen, 8, 8)


def _plates(pen: Glyph, middle_px: float) -> None:
    for side in (-1, 1):
        pen.bar(PX * (middle_px + 1.5 * side), 6j * PX)
        pen.line(PX * (middle_px + 1.5 * side), PX * (middle_px + 5 * side))


@design("capacitor", powsybl=1)
def thin_plates(pen: Glyph) -> None:
    _plates(pen, pen.random.choice([-1.5, 0, 1.5]))
    _component(pen, 5.5, 6)


@design("capacitor", powsybl_flat=1)
def disc_with_plates(pen: Glyph) -> None:
    pen.circle(0, 8 * PX, Paint.SOLID)
    for side in (-1, 1):
        pen.rectangle(PX * (0.8 + 4.8j), Paint.BLANK, middle=1.6 * PX * side)
        pen.rectangle(PX * (1 + 0.8j), Paint.BLANK, middle=3 * PX * side)
    _component(pen, 8, 8)


@design("compensator", powsybl=1, powsybl_flat=1)
def plates_with_arrow(pen: Glyph) -> None:
    _plates(pen, 0)
    pen.weight = 0.6
    pen.bar(0, PX * (4.6 - 5.7j))
    pen.arrowhead(PX * (4.6 - 5.7j), PX * (-1.3 + 1.6j), 0.5, None)
    _component(pen, 6, 6)


@design("reactor", powsybl=1, powsybl_flat=1)
def loops(pen: Glyph) -> None:
    for place in (-5j, 0, 5j):
        pen.arc(PX * place, 3 * PX, 50, 310)
    _component(pen, 4.5, 7.5)


@design("earth", powsybl=1, powsybl_flat=1)
def wide_bars(pen: Glyph) -> None:
    scale = PX * pen.random.choice([1, 0.6])
    for place, half in ((0, 10j), (6, 5j), (12, 2j)):
        pen.bar(scale * place, scale * half)
    pen.ports = (0,)


def _rings(pen: Glyph, middles_px: list[complex], radius_px: float, solid: bool) -> None:
    for middle in middles_px:
        if solid:
            pen.circle(PX * middle, PX * (radius_px + 1), Paint.BLANK)
        pen.circle(PX * middle, PX * radius_px, Paint.SOLID if solid else Paint.OUTLINE)


@design("transformer_2w", powsybl=1)
def two_rings(pen: Glyph) -> None:
    _rings(pen, [-2.5, 2.5], 5, solid=False)
    _component(pen, 7.5, 5)


@design("transformer_2w", powsybl_flat=1)
def two_discs(pen: Glyph) -> None:
    _rings(pen, [-3.5, 3.5], 6, solid=True)
    _component(pen, 9.5, 6)


@design("phase_shifter", powsybl=1, powsybl_flat=1)
def rings_with_arrow(pen: Glyph) -> None:
    two_rings(pen)
    pen.bar(0, PX * (7 - 7j))
    pen.line(PX * (7 - 4j), PX * (7 - 7j), PX * (4 - 7j))
    _component(pen, 7.5, 7)


@design("transformer_3w", powsybl=1)
def three_rings(pen: Glyph) -> None:
    _rings(pen, [-2, 2 - 3j, 2 + 3j], 5, solid=False)
    _component(pen, 8, 8)
    pen.ports = (-7 * PX, PX * (2 - 8j), PX * (2 + 8j))


@design("transformer_3w", powsybl_flat=1)
def three_discs(pen: Glyph) -> None:
    _rings(pen, [3 - 3.5j, 3 + 3.5j, -3], 6, solid=True)
    _component(pen, 9.5, 9.5)
    pen.ports = (-9 * PX, PX * (3 - 9.5j), PX * (3 + 9.5j))


@design("flow", powsybl=1, powsybl_flat=1)
def flow_arrow(pen: Glyph) -> None:
    """It has no label: it shows a measurement on the wire."""
    pen.arrowhead(5 * PX, -10 * PX, 0.5, Paint.SOLID)
    pen.spans(4 * PX)
