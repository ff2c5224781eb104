"""What a switch's position means: whether it was expected or ordered, and which alarms follow."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from gridvigil.core.alarm_kinds import Condition, Kind
from gridvigil.core.requests import CommandRefusedError
from gridvigil.core.site import EndPosition, Switch
from gridvigil.switches.observations import SwitchObservation
from gridvigil.switches.state.debounce import STALE_S, Debounce
from gridvigil.switches.state.orders import MAX_PENDING_PER_SWITCH, Answer, ConfirmRequest, Order
from gridvigil.switches.state.switch_state import IndicationByPole, Position, SwitchReport, SwitchState

CONTACT_LAG_S = 5.0
"""How long contact and picture may differ: they do not change at the same point of the travel."""


class Reading(IndicationByPole):
    """What a switch's topic, events and alarms all say of its position."""

    expected: EndPosition | None


@dataclass(frozen=True, slots=True)
class SwitchMemory:
    """What must outlast a restart."""

    position: Position | None = None
    expected: EndPosition | None = None
    configured: EndPosition | None = None
    """The site file's `expect` at the time. Editing it overrides what orders have made of `expected`."""


class SwitchWatch:
    def __init__(
        self, settings: Switch, memory: SwitchMemory, *, takes_orders: bool, stale_s: float = STALE_S
    ) -> None:
        self.settings = settings
        self.state = SwitchState(settings, memory.position, stale_s)
        remembered = takes_orders and memory.configured == settings.expect
        self.expected = (memory.expected if remembered else None) or settings.expect
        self.orders: list[Order] = []
        self.has_contact = settings.contact is not None
        self._takes_orders = takes_orders
        self._contact: EndPosition | None = None
        self._contact_s = self._changed_s = -inf
        self._travelling_since_s: float | None = None
        self._strays = Debounce(settings.hold_s, settings.hold_frames, stale_s)
        self._straying = False

    @property
    def memory(self) -> SwitchMemory:
        return SwitchMemory(self.state.position, self.expected, self.settings.expect)

    def report(self, now_s: float) -> SwitchReport:
        return self.state.report(now_s)

    def reading(self, report: SwitchReport) -> Reading:
        return {**report.as_json(), "expected": self.expected}

    def needs_watching(self, now_s: float) -> bool:
        """It is moving, or there is reason to think that it may: its camera should not rest."""
        contact_is_news = now_s - self._contact_s < self.settings.travel_s
        contact_differs = self._contact not in (None, self.state.position)
        is_at_an_end = self.state.position in ("open", "closed")
        return bool(
            self.orders
            or contact_is_news
            or contact_differs
            or self.state.is_contradicted
            or not is_at_an_end
        )

    def observe(self, look: SwitchObservation, taken_s: float) -> None:
        before = self.state.position
        self.state.observe(look, taken_s)
        for order in self.orders:
            order.observe(look, taken_s)
        # One hidden pole withholds the position, but must not hide that the others have moved.
        labels = {pole.label for pole in look.poles}
        strays = "unknown" in labels and bool(labels - {"unknown", self.expected})
        self._straying = self._strays.holds(strays, taken_s) and strays
        if self.state.position != before:
            self._changed_s = taken_s
        if self.state.is_steady(taken_s):
            self._settle(taken_s)

    def lose_sight(self, reason: str, now_s: float, *, remember_s: float = 0.0) -> None:
        self.state.lose_sight(reason, remember_s)
        self._strays.restart()
        self._straying = False
        for order in self.orders:
            order.observe(None, now_s)

    def hear_contact(self, position: EndPosition | None, now_s: float) -> None:
        if position != self._contact:
            self._contact, self._contact_s = position, now_s

    def order(self, request: ConfirmRequest, now_s: float, window_s: float) -> None:
        if len(self.orders) >= MAX_PENDING_PER_SWITCH:
            raise CommandRefusedError(
                f"{MAX_PENDING_PER_SWITCH} requests for this switch are already waiting"
            )
        self.orders.append(
            Order(request, self.settings, self.state.position, now_s, window_s, self.state.stale_s)
        )

    def answers(self, now_s: float) -> list[Answer]:
        """Close the orders that can be answered. Call it before `conditions`: it moves `expected`."""
        report, steady = self.report(now_s), self.state.is_steady(now_s)
        due = {order: answer for order in self.orders if (answer := order.answer(report, steady, now_s))}
        self.orders = [order for order in self.orders if order not in due]
        for answer in due.values():
            if answer.moved:
                self.expected = answer.request.expect
        return list(due.values())

    def conditions(self, now_s: float) -> Iterator[Condition]:
        report = self.report(now_s)
        if self.state.is_steady(now_s):
            yield from self._position_conditions(report)
            yield from self._travel_conditions(report, now_s)
            yield from self._contact_conditions(report, now_s)
        elif self._straying and self.expected and report.poles and not self.orders:
            message = f"has a pole that is not {self.expected}, and one that cannot be read"
            yield self._condition("unexpected_position", True, report, message)

    def _settle(self, taken_s: float) -> None:
        position = self.state.position
        if position == "open" or position == "closed":
            self._travelling_since_s = None
            if self._takes_orders and self.expected is None:
                self.expected = position  # from here on, a move needs an order
        elif self._travelling_since_s is None:
            self._travelling_since_s = taken_s

    def _position_conditions(self, report: SwitchReport) -> Iterator[Condition]:
        on_its_way = any(
            report.position in (order.request.expect, "intermediate", "bad") for order in self.orders
        )
        if self.expected in (None, report.position):
            yield self._condition("unexpected_position", False, report)
        elif not on_its_way:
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
        if not self.has_contact or self._contact == report.position:
            yield self._condition("contact_mismatch", False, report)
            return
        at_rest = self._travelling_since_s is None
        patience_s = CONTACT_LAG_S if at_rest else self.settings.travel_s + CONTACT_LAG_S
        if self._contact and now_s - max(self._contact_s, self._changed_s) >= patience_s:
            message = f"looks {report.position}, but its contact says {self._contact}"
            yield self._condition("contact_mismatch", True, report, message)

    def _condition(self, kind: Kind, present: bool, report: SwitchReport, message: str = "") -> Condition:
        details = self.reading(report)
        return Condition(kind, self.settings.name, present, f"{self.settings.name} {message}", details)
