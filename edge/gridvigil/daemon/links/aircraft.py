"""The aircraft that carries the box: where it was when a picture was taken, and what its pilot is told."""

import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePath

from gridvigil.core.findings import Finding
from gridvigil.core.geodesy import Position
from gridvigil.core.link_settings import Autopilot
from gridvigil.core.pose import Pose
from gridvigil.lines.pilot_words import defect_words, hint_words
from gridvigil_bridge.mavlink import poses
from gridvigil_bridge.mavlink.companion import Companion

SAVING_S = 5.0
"""The longest that a camera is taken to need for writing a photo."""


class Aircraft:
    def __init__(self, settings: Autopilot, is_well: Callable[[], bool], told: Iterable[str]) -> None:
        """`told` holds the keys of the alarms from earlier flights."""
        self.link = Companion(settings.line, settings.system, is_well)
        self._gives_hints = settings.hints
        self._told = set(told)

    def pose_at(self, taken_s: float) -> Pose | None:
        return _as_camera_pose(self.link.telemetry.pose_at(taken_s), taken_s)

    def capture_pose(self, file_name: str, saved_s: float) -> Pose | None:
        """The pose in the photo's capture message. None unless only one message can be meant."""
        name, shots = PurePath(file_name).name.casefold(), self.link.telemetry.shots()
        earlier = [shot for shot in shots if shot.taken_s <= saved_s + 0.5]
        meant = [shot for shot in shots if (shot.file_name or "").casefold() == name]
        if not meant:
            # With another shot not long before, a slow card could make this file that one's.
            meant = [shot for shot in earlier if saved_s - shot.taken_s <= 3 * SAVING_S]
            if any(shot.file_name or saved_s - shot.taken_s > SAVING_S for shot in meant):
                return None
        return _as_camera_pose(meant[0].pose, meant[0].taken_s) if len(meant) == 1 else None

    def hint(self, findings: Iterable[Finding], taken_s: float, *, from_video: bool) -> None:
        if self._gives_hints and (words := hint_words(findings, from_video=from_video)):
            self.link.texts.hint(words, min(taken_s, time.monotonic()))

    def announce(self, standing: Mapping[str, Mapping[str, object]]) -> None:
        for key, alarm in standing.items():
            if key not in self._told and (words := defect_words(alarm)):
                self.link.texts.defect(words)
        self._told = set(standing)

    def health(self) -> dict[str, object]:
        pose = self.pose_at(time.monotonic())
        return {"position": pose.aircraft.as_json() if pose else None}


def _as_camera_pose(pose: poses.VehiclePose | None, taken_s: float) -> Pose | None:
    if pose is None:
        return None
    aircraft = Position(pose.latitude_deg, pose.longitude_deg, pose.altitude_m)
    if pose.gimbal is None:  # the nose says nothing of where a camera points
        return Pose(aircraft, pose.height_m, time_s=taken_s)
    gimbal = pose.gimbal
    return Pose(aircraft, pose.height_m, gimbal.yaw_deg, gimbal.pitch_deg, gimbal.roll_deg, time_s=taken_s)
