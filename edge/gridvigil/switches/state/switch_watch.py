"""What a switch's position means: whether it was expected or ordered, and which alarms follow."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf
from typing import NotRequired

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from gridvigil.core.alarm_kinds import Condition, Kind
from gridvigil.core.requests import CommandRefusedError
from gridvigil.core.site import EndPosition, Switch
from gridvigil.switches.observations import SwitchObservation
from gridvigil.switches.state.debounce import STALE_S, Debounce
from gridvigil.switches.state.orders import MAX_PENDING_PER_SWITCH, Answer, ConfirmRequest, Order
from gridvigil.switches.state.switch_state import IndicationByPole, Position, SwitchReport, SwitchState

CONTACT_LAG_S = 5.0
"""How long contact and picture may differ: they do not change at the same point of the travel."""
LOOK_ALIKE = "something behind a blade looks like it, so a gap would not show: confirm open too"


class _OfAContact(TypedDict):
    contact: NotRequired[EndPosition | None]


class Reading(IndicationByPole, _OfAContact):
    """What a switch's topic, events and alarms all say of its position."""

    expected: EndPosition | None


@dataclass(frozen=True, slots=True)
class SwitchMemory:
    """What must outlast a restart."""

    position: Position | None = None
    expected: EndPosition | None = None
    configured: EndPosition | None = None
    """The site file's last `expect`. Another value overrides what has been made of `expected` since."""
    is_accepted_unseen: bool = False
    """`expected` was accepted without a picture, so `position` may be from before that move."""
    look_alike_in: str | None = None
    """The `closed_alone_since` of an enrolment that an operation has shown to be too weak."""


class SwitchWatch:
    """Only people set `expected`: by the site file, an order, or `accept`. A picture never does."""

    def __init__(self, settings: Switch, memory: SwitchMemory, stale_s: float = STALE_S) -> None:
        self.settings = settings
        self.state = SwitchState(settings, memory.position, stale_s)
        self.orders: list[Order] = []
        self.has_contact = settings.contact is not None
        self.contact: EndPosition | None = None
        self.unconfirmed_s = inf
        """How long it may be `invalid` before that is an alarm."""
        self._contact_s = self._changed_s = -inf
        self._travelling_since_s: float | None = None
        self._invalid_since_s: float | None = None
        self._strays = Debounce(settings.hold_s, settings.hold_frames, stale_s)
        self._straying = False
        self._is_accepted_unseen = memory.is_accepted_unseen
        self._look_alike_in = memory.look_alike_in
        self._resume(memory)

    def _resume(self, memory: SwitchMemory) -> None:
        expect = self.settings.expect
        is_remembered = memory.configured == expect
        self.expected: EndPosition | None = (memory.expected if is_remembered else None) or expect
        was_elsewhere = memory.position not in (None, self.expected) and not memory.is_accepted_unseen
        self._was_unexpected = is_remembered and self.expected is not None and was_elsewhere
        self._dormant = memory if expect is None and memory.configured else None
        """From before `expect` was taken out of the site file, in case it is put back with nothing moved."""

    @property
    def memory(self) -> SwitchMemory:
        own = SwitchMemory(self.state.position, self.expected, self.settings.expect, self._is_accepted_unseen)
        return replace(self._dormant or own, look_alike_in=self._look_alike_in)

    @property
    def contact_patience_s(self) -> float:
        """How long a contact may differ, or say nothing, while the switch is on its way."""
        return self.settings.travel_s + CONTACT_LAG_S

    def configure(self, settings: Switch, stale_s: float) -> None:
        memory, before, self.settings = self.memory, self.settings, settings
        if settings.expect != before.expect:
            self._resume(memory)
        timing = settings.hold_s, settings.hold_frames, stale_s
        if timing != (before.hold_s, before.hold_frames, self.state.stale_s):
            self.state.configure(settings, stale_s)
            self._strays = Debounce(*timing)

    def report(self, now_s: float) -> SwitchReport:
        """Never `good` while the contact says otherwise."""
        report = self.state.report(now_s)
        if self.contact in (None, report.position):
            return report
        return _doubted(report, f"its contact says {self.contact}")

    def reading(self, report: SwitchReport) -> Reading:
        contact: _OfAContact = {"contact": self.contact} if self.has_contact else {}
        return {**report.as_json(), "expected": self.expected, **contact}

    def needs_watching(self, now_s: float) -> bool:
        """It is moving, or there is reason to think that it may: its camera should not rest."""
        contact_is_news = now_s - self._contact_s < self.settings.travel_s
        contact_differs = self.contact not in (None, self.state.position)
        return bool(self.orders) or contact_is_news or contact_differs or not self.state.is_at_rest

    def observe(self, look: SwitchObservation, taken_s: float) -> None:
        if look.has_look_alike:
            self._look_alike_in = look.closed_alone_since
        if self._look_alike_in and self._look_alike_in == look.closed_alone_since:
            look = replace(look, advice=look.advice or LOOK_ALIKE)
        before = self.state.position
        self.state.observe(look, taken_s)
        for order in self.orders:
            order.observe(look, taken_s)
        # One hidden pole withholds the position, but must not hide that the others have moved.
        labels = {pole.label for pole in look.poles}
        strays = "unknown" in labels and bool(labels - {"unknown", self.expected})
        self._straying = self._strays.holds(strays, taken_s) and strays
        if self.state.position != before:
            self._changed_s, self._dormant = taken_s, None
        if self.state.is_steady(taken_s):
            self._is_accepted_unseen = False
            if self.state.position in ("open", "closed"):
                self._travelling_since_s = None
            elif self._travelling_since_s is None:
                self._travelling_since_s = taken_s

    def lose_sight(self, reason: str, now_s: float, *, remember_s: float = 0.0) -> None:
        self.state.lose_sight(reason, remember_s)
        self._strays.restart()
        self._straying = False
        for order in self.orders:
            order.observe(None, now_s)

    def hear_contact(self, position: EndPosition | None, now_s: float) -> None:
        if position != self.contact:
            self.contact, self._contact_s = position, now_s

    def order(self, request: ConfirmRequest, now_s: float, window_s: float) -> None:
        if len(self.orders) >= MAX_PENDING_PER_SWITCH:
            raise CommandRefusedError(
                f"{MAX_PENDING_PER_SWITCH} requests for this switch are already waiting"
            )
        self.orders.append(
            Order(request, self.settings, self.state.position, now_s, window_s, self.state.stale_s)
        )

    def accept(self, position: EndPosition, now_s: float) -> list[Condition]:
        """An operator says that this position is now the normal one. Returns the alarms that this ends."""
        report = self.report(now_s)
        if report.position != position and report.quality != "invalid":
            raise CommandRefusedError(f"the camera shows it {report.position}, not {position}")
        self.expected, self._was_unexpected, self._dormant = position, False, None
        self._is_accepted_unseen = report.position != position
        ended: list[Kind] = ["unordered_move"]
        if report.position == position:
            ended.append("unexpected_position")
        return [self._condition(kind, False, report) for kind in ended]

    def answers(self, now_s: float) -> list[Answer]:
        """Close the orders that can be answered. Call it before `conditions`: it moves `expected`."""
        report, steady = self.report(now_s), self.state.is_steady(now_s)
        if self.has_contact and self.contact is None:
            report = _doubted(report, "its contact gives no position")
        patience_s = CONTACT_LAG_S if self.has_contact and self.contact != report.position else 0.0
        due = {
            one: answer for one in self.orders if (answer := one.answer(report, steady, now_s, patience_s))
        }
        self.orders = [order for order in self.orders if order not in due]
        for answer in due.values():
            if answer.moved:
                self.expected, self._was_unexpected = answer.request.expect, False
        return list(due.values())

    def conditions(self, now_s: float) -> Iterator[Condition]:
        report = self.report(now_s)
        yield from self._sight_conditions(report, now_s)
        if self.state.is_steady(now_s):
            yield from self._position_conditions(report)
            yield from self._travel_conditions(report, now_s)
            yield from self._contact_conditions(report, now_s)
        elif self._straying and self.expected and report.poles and not self.orders:
            message = f"has a pole that is not {self.expected}, and one that cannot be read"
            yield self._condition("unexpected_position", True, report, message)

    def _sight_conditions(self, report: SwitchReport, now_s: float) -> Iterator[Condition]:
        if report.quality != "invalid":
            self._invalid_since_s = None
            yield self._condition("position_unconfirmed", False, report)
            return
        if self._invalid_since_s is None:
            self._invalid_since_s = now_s
        if now_s - self._invalid_since_s >= self.unconfirmed_s:
            yield self._condition(
                "position_unconfirmed", True, report, "cannot be seen: its position is unknown"
            )

    def _position_conditions(self, report: SwitchReport) -> Iterator[Condition]:
        targets = {order.request.expect for order in self.orders}
        if self.expected in (None, report.position):
            yield self._condition("unexpected_position", False, report)
            # Re-energising a line must not look like a return to normal.
            if self._was_unexpected and report.position not in targets:
                yield self._condition(
                    "unordered_move", True, report, f"is {report.position} again, with no order"
                )
            self._was_unexpected = False
            return
        yield self._condition("unordered_move", False, report)
        if not (targets and report.position in (*targets, "intermediate", "bad")):
            self._was_unexpected = True
            yield self._condition(
                "unexpected_position", True, report, f"is {report.position}, expected {self.expected}"
            )

    def _travel_conditions(self, report: SwitchReport, now_s: float) -> Iterator[Condition]:
        if self._travelling_since_s is None:
            yield self._condition("incomplete_travel", False, report)
            yield self._condition("pole_disagreement", False, report)
            return
        overdue = now_s - self._travelling_since_s >= self.settings.travel_s
        if report.position == "intermediate" and overdue:
            yield self._condition("incomplete_travel", True, report, "has stopped between open and closed")
        # Poles with their own drives may be ordered one after another.
        if report.position == "bad" and (overdue or not self.orders):
            yield self._condition("pole_disagreement", True, report, "has both open and closed poles")

    def _contact_conditions(self, report: SwitchReport, now_s: float) -> Iterator[Condition]:
        if not self.has_contact or self.contact == report.position:
            yield self._condition("contact_mismatch", False, report)
            return
        at_rest = self._travelling_since_s is None
        patience_s = CONTACT_LAG_S if at_rest else self.contact_patience_s
        if self.contact and now_s - max(self._contact_s, self._changed_s) >= patience_s:
            message = f"looks {report.position}, but its contact says {self.contact}"
            yield self._condition("contact_mismatch", True, report, message)

    def _condition(self, kind: Kind, present: bool, report: SwitchReport, message: str = "") -> Condition:
        name = self.settings.name
        return Condition(kind, name, present, f"{name} {message}", self.reading(report))


def _doubted(report: SwitchReport, reason: str) -> SwitchReport:
    if report.quality == "invalid":
        return report
    return replace(report, quality="questionable", reason="; ".join(filter(None, (reason, report.reason))))
