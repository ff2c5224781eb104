"""A drone with the box on board passes a tower, and its autopilot says where each frame was taken."""

import json
import math
import shutil
import time
from pathlib import Path

from gridvigil.adapters.media.subtitles import read_subtitles
from gridvigil.adapters.site_file import load_site
from gridvigil.core.pose import PoseLog
from gridvigil.daemon.service import Daemon
from gridvigil.demo.control_room import ControlRoom
from gridvigil_bridge.mavlink.poses import Gimbal, VehiclePose
from gridvigil_bridge.simulators.autopilot import SimulatedAutopilot

MEDIA = Path(__file__).parent / "media"
CARD, TOWERS, CLIP = "card", "towers.csv", "DJI_0001.MP4"


def play(room: ControlRoom, folder: Path) -> None:
    """Leaves the aircraft's card and the tower list in `folder`."""
    shutil.copytree(MEDIA / CARD, folder / CARD, copy_function=shutil.copyfile)
    shutil.copyfile(MEDIA / TOWERS, folder / TOWERS)
    route = read_subtitles((folder / CARD / CLIP).with_suffix(".SRT"))
    field_of_view_deg = math.degrees(2 * math.atan(0.5 / (route.timed[0][1].focal_length or 1)))
    (folder / "site.toml").write_text(
        f"""site = "flight"
towers = {json.dumps(TOWERS)}

{room.mqtt_table}
[autopilot]
port = "autopilot"

[[cameras]]
name = "drone"
source = "{CARD}/{CLIP}"
checks = ["damper", "nest"]
field_of_view_deg = {field_of_view_deg:.1f}
""",
        "utf-8",
    )
    room.say(
        "Flight: a drone passes a tower. Each defect is one alarm, placed with the autopilot's position."
    )
    with SimulatedAutopilot(folder / "autopilot", lambda elapsed_s: _on_route(route, elapsed_s)) as autopilot:
        autopilot.started_s = math.inf  # it hovers until the video starts
        with Daemon(load_site(folder / "site.toml")):
            autopilot.started_s = time.monotonic()
            room.listen(route.timed[-1][0] + 3)
        room.wait_for("status", state="stopped")
    room.say(f"The pilot was told: {'; '.join(autopilot.texts) or 'nothing'}")


def _on_route(route: PoseLog, elapsed_s: float) -> VehiclePose | None:
    pose = route.at(min(max(elapsed_s, 0), route.timed[-1][0]))
    if not pose:
        return None
    here, gimbal = pose.aircraft, Gimbal(pose.yaw_deg, pose.pitch_deg or 0)
    return VehiclePose(
        here.latitude, here.longitude, here.altitude_m or 0, pose.height_m or 0, pose.yaw_deg, gimbal
    )
