"""An earthing switch and a disconnector that must never be closed together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gridvigil.core.alarm_kinds import Condition
from gridvigil.core.scada_settings import Interlock
from gridvigil.core.site import EndPosition
from gridvigil.switches.state.switch_state import Position, Quality, SwitchState


def interlock_alarm(pair: Interlock) -> Condition:
    message = f"earthing switch {pair.earthing_switch} and disconnector {pair.disconnector} are both closed"
    return Condition("interlock_violation", pair.earthing_switch, False, message, instance=pair.disconnector)


@dataclass(frozen=True, slots=True)
class _Member:
    """Either indication is enough to call a switch closed. To call it open, neither may say closed."""

    position: Position
    quality: Quality
    closed_s: float | None
    """When it was last known to be closed."""
    is_open: bool

    @classmethod
    def of(cls, state: SwitchState, contact: EndPosition | None, now_s: float) -> "_Member":
        report = state.report(now_s)
        is_seen = report.quality != "invalid"
        looks_closed = is_seen and report.position == "closed"
        if contact == "closed":
            return cls("closed", report.quality if looks_closed else "questionable", now_s, False)
        if contact == "open" and not is_seen:
            return cls("open", "questionable", None, True)
        quality = report.quality if contact in (None, report.position) else "questionable"
        is_open = report.position == "open" and state.is_steady(now_s)
        return cls(report.position, quality, report.confirmed_s if looks_closed else None, is_open)


class InterlockWatch:
    def __init__(self, pair: Interlock, earthing_switch: SwitchState, disconnector: SwitchState) -> None:
        self.pair = pair
        self._states = {pair.earthing_switch: earthing_switch, pair.disconnector: disconnector}
        self._closed_since_s: dict[str, float] = {}

    def conditions(
        self, now_s: float, contacts: Sequence[EndPosition | None] = (None, None)
    ) -> Iterator[Condition]:
        """`contacts` are those of the earthing switch and the disconnector."""
        members = {
            name: _Member.of(state, contact, now_s)
            for (name, state), contact in zip(self._states.items(), contacts, strict=True)
        }
        closed_s = []
        for name, member in members.items():
            if member.position != "closed":
                self._closed_since_s.pop(name, None)
            elif member.closed_s is not None:
                self._closed_since_s.setdefault(name, member.closed_s)
                closed_s.append(member.closed_s)
        # Each must have been seen closed since the other closed: a touring camera's last sight may be old.
        violated = len(closed_s) == 2 and min(closed_s) >= max(self._closed_since_s.values())
        if violated or any(member.is_open for member in members.values()):
            qualities = [member.quality for member in members.values()]
            details = self.pair.model_dump(exclude={"approved"}) | {
                "positions": {name: member.position for name, member in members.items()},
                "quality": min(qualities, key=("invalid", "questionable", "good").index),
            }
            yield replace(interlock_alarm(self.pair), present=violated, details=details)
