"""Keeps the broker up to date: current state first, then the outbox in order, after any outage."""

import json
import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf

from gridvigil.adapters.scada.broker_link import BrokerLink, Pace
from gridvigil.adapters.scada.mqtt import Account, BrokerError, Connection, Listener, Will
from gridvigil.adapters.storage.store import Payload, Store

RESEND_REFUSED_S = 30.0
ROWS_AT_ONCE = 1000
"""A backlog is read and deleted in lots, or the disk would set the pace. A crash repeats one lot at most."""
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Retained:
    payload: Payload | None
    """None takes the topic off the broker."""
    expiry_s: int | None = None
    farewell: Payload | None = None
    """Sent, unretained, just before the topic is taken off."""
    on_withdrawn: Callable[[], None] = lambda: None


@dataclass
class _Session:
    connection: Connection
    pace: Pace
    backlog_end: int = 0
    """Outbox rows up to this one are from before the connection."""
    cursor: int = 0
    unsent: deque[tuple[int, str, Payload]] = field(default_factory=deque)
    delivered: list[int] = field(default_factory=list)
    in_flight: dict[int, tuple[str, int | Retained | None]] = field(default_factory=dict)
    refused_topics: set[str] = field(default_factory=set)
    resend_s: float = inf
    progress_s: float = 0.0


class Uplink(BrokerLink):
    """Topics are given without the prefix."""

    def __init__(self, account: Account, prefix: str, store: Store, status: Callable[[str], Payload]) -> None:
        super().__init__("broker", account)
        self._prefix, self._store, self._status = prefix, store, status
        self._lock = threading.Lock()
        self._retained: dict[str, Retained] = {}
        self._changed: dict[str, None] = {}
        self._passing: deque[tuple[str, Payload]] = deque(maxlen=200)
        self._farewell: Payload | None = None

    def start(self, listener: Listener) -> None:
        self._start(listener)

    def stop(self) -> None:
        self._farewell = self._status("stopped")
        self.retain("status", Retained(self._farewell))
        super().stop()

    def retain(self, topic: str, message: Retained) -> None:
        with self._lock:
            self._retained[topic] = message
            self._changed[topic] = None

    def send_once(self, topic: str, payload: Payload) -> None:
        """Not stored, and lost with the connection."""
        self._passing.append((topic, payload))
        self.wake()

    def _will(self) -> Will:
        return Will(f"{self._prefix}status", _encode(self._status("offline")), retain=True)

    def _serve(self, connection: Connection) -> None:
        session = self._begin(connection)
        try:
            while self._take_turn(session):
                self._rest(connection, session.pace)
        finally:
            self._take_receipts(session)
            self._delete_delivered(session)

    def _begin(self, connection: Connection) -> _Session:
        with self._lock:
            # Last, so that nobody sees `online` beside what an earlier run left on the broker.
            self._retained.pop("status", None)
            self._retained["status"] = Retained(self._farewell or self._status("online"))
        session = _Session(connection, Pace(self._account.settings.events_per_s))
        self._rewind(session)
        self._report(None)
        self.tried.set()
        return session

    def _rewind(self, session: _Session) -> None:
        """Have all state and the whole outbox sent again."""
        with self._lock:
            self._changed = dict.fromkeys(self._retained)
        session.cursor, session.backlog_end, session.resend_s = 0, self._store.last_number["outbox"], inf
        session.unsent.clear()

    def _take_turn(self, session: _Session) -> bool:
        """False once the session has been ended on purpose."""
        stopping = self._stopping.is_set()
        self._take_receipts(session)
        if not session.in_flight and time.monotonic() >= session.resend_s:
            self._delete_delivered(session)
            self._rewind(session)
        self._send_state(session)
        self._send_outbox(session)
        is_idle = not session.in_flight and not session.unsent
        if is_idle or len(session.delivered) >= ROWS_AT_ONCE:
            self._delete_delivered(session)
        now_s = time.monotonic()
        if stopping and (is_idle or now_s > self._stop_s):
            if not self._changed:
                session.connection.close()
            return False
        if session.in_flight and now_s - session.progress_s > 2 * self._account.settings.keepalive_s:
            raise BrokerError("it has stopped acknowledging")
        return True

    def _send_state(self, session: _Session) -> None:
        while self._changed and _room(session) > 0:
            with self._lock:
                topic = next(iter(self._changed))
                del self._changed[topic]
                message = self._retained[topic]
            if message.farewell:
                self._publish(session, topic, message.farewell, None)
            self._publish(session, topic, message.payload, message)
        while self._passing and _room(session) > 0:
            self._publish(session, *self._passing.popleft(), None)

    def _send_outbox(self, session: _Session) -> None:
        while _room(session) > 0:
            if not session.unsent:
                if session.cursor >= (newest := self._store.last_number["outbox"]):
                    return
                session.unsent.extend(self._store.unsent(session.cursor, ROWS_AT_ONCE))
                session.cursor = session.unsent[-1][0] if session.unsent else newest
                continue
            if not session.pace.allows():
                return
            number, topic, payload = session.unsent.popleft()
            self._publish(session, topic, payload | {"historical": number <= session.backlog_end}, number)

    def _publish(
        self, session: _Session, topic: str, payload: Payload | None, origin: int | Retained | None
    ) -> None:
        if not session.in_flight:
            session.progress_s = time.monotonic()
        expiry_s = origin.expiry_s if isinstance(origin, Retained) else None
        number = session.connection.publish(
            self._prefix + topic, _encode(payload), retain=isinstance(origin, Retained), expiry_s=expiry_s
        )
        session.in_flight[number] = (topic, origin)

    def _take_receipts(self, session: _Session) -> None:
        while session.connection.receipts:
            number, verdict = session.connection.receipts.popleft()
            topic, origin = session.in_flight.pop(number)
            session.progress_s = time.monotonic()
            if verdict.is_failure:
                if (branch := topic.partition("/")[0]) not in session.refused_topics:
                    session.refused_topics.add(branch)
                    log.error("the broker refuses %s%s (%s): check its ACL", self._prefix, topic, verdict)
                session.resend_s = min(session.resend_s, session.progress_s + RESEND_REFUSED_S)
            elif isinstance(origin, int):
                session.delivered.append(origin)
            elif origin and origin.payload is None:
                self._forget(topic, origin)

    def _delete_delivered(self, session: _Session) -> None:
        if session.delivered:
            self._store.mark_sent(session.delivered)
            session.delivered = []

    def _forget(self, topic: str, message: Retained) -> None:
        with self._lock:
            if self._retained.get(topic) is not message:
                return
            del self._retained[topic]
        message.on_withdrawn()


def _room(session: _Session) -> int:
    return session.connection.window - len(session.in_flight)


def _encode(payload: Payload | None) -> bytes:
    return b"" if payload is None else json.dumps(payload, ensure_ascii=False).encode(errors="replace")
