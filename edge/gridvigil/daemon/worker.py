"""What the threads that each watch one source have in common."""

import logging
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import inf

from gridvigil.adapters.scada.payloads import CameraHealth
from gridvigil.core.site import Camera
from gridvigil.daemon.defect_checks import DefectChecks
from gridvigil.daemon.journal import Journal
from gridvigil.daemon.transaction import Transaction
from gridvigil.inspection.live import Notice

RETRY_S = 2.0
STUCK_S = 90.0
"""No look takes this long, not even at the largest photo on a small box."""
log = logging.getLogger(__name__)


class Worker(ABC):
    def __init__(self, camera: Camera, journal: Journal, checks: DefectChecks) -> None:
        self.camera = camera
        self.place = 0.0
        """In the site file, from 0 to 1."""
        self._journal, self._checks = journal, checks
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name=f"watch {camera.name}", daemon=True)
        self._failure: str | None = None
        self._looks = 0
        self._busy_since_s = inf
        self._inference_s: float | None = None

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()

    def join(self, timeout_s: float) -> None:
        self._thread.join(timeout_s)

    @abstractmethod
    def tick(self, transaction: Transaction, *, republish: bool) -> None:
        """Act on the passing of time. It must work while the thread hangs."""

    def is_stuck(self, now_s: float) -> bool:
        """Inside the program, where a restart helps. A source that gives nothing is not that."""
        return now_s - self._busy_since_s > STUCK_S or not self._thread.is_alive()

    @abstractmethod
    def health(self, now_s: float) -> CameraHealth: ...

    @abstractmethod
    def _step(self) -> None:
        """Wait briefly for something to look at, and look at it."""

    def _health(self, seen_s: float | None, problem: str | None, now_s: float) -> CameraHealth:
        return {
            "frame_age_s": None if seen_s is None else round(now_s - seen_s, 2),
            "inference_ms": None if self._inference_s is None else round(self._inference_s * 1000, 1),
            "looks": self._looks,
            "problem": problem,
        }

    def _tell_now(self, notices: Sequence[Notice]) -> None:
        if notices:
            with self._journal.transaction() as transaction:
                self._checks.tell(transaction, notices)

    @contextmanager
    def _timed_look(self) -> Iterator[None]:
        started_s = self._busy_since_s = time.monotonic()
        try:
            yield
        finally:
            self._busy_since_s = inf
        spent_s = time.monotonic() - started_s
        self._inference_s = spent_s if self._inference_s is None else 0.8 * self._inference_s + 0.2 * spent_s
        self._looks += 1
        self._failure = None

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._step()
            except Exception as error:  # one source's bad luck must not end the watch
                failure = f"internal error ({type(error).__name__})"
                if failure != self._failure and not self._stopping.is_set():
                    log.exception("%s: %s", self.camera.name, failure)
                self._failure = failure
                self._stopping.wait(RETRY_S)
        self._tell_now(self._checks.flush(last=True))
