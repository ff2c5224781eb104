"""Follows findings from one look at a video to the next, from the pictures alone."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.core.findings import Finding
from gridvigil.core.model import Floats
from gridvigil.core.pose import Pose
from gridvigil.core.sightings import Sighting, Track, defect_kind, short_id
from gridvigil.lines.backdrop import sketch, thumbnail
from gridvigil.vision.pairing import best_pairs
from gridvigil.vision.photo import Photo

Vector = NDArray[np.float64]
Item = TypeVar("Item")

MIN_LOOKS = 2
"""What shows in one look only is taken for a mistake."""
MEMORY_S = 4.0
_MIN_DEFECT_SHARE = 0.4
_FADING, _PROVING_LOOKS = 0.98, 8
"""Votes fade, so that what breaks before a fixed camera is told; a defect seen this often then stays one."""
_PATH_LENGTH = 6
_THUMBNAIL_PX = 240
_CUT_LEVELS, _CUT_CORRELATION = 18, 0.4
# Standard deviations of a prediction, in picture widths.
_STEADY, _UNSTEADY, _WIDEST = 0.008, 0.1, 0.03
# In log-likelihood. They lean towards starting a new track: joining can mend a break, but not a mix-up.
_NEW_THING_COST, _JERK_COST, _RELABEL_COST, _ABSENCE_COST = 2.3, 1.8, 2.5, 2.0
_YOUNG_LOOKS, _MAX_FORMATION_PAIRS = 3, 900


@dataclass(frozen=True)
class CheckedPicture:
    """One checked picture."""

    photo: Photo
    findings: Sequence[Finding]
    pose: Pose | None = None
    video_s: float = 0.0

    def sighting(self, finding: Finding) -> Sighting:
        return Sighting(finding, (self.photo.width, self.photo.height), self.pose, self.video_s)

    def beside(self, finding: Finding) -> tuple[Finding, ...]:
        return tuple(
            other for other in self.findings if other.check == finding.check and other is not finding
        )

    def defects(self, source: str) -> list[Track]:
        """For a photo, which stands alone."""
        sightings = [self.sighting(finding) for finding in self.findings if defect_kind(finding)]
        return [
            Track(
                _name(source, seen),
                source,
                seen,
                (seen,),
                surroundings=sketch(self.photo, seen),
                beside=self.beside(seen.finding),
            )
            for seen in sightings
        ]

    @cached_property
    def grey(self) -> Floats:
        return cv2.cvtColor(thumbnail(self.photo, _THUMBNAIL_PX), cv2.COLOR_BGR2GRAY).astype(np.float32)


class Follower:
    """One thing in view. Its memory does not grow with time."""

    def __init__(self, source: str, first: Sighting, look: CheckedPicture, pan: Vector) -> None:
        self.id, self._source, self.first_s = _name(source, first), source, first.video_s
        self.looks = 0
        self.best_look: CheckedPicture | None = None
        """Held for a defect only."""
        self.velocities: Vector | None = None
        """Pixels a second: across the picture, and across the background."""
        self._counts, self._votes = Counter[str](), dict[str, float]()
        self._best: dict[str, Sighting] = {}
        self._proven: str | None = None
        self._path: list[Sighting] = []
        self._path_stride = 1
        self.last, self._last_pan = first, pan
        self.see(first, look, pan)

    def see(self, seen: Sighting, look: CheckedPicture, pan: Vector) -> None:
        if (elapsed_s := seen.video_s - self.last.video_s) > 0:
            moved = np.subtract(seen.centre, self.last.centre)
            latest = np.array([moved, moved - (pan - self._last_pan)]) / elapsed_s
            earlier = latest if self.velocities is None or self.looks <= _YOUNG_LOOKS else self.velocities
            self.velocities = 0.3 * earlier + 0.7 * latest
        self.last, self._last_pan, label = seen, pan, seen.finding.label
        self._counts[label] += 1
        self._votes = {known: _FADING * vote for known, vote in self._votes.items()}
        self._votes[label] = self._votes.get(label, 0) + seen.merit**2  # a close look outweighs far ones
        if label not in self._best or seen.merit > self._best[label].merit:
            self._best[label] = seen
            if defect_kind(seen.finding):
                self.best_look = look
        if self.looks % self._path_stride == 0 and not seen.is_cut:
            self._path.append(seen)
            if len(self._path) > 4 * _PATH_LENGTH:
                self._path, self._path_stride = self._path[::2], 2 * self._path_stride
        self.looks += 1
        self._proven = self._proven or self._voted_defect(_PROVING_LOOKS)

    def expected(self, video_s: float, pan: Vector, borrowed: Vector | None) -> Vector:
        """[2, 2]: where it is if it kept its pace across the picture, or across the background."""
        velocities = self.velocities if self.velocities is not None else borrowed
        travel = 0 if velocities is None else velocities * (video_s - self.last.video_s)
        return np.asarray(np.array([(0, 0), pan - self._last_pan]) + self.last.centre + travel)

    def verdict(self, min_looks: int = MIN_LOOKS) -> Sighting | None:
        """The best sighting of what most looks agree it is."""
        if self.looks < min_looks:
            return None
        if self.last.finding.check == "switch":  # it may have moved
            return self.last
        if label := self._proven or self._voted_defect(min_looks):
            return self._best[label]
        sound = [seen for seen in self._best.values() if not defect_kind(seen.finding)]
        return max(sound, key=lambda seen: seen.finding.label != "unknown", default=None)

    def _voted_defect(self, min_looks: int) -> str | None:
        decided = sum(vote for label, vote in self._votes.items() if label != "unknown")
        for label, seen in self._best.items():
            sure = self._counts[label] >= min_looks and self._votes[label] >= _MIN_DEFECT_SHARE * decided
            if sure and defect_kind(seen.finding):
                return label
        return None

    def track(self, best: Sighting) -> Track:
        look = self.best_look if defect_kind(best.finding) else None
        # A look with another label may be of a neighbour, followed by mistake.
        path = [seen for seen in self._path if seen.finding.label == best.finding.label] or [best]
        return Track(
            self.id,
            self._source,
            best,
            tuple(spread(path, _PATH_LENGTH)) if look else (),
            self.first_s,
            self.last.video_s,
            self.looks,
            sketch(look.photo, best) if look else b"",
            look.beside(best.finding) if look else (),
        )


class Tracker:
    def __init__(self, source: str) -> None:
        self.followers: list[Follower] = []
        self._source = source
        self._previous: CheckedPicture | None = None
        self._pan = np.zeros(2)

    def see(self, look: CheckedPicture) -> list[Follower]:
        """Returns those that are lost for good."""
        shift = _shift(self._previous, look) if self._previous and self.followers else np.zeros(2)
        previous_s, self._previous = self._previous.video_s if self._previous else look.video_s, look
        lost = self.drop_older(math.inf if shift is None else min(previous_s, look.video_s - MEMORY_S))
        self._pan = self._pan + (0 if shift is None else shift)
        sightings = [look.sighting(finding) for finding in look.findings]
        paired = {column: row for row, column in best_pairs(self._gains(sightings, look, previous_s))}
        for column, seen in enumerate(sightings):
            if column in paired:
                self.followers[paired[column]].see(seen, look, self._pan)
            else:
                self.followers.append(Follower(self._source, seen, look, self._pan))
        return lost

    def drop_older(self, video_s: float) -> list[Follower]:
        lost = [follower for follower in self.followers if follower.last.video_s < video_s]
        self.followers = [follower for follower in self.followers if follower.last.video_s >= video_s]
        return lost

    def _gains(self, sightings: Sequence[Sighting], look: CheckedPicture, previous_s: float) -> Vector:
        """[followers, sightings]: log-likelihoods, against the sighting being something new."""
        gains = np.zeros((len(self.followers), len(sightings)))
        if not gains.size:
            return gains
        width = max(look.photo.width, look.photo.height)
        centres, lengths = np.array([s.centre for s in sightings]), np.array([s.length_px for s in sightings])
        checks, labels = np.array([(s.finding.check, s.finding.label) for s in sightings]).T
        recent = [follower for follower in self.followers if follower.last.video_s == previous_s]
        paces = [follower.velocities for follower in recent if follower.velocities is not None]
        borrowed = np.median(paces, axis=0) if paces else None
        places = {
            follower: follower.expected(look.video_s, self._pan, borrowed) for follower in self.followers
        }
        places |= _in_formation({follower: places[follower] for follower in recent}, sightings)
        for row, (follower, expected) in enumerate(places.items()):
            last, elapsed_s = follower.last, look.video_s - follower.last.video_s
            missed_by = np.linalg.norm(centres - expected[:, None], axis=2).min(0) / width
            travel = np.linalg.norm(expected[0] - last.centre) / width
            slack = min(_STEADY * (1 + 2 * elapsed_s) + 0.15 * travel, _WIDEST) + 0.2 * last.length_px / width
            fit = _log_density(missed_by, slack)
            if last.video_s == previous_s:  # a new thing's pace is unknown, and an aircraft can jerk
                fit = np.maximum(
                    fit, _log_density(missed_by, _UNSTEADY) - _JERK_COST * (follower.velocities is not None)
                )
            resized = np.log(lengths / last.length_px) ** 2 / (2 * (0.8 if last.is_cut else 0.4) ** 2)
            relabelled = (
                (labels != last.finding.label) & (labels != "unknown") & (last.finding.label != "unknown")
            )
            gains[row] = (
                fit
                - resized
                - _RELABEL_COST * relabelled
                - _ABSENCE_COST * (last.video_s != previous_s)
                - _NEW_THING_COST
            ) * (checks == last.finding.check)
        return gains


def spread(items: Sequence[Item], count: int) -> list[Item]:
    """At most `count`, evenly from first to last."""
    return [items[round(at)] for at in np.linspace(0, len(items) - 1, min(count, len(items)))]


def _in_formation(expected: dict[Follower, Vector], sightings: Sequence[Sighting]) -> dict[Follower, Vector]:
    """New places for young followers, if one common step explains more sightings than their own paces do.

    A row of dampers that moves by about its own spacing in each look seems to stand, like a filmed wheel.
    """
    pairs = [
        (follower, seen)
        for follower in expected
        for seen in sightings
        if seen.finding.label == follower.last.finding.label
    ]
    if not 2 <= len(pairs) <= _MAX_FORMATION_PAIRS:
        return {}
    steps = np.array([np.subtract(seen.centre, follower.last.centre) for follower, seen in pairs])
    reach_px = np.array([0.3 * seen.length_px + 0.005 * max(seen.size) for _, seen in pairs])
    own_misses = np.array([np.linalg.norm(expected[f] - seen.centre, axis=1).min() for f, seen in pairs])
    agreeing = np.linalg.norm(steps[:, None] - steps, axis=2) < reach_px
    best = np.lexsort((np.linalg.norm(steps, axis=1), -agreeing.sum(1)))[0]
    if agreeing[best].sum() <= max(1, np.sum(own_misses < 2 * reach_px)):
        return {}
    moved = [pairs[at] for at in np.flatnonzero(agreeing[best])]
    return {
        follower: np.array([seen.centre] * 2) for follower, seen in moved if follower.looks <= _YOUNG_LOOKS
    }


def _name(source: str, first: Sighting) -> str:
    return short_id(source, first.video_s, first.finding.check, [round(edge) for edge in first.finding.box])


def _log_density(distances: Vector, deviation: float) -> Vector:
    return -((distances / deviation) ** 2) / 2 - 2 * math.log(deviation)


def _shift(before: CheckedPicture, after: CheckedPicture) -> Vector | None:
    """How far the view as a whole has moved, in pixels; None if it is another view altogether."""
    old, new = before.grey, after.grey
    if old.shape != new.shape:
        return None
    if min(old.shape) < 16 or min(old.std(), new.std()) < 2:
        return np.zeros(2)
    # Phase correlation follows fine detail; matching the middle follows coarse shapes when there is none.
    window = cv2.createHanningWindow(old.shape[::-1], cv2.CV_32F)
    fine, _ = cv2.phaseCorrelate(old - old.mean(), new - new.mean(), window)
    top, left = (side * 3 // 20 for side in old.shape)
    middle = old[::2, ::2][top:-top, left:-left]
    coarse = 2 * np.subtract(
        cv2.minMaxLoc(cv2.matchTemplate(new[::2, ::2], middle, cv2.TM_CCOEFF_NORMED))[3], (left, top)
    )
    (correlation, difference), shift = max((_agreement(old, new, x, y), (x, y)) for x, y in (fine, coarse))
    if correlation < _CUT_CORRELATION and difference > _CUT_LEVELS:
        return None
    return np.array(shift, np.float64) * (after.photo.width / len(old[0]))


def _agreement(old: Floats, new: Floats, x: float, y: float) -> tuple[float, float]:
    """The correlation and mean difference of what overlaps, if the view has moved by (x, y)."""
    (height, width), dx, dy = old.shape, round(x), round(y)
    a = old[max(0, -dy) : height - max(0, dy), max(0, -dx) : width - max(0, dx)]
    b = new[max(0, dy) : height - max(0, -dy), max(0, dx) : width - max(0, -dx)]
    return float(np.mean((a - a.mean()) * (b - b.mean())) / (a.std() * b.std() + 1e-3)), float(
        np.abs(a - b).mean()
    )
