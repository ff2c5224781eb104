"""All of a site's serial links, as one part of the daemon."""

import logging
import time
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from math import inf
from typing import TYPE_CHECKING, cast

from gridvigil.adapters.scada.payloads import LinkHealth, Place
from gridvigil.core.link_settings import ModbusServer, Tour
from gridvigil.core.site import Site
from gridvigil.daemon.links.status import take_status
from gridvigil.daemon.site_alarms import SiteAlarms
from gridvigil.daemon.transaction import Transaction
from gridvigil.switches.state.link_watch import LinkWatch
from gridvigil.switches.state.switch_watch import SwitchWatch
from gridvigil_bridge.modbus.registers import Status

if TYPE_CHECKING:
    from gridvigil.daemon.links.aircraft import Aircraft
    from gridvigil.daemon.links.panel import Panel
    from gridvigil.daemon.links.touring import Touring
    from gridvigil_bridge.link import Link

log = logging.getLogger(__name__)


class Links:
    def __init__(self, site: Site, alarms: SiteAlarms, watches: Mapping[str, SwitchWatch]) -> None:
        self._site, self._alarms, self._watches = site, alarms, watches
        self._status = Status()
        slots = site.modbus_server.slots if site.modbus_server else {}
        self._slots = {slot: watches[name] for name, slot in slots.items()}
        self.aircraft = self._aircraft()
        self._panels = self._modbus_panels()
        self._tours = [self._touring(tour) for tour in site.tours]
        self.tour_of = {camera: tour for tour in self._tours for camera in tour.frames}
        links: list[Link] = [
            *([self.aircraft.link] if self.aircraft else []),
            *(panel.link for panel in self._panels),
            *(self._servers(site.modbus_server) if site.modbus_server else []),
            *self._tours,
        ]
        self._links = {link: LinkWatch(site.site, link.name) for link in links}

    def start(self) -> None:
        """Call `tick` once before it, so that there is a status to serve."""
        for link in self._links:
            link.start()

    def stop(self) -> None:
        self._status = replace(self._status, taken_s=-inf)  # the lamps light as their links end
        for link in self._links:
            link.stop()

    def tick(self, transaction: Transaction) -> None:
        if not self._links:
            return
        now_s = transaction.now_s
        for link, watch in self._links.items():
            self._alarms.judge(transaction, watch.conditions(link.problem, link.working, now_s))
        for panel in self._panels:
            self._alarms.judge(transaction, panel.pass_on_contacts(now_s))
        for tour in self._tours:
            self._alarms.judge(transaction, tour.conditions(now_s))
        if self.aircraft:
            self.aircraft.announce(self._alarms.standing)
        self._status = take_status(self._slots, self._alarms.shown.values(), now_s)

    def health(self) -> dict[str, LinkHealth]:
        health = {
            link.name: LinkHealth(
                working=link.working, problem=link.problem, reconnects=link.reconnects, errors=link.errors
            )
            for link in self._links
        }
        if self.aircraft:
            health[self.aircraft.link.name]["position"] = cast(
                Place | None, self.aircraft.health()["position"]
            )
        return health

    def _aircraft(self) -> "Aircraft | None":
        if self._site.autopilot is None:
            return None
        from gridvigil.daemon.links.aircraft import Aircraft

        return Aircraft(
            self._site.autopilot, lambda: self._status.is_live(time.monotonic()), self._alarms.standing
        )

    def _modbus_panels(self) -> "list[Panel]":
        if not self._site.modbus_buses:
            return []
        from gridvigil.daemon.links.panel import Panel

        return [Panel(bus, self._watches, lambda: self._status) for bus in self._site.modbus_buses]

    def _servers(self, settings: ModbusServer) -> "list[Link]":
        from gridvigil_bridge.modbus.server import RtuServer, TcpServer

        if unserved := [name for name in self._watches if name not in settings.slots]:
            log.warning("modbus_server.slots has no slot for %s: no RTU can read them", ", ".join(unserved))
        servers: list[Link] = []
        if rtu := settings.rtu:
            servers.append(RtuServer(rtu.line, settings.unit, lambda: self._status, rtu.silence_s))
        if tcp := settings.tcp:
            servers.append(TcpServer((tcp.host, tcp.port), settings.unit, lambda: self._status))
        return servers

    def _touring(self, tour: Tour) -> "Touring":
        from gridvigil.daemon.links.touring import Touring

        return Touring(self._site, tour, partial(self._awaited_presets, tour))

    def _awaited_presets(self, tour: Tour) -> set[str]:
        return {
            camera.name
            for camera in self._site.cameras
            if camera.name in tour.presets and any(self._watches[one.name].orders for one in camera.switches)
        }
