"""The life of an alarm, after ISA-18.2.

Shelving, chatter and floods decide only whether an alarm calls for attention. Its cause coming or going
always yields a change.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

from gridvigil.alarms.flood import Flood
from gridvigil.core.alarm_kinds import DEFECT_KINDS, SEVERITY, Condition, Kind

CHATTER_RAISES, CHATTER_S = 3, 60.0
CALM_S = 300.0
"""Without a raise for this long, an alarm no longer chatters."""

Lifecycle = Literal["normal", "unacknowledged", "acknowledged", "returned", "shelved", "out_of_service"]
SILENCED: tuple[Lifecycle, ...] = ("shelved", "out_of_service")
UNACKNOWLEDGED: tuple[Lifecycle, ...] = ("unacknowledged", "returned")
Happening = Literal[
    "raised",
    "updated",
    "cleared",
    "acknowledged",
    "shelved",
    "unshelved",
    "out_of_service",
    "in_service",
    "released",
    "calmed",
    "answered",
    "seen_again",
    "closed",
    "renamed",
]


@dataclass(frozen=True, slots=True)
class Alarm:
    key: str
    kind: Kind
    asset: str
    message: str = ""
    active: bool = False
    acknowledged: bool = True
    shelved_until_s: float | None = None
    out_of_service: bool = False
    held: bool = False
    """A flood keeps it from calling for attention."""
    chattering: bool = False
    raised_s: tuple[float, ...] = ()
    """The last few times."""

    @classmethod
    def of(cls, condition: Condition) -> "Alarm":
        return cls(condition.key, condition.kind, condition.asset)

    @property
    def lifecycle(self) -> Lifecycle:
        if self.out_of_service:
            return "out_of_service"
        if self.shelved_until_s is not None:
            return "shelved"
        if self.active:
            return "acknowledged" if self.acknowledged else "unacknowledged"
        return "normal" if self.acknowledged else "returned"

    @property
    def is_silenced(self) -> bool:
        return self.lifecycle in SILENCED

    @property
    def annunciates(self) -> bool:
        return self.lifecycle == "unacknowledged" and not self.held


@dataclass(frozen=True, slots=True)
class AlarmChange:
    state: Happening
    alarm: Alarm
    condition: Condition | None = None


class AlarmBook:
    def __init__(
        self,
        alarms: Iterable[Alarm] = (),
        flood: Flood | None = None,
        *,
        hold_returned: bool = False,
        flood_limit: int = 10,
    ) -> None:
        self.alarms: dict[str, Alarm] = {}
        self.flood = flood or Flood()
        self.touched: set[str] = set()
        """The keys that have changed or gone. Whoever stores them empties it."""
        self.hold_returned, self.flood_limit = hold_returned, flood_limit
        self.hold_returned_critical = True
        self.is_attended = True
        """Somebody can acknowledge from afar. If not, an `unordered_move` ends by itself."""
        self._timed: dict[str, None] = {}
        for alarm in alarms:
            self._put(alarm)
        self.touched.clear()

    def apply(self, conditions: Iterable[Condition], now_s: float) -> list[AlarmChange]:
        return [change for condition in conditions if (change := self._apply(condition, now_s))]

    def acknowledge(self, alarm: Alarm) -> list[AlarmChange]:
        if alarm.acknowledged or alarm.is_silenced:
            return []
        seen = self._change("acknowledged", alarm, acknowledged=True, held=False)
        if alarm.kind == "unordered_move" and alarm.active:  # the move is over: it only had to be seen
            return [seen, self._change("cleared", seen.alarm, active=False)]
        return [seen]

    def close(self, defect: Alarm) -> list[AlarmChange]:
        """No picture can show that a defect is mended, so a person says so."""
        seen = replace(defect, acknowledged=True, held=False, shelved_until_s=None, out_of_service=False)
        return [self._change("closed", seen), self._change("cleared", seen, active=False)]

    def take_over(self, alarm: Alarm) -> None:
        """As it stands, from another key or an earlier run."""
        self._put(alarm)

    def shelve(self, alarm: Alarm, until_s: float) -> list[AlarmChange]:
        if alarm.out_of_service:
            return []
        return [self._change("shelved", alarm, shelved_until_s=until_s, held=False)]

    def unshelve(self, alarm: Alarm) -> list[AlarmChange]:
        if alarm.shelved_until_s is None:
            return []
        return [self._change("unshelved", alarm, shelved_until_s=None, acknowledged=not alarm.active)]

    def take_out_of_service(self, alarm: Alarm) -> list[AlarmChange]:
        if alarm.out_of_service:
            return []
        return [self._change("out_of_service", alarm, out_of_service=True, shelved_until_s=None, held=False)]

    def put_in_service(self, alarm: Alarm) -> list[AlarmChange]:
        if not alarm.out_of_service:
            return []
        return [self._change("in_service", alarm, out_of_service=False, acknowledged=not alarm.active)]

    def retire(self, alarm: Alarm) -> list[AlarmChange]:
        """Its cause can no longer be watched."""
        self._put(gone := Alarm(alarm.key, alarm.kind, alarm.asset, alarm.message))
        return [] if alarm.lifecycle == "normal" else [AlarmChange("cleared", gone)]

    def tick(self, now_s: float) -> list[AlarmChange]:
        changes = []
        for key in list(self._timed):
            if (until_s := self.alarms[key].shelved_until_s) is not None and now_s >= until_s:
                changes += self.unshelve(self.alarms[key])
            if (
                (alarm := self.alarms.get(key))
                and _may_chatter(alarm)
                and now_s - alarm.raised_s[-1] >= CALM_S
            ):
                if alarm.kind == "unordered_move" and alarm.active and not self.is_attended:
                    changes.append(self._clear(alarm, None))
                calmed = self._change("calmed", self.alarms[key], chattering=False, raised_s=())
                changes += [calmed] * alarm.chattering
        if self.flood.ebb(self.flood_limit, now_s):
            held = [alarm for alarm in self.alarms.values() if alarm.held]
            changes += [self._change("released", alarm, held=False) for alarm in held]
        return changes

    def _apply(self, condition: Condition, now_s: float) -> AlarmChange | None:
        alarm = self.alarms.get(condition.key)
        if not (alarm and alarm.active):
            return self._raise(alarm or Alarm.of(condition), condition, now_s) if condition.present else None
        if not condition.present:
            return self._clear(alarm, condition)
        if condition.message != alarm.message:  # what was acknowledged is not what is wrong now
            return self._change("updated", alarm, condition, message=condition.message, acknowledged=False)
        return None

    def _clear(self, alarm: Alarm, condition: Condition | None) -> AlarmChange:
        is_held = self.hold_returned_critical if SEVERITY[alarm.kind] == "critical" else self.hold_returned
        settled = alarm.acknowledged or not is_held
        return self._change("cleared", alarm, condition, active=False, acknowledged=settled, held=False)

    def _raise(self, alarm: Alarm, condition: Condition, now_s: float) -> AlarmChange:
        raised_s = (*alarm.raised_s, now_s)[-CHATTER_RAISES:]
        chatters = len(raised_s) == CHATTER_RAISES and now_s - raised_s[0] <= CHATTER_S
        return self._change(
            "raised",
            alarm,
            condition,
            message=condition.message,
            active=True,
            acknowledged=False,
            held=not alarm.is_silenced and self.flood.holds_back(alarm.kind, self.flood_limit, now_s),
            chattering=alarm.chattering or chatters,
            raised_s=raised_s,
        )

    def _change(
        self, state: Happening, alarm: Alarm, condition: Condition | None = None, **fields: Any
    ) -> AlarmChange:
        self._put(alarm := replace(alarm, **fields))
        return AlarmChange(state, alarm, condition)

    def _put(self, alarm: Alarm) -> None:
        self.touched.add(alarm.key)
        self.alarms[alarm.key] = alarm
        if alarm.shelved_until_s is not None or _may_chatter(alarm):
            self._timed[alarm.key] = None
        else:
            self._timed.pop(alarm.key, None)
            if alarm.lifecycle == "normal":
                del self.alarms[alarm.key]


def _may_chatter(alarm: Alarm) -> bool:
    return bool(alarm.raised_s) and alarm.kind not in DEFECT_KINDS
