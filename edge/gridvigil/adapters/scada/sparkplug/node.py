"""The site as a Sparkplug edge node. It has a connection of its own, as a connection has only one will."""

import logging
import time
from collections import deque
from dataclasses import dataclass, field, replace
from math import inf

from gridvigil.adapters.scada.broker_link import BrokerLink, Pace
from gridvigil.adapters.scada.live_state import LiveState
from gridvigil.adapters.scada.mqtt import Account, BrokerError, Connection, Listener, TooLargeError, Will
from gridvigil.adapters.scada.points import points_of
from gridvigil.adapters.scada.sparkplug import wire
from gridvigil.adapters.scada.sparkplug.delivery import Delivery
from gridvigil.adapters.scada.sparkplug.session import Session, bd_seq_metric, gives_values
from gridvigil.adapters.scada.uplink import Retained
from gridvigil.adapters.storage.store import Batch, Payload, Store
from gridvigil.adapters.system.clock import WallClock
from gridvigil.core.scada_settings import Sparkplug
from gridvigil.core.site import Site

EVENTS_A_ROUND = 50
REBIRTH_PAUSE_S = 1.0
"""Requests that come faster are answered together."""
RETRY_DROPPED_S = 30.0
WAITING_FOR_HOST = "waiting for the primary host"
log = logging.getLogger(__name__)


@dataclass
class _Backlog:
    end: int
    """Events up to this one are from before the birth."""
    pace: Pace
    cursor: int = 0
    unsent: deque[tuple[int, str, Payload]] = field(default_factory=deque)
    delivered: list[int] = field(default_factory=list)
    too_large: str | None = None


class Node(BrokerLink):
    _host_is_online: bool

    def __init__(
        self, site: Site, settings: Sparkplug, account: Account, store: Store, clock: WallClock
    ) -> None:
        super().__init__("sparkplug", replace(account, client_id=f"{account.client_id}-sparkplug"))
        self._group, self._node = settings.group, settings.node or site.site
        self._host, self._host_timestamp = settings.primary_host, -inf
        self._store, self._clock, self._points = store, clock, points_of(site)
        self._topics = {point.topic for point in self._points}
        self._bd_seq: int = (store.get("counter", "sparkplug") or {"bd_seq": -1})["bd_seq"]
        self._state = LiveState()
        self._delivery: Delivery | None = None
        self._forget_session()

    def start(self) -> None:
        topics = [self._topic("NCMD"), *([f"spBv1.0/STATE/{self._host}"] if self._host else [])]
        self._start(Listener(topics, self._hear, self._forget_session))

    def retain(self, topic: str, message: Retained) -> None:
        if topic in self._topics:
            self._state.put(topic, message)

    def _will(self) -> Will:
        self._bd_seq = (self._bd_seq + 1) % 256
        return self._death()

    def _serve(self, connection: Connection) -> None:
        self._store.commit(Batch({("counter", "sparkplug"): {"bd_seq": self._bd_seq}}))
        while not self._host_is_online and not self._stopping.is_set():
            self._rest(connection)
            if not self._host_is_online and time.monotonic() - self._connected_s > 1:  # its STATE is retained
                self._report_connected(f"{WAITING_FOR_HOST} {self._host}")
        try:
            if self._host_is_online:
                self._host_has_left = False
                self._live(connection)
        except TooLargeError as error:  # only a new connection can bring a higher limit
            self._die(connection)
            self._report_connected(str(error))
            while not self._stopping.is_set():
                self._rest(connection)
        self._die(connection)
        connection.close(with_will=True)
        if not self._stopping.is_set():
            raise BrokerError(f"{WAITING_FOR_HOST} {self._host}, which went offline")

    def _live(self, connection: Connection) -> None:
        delivery = self._delivery = Delivery(connection, self._account.settings, self._topic)
        voice, backlog = Session(self._points, delivery.publish, self._now_ms), self._backlog()
        self._birth_is_due, born_s, retried_s = True, -inf, time.monotonic()
        try:
            while self._host_is_online and not self._host_has_left:
                stopping, now_s = self._stopping.is_set(), time.monotonic()
                if delivery.has_recovered:  # the host has missed something, and we cannot tell what
                    self._delete_delivered(backlog)
                    backlog, self._birth_is_due, delivery.has_recovered = self._backlog(), True, False
                elif delivery.dropped and now_s - retried_s >= RETRY_DROPPED_S:
                    retried_s = now_s
                    self._retry_dropped(voice, delivery)
                if self._birth_is_due and (stopping or now_s - born_s >= REBIRTH_PAUSE_S):
                    self._birth_is_due, born_s = False, now_s
                    voice.be_born(self._state.take()[0], self._bd_seq)
                self._tell_data(voice, delivery, backlog)
                self._take_receipts(delivery, backlog)
                has_rows_left = backlog.unsent or backlog.cursor < self._store.last_number["sparkplug"]
                if stopping and (not (has_rows_left or delivery.has_rows_under_way) or now_s > self._stop_s):
                    return
                self._rest(connection, backlog.pace)
        finally:
            self._delete_delivered(backlog)

    def _backlog(self) -> _Backlog:
        return _Backlog(self._store.last_number["sparkplug"], Pace(self._account.settings.events_per_s))

    def _retry_dropped(self, voice: Session, delivery: Delivery) -> None:
        if not self._birth_is_due and all(verb.endswith("DATA") for verb in delivery.dropped.values()):
            voice.repeat_values()
        else:
            self._birth_is_due = True

    def _tell_data(self, voice: Session, delivery: Delivery, backlog: _Backlog) -> None:
        """None may come between a request for a rebirth and the birth."""
        if self._birth_is_due:
            return
        state, changed = self._state.take()
        voice.tell_changes(state, changed)
        self._tell_events(voice, delivery, backlog)
        # A dead device could not be told its history.
        if backlog.cursor >= backlog.end and not backlog.unsent and not self._birth_is_due:
            voice.tell_deaths(state)

    def _tell_events(self, voice: Session, delivery: Delivery, backlog: _Backlog) -> None:
        if not backlog.unsent and backlog.cursor < (newest := self._store.last_number["sparkplug"]):
            if delivery.has_unread_rows:
                return
            self._delete_delivered(backlog)
            backlog.unsent.extend(self._store.unsent(backlog.cursor, EVENTS_A_ROUND, "sparkplug"))
            backlog.cursor = backlog.unsent[-1][0] if backlog.unsent else newest
        while backlog.unsent and not self._birth_is_due:
            row, _, event = backlog.unsent[0]
            historical = row <= backlog.end
            if not backlog.pace.allows(1 + (historical and gives_values(event))):
                return
            backlog.unsent.popleft()
            try:
                voice.tell_event(event, row, historical=historical)
            except TooLargeError as error:
                backlog.too_large = backlog.too_large or str(error)

    def _take_receipts(self, delivery: Delivery, backlog: _Backlog) -> None:
        had_unread_rows = delivery.has_unread_rows
        backlog.delivered += delivery.take_delivered_rows()
        if had_unread_rows and not delivery.has_unread_rows:
            self.wake()  # for the next round
        if not backlog.unsent and not delivery.has_rows_under_way:
            self._delete_delivered(backlog)
        if delivery.trouble or not delivery.awaits_births:
            self._report_connected(delivery.trouble or backlog.too_large)

    def _delete_delivered(self, backlog: _Backlog) -> None:
        if backlog.delivered:
            self._store.mark_sent(backlog.delivered, "sparkplug")
            backlog.delivered = []

    def _hear(self, topic: str, payload: bytes, retained: bool) -> None:
        if topic == self._topic("NCMD"):
            if not retained and wire.asks_for_rebirth(payload):
                self._birth_is_due = True
        elif topic == f"spBv1.0/STATE/{self._host}":
            self._hear_host(topic, wire.read_host_state(payload))
        elif delivery := self._delivery:
            delivery.read_back.hear(topic, payload)
        self.wake()

    def _hear_host(self, topic: str, state: wire.HostState | None) -> None:
        if state is None:
            log.warning("%s is not a Sparkplug 3.0 STATE: JSON with online and timestamp", topic)
        elif state.timestamp < self._host_timestamp:  # such as the late will of an earlier session
            log.warning("%s is ignored: its timestamp is older than the last one's", topic)
        else:
            self._host_is_online, self._host_timestamp = state.online, state.timestamp
            self._host_has_left |= not state.online

    def _forget_session(self) -> None:
        self._host_is_online = self._host is None
        self._host_has_left = self._birth_is_due = False

    def _die(self, connection: Connection) -> None:
        death = self._death()
        connection.publish(death.topic, death.payload, retain=False)

    def _death(self) -> Will:
        payload = wire.encode([bd_seq_metric(self._bd_seq)], self._now_ms(), None)
        return Will(self._topic("NDEATH"), payload, retain=False)

    def _topic(self, verb: str, device: str | None = None) -> str:
        return "/".join(filter(None, ("spBv1.0", self._group, verb, self._node, device)))

    def _now_ms(self) -> int:
        return round(self._clock.now().timestamp() * 1000)
