"""Carries out an operator's request on the alarms that it means."""

from collections.abc import Callable, Mapping

from gridvigil.adapters.scada.payloads import Handling
from gridvigil.alarms.life_cycle import Alarm, AlarmChange
from gridvigil.alarms.requests import AlarmRequest, ShelveRequest
from gridvigil.core.alarm_kinds import DEFECT_KINDS
from gridvigil.core.requests import CommandRefusedError
from gridvigil.daemon.site_alarms import SiteAlarms
from gridvigil.daemon.transaction import Transaction


def handle_alarms(
    transaction: Transaction, alarms: SiteAlarms, request: AlarmRequest, handled: Handling
) -> int:
    """How many alarms it changed."""
    verb, changed = handled["command"], 0
    action = _action(alarms, verb, request)
    for alarm in _meant(alarms, verb, request):
        changes = action(alarm)
        alarms.record(transaction, changes, handled=handled)
        changed += bool(changes)
    return changed


def _action(alarms: SiteAlarms, verb: str, request: AlarmRequest) -> Callable[[Alarm], list[AlarmChange]]:
    book = alarms.book
    if isinstance(request, ShelveRequest):
        if request.duration_s > (longest_s := alarms.site.alarms.max_shelve_s):
            raise CommandRefusedError(f"duration_s: this site shelves for at most {longest_s:.0f} s")
        until_s = alarms.now_s + request.duration_s
        return lambda alarm: book.shelve(alarm, until_s)
    return {
        "ack": book.acknowledge,
        "close": book.close,
        "unshelve": book.unshelve,
        "out_of_service": book.take_out_of_service,
        "in_service": book.put_in_service,
    }[verb]


def _meant(alarms: SiteAlarms, verb: str, request: AlarmRequest) -> list[Alarm]:
    known = alarms.possible | alarms.book.alarms
    if request.key:
        if request.key not in known:
            raise CommandRefusedError("this site has no such alarm, or it is a defect that is already closed")
        _check_named(known[request.key], alarms.shown.get(request.key, {}), verb, request.raised_at)
        return [known[request.key]]
    if not (meant := [alarm for alarm in known.values() if alarm.asset == request.asset]):
        raise CommandRefusedError("this site has no such switch or camera")
    if verb == "close":  # a defect that was put aside is waiting for its crew
        return [alarm for alarm in meant if alarm.kind in DEFECT_KINDS and not alarm.is_silenced]
    if verb in ("shelve", "out_of_service"):  # work on a switch is just when its interlock matters
        return [alarm for alarm in meant if alarm.kind != "interlock_violation"]
    return meant


def _check_named(alarm: Alarm, shown: Mapping[str, object], verb: str, raised_at: str | None) -> None:
    if raised_at and raised_at != shown.get("raised_at"):
        raise CommandRefusedError("this is no longer the alarm that was raised at that time")
    if verb == "close" and alarm.kind not in DEFECT_KINDS:
        raise CommandRefusedError("only a defect is closed: this alarm clears when its cause has gone")
    if verb == "shelve" and alarm.out_of_service:
        raise CommandRefusedError("it is out of service; put it in service first")
