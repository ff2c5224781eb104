"""One switch as SCADA sees it: its retained topic and the events of its position."""

from collections.abc import Mapping
from dataclasses import asdict
from math import inf

from gridvigil.adapters.scada.payloads import PositionEvent, QualityEvent, SwitchReading
from gridvigil.adapters.storage.store import Payload
from gridvigil.core.site import Camera, Switch
from gridvigil.daemon.transaction import Transaction
from gridvigil.switches.state.contacts import TopicContactWatch
from gridvigil.switches.state.renaming import Whereabouts
from gridvigil.switches.state.switch_watch import SwitchMemory, SwitchWatch

REPUBLISH_S = 5.0
VALID_S = 15


def stored_whereabouts(records: Mapping[str, Payload]) -> dict[str, Whereabouts]:
    return {
        name: (record["camera"], tuple(map(tuple, record["regions"])))
        for name, record in records.items()
        if "camera" in record
    }


def blank_record() -> Payload:
    return {"memory": {}, "confirmed_at": None}


class SwitchPoint:
    def __init__(self, camera: Camera, settings: Switch, record: Payload | None) -> None:
        """`record` is what `update` last stored."""
        self.name, self.camera = settings.name, camera
        record = record or blank_record()
        self._memory = SwitchMemory(**record["memory"])
        self._confirmed_at: str | None = record["confirmed_at"]
        self.watch = SwitchWatch(settings, self._memory, camera.stale_s)
        self.topic_contact = TopicContactWatch()
        self._shown: object = None
        self._shown_s = -inf
        self._valid = False

    @property
    def record(self) -> Payload:
        place = {"camera": self.camera.name, "regions": self.watch.settings.regions}
        return {"memory": asdict(self._memory), "confirmed_at": self._confirmed_at} | place

    def configure(self, camera: Camera, settings: Switch, *, is_wired: bool, now_s: float) -> None:
        watch = self.watch
        if (camera.name, camera.source) != (self.camera.name, self.camera.source):
            watch.lose_sight("its camera was changed", now_s)
        watch.has_contact = is_wired or settings.contact is not None
        if settings.contact != watch.settings.contact or not watch.has_contact:
            self.forget_contact(now_s)
        watch.configure(settings, camera.stale_s)
        self.name, self.camera, self._shown = settings.name, camera, None

    def forget_contact(self, now_s: float) -> None:
        self.watch.hear_contact(None, now_s)
        self.topic_contact = TopicContactWatch()

    def update(self, transaction: Transaction, *, republish: bool = False) -> None:
        now_s, clock = transaction.now_s, transaction.clock
        report = self.watch.report(now_s)
        if report.confirmed_s is not None:
            self._confirmed_at = clock.text(report.confirmed_s)
        seen = self.watch.reading(report)
        reading: SwitchReading = {**seen, "switch": self.name, "confirmed_at": self._confirmed_at}
        self._tell_changes(transaction, reading)
        gist = {**seen, "poles": [pole.label for pole in report.poles]}
        if republish or gist != self._shown or now_s - self._shown_s >= REPUBLISH_S:
            self._shown, self._shown_s = gist, now_s
            # An invalid position misleads nobody, so it may stay on the broker and say why.
            expiry_s = VALID_S if self._valid else None
            valid_until = clock.text(now_s + VALID_S)
            transaction.show(f"switch/{self.name}", {**reading, "valid_until": valid_until}, expiry_s)

    def _tell_changes(self, transaction: Transaction, reading: SwitchReading) -> None:
        before, self._memory = self._memory, self.watch.memory
        was_valid, self._valid = self._valid, reading["quality"] != "invalid"
        if self._memory.position != before.position:
            transaction.event(
                PositionEvent(
                    kind="position", state="changed", asset=self.name, previous=before.position, **reading
                )
            )
        elif self._valid != was_valid:
            transaction.event(
                QualityEvent(
                    kind="quality", state="restored" if self._valid else "lost", asset=self.name, **reading
                )
            )
        if self._memory != before or self._valid != was_valid or self._shown is None:
            transaction.remember("switch", self.name, self.record)
