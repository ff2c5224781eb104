"""One switch as SCADA sees it: its retained topic, its events and its alarms."""

from dataclasses import asdict
from math import inf

from gridvigil.core.site import Switch
from gridvigil.daemon.evidence.pictures import EvidencePictures, ObservedFrame
from gridvigil.daemon.journal import Journal
from gridvigil.switches.state.switch_state import SwitchReport
from gridvigil.switches.state.switch_watch import SwitchMemory, SwitchWatch

REPUBLISH_S = 5.0
VALID_S = 15


class SwitchPoint:
    """Call it inside a journal transaction."""

    def __init__(
        self, settings: Switch, journal: Journal, pictures: EvidencePictures, *, takes_orders: bool
    ) -> None:
        self.name = settings.name
        self._journal, self._pictures = journal, pictures
        record = journal.store.get("switch", self.name) or {"memory": {}, "confirmed_at": None}
        self._memory = SwitchMemory(**record["memory"])
        self._confirmed_at: str | None = record["confirmed_at"]
        self.watch = SwitchWatch(settings, self._memory, takes_orders=takes_orders)
        self._look: ObservedFrame | None = None
        self._shown: object = None
        self._shown_s = -inf
        self._valid = False
        self._remember()

    def observe(self, look: ObservedFrame) -> None:
        self._look = look
        if seen := look.observation.switches.get(self.name):
            self.watch.observe(seen, look.taken_s)

    def keep_picture(self, title: str) -> str | None:
        return self._pictures.keep_look(self._look, self.name, title)

    def update(self, now_s: float, *, republish: bool = False) -> None:
        report = self.watch.state.report(now_s)
        if report.confirmed_s is not None:
            self._confirmed_at = self._journal.clock.text(report.confirmed_s)
        self._tell_changes(report)
        gist = (
            report.position,
            report.quality,
            report.reason,
            [pole.label for pole in report.poles],
            self.watch.expected,
        )
        if republish or gist != self._shown or now_s - self._shown_s >= REPUBLISH_S:
            self._shown, self._shown_s = gist, now_s
            valid_until = self._journal.clock.text(now_s + VALID_S)
            # An invalid position misleads nobody, so it may stay on the broker and say why.
            expiry_s = VALID_S if self._valid else None
            self._journal.show(
                f"switch/{self.name}", self._fields(report) | {"valid_until": valid_until}, expiry_s
            )
        self._journal.judge(self.watch.conditions(now_s), self.keep_picture)

    def _tell_changes(self, report: SwitchReport) -> None:
        before, memory = self._memory, self.watch.memory
        was_valid, self._valid = self._valid, report.quality != "invalid"
        if memory.position != before.position:
            self._journal.event(
                "position", "changed", self.name, self._fields(report) | {"previous": before.position}
            )
        elif self._valid != was_valid:
            self._journal.event(
                "quality", "restored" if self._valid else "lost", self.name, self._fields(report)
            )
        if memory != before or self._valid != was_valid:
            self._memory = memory
            self._remember()

    def _remember(self) -> None:
        record = {"memory": asdict(self._memory), "confirmed_at": self._confirmed_at}
        self._journal.remember("switch", self.name, record)

    def _fields(self, report: SwitchReport) -> dict[str, object]:
        return {
            "switch": self.name,
            **report.as_json(),
            "expected": self.watch.expected,
            "confirmed_at": self._confirmed_at,
        }
