"""An overhead line with known defects. Metres: x east, y north, z up."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import cv2
import numpy as np
from numpy.random import Generator

from gridvigil.core.model import Pixels
from gridvigil_export.rendering import line_hardware, towers
from gridvigil_export.rendering.blending import blended
from gridvigil_export.rendering.engine import Camera, Light, render
from gridvigil_export.rendering.hardware import METALS, paint
from gridvigil_export.rendering.meshes import UP, Mesh, Paint, Vector, bar, box, join, rotation, tube

CLAMPS = np.array([(0, -3.6, 18.0), (0, -3.0, 22.0), (0, 3.3, 20.0)])
"""Where the three conductors hang, from the foot of a tower whose line runs along x."""
_STRING_M, _TOP_M = 1.5, 27.0
_DAMPERS_AT_M = (-2.1, -1.1, 1.1, 2.1)
_LAND_PX, _LAND_M = 1024, 240.0
_CROPS = [(50, 95, 70), (60, 120, 95), (85, 125, 150), (40, 70, 45), (95, 150, 160), (70, 95, 115)]


@dataclass(frozen=True)
class Thing:
    """A damper or a nest."""

    check: str
    state: str
    """intact, missing_head, drooping or nest."""
    tower: str
    mesh: Mesh

    @property
    def centre(self) -> Vector:
        return np.asarray((self.mesh.points.min(0) + self.mesh.points.max(0)) / 2, np.float64)


class Pylon:
    """A lattice suspension tower, with twelve dampers about it and the spans on both sides."""

    def __init__(self, name: str, foot: Vector, heading_deg: float, random: Generator) -> None:
        self.name, self._foot, self._heading_deg = name, foot, heading_deg
        self._seed = int(random.integers(2**32))
        self._wire_radius = random.uniform(0.009, 0.014)
        length_m = random.uniform(0.38, 0.55)
        damaged = random.random((len(CLAMPS), len(_DAMPERS_AT_M))) < 0.1
        if random.random() < 0.3:  # the hard case: two side by side
            first = 2 * random.integers(2)
            damaged[random.integers(len(CLAMPS)), first : first + 2] = True
        self.things = []
        for (phase, place), is_damaged in np.ndenumerate(damaged):
            state = str(random.choice(["missing_head", "drooping"], p=[0.7, 0.3])) if is_damaged else "intact"
            mesh = line_hardware.damper(
                np.random.default_rng(self._seed), self._wire_radius / length_m, state
            )
            mesh.points[:] *= length_m
            along_m = _DAMPERS_AT_M[place]
            mesh = mesh.turned(UP, 180 * int(random.integers(2))).moved(
                CLAMPS[phase] + (along_m, 0, _sag_m(along_m))
            )
            self.things.append(Thing("damper", state, name, self._placed(mesh)))
        for clamp in CLAMPS[random.random(len(CLAMPS)) < 0.3]:
            seat = clamp * (1, random.uniform(0.4, 0.7), 1) + UP * (_STRING_M + 0.2)
            self.things.append(Thing("nest", "nest", name, self._placed(towers.nest(random).moved(seat))))

    def at(self, local: Vector) -> Vector:
        return np.asarray(local @ rotation(UP, self._heading_deg).T + self._foot)

    @cached_property
    def mesh(self) -> Mesh:
        random = np.random.default_rng(self._seed)
        steel, aluminium = paint(random, METALS, gloss=0.2), paint(random, METALS[1:3], gloss=0.3)
        string = towers.insulator_string(random, 8).turned((0, 1, 0), 90)
        along_m = np.array([-120, -60, -25, -8, 0, 8, 25, 60, 120])
        pieces = [_body(steel)]
        for clamp in CLAMPS:
            tip = clamp + UP * _STRING_M
            pieces += [
                _arm(tip, steel),
                string.moved((clamp + tip) / 2),
                bar(clamp, tip, 0.025, 0.025, steel),
                box(clamp, (0.24, 0.05, 0.06), steel),
                tube(clamp + np.c_[along_m, 0 * along_m, _sag_m(along_m)], self._wire_radius, aluminium),
            ]
        return join([self._placed(join(pieces)), *(thing.mesh for thing in self.things)])

    def _placed(self, mesh: Mesh) -> Mesh:
        return mesh.turned(UP, self._heading_deg).moved(self._foot)


class Line:
    def __init__(self, seed: int, tower_count: int) -> None:
        random = np.random.default_rng(seed)
        self._seed, heading_deg, foot = seed, random.uniform(0, 360), np.zeros(3)
        self.pylons = []
        for number in range(1, tower_count + 1):
            self.pylons.append(Pylon(f"T{number}", foot, heading_deg, random))
            foot = self.pylons[-1].at(np.array([random.uniform(120, 320), 0, 0]))
            heading_deg += random.normal(0, 6)

    def picture(self, pylon: Pylon, camera: Camera) -> Pixels:
        drawn = render(pylon.mesh, camera, self._light, oversampling=1).over(self.backdrop(camera))
        # A lens's softness hides the stair-steps at a quarter of the cost of oversampling.
        return np.asarray(cv2.GaussianBlur(drawn, (3, 3), 0.7), np.uint8)

    def backdrop(self, camera: Camera) -> Pixels:
        """Fields to the horizon, a little out of focus."""
        width, height = camera.size[0] // 3, camera.size[1] // 3
        to_pixels = np.array([[width / 2, 0, width / 2], [0, height / 2, height / 2], [0, 0, 1]])
        from_ground = to_pixels @ camera.matrix()[np.ix_([0, 1, 3], [0, 1, 3])]
        to_ground = np.linalg.inv(from_ground)
        to_land = np.diag([_LAND_PX / _LAND_M, _LAND_PX / _LAND_M, 1]) @ to_ground
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        land = cv2.warpPerspective(
            self._land, to_land, (width, height), flags=flags, borderMode=cv2.BORDER_REFLECT
        )
        nearness = (
            to_ground[2, 0] * np.arange(width)
            + to_ground[2, 1] * np.arange(height)[:, None]
            + to_ground[2, 2]
        )
        clear = np.exp(-1 / (500 * np.maximum(nearness, 1e-5))).astype(np.float32)
        hazy = blended(land, np.full_like(land, (228, 216, 205)), clear)
        return np.asarray(cv2.resize(hazy, camera.size), np.uint8)

    @cached_property
    def _light(self) -> Light:
        return towers.daylight(np.random.default_rng(self._seed), shadow_reach_m=0)

    @cached_property
    def _land(self) -> Pixels:
        random = np.random.default_rng(self._seed)
        size = (_LAND_PX, _LAND_PX)
        fields = cv2.resize(
            random.choice(_CROPS, (7, 11)).astype(np.float32), size, interpolation=cv2.INTER_NEAREST
        )
        for x, y, radius in random.integers((0, 0, 4), (_LAND_PX, _LAND_PX, 13), (350, 3)).tolist():
            cv2.circle(fields, (x, y), radius, (np.array(_CROPS[3]) * random.uniform(0.6, 1.2)).tolist(), -1)
        octaves = [
            cv2.resize(random.normal(0, 0.11, (side, side)).astype(np.float32), size)
            for side in (24, 96, 320, 1024)
        ]
        return np.asarray(np.clip(fields * np.exp(np.sum(octaves, axis=0))[..., None], 0, 255), np.uint8)


def _sag_m(along_m: float | Vector) -> Vector:
    """Straight near the clamp, so that the dampers sit on the wire."""
    return np.asarray(np.interp(np.abs(along_m), (0, 8, 25, 60, 120), (0, -0.5, -1.5, -3.1, -4.2)))


def _corners(height_m: float) -> Vector:
    half_m = np.interp(height_m, (0, 17, _TOP_M), (2.6, 0.75, 0.3))
    return np.asarray(np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]) * half_m + UP * height_m)


def _body(steel: Paint) -> Mesh:
    pieces = []
    for low, high in pairwise(map(_corners, (0, 5, 9, 12, 14.5, *np.arange(17, _TOP_M + 0.1, 1.25)))):
        for side in range(4):
            pieces.append(bar(low[side], high[side], 0.09, 0.09, steel))
            braces = ((low[side], high[side - 1]), (low[side - 1], high[side]))
            pieces += [bar(*ends, 0.04, 0.04, steel) for ends in braces]
    return join(pieces)


def _arm(tip: Vector, steel: Paint) -> Mesh:
    side = slice(0, 2) if tip[1] < 0 else slice(2, 4)
    roots = np.concatenate([_corners(tip[2])[side], _corners(tip[2] + 1.25)[side]])
    pieces = [bar(root, tip, 0.06, 0.06, steel) for root in roots]
    for near, far in pairwise([roots + share * (tip - roots) for share in (0, 0.3, 0.55, 0.8)]):
        pieces += [bar(near[a], far[b], 0.035, 0.035, steel) for a, b in ((0, 1), (2, 0), (3, 1))]
        pieces += [bar(far[a], far[b], 0.035, 0.035, steel) for a, b in ((0, 1), (0, 2), (1, 3))]
    return join(pieces)
