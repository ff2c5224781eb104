"""What a serial link's troubles, and a pair of wired contacts, mean as alarms."""

from collections.abc import Iterator
from math import inf

from gridvigil.core.alarm_kinds import Condition
from gridvigil.core.link_settings import WiredContact
from gridvigil.core.site import EndPosition
from gridvigil.switches.state.switch_watch import CONTACT_LAG_S

RECOVERED_S = 2.0
"""A loose plug is one alarm, not one for each time that it makes contact."""


class LinkWatch:
    def __init__(self, site: str, link: str) -> None:
        self._site, self._link = site, link
        self._troubled_s = -inf

    def conditions(self, problem: str | None, working: bool, now_s: float) -> Iterator[Condition]:
        if problem:
            self._troubled_s = now_s
            yield self._condition(problem)
        elif working and now_s - self._troubled_s >= RECOVERED_S:
            yield self._condition(None)

    def _condition(self, problem: str | None) -> Condition:
        # The reason is no part of the message: a noisy line would update the alarm every few seconds.
        message, details = f"the link {self._link} does not work", {"link": self._link, "reason": problem}
        return Condition("link_fault", self._site, bool(problem), message, details, self._link)


class ContactWatch:
    def __init__(self, settings: WiredContact, travel_s: float) -> None:
        self.settings = settings
        self.position: EndPosition | None = None
        self._patience_s = travel_s + CONTACT_LAG_S
        self._alike_since_s: float | None = None

    def hear(self, values: list[bool | None], now_s: float) -> list[Condition]:
        """`values` are those of the settings' addresses, None where unread."""
        name, self.position = self.settings.switch, None
        if None in values:
            self._alike_since_s = None
            return []
        if len(values) == 1 or values[0] != values[1]:
            first_is_open = self.settings.open is not None
            self.position, self._alike_since_s = "open" if values[0] == first_is_open else "closed", None
            return [Condition("contact_fault", name, False)]
        # Both are off in mid-travel. If that lasts, a broken wire would silence `contact_mismatch` for good.
        if self._alike_since_s is None:
            self._alike_since_s = now_s
        if now_s - self._alike_since_s < self._patience_s:
            return []
        message = f"{name}: its open and closed contacts are both {'on' if values[0] else 'off'}"
        return [Condition("contact_fault", name, True, message)]
