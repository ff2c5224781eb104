"""When a frame was taken: from its time stamp, its arrival, and what the camera says."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from math import inf
from typing import Self

from gridvigil.adapters.cameras.feed import UNDATED

MAX_LAG_S = 2.5
MAX_STATED_AGE_S = 6.0
"""More than MAX_LAG_S, as two clocks are compared, and mediamtx's estimate strays by up to 5 s."""
LONGEST_DELAY_S = 600.0
"""No link holds video back for longer. Beyond it, a clock is wrong or time stamps have started anew."""
BEHIND = "the stream is frozen or falls behind"
STATED_OLD = (
    f"the camera dates its pictures over {MAX_STATED_AGE_S:g} s ago: the link is behind, "
    "or a clock is wrong (set both by NTP, or set trust_clock = false)"
)
_CAUGHT_UP_S = 2.0
"""Less than MAX_LAG_S, or a stream at the limit would come and go with every frame."""
_PROOF_S = 0.2
"""How far a new stream must advance before it counts. A frozen one would give a frame per reconnection."""
_SLOW_CLOCK = 0.02
"""How much slower than ours a camera's time stamps may run before its frames count as late."""
_CRYSTAL_ERROR = 1e-4
"""All that is allowed for while the stream is behind, so that waiting does not make it fresh."""
_RESTART_S = 2.0
"""A larger step back is a new series of time stamps; a smaller one is frame reordering."""
_REPLAY_S = 30.0
"""Some relays start a connection at the last keyframe, which may be this far back."""
_REPORT_WAIT_S = 15.0


def http_date(text: str | None) -> datetime | None:
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(text or "")
        return date if date.tzinfo else date.replace(tzinfo=UTC)
    return None


@dataclass(frozen=True)
class ServerClock:
    """Tells the age of a stated capture time. A server's `Date` cancels the error of its own clock."""

    ahead: timedelta = timedelta()

    @classmethod
    def of(cls, date_header: str | None) -> Self:
        date = http_date(date_header)
        return cls(date - datetime.now(UTC)) if date else cls()

    def age_s(self, stated: datetime) -> float | None:
        """None where it is plainly no time of day, or one of another time zone."""
        by_our_clock = datetime.now(UTC) - stated
        ages_s = ((by_our_clock + self.ahead).total_seconds(), by_our_clock.total_seconds())
        return next((age_s for age_s in ages_s if abs(age_s) < LONGEST_DELAY_S), None)


class StreamClock:
    """Takes the quickest arrival so far as no delay, so frames that sat in a buffer keep their true age."""

    def __init__(self) -> None:
        self.problem: str | None = None
        self._sender: int | None = None
        self._doubted_until_s = -inf
        self._offset_s = self._stated_offset_s = inf
        self._first_s, self._newest_s = inf, -inf
        self._advances = False

    def resume(self, sender: int, stamp_s: float, arrived_s: float) -> None:
        """A connection starts with this frame. If it continues the old series, the old delay still holds."""
        continues = (
            sender == self._sender
            and stamp_s > max(self._first_s, self._newest_s - _REPLAY_S)
            and arrived_s - (stamp_s + self._offset_s) < LONGEST_DELAY_S
        )
        if not continues:
            self._start_series(stamp_s, arrived_s)
        self._sender, self._first_s, self._advances = sender, stamp_s, False
        self._newest_s = min(self._newest_s, stamp_s)

    def hear_capture_time(self, stamp_s: float, taken_s: float | None) -> None:
        """It can only show a delay, never disprove one: a relay may state its own time of receipt."""
        self._stated_offset_s = inf if taken_s is None else taken_s - stamp_s
        self._doubted_until_s = -inf

    def taken_s(self, stamp_s: float | None, arrived_s: float) -> float:
        """UNDATED while the stream is behind. `problem` then says so."""
        if stamp_s is None:
            return arrived_s if self._advances and not self.problem else UNDATED
        if stamp_s < self._newest_s - _RESTART_S:
            self._start_series(stamp_s, arrived_s)
        if stamp_s > self._newest_s:
            drift_s = (_CRYSTAL_ERROR if self.problem else _SLOW_CLOCK) * (stamp_s - self._newest_s)
            self._offset_s = min(self._offset_s + drift_s, arrived_s - stamp_s)
            self._stated_offset_s += drift_s
            self._newest_s = stamp_s
        self.problem = self._problem(arrived_s)
        self._first_s = min(self._first_s, stamp_s)
        self._advances |= stamp_s - self._first_s >= _PROOF_S
        return stamp_s + self._offset_s if self._advances and not self.problem else UNDATED

    def _start_series(self, stamp_s: float, now_s: float) -> None:
        if self._stated_age_s(now_s) > MAX_STATED_AGE_S and self.problem:
            self._doubted_until_s = now_s + _REPORT_WAIT_S
        self._offset_s, self._stated_offset_s, self._newest_s = now_s - stamp_s, inf, stamp_s

    def _problem(self, now_s: float) -> str | None:
        if now_s - (self._newest_s + self._offset_s) > (_CAUGHT_UP_S if self.problem else MAX_LAG_S):
            return BEHIND
        is_old = self._stated_age_s(now_s) > MAX_STATED_AGE_S or now_s < self._doubted_until_s
        return STATED_OLD if is_old else None

    def _stated_age_s(self, now_s: float) -> float:
        return -inf if self._stated_offset_s == inf else now_s - (self._newest_s + self._stated_offset_s)
