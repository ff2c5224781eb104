"""Everything that carries the site's state out of the box."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from importlib.metadata import version
from typing import TYPE_CHECKING, cast

from gridvigil.adapters.scada.mqtt import Account, Listener, tls_context
from gridvigil.adapters.scada.payloads import PublisherProblems, Status, StatusState, new_stamp
from gridvigil.adapters.scada.uplink import Retained, Uplink
from gridvigil.adapters.storage.store import Payload, Store
from gridvigil.adapters.system.clock import WallClock
from gridvigil.core.site import Site

if TYPE_CHECKING:
    from gridvigil.adapters.scada.sparkplug.node import Node

STUCK_S = 120.0
BROKER_WAIT_S = 2.0
"""Cameras start after the first attempt to connect, so that a normal start marks nothing as historical."""


def account_of(site: Site) -> Account:
    return Account(site.mqtt, site.mqtt.client_id or f"gridvigil-{site.site}", tls_context(site.mqtt))


class Publishers:
    def __init__(
        self, site: Site, store: Store, clock: WallClock, site_file_sha256: str | None = None
    ) -> None:
        self._version, self._site_file_sha256 = version("gridvigil"), site_file_sha256
        self._site, self._store, self._clock = site, store, clock
        account = account_of(site)
        self.uplink = Uplink(account, site.topic_prefix, store, self._status)
        self._sparkplug = self._node(account)
        self._running = ExitStack()

    @property
    def has_sparkplug(self) -> bool:
        return self._sparkplug is not None

    def publish(self, retained: Mapping[str, Retained], passing: list[tuple[str, Payload]]) -> None:
        for topic, payload in passing:
            self.uplink.send_once(topic, payload)
        for outlet in self._outlets().values():
            for topic, message in retained.items():
                outlet.retain(topic, message)
            outlet.wake()

    def start(self, listener: Listener, topics: Callable[[], dict[str, Payload]]) -> None:
        if self._site.prometheus:
            from gridvigil.adapters.scada.prometheus import serve_metrics

            self._running.enter_context(serve_metrics(self._site.prometheus, self._site.site, topics))
        self.uplink.start(listener)
        self._running.callback(self.uplink.stop)
        if self._sparkplug:
            self._sparkplug.start()
            self._running.callback(self._sparkplug.stop)
        if self.uplink.tried.wait(BROKER_WAIT_S) and self._sparkplug:
            self._sparkplug.tried.wait(BROKER_WAIT_S)

    def stop(self) -> None:
        self._running.close()

    def problems(self) -> PublisherProblems:
        return {
            "broker_problem": self.uplink.problem,
            "sparkplug_problem": self._sparkplug.problem if self._sparkplug else None,
            "iec104_problem": None,
        }

    def stuck(self, now_s: float) -> list[str]:
        return [name for name, outlet in self._outlets().items() if now_s - outlet.progress_s > STUCK_S]

    def _outlets(self) -> "dict[str, Uplink | Node]":
        outlets: dict[str, Uplink | Node | None] = {"uplink": self.uplink, "sparkplug": self._sparkplug}
        return {name: outlet for name, outlet in outlets.items() if outlet}

    def _status(self, state: str) -> Payload:
        body: Status = {
            "state": cast(StatusState, state),
            "version": self._version,
            "site_file_sha256": self._site_file_sha256,
        }
        return {**new_stamp(self._clock), **body}

    def _node(self, account: Account) -> "Node | None":
        if self._site.sparkplug is None:
            return None
        from gridvigil.adapters.scada.sparkplug.node import Node

        return Node(self._site, self._site.sparkplug, account, self._store, self._clock)
