"""Gathers what one decision changes, stores it in one transaction, and only then lets it out."""

import threading
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from gridvigil.adapters.scada.uplink import Retained, Uplink
from gridvigil.adapters.storage.store import Batch, Payload, Shelf, Store
from gridvigil.adapters.system.clock import WallClock
from gridvigil.core.alarm_kinds import Condition
from gridvigil.core.site import Site
from gridvigil.daemon.site_alarms import SiteAlarms

if TYPE_CHECKING:
    from gridvigil.adapters.scada.sparkplug.node import Node

SCHEMA = 1


def stamp(clock: WallClock, fields: Mapping[str, object]) -> Payload:
    return {"schema": SCHEMA, "id": str(uuid.uuid4()), "time": clock.text(), "clock": clock.quality, **fields}


class Journal:
    """Every change is made inside `transaction`, which also keeps the daemon's threads apart."""

    def __init__(
        self, site: Site, store: Store, uplink: Uplink, clock: WallClock, sparkplug: "Node | None" = None
    ) -> None:
        self.store, self.uplink, self.clock, self.sparkplug = store, uplink, clock, sparkplug
        self.stamp = partial(stamp, clock)
        self._outlets: list[Uplink | Node] = [uplink, sparkplug] if sparkplug else [uplink]
        self._lock = threading.Lock()
        self._closed = False
        self._batch = Batch()
        self._outgoing: dict[str, Retained] = {}
        self._topics: dict[str, Payload] = {}
        self._counter = store.get("counter", "event") or _new_series()
        with self.transaction():
            self.alarms = SiteAlarms(self, site)

    @contextmanager
    def transaction(self, *, last: bool = False) -> Iterator[None]:
        with self._lock:
            try:
                yield
            finally:
                if not self._closed:  # a camera's thread may still be on its way out
                    self._commit()
                self._closed |= last

    @property
    def is_closed(self) -> bool:
        return self._closed

    @property
    def standing(self) -> Mapping[str, Payload]:
        return self.alarms.standing

    def topics(self) -> dict[str, Payload]:
        """What the broker should be retaining."""
        with self._lock:
            return dict(self._topics)

    def pictures_in_use(self) -> list[str | None]:
        return [alarm["evidence"] for alarm in list(self.alarms.shown.values())]

    def remember(self, shelf: Shelf, key: str, value: Payload | None) -> None:
        self._batch.records[shelf, key] = value

    def show(self, topic: str, fields: Mapping[str, object], expiry_s: int | None = None) -> None:
        self.retain(topic, self.stamp(fields), expiry_s)

    def retain(self, topic: str, payload: Payload, expiry_s: int | None = None) -> None:
        self._outgoing[topic] = Retained(payload, expiry_s)

    def withdraw(self, shelf: Shelf, key: str, farewell: Payload | None = None) -> None:
        """Take a topic off the broker. Its record stays until then, so that a restart tries again."""
        forget = partial(self._forget, shelf, key)
        self._outgoing[f"{shelf}/{key}"] = Retained(None, farewell=farewell, on_withdrawn=forget)

    def send(self, topic: str, payload: Payload) -> None:
        self._batch.messages.append((topic, payload))

    def event(self, kind: str, state: str, asset: str, fields: Mapping[str, object]) -> None:
        event = self.stamp({**self._count(), "kind": kind, "state": state, "asset": asset, **fields})
        self.send("event", event)
        if self.sparkplug:
            self._batch.for_sparkplug.append(("event", event))

    def judge(
        self, conditions: Iterable[Condition], keep_evidence: Callable[[str], str | None] = lambda _: None
    ) -> None:
        """Raise, update and clear alarms."""
        self.alarms.judge(conditions, keep_evidence)

    def _count(self) -> Payload:
        self._counter = self._counter | {"seq": self._counter["seq"] + 1}
        self.remember("counter", "event", self._counter)
        return self._counter

    def _start_new_series(self) -> None:
        """A restart could now reuse numbers that subscribers have seen, and would drop as repeats."""
        self._counter = _new_series()
        self.remember("counter", "event", self._counter)
        for topic, payload in self._batch.messages:
            if topic == "event":
                payload |= self._count()

    def _forget(self, shelf: Shelf, key: str) -> None:
        with self.transaction():
            if f"{shelf}/{key}" not in self._topics:
                self.remember(shelf, key, None)

    def _commit(self) -> None:
        batch, outgoing = self._batch, self._outgoing
        try:
            if batch.records or batch.messages:
                self.store.commit(batch, self._start_new_series)
        finally:
            self._batch, self._outgoing = Batch(), {}
        for topic, message in outgoing.items():
            for outlet in self._outlets:
                outlet.retain(topic, message)
            if message.payload is None:
                self._topics.pop(topic, None)
            else:
                self._topics[topic] = message.payload
        if outgoing or batch.messages:
            for outlet in self._outlets:
                outlet.wake()


def _new_series() -> Payload:
    return {"series": str(uuid.uuid4()), "seq": 0}
