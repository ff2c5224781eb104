"""Houses, roads and fences as a drone sees them behind a line."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.random import Generator

from gridvigil_export.rendering.engine import Camera, Light, Picture, render
from gridvigil_export.rendering.hardware import DARKS, METALS, PALES, Colour, paint
from gridvigil_export.rendering.meshes import UP, Mesh, Paint, bar, box, join

_WALLS: list[Colour] = [*PALES, (0.95, 0.95, 0.95), (0.62, 0.72, 0.85), (0.25, 0.3, 0.48), (0.55, 0.56, 0.57)]
_ROOFS: list[Colour] = [
    (0.3, 0.3, 0.6),
    (0.28, 0.28, 0.3),
    (0.7, 0.45, 0.2),
    (0.45, 0.5, 0.72),
    (0.6, 0.6, 0.6),
]
_PLOT_M, _PLOTS = 15, range(-3, 4)


def render_town(random: Generator, side_px: int) -> Picture:
    """Clear between the buildings, where real ground can show."""
    pieces = [piece for x, y in product(_PLOTS, _PLOTS) for piece in _plot(random, x * _PLOT_M, y * _PLOT_M)]
    for _ in range(random.integers(1, 4)):
        road = _road(random).moved((0, (random.integers(-2, 2) + 0.5) * _PLOT_M, 0))
        pieces.append(road.turned(UP, 90 * int(random.integers(2))))
    town = join(pieces).turned(UP, random.uniform(0, 360))
    down, width_m = np.radians(random.uniform(8, 65)), np.exp(random.uniform(np.log(22), np.log(95)))
    eye = 200 * np.array([0, -np.cos(down), np.sin(down)])
    sun, sky = random.uniform(0, 1.3) * (random.random() < 0.7), random.uniform(0.3, 0.9)
    light = Light(
        (random.normal(), random.normal(-0.5), random.uniform(0.5, 1.5)),
        (sun * 0.9, sun * 0.95, sun),
        (sky,) * 3,
        shadow_reach_m=width_m,
        haze_per_m=random.uniform(0, 0.04) ** 2,
        grime_per_m=random.uniform(0.3, 3),
    )
    return render(town, Camera(eye, 3 * UP, (side_px, side_px), np.degrees(width_m / 200)), light)


def _plot(random: Generator, x: float, y: float) -> Iterator[Mesh]:
    place = np.array([x, y, 0]) + random.normal(0, 1.2, 3) * (1, 1, 0)
    heading_deg = 90 * random.integers(4) + random.normal(0, 8)
    pieces = [_house(random)] if random.random() < 0.8 else []
    if random.random() < 0.45:
        pieces.append(_fence(random).moved((0, -6.5, 0)))
    for _ in range(random.integers(5)):  # sheds, tanks, cars and heaps
        size = random.uniform(0.5, (4, 2, 2))
        foot = random.uniform(-7, 7, 3) * (1, 1, 0)
        pieces.append(box(foot + UP * size / 2, size, paint(random, _WALLS + _ROOFS + DARKS)))
    return (piece.turned(UP, heading_deg).moved(place) for piece in pieces)


def _house(random: Generator) -> Mesh:
    (width, depth), floors = random.uniform(6, (13, 9)), random.choice([1, 2, 3, 6], p=[0.3, 0.4, 0.24, 0.06])
    height, wall = 3.0 * floors, paint(random, _WALLS, gloss=0)
    glass, trim = paint(random, DARKS + METALS[:1], gloss=0.6), paint(random, _WALLS + DARKS, gloss=0)
    pieces = [
        box(UP * height / 2, (width, depth, height), wall),
        _roof(random, width, depth).moved(UP * height),
    ]
    (wide, high), pitch_m = random.uniform(0.6, (1.9, 1.6)), random.uniform(2.2, 3.6)
    # Each window goes through the house, and so shows on two walls.
    for length, through, turn_deg in ((width, depth, 0), (depth, width, 90)):
        for along, level in product(np.arange(1.4 - length / 2, length / 2 - 1, pitch_m), range(floors)):
            middle = (along, 0, 3 * level + 1.7)
            window = [
                box(middle, (wide, through + 0.14, high), glass),
                box(middle, (wide + 0.2, through + 0.08, high + 0.2), trim),
                box(middle, (0.08, through + 0.2, high), trim),
            ]
            if random.random() < 0.85:
                pieces.append(join(window).turned(UP, turn_deg))
    if random.random() < 0.5:
        ledge = (width + 0.3, depth + random.uniform(0.3, 2), random.uniform(0.1, 0.5))
        pieces += [box(UP * 3 * level, ledge, trim) for level in range(1, floors + 1)]
    return join(pieces)


def _roof(random: Generator, width: float, depth: float) -> Mesh:
    tiles, rise = paint(random, _ROOFS, gloss=0.1), random.choice([0, depth * random.uniform(0.15, 0.4)])
    pieces = [box(UP * rise, (width + 0.6, 0.3, 0.35), paint(random, _ROOFS + _WALLS))]
    ribs = np.arange(-width / 2, width / 2, random.uniform(0.4, 1.2)) if random.random() < 0.5 else ()
    for eave in ((0, -depth / 2 - 0.4, 0), (0, depth / 2 + 0.4, 0)):
        rib = bar(eave, UP * rise, 0.12, 0.32, tiles)
        pieces += [bar(eave, UP * rise, width + 0.6, 0.15, tiles), *(rib.moved((x, 0, 0)) for x in ribs)]
    return join(pieces)


def _fence(random: Generator) -> Mesh:
    finish, height = paint(random, _WALLS + DARKS, gloss=0), random.uniform(1, 2)
    post = box(UP * height / 2, (random.uniform(0.08, 0.45), 0.15, height), finish)
    rails = [box(UP * height * share, (14, 0.1, random.uniform(0.06, 0.4)), finish) for share in (0.2, 0.9)]
    return join([*rails, *(post.moved((x, 0, 0)) for x in np.arange(-7, 7, random.uniform(0.4, 2.5)))])


def _road(random: Generator) -> Mesh:
    level, width, white = random.uniform(0.3, 0.8), random.uniform(3, 8), Paint((0.9, 0.9, 0.9), 0, 0.3)
    height = random.uniform(0.02, 0.1)  # so that two roads never lie in one plane
    pieces = [box((0, 0, 0), (120, width, height), Paint((level, level, level), 0, 0.6))]
    if random.random() < 0.6:
        pieces += [box((0, side * 0.45 * width, 0), (120, 0.15, 0.16), white) for side in (-1, 1)]
        pieces += [box((x, 0, 0), (2, 0.15, 0.16), white) for x in range(-60, 60, 5)]
    return join(pieces)
