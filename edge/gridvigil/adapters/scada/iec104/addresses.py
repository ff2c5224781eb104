"""Which information object address each point has. It depends on nothing but the asset's slot."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count

from gridvigil.adapters.scada.points import possible_alarms, possible_defects
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.site import Site

BLOCK = 100
EVENTS_LOST = 1
_OF_THE_BOX = {"storage_fault": 2, "link_fault": 3}
ALARM_OFFSETS: Mapping[str, int] = {
    **_OF_THE_BOX,
    "unexpected_position": 10,
    "incomplete_travel": 11,
    "pole_disagreement": 12,
    "contact_mismatch": 13,
    "contact_fault": 14,
    "interlock_violation": 15,
    "position_unconfirmed": 16,
    "unordered_move": 17,
    "camera_lost": 50,
    "view_moved": 51,
    "preset_not_reached": 52,
    "damper_damaged": 60,
    "bird_nest": 61,
}
"""Control centres are wired to these: add to them, and never change one."""


@dataclass(frozen=True)
class Addresses:
    positions: Mapping[str, int]
    """By switch."""
    alarms: Mapping[tuple[str, str], int]
    """By asset and kind. Alarms that share both, such as a camera's nests, share a point."""


def addresses_of(site: Site, slots: Mapping[str, int]) -> Addresses:
    alarms = [(one.asset, one.kind) for one in (*possible_alarms(site).values(), *possible_defects(site))]
    assets = [switch.name for switch in site.switches]
    assets += [asset for asset, kind in alarms if kind not in _OF_THE_BOX]
    if missing := [name for name in dict.fromkeys(assets) if name not in slots]:
        free = (slot for slot in count(max(slots.values(), default=0) + 1))
        entries = ", ".join(f"{json.dumps(name, ensure_ascii=False)} = {next(free)}" for name in missing)
        raise ConfigurationError(
            f"iec104.slots: every switch and camera needs one, or its alarms would go untold; add {entries}"
        )
    return Addresses(
        {switch.name: BLOCK * slots[switch.name] for switch in site.switches},
        {
            (asset, kind): ALARM_OFFSETS[kind] + (0 if kind in _OF_THE_BOX else BLOCK * slots[asset])
            for asset, kind in alarms
        },
    )
