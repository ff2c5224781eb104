"""The doctor's probes of serial links. The bridge's libraries load only where a site has links."""

import socket
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from gridvigil.adapters.system.local_socket import Live
from gridvigil.core.link_settings import Autopilot, ModbusBus
from gridvigil.core.site import Site
from gridvigil.upkeep.diagnosis import Diagnosis
from gridvigil_bridge.port import Port

if TYPE_CHECKING:
    from gridvigil_bridge.link import Link

PATIENCE_S = 15.0


def link_probes(site: Site, live: Live) -> dict[str, Callable[[], Iterator[Diagnosis]]]:
    probes: dict[str, Callable[[str], Diagnosis]] = {
        **{bus.name: partial(_probe_bus, bus) for bus in site.modbus_buses},
        **{tour.name: partial(_probe_port, tour.line) for tour in site.tours},
    }
    if site.autopilot:
        probes["autopilot"] = partial(_probe_autopilot, site.autopilot)
    if server := site.modbus_server:
        probes |= {"modbus-rtu": partial(_probe_port, server.rtu.line)} if server.rtu else {}
        probes |= (
            {"modbus-tcp": partial(probe_address, server.tcp.host, server.tcp.port)} if server.tcp else {}
        )

    def probe(name: str) -> Iterator[Diagnosis]:
        part = f"link {name}"
        if not (health := (live.health or {}).get("links", {}).get(name)):
            yield probes[name](part)
        elif health["problem"]:  # the daemon holds the port, so it is the one to ask
            yield Diagnosis(part, "failed", health["problem"])
        elif health["working"]:
            yield Diagnosis(part, "ok", f"the daemon has it; damaged frames so far: {health['errors']}")
        else:
            yield Diagnosis(part, "warning", "the daemon has not heard from it yet")

    found = {f"link {name}": partial(probe, name) for name in probes}
    if (metrics := site.prometheus) and not live.running:
        return {**found, "metrics": lambda: iter([probe_address(metrics.host, metrics.port, "metrics")])}
    return {**found}


def _probe_bus(bus: ModbusBus, part: str) -> Diagnosis:
    from gridvigil.daemon.links.panel import contact_bits
    from gridvigil_bridge.modbus.client import Bit, IoClient

    bits = [bit for contact in bus.contacts for bit in contact_bits(contact)]
    bits += [Bit(lamp.unit, lamp.coil, is_coil=True) for lamp in bus.lamps]
    return _try_link(part, IoClient(bus.name, bus.line, bits, {}, bus.timeout_s), "every unit answers")


def _probe_autopilot(autopilot: Autopilot, part: str) -> Diagnosis:
    from gridvigil_bridge.mavlink.companion import Companion

    link = Companion(autopilot.line, autopilot.system, is_well=lambda: False)
    return _try_link(part, link, "the autopilot answers requests")


def _try_link(part: str, link: "Link", success: str) -> Diagnosis:
    give_up_s = time.monotonic() + PATIENCE_S
    with link:
        while not (link.working or link.problem) and time.monotonic() < give_up_s:
            time.sleep(0.05)
    return (
        Diagnosis(part, "ok", success)
        if link.working
        else Diagnosis(part, "failed", link.problem or "no answer")
    )


def _probe_port(port: Port, part: str) -> Diagnosis:
    from gridvigil_bridge.line import LinkError, PortBusyError, open_line

    try:
        with open_line(port):
            return Diagnosis(part, "ok", f"{port.path} opens; nothing was sent")
    except LinkError as error:
        return Diagnosis(part, "warning" if isinstance(error, PortBusyError) else "failed", str(error))


def probe_address(host: str, port: int, part: str) -> Diagnosis:
    where = f"{host} port {port}"
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as server:
            server.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            server.bind((host, port))
    except PermissionError:
        return Diagnosis(part, "warning", f"{where} needs a right that the systemd unit gives, and we lack")
    except OSError as error:
        return Diagnosis(part, "failed", f"cannot listen on {where}: {error.strerror}")
    return Diagnosis(part, "ok", f"{where} is free")
