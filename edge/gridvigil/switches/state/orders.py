"""Answering `cmd/confirm` from frames taken after it came."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    AliasChoices,
    AwareDatetime,
    Field,
)

from gridvigil.core.requests import CommandRefusedError, Request
from gridvigil.core.sections import one_spelling
from gridvigil.core.site import EndPosition, Switch
from gridvigil.switches.observations import SwitchObservation
from gridvigil.switches.state.debounce import Debounce
from gridvigil.switches.state.switch_state import Position, SwitchReport, combine

MAX_WINDOW_S = 600
MAX_PENDING_PER_SWITCH = 8

Verdict = Literal["opened", "closed", "opening_incomplete", "closing_incomplete", "invalid"]
_REACHED: dict[str, Verdict] = {"open": "opened", "closed": "closed"}
_SHORT: dict[str, Verdict] = {"open": "opening_incomplete", "closed": "closing_incomplete"}


class ConfirmRequest(Request):
    switch: Annotated[str, AfterValidator(one_spelling)]
    expect: EndPosition = Field(validation_alias=AliasChoices("expect", "expected", "position"))
    deadline: AwareDatetime

    def window_s(self, now: datetime) -> float:
        window_s = (self.deadline - now).total_seconds()
        clock = f"the box's clock says {now.isoformat(timespec='seconds')}"
        if window_s <= 0:
            raise CommandRefusedError(f"expired: {clock}")
        if window_s > MAX_WINDOW_S:
            raise CommandRefusedError(f"the deadline is more than {MAX_WINDOW_S} s away: {clock}")
        return window_s


@dataclass(frozen=True, slots=True)
class Answer:
    request: ConfirmRequest
    verdict: Verdict
    poles: tuple[Verdict, ...]
    report: SwitchReport
    moved: bool
    """The switch came to the requested position inside the window."""


class Order:
    """A request whose window is open."""

    def __init__(
        self,
        request: ConfirmRequest,
        settings: Switch,
        before: Position | None,
        now_s: float,
        window_s: float,
        stale_s: float,
    ) -> None:
        self.request = request
        self.deadline_s = now_s + window_s
        self._received_s = now_s
        self._pole_count = len(settings.regions)
        self._before = before
        self._debounce = Debounce(settings.hold_s, settings.hold_frames, stale_s)
        self._held: Position | None = None
        self._reached_s: float | None = None

    def observe(self, look: SwitchObservation | None, taken_s: float) -> None:
        if not self._received_s < taken_s <= self.deadline_s:
            return
        seen = combine(look.poles) if look else None
        if seen is None:
            self._debounce.restart()
        elif self._debounce.holds(seen, taken_s):
            self._held = seen

    def answer(self, report: SwitchReport, steady: bool, now_s: float, patience_s: float) -> Answer | None:
        """Once the position is reached and a contact has had `patience_s` to follow, else at the deadline."""
        target = self.request.expect
        known = self._held == report.position and report.quality != "invalid"
        if known and steady and report.position == target:
            self._reached_s = now_s if self._reached_s is None else self._reached_s
            if now_s < min(self._reached_s + patience_s, self.deadline_s):
                return None
            moved = self._before not in (None, target)
            return Answer(self.request, _REACHED[target], self._per_pole(report), report, moved)
        if now_s < self.deadline_s:
            return None
        if known and report.position != target:
            return Answer(self.request, _SHORT[target], self._per_pole(report), report, moved=False)
        unseen: list[Verdict] = ["invalid"] * self._pole_count
        return Answer(self.request, "invalid", tuple(unseen), report, moved=False)

    def _per_pole(self, report: SwitchReport) -> tuple[Verdict, ...]:
        target = self.request.expect
        verdicts: dict[str, Verdict] = {target: _REACHED[target], "unknown": "invalid"}
        return tuple(verdicts.get(pole.label, _SHORT[target]) for pole in report.poles)
