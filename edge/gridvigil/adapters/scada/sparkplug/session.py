"""What an edge node says in one session, and in which order."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import datetime

from gridvigil.adapters.scada.points import Point
from gridvigil.adapters.scada.sparkplug import wire
from gridvigil.adapters.scada.sparkplug.wire import Metric
from gridvigil.adapters.storage.store import Payload

EVENT = "Event"
_QUALITY = {"good": wire.GOOD, "questionable": wire.STALE, "invalid": wire.BAD}
State = Mapping[str, Payload | None]
"""The retained JSON payloads, by topic."""


class Session:
    def __init__(
        self,
        points: Sequence[Point],
        publish: Callable[[str, str | None, bytes, int | None], None],
        now_ms: Callable[[], int],
    ) -> None:
        """`publish` takes the message type, the device, the payload, and an event's row in the store."""
        self._publish, self._now_ms = publish, now_ms
        self._of_device: dict[str | None, list[Point]] = defaultdict(list)
        self._of_topic: dict[str, list[Point]] = defaultdict(list)
        for point in points:
            self._of_device[point.device].append(point)
            self._of_topic[point.topic].append(point)
        self._devices = [device for device in self._of_device if device]
        self._told: dict[Point, Metric] = {}
        self._dead: set[str] = set()
        self._seq = 0

    def be_born(self, state: State, bd_seq: int) -> None:
        self._seq = 0
        own = [bd_seq_metric(bd_seq), Metric(wire.REBIRTH, "boolean", False), Metric(EVENT, "string", None)]
        self._say("NBIRTH", None, own + self._declare(None, state))
        for device in self._devices:
            self._bear(device, state)

    def tell_changes(self, state: State, topics: Collection[str]) -> None:
        for device in self._devices:
            if device in self._dead and not _is_lost(device, state):
                self._bear(device, state)
        news = []
        for point in (point for topic in topics for point in self._of_topic.get(topic, ())):
            if (metric := _metric(point, state.get(point.topic))) != self._told[point]:
                self._told[point] = metric
                news.append((point, metric))
        self._say_data(news)

    def repeat_values(self) -> None:
        self._say_data(self._told.items())

    def tell_deaths(self, state: State) -> None:
        for device in self._devices:
            if device not in self._dead and _is_lost(device, state):
                self._dead.add(device)
                self._say("DDEATH", device, [])

    def tell_event(self, event: Payload, row: int, *, historical: bool) -> None:
        """A historical event also gives the values of its moment. Live ones come from the state."""
        taken_ms = round(datetime.fromisoformat(event["time"]).timestamp() * 1000)
        text = json.dumps(event | {"historical": historical}, ensure_ascii=False)
        self._say("NDATA", None, [Metric(EVENT, "string", text)], taken_ms, historical, row)
        if historical and gives_values(event):
            topic = f"alarm/{event['key']}" if "key" in event else f"switch/{event['switch']}"
            points = self._of_topic.get(topic, ())
            self._say_data([(point, _metric(point, event)) for point in points], taken_ms)

    def _bear(self, device: str, state: State) -> None:
        self._dead.discard(device)
        self._say("DBIRTH", device, self._declare(device, state))

    def _declare(self, device: str | None, state: State) -> list[Metric]:
        metrics = {point: _metric(point, state.get(point.topic)) for point in self._of_device[device]}
        self._told |= metrics
        return list(metrics.values())

    def _say_data(self, values: Iterable[tuple[Point, Metric]], historical_ms: int | None = None) -> None:
        by_device = defaultdict(list)
        for point, metric in values:
            if point.device not in self._dead:
                by_device[point.device].append(metric)
        for device, metrics in by_device.items():
            self._say(
                "DDATA" if device else "NDATA", device, metrics, historical_ms, historical_ms is not None
            )

    def _say(
        self,
        verb: str,
        device: str | None,
        metrics: list[Metric],
        taken_ms: int | None = None,
        historical: bool = False,
        row: int | None = None,
    ) -> None:
        payload = wire.encode(metrics, self._now_ms(), self._seq, taken_ms=taken_ms, historical=historical)
        self._publish(verb, device, payload, row)
        self._seq = (self._seq + 1) % 256


def bd_seq_metric(bd_seq: int) -> Metric:
    return Metric("bdSeq", "integer", bd_seq)


def gives_values(event: Payload) -> bool:
    return "key" in event or ("dpi" in event and "switch" in event)


def _is_lost(camera: str, state: State) -> bool:
    return bool((state.get(f"alarm/{camera}.camera_lost") or {}).get("active"))


def _metric(point: Point, payload: Payload | None) -> Metric:
    quality = _QUALITY[payload["quality"] if payload else "invalid"] if point.is_position else None
    return Metric(point.metric, point.type, point.read(payload), quality)
