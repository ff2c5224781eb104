"""The site's alarms as SCADA sees them: their retained topics, their events, and their memory."""

import logging
import time
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import asdict, replace
from functools import cache
from typing import TYPE_CHECKING

from gridvigil.adapters.storage.store import Payload
from gridvigil.alarms.flood import Flood
from gridvigil.alarms.life_cycle import SILENCED, UNACKNOWLEDGED, Alarm, AlarmBook, AlarmChange, Happening
from gridvigil.core.alarm_kinds import DEFECT_KINDS, MEANING, SEVERITY, Condition
from gridvigil.core.scada_settings import LONGEST_SHELF_S
from gridvigil.core.site import Site

if TYPE_CHECKING:
    from gridvigil.daemon.journal import Journal

SAME_PASS_S = 1800.0
"""A closed defect that is seen this soon after its alarm is still the same find."""
log = logging.getLogger(__name__)


class SiteAlarms:
    """Call it inside a journal transaction."""

    def __init__(self, journal: "Journal", site: Site) -> None:
        self._journal, self._site = journal, site
        self.shown: dict[str, Payload] = {}
        """Every alarm that is not normal."""
        self.standing: dict[str, Payload] = {}
        """Those whose cause is there."""
        memory = journal.store.get("counter", "alarms") or {}
        self._offset_s = self._resumed_s(memory) - time.monotonic()
        payloads, lives = journal.store.shelf("alarm"), journal.store.shelf("life")
        self.book = AlarmBook(
            _revived(payloads, lives),
            Flood(**memory.get("flood", {})),
            hold_returned=site.holds_returned_alarms,
            flood_limit=site.alarms.flood_limit,
        )
        self._flooding = self.book.flood.active
        for payload in payloads.values():
            self._show(payload)
        self._remember_timers()

    @property
    def now_s(self) -> float:
        """A time that no clock jump moves, and that goes on across restarts."""
        return time.monotonic() + self._offset_s

    def judge(self, conditions: Iterable[Condition], keep_evidence: Callable[[str], str | None]) -> None:
        """Alarms that change together share one picture."""
        changes = self.book.apply([one for one in conditions if not self._is_just_closed(one)], self.now_s)
        evidence = cache(lambda: keep_evidence(changes[0].alarm.key))
        for change in changes:
            self._record(change, {"evidence": evidence()})
        self._settle()

    def record(self, changes: Iterable[AlarmChange], fields: Mapping[str, object]) -> None:
        for change in changes:
            self._record(change, fields)
        self._settle()

    def annotate(self, key: str, state: Happening, fields: Mapping[str, object]) -> None:
        if key in self.standing:
            self.record([AlarmChange(state, self.book.alarms[key])], fields)

    def tick(self, *, clock_stepped: bool) -> None:
        self.record(self.book.tick(self.now_s), {})
        if clock_stepped:
            self._remember_timers()
            for key in [key for key, payload in self.shown.items() if payload["shelved_until"]]:
                self._file(self.shown[key] | self._journal.stamp(self._life(self.book.alarms[key])))

    def retire_all_but(self, keys: Collection[str]) -> None:
        """Nothing else would ever clear the alarms of what has left the site file. Defects stay."""
        for alarm in list(self.book.alarms.values()):
            if alarm.key not in keys and alarm.kind not in DEFECT_KINDS:
                self.record(self.book.retire(alarm), {"reason": "no longer in the site file"})

    def summary(self) -> dict[str, object]:
        lifecycles = [payload["lifecycle"] for payload in self.shown.values()]
        return {
            "standing": sum(map(lifecycles.count, ("unacknowledged", "acknowledged"))),
            "unacknowledged": sum(map(lifecycles.count, UNACKNOWLEDGED)),
            "silenced": sum(map(lifecycles.count, SILENCED)),
            "defects": sum(payload["kind"] in DEFECT_KINDS for payload in self.standing.values()),
            "flood": self._flooding,
        }

    def _resumed_s(self, memory: Payload) -> float:
        if not memory:
            return 0.0
        away_s = self._journal.clock.now().timestamp() - memory["wall_s"]
        # A clock that has gone back cannot say what is left of a shelf. Better to alarm early than never.
        return float(memory["now_s"] + (away_s if away_s >= 0 else LONGEST_SHELF_S))

    def _is_just_closed(self, condition: Condition) -> bool:
        if condition.kind not in DEFECT_KINDS or condition.key in self.book.alarms:
            return False
        closed = self._journal.store.get("closed", condition.key)
        if not closed or self.now_s - closed["raised_s"] >= SAME_PASS_S:
            return False
        sighting = {**condition.details, "message": condition.message, "evidence": None}
        self._tell("seen_again", closed["alarm"] | sighting)
        return True

    def _record(self, change: AlarmChange, fields: Mapping[str, object]) -> None:
        alarm, earlier = change.alarm, self.shown.get(change.alarm.key, {})
        payload = {**self._describe(change, earlier), **fields}
        level = logging.WARNING if change.condition and alarm.annunciates else logging.INFO
        log.log(level, "%s %s: %r", alarm.kind, change.state, payload["message"])
        self._tell(change.state, payload)
        if not earlier and alarm.lifecycle == "normal":
            return
        if change.state == "cleared":  # whoever comes to acknowledge it wants to see what was wrong
            payload["evidence"] = earlier.get("evidence")
        payload |= self._journal.stamp({"state": "raised" if alarm.active else "cleared"})
        self._file(payload)
        if alarm.kind in DEFECT_KINDS and not alarm.active:
            closed = {"alarm": payload, "raised_s": max(alarm.raised_s, default=0.0)}
            self._journal.remember("closed", alarm.key, closed)

    def _describe(self, change: AlarmChange, earlier: Payload) -> Payload:
        alarm, condition = change.alarm, change.condition
        payload: Payload = {
            "key": alarm.key,
            "kind": alarm.kind,
            "asset": alarm.asset,
            "severity": SEVERITY[alarm.kind],
            "message": alarm.message or f"{alarm.asset}: {MEANING[alarm.kind]}",
            "raised_at": self._journal.clock.text() if change.state == "raised" else earlier.get("raised_at"),
            "evidence": None,
        }
        if condition is None:
            payload = earlier | payload | {"evidence": earlier.get("evidence")}
        else:
            payload |= condition.details
        if (
            condition
            and alarm.kind in DEFECT_KINDS
            and (closed := self._journal.store.get("closed", alarm.key))
        ):
            payload["closed_before_at"] = closed["alarm"]["time"]
        still_handled = alarm.is_silenced or alarm.lifecycle == "acknowledged"
        return payload | self._life(alarm) | {"handled": earlier.get("handled") if still_handled else None}

    def _life(self, alarm: Alarm) -> Payload:
        until_s = alarm.shelved_until_s
        return {
            "active": alarm.active,
            "lifecycle": alarm.lifecycle,
            "annunciate": alarm.annunciates,
            "held": alarm.held,
            "chattering": alarm.chattering,
            "shelved_until": None if until_s is None else self._journal.clock.text(until_s - self._offset_s),
        }

    def _tell(self, state: Happening, payload: Payload) -> None:
        own = ("schema", "id", "time", "clock", "kind", "state", "asset")
        fields = {name: value for name, value in payload.items() if name not in own}
        self._journal.event(payload["kind"], state, payload["asset"], fields)

    def _file(self, payload: Payload) -> None:
        self._journal.remember("alarm", payload["key"], payload)
        self._show(payload)

    def _show(self, payload: Payload) -> None:
        key = payload["key"]
        if payload["active"]:
            self.standing[key] = payload
        else:
            self.standing.pop(key, None)
        if payload["lifecycle"] == "normal":
            self.shown.pop(key, None)
            self._journal.withdraw("alarm", key, payload)
        else:
            self.shown[key] = payload
            self._journal.retain(f"alarm/{key}", payload)

    def _settle(self) -> None:
        if not self.book.touched and self._flooding == self.book.flood.active:
            return
        for key in self.book.touched:
            alarm = self.book.alarms.get(key)
            self._journal.remember("life", key, asdict(alarm) if alarm else None)
        self.book.touched.clear()
        if self._flooding != self.book.flood.active:
            self._flooding = self.book.flood.active
            state = "started" if self._flooding else "ended"
            self._journal.event(
                "alarm_flood", state, self._site.site, {"limit": self._site.alarms.flood_limit}
            )
        self._remember_timers()

    def _remember_timers(self) -> None:
        moment = {"now_s": self.now_s, "wall_s": self._journal.clock.now().timestamp()}
        self._journal.remember("counter", "alarms", moment | {"flood": asdict(self.book.flood)})


def _revived(payloads: Mapping[str, Payload], lives: Mapping[str, Payload]) -> list[Alarm]:
    """A damaged database may have kept only one of an alarm's two records. It then alarms afresh."""
    alarms = {key: replace(Alarm(**life), raised_s=tuple(life["raised_s"])) for key, life in lives.items()}
    alarms = {key: alarm for key, alarm in alarms.items() if key in payloads or alarm.lifecycle == "normal"}
    for key, payload in payloads.items():
        if key not in alarms and payload["lifecycle"] != "normal":
            payload.update(shelved_until=None, held=False, annunciate=payload["active"])
            alarm = Alarm(
                key, payload["kind"], payload["asset"], payload["message"], payload["active"], False
            )
            alarms[key], payload["lifecycle"] = alarm, alarm.lifecycle
    return list(alarms.values())
