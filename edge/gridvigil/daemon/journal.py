"""Takes decisions one at a time, and stores and publishes them in that order.

Only deciding happens under the lock. Each thread then writes its own evidence, and whichever thread finds
the oldest waiting transaction complete commits it, so no camera waits for another's picture or for the disk.
"""

import logging
import threading
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from math import inf
from typing import Protocol, cast

from gridvigil.adapters.scada.payloads import Numbering, stamp
from gridvigil.adapters.scada.uplink import Retained
from gridvigil.adapters.storage.store import Batch, Payload, Shelf, Store
from gridvigil.adapters.system.clock import WallClock
from gridvigil.daemon.numbering import EventCounter
from gridvigil.daemon.transaction import PendingFile, Transaction

STORING_S = 20.0
"""How long a caller waits to hear that its change is on disk."""
log = logging.getLogger(__name__)


class Outlet(Protocol):
    @property
    def has_sparkplug(self) -> bool: ...

    def publish(self, retained: Mapping[str, Retained], passing: list[tuple[str, Payload]]) -> None:
        """Called after each commit, by one thread at a time. It must not block."""


@dataclass
class _Waiting:
    transaction: Transaction
    has_its_files: bool = False
    stored: threading.Event = field(default_factory=threading.Event)


class Journal:
    def __init__(self, site_name: str, store: Store, outlet: Outlet, clock: WallClock) -> None:
        self.is_closed = False
        self._store, self._outlet, self._clock = store, outlet, clock
        self._deciding, self._committing = threading.Lock(), threading.Lock()
        self._waiting: deque[_Waiting] = deque()
        self._withdrawn: set[str] = set()
        self._topics: dict[str, Payload] = {}
        self._counter = EventCounter(store.get("counter", "event"), site_name, partial(stamp, clock))
        self._at_start = self._counter.last

    @contextmanager
    def transaction(self, *, wait: bool = False, last: bool = False) -> Iterator[Transaction]:
        """With `wait` or `last`, it and all before it are on disk when the block has been left."""
        entry = None
        try:
            with self._deciding:
                transaction = Transaction(self._clock)
                try:
                    yield transaction
                finally:
                    # Once closed, a camera's thread may still be on its way out.
                    if not self.is_closed and (wait or last or not transaction.is_empty):
                        entry = self._enqueue(transaction)
                    self.is_closed |= last
        finally:
            if entry:
                self._complete(entry)
        if entry and (wait or last) and not entry.stored.wait(STORING_S):
            raise TimeoutError(f"the disk has not answered for {STORING_S:.0f} s")

    def topics(self) -> dict[str, Payload]:
        """What the broker should be retaining."""
        return self._topics.copy()

    @property
    def series(self) -> str:
        return self._counter.last["series"]

    def check_against(self, earlier: Numbering, witness: str) -> None:
        """Start a new series if an earlier run got further in this one than the database knew."""
        if earlier["series"] == self._at_start["series"] and earlier["seq"] > self._at_start["seq"]:
            reason = f"the state is an older copy: {witness} has later events"
            first, last = self._at_start["seq"] + 1, min(earlier["seq"], self._counter.last["seq"])
            twice = f"; seq {first} to {last} of the series before were used twice" if first <= last else ""
            self.doubt_series(reason + twice)

    def doubt_series(self, reason: str) -> None:
        """Start a new series, unless this run has done so already."""
        if self.series == self._at_start["series"]:
            with self.transaction(wait=True) as transaction:
                transaction.doubt = reason

    def waiting_since_s(self) -> float:
        oldest = self._oldest()
        return oldest.transaction.now_s if oldest else inf

    def _enqueue(self, transaction: Transaction) -> _Waiting:
        for topic, message in transaction.retained.items():
            if message.payload is None:
                self._withdrawn.add(topic)
                transaction.retained[topic] = replace(message, on_withdrawn=partial(self._forget, topic))
            else:
                self._withdrawn.discard(topic)
        self._waiting.append(entry := _Waiting(transaction))
        return entry

    def _complete(self, entry: _Waiting) -> None:
        try:
            for file in entry.transaction.files:
                self._write(file)
        finally:
            entry.has_its_files = True
        while self._next_to_commit() and self._committing.acquire(blocking=False):
            try:
                if ready := self._next_to_commit():
                    self._commit(ready)
            finally:
                self._committing.release()

    def _write(self, file: PendingFile) -> None:
        try:
            if file.write():
                return
        except Exception:  # the alarm matters more than its picture
            log.exception("%s cannot be made", file.name)
        with self._deciding:  # later decisions may have copied the name
            for entry in self._waiting.copy():
                entry.transaction.strike(file.name)

    def _oldest(self) -> _Waiting | None:
        try:
            return self._waiting[0]
        except IndexError:
            return None

    def _next_to_commit(self) -> _Waiting | None:
        oldest = self._oldest()
        return oldest if oldest and oldest.has_its_files else None

    def _commit(self, entry: _Waiting) -> None:
        transaction = entry.transaction
        try:
            if transaction.records or transaction.messages or transaction.doubt:
                self._store_changes(transaction)
            if (health := transaction.retained.get("health")) and health.payload:
                health.payload.update(self._counter.last)
            for topic, message in transaction.retained.items():
                if message.payload is None:
                    self._topics.pop(topic, None)
                else:
                    self._topics[topic] = message.payload
            if transaction.retained or transaction.messages or transaction.passing:
                self._outlet.publish(transaction.retained, transaction.passing)
        finally:
            self._waiting.popleft()
            entry.stored.set()

    def _store_changes(self, transaction: Transaction) -> None:
        batch = Batch(transaction.records, transaction.messages, events=transaction.events)
        batch.events_for_sparkplug = self._outlet.has_sparkplug
        if transaction.doubt:
            self._counter.start_series(batch, transaction.doubt)
        else:
            self._counter.number(batch)
        self._store.commit(batch, partial(self._counter.start_series, batch))

    def _forget(self, topic: str) -> None:
        with self.transaction() as transaction:
            if topic in self._withdrawn:
                self._withdrawn.remove(topic)
                shelf, _, key = topic.partition("/")
                transaction.remember(cast(Shelf, shelf), key, None)
