"""Where a thing is, from the rays along which it was seen.

Each sighting measures two angles and a range. A generalised least-squares fit weighs them by what is known
of their errors, most of which are shared between pictures taken close together: that is why two pictures can
agree to half a metre on a place that is known only to five.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from gridvigil.core.geodesy import Position
from gridvigil.core.pose import Pose
from gridvigil.core.sightings import Sighting

Array = NDArray[np.float64]
Method = Literal["laser", "triangulation", "apparent size", "aircraft"]

_USUAL_SIZE_M = {"missing_head": 0.19, "drooping": 0.3, "damper": 0.25, "nest": 0.6}
"""The side of a square as large as the box: it changes less than the length does with the angle of view."""
# Standard deviations. Those of range are of its logarithm.
_SIZE_SPREAD, _FORESHORTENING, _LASER_M = 0.45, 0.18, 0.5
_COMPASS = math.radians(15)
"""Steel towers and line currents turn a compass, and nothing in the tags shows it."""
_YAW_DRIFT, _PITCH_DRIFT, _POINTING = np.radians([1.5, 0.5, 0.5])
_TIMING_M, _UNKNOWN_HEIGHT_M = 0.15, 20.0
_GIMBAL_S, _GNSS_FAST_S, _GNSS_SLOW_S = 20.0, 120.0, 3600.0
"""How long an error lasts."""
_RADIUS_95 = 2.45
_CONTRADICTION = 5.0
"""In chi-square for each degree of freedom."""
_UNKNOWN_RANGE_M = 40.0


@dataclass(frozen=True, slots=True)
class Location:
    position: Position
    method: Method
    uncertainty_m: float
    """The horizontal radius meant to hold the thing 19 times in 20."""
    log_evidence: float = math.nan
    """How well one point explains the rays. Only differences mean anything; NaN without rays."""

    def as_json(self) -> dict[str, object]:
        return {
            **self.position.as_json(),
            "method": self.method,
            "uncertainty_m": math.ceil(self.uncertainty_m),
        }


def locate(sightings: Sequence[Sighting]) -> Location | None:
    if rays := [ray for sighting in sightings if (ray := _ray(sighting))]:
        return _Fit(rays).location()
    for sighting in sorted(sightings, key=lambda sighting: -sighting.length_px):
        if pose := sighting.pose:
            range_m = (_range_by_size_m(sighting) or _UNKNOWN_RANGE_M) * math.exp(2 * _SIZE_SPREAD)
            return Location(
                pose.aircraft, "aircraft", range_m + _RADIUS_95 * pose.accuracy_m + pose.rounding_m
            )
    return None


def direction(sighting: Sighting) -> Array | None:
    """A unit vector east, north and up, from the camera towards the finding."""
    pose = sighting.pose
    if not pose or pose.yaw_deg is None or pose.pitch_deg is None or not pose.focal_length:
        return None
    right, down = (np.array(sighting.centre) - np.array(sighting.size) / 2) / max(sighting.size)
    pitch, roll = math.radians(pose.pitch_deg), math.radians(pose.roll_deg)
    right, down = (
        right * math.cos(roll) - down * math.sin(roll),
        right * math.sin(roll) + down * math.cos(roll),
    )
    ahead = pose.focal_length * math.cos(pitch) + down * math.sin(pitch)
    up = pose.focal_length * math.sin(pitch) - down * math.cos(pitch)
    vector = _clockwise(math.radians(pose.yaw_deg)) @ (right, ahead, up)
    return np.asarray(vector / np.linalg.norm(vector))


@dataclass(frozen=True, slots=True)
class _Ray:
    pose: Pose
    axes: Array
    """Rows: level and to the right of the ray, above it, along it."""
    range_m: float
    by_laser: bool


def _ray(sighting: Sighting) -> _Ray | None:
    along, range_m, pose = direction(sighting), _range_by_size_m(sighting), sighting.pose
    if along is None or not range_m or not pose:
        return None
    bearing, rise = math.atan2(along[0], along[1]), along[2]
    east, north = math.sin(bearing), math.cos(bearing)
    axes = np.array([(north, -east, 0), (-east * rise, -north * rise, math.hypot(*along[:2])), along])
    # The laser counts if it points at the box, and has not gone through to the ground far behind.
    x0, y0, x1, y1 = sighting.finding.box
    aimed = x0 <= sighting.size[0] / 2 <= x1 and y0 <= sighting.size[1] / 2 <= y1
    if aimed and pose.laser_range_m and 0.4 < pose.laser_range_m / range_m < 2.5:
        return _Ray(pose, axes, pose.laser_range_m, by_laser=True)
    return _Ray(pose, axes, range_m, by_laser=False)


def metres_per_pixel(sighting: Sighting) -> float:
    """At a damper or a nest, if it is of the usual size."""
    finding = sighting.finding
    x0, y0, x1, y1 = finding.box
    return _USUAL_SIZE_M[finding.defect or finding.check] / math.sqrt(max(1, (x1 - x0) * (y1 - y0)))


def _range_by_size_m(sighting: Sighting) -> float | None:
    if not sighting.pose or not sighting.pose.focal_length:
        return None
    off_centre_px = math.dist(sighting.centre, (sighting.size[0] / 2, sighting.size[1] / 2))
    return metres_per_pixel(sighting) * math.hypot(
        sighting.pose.focal_length * max(sighting.size), off_centre_px
    )


def _clockwise(angle: float) -> Array:
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])


class _Fit:
    """The unknowns are the point, in metres from the first camera, and the compass error."""

    def __init__(self, rays: Sequence[_Ray]) -> None:
        poses = [ray.pose for ray in rays]
        self._origin = poses[0].aircraft
        choices = ([pose.aircraft.altitude_m for pose in poses], [pose.height_m for pose in poses])
        heights = next((np.array(choice, float) for choice in choices if None not in choice), None)
        ups = np.zeros(len(poses)) if heights is None else heights - heights[0]
        self._cameras = np.column_stack([[self._origin.offset_m(pose.aircraft) for pose in poses], ups])
        self._axes = np.array([ray.axes for ray in rays])
        self._ranges_m = np.array([ray.range_m for ray in rays])
        self._by_laser = np.array([ray.by_laser for ray in rays])
        times = np.array([np.nan if pose.time_s is None else pose.time_s for pose in poses])
        self._gaps_s = np.nan_to_num(np.abs(times[:, None] - times), nan=_GNSS_FAST_S)
        np.fill_diagonal(self._gaps_s, 0)
        self._position_errors = self._position_covariance(poses, heights is not None)
        self._own_errors = self._measurement_covariance()

    def location(self) -> Location:
        answers = self._cameras + self._ranges_m[:, None] * self._axes[:, 2]
        point, compass = answers.mean(0), 0.0
        for _ in range(12):
            residuals, slopes, covariance, nearest_m = self._linearised(point, compass)
            weighted = np.linalg.solve(covariance, np.column_stack([slopes, residuals]))
            information = slopes.T @ weighted[:, :4] + np.diag([0, 0, 0, _COMPASS**-2])
            misfit = residuals @ weighted[:, 4] + (compass / _COMPASS) ** 2
            step = -np.linalg.solve(information, slopes.T @ weighted[:, 4] + (0, 0, 0, compass / _COMPASS**2))
            if step @ information @ step < 0.02:
                break
            step /= max(1, 2 * np.linalg.norm(step[:3]) / nearest_m, abs(step[3]) / 0.3)
            point, compass = point + step[:3], compass + step[3]
        volume = np.linalg.slogdet(covariance)[1] + np.linalg.slogdet(information)[1]
        evidence = -(misfit + volume) / 2 + math.log((2 * math.pi) ** 1.5 / _COMPASS)
        disagreement = misfit / max(1, len(residuals) - 3)
        spread = np.linalg.inv(information)[:3, :3] * max(1, disagreement)
        if disagreement > _CONTRADICTION:
            # Some tag is wrong, and no fit can say which: take the middle of the rays' own answers.
            point = answers.mean(0)
            radius_m = (
                np.linalg.norm(answers - point, axis=1).max()
                + _RADIUS_95 * _SIZE_SPREAD * self._ranges_m.max()
            )
            radius_m += _RADIUS_95 * math.sqrt(self._position_errors[..., 0].max())
            return Location(
                self._origin.moved(*point.tolist()), "apparent size", float(radius_m), float(evidence)
            )
        along = self._axes[0, 2]
        method: Method = "apparent size"
        if self._by_laser.any():
            method = "laser"
        elif len(self._axes) > 1 and math.sqrt(along @ spread @ along) < 0.7 * _SIZE_SPREAD * np.linalg.norm(
            point
        ):
            method = "triangulation"
        radius_m = _RADIUS_95 * math.sqrt(np.linalg.eigvalsh(spread[:2, :2])[-1])
        return Location(self._origin.moved(*point.tolist()), method, radius_m, float(evidence))

    def _linearised(self, point: Array, compass: float) -> tuple[Array, Array, Array, float]:
        """Residuals [3n], their slopes [3n, 4] and covariance [3n, 3n], and the least distance."""
        axes = self._axes @ _clockwise(compass).T
        right, above, along = np.einsum("nij,nj->in", axes, point - self._cameras)
        distances_m = np.maximum(np.sqrt(right**2 + above**2 + along**2), 0.1)
        angles = np.arctan2(right, along), np.arctan2(above, np.hypot(right, along))
        residuals = np.column_stack([*angles, np.log(distances_m / self._ranges_m)]).ravel()
        by_point = axes / distances_m[:, None, None]
        by_compass = -axes[:, 1, 2:] * (1, 0, 0)
        slopes = np.column_stack([by_point.reshape(-1, 3), by_compass.ravel()])
        moved = np.einsum("aik,abk,bjk->aibj", by_point, self._position_errors, by_point)
        return residuals, slopes, moved.reshape(self._own_errors.shape) + self._own_errors, distances_m.min()

    def _position_covariance(self, poses: Sequence[Pose], heights_known: bool) -> Array:
        """[n, n, 3]: of the cameras' east, north and up."""
        accuracy_m = np.array([pose.accuracy_m for pose in poses])
        shared = 0.12 * np.exp(-self._gaps_s / _GNSS_FAST_S) + 0.88 * np.exp(-self._gaps_s / _GNSS_SLOW_S)
        drift = np.outer(accuracy_m, accuracy_m) * shared + np.eye(len(poses)) * _TIMING_M**2
        level = drift + np.diag([pose.rounding_m**2 / 6 for pose in poses])
        up = drift + np.eye(len(poses)) * (0 if heights_known else _UNKNOWN_HEIGHT_M**2)
        return np.stack([level, level, up], axis=-1)

    def _measurement_covariance(self) -> Array:
        count, lasting = len(self._axes), np.exp(-self._gaps_s / _GIMBAL_S)
        levelness, by_size = self._axes[:, 1, 2], ~self._by_laser
        errors = np.zeros((count, 3, count, 3))
        errors[:, 0, :, 0] = (
            _YAW_DRIFT**2 * lasting * np.outer(levelness, levelness) + np.eye(count) * _POINTING**2
        )
        errors[:, 1, :, 1] = _PITCH_DRIFT**2 * lasting + np.eye(count) * _POINTING**2
        errors[:, 2, :, 2] = _SIZE_SPREAD**2 * np.outer(by_size, by_size) + np.diag(
            np.where(by_size, _FORESHORTENING, _LASER_M / self._ranges_m) ** 2
        )
        return errors.reshape(3 * count, 3 * count)
