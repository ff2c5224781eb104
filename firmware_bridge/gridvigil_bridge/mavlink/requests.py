"""Which messages to ask the autopilot for, and when to ask again."""

from collections import Counter
from math import inf

from gridvigil_bridge.mavlink.dialect import Message, mav

RETRY_S = 3.0
OPTIONAL_TRIES = 3
"""An aircraft without a gimbal will never send its attitude."""
_DEFAULT_INTERVAL = 0
ESSENTIAL_US = {
    mav.MAVLINK_MSG_ID_GLOBAL_POSITION_INT: 100_000,
    mav.MAVLINK_MSG_ID_SYSTEM_TIME: 1_000_000,
}
INTERVALS_US = ESSENTIAL_US | {
    mav.MAVLINK_MSG_ID_GPS_RAW_INT: 1_000_000,
    mav.MAVLINK_MSG_ID_GIMBAL_DEVICE_ATTITUDE_STATUS: 100_000,
    mav.MAVLINK_MSG_ID_MOUNT_ORIENTATION: 200_000,
    mav.MAVLINK_MSG_ID_MOUNT_STATUS: 200_000,
    mav.MAVLINK_MSG_ID_CAMERA_FEEDBACK: _DEFAULT_INTERVAL,  # one for each photo
    mav.MAVLINK_MSG_ID_CAMERA_IMAGE_CAPTURED: _DEFAULT_INTERVAL,
}
_UNSCHEDULED_BY_ARDUPILOT = (
    mav.MAVLINK_MSG_ID_MOUNT_STATUS,
    mav.MAVLINK_MSG_ID_CAMERA_IMAGE_CAPTURED,
    mav.MAVLINK_MSG_ID_MOUNT_ORIENTATION,
)
"""Old firmware shows the pilot a text for each request that it cannot serve."""


class Requests:
    """For one run of the autopilot: it forgets what it was asked when it reboots."""

    def __init__(self, now_s: float, firmware: int = mav.MAV_AUTOPILOT_GENERIC) -> None:
        unscheduled = _UNSCHEDULED_BY_ARDUPILOT if firmware == mav.MAV_AUTOPILOT_ARDUPILOTMEGA else ()
        self._intervals_us = {one: us for one, us in INTERVALS_US.items() if one not in unscheduled}
        self._is_px4 = firmware == mav.MAV_AUTOPILOT_PX4
        self._started_s = now_s
        self._asked_s = self._answered_s = -inf
        self._unacknowledged = 0
        self._tries = Counter[int]()
        self._heard_s: dict[int, float] = {}

    def hear(self, message: Message, from_autopilot: bool, now_s: float) -> None:
        message_id = message.get_msgId()
        self._heard_s[message_id] = now_s
        if not from_autopilot:
            return
        if message_id == mav.MAVLINK_MSG_ID_COMMAND_ACK:
            is_ours = message.command == mav.MAV_CMD_SET_MESSAGE_INTERVAL
            self._unacknowledged -= is_ours
            is_answer = is_ours and message.result == mav.MAV_RESULT_ACCEPTED
        elif self._is_px4:  # it sends no position before it has a fix, and no time before its clock is set
            is_answer = message_id != mav.MAVLINK_MSG_ID_HEARTBEAT
        else:
            is_answer = message_id in ESSENTIAL_US
        if is_answer:
            self._answered_s = now_s

    def due(self, now_s: float) -> dict[int, int]:
        """Intervals by message id. All are asked for once, since what comes unasked may be too slow."""
        if now_s - self._asked_s < RETRY_S:
            return {}
        # An acknowledgement does not name its message, so all must have come to prove that none was lost.
        may_be_lost, self._asked_s = self._unacknowledged > 0, now_s
        due = {}
        for message_id, interval_us in self._intervals_us.items():
            tries = self._tries[message_id]
            if tries and now_s - self._heard_s.get(message_id, -inf) < RETRY_S:
                self._tries[message_id] = 1
                continue
            has_stopped = interval_us != _DEFAULT_INTERVAL and message_id in self._heard_s
            is_worth_trying = not tries or ((may_be_lost or has_stopped) and tries < OPTIONAL_TRIES)
            if message_id in ESSENTIAL_US or is_worth_trying:
                self._tries[message_id] += 1
                due[message_id] = interval_us
            else:
                self._tries[message_id] = OPTIONAL_TRIES
        self._unacknowledged = len(due)
        return due

    def are_ignored(self, now_s: float) -> bool:
        return now_s - max(self._answered_s, self._started_s) > 2.5 * RETRY_S

    def are_answered(self) -> bool:
        return self._answered_s > -inf
