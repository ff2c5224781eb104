"""The retained topics as Prometheus metrics, worked out at each scrape."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, get_args

from prometheus_client import CollectorRegistry, Metric, ProcessCollector, make_wsgi_app
from prometheus_client.registry import Collector
from waitress import wasyncore
from waitress.server import create_server

from gridvigil.adapters.scada.listening import listen_on
from gridvigil.adapters.storage.store import Payload
from gridvigil.core.alarm_kinds import SEVERITY
from gridvigil.core.scada_settings import Prometheus
from gridvigil.switches.state.switch_state import DPI, Quality

METRICS = {
    "switch_dpi": "0 intermediate, 1 open, 2 closed if the quality is good; otherwise 3",
    "switch_last_dpi": "The last position confirmed, whatever its quality",
    "switch_quality": "1 for the position's present quality",
    "alarms": "Alarms that are not normal",
    "alarm_flood": "1 during an alarm flood",
    "camera_frame_age_seconds": "Since the last picture",
    "camera_inference_seconds": "Recent mean for one look",
    "camera_looks_total": "Pictures judged",
    "link_working": "1 while a serial link works",
    "link_errors_total": "Damaged or missing frames",
    "broker_connected": "1 while the JSON topics reach the broker",
    "outbox_depth": "Messages that the broker has not yet taken",
    "disk_free_bytes": "For the state folder",
    "evidence_bytes": "Taken by pictures",
    "clock_synchronized": "1 while the clock is synchronized",
    "uptime_seconds": "Since the daemon started",
}
_Sample = tuple[str, dict[str, str], float | None]
Topics = Mapping[str, Payload]


@contextmanager
def serve_metrics(settings: Prometheus, site: str, topics: Callable[[], Topics]) -> Iterator[None]:
    registry = CollectorRegistry()
    registry.register(_SiteCollector(site, topics))
    ProcessCollector(registry=registry)
    listener = listen_on(settings, "prometheus")
    channels: dict[int, Any] = {}
    # The library's own server starts a thread for every caller, and looks its address up in DNS.
    server: Any = create_server(
        make_wsgi_app(registry),
        map=channels,
        sockets=[listener],
        threads=1,
        connection_limit=20,
        channel_timeout=30,
        max_request_body_size=1024,
        asyncore_use_poll=True,
        ident="gridvigil",
    )
    thread = threading.Thread(target=server.run, name="prometheus", daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.task_dispatcher.shutdown(timeout=1)
        server.trigger.pull_trigger(lambda: wasyncore.close_all(channels))
        thread.join(1)


class _SiteCollector(Collector):
    def __init__(self, site: str, topics: Callable[[], Topics]) -> None:
        self._site, self._topics = site, topics

    def collect(self) -> list[Metric]:
        families = {
            name: Metric(
                f"gridvigil_{name.removesuffix('_total')}",
                meaning,
                "counter" if name.endswith("_total") else "gauge",
            )
            for name, meaning in METRICS.items()
        }
        for name, labels, value in _samples(self._topics()):
            if value is not None:
                families[name].add_sample(f"gridvigil_{name}", {"site": self._site, **labels}, float(value))
        return list(families.values())


def _samples(topics: Topics) -> Iterator[_Sample]:
    for switch in (payload for topic, payload in topics.items() if topic.startswith("switch/")):
        labels = {"switch": switch["switch"]}
        yield "switch_dpi", labels, switch["dpi"] if switch["quality"] == "good" else DPI["bad"]
        yield "switch_last_dpi", labels, switch["dpi"]
        for quality in get_args(Quality):
            yield "switch_quality", labels | {"quality": quality}, switch["quality"] == quality
    alarms = (payload for topic, payload in topics.items() if topic.startswith("alarm/"))
    for (kind, asset, lifecycle), count in Counter(
        (a["kind"], a["asset"], a["lifecycle"]) for a in alarms
    ).items():
        yield (
            "alarms",
            {"kind": kind, "severity": SEVERITY[kind], "asset": asset, "lifecycle": lifecycle},
            count,
        )
    if health := topics.get("health"):
        yield from _health_samples(health)


def _health_samples(health: Payload) -> Iterator[_Sample]:
    for name, camera in health["cameras"].items():
        yield "camera_frame_age_seconds", {"camera": name}, camera["frame_age_s"]
        yield "camera_inference_seconds", {"camera": name}, _scaled(camera["inference_ms"], 1e-3)
        yield "camera_looks_total", {"camera": name}, camera["looks"]
    for name, link in health["links"].items():
        yield "link_working", {"link": name}, link["working"]
        yield "link_errors_total", {"link": name}, link["errors"]
    yield "alarm_flood", {}, health["alarms"]["flood"]
    yield "broker_connected", {}, health["broker_problem"] is None
    yield "outbox_depth", {}, health["outbox_depth"]
    yield "disk_free_bytes", {}, _scaled(health["disk"]["free_mb"], 1e6)
    yield "evidence_bytes", {}, _scaled(health["disk"]["evidence_mb"], 1e6)
    yield "clock_synchronized", {}, health["clock"] == "synchronized"
    yield "uptime_seconds", {}, health["uptime_s"]


def _scaled(value: float | None, factor: float) -> float | None:
    return None if value is None else value * factor
