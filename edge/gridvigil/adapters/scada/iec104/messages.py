"""The application messages, in hat-drivers' types."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from hat.drivers import iec104

from gridvigil.adapters.scada.iec104.indications import Indication
from gridvigil.adapters.storage.store import Payload
from gridvigil.adapters.system.clock import WallClock
from gridvigil.core.scada_settings import Iec104

EVERY_STATION = 65535
WHOLE_STATION = 20
"""The qualifier of a general interrogation."""
Message = Any
_CONFIRMED, _TERMINATED, _UNKNOWN_TYPE, _UNKNOWN_CAUSE, _UNKNOWN_STATION, _UNKNOWN_OBJECT = (
    7,
    10,
    44,
    45,
    46,
    47,
)


def time_tag(moment: datetime, zone: ZoneInfo, clock_quality: str) -> Any:
    """The library's own conversion takes the zone from the system, which differs from box to box."""
    local = moment.astimezone(zone)
    return iec104.Time(
        size=iec104.TimeSize.SEVEN,
        milliseconds=local.second * 1000 + local.microsecond // 1000,
        invalid=clock_quality != "synchronized",
        substituted=False,
        minutes=local.minute,
        summer_time=bool(local.dst()),
        hours=local.hour,
        day_of_week=local.isoweekday(),
        day_of_month=local.day,
        months=local.month,
        years=local.year % 100,
    )


class Messages:
    def __init__(self, settings: Iec104, clock: WallClock) -> None:
        self._station, self._zone, self._clock = settings.common_address, ZoneInfo(settings.time_zone), clock
        self._tags_interrogation = settings.tag_interrogation

    def initialized(self) -> Message:
        return iec104.InitializationMsg(
            False, 0, self._station, False, iec104.InitializationResCause.LOCAL_POWER
        )

    def change(self, indication: Indication, event: Payload | None = None) -> Message:
        """Under the time of the event, if one caused it."""
        time = (
            time_tag(datetime.fromisoformat(event["time"]), self._zone, event["clock"])
            if event
            else self._now()
        )
        return self._data(indication, iec104.DataResCause.SPONTANEOUS, time)

    def requested(self, indication: Indication, asker: int = 0) -> Message:
        """The one cause that allows a time tag and is no event."""
        return self._data(indication, iec104.DataResCause.REQUEST, self._now(), asker)

    def asks_for_values(self, request: Message) -> bool:
        if isinstance(request, iec104.InterrogationMsg):
            is_sound = request.cause == iec104.CommandReqCause.ACTIVATION and request.request == WHOLE_STATION
            return is_sound and request.asdu_address in (self._station, EVERY_STATION)
        return isinstance(request, iec104.ReadMsg) and request.asdu_address == self._station

    def first_answer(self, request: Message) -> list[Message]:
        """All but interrogation, reading and the link test is refused: the product operates nothing."""
        if isinstance(request, iec104.DataMsg | iec104.InitializationMsg):
            return []
        if self.asks_for_values(request):
            return [] if isinstance(request, iec104.ReadMsg) else [self._mirror(request, _CONFIRMED)]
        if request.asdu_address not in (self._station, EVERY_STATION):
            return [_refusal(request, _UNKNOWN_STATION)]
        if isinstance(request, iec104.TestMsg):
            return [self._mirror(request, _CONFIRMED)]
        if (
            isinstance(request, iec104.InterrogationMsg)
            and request.cause != iec104.CommandReqCause.ACTIVATION
        ):
            return [_refusal(request, _UNKNOWN_CAUSE)]
        is_known = isinstance(
            request, iec104.InterrogationMsg | iec104.CounterInterrogationMsg | iec104.ClockSyncMsg
        )
        return [_refusal(request, _CONFIRMED if is_known else _UNKNOWN_TYPE)]

    def values(self, request: Message, present: list[Indication]) -> list[Message]:
        asker = request.originator_address
        if isinstance(request, iec104.ReadMsg):
            found = [one for one in present if one.address == request.io_address]
            answers = [self.requested(one, asker) for one in found]
            return answers or [_refusal(request, _UNKNOWN_OBJECT)]
        time = self._now() if self._tags_interrogation else None
        answers = [self._data(one, iec104.DataResCause.INTERROGATED_STATION, time, asker) for one in present]
        return [*answers, self._mirror(request, _TERMINATED)]

    def _now(self) -> Any:
        return time_tag(self._clock.now(), self._zone, self._clock.quality)

    def _mirror(self, request: Message, cause: int) -> Message:
        return request._replace(asdu_address=self._station, cause=cause)

    def _data(self, indication: Indication, cause: Any, time: Any, asker: int = 0) -> Message:
        quality = iec104.IndicationQuality(
            invalid=indication.invalid,
            not_topical=indication.not_topical,
            substituted=False,
            blocked=indication.blocked,
        )
        if indication.is_double:
            data = iec104.DoubleData(iec104.DoubleValue(indication.value), quality)
        else:
            data = iec104.SingleData(iec104.SingleValue(int(indication.value)), quality)
        return iec104.DataMsg(False, asker, self._station, indication.address, data, time, cause)


def _refusal(request: Message, cause: int) -> Message:
    negative = {"is_negative_confirm": True} if "is_negative_confirm" in request._fields else {}
    return request._replace(cause=cause, **negative)
