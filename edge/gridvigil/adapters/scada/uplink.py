"""Keeps the broker up to date: current state first, then the outbox in order, after any outage."""

import json
import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import chain
from math import ceil, inf

from pydantic import TypeAdapter, ValidationError

from gridvigil.adapters.scada.broker_link import BrokerLink, Pace
from gridvigil.adapters.scada.mqtt import Account, BrokerError, Connection, Listener, TooLargeError, Will
from gridvigil.adapters.scada.read_back import ReadBack, not_read_back
from gridvigil.adapters.storage.store import Payload, Store

RESEND_REFUSED_S = 30.0
ROWS_AT_ONCE = 1000
"""A backlog is read and deleted in lots, or the disk would set the pace. A crash repeats one lot at most."""
STALLED = {"quality": "invalid", "reason": "the daemon has stalled"}
"""What becomes of a position that has not been renewed in time."""
_RECONCILED = ("health", "alarm/+", "switch/+")
_READ_BACK = (*_RECONCILED, "status", "event", "reply/+")
_STAMP = ("schema", "id", "time", "clock")
_FORGOTTEN = {
    "state": "cleared",
    "active": False,
    "lifecycle": "normal",
    "annunciate": False,
    "reason": "the box no longer knows this alarm",
}
_JSON_OBJECT = TypeAdapter(Payload)
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Retained:
    payload: Payload | None
    """None takes the topic off the broker."""
    expiry_s: int | None = None
    farewell: Payload | None = None
    """Sent, unretained, just before the topic is taken off."""
    on_withdrawn: Callable[[], None] = lambda: None
    decided_s: float = field(default_factory=time.monotonic, compare=False)
    """A stalled disk can hold it up for long after this."""


_Origin = int | Retained | None
"""A row of the outbox, a part of the state, or neither."""


@dataclass(frozen=True)
class _Sent:
    topic: str
    payload: Payload | None
    body: bytes
    origin: _Origin
    at_s: float
    is_read_back: bool


@dataclass
class _Session:
    connection: Connection
    pace: Pace
    read_back: ReadBack[_Sent] = field(default_factory=ReadBack)
    subscribed_for: Listener | None = None
    reads_back: bool = False
    is_proven: bool = False
    """The broker has taken or refused something."""
    backlog_end: int = 0
    """Outbox rows up to this one are from before the connection."""
    cursor: int = 0
    unsent: deque[tuple[int, str, Payload]] = field(default_factory=deque)
    delivered: list[int] = field(default_factory=list)
    in_flight: dict[int, _Sent] = field(default_factory=dict)
    retained_topics: set[str] = field(default_factory=set)
    """Those that this session has written: what the broker held there before no longer matters."""
    refused: dict[str, tuple[_Sent, str]] = field(default_factory=dict)
    """By topic, the first message that was not taken, and why. It alone is tried until one is taken."""
    too_large: dict[int | str, str] = field(default_factory=dict)
    """By row or retained topic."""
    acknowledged_s: float = -inf
    """When the last message that has a receipt was sent."""
    resend_s: float = inf
    must_rewind: bool = False

    @property
    def room(self) -> int:
        return self.connection.window - len(self.in_flight)

    @property
    def has_rows_under_way(self) -> bool:
        return any(isinstance(sent.origin, int) for sent in chain(self.in_flight.values(), self.read_back))

    @property
    def trouble(self) -> str | None:
        by_branch = {topic.partition("/")[0]: why for topic, (_, why) in reversed(self.refused.items())}
        return "; ".join([*sorted(by_branch.values()), *list(self.too_large.values())[:1]]) or None


class Uplink(BrokerLink):
    """Topics are given without the prefix."""

    def __init__(self, account: Account, prefix: str, store: Store, status: Callable[[str], Payload]) -> None:
        super().__init__("broker", account)
        self.max_payload_bytes: int | None = None
        """What the broker surely takes on any of our topics. None until the first connection."""
        self._prefix, self._store, self._status = prefix, store, status
        self._lock = threading.Lock()
        self._retained: dict[str, Retained] = {}
        self._changed: dict[str, None] = {}
        self._passing: deque[tuple[str, Payload]] = deque(maxlen=200)
        self._farewell: Payload | None = None
        self._session: _Session | None = None
        self._paces_state = False

    def start(self, listener: Listener) -> None:
        self._listener = listener
        own = Listener((), self._hear, lambda: self._listener.lose())
        self._start(own, keeps_session=self._account.settings.commands)

    def listen(self, listener: Listener) -> None:
        """In place of the one before, on the live connection. It gets what its topics retain."""
        self._listener = listener
        self.wake()

    def stop(self) -> None:
        self._farewell = self._status("stopped")
        self.retain("status", Retained(self._farewell))
        super().stop()

    def retain(self, topic: str, message: Retained) -> None:
        with self._lock:
            self._retained[topic] = message
            self._changed[topic] = None

    def retained(self) -> dict[str, Retained]:
        """With the withdrawals that the broker has yet to take."""
        with self._lock:
            return dict(self._retained)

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
            self._session = None
            self._take_receipts(session)
            self._delete_delivered(session)

    def _begin(self, connection: Connection) -> _Session:
        settings = self._account.settings
        with self._lock:
            # Last, so that nobody sees `online` beside what an earlier run left on the broker.
            self._retained.pop("status", None)
            self._retained["status"] = Retained(self._farewell or self._status("online"))
            self._changed = dict.fromkeys(self._retained)
        session = self._session = _Session(connection, Pace(settings.events_per_s))
        session.reads_back = settings.read_back and not connection.is_v5
        self.max_payload_bytes = connection.max_packet_bytes - len(self._prefix.encode()) - 600
        for topic in _READ_BACK if session.reads_back else _RECONCILED * settings.read_back:
            connection.watch(self._prefix + topic, own_too=session.reads_back)
        self._rewind(session)
        return session

    def _rewind(self, session: _Session) -> None:
        """Have all that is still in the outbox sent again."""
        self._delete_delivered(session)
        session.cursor, session.backlog_end, session.must_rewind = 0, self._store.last_number["outbox"], False
        session.unsent.clear()

    def _take_turn(self, session: _Session) -> bool:
        """False once the session has been ended on purpose."""
        stopping = self._stopping.is_set()
        if session.subscribed_for is not (listener := self._listener):
            session.subscribed_for = listener
            for topic in listener.topics:
                session.connection.subscribe(topic)
        self._take_receipts(session)
        if session.must_rewind and not session.has_rows_under_way:
            self._rewind(session)
        self._retry_refused(session)
        self._send_state(session)
        if session.acknowledged_s > -inf:  # what the broker had retained has come by then
            self._send_outbox(session)
        if session.is_proven:
            self._report_connected(session.trouble)
        is_idle = not (session.in_flight or session.unsent or session.has_rows_under_way)
        if is_idle or len(session.delivered) >= ROWS_AT_ONCE:
            self._delete_delivered(session)
        if stopping and ((is_idle and not self._changed) or time.monotonic() > self._stop_s):
            if not self._changed:
                session.connection.close()
            return False
        self._check_oldest(session)
        return True

    def _check_oldest(self, session: _Session) -> None:
        """MQTT lets a message be sent again only on a new connection."""
        oldest = next(iter(session.in_flight.values()), None)
        if oldest and time.monotonic() - oldest.at_s > 2 * self._account.settings.keepalive_s:
            # If later ones were acknowledged, it was discarded, as AWS IoT does with any burst.
            self._paces_state |= session.acknowledged_s > oldest.at_s
            raise BrokerError("it has not acknowledged a message; if this recurs, lower events_per_s")

    def _send_state(self, session: _Session) -> None:
        while self._changed and session.room > 0 and (not self._paces_state or session.pace.allows()):
            with self._lock:
                topic = next(iter(self._changed))
                del self._changed[topic]
                message = self._retained[topic]
                session.retained_topics.add(topic)
            if message.farewell:
                self._publish(session, topic, message.farewell, None)
            self._publish(session, topic, message.payload, message)
        while self._passing and session.room > 0:
            self._publish(session, *self._passing.popleft(), None)

    def _send_outbox(self, session: _Session) -> None:
        while session.room > 0 and not (session.must_rewind or self._changed):
            if not session.unsent:
                if session.cursor >= (newest := self._store.last_number["outbox"]):
                    return
                session.unsent.extend(self._store.unsent(session.cursor, ROWS_AT_ONCE))
                session.cursor = session.unsent[-1][0] if session.unsent else newest
                continue
            if not session.pace.allows():
                return
            number, topic, payload = session.unsent.popleft()
            is_historical = payload.get("historical") or number <= session.backlog_end
            self._publish(session, topic, payload | {"historical": is_historical}, number)

    def _retry_refused(self, session: _Session) -> None:
        if time.monotonic() < session.resend_s:
            return
        session.resend_s = time.monotonic() + RESEND_REFUSED_S if session.refused else inf
        for topic, (sent, _) in list(session.refused.items()):
            if isinstance(sent.origin, Retained):
                self._send_again(topic)
            elif session.room > 0:
                self._publish(session, topic, (sent.payload or {}) | {"historical": True}, sent.origin)

    def _send_again(self, topic: str) -> None:
        with self._lock:
            if topic in self._retained:
                self._changed[topic] = None

    def _publish(self, session: _Session, topic: str, payload: Payload | None, origin: _Origin) -> None:
        expiry_s = None
        if payload and isinstance(origin, Retained) and origin.expiry_s:
            expiry_s = ceil(origin.decided_s + origin.expiry_s - time.monotonic())
            if expiry_s <= 0:
                payload, expiry_s = payload | self._stamp() | STALLED, None
        body, is_state = _encode(payload), isinstance(origin, Retained)
        try:
            number = session.connection.publish(
                self._prefix + topic, body, retain=is_state, expiry_s=expiry_s
            )
        except TooLargeError as error:
            self._pass_over(session, topic, payload or {}, origin, str(error))
            return
        session.too_large.pop(topic, None)
        is_read_back = (
            session.reads_back and bool(body) and origin is not None and _is_among(topic, _READ_BACK)
        )
        sent = session.in_flight[number] = _Sent(topic, payload, body, origin, time.monotonic(), is_read_back)
        if is_read_back:
            session.read_back.expect(topic, body, sent)

    def _pass_over(self, session: _Session, topic: str, payload: Payload, origin: _Origin, why: str) -> None:
        """Whoever asked is told. An event stays in the outbox, for a connection with a higher limit."""
        if topic.startswith("reply/") and payload["state"] != "refused":
            refusal = {"request_id": payload["request_id"], "state": "refused", "reason": why}
            self._publish(session, topic, self._stamp() | refusal, origin)
        elif origin is None:
            log.error("%s", why)
        else:
            session.too_large.setdefault(origin if isinstance(origin, int) else topic, why)

    def _take_receipts(self, session: _Session) -> None:
        now_s = time.monotonic()
        while session.connection.receipts:
            number, verdict = session.connection.receipts.popleft()
            sent = session.in_flight.pop(number)
            session.acknowledged_s = sent.at_s
            if verdict.is_failure:
                why = f"the broker refuses {self._prefix}{sent.topic} ({verdict}): check its ACL"
                self._hold(session, sent, why)
            elif sent.is_read_back:
                session.read_back.start_clock(sent.topic, sent.body, now_s)
            else:
                session.is_proven |= not session.reads_back
                self._settle(session, sent)
        for sent in session.read_back.take_returned():
            session.is_proven = True
            self._settle(session, sent)
        for sent in session.read_back.take_overdue(now_s):
            self._hold(session, sent, not_read_back(self._prefix + sent.topic))

    def _hold(self, session: _Session, sent: _Sent, why: str) -> None:
        session.is_proven = True
        if sent.origin is None:
            log.error("%s", why)
        else:
            session.refused.setdefault(sent.topic, (sent, why))
            session.resend_s = min(session.resend_s, time.monotonic() + RESEND_REFUSED_S)

    def _settle(self, session: _Session, sent: _Sent) -> None:
        was_refused = sent.origin is not None and session.refused.pop(sent.topic, None) is not None
        if isinstance(sent.origin, int):
            session.delivered.append(sent.origin)
            session.must_rewind |= was_refused
        elif sent.origin and sent.origin.payload is None:
            self._forget(sent.topic, sent.origin)

    def _delete_delivered(self, session: _Session) -> None:
        if session.delivered:
            self._store.mark_sent(session.delivered)
            session.delivered = []

    def _forget(self, topic: str, message: Retained) -> None:
        with self._lock:
            if self._retained.get(topic) is not message:
                return
            del self._retained[topic]
            self._changed.pop(topic, None)
        message.on_withdrawn()

    def _hear(self, whole_topic: str, body: bytes, is_retained: bool) -> None:
        topic, session, listener = whole_topic.removeprefix(self._prefix), self._session, self._listener
        if whole_topic in listener.topics or topic == whole_topic or not _is_among(topic, _READ_BACK):
            listener.hear(whole_topic, body, is_retained)
        elif is_retained and topic == "health":
            listener.recall(_decode(body))
        elif session and is_retained and _is_among(topic, _RECONCILED):
            self._reconcile(session, topic, body, listener.adopt)
        elif not body and (own := self._retained.get(topic)) and own.payload:
            self._send_again(topic)  # somebody else has taken it off the broker
        elif session and session.reads_back:
            session.read_back.hear(topic, body)
        self.wake()

    def _reconcile(
        self, session: _Session, topic: str, body: bytes, adopt: Callable[[Payload], bool]
    ) -> None:
        """After the database was lost or restored, nothing else would ever end what the broker retains."""
        with self._lock:
            if topic in self._retained or topic in session.retained_topics:
                return
        alarm = _decode(body)
        is_alarm = topic == f"alarm/{alarm.get('key')}"
        if is_alarm and adopt(alarm):
            return
        with self._lock:
            if topic not in self._retained:
                farewell = alarm | self._stamp() | _FORGOTTEN if is_alarm else None
                self._retained[topic], self._changed[topic] = Retained(None, farewell=farewell), None
                log.warning("%r is taken off the broker: the box does not know it", topic)

    def _stamp(self) -> Payload:
        status = self._status("online")
        return {name: status[name] for name in _STAMP}


def _is_among(topic: str, filters: tuple[str, ...]) -> bool:
    branch, slash, _ = topic.partition("/")
    return (f"{branch}/+" if slash else branch) in filters


def _decode(body: bytes) -> Payload:
    try:
        return _JSON_OBJECT.validate_json(body)
    except ValidationError:
        return {}


def _encode(payload: Payload | None) -> bytes:
    return b"" if payload is None else json.dumps(payload, ensure_ascii=False).encode(errors="replace")
