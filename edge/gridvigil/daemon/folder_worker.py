"""Checks each photo in one folder once, across restarts too."""

import logging
import os
import time
from pathlib import Path

from gridvigil.adapters.inference.bundles import file_sha256
from gridvigil.adapters.media.folders import FileVersion, WatchedFolder
from gridvigil.adapters.media.photos import read_photo
from gridvigil.adapters.scada.payloads import CameraHealth, PhotoEvent, PhotoOutcome
from gridvigil.adapters.storage.store import Store
from gridvigil.core.alarm_kinds import Condition
from gridvigil.core.errors import UnreadableError
from gridvigil.core.sightings import defect_kind
from gridvigil.core.site import Camera
from gridvigil.daemon.defect_checks import DefectChecks
from gridvigil.daemon.journal import Journal
from gridvigil.daemon.site_alarms import SiteAlarms
from gridvigil.daemon.transaction import Transaction
from gridvigil.daemon.worker import Worker
from gridvigil.inspection.card import THERMAL
from gridvigil.switches.state.camera_watch import LOST_S

POLL_S = 0.5
PATIENCE_S = 10.0
"""How long a broken file may be a copy that has stalled. It is tried again whenever it changes."""
log = logging.getLogger(__name__)


class FolderWorker(Worker):
    def __init__(
        self,
        camera: Camera,
        journal: Journal,
        checks: DefectChecks,
        alarms: SiteAlarms,
        store: Store,
        state_dir: Path,
    ) -> None:
        super().__init__(camera, journal, checks)
        self._alarms, self._store = alarms, store
        self._folder = WatchedFolder(Path(camera.source), ignored=state_dir)
        self._problem: str | None = None
        self._problem_s: float | None = None
        self._scanned = False
        self._waiting = 0
        self._photo_s: float | None = None

    def tick(self, transaction: Transaction, *, republish: bool) -> None:
        name = self.camera.name
        if self._problem_s is not None and transaction.now_s - self._problem_s >= LOST_S:
            message, details = f"{name}: its folder cannot be read", {"reason": self._problem}
            self._alarms.judge(transaction, [Condition("camera_lost", name, True, message, details)])
        elif self._scanned and self._problem is None:
            self._alarms.judge(transaction, [Condition("camera_lost", name, False)])

    def health(self, now_s: float) -> CameraHealth:
        return {
            **self._health(self._photo_s, self._problem or self._failure, now_s),
            "waiting": self._waiting,
        }

    def _step(self) -> None:
        started_s = time.monotonic()
        files = self._scan(started_s)
        pause_s = max(POLL_S, 20 * (time.monotonic() - started_s))  # a huge folder is scanned less often
        for done, (file, still_s) in enumerate(files):
            self._waiting = len(files) - done
            if self._stopping.is_set():
                return
            if self._store.get("file", self._key(file)) == _version(file) or self._take(file, still_s):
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
            with self._journal.transaction() as transaction:
                self._tell(transaction, file, {"state": "unreadable", "reason": str(error)})
        return True

    def _check(self, file: FileVersion) -> None:
        path, name = Path(file.path), self._name(file)
        photo = read_photo(path)
        digest = file_sha256(path)
        if not file.is_current():
            raise FileNotFoundError
        photo_key = f"{self.camera.name}/{digest}"
        first = self._store.get("photo", photo_key)
        if first is None and not photo.tags.thermal:
            with self._timed_look():
                findings = self._checks.find(photo)
            notices = self._checks.see_photo(photo, findings, name, digest, photo.tags.pose, _saved_s(file))
        # It waits, because the next photo is looked up in the store.
        with self._journal.transaction(wait=True) as transaction:
            transaction.remember("file", self._key(file), _version(file))
            if photo.tags.thermal:
                self._tell(transaction, file, {"state": "skipped", "reason": THERMAL})
            elif first is None:
                transaction.remember("photo", photo_key, {"file": name})
                self._checks.tell(transaction, notices, path)
                defects = sum(bool(defect_kind(finding)) for finding in findings)
                self._tell(transaction, file, {"state": "checked", "defects": defects})
            elif first["file"] != name:
                self._tell(transaction, file, {"state": "duplicate", "same_as": first["file"]})
        self._photo_s = time.monotonic()

    def _tell(self, transaction: Transaction, file: FileVersion, outcome: PhotoOutcome) -> None:
        event: PhotoEvent = {"kind": "photo", "asset": self.camera.name, "file": self._name(file), **outcome}
        transaction.event(event)

    def _name(self, file: FileVersion) -> str:
        return os.fsencode(Path(file.path).relative_to(self._folder.root)).decode(errors="backslashreplace")

    def _key(self, file: FileVersion) -> str:
        return f"{self.camera.name}/{self._name(file)}"


def _saved_s(file: FileVersion) -> float:
    """On the monotonic clock."""
    return time.monotonic() - (time.time() - file.modified_ns / 1e9)


def _version(file: FileVersion) -> dict[str, int]:
    return {"size": file.size, "modified_ns": file.modified_ns}
