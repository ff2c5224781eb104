"""UTC for payloads, and how far to trust it. Every timer runs on the monotonic clock instead."""

import ctypes
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from math import inf
from pathlib import Path
from typing import Literal

from gridvigil.core.utc import utc_text

STEP_S = 2.0
STEP_FLAGGED_S = 60.0
_TIME_ERROR = 5
ClockQuality = Literal["synchronized", "unsynchronized", "stepped"]


class WallClock:
    def __init__(self, read: Callable[[], float] = time.time) -> None:
        self.quality: ClockQuality = "unsynchronized"
        self._read = read
        self._offset_s = read() - time.monotonic()
        self._stepped_s = -inf
        self.check()

    def now(self) -> datetime:
        return datetime.fromtimestamp(self._read(), UTC)

    def text(self, monotonic_s: float | None = None) -> str:
        """ISO 8601 for now, or for a moment on the monotonic clock."""
        ahead_s = 0 if monotonic_s is None else monotonic_s - time.monotonic()
        return utc_text(datetime.fromtimestamp(self._read() + ahead_s, UTC))

    def check(self) -> bool:
        """Bring `quality` up to date, and say whether the clock has just been stepped."""
        now_s = time.monotonic()
        before_s, self._offset_s = self._offset_s, self._read() - now_s
        if stepped := abs(self._offset_s - before_s) > STEP_S:
            self._stepped_s = now_s
        if now_s - self._stepped_s < STEP_FLAGGED_S:
            self.quality = "stepped"
        else:
            self.quality = "synchronized" if _is_synchronized() else "unsynchronized"
        return stepped


_libc = ctypes.CDLL(None)


def _is_synchronized() -> bool:
    with suppress(AttributeError):
        # All zeros asks without setting anything. A sandbox may still forbid the call.
        if (state := _libc.ntp_adjtime(ctypes.create_string_buffer(512))) >= 0:
            return bool(state != _TIME_ERROR)
    return Path("/run/systemd/timesync/synchronized").exists()
