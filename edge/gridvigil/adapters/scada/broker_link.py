"""A thread that keeps one session with the broker, and makes a new one whenever it is lost."""

import logging
import random
import threading
import time
from abc import ABC, abstractmethod
from math import inf

from gridvigil.adapters.scada.dialling import Dialler
from gridvigil.adapters.scada.mqtt import (
    Account,
    BrokerError,
    Connection,
    Listener,
    LostError,
    TakenOverError,
    Will,
)

RETRY_S = (0.2, 0.5, 1.0, 2.0)
FLUSH_S = 2.0
BURST_S = 0.1
BRIEF_S = 5.0
log = logging.getLogger(__name__)


class Pace:
    """A broker acknowledges faster than subscribers read, and silently drops what overflows their queue."""

    def __init__(self, per_s: float) -> None:
        self.is_holding = False
        self._gap_s, self._next_s = 1 / per_s, -inf

    def allows(self, count: int = 1) -> bool:
        now_s = time.monotonic()
        self.is_holding = now_s < self._next_s
        if not self.is_holding:
            self._next_s = max(self._next_s, now_s - BURST_S) + count * self._gap_s
        return not self.is_holding


class BrokerLink(ABC):
    def __init__(self, name: str, account: Account) -> None:
        self.tried = threading.Event()
        """The first attempt to connect is over, whatever came of it."""
        self.problem: str | None = "connecting"
        self.progress_s = time.monotonic()
        """When the thread last came round."""
        self._name, self._account = name, account
        self._wake, self._stopping = threading.Event(), threading.Event()
        self._stop_s, self._connected_s = inf, -inf
        self._brief_in_a_row = 0
        self._eviction: str | None = None

    def stop(self) -> None:
        self._stop_s = time.monotonic() + FLUSH_S
        self._stopping.set()
        self.wake()
        self._thread.join(FLUSH_S + 1)

    def wake(self) -> None:
        """Call it when there is something new to send."""
        self._wake.set()

    @abstractmethod
    def _will(self) -> Will: ...

    @abstractmethod
    def _serve(self, connection: Connection) -> None:
        """Return to end the session on purpose."""

    def _start(self, listener: Listener, *, keeps_session: bool = False) -> None:
        dialler = Dialler(self._account, keeps_session=keeps_session)
        self._thread = threading.Thread(
            target=self._run, args=[dialler, listener], name=self._name, daemon=True
        )
        self._thread.start()

    def _rest(self, connection: Connection, pace: Pace | None = None) -> None:
        """Wait until there may be work."""
        if connection.loss:
            raise connection.loss
        self._wake.wait(BURST_S / 4 if pace and pace.is_holding else 0.5)
        self._wake.clear()
        self.progress_s = time.monotonic()

    def _run(self, dialler: Dialler, listener: Listener) -> None:
        failures = 0
        while not self._stopping.is_set():
            started_s = self.progress_s = time.monotonic()
            try:
                connection = dialler.connect(self._will, listener, self.wake)
                self._connected_s = time.monotonic()
                try:
                    self._serve(connection)
                finally:
                    connection.abort()
                    dialler.left_s = time.monotonic()
                    listener.lose()
            except BrokerError as error:
                self._eviction = self._as_eviction(error)
                self._report(self._eviction or str(error))
            except Exception:  # without this thread no alarm would ever leave
                log.exception("the link to the broker failed")
                self._report("the link failed: see the log")
            self.tried.set()
            failures = 0 if time.monotonic() - started_s > 30 else failures + 1
            # A fleet loses its broker at one moment, and should not come back in step.
            self._stopping.wait(RETRY_S[min(failures, len(RETRY_S) - 1)] * random.uniform(0.5, 1))

    def _as_eviction(self, error: BrokerError) -> str | None:
        """On MQTT 3.1.1, and from older brokers, the only sign is one brief connection after another."""
        is_brief = isinstance(error, LostError) and time.monotonic() - self._connected_s < BRIEF_S
        self._brief_in_a_row = self._brief_in_a_row + 1 if is_brief else 0
        rival = f"the client id {self._account.client_id}; give each box a site name of its own"
        if isinstance(error, TakenOverError):
            return f"{error}: another client has {rival}"
        if self._brief_in_a_row >= 3:
            return f"the broker keeps hanging up: see its log; another client may have {rival}"
        return None

    def _report_connected(self, trouble: str | None) -> None:
        """An eviction stays on show while the next may still come, so that `health` takes it to SCADA."""
        is_young = time.monotonic() - self._connected_s < BRIEF_S
        self._report(trouble or (self._eviction if is_young else None))
        self.tried.set()

    def _report(self, problem: str | None) -> None:
        if problem != self.problem:
            self.problem = problem
            level = logging.WARNING if problem else logging.INFO
            log.log(
                level, "%s %s:%d: %s", self._name, *self._account.settings.address, problem or "connected"
            )
