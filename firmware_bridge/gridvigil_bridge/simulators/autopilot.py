"""An autopilot that flies a given track, or repeats a log."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from gridvigil_bridge.mavlink.dialect import Message, Parser, mav
from gridvigil_bridge.mavlink.logs import LogError, read_packets
from gridvigil_bridge.mavlink.poses import Gimbal, VehiclePose
from gridvigil_bridge.mavlink.texts import CHUNK_BYTES
from gridvigil_bridge.simulators.device import SimulatedDevice

Track = Callable[[float], VehiclePose | None]
"""The pose at so many seconds after `started_s`. None is no fix."""
Firmware = Literal["ardupilot", "px4"]

_NOWHERE = VehiclePose(0, 0, 0, 0)
_UPTIME_S = 60.0


def northwards(elapsed_s: float) -> VehiclePose:
    """5 m/s at 40 m, with the camera looking down to the right."""
    return VehiclePose(
        47.0 + elapsed_s * 5 / 111_200, 8.0, 540.0, 40.0, 0.0, Gimbal(90.0, -30.0), speed_m_s=5.0
    )


class _Listener(SimulatedDevice):
    """Keeps what the companion sends, and reads its texts as a ground station would."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.texts: list[str] = []
        self.heard: deque[Message] = deque(maxlen=10_000)
        self._parser = Parser()
        self._text = b""

    def _listen(self, data: bytes) -> list[Message]:
        messages = self._parser.feed(data)
        self.heard.extend(messages)
        for message in messages:
            if message.get_type() == "STATUSTEXT":
                chunk = message._text_raw  # pymavlink's `text` is ASCII only
                self._text = (self._text if message.chunk_seq else b"") + chunk
                if not message.id or len(chunk) < CHUNK_BYTES:
                    self.texts.append(self._text.decode(errors="replace"))
        return messages


class SimulatedAutopilot(_Listener):
    """Like a real one on a spare port, it sends only its heartbeat until it is asked for more."""

    def __init__(
        self, path: Path, track: Track = northwards, firmware: Firmware = "ardupilot", system: int = 1
    ) -> None:
        super().__init__(path)
        self.track = track
        self.streaming = threading.Event()
        self._is_px4 = firmware == "px4"
        self._codec = mav.MAVLink(self, system, mav.MAV_COMP_ID_AUTOPILOT1)
        self._streams = {
            mav.MAVLINK_MSG_ID_HEARTBEAT: self._send_heartbeat,
            mav.MAVLINK_MSG_ID_GPS_RAW_INT: self._send_receiver,
            mav.MAVLINK_MSG_ID_SYSTEM_TIME: self._send_time,
            mav.MAVLINK_MSG_ID_GLOBAL_POSITION_INT: self._send_position,
            mav.MAVLINK_MSG_ID_GIMBAL_DEVICE_ATTITUDE_STATUS: self._send_gimbal,
        }
        self._shot_count = 0
        self.reboot()
        self._booted_s -= _UPTIME_S

    def reboot(self) -> None:
        with self._lock:
            self.streaming.clear()
            self._booted_s = time.monotonic()
            self._intervals_s = {mav.MAVLINK_MSG_ID_HEARTBEAT: 1.0}
            self._sent_s: dict[int, float] = {}

    def shoot(self, file_name: str = "") -> None:
        """Report a photo taken now. Only PX4's message has room for its name."""
        with self._lock:
            pose = self.track(time.monotonic() - self.started_s) or _NOWHERE
            utc_us, index = round(time.time() * 1e6), self._shot_count
            self._shot_count += 1
            if self._is_px4:
                attitude = _quaternion(pose.gimbal or Gimbal(pose.heading_deg, 0))
                report = *_place(pose), attitude, index, 1, file_name.encode()
                self._codec.camera_image_captured_send(self._boot_ms(), utc_us, 0, *report)
            else:
                place = *_place(pose)[:2], pose.altitude_m, pose.height_m
                self._codec.camera_feedback_send(
                    utc_us, 0, 0, index, *place, 0, 0, pose.heading_deg or 0, 0, 0
                )

    def _step(self, heard: bytes, now_s: float) -> None:
        for message in self._listen(heard):
            if message.get_type() == "COMMAND_LONG" and message.target_system == self._codec.srcSystem:
                self._obey(message)
        for message_id, send in self._streams.items():
            if now_s - self._sent_s.get(message_id, -math.inf) > self._intervals_s.get(message_id, math.inf):
                self._sent_s[message_id] = now_s
                send(self.track(now_s - self.started_s))

    def _obey(self, command: Message) -> None:
        known = command.command == mav.MAV_CMD_SET_MESSAGE_INTERVAL and command.param1 in self._streams
        if known:
            self._intervals_s[int(command.param1)] = command.param2 / 1e6 or 1.0
        self._codec.command_ack_send(
            command.command, mav.MAV_RESULT_ACCEPTED if known else mav.MAV_RESULT_DENIED
        )

    def _boot_ms(self) -> int:
        return round((time.monotonic() - self._booted_s) * 1000)

    def _send_heartbeat(self, _: VehiclePose | None) -> None:
        firmware = mav.MAV_AUTOPILOT_PX4 if self._is_px4 else mav.MAV_AUTOPILOT_ARDUPILOTMEGA
        self._codec.heartbeat_send(mav.MAV_TYPE_QUADROTOR, firmware, 0, 0, mav.MAV_STATE_ACTIVE)

    def _send_receiver(self, pose: VehiclePose | None) -> None:
        fix = mav.GPS_FIX_TYPE_3D_FIX if pose else mav.GPS_FIX_TYPE_NO_FIX
        self._codec.gps_raw_int_send(
            self._boot_ms() * 1000, fix, *_place(pose or _NOWHERE)[:3], 80, 120, 0, 0, 14
        )

    def _send_time(self, pose: VehiclePose | None) -> None:
        if pose or not self._is_px4:  # its clock is set from the receiver
            self._codec.system_time_send(round(time.time() * 1e6), self._boot_ms())

    def _send_position(self, pose: VehiclePose | None) -> None:
        self.streaming.set()
        if pose is None and self._is_px4:
            return
        pose = pose or _NOWHERE
        course = math.radians(pose.heading_deg or 0)
        velocity = (round(100 * pose.speed_m_s * part) for part in (math.cos(course), math.sin(course), 0))
        heading = 65535 if pose.heading_deg is None else round(pose.heading_deg * 100) % 36000
        self._codec.global_position_int_send(self._boot_ms(), *_place(pose), *velocity, heading)

    def _send_gimbal(self, pose: VehiclePose | None) -> None:
        if pose is None or pose.gimbal is None:
            return
        # Between them the two firmwares show both frames that a gimbal may report in.
        flags = mav.GIMBAL_DEVICE_FLAGS_YAW_IN_EARTH_FRAME
        nose_deg = 0.0
        if not self._is_px4 and pose.heading_deg is not None:
            flags, nose_deg = mav.GIMBAL_DEVICE_FLAGS_YAW_IN_VEHICLE_FRAME, pose.heading_deg
        attitude = _quaternion(pose.gimbal, nose_deg)
        self._codec.gimbal_device_attitude_status_send(0, 0, self._boot_ms(), flags, attitude, 0, 0, 0, 0)


class ReplayedAutopilot(_Listener):
    """Every sender in a telemetry log, at the pace at which it was recorded. It heeds no request."""

    def __init__(self, path: Path, log: Path, speed: float = 1.0) -> None:
        super().__init__(path)
        self.finished = threading.Event()
        self._speed = speed
        if not sum(1 for _ in read_packets(log)):  # so that damage is refused now, not in mid-replay
            raise LogError(f"{log} is not a MAVLink telemetry log")
        self._packets = read_packets(log)
        self._next = next(self._packets, None)
        self._first_s = self._next[0] if self._next else 0.0
        self.started_s = time.monotonic()

    def _step(self, heard: bytes, now_s: float) -> None:
        self._listen(heard)
        while self._next and self._next[0] - self._first_s <= (now_s - self.started_s) * self._speed:
            self.write(self._next[1])
            self._next = next(self._packets, None)
        if self._next is None:
            self.finished.set()


def _place(pose: VehiclePose) -> tuple[int, int, int, int]:
    degrees_e7 = round(pose.latitude_deg * 1e7), round(pose.longitude_deg * 1e7)
    return *degrees_e7, round(pose.altitude_m * 1e3), round(pose.height_m * 1e3)


def _quaternion(gimbal: Gimbal, nose_deg: float = 0.0) -> list[float]:
    angles_deg = (gimbal.yaw_deg or 0) - nose_deg, gimbal.pitch_deg, gimbal.roll_deg
    cy, cp, cr = (math.cos(math.radians(angle / 2)) for angle in angles_deg)
    sy, sp, sr = (math.sin(math.radians(angle / 2)) for angle in angles_deg)
    return [
        cr * cp * cy + sr * sp * sy,
        sr * cp * cy - cr * sp * sy,
        cr * sp * cy + sr * cp * sy,
        cr * cp * sy - sr * sp * cy,
    ]
