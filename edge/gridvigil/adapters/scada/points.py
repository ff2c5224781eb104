"""Every value that a site reports. The point list and Sparkplug's births are both made from this."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

from gridvigil.alarms.life_cycle import Lifecycle
from gridvigil.core.alarm_kinds import DEFECTS, MEANING, SEVERITY, Condition, Kind
from gridvigil.core.site import Site, Switch
from gridvigil.switches.state.interlock_watch import interlock_alarm
from gridvigil.switches.state.switch_state import DPI, Quality

Value = bool | int | float | str | None
ValueType = Literal["boolean", "integer", "number", "string"]
_Field = tuple[str, str, ValueType, str]
"""Metric, member of the JSON payload, type, meaning."""

_OF_A_SWITCH: tuple[_Field, ...] = (
    ("DPI", "dpi", "integer", ", ".join(f"{number} {position}" for position, number in DPI.items())),
    ("Position", "position", "string", ", ".join(DPI)),
    ("Quality", "quality", "string", ", ".join(get_args(Quality))),
    ("Reason", "reason", "string", "Why the quality is not good"),
    ("Expected", "expected", "string", "open, closed, or none"),
)
_OF_A_CAMERA: tuple[_Field, ...] = (
    ("Frame Age s", "frame_age_s", "number", "Seconds since the last picture"),
    ("Inference ms", "inference_ms", "number", "Milliseconds for one look"),
    ("Problem", "problem", "string", "What is wrong with the picture"),
)
_OF_THE_BOX: tuple[_Field, ...] = (
    ("Standing Alarms", "alarms.standing", "integer", "Active alarms, neither shelved nor out of service"),
    ("Unacknowledged Alarms", "alarms.unacknowledged", "integer", "Active or returned, and not acknowledged"),
    ("Silenced Alarms", "alarms.silenced", "integer", "Shelved or out of service"),
    ("Open Defects", "alarms.defects", "integer", "Damaged dampers and nests that nobody has closed"),
    ("Alarm Flood", "alarms.flood", "boolean", "Alarms come faster than the flood limit"),
    ("Outbox Depth", "outbox_depth", "integer", "Messages that the broker has not yet taken"),
    ("Disk Free MB", "disk.free_mb", "integer", "Megabytes free for the state folder"),
    ("Clock", "clock", "string", "synchronized, unsynchronized, stepped"),
)


@dataclass(frozen=True, slots=True)
class Point:
    asset: str
    device: str | None
    """The camera. Alarms belong to the box, so that they stay live while a camera is lost."""
    metric: str
    topic: str
    path: tuple[str, ...]
    type: ValueType
    meaning: str
    absent: Value = None
    """The value while the topic is empty."""
    alarm: Kind | None = None

    @property
    def is_position(self) -> bool:
        return self.path in (("dpi",), ("position",))

    def read(self, payload: Mapping[str, Any] | None) -> Value:
        value: Any = payload
        for member in self.path:
            value = None if value is None else value.get(member)
        return self.absent if value is None else value


def points_of(site: Site) -> list[Point]:
    points = []
    for camera in filter(lambda camera: camera.is_watched, site.cameras):
        for name in (switch.name for switch in camera.switches):
            points += [
                Point(
                    name,
                    camera.name,
                    f"Switches/{name}/{metric}",
                    f"switch/{name}",
                    (member,),
                    type_,
                    meaning,
                )
                for metric, member, type_, meaning in _OF_A_SWITCH
            ]
        points += [
            Point(
                camera.name,
                camera.name,
                f"Health/{metric}",
                "health",
                ("cameras", camera.name, member),
                type_,
                meaning,
            )
            for metric, member, type_, meaning in _OF_A_CAMERA
        ]
    points += [point for alarm in possible_alarms(site).values() for point in _alarm_points(alarm)]
    return points + [
        Point(site.site, None, f"Health/{metric}", "health", tuple(member.split(".")), type_, meaning)
        for metric, member, type_, meaning in _OF_THE_BOX
    ]


def possible_alarms(site: Site) -> dict[str, Condition]:
    """By key. Defects are left out: each gets its key when it is found."""
    alarms = [Condition("storage_fault", site.site, False)]
    alarms += [Condition("link_fault", site.site, False, instance=name) for name in site.link_names]
    for camera in site.cameras:
        can: dict[Kind, object] = {
            "camera_lost": camera.is_watched,
            "view_moved": camera.switches,
            "preset_not_reached": site.tour_of(camera.name),
        }
        alarms += [Condition(kind, camera.name, False) for kind, possible in can.items() if possible]
    wired = {contact.switch: len(contact.addresses) for contact in site.wired_contacts}
    for switch in site.switches:
        alarms += _switch_alarms(switch, wired.get(switch.name, 0))
    alarms += map(interlock_alarm, site.approved_interlocks)
    return {alarm.key: alarm for alarm in alarms}


def possible_defects(site: Site) -> list[Condition]:
    """One for each camera and kind."""
    checked = sorted({(camera.name, check) for camera in site.cameras for check in camera.checks})
    return [
        Condition(kind, camera, False)
        for camera, check in checked
        for (of_check, _), kind in DEFECTS.items()
        if of_check == check
    ]


def _switch_alarms(switch: Switch, wires: int) -> list[Condition]:
    can: dict[Kind, object] = {
        "unexpected_position": True,
        "unordered_move": True,
        "position_unconfirmed": True,
        "incomplete_travel": True,
        "pole_disagreement": len(switch.regions) > 1,
        "contact_mismatch": switch.contact or wires,
        "contact_fault": switch.contact or wires > 1,
    }
    return [Condition(kind, switch.name, False) for kind, possible in can.items() if possible]


def _alarm_points(alarm: Condition) -> Iterator[Point]:
    folder = "/".join(filter(None, ("Alarms", alarm.asset, alarm.kind, alarm.instance)))
    fields: tuple[tuple[str, ValueType, str, Value], ...] = (
        ("active", "boolean", f"{MEANING[alarm.kind]} ({SEVERITY[alarm.kind]})", False),
        ("annunciate", "boolean", "It calls for attention", False),
        ("lifecycle", "string", ", ".join(get_args(Lifecycle)), "normal"),
    )
    for member, type_, meaning, absent in fields:
        metric, topic = f"{folder}/{member.title()}", f"alarm/{alarm.key}"
        yield Point(alarm.asset, None, metric, topic, (member,), type_, meaning, absent, alarm.kind)
