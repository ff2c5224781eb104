"""The stored events, and how far each master has acknowledged them."""

import threading
from collections.abc import Sequence

from gridvigil.adapters.storage.store import Batch, Payload, Store

Master = Sequence[str]
"""The addresses of one master: its main and standby machines."""


class EventBuffer:
    """Safe to use from several threads."""

    def __init__(self, store: Store, masters: Sequence[Master]) -> None:
        self._store, self._lock = store, threading.Lock()
        stored = store.get("counter", "iec104") or {}
        self._cursors: dict[str, int] = {}
        for master in masters:
            # A new master gets no past. A cursor may also be ahead of a database that was damaged.
            known = max((stored[address] for address in master if address in stored), default=self.newest)
            self._cursors |= dict.fromkeys(master, min(known, self.newest))
        if self._cursors != stored:
            self._save()

    @property
    def newest(self) -> int:
        return self._store.last_number["history"]

    def cursor(self, master: Master) -> int:
        return self._cursors[master[0]]

    def after(self, cursor: int, limit: int) -> list[tuple[int, Payload]]:
        return [(number, event) for number, _, event in self._store.unsent(cursor, limit, "history")]

    def acknowledge(self, master: Master, number: int) -> None:
        with self._lock:
            if number > self.cursor(master):
                self._cursors |= dict.fromkeys(master, number)
                self._save()

    def _save(self) -> None:
        self._store.commit(Batch({("counter", "iec104"): dict(self._cursors)}))
