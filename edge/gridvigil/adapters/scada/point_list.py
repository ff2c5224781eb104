"""A site's points, each with its address in every protocol that the site file turns on."""

from gridvigil.adapters.scada.points import Point, points_of
from gridvigil.core.alarm_kinds import DEFECTS, MEANING, SEVERITY
from gridvigil.core.site import Site
from gridvigil_bridge.modbus.registers import ALARM_BITS, BLOCK

Row = dict[str, str | int | None]
_BOX_REGISTERS = {"standing": 3, "unacknowledged": 6, "silenced": 7}
_BOX_ALARMS, _SWITCH_ALARMS = 5, 4
_SWITCH_REGISTERS = {"dpi": 0, "quality": 1}


def point_list(site: Site) -> list[Row]:
    meaning = "online, stopped, offline. Trust the other points only while it is online."
    status = Point(site.site, None, "", "status", ("state",), "string", meaning)
    checked = {(camera.name, check) for camera in site.cameras for check in camera.checks}
    defects = [
        Point(
            camera,
            None,
            "",
            "alarm/+",
            ("kind",),
            "string",
            f"{kind}: {MEANING[kind]}, one topic each",
            alarm=kind,
        )
        for camera, check in sorted(checked)
        for (of_check, _), kind in DEFECTS.items()
        if of_check == check
    ]
    return [_row(site, point) for point in (status, *points_of(site), *defects)]


def _row(site: Site, point: Point) -> Row:
    row: Row = {
        "asset": point.asset,
        "alarm": point.alarm,
        "severity": point.alarm and SEVERITY[point.alarm],
        "topic": site.topic_prefix + point.topic,
        "field": "/" + "/".join(point.path),
        "type": point.type,
        "meaning": point.meaning,
    }
    if sparkplug := site.sparkplug:
        owner = "/".join(filter(None, (sparkplug.group, sparkplug.node or site.site, point.device)))
        row |= {"sparkplug_owner": owner if point.metric else None, "sparkplug_metric": point.metric or None}
    if site.modbus_server:
        row["modbus_register"], row["modbus_bit"] = _register(point, site.modbus_server.slots)
    return row


def _register(point: Point, slots: dict[str, int]) -> tuple[int | None, int | None]:
    slot, member = slots.get(point.asset), point.path[-1]
    if point.alarm and member in ("active", "kind"):
        return BLOCK * slot + _SWITCH_ALARMS if slot else _BOX_ALARMS, ALARM_BITS[point.alarm]
    if slot and member in _SWITCH_REGISTERS:
        return BLOCK * slot + _SWITCH_REGISTERS[member], None
    return _BOX_REGISTERS.get(member), None
