"""The site's state, as the Modbus server and the lamps show it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from math import inf
from typing import Any

from gridvigil.alarms.life_cycle import SILENCED, UNACKNOWLEDGED
from gridvigil.switches.state.debounce import STALE_S
from gridvigil.switches.state.switch_state import DPI
from gridvigil.switches.state.switch_watch import SwitchWatch
from gridvigil_bridge.modbus.registers import SEVERITIES, Status, SwitchStatus


def take_status(
    slots: Mapping[int, SwitchWatch], alarms: Collection[Mapping[str, Any]], now_s: float
) -> Status:
    """Acknowledging an alarm leaves its lamp lit. Only shelving it, or taking it out of service, does not."""
    lifecycles = Counter(alarm["lifecycle"] for alarm in alarms)
    alarms = [alarm for alarm in alarms if alarm["active"] and alarm["lifecycle"] not in SILENCED]
    kinds_by_asset = defaultdict(set)
    for alarm in alarms:
        for asset in (alarm["asset"], alarm.get("disconnector")):
            kinds_by_asset[asset].add(alarm["kind"])
    switches = {}
    for slot, watch in slots.items():
        report = watch.report(now_s)
        valid_until_s = (report.confirmed_s or -inf) + STALE_S if report.quality == "good" else inf
        kinds = kinds_by_asset[watch.settings.name]
        switches[slot] = SwitchStatus(
            DPI[report.position], report.quality, report.confirmed_s, valid_until_s, kinds
        )
    severity = max({alarm["severity"] for alarm in alarms}, key=SEVERITIES.__getitem__, default=None)
    unacknowledged, silenced = (sum(lifecycles[one] for one in group) for group in (UNACKNOWLEDGED, SILENCED))
    return Status(
        now_s, switches, Counter(alarm["kind"] for alarm in alarms), severity, unacknowledged, silenced
    )
