"""Glyphs of transformers, loads and instruments, after GB/T 4728, IEC 60617, IEEE 315 and common habit."""

import cmath
from collections.abc import Sequence

import numpy as np

from gridvigil_export.tasks.drawings.catalogue import design
from gridvigil_export.tasks.drawings.pen import Glyph, Paint

_THIRDS = np.exp(2j * np.pi * np.arange(3) / 3)


def _windings(pen: Glyph, middles: Sequence[complex], radius: float, marked: float) -> None:
    """Circles, on a `marked` share of sheets with stars and deltas in them."""
    is_marked, reach, turn = pen.chance(marked), radius * pen.any(0.4, 0.65), 1j ** pen.random.randrange(4)
    centre = sum(middles) / len(middles)
    is_opaque = pen.chance(0.06)
    for middle in middles if pen.chance(0.05) else ():
        pen.circle(middle, radius, Paint.TINT)
    for middle in middles:
        if is_opaque:
            pen.circle(middle, radius, Paint.BLANK)
        pen.circle(middle, radius)
        if is_marked:
            at = middle + (middle - centre) * pen.any(0, 0.2)
            tips = at + reach * turn * _THIRDS * pen.random.choice([1, 1, -1])
            if pen.chance(0.6):
                pen.line(tips[0], at, tips[1], at, tips[2])
            else:
                pen.line(*tips, tips[0] if pen.chance(0.8) else (tips[0] + tips[2]) / 2)
    pen.ports = (middles[0] - radius, middles[1] + radius)
    pen.neutral = (middles[0], middles[0] + 1j * (min(middle.imag for middle in middles) - radius))
    pen.margin = 0.06


def _tap_changer(pen: Glyph, middle: complex, radius: float) -> None:
    if pen.chance(0.4):
        slant = cmath.rect(radius * pen.any(1.3, 2), pen.any(1.9, 2.5))
        pen.line(middle - slant, middle + slant, boxed=False)
        pen.body += [middle - 0.75 * slant, middle + 0.75 * slant]
        boxed = len(pen.body)
        pen.arrowhead(middle + slant, -0.16 * slant, 0.4, Paint.SOLID if pen.chance(0.5) else None)
        del pen.body[boxed:]


def _coil(pen: Glyph, middle: complex, along: complex, turns: int, side: int, pointed: bool = False) -> None:
    """`along` is half of its length."""
    angles = np.linspace(np.pi, 0, 3 if pointed else 7)
    bump = np.cos(angles) + 1j * side * np.sin(angles) * (1.5 if pointed else 1.1)
    pen.line(*(middle + along * np.concatenate([bump + 2 * k + 1 - turns for k in range(turns)]) / turns))


def _coils(pen: Glyph, half: float, turns: int) -> float:
    pointed, bump = pen.chance(0.3), 1.5 * half / turns
    gap = bump + pen.any(0.08, 0.2)
    for side in (-1, 1):
        _coil(pen, side * gap, 1j * half, turns, side, pointed)
    if pen.chance(0.4):
        for side in (-1, 1):
            pen.bar(side * 0.045, 1j * half)
    pen.spans(gap)
    return gap


@design("transformer_2w", gb=6, iec=6, ansi=1.5)
def two_circles(pen: Glyph) -> None:
    radius = pen.any(0.38, 1.25)
    reach = radius * pen.any(0.42, 0.95)
    _windings(pen, [-reach, reach], radius, 0.6 if radius > 0.5 else 0.8)
    if radius > 0.6:
        _tap_changer(pen, -reach * pen.chance(0.6), radius)


@design("transformer_2w", gb=0.6, iec=0.6)
def autotransformer(pen: Glyph) -> None:
    radius = pen.any(0.7, 1.2)
    _windings(pen, [0, radius * pen.any(1.3, 1.7)], radius, 0.8)
    pen.line(*(radius * point for point in (-2, -1.7 + 0.45j, -1.25 + 0.8j, -0.6 + 1j, 1j)))
    if pen.chance(0.4):
        pen.wire(1j * radius, 2.2j * radius)
    pen.ports = (-2 * radius, pen.ports[1])


@design("transformer_2w", ansi=4)
def two_coils(pen: Glyph) -> None:
    _coils(pen, pen.any(0.55, 1.2), pen.random.choice([3, 4, 4, 5]))


@design("transformer_3w", gb=3, iec=3, ansi=1)
def clover(pen: Glyph) -> None:
    radius = pen.any(0.5, 1.3)
    reach = radius * pen.any(0.52, 0.95)
    side = 1j * reach * pen.any(1.2, 1.8)
    _windings(pen, [-reach, reach, side], radius, 0.65)
    pen.ports = (*pen.ports, side + 1j * radius)
    _tap_changer(pen, -reach, radius)


@design("transformer_3w", gb=3, iec=3, ansi=1)
def one_over_two(pen: Glyph) -> None:
    radius = pen.any(0.5, 1.3)
    reach = radius * pen.any(0.52, 0.95)
    down = reach * pen.any(1.2, 1.8)
    _windings(pen, [0, down - 1j * reach, down + 1j * reach], radius, 0.65)
    pen.ports = (*pen.ports, down + 1j * (reach + radius))
    _tap_changer(pen, 0, radius)


@design("transformer_3w", gb=0.5, iec=0.7)
def three_in_line(pen: Glyph) -> None:
    radius = pen.any(0.55, 0.85)
    reach = radius * pen.any(1.3, 1.7)
    _windings(pen, [-reach, reach, 0], radius, 0.8)
    pen.ports = (*pen.ports, 1j * radius)


@design("transformer_3w", ansi=1.5)
def three_coils(pen: Glyph) -> None:
    _coil(pen, -0.5, 1.2j, 5, -1)
    for side in (-1, 1):
        _coil(pen, 0.5 + 0.7j * side, 0.5j, 2, 1)
    pen.ports = (-0.5, 0.5 - 0.7j, 0.5 + 1.2j)


@design("voltage_transformer", gb=5, iec=2, ansi=0.3)
def small_cluster(pen: Glyph) -> None:
    radius = pen.any(0.28, 0.5)
    reach = radius * pen.any(0.7, 0.95)
    shapes = [[0, 1.6 - 1j, 1.6 + 1j], [0, 2, 1 + 1.7j], [0, 2, 1 + 1.7j, 1 - 1.7j], [0, 2, 2j, 2 + 2j]]
    _windings(pen, [reach * middle for middle in pen.random.choice(shapes)], radius, 0.8)
    pen.ports, pen.margin = pen.ports[:1], 0.1


@design("voltage_transformer", gb=1, iec=2, ansi=0.5)
def small_pair(pen: Glyph) -> None:
    radius = pen.any(0.26, 0.42)
    _windings(pen, [0, radius * pen.any(1.2, 1.7)], radius, 0.1)
    pen.margin = 0.1


@design("voltage_transformer", ansi=3)
def small_coils(pen: Glyph) -> None:
    _coils(pen, pen.any(0.32, 0.48), 2)


@design("current_transformer", gb=4, iec=4, ansi=1)
def ring(pen: Glyph) -> None:
    radius = pen.any(0.22, 0.42)
    pen.circle(0, radius)
    if pen.chance(0.9):
        pen.wire(-radius, radius)
    pen.spans(radius)
    if pen.chance(0.2):  # one on each phase
        for side in (-1, 1):
            pen.circle(side * 2.3j * radius, radius)
            pen.bar(side * 2.3j * radius, 1.4 * radius)
    elif pen.chance(0.5):
        pen.line(1j * radius, 2.2j * radius)
        for place in (1.5j, 1.85j):
            pen.bar(place * radius, radius * (0.35 + 0.15j))


@design("current_transformer", gb=0.7, iec=0.3)
def ring_with_ticks(pen: Glyph) -> None:
    radius = pen.any(0.22, 0.4)
    pen.circle(0, radius)
    pen.wire(-radius, radius)
    for place in (-0.3, 0.3):
        pen.bar(radius * complex(place, 1.2), radius * (0.2 + 0.4j))
    pen.spans(radius)


@design("current_transformer", ansi=3, iec=0.4, gb=0.2)
def turns_on_wire(pen: Glyph) -> None:
    half = pen.any(0.3, 0.45)
    _coil(pen, -0.1j, half, 2, 1)
    for end in (-half, half):
        pen.line(end - 0.1j, end - 0.3j)
    pen.wire(-half, half)
    pen.spans(half)


@design("capacitor")
def plates(pen: Glyph) -> None:
    gap, width = pen.any(0.08, 0.16), pen.any(0.24, 0.48)
    pen.bar(-gap, 1j * width)
    if pen.chance(0.25):
        pen.arc(gap + 1.6 * width, 1.6 * width, 142, 218)
    else:
        pen.bar(gap, 1j * width)
    pen.spans(gap)
    pen.margin = 0.16


@design("reactor", gb=3, iec=3)
def open_ring(pen: Glyph) -> None:
    radius = pen.any(0.35, 0.6)
    pen.arc(0, radius, -180, 90)
    pen.line(1j * radius, 0, radius)
    pen.spans(radius)


@design("reactor", gb=1, iec=2, ansi=3)
def coil(pen: Glyph) -> None:
    half = pen.any(0.5, 0.75)
    _coil(pen, 0, half, pen.random.randint(3, 4), 1)
    pen.spans(half)
    pen.margin = 0.14


@design("resistor")
def zigzag(pen: Glyph) -> None:
    turns, width = pen.random.randint(4, 7), pen.any(0.15, 0.28)
    pen.line(-0.5, *(complex((k + 0.5) / turns - 0.5, width * (-1) ** k) for k in range(turns)), 0.5)


@design("earth", gb=8, iec=8, ansi=6)
def bars(pen: Glyph) -> None:
    width, count = pen.any(0.22, 0.55), pen.random.choice([3, 3, 3, 3, 4])
    step, taper = max(0.1, width * pen.any(0.3, 0.55)), pen.any(0.6, 0.85) / (count - 1)
    for rank in range(count):
        pen.bar(rank * step, 1j * width * (1 - taper * rank))
    pen.ports, pen.margin, pen.weight = (0,), 0.17, 1


@design("earth", gb=0.3, iec=0.5, ansi=1)
def rake(pen: Glyph) -> None:
    pen.bar(0, 0.35j)
    for place in (-0.35j, 0, 0.35j):
        pen.line(place, place + 0.25 - 0.15j)
    pen.ports, pen.margin = (0,), 0.16


@design("load", gb=8, iec=8, ansi=8)
def arrow(pen: Glyph) -> None:
    length, paint = pen.any(0.25, 0.95), pen.random.choice([Paint.SOLID] * 4 + [Paint.OUTLINE, None])
    pen.arrowhead(length, -length, pen.any(0.14, 0.5) if length > 0.5 else pen.any(0.45, 0.9), paint)
    if paint is None:
        pen.wire(0, length)
    pen.ports, pen.margin = (0,), 0.2


@design("load", gb=1.5, iec=1, ansi=1)
def notched_arrow(pen: Glyph) -> None:
    length = pen.any(0.25, 0.8)
    barb, notch = 1j * length * pen.any(0.25, 0.7), length * pen.any(0.1, 0.45)
    pen.polygon(notch, barb, length, -barb, paint=Paint.SOLID)
    pen.wire(0, length)
    pen.ports, pen.margin = (0,), 0.2


def _dial(pen: Glyph, text: str, smallest: float = 0.38, largest: float = 0.55) -> float:
    radius = pen.any(smallest, largest)
    pen.circle(0, radius)
    pen.letters.append((text, 0, radius * (1.15 if len(text) < 2 else 0.8)))
    pen.spans(radius)
    return radius


@design("load")
def motor(pen: Glyph) -> None:
    pen.ports = (-_dial(pen, "M", 0.5, 0.75),)


@design("generator")
def machine(pen: Glyph) -> None:
    text = pen.random.choice(["G", "G", "GS", "", "", ""])
    radius = _dial(pen, text, 0.5, 0.9)
    if not text:
        pen.wave(0, 0.6 * radius * pen.random.choice([1, 1j]))


@design("meter")
def instrument(pen: Glyph) -> None:
    text = pen.random.choice(["A", "A", "V", "V", "W", "Hz", "Wh", "var"])
    if text != "Wh":
        _dial(pen, text)
        return
    pen.rectangle(0.5 + 0.45j)
    pen.letters.append((text, 0, 0.4))


@design("capacitance_meter")
def dial_with_plates(pen: Glyph) -> None:
    radius = _dial(pen, "", 0.48, 0.62)
    for side in (-1, 1):
        pen.bar(side * 0.2 * radius, 0.55j * radius)
        pen.line(side * 0.2 * radius, side * 0.6 * radius)


@design("charging_voltmeter")
def dial_in_case(pen: Glyph) -> None:
    half = _dial(pen, "V", 0.4, 0.5) * 1.3
    pen.rectangle(half * (1 + 1j))
    pen.spans(half)


@design("charger")
def rectifier(pen: Glyph) -> None:
    half = pen.any(0.55, 0.8)
    pen.rectangle(half * (1 + 1j))
    pen.bar(0, half * (1 - 1j))
    pen.wave(-0.45 * half * (1 + 1j), 0.3j * half)
    for place in (0.35, 0.6):
        pen.bar(half * (place + 0.45j), 0.28j * half)
    pen.spans(half)


@design("charging_transformer")
def circles_with_diode(pen: Glyph) -> None:
    radius = pen.any(0.55, 0.8)
    _windings(pen, [-0.75 * radius, 0.75 * radius], radius, 0)
    pen.arrowhead(1.3 * radius, -0.7 * radius, 0.6, Paint.SOLID)
    pen.bar(1.3 * radius, 0.45j * radius)


@design("station")
def hatched(pen: Glyph) -> None:
    half, is_round = pen.any(0.6, 1), pen.chance(0.5)
    if is_round:
        pen.circle(0, half)
    else:
        pen.rectangle(half * (1 + 1j))
    for offset in np.linspace(-0.7, 0.7, pen.random.randint(4, 6)):
        middle, reach = (
            (offset, (1 - offset**2) ** 0.5) if is_round else (offset * 1.41, 1.41 * (1 - abs(offset)))
        )
        slant = half * cmath.rect(1, np.pi / 4)
        pen.bar(slant * middle, 1j * slant * reach)
    pen.spans(half)


@design("station")
def rings(pen: Glyph) -> None:
    radius = _dial(pen, "", 0.55, 0.9)
    for share in pen.random.choice([(0.62,), (0.7, 0.4)]):
        pen.circle(0, radius * share)


@design("indicator")
def lamp(pen: Glyph) -> None:
    pen.cross(0, _dial(pen, "", 0.26, 0.42) * 0.7)
