"""Which of the senders on a MAVLink network is our aircraft's autopilot."""

from math import inf

from gridvigil_bridge.mavlink.dialect import Message, mav

HEARTBEAT_LOST_S = 5.0
GROUND_STATION = 255


class Vehicle:
    def __init__(self, system: int | None = None) -> None:
        self.autopilot: tuple[int, int] | None = None
        """System and component. None while several vehicles are heard: any of them may be ours."""
        self.rivals: list[int] = []
        self.heartbeat_s = -inf
        self.speaks_version_1 = False
        self.firmware: int = mav.MAV_AUTOPILOT_GENERIC
        self._wanted = system
        self._heard_s: dict[tuple[int, int], float] = {}

    def hear(self, message: Message, arrived_s: float) -> None:
        sender = message.get_srcSystem(), message.get_srcComponent()
        if (
            message.get_type() != "HEARTBEAT"
            or message.autopilot == mav.MAV_AUTOPILOT_INVALID
            or message.type == mav.MAV_TYPE_GCS
            or sender[1] != mav.MAV_COMP_ID_AUTOPILOT1  # some gimbals and cameras claim an autopilot too
            or sender[0] in (0, GROUND_STATION)
            or self._wanted not in (None, sender[0])
        ):
            return
        self.heartbeat_s = self._heard_s[sender] = arrived_s
        alive = [one for one, heard_s in self._heard_s.items() if arrived_s - heard_s < HEARTBEAT_LOST_S]
        self.autopilot = sender if len(alive) == 1 else None
        self.rivals = [] if self.autopilot else sorted(system for system, _ in alive)
        self.firmware = message.autopilot
        self.speaks_version_1 = message.get_msgbuf()[0] == mav.PROTOCOL_MARKER_V1

    def carries(self, message: Message) -> bool:
        """It comes from the autopilot, or from a gimbal or camera on board."""
        return self.autopilot is not None and message.get_srcSystem() == self.autopilot[0]

    def sent(self, message: Message) -> bool:
        return (message.get_srcSystem(), message.get_srcComponent()) == self.autopilot
