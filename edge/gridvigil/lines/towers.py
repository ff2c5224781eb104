"""The user's towers, and which of them a place belongs to."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from gridvigil.core.geodesy import Position, metres_per_degree

REACH_M = 50.0
"""Cross-arms, the dampers beside them, and a list that was itself made with a hand-held receiver."""
_LIST_ERROR_M = 5.0


@dataclass(frozen=True, slots=True)
class Tower:
    name: str
    position: Position


@dataclass(frozen=True, slots=True)
class TowerMatch:
    nearest: Tower
    distance_m: float
    in_reach: bool
    rival: Tower | None
    """Another tower that the uncertainty does not rule out."""

    def as_json(self) -> dict[str, object]:
        fields: dict[str, object] = {
            "tower" if self.in_reach else "nearest_tower": self.nearest.name,
            "tower_distance_m": round(self.distance_m),
        }
        return fields | {"or_tower": self.rival.name} if self.rival else fields


class TowerList:
    def __init__(self, towers: Iterable[Tower]) -> None:
        """Needs at least one tower."""
        self.towers = list(dict.fromkeys(towers))
        self._degrees = np.array([(t.position.longitude, t.position.latitude) for t in self.towers])

    def match(self, place: Position, uncertainty_m: float) -> TowerMatch:
        offsets = (self._degrees - (place.longitude, place.latitude) + 180) % 360 - 180
        distances_m = np.hypot(*(offsets * metres_per_degree(place.latitude)).T)
        first, *others = np.argpartition(distances_m, min(1, len(distances_m) - 1))[:2]
        in_reach = bool(distances_m[first] <= REACH_M + uncertainty_m)
        rivals = [
            self.towers[other]
            for other in others
            if in_reach and distances_m[other] - distances_m[first] < 2 * uncertainty_m + _LIST_ERROR_M
        ]
        return TowerMatch(self.towers[first], float(distances_m[first]), in_reach, next(iter(rivals), None))

    def within(self, south_west: Position, north_east: Position) -> list[Tower]:
        low, high = ((corner.longitude, corner.latitude) for corner in (south_west, north_east))
        inside = ((self._degrees >= low) & (self._degrees <= high)).all(1)
        return [self.towers[index] for index in np.flatnonzero(inside)]
