"""Rendered dampers and fittings, each on a level wire, ready to be pasted into photos."""

import numpy as np
from numpy.random import Generator

from gridvigil_export.rendering import line_hardware
from gridvigil_export.rendering.engine import Camera, Light, render
from gridvigil_export.rendering.meshes import join
from gridvigil_export.tasks.detection.sprites import COMPASS, Sprite

STATES = ("intact", "missing_head", "drooping", "fitting")
STATE_CYCLE = [STATES[index] for index in (0, 1, 3, 0, 2, 3, 0, 1, 0, 3, 1, 0)]
_SIZE, WHOLE_PX = (224, 176), 128
_DISTANCE = 40.0


def render_sprite(random: Generator, state: str) -> Sprite:
    radius = random.uniform(0.011, 0.036)
    thing = (
        line_hardware.fitting(random, radius)
        if state == "fitting"
        else line_hardware.damper(random, radius, state)
    )
    elevation_deg = np.clip(random.normal(5, 27), -62, 62)
    if state != "drooping" and random.random() < 0.17:  # from above or below, the heads lie along the wire
        elevation_deg = random.choice([-1, 1]) * random.uniform(55, 88)
    # Seen end-on, one head hides the other, and nobody could call the damper damaged.
    azimuth_deg = np.clip(random.normal(0, 27), *((-68, 68) if state in ("intact", "fitting") else (-56, 56)))
    thing, wire = (
        mesh.turned((1, 0, 0), elevation_deg).turned((0, 0, 1), azimuth_deg)
        for mesh in (thing, line_hardware.conductor(random, radius))
    )
    fov_deg = np.degrees(_SIZE[0] / WHOLE_PX / _DISTANCE)
    camera = Camera((0, -_DISTANCE, -0.1), (0, 0, -0.1), _SIZE, fov_deg)
    sun, sky, ground = (
        random.uniform(0, 1.2) * (random.random() < 0.6),
        random.uniform(0.4, 1),
        random.uniform(0.05, 0.3),
    )
    towards_sun = (random.normal(), random.normal(), random.uniform(0.3, 1.5))
    light = Light(
        towards_sun,
        (sun * 0.9, sun * 0.95, sun),
        (sky,) * 3,
        (ground,) * 3,
        0,
        grime_per_m=random.uniform(20, 90),
    )
    picture = render(join([thing, wire]), camera, light)
    pixels = np.dstack([picture.colour, picture.alpha])
    pixels[:4] = pixels[-4:] = 0
    points = camera.project(thing.points[np.abs(thing.points[:, 0]) < 1]).astype(np.float32)
    return Sprite(pixels, points[(points @ COMPASS.T).argmax(0)], state)
