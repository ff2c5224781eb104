"""A thread that keeps one session with the broker, and makes a new one whenever it is lost."""

import logging
import random
import threading
import time
from abc import ABC, abstractmethod
from math import inf

from gridvigil.adapters.scada.mqtt import Account, BrokerError, Connection, Listener, Will, connect

RETRY_S = (0.2, 0.5, 1.0, 2.0)
FLUSH_S = 2.0
BURST_S = 0.1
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
        self._stop_s = inf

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

    def _start(self, listener: Listener) -> None:
        self._thread = threading.Thread(target=self._run, args=[listener], name=self._name, daemon=True)
        self._thread.start()

    def _rest(self, connection: Connection, pace: Pace | None = None) -> None:
        """Wait until there may be work."""
        if not connection.is_open:
            raise BrokerError("the connection was lost")
        self._wake.wait(BURST_S / 4 if pace and pace.is_holding else 0.5)
        self._wake.clear()
        self.progress_s = time.monotonic()

    def _run(self, listener: Listener) -> None:
        failures = 0
        while not self._stopping.is_set():
            started_s = self.progress_s = time.monotonic()
            try:
                connection = connect(self._account, self._will, listener, self.wake)
                try:
                    self._serve(connection)
                finally:
                    connection.abort()
                    listener.lose()
            except BrokerError as error:
                self._report(str(error))
            except Exception:  # without this thread no alarm would ever leave
                log.exception("the link to the broker failed")
            self.tried.set()
            failures = 0 if time.monotonic() - started_s > 30 else failures + 1
            # A fleet loses its broker at one moment, and should not come back in step.
            self._stopping.wait(RETRY_S[min(failures, len(RETRY_S) - 1)] * random.uniform(0.5, 1))

    def _report(self, problem: str | None) -> None:
        if problem != self.problem:
            self.problem = problem
            level = logging.WARNING if problem else logging.INFO
            log.log(
                level, "%s %s:%d: %s", self._name, *self._account.settings.address, problem or "connected"
            )
