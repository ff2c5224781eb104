"""An earthing switch and a disconnector that must never be closed together."""

from collections.abc import Iterator
from dataclasses import replace

from gridvigil.core.alarm_kinds import Condition
from gridvigil.core.scada_settings import Interlock
from gridvigil.switches.state.switch_state import SwitchState


def interlock_alarm(pair: Interlock) -> Condition:
    return Condition("interlock_violation", pair.earthing_switch, False, instance=pair.disconnector)


class InterlockWatch:
    def __init__(self, pair: Interlock, earthing_switch: SwitchState, disconnector: SwitchState) -> None:
        self._pair = pair
        self._states = {"earthing_switch": earthing_switch, "disconnector": disconnector}
        self._closed_since_s: dict[str, float] = {}

    def conditions(self, now_s: float) -> Iterator[Condition]:
        reports = {role: state.report(now_s) for role, state in self._states.items()}
        closed_s = []
        for role, report in reports.items():
            if report.position != "closed":
                self._closed_since_s.pop(role, None)
            elif report.confirmed_s is not None and report.quality != "invalid":
                self._closed_since_s.setdefault(role, report.confirmed_s)
                closed_s.append(report.confirmed_s)
        # Each must have been seen closed since the other closed: a touring camera's last sight may be old.
        violated = len(closed_s) == 2 and min(closed_s) >= max(self._closed_since_s.values())
        if violated or any(one.position == "open" and one.is_steady(now_s) for one in self._states.values()):
            names = self._pair.model_dump(exclude={"approved"})
            qualities = [report.quality for report in reports.values()]
            details = names | {
                "positions": {names[role]: report.position for role, report in reports.items()},
                "quality": min(qualities, key=("invalid", "questionable", "good").index),
            }
            message = "earthing switch {earthing_switch} and disconnector {disconnector} are both closed"
            yield replace(
                interlock_alarm(self._pair),
                present=violated,
                message=message.format(**names),
                details=details,
            )
