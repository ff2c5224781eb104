"""Checks each photo in one folder once, across restarts too."""

import logging
import os
import time
from collections.abc import Sequence
from pathlib import Path

from gridvigil.adapters.inference.bundles import file_sha256
from gridvigil.adapters.media.folders import FileVersion, WatchedFolder
from gridvigil.adapters.media.photos import read_photo
from gridvigil.core.alarm_kinds import Condition
from gridvigil.core.errors import UnreadableError
from gridvigil.core.sightings import defect_kind
from gridvigil.core.site import Camera
from gridvigil.daemon.station import Station
from gridvigil.daemon.worker import Worker
from gridvigil.inspection.card import THERMAL
from gridvigil.inspection.catalogue import Check
from gridvigil.switches.state.camera_watch import LOST_S

POLL_S = 0.5
PATIENCE_S = 10.0
"""How long a broken file may be a copy that has stalled. It is tried again whenever it changes."""
log = logging.getLogger(__name__)


class FolderWorker(Worker):
    def __init__(self, camera: Camera, station: Station, checks: Sequence[Check], state_dir: Path) -> None:
        super().__init__(camera, station, checks)
        self._folder = WatchedFolder(Path(camera.source), ignored=state_dir)
        self._problem: str | None = None
        self._problem_s: float | None = None
        self._scanned = False
        self._waiting = 0
        self._photo_s: float | None = None

    def tick(self, now_s: float, *, republish: bool) -> None:
        name = self.camera.name
        if self._problem_s is not None and now_s - self._problem_s >= LOST_S:
            details = {"reason": self._problem}
            self._journal.judge(
                [Condition("camera_lost", name, True, f"{name}: its folder cannot be read", details)]
            )
        elif self._scanned and self._problem is None:
            self._journal.judge([Condition("camera_lost", name, False)])

    def health(self, now_s: float) -> dict[str, object]:
        age_s = None if self._photo_s is None else round(now_s - self._photo_s, 2)
        own = {"frame_age_s": age_s, "problem": self._problem or self._failure, "waiting": self._waiting}
        return own | super().health(now_s)

    def _step(self) -> None:
        started_s = time.monotonic()
        files = self._scan(started_s)
        pause_s = max(POLL_S, 20 * (time.monotonic() - started_s))  # a huge folder is scanned less often
        for done, (file, still_s) in enumerate(files):
            self._waiting = len(files) - done
            if self._stopping.is_set():
                return
            if self._journal.store.get("file", self._key(file)) == _version(file) or self._take(
                file, still_s
            ):
                self._folder.mark_done(file)
        self._waiting = 0
        self._stopping.wait(min(pause_s, 10))

    def _scan(self, now_s: float) -> list[tuple[FileVersion, float]]:
        try:
            files = self._folder.settled(now_s)
        except OSError as error:
            if self._problem is None:
                log.warning("%s: %s: %s", self.camera.name, self._folder.root, error.strerror)
                self._problem, self._problem_s = error.strerror or "unreadable", now_s
            return []
        self._problem, self._problem_s, self._scanned = None, None, True
        return files

    def _take(self, file: FileVersion, still_s: float) -> bool:
        """False if the file should be tried again."""
        try:
            self._check(file)
        except FileNotFoundError:
            return False
        except Exception as error:  # whatever one photo does, the others must get their turn
            if still_s < PATIENCE_S:
                return False
            expected = isinstance(error, OSError | UnreadableError)
            log.warning("%s: %r: %s", self.camera.name, self._name(file), error, exc_info=not expected)
            with self._journal.transaction():
                self._journal.event(
                    "photo", "unreadable", self.camera.name, {"file": self._name(file), "reason": str(error)}
                )
        return True

    def _check(self, file: FileVersion) -> None:
        path, name = Path(file.path), self._name(file)
        photo = read_photo(path)
        digest = file_sha256(path)
        if not file.is_current():
            raise FileNotFoundError
        photo_key = f"{self.camera.name}/{digest}"
        first = self._journal.store.get("photo", photo_key)
        if first is None and not photo.tags.thermal:
            with self._timed_look():
                findings = self._find(photo)
            pose = photo.tags.pose
            if aircraft := self._station.links.aircraft:
                aircraft.hint(findings, _saved_s(file), from_video=False)
                if not pose or pose.yaw_deg is None:
                    pose = aircraft.capture_pose(name, _saved_s(file)) or pose
            notices = self._defects.see_photo(photo, findings, name, digest, pose)
        with self._journal.transaction():
            self._journal.remember("file", self._key(file), _version(file))
            if photo.tags.thermal:
                self._journal.event("photo", "skipped", self.camera.name, {"file": name, "reason": THERMAL})
            elif first is None:
                self._journal.remember("photo", photo_key, {"file": name})
                self._tell(notices, path)
                defects = sum(bool(defect_kind(finding)) for finding in findings)
                self._journal.event("photo", "checked", self.camera.name, {"file": name, "defects": defects})
            elif first["file"] != name:
                self._journal.event(
                    "photo", "duplicate", self.camera.name, {"file": name, "same_as": first["file"]}
                )
        self._photo_s = time.monotonic()

    def _name(self, file: FileVersion) -> str:
        return os.fsencode(Path(file.path).relative_to(self._folder.root)).decode(errors="backslashreplace")

    def _key(self, file: FileVersion) -> str:
        return f"{self.camera.name}/{self._name(file)}"


def _saved_s(file: FileVersion) -> float:
    """On the monotonic clock."""
    return time.monotonic() - (time.time() - file.modified_ns / 1e9)


def _version(file: FileVersion) -> dict[str, int]:
    return {"size": file.size, "modified_ns": file.modified_ns}
