"""The site as a Sparkplug edge node. It has a connection of its own, as a connection has only one will."""

import logging
import threading
import time
from dataclasses import dataclass, field, replace
from math import inf

from gridvigil.adapters.scada.broker_link import BrokerLink, Pace
from gridvigil.adapters.scada.mqtt import Account, BrokerError, Connection, Listener, Will
from gridvigil.adapters.scada.points import points_of
from gridvigil.adapters.scada.sparkplug import wire
from gridvigil.adapters.scada.sparkplug.session import Session, bd_seq_metric
from gridvigil.adapters.scada.uplink import Retained
from gridvigil.adapters.storage.store import Batch, Payload, Store
from gridvigil.adapters.system.clock import WallClock
from gridvigil.core.scada_settings import Sparkplug
from gridvigil.core.site import Site

EVENTS_A_ROUND = 50
REBIRTH_PAUSE_S = 1.0
"""Requests that come faster are answered together."""
STALLED = {"quality": "invalid", "reason": "the daemon has stalled"}
log = logging.getLogger(__name__)


@dataclass
class _Backlog:
    end: int
    """Events up to this one are from before the birth."""
    pace: Pace
    cursor: int = 0
    unconfirmed: list[int] = field(default_factory=list)
    echo: int = 0
    asked_s: float = 0.0


class Node(BrokerLink):
    _host_is_online: bool
    _host_timestamp: float

    def __init__(
        self, site: Site, settings: Sparkplug, account: Account, store: Store, clock: WallClock
    ) -> None:
        super().__init__("sparkplug", replace(account, client_id=f"{account.client_id}-sparkplug"))
        self._group, self._node = settings.group, settings.node or site.site
        self._host = settings.primary_host
        self._store, self._clock, self._points = store, clock, points_of(site)
        self._topics = {point.topic for point in self._points}
        self._bd_seq: int = (store.get("counter", "sparkplug") or {"bd_seq": -1})["bd_seq"]
        self._lock = threading.Lock()
        self._state: dict[str, Payload | None] = {}
        self._expiry_s: dict[str, float] = {}
        self._changed: dict[str, None] = {}
        self._forget_session()

    def start(self) -> None:
        topics = [self._topic("NCMD"), *([f"spBv1.0/STATE/{self._host}"] if self._host else [])]
        self._start(Listener(topics, self._hear, self._forget_session))

    def retain(self, topic: str, message: Retained) -> None:
        if topic in self._topics:
            with self._lock:
                self._state[topic], self._changed[topic] = message.payload, None
                self._expiry_s.pop(topic, None)
                if message.expiry_s:
                    self._expiry_s[topic] = time.monotonic() + message.expiry_s

    def _will(self) -> Will:
        self._bd_seq = (self._bd_seq + 1) % 256
        return self._death()

    def _serve(self, connection: Connection) -> None:
        self._store.commit(Batch({("counter", "sparkplug"): {"bd_seq": self._bd_seq}}))
        connected_s = time.monotonic()
        while not self._host_is_online and not self._stopping.is_set():
            self._rest(connection)
            if not self._host_is_online and time.monotonic() - connected_s > 1:  # its STATE is retained
                self._report(f"waiting for the primary host {self._host}")
                self.tried.set()
        if self._host_is_online:
            self._host_has_left = False
            self._live(connection)
        death = self._death()
        connection.publish(death.topic, death.payload, retain=False)
        connection.close(with_will=True)
        if not self._stopping.is_set():
            raise BrokerError(f"the primary host {self._host} went offline")

    def _live(self, connection: Connection) -> None:
        def publish(verb: str, device: str | None, payload: bytes) -> None:
            connection.publish(self._topic(verb, device), payload, retain=False, qos=0)

        voice = Session(self._points, publish, self._now_ms)
        backlog = _Backlog(self._store.last_number["sparkplug"], Pace(self._account.settings.events_per_s))
        self._birth_is_due, born_s = True, -inf
        self._report(None)
        self.tried.set()
        while self._host_is_online and not self._host_has_left:
            stopping, now_s = self._stopping.is_set(), time.monotonic()
            state, changed = self._take_state(now_s)
            if self._birth_is_due and now_s - born_s >= REBIRTH_PAUSE_S:
                self._birth_is_due, born_s = False, now_s
                voice.be_born(state, self._bd_seq)
            voice.tell_changes(state, changed)
            self._tell_events(connection, voice, backlog, now_s)
            if backlog.cursor >= backlog.end:  # a dead device could not be told its history
                voice.tell_deaths(state)
            connection.receipts.clear()
            if stopping and (not backlog.unconfirmed or now_s > self._stop_s):
                return
            self._rest(connection, backlog.pace)

    def _take_state(self, now_s: float) -> tuple[dict[str, Payload | None], dict[str, None]]:
        with self._lock:
            # A host believes the last value for as long as the connection lives.
            for topic in [topic for topic, expiry_s in self._expiry_s.items() if now_s > expiry_s]:
                del self._expiry_s[topic]
                self._state[topic], self._changed[topic] = (self._state[topic] or {}) | STALLED, None
            changed, self._changed = self._changed, {}
            return dict(self._state), changed

    def _tell_events(self, connection: Connection, voice: Session, backlog: _Backlog, now_s: float) -> None:
        """QoS 0 has no receipts. But a broker that answers a later packet has read what came before it."""
        if backlog.unconfirmed:
            if connection.last_echo != backlog.echo:
                if now_s - backlog.asked_s > 2 * self._account.settings.keepalive_s:
                    raise BrokerError("it has stopped answering")
                return
            self._store.mark_sent(backlog.unconfirmed, "sparkplug")
            backlog.unconfirmed = []
        if backlog.cursor >= (newest := self._store.last_number["sparkplug"]):
            return
        if not backlog.pace.allows(count := min(EVENTS_A_ROUND, newest - backlog.cursor)):
            return
        rows = self._store.unsent(backlog.cursor, count, "sparkplug")
        backlog.cursor = rows[-1][0] if rows else newest
        for number, _, event in rows:
            voice.tell_event(event, historical=number <= backlog.end)
            backlog.unconfirmed.append(number)
        backlog.echo, backlog.asked_s = connection.subscribe(self._topic("NCMD")), now_s

    def _hear(self, topic: str, payload: bytes, retained: bool) -> None:
        if topic == self._topic("NCMD"):
            if not retained and wire.asks_for_rebirth(payload):
                self._birth_is_due = True
        elif (state := wire.read_host_state(payload)) is None:
            log.warning("%s is not a Sparkplug 3.0 STATE: JSON with online and timestamp", topic)
        elif state.timestamp >= self._host_timestamp:  # an older one is the late will of an earlier session
            self._host_is_online, self._host_timestamp = state.online, state.timestamp
            self._host_has_left |= not state.online
        self.wake()

    def _forget_session(self) -> None:
        self._host_is_online = self._host is None
        self._host_timestamp = -inf
        self._host_has_left = self._birth_is_due = False

    def _death(self) -> Will:
        payload = wire.encode([bd_seq_metric(self._bd_seq)], self._now_ms(), None, typed=True)
        return Will(self._topic("NDEATH"), payload, retain=False)

    def _topic(self, verb: str, device: str | None = None) -> str:
        return "/".join(filter(None, ("spBv1.0", self._group, verb, self._node, device)))

    def _now_ms(self) -> int:
        return round(self._clock.now().timestamp() * 1000)
