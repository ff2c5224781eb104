"""Glyphs of things that break a circuit, after GB/T 4728, IEC 60617, IEEE 315 and common habit."""

import cmath

import numpy as np

from gridvigil_export.tasks.drawings.catalogue import design
from gridvigil_export.tasks.drawings.pen import Glyph, Paint

_SWITCH_MARGIN = 0.16


def _box(pen: Glyph, narrowest: float, widest: float, paint: Paint = Paint.OUTLINE) -> complex:
    half = pen.any(0.55, 0.9) if widest < 0.35 else pen.any(0.4, 0.62)
    corner = half * complex(1, pen.any(narrowest, widest))
    pen.rectangle(corner, paint)
    pen.spans(half)
    pen.margin = 0.14
    return corner


def _blade(pen: Glyph, closed: bool) -> float:
    """Hinged at -x. Gives where the fixed contact is."""
    half = pen.any(0.3, 0.68)
    angle = pen.any(0, 0.2) * pen.chance(0.6) if closed else pen.any(0.2, 0.9)
    blade = cmath.rect(2 * half * (1.05 if closed else pen.any(0.65, 1.35)), angle)
    # Drawn by eye, a blade starts beyond its hinge, or a little way from it.
    overhang = pen.any(-0.15, 0.3) * pen.chance(0.25)
    weight = pen.weight
    pen.weight *= pen.random.choice([1, 1, 1, 1, 1.5, 2.2])
    pen.line(-half - overhang * blade, -half + blade)
    pen.weight = weight
    pen.body += [-half, half]
    pen.spans(half)
    pen.margin = _SWITCH_MARGIN
    return half


def _contact(pen: Glyph, at: complex, radius: float, solid: bool) -> None:
    pen.circle(at, radius, Paint.SOLID if solid else Paint.BLANK)
    pen.circle(at, radius)


@design("breaker", gb=5, iec=1, ansi=1)
def hollow_box(pen: Glyph) -> None:
    _box(pen, 0.3, 0.85)


@design("breaker", gb=2, iec=1, ansi=1)
def solid_box(pen: Glyph) -> None:
    pen.rectangle(_box(pen, 0.3, 1, Paint.TINT if pen.chance(0.3) else Paint.SOLID))


@design("breaker", gb=0.4, iec=1, ansi=4)
def square(pen: Glyph) -> None:
    corner = _box(pen, 0.9, 1.05)
    if pen.chance(0.4):
        pen.letters.append((pen.random.choice(["52", "52", "CB", "B"]), 0, corner.real * 1.1))


@design("breaker", gb=0.8, iec=0.8, ansi=0.5)
def box_with_contact(pen: Glyph) -> None:
    half = _box(pen, 0.68, 1).real
    if pen.chance(0.55):
        pen.wire(-half, half)
    elif pen.chance(0.3):
        pen.cross(0, half * 0.68)
    else:
        pen.wire(-half, -0.4 * half, half * (0.35 + 0.4j))
        pen.wire(0.4 * half, half)
        for end in (-0.4, 0.4) if pen.chance(0.4) else ():
            _contact(pen, end * half, 0.05, pen.chance(0.5))


@design("breaker", gb=3, iec=6, ansi=0.3)
def blade_with_cross(pen: Glyph) -> None:
    half = _blade(pen, closed=pen.chance(0.15))
    pen.cross(half * pen.random.choice([1, 1, pen.any(1, 1.4)]), half * pen.any(0.18, 0.45))
    if pen.chance(0.12):  # it trips by itself
        pen.rectangle(half * (0.16 + 0.16j), Paint.SOLID, middle=half * 0.75j)
    if pen.chance(0.15):
        pen.bar(half * 1.45, half * 0.3j)
    if pen.chance(0.1):
        _contact(pen, -half, 0.07, solid=False)


@design("breaker", iec=0.5, gb=0.2)
def bare_cross(pen: Glyph) -> None:
    pen.weight = 1
    pen.cross(0, pen.any(0.3, 0.42))
    pen.wire(-0.5, 0.5)
    pen.margin = _SWITCH_MARGIN


@design("breaker", ansi=2)
def arc_over_contacts(pen: Glyph) -> None:
    lift, solid = pen.any(0, 0.2), pen.chance(0.4)
    pen.arc(1j * (lift - 0.2), 0.54, 22, 158)
    radius = pen.any(0.06, 0.17)
    for end in (-0.5, 0.5) if pen.chance(0.7) else ():
        _contact(pen, end, radius, solid)
    pen.body += [-0.5, 0.5]
    pen.margin = _SWITCH_MARGIN


@design("disconnector", gb=4, iec=6, ansi=0.3)
def blade_with_bar(pen: Glyph) -> None:
    half = _blade(pen, closed=pen.chance(0.15))
    width = half * 1j * pen.any(0.15, 0.7)
    pen.line(half - width * pen.chance(0.85), half + width)
    if pen.chance(0.12):
        pen.bar(-half, width)
    if pen.chance(0.15):  # it also breaks load
        _contact(pen, half * 0.8, half * 0.2, solid=False)
    if pen.chance(0.2):
        _contact(pen, -half, pen.any(0.05, 0.09), pen.chance(0.5))


@design("disconnector", gb=2, iec=1, ansi=2)
def plain_blade(pen: Glyph) -> None:
    _blade(pen, closed=False)


@design("disconnector", gb=4, iec=0.4, ansi=0.4)
def slash(pen: Glyph) -> None:
    reach = pen.any(0.28, 0.66)
    half = cmath.rect(reach, pen.any(0.4, 1.1))
    middle = half * pen.any(-0.5, 0.5) * pen.chance(0.3)
    pen.bar(middle, half)
    if pen.chance(0.75):
        pen.wire(-reach, reach)
    else:  # the wire stops short of it, on one side or on both
        pen.wire(-reach, -reach * pen.any(0.3, 0.9) * pen.chance(0.6))
        pen.wire(reach * pen.any(0.3, 0.9), reach)
    if pen.chance(0.15):
        pen.bar(reach * pen.any(0.7, 1), 1j * reach * pen.any(0.25, 0.5))
    elif pen.chance(0.1):
        _contact(pen, 0, pen.any(0.06, 0.1), pen.chance(0.6))
    pen.spans(reach)
    pen.margin = 0.24


@design("disconnector", gb=1, iec=0.5, ansi=0.6)
def blade_with_hook(pen: Glyph) -> None:
    half = _blade(pen, closed=False)
    hinge, tip = pen.strokes[-1].points
    hook = (tip - hinge) * pen.any(0.15, 0.3)
    if pen.chance(0.3):
        pen.arrowhead(tip, -hook, 0.4, Paint.SOLID)
    else:
        pen.line(tip + 1j * hook * pen.chance(0.4), tip - 1j * hook)
    if pen.chance(0.5):
        pen.bar(half, half * 1j * pen.any(0.2, 0.5))


@design("disconnector", gb=0.5, iec=0.8, ansi=0.6)
def driven_blade(pen: Glyph) -> None:
    half = _blade(pen, closed=False)
    pen.bar(half, half * 1j * pen.any(0.1, 0.4))
    middle, boxed = pen.strokes[0].points.mean(), len(pen.body)
    drive = middle + 1j * pen.any(0.35, 0.6)
    pen.line(middle, drive)
    if pen.chance(0.6):
        pen.circle(drive + 0.2j, 0.2)
        pen.letters.append(("M", drive + 0.2j, 0.22))
    else:
        pen.bar(drive, 0.12)
    del pen.body[boxed:]


@design("disconnector", gb=0.8, iec=0.4, ansi=0.4)
def blade_on_jaw(pen: Glyph) -> None:
    """Closed, as control-room displays show it: the blade leans on the end of its contact."""
    half, jaw = pen.any(0.35, 0.6), 1j * pen.any(0.12, 0.3)
    pen.line(-half + jaw * pen.chance(0.3), half * pen.any(1, 1.3) + jaw)
    pen.line(half - jaw * pen.chance(0.7), half + jaw)
    if pen.chance(0.5):
        _contact(pen, -half, pen.any(0.06, 0.12), pen.chance(0.5))
    else:
        pen.bar(-half, jaw * pen.chance(0.5))
    pen.spans(half)
    pen.margin = _SWITCH_MARGIN


@design("disconnector", gb=1, iec=1, ansi=4)
def blade_between_contacts(pen: Glyph) -> None:
    half, solid, radius = _blade(pen, closed=pen.chance(0.3)), pen.chance(0.4), pen.any(0.05, 0.15)
    for end in (-half, half):
        _contact(pen, end, radius, solid)


@design("disconnector", gb=0.6, iec=0.8, ansi=0.5)
def blade_between_bars(pen: Glyph) -> None:
    half, width = pen.any(0.35, 0.55), pen.any(0.16, 0.28)
    for end in (-half, half):
        pen.bar(end, width * 1j)
    if pen.chance(0.6):
        pen.bar(0, cmath.rect(half * pen.any(0.6, 1.2), pen.any(0.3, 1.1)))
    else:
        pen.bar(width * 1j * pen.any(0, 1), half)
    pen.spans(half)
    pen.margin = _SWITCH_MARGIN


@design("disconnector", gb=0.4, iec=0.4, ansi=0.8)
def double_break(pen: Glyph) -> None:
    half = pen.any(0.45, 0.6)
    pen.bar(0, cmath.rect(half * 0.9, pen.any(0.45, 0.9)))
    _contact(pen, 0, 0.07, pen.chance(0.5))
    pen.body += [-half, half]
    pen.spans(half)
    pen.margin = _SWITCH_MARGIN


@design("fuse", gb=5, iec=5, ansi=1)
def box_on_wire(pen: Glyph) -> None:
    pen.wire(*(_box(pen, 0.24, 0.56).real * end for end in (-1, 1)))


@design("fuse", gb=0.1, iec=0.5, ansi=2)
def capped_box(pen: Glyph) -> None:
    corner = _box(pen, 0.28, 0.45)
    for end in (-0.62, 0.62):
        pen.bar(end * corner.real, 1j * corner.imag)


@design("fuse", gb=1, iec=0.7)
def drop_out(pen: Glyph) -> None:
    slant = cmath.rect(1, pen.any(0.35, 0.55))
    pen.line(-0.6, -0.6 + 1.3 * slant)
    pen.polygon(*(-0.6 + slant * corner for corner in (0.35 + 0.14j, 1 + 0.14j, 1 - 0.14j, 0.35 - 0.14j)))
    pen.bar(0.6, 0.14j)
    pen.spans(0.6)


@design("fuse", ansi=2)
def fusible_link(pen: Glyph) -> None:
    pen.wave(0, 0.5, pen.any(0.35, 0.55))
    pen.margin = _SWITCH_MARGIN


@design("arrester", gb=3, iec=5, ansi=0.5)
def box_with_arrow(pen: Glyph) -> None:
    corner = _box(pen, 0.38, 0.58)
    tip = corner.real * pen.any(0.1, 0.6)
    pen.wire(-corner.real, tip)
    pen.arrowhead(tip, -corner.real * pen.any(0.55, 0.9), 0.36, Paint.SOLID if pen.chance(0.8) else None)


@design("arrester", gb=3, iec=0.3)
def box_of_discs(pen: Glyph) -> None:
    corner = _box(pen, 0.18, 0.32) if pen.chance(0.4) else _box(pen, 0.3, 0.55)
    discs = round(corner.real * pen.any(7, 12))
    width = pen.random.choice([1, 0.55, 0.7])
    for place in np.linspace(-1, 1, discs + 2)[1:-1]:
        pen.bar(place * corner.real, 1j * corner.imag * width)


@design("arrester", gb=0.5, iec=1)
def box_with_bolt(pen: Glyph) -> None:
    corner = _box(pen, 0.4, 0.55)
    if pen.chance(0.5):
        pen.line(*(corner.real * point for point in (-0.8, -0.1 + 0.25j, 0.1 - 0.25j, 0.8)))
    else:  # a varistor
        pen.line(*(corner.real * point for point in (-1 - 0.8j, -0.6 - 0.8j, 0.7 + 0.8j)))


@design("arrester", gb=0.8, iec=0.5, ansi=4)
def spark_gap(pen: Glyph) -> None:
    gap, head, dotted = pen.any(0.06, 0.18), pen.any(0.16, 0.36), pen.chance(0.25)
    for side in (-1, 1):
        pen.line(side * 0.5, side * gap * 2)
        if dotted:
            pen.circle(side * (gap + 0.12), 0.12, Paint.SOLID)
        else:
            pen.arrowhead(side * gap, side * head, 0.5, Paint.SOLID)
    pen.margin = _SWITCH_MARGIN


@design("draw_out_contact", gb=4, iec=1, ansi=4)
def chevrons(pen: Glyph) -> None:
    depth, gap, spread = pen.any(0.18, 0.34), pen.any(0.15, 0.27), pen.any(0.55, 1.3)
    closed = pen.chance(0.2)
    for tip in (0, gap):
        pen.arrowhead(tip, depth, spread, Paint.OUTLINE if closed and tip else None)
    pen.wire(gap + depth * closed, gap + depth)
    pen.ports = (0, gap + depth)


@design("draw_out_contact", gb=1, iec=3)
def plug_and_socket(pen: Glyph) -> None:
    radius = pen.any(0.2, 0.3)
    pen.arc(radius, radius, 90, 270)
    pen.rectangle(radius * complex(0.6, pen.any(0.2, 0.32)), Paint.SOLID, middle=1.3 * radius)
    pen.ports = (0, 1.9 * radius)
