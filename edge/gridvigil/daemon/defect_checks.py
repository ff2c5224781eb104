"""One source's checks, from a picture to its defects' alarms."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from gridvigil.adapters.storage.store import Payload
from gridvigil.core.findings import Finding
from gridvigil.core.pose import Pose
from gridvigil.core.site import Camera
from gridvigil.daemon.evidence.pictures import EvidencePictures
from gridvigil.daemon.site_alarms import SiteAlarms
from gridvigil.daemon.transaction import Transaction
from gridvigil.inspection.catalogue import Check
from gridvigil.inspection.live import DefectWatch, Notice
from gridvigil.lines.towers import TowerList
from gridvigil.lines.tracking import CheckedPicture
from gridvigil.vision.photo import Photo


class Carrier(Protocol):
    """The aircraft that carries the box."""

    def pose_at(self, taken_s: float) -> Pose | None: ...

    def capture_pose(self, file_name: str, saved_s: float) -> Pose | None: ...

    def hint(self, findings: Iterable[Finding], taken_s: float, *, from_video: bool) -> None: ...


class DefectChecks:
    """For its worker's thread alone."""

    def __init__(
        self,
        camera: Camera,
        checks: Sequence[Check],
        towers: TowerList | None,
        carrier: Callable[[], Carrier | None],
        alarms: SiteAlarms,
        pictures: EvidencePictures,
        records: Mapping[str, Payload],
    ) -> None:
        self._checks, self._carrier, self._alarms, self._pictures = checks, carrier, alarms, pictures
        self._defects = DefectWatch(
            camera.name, towers, camera.field_of_view_deg, alarms.standing.__contains__
        )
        self._defects.restore(records.values())
        self._epoch_s = time.time() - time.monotonic()
        """Sightings outlast a restart, and the monotonic clock does not."""

    def use_towers(self, towers: TowerList | None) -> None:
        self._defects.towers = towers

    def find(self, photo: Photo) -> list[Finding]:
        return [finding for check in self._checks for finding in check(photo)]

    def see_frame(self, photo: Photo, taken_s: float) -> list[Notice]:
        findings, pose = self.find(photo), None
        if carrier := self._carrier():
            carrier.hint(findings, taken_s, from_video=True)
            pose = carrier.pose_at(taken_s)
        return self._defects.see_frame(photo, findings, taken_s + self._epoch_s, pose)

    def see_photo(
        self,
        photo: Photo,
        findings: Sequence[Finding],
        name: str,
        digest: str,
        pose: Pose | None,
        saved_s: float,
    ) -> list[Notice]:
        if carrier := self._carrier():
            carrier.hint(findings, saved_s, from_video=False)
            if (not pose or pose.yaw_deg is None) and (shot := carrier.capture_pose(name, saved_s)):
                pose = replace(shot, time_s=shot.time_s and shot.time_s + self._epoch_s)
        return self._defects.see_photo(photo, findings, name, digest, pose)

    def see_video(self, looks: Iterable[CheckedPicture], name: str, digest: str) -> Iterator[list[Notice]]:
        return self._defects.see_video(looks, name, digest)

    def flush(self, *, last: bool = False) -> list[Notice]:
        """For when no frame comes: what was seen last must not wait."""
        return self._defects.flush() if last else self._defects.flush(time.monotonic() + self._epoch_s)

    def tell(self, transaction: Transaction, notices: Iterable[Notice], file: Path | None = None) -> None:
        for notice in notices:
            transaction.remember("defect", notice.condition.key, notice.record)
            keep_evidence = partial(self._pictures.keep_defect, transaction, notice, file)
            self._alarms.judge(transaction, [notice.condition], keep_evidence)
