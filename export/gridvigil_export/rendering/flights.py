"""A drone's photos and video of a rendered line: where it truly was, and what its instruments said."""

import math
from dataclasses import dataclass

import numpy as np

from gridvigil.core.findings import Box
from gridvigil.core.geodesy import Position, wrapped_deg
from gridvigil.core.pose import Pose, focal_length_of
from gridvigil.lines.towers import Tower
from gridvigil_export.rendering.engine import Camera
from gridvigil_export.rendering.lines import CLAMPS, Line, Pylon, Thing
from gridvigil_export.rendering.meshes import Vector

ORIGIN = Position(30.52, 114.31, 42.0)
START_S = 1_780_000_000.0
LENS_MM = 50
PHOTO_SIZE, VIDEO_SIZE = (1600, 1200), (1280, 720)
_PITCH_DEG, _AIM_ABOVE_M, _PASS_M = -16.0, 0.9, 4.5


@dataclass(frozen=True)
class Shot:
    camera: Camera
    pose: Pose
    """With the errors of a receiver without RTK, and of a compass near steel."""

    def box_of(self, thing: Thing) -> Box | None:
        """None unless most of it is in the frame."""
        points = self.camera.project(thing.mesh.points[::5])
        whole = np.concatenate([points.min(0), points.max(0)])
        x0, y0, x1, y1 = np.clip(whole, 0, self.camera.size * 2).tolist()
        return (x0, y0, x1, y1) if (x1 - x0) * (y1 - y0) > 0.5 * np.prod(whole[2:] - whole[:2]) else None


class Flight:
    def __init__(self, seed: int, tower_count: int) -> None:
        self.line = Line(seed, tower_count)
        self._random = random = np.random.default_rng([seed, 1])
        self._time_s = START_S
        self._compass_deg = random.normal(0, 8)
        # East, north, up (m), yaw, pitch (degrees): an error for the day, and one that wanders.
        self._offsets = random.normal(0, (1.5, 1.5, 1.5, 0, 0.3))
        self._wander_sizes, self._wander_s = (
            np.array([0.7, 0.7, 0.7, 2.0, 0.3]),
            np.array([90, 90, 90, 40, 40]),
        )
        self._wander = random.normal(0, self._wander_sizes)
        self.towers = [
            Tower(pylon.name, place(pylon.at(np.append(random.normal(0, 3, 2), 0))))
            for pylon in self.line.pylons
        ]

    def photos(self, pylon: Pylon) -> list[Shot]:
        """Two of each conductor's clamp, from different sides of it."""
        self._pass_time(45)
        shots = []
        for clamp in CLAMPS:
            for side in (-1, 1):
                self._pass_time(self._random.uniform(4, 12))
                aim = clamp + self._random.normal((0, 0, _AIM_ABOVE_M), 0.3)
                turn_deg, pitch_deg = side * self._random.uniform(5, 30), self._random.normal(_PITCH_DEG, 5)
                offset = _stand_off(clamp, self._random.uniform(9, 13), turn_deg, pitch_deg)
                shots.append(self._shot(pylon.at(aim + offset), pylon.at(aim), PHOTO_SIZE))
        return shots

    def clips(self, pylon: Pylon, frames_per_s: float) -> list[list[Shot]]:
        """One from each side of the line: out past a conductor, and back past the one above it."""
        return [self.clip(pylon, clamps, frames_per_s) for clamps in (CLAMPS[:2], CLAMPS[2:])]

    def clip(self, pylon: Pylon, clamps: Vector, frames_per_s: float, run_up_m: float = 0) -> list[Shot]:
        self._pass_time(30)
        random = self._random
        ends = [
            (-1) ** (leg + end) * np.array([_PASS_M, 0, 0]) + clamp
            for leg, clamp in enumerate(clamps)
            for end in (0, 1)
        ]
        ends[0][0] += run_up_m
        reached_s = np.cumsum([0, *np.linalg.norm(np.diff(ends, axis=0), axis=1)]) / random.uniform(2, 3.2)
        offset = _stand_off(
            clamps[0], random.uniform(9, 11), random.normal(0, 10), random.normal(_PITCH_DEG, 3)
        )
        rates, phases = random.uniform(1, 3.5, (2, 3)), random.uniform(0, 2 * np.pi, (2, 3))
        shots = []
        for video_s in np.arange(0, reached_s[-1], 1 / frames_per_s):
            aim = np.array([np.interp(video_s, reached_s, axis) for axis in np.transpose(ends)])
            aim[2] += _AIM_ABOVE_M
            gust, shake = 0.15 * np.sin(rates * video_s + phases)
            shots.append(self._shot(pylon.at(aim + offset + gust), pylon.at(aim + gust + shake), VIDEO_SIZE))
            self._pass_time(1 / frames_per_s)
        return shots

    def _pass_time(self, seconds: float) -> None:
        self._time_s += seconds
        kept = np.exp(-seconds / self._wander_s)
        self._wander = kept * self._wander + self._random.normal(0, self._wander_sizes * np.sqrt(1 - kept**2))

    def _shot(self, position: Vector, target: Vector, size: tuple[int, int]) -> Shot:
        east, north, up = (target - position).tolist()
        errors = self._offsets + self._wander + self._random.normal(0, (0.05, 0.05, 0.05, 0.2, 0.1))
        focal_length = focal_length_of(LENS_MM)
        pose = Pose(
            place(position + errors[:3]),
            height_m=float(position[2] + errors[2]),
            yaw_deg=wrapped_deg(math.degrees(math.atan2(east, north)) + self._compass_deg + float(errors[3])),
            pitch_deg=math.degrees(math.atan2(up, math.hypot(east, north))) + float(errors[4]),
            focal_length=focal_length,
            time_s=self._time_s,
        )
        return Shot(Camera(position, target, size, math.degrees(2 * math.atan(0.5 / focal_length))), pose)


def place(point: Vector) -> Position:
    return ORIGIN.moved(*point.tolist())


def _stand_off(clamp: Vector, range_m: float, turn_deg: float, pitch_deg: float) -> Vector:
    """From what is looked at to the camera, which stays outside the line."""
    turn, pitch = np.radians([turn_deg, pitch_deg])
    level = np.cos(pitch)
    return np.asarray(
        range_m * np.array([np.sin(turn) * level, np.sign(clamp[1]) * np.cos(turn) * level, -np.sin(pitch)])
    )
