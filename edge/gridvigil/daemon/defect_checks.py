"""One source's checks, from a picture to its defects' alarms."""

import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from gridvigil.core.findings import Finding
from gridvigil.core.pose import Pose
from gridvigil.core.site import Camera
from gridvigil.daemon.evidence.pictures import EvidencePictures
from gridvigil.daemon.site_alarms import SiteAlarms
from gridvigil.daemon.transaction import Transaction
from gridvigil.inspection.catalogue import Check
from gridvigil.inspection.live import DefectWatch, Notice
from gridvigil.lines.towers import TowerList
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
    ) -> None:
        self._checks, self._carrier, self._alarms, self._pictures = checks, carrier, alarms, pictures
        self._defects = DefectWatch(
            camera.name, towers, camera.field_of_view_deg, alarms.standing.__contains__
        )

    def find(self, photo: Photo) -> list[Finding]:
        return [finding for check in self._checks for finding in check(photo)]

    def see_frame(self, photo: Photo, taken_s: float) -> list[Notice]:
        findings, pose = self.find(photo), None
        if carrier := self._carrier():
            carrier.hint(findings, taken_s, from_video=True)
            pose = carrier.pose_at(taken_s)
        return self._defects.see_frame(photo, findings, taken_s, pose)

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
            if not pose or pose.yaw_deg is None:
                pose = carrier.capture_pose(name, saved_s) or pose
        return self._defects.see_photo(photo, findings, name, digest, pose)

    def flush(self, *, last: bool = False) -> list[Notice]:
        """For when no frame comes: what was seen last must not wait."""
        return self._defects.flush() if last else self._defects.flush(time.monotonic())

    def tell(self, transaction: Transaction, notices: Iterable[Notice], file: Path | None = None) -> None:
        for notice in notices:
            keep_evidence = partial(self._pictures.keep_defect, transaction, notice, file)
            self._alarms.judge(transaction, [notice.condition], keep_evidence)
