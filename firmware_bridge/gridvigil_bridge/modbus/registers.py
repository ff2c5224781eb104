"""The register map. RTUs are configured against these numbers: add to them, and never move one."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from math import inf

MAP_VERSION = 1
BLOCK = 10
"""Block 0 is the box. The switch in slot n has block n."""
MAX_SLOT = 999
STALLED_S = 3.0
"""A status this old comes from a daemon that hangs."""
BAD = 3
NEVER = 65535
QUALITIES = {"invalid": 0, "questionable": 1, "good": 2}
"""An RTU that has read nothing yet holds 0."""
SEVERITIES = {"minor": 1, "major": 2, "critical": 3}
ALARM_BITS = {
    "unexpected_position": 0,
    "incomplete_travel": 1,
    "pole_disagreement": 2,
    "contact_mismatch": 3,
    "damper_damaged": 4,
    "bird_nest": 5,
    "camera_lost": 6,
    "view_moved": 7,
    "storage_fault": 8,
    "link_fault": 9,
    "preset_not_reached": 10,
    "contact_fault": 11,
    "interlock_violation": 12,
    "position_unconfirmed": 13,
    "unordered_move": 14,
}
OTHER_ALARM_BIT = 15


@dataclass(frozen=True, slots=True)
class SwitchStatus:
    dpi: int = BAD
    quality: str = "invalid"
    confirmed_s: float | None = None
    valid_until_s: float = -inf
    """The quality holds until then, and no longer, whether or not a newer status comes."""
    alarms: Collection[str] = ()


@dataclass(frozen=True, slots=True)
class Status:
    taken_s: float = -inf
    switches: Mapping[int, SwitchStatus] = field(default_factory=dict)
    """By slot."""
    alarms: Mapping[str, int] = field(default_factory=dict)
    """How many of each kind stand."""
    severity: str | None = None
    """The highest among them."""
    unacknowledged: int = 0
    silenced: int = 0
    """Shelved or out of service. These do not count as standing."""

    def is_live(self, now_s: float) -> bool:
        return now_s - self.taken_s <= STALLED_S


def read(status: Status, first: int, count: int, now_s: float) -> list[int] | None:
    """None past the end of the map."""
    blocks = range(first // BLOCK, (first + count - 1) // BLOCK + 1)
    if blocks[-1] > MAX_SLOT:
        return None
    values = []
    for block in blocks:
        used = _switch(status, block, now_s) if block else _box(status, now_s)
        values += used + [0] * (BLOCK - len(used))
    return values[first % BLOCK :][:count]


def _box(status: Status, now_s: float) -> list[int]:
    return [
        MAP_VERSION,
        int(max(status.taken_s, 0)) % 65536,
        int(status.is_live(now_s)),
        min(sum(status.alarms.values()), 65535),
        SEVERITIES.get(status.severity or "", 0),
        _alarm_word(status.alarms),
        min(status.unacknowledged, 65535),
        min(status.silenced, 65535),
    ]


def _switch(status: Status, slot: int, now_s: float) -> list[int]:
    switch = status.switches.get(slot, SwitchStatus())
    quality = switch.quality if status.is_live(now_s) and now_s <= switch.valid_until_s else "invalid"
    return [
        switch.dpi if quality == "good" else BAD,
        QUALITIES[quality],
        switch.dpi,
        NEVER if switch.confirmed_s is None else int(min(max(now_s - switch.confirmed_s, 0), NEVER)),
        _alarm_word(switch.alarms),
    ]


def _alarm_word(kinds: Collection[str]) -> int:
    return sum({1 << ALARM_BITS.get(kind, OTHER_ALARM_BIT) for kind in kinds})
