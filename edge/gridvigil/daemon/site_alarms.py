"""The site's alarms as SCADA sees them: their retained topics, their events, and their memory."""

import logging
import time
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import asdict
from functools import cache

from gridvigil.adapters.scada.payloads import AlarmFields, AlarmPayload, AlarmSummary, Handling, Stamp, stamp
from gridvigil.adapters.scada.points import possible_alarms
from gridvigil.adapters.storage.store import Payload, Store
from gridvigil.alarms.flood import Flood
from gridvigil.alarms.life_cycle import SILENCED, UNACKNOWLEDGED, Alarm, AlarmBook, AlarmChange, Happening
from gridvigil.core.alarm_kinds import DEFECT_KINDS, MEANING, SEVERITY, Condition
from gridvigil.core.site import Site
from gridvigil.daemon.alarm_renaming import renamed_alarm, renamed_details
from gridvigil.daemon.stored_alarms import alarm_afresh, resumed_s, revived_alarms
from gridvigil.daemon.transaction import Transaction
from gridvigil.switches.state.renaming import Renames

SAME_PASS_S = 1800.0
"""A closed defect that is seen this soon after its alarm is still the same find."""
KeepEvidence = Callable[[Alarm], str | None]
_NO_DETAILS = AlarmPayload.__annotations__.keys() | Stamp.__annotations__.keys()
log = logging.getLogger(__name__)


class SiteAlarms:
    def __init__(self, transaction: Transaction, site: Site, store: Store, renames: Renames) -> None:
        self.shown: dict[str, Payload] = {}
        """Every alarm that is not normal."""
        self.standing: dict[str, Payload] = {}
        """Those whose cause is there."""
        memory = store.get("counter", "alarms") or {}
        self._offset_s = resumed_s(memory, transaction.clock.now().timestamp()) - transaction.now_s
        self._closed = store.shelf("closed")
        payloads = store.shelf("alarm")
        self.book = AlarmBook(revived_alarms(payloads, store.shelf("life")), Flood(**memory.get("flood", {})))
        self._flooding = self.book.flood.active
        for payload in payloads.values():
            self._show(transaction, payload)
        self._remember_timers(transaction)
        self.configure(transaction, site, renames)

    @property
    def now_s(self) -> float:
        """A time that no clock jump moves, and that goes on across restarts."""
        return time.monotonic() + self._offset_s

    def configure(self, transaction: Transaction, site: Site, renames: Renames) -> None:
        """Nothing else would ever clear the alarms of what has left the site file. Defects stay."""
        self.site = site
        self.possible = {key: Alarm.of(condition) for key, condition in possible_alarms(site).items()}
        self.book.hold_returned, self.book.flood_limit = site.holds_returned_alarms, site.alarms.flood_limit
        self.book.hold_returned_critical = site.alarms.hold_returned is not False
        self.book.is_attended = site.mqtt.commands
        self._rename(transaction, renames)
        for alarm in list(self.book.alarms.values()):
            if alarm.key not in self.possible and alarm.kind not in DEFECT_KINDS:
                self.record(transaction, self.book.retire(alarm), {"reason": "no longer in the site file"})

    def judge(
        self,
        transaction: Transaction,
        conditions: Iterable[Condition],
        keep_evidence: KeepEvidence = lambda _: None,
        handled: Handling | None = None,
    ) -> None:
        """Raise, update and clear alarms. Those that change together share one picture."""
        news = [one for one in conditions if not self._is_just_closed(transaction, one)]
        changes = self.book.apply(news, self.now_s)
        evidence = cache(lambda: keep_evidence(changes[0].alarm))
        for change in changes:
            details = dict(change.condition.details if change.condition else {})
            if closed := self._closed.get(change.alarm.key):
                details["closed_before_at"] = closed["alarm"]["time"]
            fields = self._fields(transaction, change)
            fields["evidence"], fields["handled"] = evidence(), handled or fields["handled"]
            self._publish(transaction, change, fields, details)
        self._settle(transaction)

    def record(
        self,
        transaction: Transaction,
        changes: Iterable[AlarmChange],
        more_details: Mapping[str, object] | None = None,
        handled: Handling | None = None,
    ) -> None:
        """Tell of changes that the book has made for another reason than a condition."""
        for change in changes:
            fields = self._fields(transaction, change)
            fields["handled"] = handled or fields["handled"]
            details = _details(self.shown.get(change.alarm.key, {})) | dict(more_details or {})
            self._publish(transaction, change, fields, details)
        self._settle(transaction)

    def annotate(
        self, transaction: Transaction, key: str, state: Happening, details: Mapping[str, object]
    ) -> None:
        if key in self.standing:
            self.record(transaction, [AlarmChange(state, self.book.alarms[key])], details)

    def adopt(self, transaction: Transaction, payload: Payload) -> bool:
        """Take back an alarm that only the broker still knows. A silence is not taken on trust."""
        key, kind, asset = payload["key"], payload["kind"], payload["asset"]
        if kind in DEFECT_KINDS:
            is_ours = payload["active"] and key.startswith(f"{asset}.{kind}.") and key not in self._closed
        else:
            is_ours = self.possible.get(key) == Alarm(key, kind, asset)
        if key in self.shown or not is_ours or not (payload["active"] or payload["lifecycle"] == "returned"):
            return key in self.shown
        is_seen = payload["lifecycle"] == "acknowledged"
        self.book.take_over(alarm_afresh(payload, acknowledged=is_seen))
        log.warning("%s is taken back from the broker: the database did not have it", key)
        self._file(transaction, payload | stamp(transaction.clock, {}))
        self._settle(transaction)
        return True

    def end_silences(self, transaction: Transaction, trusted: Collection[str]) -> None:
        for alarm in [one for one in self.book.alarms.values() if one.key not in trusted]:
            changes = self.book.unshelve(alarm) + self.book.put_in_service(alarm)
            self.record(transaction, changes, {"reason": "a backup that may be out of date was restored"})

    def tick(self, transaction: Transaction, *, clock_stepped: bool) -> None:
        self.record(transaction, self.book.tick(self.now_s))
        if clock_stepped:
            self._remember_timers(transaction)
            for key in [key for key, payload in self.shown.items() if payload["shelved_until"]]:
                until = {"shelved_until": self._shelved_until(transaction, self.book.alarms[key])}
                self._file(transaction, self.shown[key] | stamp(transaction.clock, until))

    def pictures_in_use(self) -> list[str | None]:
        """Safe without a transaction."""
        return [alarm["evidence"] for alarm in self.shown.copy().values()]

    def summary(self) -> AlarmSummary:
        lifecycles = [payload["lifecycle"] for payload in self.shown.values()]
        return {
            "standing": sum(map(lifecycles.count, ("unacknowledged", "acknowledged"))),
            "unacknowledged": sum(map(lifecycles.count, UNACKNOWLEDGED)),
            "silenced": sum(map(lifecycles.count, SILENCED)),
            "defects": sum(payload["kind"] in DEFECT_KINDS for payload in self.standing.values()),
            "flood": self._flooding,
        }

    def _rename(self, transaction: Transaction, renames: Renames) -> None:
        """All leave before any arrives, as two switches may have swapped names."""
        moving = [
            (old, new, self.shown.get(old.key))
            for old in self.book.alarms.values()
            if (new := renamed_alarm(old, renames)).key != old.key
            and (new.key in self.possible or new.kind in DEFECT_KINDS)
        ]
        for old, new, _ in moving:
            self.record(transaction, self.book.retire(old), {"reason": f"renamed to {new.key}"})
        for old, new, payload in moving:
            self.book.take_over(new)
            if payload:
                self.shown[new.key] = payload | renamed_details(payload, renames.switches)
                self.record(transaction, [AlarmChange("renamed", new)], {"renamed_from": old.key})
        for key, closed in list(self._closed.items()):
            if camera := renames.cameras.get(closed["alarm"]["asset"]):
                new_key = camera + key.removeprefix(closed["alarm"]["asset"])
                alarm = self._closed.pop(key)["alarm"] | {"key": new_key, "asset": camera}
                self._closed[new_key] = closed | {"alarm": alarm}
                transaction.remember("closed", key, None)
                transaction.remember("closed", new_key, self._closed[new_key])
        self._settle(transaction)

    def _is_just_closed(self, transaction: Transaction, condition: Condition) -> bool:
        closed = self._closed.get(condition.key)
        if not closed or condition.key in self.book.alarms or self.now_s - closed["raised_s"] >= SAME_PASS_S:
            return False
        alarm = Alarm(condition.key, condition.kind, condition.asset, condition.message)
        fields = self._fields(transaction, AlarmChange("seen_again", alarm))
        fields["raised_at"], fields["handled"] = closed["alarm"]["raised_at"], closed["alarm"]["handled"]
        transaction.event({**fields, "state": "seen_again"}, condition.details)
        return True

    def _fields(self, transaction: Transaction, change: AlarmChange) -> AlarmFields:
        alarm, earlier = change.alarm, self.shown.get(change.alarm.key, {})
        is_still_handled = alarm.is_silenced or alarm.lifecycle == "acknowledged"
        return {
            "key": alarm.key,
            "kind": alarm.kind,
            "asset": alarm.asset,
            "severity": SEVERITY[alarm.kind],
            "message": alarm.message or f"{alarm.asset}: {MEANING[alarm.kind]}",
            "raised_at": transaction.clock.text() if change.state == "raised" else earlier.get("raised_at"),
            "evidence": earlier.get("evidence"),
            "active": alarm.active,
            "lifecycle": alarm.lifecycle,
            "annunciate": alarm.annunciates,
            "held": alarm.held,
            "chattering": alarm.chattering,
            "shelved_until": self._shelved_until(transaction, alarm),
            "handled": earlier.get("handled") if is_still_handled else None,
        }

    def _shelved_until(self, transaction: Transaction, alarm: Alarm) -> str | None:
        until_s = alarm.shelved_until_s
        return None if until_s is None else transaction.clock.text(until_s - self._offset_s)

    def _publish(
        self,
        transaction: Transaction,
        change: AlarmChange,
        fields: AlarmFields,
        details: Mapping[str, object],
    ) -> None:
        alarm, earlier = change.alarm, self.shown.get(change.alarm.key, {})
        level = logging.WARNING if change.condition and alarm.annunciates else logging.INFO
        log.log(level, "%s %s: %r", alarm.kind, change.state, fields["message"])
        transaction.event({**fields, "state": change.state}, details)
        if not earlier and alarm.lifecycle == "normal":
            return
        body: AlarmPayload = {**fields, "state": "raised" if alarm.active else "cleared"}
        if change.state == "cleared":  # whoever comes to acknowledge it wants to see what was wrong
            body["evidence"] = earlier.get("evidence")
        payload = stamp(transaction.clock, {**details, **body})
        self._file(transaction, payload)
        if alarm.kind in DEFECT_KINDS and not alarm.active and fields["handled"]:  # not merely renamed
            closed = self._closed[alarm.key] = {
                "alarm": payload,
                "raised_s": max(alarm.raised_s, default=0.0),
            }
            transaction.remember("closed", alarm.key, closed)

    def _file(self, transaction: Transaction, payload: Payload) -> None:
        transaction.remember("alarm", payload["key"], payload)
        self._show(transaction, payload)

    def _show(self, transaction: Transaction, payload: Payload) -> None:
        key = payload["key"]
        if payload["active"]:
            self.standing[key] = payload
        else:
            self.standing.pop(key, None)
        if payload["lifecycle"] == "normal":
            self.shown.pop(key, None)
            transaction.withdraw("alarm", key, payload)
        else:
            self.shown[key] = payload
            transaction.retain(f"alarm/{key}", payload)

    def _settle(self, transaction: Transaction) -> None:
        if not self.book.touched and self._flooding == self.book.flood.active:
            return
        for key in self.book.touched:
            alarm = self.book.alarms.get(key)
            transaction.remember("life", key, asdict(alarm) if alarm else None)
        self.book.touched.clear()
        if self._flooding != self.book.flood.active:
            self._flooding = self.book.flood.active
            transaction.event(
                {
                    "kind": "alarm_flood",
                    "state": "started" if self._flooding else "ended",
                    "asset": self.site.site,
                    "limit": self.book.flood_limit,
                }
            )
        self._remember_timers(transaction)

    def _remember_timers(self, transaction: Transaction) -> None:
        moment = {"now_s": self.now_s, "wall_s": transaction.clock.now().timestamp()}
        transaction.remember("counter", "alarms", moment | {"flood": asdict(self.book.flood)})


def _details(payload: Payload) -> Payload:
    return {name: value for name, value in payload.items() if name not in _NO_DETAILS}
