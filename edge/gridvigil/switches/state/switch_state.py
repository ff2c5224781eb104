"""From looks at a switch's poles to one double-point position, with its quality and the reason."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Literal

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from gridvigil.core.site import Switch
from gridvigil.switches.observations import PoleLabel, PoleObservation, SwitchObservation
from gridvigil.switches.state.debounce import STALE_S, Debounce

Position = Literal["intermediate", "open", "closed", "bad"]
Quality = Literal["good", "questionable", "invalid"]
Dpi = Literal[0, 1, 2, 3]

DPI: dict[Position, Dpi] = {"intermediate": 0, "open": 1, "closed": 2, "bad": 3}
"""The double-point numbers of IEC 60870-5-104 and IEC 61850."""
NOT_COMMISSIONED = "view not commissioned: run gridvigil setup and confirm this switch's position"
SLOW_CAMERA = "the camera is slow, so this may be out of date"


class Indication(TypedDict):
    position: Position
    dpi: Dpi
    quality: Quality
    reason: str | None


class Pole(TypedDict):
    position: PoleLabel
    score: float


class IndicationByPole(Indication):
    poles: list[Pole]


def combine(poles: Sequence[PoleObservation]) -> Position | None:
    """The position that one frame shows, or None where an unread pole could keep it from its end."""
    labels = {pole.label for pole in poles}
    if {"open", "closed"} <= labels:
        return "bad"
    if "intermediate" in labels:
        return "intermediate"
    if "unknown" in labels or not labels:
        return None
    return "open" if "open" in labels else "closed"


@dataclass(frozen=True, slots=True)
class SwitchReport:
    position: Position
    quality: Quality
    reason: str | None
    poles: tuple[PoleObservation, ...]
    """From the newest usable look, which may be ahead of `position`."""
    confirmed_s: float | None
    """When the newest frame that bears `position` out was taken."""

    def indication(self) -> Indication:
        return Indication(
            position=self.position, dpi=DPI[self.position], quality=self.quality, reason=self.reason
        )

    def as_json(self) -> IndicationByPole:
        poles = [Pole(position=pole.label, score=round(float(pole.score), 3)) for pole in self.poles]
        return {**self.indication(), "poles": poles}


class SwitchState:
    """`position` changes only by a debounced run of frames. `good` needs the newest look to agree with it."""

    def __init__(self, settings: Switch, position: Position | None = None, stale_s: float = STALE_S) -> None:
        self.position = position
        self.configure(settings, stale_s)
        self._look: SwitchObservation | None = None
        self._look_s = -inf
        self._confirmed_s: float | None = None
        self.is_contradicted = False
        self._blindness: str | None = "no picture yet"
        self._remembered_until_s = -inf
        self._earned = False
        """A full run has borne the position out since sight was last lost."""

    def configure(self, settings: Switch, stale_s: float) -> None:
        self.stale_s = stale_s
        self._debounce = Debounce(settings.hold_s, settings.hold_frames, stale_s)

    def observe(self, look: SwitchObservation, taken_s: float) -> None:
        if taken_s <= self._look_s:
            return
        self._earned = self._is_fresh(taken_s)
        self._look, self._look_s, self._blindness = look, taken_s, None
        seen = combine(look.poles)
        if seen is None:
            self._debounce.restart()
        elif self._debounce.holds(seen, taken_s):
            self.position, self._confirmed_s, self._earned, self.is_contradicted = seen, taken_s, True, False
        elif seen != self.position:
            self.is_contradicted = True
        elif self._earned and not self.is_contradicted:
            self._confirmed_s = taken_s

    def lose_sight(self, reason: str, remember_s: float = 0.0) -> None:
        """A touring camera looks away on purpose: what it last saw is `questionable` for `remember_s`."""
        if remember_s and self._look is None:
            return
        sound = remember_s and self._is_fresh(self._look_s) and not self.is_contradicted
        self._remembered_until_s = self._look_s + remember_s if sound else -inf
        self._look, self._blindness, self._earned = None, reason, False
        self._debounce.restart()

    @property
    def is_at_rest(self) -> bool:
        """At an end, and no look since has shown anything else."""
        return self.position in ("open", "closed") and not self.is_contradicted

    def is_steady(self, now_s: float) -> bool:
        """The newest look is fresh and confirms the position. Only then may an alarm clear."""
        return self._is_fresh(now_s) and self._confirmed_s == self._look_s

    def may_settle(self, taken_s: float) -> bool:
        """A look at that time may confirm what is now only being seen."""
        return self._confirmed_s != self._look_s and self._debounce.would_hold(taken_s)

    def report(self, now_s: float) -> SwitchReport:
        look = self._look if now_s - self._look_s <= self.stale_s else None
        quality: Quality
        reason: str | None
        if look is None:
            quality, reason = "invalid", self._blindness or "no fresh picture"
        elif self.is_steady(now_s):
            unread = _unread(look.poles) if self.position == "intermediate" else None
            reason = unread or look.advice or (None if look.commissioned else NOT_COMMISSIONED)
            reason = reason or (SLOW_CAMERA if self.stale_s > STALE_S else None)
            quality = "questionable" if reason else "good"
        else:
            quality = "questionable" if self._is_fresh(now_s) else "invalid"
            reason = _unread(look.poles) or "confirming the position"
        if quality == "invalid" and now_s <= self._remembered_until_s and not self.is_contradicted:
            quality = "questionable"
        poles = look.poles if look else ()
        return SwitchReport(self.position or "bad", quality, reason, poles, self._confirmed_s)

    def _is_fresh(self, now_s: float) -> bool:
        return self._earned and self._confirmed_s is not None and now_s - self._confirmed_s <= self.stale_s


def _unread(poles: Sequence[PoleObservation]) -> str:
    return "; ".join(
        f"pole {number} unknown" + (f": {pole.reason}" if pole.reason else "")
        for number, pole in enumerate(poles, 1)
        if pole.label == "unknown"
    )
