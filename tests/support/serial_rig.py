"""What the tests of serial links share."""

from gridvigil_bridge.mavlink.dialect import mav
from support.paths import FORMATS

LOGS = FORMATS / "mavlink_tlog"
PANEL = """
[[modbus_buses]]
name = "panel"
port = "panel"
parity = "none"
contacts = [{ switch = "QS1", closed = 0 }]
lamps = [{ coil = 0, severity = "critical" }]
"""


def packed(message, system=1, component=1):
    return message.pack(mav.MAVLink(None, system, component))


def heartbeat(kind=mav.MAV_TYPE_QUADROTOR, firmware=mav.MAV_AUTOPILOT_ARDUPILOTMEGA):
    return mav.MAVLink_heartbeat_message(kind, firmware, 0, 0, 4, 3)


def position(boot_s, latitude=47.0, longitude=8.0, heading=9000):
    place = round(latitude * 1e7), round(longitude * 1e7), 540_000, 40_000
    return mav.MAVLink_global_position_int_message(round(boot_s * 1000), *place, 300, 400, 0, heading)
