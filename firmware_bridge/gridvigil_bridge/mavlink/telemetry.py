"""What one aircraft's messages say about where it was at any moment. No I/O and no clock of its own."""

import math
import threading
from collections import deque
from dataclasses import replace
from pathlib import PurePosixPath

from gridvigil_bridge.mavlink import gimbals
from gridvigil_bridge.mavlink.clock import BootClock
from gridvigil_bridge.mavlink.dialect import Message, mav
from gridvigil_bridge.mavlink.poses import Gimbal, Shot, VehiclePose, between_deg
from gridvigil_bridge.mavlink.series import Series
from gridvigil_bridge.mavlink.vehicle import Vehicle

HISTORY_S = 600.0
_FIX_S = 3.0
_UNKNOWN_HEADING = 65535
_UNIX_FROM_S = 1e9
"""Some fields hold either Unix time or time since boot. Only their size tells which."""
_SHOT_DELAY_S = 10.0
"""A capture's time stamp that is older than this when it arrives is from some other clock."""
_SAME_SHOT_S = 0.1


class Telemetry:
    """One thread may `hear` while others ask."""

    def __init__(self, system: int | None = None, history_s: float = HISTORY_S) -> None:
        self.vehicle = Vehicle(system)
        self.clock = BootClock()
        self._history_s = history_s
        self._lock = threading.Lock()
        self._poses = Series[VehiclePose | None](history_s)
        self._attitudes = {kind: Series[gimbals.Attitude](history_s) for kind in gimbals.READERS}
        self._shots: deque[Shot] = deque()
        self._last_reports: dict[tuple[str, int], str] = {}
        self._last_reporter = ("", 0)
        self._receiver_s = self._fix_s = -math.inf

    def hear(self, message: Message, arrived_s: float) -> None:
        kind = message.get_type()
        with self._lock:
            self.vehicle.hear(message, arrived_s)
            if self.vehicle.sent(message):
                self._hear_autopilot(kind, message, arrived_s)
            if not self.vehicle.carries(message):
                return
            # A gimbal's stamps count from its own boot, so its messages are dated by arrival.
            if kind in gimbals.READERS and (attitude := gimbals.READERS[kind](message)):
                self._attitudes[kind].add(arrived_s, attitude)
            elif kind in ("CAMERA_FEEDBACK", "CAMERA_IMAGE_CAPTURED") and self._is_news(message):
                self._hear_shot(message, arrived_s)

    def pose_at(self, when_s: float) -> VehiclePose | None:
        """None means no position: nothing near that moment, no satellite fix, or 0, 0."""
        with self._lock:
            around = self._poses.around(when_s)
            if around is None:
                return None
            before, after, share = around
            if before is None or (after is None and share > 0):
                return None
            return self._completed(_between(before, after or before, share), when_s)

    def pose_at_utc(self, utc_s: float) -> VehiclePose | None:
        when_s = self.clock.from_utc(utc_s)
        return None if when_s is None else self.pose_at(when_s)

    def shots(self) -> list[Shot]:
        with self._lock:
            return [
                replace(shot, pose=shot.pose and self._completed(shot.pose, shot.taken_s))
                for shot in self._shots
            ]

    def _hear_autopilot(self, kind: str, message: Message, arrived_s: float) -> None:
        if kind == "SYSTEM_TIME":
            self.clock.hear_utc(message.time_unix_usec / 1e6, message.time_boot_ms / 1e3, arrived_s)
        elif kind in ("GPS_RAW_INT", "GPS2_RAW"):
            self._receiver_s = arrived_s
            if message.fix_type >= mav.GPS_FIX_TYPE_2D_FIX:
                self._fix_s = arrived_s
        elif kind == "GLOBAL_POSITION_INT":
            pose = self._place(message.lat, message.lon, message.alt / 1e3, message.relative_alt / 1e3)
            if pose:
                heading_deg = None if message.hdg == _UNKNOWN_HEADING else message.hdg / 100 % 360
                speed_m_s = math.hypot(message.vx, message.vy) / 100
                pose = replace(pose, heading_deg=heading_deg, speed_m_s=speed_m_s)
            self._poses.add(self.clock.hear(message.time_boot_ms / 1e3, arrived_s), pose)

    def _place(
        self, latitude_e7: int, longitude_e7: int, altitude_m: float, height_m: float
    ) -> VehiclePose | None:
        # Without a fix an autopilot goes on sending its last position, or a drifting guess.
        if self._receiver_s > self._fix_s + _FIX_S or latitude_e7 == longitude_e7 == 0:
            return None
        if abs(latitude_e7) > 90e7 or abs(longitude_e7) > 180e7 or not math.isfinite(altitude_m + height_m):
            return None
        return VehiclePose(latitude_e7 / 1e7, longitude_e7 / 1e7, altitude_m, height_m)

    def _is_news(self, message: Message) -> bool:
        """An autopilot that was asked to stream its capture message repeats the last one."""
        key, report = _reporter(message), repr(message.to_dict())
        known, self._last_reports[key] = self._last_reports.get(key), report
        return report != known

    def _hear_shot(self, message: Message, arrived_s: float) -> None:
        if message.get_type() == "CAMERA_FEEDBACK":
            index, name, stamp_s = message.img_idx, None, message.time_usec / 1e6
            pose = self._place(message.lat, message.lng, message.alt_msl, message.alt_rel)
            # ArduPilot sends the airframe's angles here, whatever the message's definition says.
            pose = pose and replace(
                pose, heading_deg=message.yaw % 360 if math.isfinite(message.yaw) else None
            )
        elif message.capture_result == 1:
            index, name = message.image_index, PurePosixPath(message.file_url).name or None
            stamp_s = message.time_utc / 1e6 or message.time_boot_ms / 1e3 * self.vehicle.sent(message)
            pose = self._place(message.lat, message.lon, message.alt / 1e3, message.relative_alt / 1e3)
            attitude = gimbals.from_quaternion(message.q, from_north=True)
            # PX4 fills in the airframe's attitude where it has no gimbal, and a gimbal speaks for itself.
            # No rotation at all means that the camera does not know.
            if pose and attitude and not self.vehicle.sent(message) and message.q[0] != 1:
                pose = replace(pose, gimbal=attitude.as_gimbal(None))
        else:
            return
        taken_s = self.clock.from_utc(stamp_s) if stamp_s > _UNIX_FROM_S else self.clock.from_boot(stamp_s)
        if taken_s is None or not stamp_s or not -1 < arrived_s - taken_s < _SHOT_DELAY_S:
            taken_s = arrived_s
        self._keep(Shot(index, taken_s, pose, name), _reporter(message))

    def _keep(self, shot: Shot, reporter: tuple[str, int]) -> None:
        at_once = self._shots and abs(self._shots[-1].taken_s - shot.taken_s) < _SAME_SHOT_S
        if at_once and reporter != self._last_reporter:  # autopilot and camera both tell of it
            first = self._shots.pop()
            pose = first.pose or shot.pose
            pose = pose and replace(pose, gimbal=pose.gimbal or (shot.pose.gimbal if shot.pose else None))
            shot = replace(first, pose=pose, file_name=first.file_name or shot.file_name)
        self._last_reporter = reporter
        self._shots.append(shot)
        while shot.taken_s - self._shots[0].taken_s > self._history_s:
            self._shots.popleft()

    def _completed(self, pose: VehiclePose, when_s: float) -> VehiclePose:
        gimbal = self._gimbal_at(when_s, pose.heading_deg) or pose.gimbal
        return replace(pose, gimbal=gimbal, utc_s=self.clock.utc_s(when_s))

    def _gimbal_at(self, when_s: float, heading_deg: float | None) -> Gimbal | None:
        for series in self._attitudes.values():
            if around := series.around(when_s):
                before, after, share = around
                return gimbals.between(before.as_gimbal(heading_deg), after.as_gimbal(heading_deg), share)
        return None


def _reporter(message: Message) -> tuple[str, int]:
    return message.get_type(), message.get_srcComponent()


def _between(start: VehiclePose, end: VehiclePose, share: float) -> VehiclePose:
    def mix(one: float, other: float) -> float:
        return one + share * (other - one)

    heading_deg = None
    if start.heading_deg is not None and end.heading_deg is not None:
        heading_deg = between_deg(start.heading_deg, end.heading_deg, share)
    return VehiclePose(
        mix(start.latitude_deg, end.latitude_deg),
        between_deg(start.longitude_deg + 180, end.longitude_deg + 180, share) - 180,
        mix(start.altitude_m, end.altitude_m),
        mix(start.height_m, end.height_m),
        heading_deg,
        speed_m_s=mix(start.speed_m_s, end.speed_m_s),
    )
