"""Looks after the state folder every few seconds, outside any transaction."""

import shutil
from contextlib import suppress
from datetime import timedelta
from math import inf

from gridvigil.adapters.scada.payloads import Disk
from gridvigil.adapters.storage.evidence import Evidence
from gridvigil.adapters.storage.history import History
from gridvigil.adapters.storage.store import Store
from gridvigil.adapters.system.clock import WallClock
from gridvigil.core.site import Site

FULL_BYTES = 4_000_000
"""With less free, or on a small volume a twentieth of it, the disk counts as full."""
FULL = "the disk is full: pictures are dropped, and events go into reserved room that will run out"
AGEING_S = 3600.0


class StorageUpkeep:
    def __init__(self, store: Store, history: History, evidence: Evidence, clock: WallClock) -> None:
        self._store, self._history, self._evidence, self._clock = store, history, evidence, clock
        self._aged_s = -inf

    def tend(self, site: Site, now_s: float) -> tuple[str | None, Disk]:
        """The storage fault, if there is one, and the disk's figures."""
        free, is_full = _free_bytes(site)
        if is_full:
            self._evidence.make_room()
            free, is_full = _free_bytes(site)
        self._store.recover()
        self._store.reserve_room()
        self._history.catch_up()
        too_old = None
        if self._clock.quality == "synchronized" and now_s - self._aged_s >= AGEING_S:
            self._aged_s, too_old = now_s, self._clock.now() - timedelta(days=site.history_days)
        self._history.trim(too_old, round(site.history_quota_mb * 1e6))
        disk: Disk = {
            "free_mb": None if free is None else free // 10**6,
            "evidence_mb": round(self._evidence.used_bytes / 1e6, 1),
        }
        return self._store.fault() or (FULL if is_full else self._history.fault()), disk


def _free_bytes(site: Site) -> tuple[int | None, bool]:
    with suppress(OSError):
        disk = shutil.disk_usage(site.state_dir)
        return disk.free, disk.free < min(FULL_BYTES, disk.total // 20)
    return None, False
