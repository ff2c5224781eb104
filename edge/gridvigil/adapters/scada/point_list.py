"""A site's points, each with its address in every protocol that the site file turns on."""

from gridvigil.adapters.scada.iec104.addresses import EVENTS_LOST, Addresses, addresses_of
from gridvigil.adapters.scada.points import Point, points_of, possible_defects
from gridvigil.core.alarm_kinds import MEANING, SEVERITY, Condition
from gridvigil.core.site import Site
from gridvigil_bridge.modbus.registers import ALARM_BITS, BLOCK

Row = dict[str, str | int | None]
_BOX_REGISTERS = {"standing": 3, "unacknowledged": 6, "silenced": 7}
_BOX_ALARMS, _SWITCH_ALARMS = 5, 4
_SWITCH_REGISTERS = {"dpi": 0, "quality": 1}
_SINGLE_POINT, _DOUBLE_POINT = "M_SP_TB_1", "M_DP_TB_1"


def point_list(site: Site) -> list[Row]:
    meaning = "online, stopped, offline. Trust the other points only while it is online."
    status = Point(site.site, None, "", "status", ("state",), "string", meaning)
    defects = [_defect_point(defect) for defect in possible_defects(site)]
    points = [status, *points_of(site), *defects]
    rows = [_row(site, point) for point in points]
    if site.iec104:
        addresses, station = addresses_of(site, site.iec104.slots), site.iec104.common_address
        for row, point in zip(rows, points, strict=True):
            row |= _iec104_columns(station, *_iec104_object(point, addresses))
        meaning = "On and off again where a master has missed events"
        lost: Row = dict.fromkeys(rows[0]) | {"asset": site.site, "type": "boolean", "meaning": meaning}
        rows.append(lost | _iec104_columns(station, EVENTS_LOST, _SINGLE_POINT))
    return rows


def _defect_point(defect: Condition) -> Point:
    meaning = f"{defect.kind}: {MEANING[defect.kind]}, one topic each"
    return Point(defect.asset, None, "", "alarm/+", ("kind",), "string", meaning, alarm=defect.kind)


def _iec104_object(point: Point, addresses: Addresses) -> tuple[int | None, str | None]:
    if point.alarm and point.path[-1] in ("active", "kind"):
        return addresses.alarms[point.asset, point.alarm], _SINGLE_POINT
    return (addresses.positions[point.asset], _DOUBLE_POINT) if point.path == ("dpi",) else (None, None)


def _iec104_columns(station: int, address: int | None, type_: str | None) -> Row:
    return {"iec104_common_address": address and station, "iec104_address": address, "iec104_type": type_}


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
