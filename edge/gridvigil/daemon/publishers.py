"""Everything that carries the site's state out of the box."""

import logging
import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from importlib.metadata import version
from typing import Protocol, cast

from gridvigil.adapters.scada.broker_link import BrokerLink
from gridvigil.adapters.scada.iec104 import outstation_class
from gridvigil.adapters.scada.iec104.addresses import addresses_of
from gridvigil.adapters.scada.listening import listen_on
from gridvigil.adapters.scada.mqtt import Account, Listener, tls_context
from gridvigil.adapters.scada.payloads import PublisherProblems, Status, StatusState, stamp
from gridvigil.adapters.scada.points import points_of
from gridvigil.adapters.scada.uplink import Retained, Uplink
from gridvigil.adapters.storage.store import Payload, Store
from gridvigil.adapters.system.clock import WallClock
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.site import Site

STUCK_S = 120.0
BROKER_WAIT_S = 2.0
"""Cameras start after the first attempt to connect, so that a normal start marks nothing as historical."""
log = logging.getLogger(__name__)


class _Protocol(Protocol):
    """One that a site may have beside the JSON topics."""

    progress_s: float

    @property
    def problem(self) -> str | None: ...
    def retain(self, topic: str, message: Retained) -> None: ...
    def wake(self) -> None: ...
    def start(self) -> None: ...
    def stop(self) -> None: ...


def account_of(site: Site) -> Account:
    return Account(site.mqtt, site.mqtt.client_id or f"gridvigil-{site.site}", tls_context(site.mqtt))


class Publishers:
    def __init__(
        self, site: Site, store: Store, clock: WallClock, site_file_sha256: str | None = None
    ) -> None:
        self._version, self._site_file_sha256 = version("gridvigil"), site_file_sha256
        self._site, self._store, self._clock = site, store, clock
        self._lock = threading.Lock()
        """Held while publishing, so that a part that is put in meanwhile misses no change."""
        self._made_from = _made_from(site)
        self.uplink = self._new_uplink()
        self._protocols = {
            name: self._new_protocol(name) for name in ("iec104", "sparkplug") if self._made_from[name]
        }
        self._failures: dict[str, str] = {}
        self._running: dict[str, ExitStack] = {}

    @property
    def has_sparkplug(self) -> bool:
        return self._site.sparkplug is not None

    def publish(self, retained: Mapping[str, Retained], passing: list[tuple[str, Payload]]) -> None:
        with self._lock:
            for topic, payload in passing:
                self.uplink.send_once(topic, payload)
            _hand_over(retained, self.uplink)
            for protocol in self._protocols.values():
                _hand_over(retained, protocol)

    def start(self, listener: Listener, topics: Callable[[], dict[str, Payload]]) -> None:
        self._listener, self._topics = listener, topics
        for name in filter(self._made_from.get, self._made_from):
            self._start(name)
        node = self._protocols.get("sparkplug")
        if self.uplink.tried.wait(BROKER_WAIT_S) and isinstance(node, BrokerLink):
            node.tried.wait(BROKER_WAIT_S)

    def stop(self) -> None:
        while self._running:
            self._running.popitem()[1].close()

    def check(self, site: Site) -> None:
        """Raises ConfigurationError if `reload` could not put these settings to work. It changes nothing."""
        account_of(site)
        _made_from(site)
        if site.iec104:
            outstation_class()
        own_ports = {address.port for address in (self._site.prometheus, self._site.iec104) if address}
        for table, address in (("prometheus", site.prometheus), ("iec104", site.iec104)):
            if address and address.port not in own_ports:
                listen_on(address, table).close()

    def reload(self, site: Site, listener: Listener, site_file_sha256: str | None) -> None:
        """After `check`. Only what has changed is started anew; events wait in the store meanwhile."""
        before, self._made_from = self._made_from, _made_from(site)
        self._site, self._listener, self._site_file_sha256 = site, listener, site_file_sha256
        changed = [
            name
            for name, made_from in self._made_from.items()
            if made_from != before[name] or name in self._failures
        ]
        for name in changed:
            self._failures.pop(name, None)
            self._running.pop(name, ExitStack()).close()
        for name in changed:
            try:
                self._replace(name)
            except ConfigurationError as error:
                log.error("%s", error)
                self._failures[name] = str(error)
        if "uplink" not in changed:
            self.uplink.retain("status", Retained(self._status("online")))
            self.uplink.listen(listener)

    def problems(self) -> PublisherProblems:
        problems = {name: outlet.problem for name, outlet in self._outlets().items()} | self._failures
        return {
            "broker_problem": problems["uplink"],
            "sparkplug_problem": problems.get("sparkplug"),
            "iec104_problem": problems.get("iec104"),
        }

    def stuck(self, now_s: float) -> list[str]:
        running = {name: outlet for name, outlet in self._outlets().items() if name in self._running}
        return [name for name, outlet in running.items() if now_s - outlet.progress_s > STUCK_S]

    def _outlets(self) -> dict[str, Uplink | _Protocol]:
        with self._lock:
            return {"uplink": self.uplink, **self._protocols}

    def _replace(self, name: str) -> None:
        if name == "uplink":
            uplink = self._new_uplink()
            with self._lock:
                _hand_over(self.uplink.retained(), uplink)
                self.uplink = uplink
        elif name != "prometheus":
            protocol = self._new_protocol(name) if self._made_from[name] else None
            with self._lock:
                self._protocols.pop(name, None)
                if protocol:
                    _hand_over(self.uplink.retained(), protocol)
                    self._protocols[name] = protocol
        if self._made_from[name]:
            self._start(name)

    def _start(self, name: str) -> None:
        running = ExitStack()
        if name == "uplink":
            self.uplink.start(self._listener)
            running.callback(self.uplink.stop)
        elif protocol := self._protocols.get(name):
            protocol.start()
            running.callback(protocol.stop)
        elif self._site.prometheus:
            from gridvigil.adapters.scada.prometheus import serve_metrics

            running.enter_context(serve_metrics(self._site.prometheus, self._site.site, self._topics))
        self._running[name] = running

    def _new_uplink(self) -> Uplink:
        return Uplink(account_of(self._site), self._site.topic_prefix, self._store, self._status)

    def _new_protocol(self, name: str) -> _Protocol:
        site = self._site
        if name == "iec104" and site.iec104:
            return outstation_class()(site, site.iec104, self._store, self._clock)
        from gridvigil.adapters.scada.sparkplug.node import Node

        assert site.sparkplug
        return Node(site, site.sparkplug, account_of(site), self._store, self._clock)

    def _status(self, state: str) -> Payload:
        body: Status = {
            "state": cast(StatusState, state),
            "version": self._version,
            "site_file_sha256": self._site_file_sha256,
        }
        return stamp(self._clock, body)


def _hand_over(retained: Mapping[str, Retained], outlet: Uplink | _Protocol) -> None:
    for topic, message in retained.items():
        outlet.retain(topic, message)
    outlet.wake()


def _made_from(site: Site) -> dict[str, object]:
    """All that each part depends on, in the order of starting. None for one that the site does not have."""
    tls_files = [path for path in (site.mqtt.ca_file, site.mqtt.cert_file, site.mqtt.key_file) if path]
    # A renewed certificate keeps its path.
    broker = site.mqtt, [path.stat().st_mtime_ns for path in tls_files if path.exists()]
    return {
        "prometheus": site.prometheus,
        "iec104": site.iec104 and (site.iec104, addresses_of(site, site.iec104.slots)),
        "uplink": broker,
        "sparkplug": site.sparkplug and (site.sparkplug, broker, points_of(site)),
    }
