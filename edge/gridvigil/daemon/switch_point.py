"""One switch as SCADA sees it: its retained topic and the events of its position."""

from dataclasses import asdict
from math import inf

from gridvigil.adapters.scada.payloads import PositionEvent, QualityEvent, SwitchReading
from gridvigil.adapters.storage.store import Payload
from gridvigil.core.site import Camera, Switch
from gridvigil.daemon.transaction import Transaction
from gridvigil.switches.state.switch_watch import SwitchMemory, SwitchWatch

REPUBLISH_S = 5.0
VALID_S = 15


class SwitchPoint:
    def __init__(
        self, camera: Camera, settings: Switch, record: Payload | None, *, takes_orders: bool
    ) -> None:
        """`record` is what `update` last stored."""
        self.name, self.camera = settings.name, camera.name
        record = record or {"memory": {}, "confirmed_at": None}
        self._memory = SwitchMemory(**record["memory"])
        self._confirmed_at: str | None = record["confirmed_at"]
        self.watch = SwitchWatch(settings, self._memory, takes_orders=takes_orders, stale_s=camera.stale_s)
        self._shown: object = None
        self._shown_s = -inf
        self._valid = False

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
            record = {"memory": asdict(self._memory), "confirmed_at": self._confirmed_at}
            transaction.remember("switch", self.name, record)
