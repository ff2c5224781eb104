"""Stockbridge dampers, and the fittings that get mistaken for them, on a conductor along the x axis.

Lengths are in units of a whole damper's length.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from gridvigil_export.rendering.meshes import Mesh, Paint, bar, box, cylinder, join, lathe, tube

DAMPER_PART = 1
_BALL = [(0.5 - 0.5 * np.cos(angle), np.sin(angle)) for angle in np.linspace(0, np.pi, 7)]


def metal(random: Generator) -> Paint:
    """Zinc from new to black with age, or rust."""
    level = random.uniform(0.12, 0.9)
    tint = random.normal(1, 0.03, 3)
    if random.random() < 0.3:
        level, tint = random.uniform(0.2, 0.62), tint * np.array([0.45, 0.66, 1]) ** random.uniform(0.3, 1.3)
    blue, green, red = np.clip(level * tint, 0, 1)
    return Paint((blue, green, red), gloss=random.uniform(0, 0.5), grime=random.uniform(0.1, 0.9))


def conductor(random: Generator, radius: float) -> Mesh:
    level = random.uniform(0.2, 0.85)
    paint = Paint((level, level, level * random.uniform(0.95, 1.05)), random.uniform(0, 0.5), 0.15)
    pieces = [cylinder((-8, 0, 0), (8, 0, 0), radius, paint)]
    if random.random() < 0.2:  # armour rods
        start = random.uniform(-0.9, 0.3)
        along = np.linspace(start, start + random.uniform(0.4, 1.3), 48)
        for phase in np.linspace(0, 2 * np.pi, random.integers(1, 5), endpoint=False):
            turn = along * 28 + phase
            pieces.append(
                tube(np.c_[along, radius * np.cos(turn), radius * np.sin(turn)], radius * 0.4, paint, 4)
            )
    return join(pieces)


def damper(random: Generator, wire_radius: float, state: str) -> Mesh:
    """`state` is intact, missing_head or drooping."""
    paint = replace(metal(random), part=DAMPER_PART)
    clamp_paint = paint if random.random() < 0.55 else replace(metal(random), part=DAMPER_PART)
    drop = wire_radius + random.uniform(0.085, 0.19)
    head = _HEADS[random.choice(len(_HEADS), p=[0.38, 0.24, 0.12, 0.18, 0.08])]
    length, girth = random.uniform(0.26, 0.42), random.uniform(0.04, 0.09)
    imbalance = random.uniform(0, 0.17) if head is not _bell and random.random() < 0.6 else 0.0
    cable_radius, usual_sag_deg = random.uniform(0.009, 0.017), random.uniform(-2, 9)
    harmed = [False, False] if state == "intact" else [True, random.random() < 0.45]
    pieces = [_clamp(random, wire_radius, drop, clamp_paint)]
    head_seed, mismatched = random.integers(2**32), random.random() < 0.15  # heads rust at their own pace
    for side, is_harmed in zip(random.permutation([-1, 1]), harmed, strict=True):
        reach = 0.5 + side * imbalance * 0.4
        lost = is_harmed and (state == "missing_head" or (len(pieces) > 1 and random.random() < 0.4))
        if lost:
            reach *= random.uniform(0.2, 0.55) if random.random() < 0.5 else random.uniform(0.55, 0.95)
        sag_deg = random.uniform(28, 75) if is_harmed and not lost else usual_sag_deg + random.uniform(-2, 3)
        bend = random.uniform(0.04, 0.1)
        arm = [cylinder((bend, 0, 0), (reach - 0.02, 0, 0), cable_radius, paint, 5)]
        if not lost:
            scale = 1 + side * imbalance
            own = replace(metal(random), part=DAMPER_PART) if mismatched else paint
            weight = head(
                np.random.default_rng(head_seed), min(length * scale, reach - 0.07), girth * scale, own
            )
            arm.append(weight.moved((reach, 0, 0)))
        root = cylinder((0, 0, 0), (bend, 0, 0), cable_radius, paint, 5)
        hanging = join([root, join(arm).turned((0, 1, 0), sag_deg, (bend, 0, 0))])
        pieces.append(hanging.turned((0, 0, 1), 90 - 90 * side).moved((0, 0, -drop)))
    return join(pieces)


def fitting(random: Generator, wire_radius: float) -> Mesh:
    return _FITTINGS[random.integers(len(_FITTINGS))](random, wire_radius, metal(random))


def _ellipsoid(start: tuple[float, ...], end: tuple[float, ...], radius: float, paint: Paint) -> Mesh:
    return lathe(start, end, np.array(_BALL) * (1, radius), paint)


def _clamp(random: Generator, wire_radius: float, drop: float, paint: Paint) -> Mesh:
    half, depth = random.uniform(0.03, 0.068), random.uniform(0.035, 0.07)
    jaw, sleeve = wire_radius + random.uniform(0.012, 0.035), half * random.uniform(0.9, 1.5)
    pieces = [
        cylinder((-half, 0, 0), (half, 0, 0), jaw, paint),
        box((0, 0, -drop / 2), (2 * half * random.uniform(0.55, 1), depth, drop), paint),
        cylinder((-sleeve, 0, -drop), (sleeve, 0, -drop), random.uniform(0.018, 0.032), paint),
    ]
    bolt_z = -drop * 0.45
    if random.random() < 0.55:  # the bolt sits in a rounded lug above the conductor
        bolt_z = jaw + random.uniform(0, 0.025)
        pieces.append(box((0, 0, bolt_z / 2), (1.9 * half, depth, bolt_z), paint))
        pieces.append(cylinder((0, -depth / 2, bolt_z), (0, depth / 2, bolt_z), 0.95 * half, paint, 10))
    bolt = replace(metal(random), part=paint.part)
    pieces.append(cylinder((0, -depth, bolt_z), (0, depth * random.uniform(0.7, 1.5), bolt_z), 0.02, bolt, 6))
    return join(pieces)


# A head's outer end is at the origin, and it reaches back along -x.
def _bell(random: Generator, length: float, girth: float, paint: Paint) -> Mesh:
    nose, taper = random.uniform(0.02, 0.22), random.uniform(0.85, 1.1)
    outline = np.array([(0, 0), (0, 0.55), (nose / 3, 0.85), (nose, 1), (1, taper), (1, 0)])
    pieces = [lathe((0, 0, 0), (-length, 0, 0), outline * (1, girth), paint, 12)]
    if random.random() < 0.5:  # a hollow head shows its dark inside
        dark = replace(paint, colour=(0.03, 0.03, 0.04), gloss=0)
        pieces.append(
            cylinder((-length + 0.01, 0, 0), (-length - 0.002, 0, 0), 0.72 * taper * girth, dark, 10)
        )
    if random.random() < 0.2:  # a band of zinc that the rust has not reached
        start, width = random.uniform(0.2, 0.8) * length, random.uniform(0.1, 0.2) * length
        band = replace(metal(random), part=paint.part)
        pieces.append(
            cylinder((-start, 0, 0), (-start - width, 0, 0), 1.01 * max(taper, 1) * girth, band, 12)
        )
    return join(pieces)


def _fork(random: Generator, length: float, girth: float, paint: Paint) -> Mesh:
    """Two prongs reach back from a yoke, beside and below the cable."""
    spread, below = girth * random.uniform(0.5, 1.1), girth * random.uniform(0, 1.3)
    knob, prong = random.uniform(0.55, 0.95) * girth, random.uniform(0.35, 0.6) * girth
    pieces = [_ellipsoid((0.01, 0, 0), (-2.2 * girth, 0, 0), girth * random.uniform(0.7, 1), paint)]
    for y in (-spread, spread):
        path = [
            (-0.4 * girth, 0, 0),
            (-girth, y * 0.8, -below * 0.8),
            (-length / 2, y, -below),
            (-length, y, -below),
        ]
        pieces.append(tube(path, prong, paint))
        pieces.append(_ellipsoid((-length * 0.55, y, -below), (-length * 1.04, y, -below), knob, paint))
    return join(pieces)


def _dog_bone(random: Generator, length: float, girth: float, paint: Paint) -> Mesh:
    knob = girth * random.uniform(0.8, 1.15)
    bone = [cylinder((0, -length / 2, 0), (0, length / 2, 0), knob * 0.45, paint)]
    bone += [_ellipsoid((0, y - knob, 0), (0, y + knob, 0), knob, paint) for y in (-length / 2, length / 2)]
    tilted = join(bone).turned((0, 0, 1), random.uniform(0, 75)).turned((1, 0, 0), random.uniform(-40, 40))
    return tilted.moved((-length / 4, 0, -knob / 2))


def _club(random: Generator, length: float, girth: float, paint: Paint) -> Mesh:
    waist, tail = random.uniform(0.45, 0.8), random.uniform(0.5, 1.1)
    outline = np.array(
        [(0, 0), (0.05, 0.7), (0.2, 1), (0.4, 0.85), (0.55, waist), (0.85, tail), (1, tail * 0.6), (1, 0)]
    )
    return lathe((0, 0, 0), (-length, 0, -girth * random.uniform(0, 0.9)), outline * (1, girth), paint)


def _hook(random: Generator, length: float, girth: float, paint: Paint) -> Mesh:
    below = girth * random.uniform(1, 1.8)
    path = [(-0.05, 0, 0.01), (-0.02, 0, -below / 2), (-0.08, 0, -below), (-length, 0, -below * 1.1)]
    ends = [_ellipsoid((x + girth, 0, z), (x - girth, 0, z), girth * 0.7, paint) for x, _, z in path[::3]]
    return join([tube(path, girth * 0.55, paint), *ends])


_HEADS = (_bell, _fork, _club, _dog_bone, _hook)


def _splice(random: Generator, wire_radius: float, paint: Paint) -> Mesh:
    half, radius = random.uniform(0.15, 0.6), wire_radius + random.uniform(0.012, 0.05)
    taper = random.uniform(0.01, 0.3)
    outline = [(0, wire_radius), (taper, radius), (1 - taper, radius), (1, wire_radius)]
    return lathe((-half, 0, 0), (half, 0, 0), outline, paint)


def _groove_clamps(random: Generator, wire_radius: float, paint: Paint) -> Mesh:
    """Bolted clamps that tie a second wire alongside."""
    gap, pitch, count = wire_radius * random.uniform(2, 4), random.uniform(0.1, 0.35), random.integers(1, 4)
    pieces = [cylinder((-8, 0, -gap), (random.choice([0.6, 8]), 0, -gap), wire_radius, paint)]
    size = (random.uniform(0.06, 0.2), 0.07, gap + 3.5 * wire_radius)
    for x in (np.arange(count) - (count - 1) / 2) * pitch:
        pieces += [
            box((x, 0, -gap / 2), size, paint),
            cylinder((x, -0.08, -gap / 2), (x, 0.08, -gap / 2), 0.018, paint),
        ]
    return join(pieces)


def _spacer(random: Generator, wire_radius: float, paint: Paint) -> Mesh:
    gap, half = random.uniform(0.25, 0.5), random.uniform(0.03, 0.07)
    pieces = [
        bar((0, 0, 0), (0, 0, -gap), random.uniform(0.03, 0.08), random.uniform(0.03, 0.08), paint),
        cylinder((-8, 0, -gap), (8, 0, -gap), wire_radius, paint),
        *(cylinder((-half, 0, z), (half, 0, z), wire_radius + 0.03, paint) for z in (0, -gap)),
    ]
    return join(pieces).turned((1, 0, 0), random.uniform(-90, 90))


def _suspension_clamp(random: Generator, wire_radius: float, paint: Paint) -> Mesh:
    half, radius = random.uniform(0.2, 0.45), wire_radius + random.uniform(0.02, 0.06)
    pieces = [
        _ellipsoid((-half, 0, -0.015), (half, 0, -0.015), radius, paint),
        bar(
            (0, 0, 0),
            (random.normal(0, 0.05), 0, random.uniform(0.25, 0.5)),
            0.05,
            random.uniform(0.04, 0.1),
            paint,
        ),
    ]
    pieces += [
        cylinder((x, 0, -radius - 0.04), (x, 0, radius + 0.03), 0.016, paint) for x in (-half / 2, half / 2)
    ]
    return join(pieces)


def _links(random: Generator, wire_radius: float, paint: Paint) -> Mesh:
    """Shackles and plates, as at the end of a tension string."""
    pieces = []
    joints = np.linspace(-0.6, 0.6, random.integers(3, 7))
    for index, x in enumerate(joints[:-1]):
        plate = box(
            (x + 0.1, 0, 0),
            (joints[1] - joints[0] + 0.05, random.uniform(0.02, 0.06), random.uniform(0.05, 0.14)),
            paint,
        )
        pin = cylinder((x, -0.09, 0), (x, 0.11, 0), wire_radius * 0.5 + 0.015, paint)
        pieces.append(join([plate, pin]).turned((1, 0, 0), 90 * index))
    return join(pieces)


def _lumps(random: Generator, wire_radius: float, paint: Paint) -> Mesh:
    """Birds, marker balls, tags and debris."""
    pieces = []
    for _ in range(random.integers(1, 4)):
        start = np.array([random.uniform(-0.5, 0.5), 0, random.normal(0, wire_radius)])
        pieces.append(
            _ellipsoid(
                tuple(start), tuple(start + random.normal(0, 0.14, 3)), random.uniform(0.03, 0.1), paint
            )
        )
    return join(pieces)


_FITTINGS: tuple[Callable[[Generator, float, Paint], Mesh], ...] = (
    _splice,
    _groove_clamps,
    _spacer,
    _suspension_clamp,
    _links,
    _lumps,
)
