"""One pole of each kind of disconnector, in a random make. The span between its contacts is 1.

The three poles of a switch stand side by side along y.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.random import Generator

from gridvigil_export.rendering.hardware import (
    COPPERS,
    DARKS,
    METALS,
    PHASES,
    InsulatorStyle,
    paint,
    ring,
    wire,
)
from gridvigil_export.rendering.meshes import (
    UP,
    Mesh,
    Paint,
    Vector,
    bar,
    box,
    cylinder,
    join,
    lathe,
    rotation,
    unit,
)

INSULATOR, BLADE = 1, 2
"""Mask numbers. An insulator includes the terminal and fixed contact that it carries."""
X, Y = np.eye(3)[:2]
LEVEL_CONTACTS = np.array([-X / 2, X / 2])
HOLLOW = Paint((0.06, 0.06, 0.07), 0, 0, BLADE)


@dataclass(frozen=True)
class Pole:
    fixed: Mesh
    blade: Callable[[float], Mesh]
    """The moving parts, this many degrees from closed."""
    swing_deg: float
    contacts: Vector
    """[2, 3]: the points that the closed blade joins."""
    feet: Vector
    """[2, 3]: the far ends of the insulators behind them."""


def centre_break(rng: Generator, heavy: bool = False) -> Pole:
    """A `heavy` one carries thousands of amperes on broad arms, whose bolted joints look like gaps."""
    stoutness = rng.uniform(1, 1.5) if rng.random() < 0.45 else 1  # low voltages have short spans
    style = InsulatorStyle.random(rng, rng.uniform(0.055, 0.11) * stoutness, INSULATOR)
    height, side = rng.uniform(0.55, 1.25), rng.choice([-1, 1])
    # In the V-shaped make both insulators rise from one bearing.
    feet = LEVEL_CONTACTS * (0.2 if rng.random() < 0.15 else 1) - UP * height
    meeting = rng.uniform(0.46, 0.54)
    stoutness = rng.uniform(1.3, 2.4) if heavy else stoutness
    arm, finish = (_heavy_arm_maker if heavy else _arm_maker)(rng, stoutness), paint(rng, METALS, part=BLADE)
    finger = cylinder(
        X * meeting - UP * 0.03, X * meeting + UP * 0.03, 0.016, paint(rng, COPPERS, part=BLADE)
    )
    arms = join([arm(meeting), finger]), join([arm(1 - meeting), _hood(rng, 1 - meeting, finish, stoutness)])
    left, right = LEVEL_CONTACTS

    def blade(angle_deg: float) -> Mesh:
        turn = side * angle_deg
        return join([arms[0].turned(UP, turn).moved(left), arms[1].turned(UP, 180 - turn).moved(right)])

    fixed = [_columns(rng, style, LEVEL_CONTACTS, feet), _base(rng, feet), _leads(rng, LEVEL_CONTACTS)]
    return Pole(join(fixed), blade, rng.uniform(85, 92), LEVEL_CONTACTS, feet)


def double_break(rng: Generator) -> Pole:
    style = InsulatorStyle.random(rng, rng.uniform(0.035, 0.07), INSULATOR)
    height, side = rng.uniform(0.4, 0.9), rng.choice([-1, 1])
    feet = LEVEL_CONTACTS - UP * height
    hub = box((0, 0, 0), rng.uniform((0.06, 0.04, 0.04), (0.16, 0.08, 0.07)), paint(rng, METALS, part=BLADE))
    arm = join([_arm_maker(rng, 0.8)(0.96).moved(-0.48 * X), hub])
    fixed = [
        _columns(rng, style, LEVEL_CONTACTS, feet),
        style.between(-UP * height, -UP * 0.03),
        _base(rng, feet),
        _leads(rng, LEVEL_CONTACTS),
    ]
    swing_deg = rng.uniform(60, 85)
    return Pole(join(fixed), lambda angle: arm.turned(UP, side * angle), swing_deg, LEVEL_CONTACTS, feet)


def vertical_break(rng: Generator) -> Pole:
    style = InsulatorStyle.random(rng, rng.uniform(0.045, 0.1), INSULATOR)
    feet = LEVEL_CONTACTS - UP * rng.uniform(0.45, 1.1)
    hinge, jaw = LEVEL_CONTACTS
    arm = _arm_maker(rng, 0.8)(rng.uniform(1, 1.08))
    fixed = [_columns(rng, style, LEVEL_CONTACTS, feet), _base(rng, feet), _leads(rng, LEVEL_CONTACTS)]
    if rng.random() < 0.6:
        drive = -X * rng.uniform(0.16, 0.26)
        fixed.append(style.plain(0.8).between(feet[0] + drive, hinge + drive - UP * 0.04))
        fixed.append(bar(hinge + drive * 1.2 - UP * 0.03, hinge - UP * 0.03, 0.08, 0.05, style.metal))
    if rng.random() < 0.5:
        fixed += [cylinder(jaw, np.add(jaw, (0, y, 0.14)), 0.006, style.metal) for y in (-0.05, 0.05)]

    def blade(angle_deg: float) -> Mesh:
        return arm.turned(Y, -angle_deg).moved(hinge)

    return Pole(join(fixed), blade, rng.uniform(68, 90), LEVEL_CONTACTS, feet)


def pantograph(rng: Generator) -> Pole:
    """Scissors or a single knee that reach up to a busbar, or a knee that reaches sideways."""
    style = InsulatorStyle.random(rng, rng.uniform(0.045, 0.08), INSULATOR)
    height, make = rng.uniform(0.6, 1.1), rng.choice(["scissors", "knee", "level knee"])
    finish, radius = paint(rng, METALS + DARKS[:1], part=BLADE), rng.uniform(0.009, 0.02)
    bend_deg = rng.uniform(6, 11) if make == "scissors" else rng.uniform(0, 3)
    link = 0.51 / np.cos(np.radians(bend_deg))
    if make == "level knee":
        contacts, feet, reach, folds = LEVEL_CONTACTS, LEVEL_CONTACTS - UP * height, X, [UP]
        fixed = [_columns(rng, style, contacts, feet), _base(rng, feet), _leads(rng, contacts)]
    else:
        contacts, feet, reach = np.array([-UP / 2, UP / 2]), np.array([-UP * (0.5 + height), UP * 0.7]), UP
        folds = [X, -X] if make == "scissors" else [X]
        bus = paint(rng, METALS)
        fixed = [
            style.between(feet[0], -UP * 0.55),
            style.plain(0.6).between(feet[0] + X * 0.16, X * 0.16 - UP * 0.55),
            box((0.04, 0, -0.53), rng.uniform((0.2, 0.1, 0.05), (0.34, 0.16, 0.11)), style.metal),
            _base(rng, feet[0] + [[-0.1, 0, 0], [0.2, 0, 0]]),
            _leads(rng, contacts[:1] - X * 0.08),
            cylinder((-0.1, -0.08, 0.5), (0.1, 0.08, 0.5), 0.016, style.metal),
            cylinder(feet[1] - (4, 3, 0), feet[1] + (4, 3, 0), rng.uniform(0.008, 0.03), bus),
            *(wire(feet[1], (x, x * 0.8, 0.5), X * x * 0.7, 0.007, style.metal) for x in (-0.08, 0.08)),
        ]

    def blade(angle_deg: float) -> Mesh:
        bend = np.radians(bend_deg + angle_deg)
        rise, pieces = reach * link * np.cos(bend), []
        tip = contacts[0] + 2 * rise
        for fold in folds:
            knee = contacts[0] + rise + fold * link * np.sin(bend)
            pieces.append(cylinder(contacts[0], knee, radius * 1.25, finish))
            pieces.append(cylinder(knee, tip + (tip - knee) * 0.08, radius, finish))
            pieces.append(box(knee, [radius * 3.5] * 3, finish))
        return join(pieces)

    return Pole(join(fixed), blade, rng.uniform(80, 85) - bend_deg, contacts, feet)


def indoor_blade(rng: Generator) -> Pole:
    """A knife switch on a wall, hinged at the bottom. It is built lying down, then stood up."""
    style = InsulatorStyle.random(rng, rng.uniform(0.08, 0.15), INSULATOR)
    style = replace(style, pitch=style.pitch * 0.55, core=rng.uniform(0.72, 0.96))
    height = rng.uniform(0.35, 0.8)
    feet, hinge = LEVEL_CONTACTS - UP * height, LEVEL_CONTACTS[0]
    knife, width = _knife(rng)
    steel, contact = paint(rng, METALS + DARKS), paint(rng, COPPERS + METALS, part=INSULATOR)
    bus, shaft = paint(rng, METALS + PHASES + COPPERS), np.array([rng.uniform(-0.25, 0.1), 0, 0.06 - height])
    fixed = [cylinder(shaft - Y, shaft + Y, rng.uniform(0.012, 0.028), steel)]
    for end, foot in zip(LEVEL_CONTACTS, feet, strict=True):
        fixed += [
            style.between(foot, end - UP * 0.06),
            bar(end * 0.92 - UP * 0.01, end * 1.1 - UP * 0.01, width * 0.8, 0.09, contact),
            bar(end - UP * 0.05, end * 1.4 - UP * 0.05, max(width, 0.06), 0.02, contact),
            bar(end * 1.3 - UP * 0.03, end * 5 + rng.normal(0, 0.3) * UP, max(width, 0.07), 0.015, bus),
            *(box(end * along - UP * 0.02, (0.02, 0.025, 0.02), paint(rng, DARKS)) for along in (1.24, 1.36)),
            bar(foot - Y - UP * 0.04, foot + Y - UP * 0.04, rng.uniform(0.08, 0.2), 0.05, steel),
        ]
    for y in rng.uniform(0.08, 0.4) * np.array([-1, 1])[: rng.integers(3)]:
        fixed.append(bar(feet[0] * (1.2, 1, 1) + Y * y, feet[1] * (1.2, 1, 1) + Y * y, 0.05, 0.06, steel))
    rod, grip = style.plain(rng.uniform(0.45, 0.8)), rng.uniform(0.3, 0.55)

    def blade(angle_deg: float) -> Mesh:
        pin = hinge + rotation(Y, -angle_deg) @ (X * grip)
        push = unit(pin - shaft)
        crank = pin - push * height * 0.8
        drive = [rod.between(crank, pin - push * 0.07), cylinder(shaft, pin, 0.014, steel, 4)]
        return join([knife.turned(Y, -angle_deg).moved(hinge), *drive]).turned(Y, -90)

    upright = rotation(Y, -90).T
    return Pole(
        join(fixed).turned(Y, -90), blade, rng.uniform(45, 80), LEVEL_CONTACTS @ upright, feet @ upright
    )


KINDS: dict[str, Callable[[Generator], Pole]] = {
    build.__name__: build for build in (centre_break, double_break, vertical_break, pantograph, indoor_blade)
}
MAKES = KINDS | {"heavy": partial(centre_break, heavy=True)}
"""A yard's seed picks among the kinds, so a further make is rendered only when it is asked for."""


def _arm_maker(rng: Generator, scale: float) -> Callable[[float], Mesh]:
    """Makes a tube, a pair of tubes or a box section of a given length, from the origin along x."""
    finish = paint(rng, METALS + METALS + DARKS + DARKS + COPPERS + PHASES[2:], part=BLADE)
    radius, section, flatness = scale * rng.uniform(0.013, 0.03), rng.random(), rng.uniform(0.6, 1.4)
    collar, sleeve = paint(rng, METALS, part=BLADE), rng.uniform(0.03, 0.15)

    def arm(length: float) -> Mesh:
        if section < 0.62:
            beams = [cylinder((0, 0, 0), X * length, radius, finish)]
        elif section < 0.9:
            beams = [bar((0, 0, 0), X * length, radius * 2.4 * flatness, radius * 2.4, finish)]
        else:
            beams = [cylinder(Y * y, X * length + Y * y, radius * 0.6, finish) for y in (-0.025, 0.025)]
        return join([*beams, cylinder((0, 0, 0), X * sleeve, radius * 1.4, collar)])

    return arm


def _heavy_arm_maker(rng: Generator, scale: float) -> Callable[[float], Mesh]:
    """Makes a deep box section or channel, with plates bolted across it."""
    finish, bolt = paint(rng, METALS + METALS + DARKS, part=BLADE), paint(rng, DARKS, part=BLADE)
    width, depth = scale * rng.uniform((0.03, 0.035), (0.06, 0.075))
    joints = [
        (rng.uniform(0.15, 0.85), rng.uniform(0.03, 0.12), paint(rng, METALS + DARKS + COPPERS, part=BLADE))
        for _ in range(rng.integers(4))
    ]
    reach, neck = Y * (width / 2 + 0.015), rng.choice([1, rng.uniform(0.6, 0.85)])

    def arm(length: float) -> Mesh:
        pieces = [
            bar(-X * 0.04, X * length * neck, width, depth, finish),
            bar((0, 0, 0), X * length, width * 0.8, depth * 0.6, finish),
        ]
        for share, plate_length, plate in joints:
            middle = X * length * share
            pieces.append(box(middle, (plate_length, width + 0.012, depth * 0.9), plate))
            heads = (middle + UP * depth * z for z in (-0.25, 0.25))
            pieces += [cylinder(head - reach, head + reach, 0.008, bolt, 5) for head in heads]
        return join(pieces)

    return arm


def _hood(rng: Generator, reach: float, finish: Paint, scale: float) -> Mesh:
    """What covers the contact fingers at the tip of an arm."""
    length, width, height = scale * rng.uniform((0.07, 0.045, 0.045), (0.16, 0.1, 0.095))
    start, mouth, make = X * (reach - length * 0.7), X * (reach + length * 0.3), rng.random()
    if make < 0.38:
        profile = [(0, 0), (0, height * 0.3), (0.25, height * 0.6), (1, height * 0.6), (1, 0)]
        cover = lathe(start, mouth, profile, finish, 8)
    elif make < 0.72:
        cover = bar(start, mouth, width, height, finish)
    elif make < 0.82:
        return join(ring(X * reach + UP * z, length * 0.45, 0.007, finish) for z in (-0.035, 0.035))
    else:
        return join(bar(start + Y * y, mouth + Y * y, 0.008, height * 0.6, finish) for y in (-0.02, 0.02))
    return join([cover, box(mouth, (0.004, width * 0.7, height * 0.7), HOLLOW)])


def _knife(rng: Generator) -> tuple[Mesh, float]:
    """Two bolted strips, and the distance between them."""
    finish = paint(rng, COPPERS + COPPERS + METALS + DARKS + PHASES[2:], gloss=0.9, part=BLADE)
    width, thickness, depth = rng.uniform((0.035, 0.01, 0.035), (0.14, 0.028, 0.11))
    strips = [box((0.5, y, 0), (1.06, thickness, depth), finish) for y in (-width / 2, width / 2)]
    bolt, reach = paint(rng, DARKS + METALS, part=BLADE), Y * (width / 2 + 0.025)
    places = [0.0, rng.uniform(0.86, 0.98), *rng.uniform(0.1, 0.85, rng.integers(1, 4))]
    bolts = [cylinder(X * x - reach, X * x + reach, rng.uniform(0.006, 0.015), bolt, 5) for x in places]
    plates = [box((x, 0, 0), (0.16, width + 0.04, depth * 0.8), bolt) for x in (0.06, 0.94)]
    return join(strips + bolts + (plates if rng.random() < 0.25 else [])), width


def _columns(rng: Generator, style: InsulatorStyle, contacts: Vector, feet: Vector) -> Mesh:
    """Insulators, each with the swivel or jaw that it carries."""
    radius, below, above = style.radius * rng.uniform(0.55, 0.85), *rng.uniform((0.05, 0.02), (0.13, 0.13))
    steps = np.repeat([0, *np.sort(rng.uniform(0.15, 0.85, 3)), 1], 2)
    radii = [0, *np.repeat(radius * rng.uniform((0.8, 0.7, 0.3, 0.4), (1.25, 1.1, 1, 1.1)), 2), 0]
    profile, square, ringed = np.column_stack([steps, radii]), rng.random() < 0.3, rng.random() < 0.12
    pieces = []
    for contact, foot in zip(contacts, feet, strict=True):
        neck = contact - unit(contact - foot) * below
        pieces += [style.between(foot, neck), lathe(neck, contact + UP * above, profile, style.metal, 8)]
        pieces.append(bar(contact + UP * above, contact * 1.25 + UP * above, 0.045, 0.014, style.metal))
        if square:
            pieces.append(box(contact, (radius * 2.4, radius * 1.8, below), style.metal))
        if ringed:
            pieces.append(ring(neck, radius * 2.4, 0.01, style.metal))
    return join(pieces)


def _base(rng: Generator, feet: Vector) -> Mesh:
    """The beam under the insulators with its posts, drive rod and earthing blade: all look like blades."""
    steel, post = paint(rng, METALS + DARKS), paint(rng, METALS, gloss=0.1)
    first, last = feet - UP * 0.09
    width, height = rng.uniform((0.08, 0.04), (0.2, 0.12))
    pieces = [bar(first - X * 0.15, last + X * 0.15, width, height, steel)]
    pieces.append(
        cylinder(
            np.add(first, (0, 0.13, 0.06)), np.add(last, (0, rng.choice([-0.13, 0.13]), 0.06)), 0.01, steel
        )
    )
    for foot in [first, last] if rng.random() < 0.5 else [(first + last) / 2]:
        pieces.append(cylinder(foot, foot - UP * 3, rng.uniform(0.05, 0.11), post))
        pieces.append(bar(foot - Y * 0.8 - UP * 0.08, foot + Y * 0.8 - UP * 0.08, 0.08, 0.08, steel))
    if rng.random() < 0.3:
        pivot, lie = np.add(first, (0.1, -0.15, 0.08)), X if rng.random() < 0.7 else UP
        pieces.append(
            cylinder(pivot, pivot - lie * first[2] * 0.85, 0.012, paint(rng, DARKS + PHASES + METALS))
        )
    return join(pieces)


def _leads(rng: Generator, contacts: Vector) -> Mesh:
    finish, radius = paint(rng, METALS + DARKS), rng.uniform(0.005, 0.016)
    leads = []
    for contact in contacts:
        outward = np.sign(contact[0]) * X
        start = contact + outward * 0.1 + UP * 0.05
        end = start + outward * rng.uniform(-0.3, 2.5) + (0, rng.normal(0, 0.4), rng.uniform(-0.6, 2.5))
        leads.append(wire(start, end, outward * 0.25 + UP * rng.normal(0, 0.25), radius, finish))
    return join(leads)
