"""Where a defect is, and where it was seen from."""

import math
from dataclasses import dataclass, replace
from typing import Self

from gridvigil.core.pose import Pose
from gridvigil.core.sightings import Sighting
from gridvigil.lines.locating import Location, direction
from gridvigil.lines.towers import TowerList


@dataclass(frozen=True, slots=True)
class Place:
    """The estimate, the aircraft and the laser's target are three different places."""

    location: Location | None = None
    tower: str | None = None
    or_tower: str | None = None
    """Another tower that it may belong to."""
    nearest_tower: str | None = None
    """When none is in reach."""
    tower_distance_m: int | None = None
    bearing_deg: float | None = None
    pose: Pose | None = None

    @classmethod
    def of(cls, seen: Sighting, location: Location | None, towers: TowerList | None) -> Self:
        along = direction(seen)
        bearing_deg = None if along is None else round(math.degrees(math.atan2(along[0], along[1])), 1)
        # Its evidence serves only to join sightings, and JSON cannot hold it when it is NaN.
        place = cls(location and replace(location, log_evidence=0), bearing_deg=bearing_deg, pose=seen.pose)
        if not location or not towers:
            return place
        match = towers.match(location.position, location.uncertainty_m)
        return replace(
            place,
            tower=match.nearest.name if match.in_reach else None,
            or_tower=match.rival.name if match.rival else None,
            nearest_tower=None if match.in_reach else match.nearest.name,
            tower_distance_m=round(match.distance_m),
        )

    def in_words(self) -> str:
        towers = " or ".join(filter(None, (self.tower, self.or_tower)))
        return f"tower {towers}, {self.position_in_words()}" if towers else self.position_in_words()

    def position_in_words(self) -> str:
        if not self.location:
            return "no position"
        near, here = "seen from" if self.location.method == "aircraft" else "at", self.location.position
        return f"{near} {here.latitude:.6f}, {here.longitude:.6f} ±{math.ceil(self.location.uncertainty_m)} m"

    def as_json(self) -> dict[str, object]:
        fields = {
            "location": self.location and self.location.as_json(),
            "tower": self.tower,
            "nearest_tower": self.nearest_tower,
            "tower_distance_m": self.tower_distance_m,
            "or_tower": self.or_tower,
            "bearing_deg": self.bearing_deg,
        }
        return {key: value for key, value in fields.items() if value is not None} | pose_json(self.pose)


def pose_json(pose: Pose | None) -> dict[str, object]:
    if not pose:
        return {}
    fields: dict[str, object] = {"aircraft": pose.aircraft.as_json()}
    if laser := pose.laser_target:
        aim = {"bearing_deg": round(pose.aircraft.bearing_deg(laser), 1), "range_m": pose.laser_range_m}
        fields["laser_target"] = laser.as_json() | aim
    if pose.yaw_deg is not None and pose.pitch_deg is not None:
        fields["camera"] = {"yaw_deg": round(pose.yaw_deg, 1), "pitch_deg": round(pose.pitch_deg, 1)}
    return fields
