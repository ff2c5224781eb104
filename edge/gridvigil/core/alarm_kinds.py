"""The catalogue of alarms."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Kind = Literal[
    "unexpected_position",
    "incomplete_travel",
    "pole_disagreement",
    "contact_mismatch",
    "damper_damaged",
    "bird_nest",
    "camera_lost",
    "view_moved",
    "storage_fault",
    "link_fault",
    "contact_fault",
    "preset_not_reached",
    "interlock_violation",
    "position_unconfirmed",
    "unordered_move",
]
Severity = Literal["critical", "major", "minor"]
SEVERITY: dict[Kind, Severity] = {
    "unexpected_position": "critical",
    "incomplete_travel": "critical",
    "pole_disagreement": "critical",
    "contact_mismatch": "major",
    "damper_damaged": "major",
    "bird_nest": "minor",
    "camera_lost": "major",
    "view_moved": "major",
    "storage_fault": "major",
    "link_fault": "major",
    "contact_fault": "minor",
    "preset_not_reached": "major",
    "interlock_violation": "critical",
    "position_unconfirmed": "major",
    "unordered_move": "critical",
}
MEANING: dict[Kind, str] = {
    "unexpected_position": "Not in the expected position",
    "incomplete_travel": "Stopped between open and closed",
    "pole_disagreement": "Both open and closed poles",
    "contact_mismatch": "Picture and auxiliary contact differ",
    "damper_damaged": "Damaged damper",
    "bird_nest": "Bird nest",
    "camera_lost": "No picture",
    "view_moved": "The view has moved",
    "storage_fault": "The disk is full or unwritable, or a database was damaged",
    "link_fault": "The serial link does not work",
    "contact_fault": "The auxiliary contact gives no position",
    "preset_not_reached": "The camera does not reach its preset",
    "interlock_violation": "Earthing switch and disconnector both closed",
    "position_unconfirmed": "The position cannot be seen",
    "unordered_move": "Back in the expected position with no order",
}
DEFECTS: dict[tuple[str, str], Kind] = {
    ("damper", "damaged"): "damper_damaged",
    ("nest", "nest"): "bird_nest",
}
"""The findings, by check and label, that are alarms."""
DEFECT_KINDS = frozenset(DEFECTS.values())
CAMERA_KINDS = DEFECT_KINDS | {"camera_lost", "view_moved", "preset_not_reached"}
"""Their asset is a camera."""


@dataclass(frozen=True, slots=True)
class Condition:
    """Positive knowledge that an alarm's cause is there or gone. What is unknown yields no condition."""

    kind: Kind
    asset: str
    present: bool
    message: str = ""
    details: Mapping[str, object] = field(default_factory=dict)
    instance: str | None = None
    """Tells apart several alarms of one kind on one asset."""

    @property
    def key(self) -> str:
        return ".".join(filter(None, (self.asset, self.kind, self.instance)))
