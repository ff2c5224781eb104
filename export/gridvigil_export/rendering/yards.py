"""A three-pole switch in its surroundings, and a fixed camera that watches it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from gridvigil.core.findings import Box
from gridvigil.core.model import Pixels
from gridvigil_export.rendering import surroundings
from gridvigil_export.rendering.disconnectors import BLADE, KINDS, MAKES, Y
from gridvigil_export.rendering.engine import Camera, Light, render
from gridvigil_export.rendering.meshes import PART, Mesh, Vector, join
from gridvigil_export.rendering.weather import Weather

UNSEEN_SEEDS = 1_000_000
"""Yards from this seed up are kept for measuring. Nothing is trained or tuned on them."""
POLES = range(3)
FLAT_LIGHT = Light(shadow_reach_m=0)
"""For when only the masks matter."""


class Bay:
    """The 3D scene. Pole 0 is nearest to an outdoor camera, and pole 1 stands at the origin."""

    def __init__(self, rng: Generator, kind: str) -> None:
        self.indoors = kind == "indoor_blade"
        self.pole = MAKES[kind](rng)
        spacing = rng.uniform(0.65, 1.2) if self.indoors else rng.uniform(0.9, 1.6)
        self.offsets = [Y * spacing * (index - 1) for index in POLES]
        if self.indoors:
            self.plant = self.backdrop = surroundings.room(rng, self.pole.feet[0, 0] + rng.uniform(0.08, 0.3))
        else:
            self.plant = surroundings.yard_plant(rng)
            self.backdrop = join([self.plant, surroundings.ground(rng)])

    def blade(self, index: int, travel: float) -> Mesh:
        """Travel runs from 0, closed, to 1, fully open."""
        return self.pole.blade(travel * self.pole.swing_deg).moved(self.offsets[index])

    def whole_pole(self, index: int, travel: float) -> Mesh:
        return join([self.pole.fixed.moved(self.offsets[index]), self.blade(index, travel)])

    def outline(self, index: int, depth: float, travels: Sequence[float] = ()) -> Vector:
        """Points that span a pole's contacts, `depth` of its insulators, and its blade at `travels`."""
        contacts, feet = self.pole.contacts + self.offsets[index], self.pole.feet + self.offsets[index]
        blades = [self.blade(index, travel) for travel in travels]
        swept = [blade.points[blade.vertices[:, PART] == BLADE] for blade in blades]
        return np.concatenate([contacts, contacts + (feet - contacts) * depth, *swept])

    def viewpoint(self, aside_deg: float, above_deg: float, distance: float) -> Vector:
        """A place measured from the front of an indoor switch, or from broadside to an outdoor one."""
        azimuth, elevation = np.radians([aside_deg + (180 if self.indoors else 270), above_deg])
        level = np.cos(elevation)
        position = distance * np.array([np.cos(azimuth) * level, np.sin(azimuth) * level, np.sin(elevation)])
        # A camera that looks up steeply has to come closer, or it would be under the ground.
        return np.asarray(position * min(1.0, (surroundings.GROUND_Z + 0.2) / min(position[2], -0.1)))


def bounds(points: Vector, margin: float | Vector = 0.0) -> Box:
    (x0, y0), (x1, y1) = points.min(axis=0), points.max(axis=0)
    x0, y0, x1, y1 = (
        float(edge) for edge in np.array([x0, y0, x1, y1]) + np.multiply(margin, [-1, -1, 1, 1])
    )
    return x0, y0, x1, y1


def span_px(camera: Camera, contacts: Vector) -> float:
    return float(np.linalg.norm(np.diff(camera.project(contacts), axis=0)))


class Yard:
    """The same seed always gives the same switch, surroundings and camera."""

    def __init__(self, seed: int, size: tuple[int, int] = (1280, 720), kind: str | None = None) -> None:
        rng = np.random.default_rng(seed)
        self.kind = kind or list(KINDS)[seed % len(KINDS)]
        self.bay = Bay(rng, self.kind)
        self.swing_deg = self.bay.pole.swing_deg
        sweep = np.concatenate([self.bay.outline(index, 0.4, (0, 0.5, 1)) for index in POLES])
        cameras = [self._mount_camera(rng, size, sweep) for _ in range(6)]
        closed = self._mesh((0, 0, 0))
        self.camera = min(cameras, key=lambda camera: self._drawbacks(camera, closed))
        self.boxes = self._regions(self.camera)
        """One region for each pole, as an engineer would draw it: contacts, blade and room to move."""

    def frame(
        self, travels: Sequence[float] = (0, 0, 0), weather: Weather | None = None, seed: int = 0
    ) -> Pixels:
        """Each pole at its travel, from 0 (closed) to 1 (open). `seed` sets noise and rain."""
        weather = weather or Weather()
        return weather.record(self.scene(travels, weather), np.random.default_rng(seed))

    def scene(self, travels: Sequence[float], weather: Weather) -> Pixels:
        """The picture before `weather.record` adds fog, rain, noise and compression."""
        light = weather.light(self.camera, self.bay.indoors)
        picture = render(weather.recolour(self._mesh(travels)), self.camera, light)
        return picture.over(weather.sky(self.camera.size))

    def _mesh(self, travels: Sequence[float]) -> Mesh:
        poles = [self.bay.whole_pole(index, travel) for index, travel in zip(POLES, travels, strict=True)]
        return join([*poles, self.bay.backdrop])

    def _drawbacks(self, camera: Camera, closed: Mesh) -> float:
        """How far the regions overlap, and how much of the blades something else hides."""
        blades = join(self.bay.blade(index, 0) for index in POLES)
        small = replace(camera, size=(320, 320 * camera.size[1] // camera.size[0]))
        seen, whole = (
            render(mesh, small, FLAT_LIGHT, 1).masks[..., BLADE - 1].sum() for mesh in (closed, blades)
        )
        return _overlap(self._regions(camera)) + 4 * float(1 - seen / whole)

    def _regions(self, camera: Camera) -> list[Box]:
        outlines = [self.bay.outline(index, 0.25, (0, 0.25)) for index in POLES]
        return [bounds(camera.project(points), 0.13 * span_px(camera, points[:2])) for points in outlines]

    def _mount_camera(self, rng: Generator, size: tuple[int, int], subject: Vector) -> Camera:
        """Off to one side and off the level, as an installer would, so that no pole hides another."""
        side = rng.choice([-1, 1])
        if self.bay.indoors:
            aside_deg, above_deg = side * rng.uniform(20, 40), rng.uniform(-25, 15)
        elif self.kind == "pantograph":
            aside_deg, above_deg = side * rng.uniform(35, 50), rng.uniform(15, 28)
        else:
            aside_deg, above_deg = side * rng.uniform(10, 45), rng.uniform(24, 40)
        position = self.bay.viewpoint(aside_deg, above_deg, rng.uniform(6, 11))
        camera = Camera(position, (subject.min(axis=0) + subject.max(axis=0)) / 2, size)
        filled = np.abs(camera.project(subject) / size * 2 - 1).max()
        half_width = np.tan(np.radians(camera.fov_deg / 2)) * filled * rng.uniform(1.15, 1.35)
        return replace(camera, fov_deg=2 * np.degrees(np.arctan(half_width)))


def _overlap(boxes: list[Box]) -> float:
    """The share of the middle region that the first one covers."""
    first, middle = np.reshape(boxes[:2], (2, 2, 2))
    shared = np.minimum(first[1], middle[1]) - np.maximum(first[0], middle[0])
    return float(np.prod(shared.clip(0) / (middle[1] - middle[0])))
