"""The doctor's probes of Sparkplug and IEC 104. Only a running daemon can prove that they reach SCADA."""

from collections.abc import Iterator

from gridvigil.adapters.scada.iec104 import outstation_class
from gridvigil.adapters.scada.iec104.addresses import addresses_of
from gridvigil.adapters.system.local_socket import Live
from gridvigil.core.site import Site
from gridvigil.upkeep.diagnosis import Diagnosis
from gridvigil.upkeep.link_probes import probe_address


def probe_sparkplug(site: Site, live: Live) -> Iterator[Diagnosis]:
    if site.sparkplug and not site.mqtt.read_back:
        yield _ask_daemon("sparkplug", live, None)
    elif site.sparkplug:
        yield _ask_daemon("sparkplug", live, "the broker passes the node's messages on")


def probe_iec104(site: Site, live: Live) -> Iterator[Diagnosis]:
    if settings := site.iec104:
        outstation_class()
        addresses_of(site, settings.slots)
        if not live.running:
            yield probe_address(settings.host, settings.port, "iec104 port")
        yield _ask_daemon("iec104", live, "every master is connected")


def _ask_daemon(part: str, live: Live, success: str | None) -> Diagnosis:
    if not live.health:
        return Diagnosis(part, "warning", "not proved: that needs a running daemon")
    if problem := live.health.get(f"{part}_problem"):
        return Diagnosis(
            part, "warning" if problem.startswith(("waiting", "connecting")) else "failed", problem
        )
    if success is None:
        return Diagnosis(part, "warning", "not proved, as read_back is off: check with a subscriber")
    return Diagnosis(part, "ok", success)
