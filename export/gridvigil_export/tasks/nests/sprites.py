"""Rendered steelwork, with and without a nest in it."""

import numpy as np
from numpy.random import Generator

from gridvigil_export.rendering import towers
from gridvigil_export.rendering.engine import Camera, render
from gridvigil_export.rendering.meshes import join
from gridvigil_export.tasks.detection.sprites import COMPASS, Sprite

STATES = ("nest", "bare", "nest")
_SIDE_PX, _FIELD_M, _DISTANCE_M = 256, 2.1, 15.0
_LEAST_SHOWN = 0.17
"""Of the nest's box. With less, nobody would see the nest."""
_EDGE = np.minimum(np.arange(_SIDE_PX), np.arange(_SIDE_PX)[::-1]).clip(2, 26) / 24 - 1 / 12
_FADE = np.outer(_EDGE, _EDGE)[..., None]


def render_sprite(random: Generator, state: str) -> Sprite:
    """The outline of a bare sprite is where a nest would have been."""
    elevation = np.radians(np.clip(random.normal(15, 25), -50, 70))
    eye = _DISTANCE_M * np.array([0, -np.cos(elevation), np.sin(elevation)])
    camera = Camera(eye, (0, 0, 0), (_SIDE_PX, _SIDE_PX), np.degrees(_FIELD_M / _DISTANCE_M))
    nest = towers.nest(random)
    points = camera.project(nest.points).astype(np.float32)
    # The few farthest twigs are not seen, and labellers leave them out.
    outline = points[np.argpartition(points @ COMPASS.T, -8, axis=0)[-8]]
    while True:
        steel = towers.steelwork(random)
        picture = render(
            join([steel, nest]) if state == "nest" else steel, camera, towers.daylight(random, 1.5)
        )
        shown = picture.masks[..., towers.NEST_PART - 1].sum() / 255 / np.ptp(outline, axis=0).prod()
        if state != "nest" or shown > _LEAST_SHOWN:
            return Sprite(
                (np.dstack([picture.colour, picture.alpha]) * _FADE).astype(np.uint8), outline, state
            )
