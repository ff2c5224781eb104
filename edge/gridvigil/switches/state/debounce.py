"""Believing a reading only once it has lasted, in seconds and in distinct frames."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import inf

STALE_S = 4.0
"""A look this old says nothing about now. It leaves a second to tell SCADA within five."""
JITTER_S = 0.05
"""Frame times wobble. Without this, a hold of 1 s at two looks a second would often take 1.5 s."""


@dataclass
class Debounce:
    hold_s: float
    hold_frames: int
    stale_s: float = STALE_S
    _value: Hashable = None
    _frames: int = 0
    _first_s: float = -inf
    _last_s: float = -inf

    def holds(self, value: Hashable, taken_s: float) -> bool:
        """Count one frame's vote, and say whether `value` has now lasted long enough."""
        if taken_s <= self._last_s:
            return False
        if value != self._value or not self._frames or taken_s - self._last_s > self.stale_s:
            self._value, self._frames, self._first_s = value, 0, taken_s
        self._frames += 1
        self._last_s = taken_s
        return self._is_enough(self._frames, taken_s)

    def would_hold(self, taken_s: float) -> bool:
        """Whether one more vote like the last, at that time, would be enough."""
        return self._frames > 0 and self._is_enough(self._frames + 1, taken_s)

    def restart(self) -> None:
        self._frames = 0

    def _is_enough(self, frames: int, taken_s: float) -> bool:
        return frames >= self.hold_frames and taken_s - self._first_s >= self.hold_s - JITTER_S
