"""Checks each photo and video in one folder once, across restarts too."""

import logging
import os
import time
from collections.abc import Generator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Literal

from gridvigil.adapters.cameras.recordings import Recording
from gridvigil.adapters.inference.bundles import file_sha256
from gridvigil.adapters.media.file_kinds import RAW_SUFFIXES, THERMAL, kind_of
from gridvigil.adapters.media.folders import FileVersion, WatchedFolder
from gridvigil.adapters.media.photos import TaggedPhoto, read_pages
from gridvigil.adapters.scada.payloads import CameraHealth, PhotoEvent, PhotoOutcome
from gridvigil.adapters.storage.store import Store
from gridvigil.core.alarm_kinds import Condition
from gridvigil.core.errors import UnreadableError
from gridvigil.core.pose import PoseLog
from gridvigil.core.sightings import LOOKS_PER_S, defect_kind
from gridvigil.core.site import Camera
from gridvigil.daemon.defect_checks import DefectChecks
from gridvigil.daemon.journal import Journal
from gridvigil.daemon.site_alarms import SiteAlarms
from gridvigil.daemon.transaction import Transaction
from gridvigil.daemon.worker import Worker
from gridvigil.inspection.live import Notice
from gridvigil.lines.tracking import CheckedPicture
from gridvigil.switches.state.camera_watch import LOST_S
from gridvigil.vision.photo import Photo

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
            return self._check(file, still_s)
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

    def _check(self, file: FileVersion, still_s: float) -> bool:
        path = Path(file.path)
        kind = kind_of(path)
        if kind.kind in ("skipped", "error"):
            state: Literal["skipped", "unreadable"] = "skipped" if kind.kind == "skipped" else "unreadable"
            return self._finish(file, {"state": state, "reason": kind.reason or ""})
        if kind.kind == "video" and still_s < PATIENCE_S:  # its subtitles may be copied after it
            return False
        pages = read_pages(path) if kind.kind == "photo" else []
        digest = file_sha256(path)
        if not file.is_current():
            return False
        if first := self._store.get("photo", f"{self.camera.name}/{digest}"):
            is_copy = first["file"] != self._name(file)
            return self._finish(file, {"state": "duplicate", "same_as": first["file"]} if is_copy else None)
        if kind.kind == "video":
            return self._check_video(file, digest)
        if visible := [page for page in pages if not page.tags.thermal]:
            return self._check_photo(file, digest, visible)
        return self._finish(file, {"state": "skipped", "reason": THERMAL})

    def _check_photo(self, file: FileVersion, digest: str, pages: Sequence[TaggedPhoto]) -> bool:
        checked = []
        for page in pages:
            with self._timed_look():
                checked.append((page, self._checks.find(page)))
        notices, name = [], self._name(file)
        for number, (page, findings) in enumerate(checked):
            source = f"{digest}/{number}" if number else digest
            notices += self._checks.see_photo(page, findings, name, source, page.tags.pose, _saved_s(file))
        defects = sum(bool(defect_kind(finding)) for _, findings in checked for finding in findings)
        # Replay reads a plain photo from its own file, and anything else from its pixels.
        path = Path(file.path)
        original = path if len(pages) == 1 and path.suffix.lower() not in RAW_SUFFIXES else None
        return self._finish(file, {"state": "checked", "defects": defects}, digest, notices, original)

    def _check_video(self, file: FileVersion, digest: str) -> bool:
        recording, keys = Recording(Path(file.path)), set[str]()
        with closing(self._looks_at(recording)) as looks:
            for notices in self._checks.see_video(looks, self._name(file), digest):
                keys |= {notice.condition.key for notice in notices}
                self._tell_now(notices)
                if self._stopping.is_set():
                    return False
        if recording.damage:
            reason = f"{recording.damage}; only the rest was checked"
            return self._finish(file, {"state": "unreadable", "reason": reason, "defects": len(keys)})
        return self._finish(file, {"state": "checked", "defects": len(keys)}, digest)

    def _looks_at(self, recording: Recording) -> Generator[CheckedPicture, None, None]:
        try:
            poses = recording.poses()
        except UnreadableError as error:
            log.warning("%s: a video's defects will have no position: %s", self.camera.name, error)
            poses = PoseLog([])
        for video_s, frame in recording.sharpest_frames(1 / LOOKS_PER_S):
            with self._timed_look():
                findings = self._checks.find(photo := Photo.of(frame.pixels()))
            yield CheckedPicture(photo, findings, poses.at(video_s), video_s)

    def _finish(
        self,
        file: FileVersion,
        outcome: PhotoOutcome | None,
        digest: str | None = None,
        notices: Sequence[Notice] = (),
        original: Path | None = None,
    ) -> bool:
        # It waits, because the next file is looked up in the store.
        with self._journal.transaction(wait=True) as transaction:
            transaction.remember("file", self._key(file), _version(file))
            if digest:
                transaction.remember("photo", f"{self.camera.name}/{digest}", {"file": self._name(file)})
            self._checks.tell(transaction, notices, original)
            if outcome:
                self._tell(transaction, file, outcome)
        self._photo_s = time.monotonic()
        return True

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
