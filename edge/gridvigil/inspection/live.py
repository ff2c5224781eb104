"""One alarm for each defect that a camera's stream or folder shows."""

import json
import logging
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from pydantic import ConfigDict, TypeAdapter, ValidationError

from gridvigil.core.alarm_kinds import Condition
from gridvigil.core.findings import Finding
from gridvigil.core.model import Pixels
from gridvigil.core.pose import Pose
from gridvigil.core.sightings import Track, defect_kind
from gridvigil.inspection.describing import finding_title, printable
from gridvigil.inspection.places import Place
from gridvigil.lines.joining import Defect, Joiner
from gridvigil.lines.towers import TowerList
from gridvigil.lines.tracking import MEMORY_S, CheckedPicture, Follower, Tracker
from gridvigil.vision.annotation import annotate
from gridvigil.vision.detections import iou
from gridvigil.vision.photo import Photo

SETTLE_S = 1.5
"""An alarm waits this long after the first sight, for more votes and a second bearing."""
_BETTER = 0.7
"""A standing alarm is updated when its uncertainty shrinks to this share, or its tower changes."""
_STARTING_S, _SAME_BOX = 10.0, 0.7
"""After a restart, a fixed camera's defect against plain sky is known only by being in its box at once."""
_STORED = TypeAdapter(
    list[Defect],
    config=ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", ser_json_inf_nan="constants"),
)
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Notice:
    condition: Condition
    record: dict[str, Any]
    """What `DefectWatch.restore` needs to know the defect again."""
    evidence: Pixels | None
    photo: Photo | None = None
    """Without the marks, for `gridvigil replay`."""


class DefectWatch:
    """For one camera, and one thread at a time."""

    def __init__(
        self,
        camera: str,
        towers: TowerList | None = None,
        field_of_view_deg: float | None = None,
        is_open: Callable[[str], bool] = lambda key: True,
    ) -> None:
        """Once a crew has closed a defect's alarm, every further sight of it is news."""
        self._is_open = is_open
        self._camera, self.towers, self._field_of_view_deg = camera, towers, field_of_view_deg
        self._tracker, self._joiner = Tracker(camera), Joiner()
        self._defects: dict[Follower, Defect] = {}
        self._told: WeakKeyDictionary[Defect, Place] = WeakKeyDictionary()
        self._restored: list[Defect] = []
        self._first_frame_s = math.inf

    def restore(self, records: Iterable[dict[str, Any]]) -> None:
        """Take back this camera's defects from earlier runs, so that they keep their keys."""
        for record in records:
            if record["camera"] != self._camera:
                continue
            try:
                (defect,) = _STORED.validate_json(json.dumps([record["defect"]]))
            except ValidationError:
                log.warning("%s: a stored defect cannot be read, and may be raised again", self._camera)
                continue
            self._joiner.restore(defect)
            self._told[defect] = Place.of(defect.best.best, defect.location, self.towers)
            if not defect.location and defect.best.source == self._camera:
                self._restored.append(defect)

    def see_photo(
        self, photo: Photo, findings: Sequence[Finding], name: str, digest: str, pose: Pose | None
    ) -> list[Notice]:
        look = CheckedPicture(photo, findings, self._with_lens(pose, photo))
        joined = self._joiner.add(look.defects(digest))
        return [notice for track, defect in joined for notice in self._notices(defect, track, look, name)]

    def see_video(self, looks: Iterable[CheckedPicture], name: str, digest: str) -> Iterator[list[Notice]]:
        """For a whole file. It yields after each look, so that its caller can stop."""
        tracker = Tracker(digest)
        for look in looks:
            things = [finding for finding in look.findings if finding.check != "scene"]
            lost = tracker.see(replace(look, findings=things, pose=self._with_lens(look.pose, look.photo)))
            yield self._conclude(lost, name)
        yield self._conclude(tracker.followers, name)

    def see_frame(
        self, photo: Photo, findings: Sequence[Finding], taken_s: float, pose: Pose | None
    ) -> list[Notice]:
        things = [finding for finding in findings if finding.check != "scene"]
        self._first_frame_s = min(self._first_frame_s, taken_s)
        pose = pose and replace(pose, time_s=taken_s)
        return self._review(
            self._tracker.see(CheckedPicture(photo, things, self._with_lens(pose, photo), taken_s)), taken_s
        )

    def flush(self, now_s: float = math.inf) -> list[Notice]:
        """For when no frame comes, and with no time, for the end: what was seen last must not wait."""
        return self._review(self._tracker.drop_older(now_s - MEMORY_S), now_s)

    def _review(self, lost: Sequence[Follower], now_s: float) -> list[Notice]:
        ripe: dict[str, tuple[Follower, Track]] = {}
        for follower in (*lost, *self._tracker.followers):
            if known := self._defects.get(follower):
                if track := known.tracks.get(follower.id):  # what comes into view beside it is another defect
                    known.tracks[follower.id] = replace(track, last_s=follower.last.video_s)
            elif (follower in lost or now_s - follower.first_s >= SETTLE_S) and (
                track := _as_defect(follower)
            ):
                ripe[follower.id] = follower, track
        notices = []
        for follower in lost:
            if (known := self._defects.pop(follower, None)) and (track := _as_defect(follower)):
                known.take(track)
                notices += self._notices(known, track, follower.best_look)
        for track, defect in self._join([track for _, track in ripe.values()]):
            follower = ripe[track.id][0]
            if follower not in lost:
                self._defects[follower] = defect
            notices += self._notices(defect, track, follower.best_look)
        return notices

    def _join(self, tracks: Sequence[Track]) -> list[tuple[Track, Defect]]:
        known = {}
        for track in tracks:
            if track.first_s - self._first_frame_s <= _STARTING_S and not track.best.pose:
                same = (
                    one for one in self._restored if _in_same_box(track.best.finding, one.best.best.finding)
                )
                if defect := next(same, None):
                    self._restored.remove(defect)
                    defect.take(track)
                    known[track] = defect
        return [*known.items(), *self._joiner.add(track for track in tracks if track not in known)]

    def _conclude(self, followers: Iterable[Follower], name: str) -> list[Notice]:
        looks = {track: follower.best_look for follower in followers if (track := _as_defect(follower))}
        joined = self._joiner.add(looks)
        return [
            notice for track, defect in joined for notice in self._notices(defect, track, looks[track], name)
        ]

    def _notices(
        self, defect: Defect, track: Track, look: CheckedPicture | None, name: str | None = None
    ) -> list[Notice]:
        finding, kind = track.best.finding, defect_kind(track.best.finding)
        place = Place.of(track.best, defect.location, self.towers)
        if not kind:
            return []
        is_known = defect in self._told and self._is_open(
            Condition(kind, self._camera, True, instance=defect.id).key
        )
        if is_known and not _is_news(place, self._told[defect]):
            return []
        self._told[defect] = place
        file = {"file": printable(name)} if name else {}
        message = ", ".join([finding_title(finding), *file.values(), place.in_words()])
        details = finding.as_json() | {"looks": defect.looks} | file | place.as_json()
        condition = Condition(kind, self._camera, True, message, details, defect.id)
        record = {"camera": self._camera, "defect": json.loads(_STORED.dump_json([defect]))[0]}
        if look:
            return [Notice(condition, record, annotate(look.photo, [finding]), look.photo)]
        return [Notice(condition, record, None)]

    def _with_lens(self, pose: Pose | None, photo: Photo) -> Pose | None:
        if not pose or pose.focal_length or not self._field_of_view_deg:
            return pose
        focal_px = photo.width / 2 / math.tan(math.radians(self._field_of_view_deg) / 2)
        return replace(pose, focal_length=focal_px / max(photo.width, photo.height))


def _as_defect(follower: Follower) -> Track | None:
    best = follower.verdict()
    return follower.track(best) if best and defect_kind(best.finding) else None


def _in_same_box(one: Finding, other: Finding) -> bool:
    boxes = np.array([one.box, other.box], np.float32)
    return defect_kind(one) == defect_kind(other) and bool(iou(boxes[:1], boxes[1:])[0, 0] >= _SAME_BOX)


def _is_news(place: Place, told: Place) -> bool:
    now_m, then_m = (
        math.ceil(one.location.uncertainty_m) if one.location else math.inf for one in (place, told)
    )
    return place.tower != told.tower or now_m < _BETTER * then_m
