"""Carries out an operator's request on the alarms that it means."""

from collections.abc import Callable, Mapping

from gridvigil.adapters.scada.points import possible_alarms
from gridvigil.alarms.life_cycle import Alarm, AlarmChange
from gridvigil.alarms.requests import AlarmRequest, ShelveRequest
from gridvigil.core.alarm_kinds import DEFECT_KINDS
from gridvigil.core.requests import CommandRefusedError
from gridvigil.core.site import Site
from gridvigil.daemon.journal import Journal


class AlarmHandling:
    """Call it inside a journal transaction."""

    def __init__(self, site: Site, journal: Journal) -> None:
        self._alarms, self._clock, self._longest_s = journal.alarms, journal.clock, site.alarms.max_shelve_s
        self._possible = {key: Alarm.of(condition) for key, condition in possible_alarms(site).items()}
        self._alarms.retire_all_but(self._possible)

    def __call__(self, verb: str, request: AlarmRequest, via: str) -> int:
        """How many alarms it changed."""
        action = self._action(verb, request)
        handled = request.model_dump(include={"request_id", "by", "note"})
        handled |= {"command": verb, "via": via, "at": self._clock.text()}
        changed = 0
        for alarm in self._meant(verb, request):
            changes = action(alarm)
            self._alarms.record(changes, {"handled": handled})
            changed += bool(changes)
        return changed

    def _action(self, verb: str, request: AlarmRequest) -> Callable[[Alarm], list[AlarmChange]]:
        book = self._alarms.book
        if isinstance(request, ShelveRequest):
            if request.duration_s > self._longest_s:
                raise CommandRefusedError(
                    f"duration_s: this site shelves for at most {self._longest_s:.0f} s"
                )
            until_s = self._alarms.now_s + request.duration_s
            return lambda alarm: book.shelve(alarm, until_s)
        return {
            "ack": book.acknowledge,
            "unshelve": book.unshelve,
            "out_of_service": book.take_out_of_service,
            "in_service": book.put_in_service,
        }[verb]

    def _meant(self, verb: str, request: AlarmRequest) -> list[Alarm]:
        alarms = self._possible | self._alarms.book.alarms
        if request.key:
            return [self._named(alarms, verb, request.key, request.raised_at)]
        if not (meant := [alarm for alarm in alarms.values() if alarm.asset == request.asset]):
            raise CommandRefusedError("this site has no such switch or camera")
        if verb == "ack":  # a defect that was put aside is waiting for its crew
            return [alarm for alarm in meant if not (alarm.kind in DEFECT_KINDS and alarm.is_silenced)]
        if verb in ("shelve", "out_of_service"):  # work on a switch is just when its interlock matters
            return [alarm for alarm in meant if alarm.kind != "interlock_violation"]
        return meant

    def _named(self, alarms: Mapping[str, Alarm], verb: str, key: str, raised_at: str | None) -> Alarm:
        if key not in alarms:
            raise CommandRefusedError("this site has no such alarm, or it is a defect that is already closed")
        if raised_at and raised_at != self._alarms.shown.get(key, {}).get("raised_at"):
            raise CommandRefusedError("this is no longer the alarm that was raised at that time")
        if verb == "shelve" and alarms[key].out_of_service:
            raise CommandRefusedError("it is out of service; put it in service first")
        return alarms[key]
