"""What a camera's frames, or their absence, say about the camera itself."""

from collections.abc import Iterator
from math import inf

from gridvigil.core.alarm_kinds import Condition
from gridvigil.core.findings import PictureFault
from gridvigil.switches.state.debounce import STALE_S, Debounce

LOST_S = 8.0
"""Longer than a reconnection and the wait for a keyframe, so that a hiccup is no alarm."""
MOVED_S = 5.0
"""Something large passing the lens looks like a moved view, but not for this long."""
FAULT_REASONS: dict[PictureFault, str] = {
    "dark": "picture too dark",
    "blank": "picture blank",
    "covered": "lens covered",
    "fog": "fog",
    "glare": "glare",
    "view_moved": "view moved: aim the camera as before, or run gridvigil setup again",
}


class CameraWatch:
    def __init__(self, name: str, now_s: float, stale_s: float = STALE_S) -> None:
        self.name, self._stale_s = name, stale_s
        self.seen_s: float | None = None
        self.fault: PictureFault | None = None
        self._started_s = now_s
        self._video_s = -inf
        self._aim = Debounce(hold_s=MOVED_S, hold_frames=3, stale_s=stale_s)
        self._moved: bool | None = None

    def observe(self, fault: PictureFault | None, taken_s: float) -> None:
        self.seen_s, self.fault = taken_s, fault
        if fault not in (None, "view_moved"):  # a picture that shows nothing does not show its aim
            self._aim.restart()
        elif self._aim.holds(fault, taken_s):
            self._moved = fault is not None

    def hear_video(self, now_s: float) -> None:
        """It is arriving, but waits for a core, or for a keyframe: a smart codec may take half a minute."""
        self._video_s = now_s

    def is_silent(self, now_s: float) -> bool:
        return self._silence_s(now_s) > self._stale_s

    def conditions(self, now_s: float, problem: str | None) -> Iterator[Condition]:
        lost_after_s = LOST_S + max(0, self._stale_s - STALE_S)
        if min(self._silence_s(now_s), now_s - self._video_s) >= lost_after_s:
            yield Condition(
                "camera_lost", self.name, True, f"{self.name} gives no picture", {"reason": problem}
            )
        elif self.seen_s is not None and not self.is_silent(now_s):
            yield Condition("camera_lost", self.name, False)
        if self._moved is not None:
            yield Condition(
                "view_moved", self.name, self._moved, f"{self.name}: {FAULT_REASONS['view_moved']}"
            )

    def _silence_s(self, now_s: float) -> float:
        return now_s - (self._started_s if self.seen_s is None else self.seen_s)
