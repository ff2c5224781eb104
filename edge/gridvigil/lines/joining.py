"""Joins tracks and photos that show the same defect, and only those."""

import math
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

import numpy as np

from gridvigil.core.geodesy import metres_per_degree
from gridvigil.core.pose import Pose
from gridvigil.core.sightings import Sighting, Track
from gridvigil.lines.backdrop import same_view
from gridvigil.lines.locating import Location, locate, metres_per_pixel
from gridvigil.lines.tracking import spread
from gridvigil.vision.pairing import best_pairs

_MARGINS_M = (0.8, 1.8)
_LOG_NEIGHBOURS_PER_M3 = {"damper": (-4.5, -10.0), "nest": (-7.0, -10.5)}
"""The rival explanation, another such defect close by, for each of those margins of view around the defect:
a picture wide enough to have shown the neighbour too leaves little room for one."""
_OTHER_DEFECT_COST = 4.0
_SAME_VIEW_GAIN = 20.0
_SAME_SPOT_M = 3.0
_SAME_FLIGHT_S = 1800.0
"""Later than this, a plain receiver has drifted by more than lies between two dampers."""
_PRECISE_M = 0.5
_CELL_M, _KEPT_PER_CELL, _CANDIDATES = 150.0, 64, 8
_KEPT_TRACKS, _KEPT_RAYS = 40, 12


@dataclass(eq=False)
class Defect:
    id: str
    location: Location | None = None
    tracks: dict[str, Track] = field(default_factory=dict)
    """By id: the best, and the latest of the rest."""
    _forgotten_looks: int = 0

    @property
    def best(self) -> Track:
        return max(self.tracks.values(), key=lambda track: track.best.merit)

    @property
    def looks(self) -> int:
        return self._forgotten_looks + sum(track.looks for track in self.tracks.values())

    @property
    def rays(self) -> list[Sighting]:
        return spread([sighting for track in self.tracks.values() for sighting in track.path], _KEPT_RAYS)

    def take(self, track: Track) -> None:
        """Add a track, or replace an earlier state of it."""
        self.tracks[track.id] = track
        if len(self.tracks) > _KEPT_TRACKS:
            best = self.best
            self._forgotten_looks += self.tracks.pop(next(id for id in self.tracks if id != best.id)).looks
        self.location = locate(self.rays)

    def give_up(self, track: Track) -> None:
        del self.tracks[track.id]
        if self.id == track.id:
            self.id = next(iter(self.tracks), self.id)
        self.location = locate(self.rays)

    def absorb(self, other: "Defect") -> None:
        self._forgotten_looks += other._forgotten_looks
        for track in other.tracks.values():
            self.take(track)
        other.tracks = {}


class Joiner:
    """The work for each track is bounded, however many came before."""

    def __init__(self) -> None:
        self._cells: dict[Hashable, deque[Defect]] = defaultdict(lambda: deque(maxlen=_KEPT_PER_CELL))

    def add(self, tracks: Iterable[Track]) -> list[tuple[Track, Defect]]:
        """Each track with its defect, which is new if it bears the track's id."""
        return [pair for group in _seen_together(tracks) for pair in self._add_group(group)]

    def restore(self, defect: Defect) -> None:
        """Take back a defect that an earlier run found."""
        self._cells[_cells_around(defect)[0]].append(defect)

    def settled(self, defects: Sequence[Defect]) -> list[Defect]:
        """At the end: the defects as they stand once every sighting has had its say."""
        return self._merged(self._paired_again(defects))

    def _paired_again(self, defects: Sequence[Defect]) -> list[Defect]:
        """Any two level rays meet somewhere, so an early pairing may be one that later pictures refute."""
        by_source: dict[str, dict[Track, Defect]] = defaultdict(dict)
        for defect in defects:
            for track in defect.tracks.values():
                by_source[track.source][track] = defect
        standing = dict.fromkeys(defects)
        for owners in by_source.values():
            for group in _seen_together(owners):
                for track in group:
                    owners[track].give_up(track)
                standing |= {defect: None for _, defect in self._add_group(group)}
        return [defect for defect in standing if defect.tracks]

    def _merged(self, defects: Sequence[Defect]) -> list[Defect]:
        for defect in sorted(defects, key=lambda defect: -len(defect.tracks)):
            while defect.tracks:
                gains = {other: _gain(defect, other) for other in self._candidates(defect)}
                if max(gains.values(), default=0) <= 0:
                    break
                defect.absorb(max(gains, key=gains.__getitem__))
        return [defect for defect in defects if defect.tracks]

    def _add_group(self, tracks: Sequence[Track]) -> Iterator[tuple[Track, Defect]]:
        """Pairing them all at once keeps neighbours in order when the position has drifted."""
        fresh = [Defect(track.id) for track in tracks]
        gains: dict[Defect, dict[int, float]] = defaultdict(dict)
        for column, (track, alone) in enumerate(zip(tracks, fresh, strict=True)):
            alone.take(track)
            for known in self._candidates(alone):
                gains[known][column] = _gain(known, alone)
        rows = list(gains)
        matrix = np.array([[gains[known].get(column, 0) for column in range(len(tracks))] for known in rows])
        joined = {column: rows[row] for row, column in best_pairs(matrix.reshape(len(rows), len(tracks)))}
        for column, track in enumerate(tracks):
            defect = joined.get(column, fresh[column])
            if column in joined:
                defect.take(track)
            if defect not in (cell := self._cells[_cells_around(fresh[column])[0]]):
                cell.append(defect)
            yield track, defect

    def _candidates(self, alone: Defect) -> list[Defect]:
        cells = (self._cells.get(key, ()) for key in _cells_around(alone))
        near = dict.fromkeys(known for cell in cells for known in cell if known.tracks)
        if not (here := alone.location):
            return list(near)
        distances_m = {
            known: distance_m
            for known in reversed(near)
            if (there := known.location)
            and (distance_m := here.position.distance_m(there.position))
            < here.uncertainty_m + there.uncertainty_m
        }
        return sorted(distances_m, key=distances_m.__getitem__)[:_CANDIDATES]


def _seen_together(tracks: Iterable[Track]) -> Iterator[list[Track]]:
    group: list[Track] = []
    for track in sorted(tracks, key=lambda track: track.first_s):
        if not all(track.seen_with(other) for other in group):
            yield group
            group = []
        group.append(track)
    yield group


def _cells_around(defect: Defect) -> list[Hashable]:
    """Its own first. Without a position, only its own video or stream is near."""
    best = defect.best
    check = best.best.finding.check
    if not defect.location:
        return [(check, best.source)]
    place = defect.location.position
    east_m, north_m = metres_per_degree(round(place.latitude))[0], metres_per_degree(0)[1]
    x, y = math.floor(place.longitude * east_m / _CELL_M), math.floor(place.latitude * north_m / _CELL_M)
    return [(check, x + dx, y + dy) for dx, dy in product((0, -1, 1), repeat=2)]


def _gain(known: Defect, new: Defect) -> float:
    """The log of the odds that they are one defect, and not neighbours."""
    pairs = list(product(known.tracks.values(), new.tracks.values()))
    if any(first.seen_with(second) for first, second in pairs):
        return 0.0
    gain = 0.0
    apart = [_evidence(defect.location) for defect in (known, new)]
    if not math.isnan(sum(apart)) and any(_comparable(a.best.pose, b.best.pose) for a, b in pairs):
        rays, findings = [*known.rays, *new.rays], [defect.best.best.finding for defect in (known, new)]
        margin_m = max(
            min(ray.centre[0], ray.size[0] - ray.centre[0]) * metres_per_pixel(ray) for ray in rays
        )
        rival = float(np.interp(margin_m, _MARGINS_M, _LOG_NEIGHBOURS_PER_M3[findings[0].check]))
        gain = _evidence(locate(rays)) - sum(apart) - rival
        gain -= _OTHER_DEFECT_COST * (findings[0].defect != findings[1].defect)
    if any(_same_spot(a, b) and same_view(a.surroundings, b.surroundings) for a, b in pairs):
        return max(gain, 0) + _SAME_VIEW_GAIN
    return gain


def _evidence(location: Location | None) -> float:
    return location.log_evidence if location else math.nan


def _comparable(first: Pose | None, second: Pose | None) -> bool:
    if not first or not second:
        return False
    if (
        max(first.accuracy_m, second.accuracy_m) <= _PRECISE_M
        or first.time_s is None
        or second.time_s is None
    ):
        return True
    return abs(first.time_s - second.time_s) <= _SAME_FLIGHT_S


def _same_spot(first: Track, second: Track) -> bool:
    a, b = first.best.pose, second.best.pose
    if not a or not b:
        return first.source == second.source
    climbed_m = abs((a.aircraft.altitude_m or a.height_m or 0) - (b.aircraft.altitude_m or b.height_m or 0))
    return math.hypot(a.aircraft.distance_m(b.aircraft), climbed_m) <= _SAME_SPOT_M + a.rounding_m
