"""Located alarms at a real broker, with the position from an autopilot on a pseudo-terminal."""

import time

import numpy as np
import pytest
from PIL import Image

from gridvigil.adapters.site_file import load_site
from gridvigil.core.geodesy import Position
from gridvigil_bridge.mavlink.poses import Gimbal, VehiclePose
from gridvigil_bridge.simulators.autopilot import SimulatedAutopilot
from gridvigil_export.rendering.cards import write_photo
from support.painted_flights import CHECKS, HOME, picture, pose
from support.painted_yard import DRONE, PaintedDaemon, write_site
from support.servers import SnapshotCamera, wait_for

TOP = 'towers = "towers.csv"\n'


def daemon(folder, port, camera, top=TOP, **checks):
    (folder / "towers.csv").write_text("tower,lat,lon\nT1,30.5001,114.3\nT2,30.5001,114.303\n")
    catalogue = {name: lambda _, check=check: check for name, check in (CHECKS | checks).items()}
    return PaintedDaemon(load_site(write_site(folder, port, camera, top=top)), checks=catalogue)


def test_a_stream_is_located_from_where_the_aircraft_was_not_where_it_is(
    tmp_path, broker, scada, monkeypatch
):
    monkeypatch.setattr("gridvigil.daemon.service.HEALTH_S", 0.2)
    looked_s = []

    def slow_check(photo):
        if findings := CHECKS["damper"](photo):
            looked_s.append(time.monotonic())
            time.sleep(1)
        return findings

    def eastwards(elapsed_s):
        here = HOME.moved(elapsed_s, 0)
        return VehiclePose(here.latitude, here.longitude, 60, 20, 0, Gimbal(0, 0))

    with (
        SimulatedAutopilot(tmp_path / "autopilot", eastwards) as autopilot,
        SnapshotCamera(picture()) as camera,
    ):
        table = DRONE.replace("incoming", camera.url) + "field_of_view_deg = 37\n"
        with daemon(
            tmp_path, broker.port, table, TOP + '[autopilot]\nport = "autopilot"\n', damper=slow_check
        ):
            wait_for(
                lambda: any(health["links"]["autopilot"]["position"] for health in scada.payloads("health"))
            )
            shown_s, camera.picture = time.monotonic(), picture(("damaged", 320, 180))
            alarm = scada.expect("event", kind="damper_damaged", tower="T1")
            wait_for(lambda: any("T1" in text for text in autopilot.texts))
    exposed_s = autopilot.started_s + HOME.distance_m(Position(**alarm["aircraft"]))
    assert shown_s - 0.7 < exposed_s < looked_s[0] + 0.4
    assert (tmp_path / "state" / alarm["evidence"]).is_file()


def test_a_folders_photos_of_one_defect_are_one_alarm_and_thermal_ones_are_skipped(tmp_path, broker, scada):
    (incoming := tmp_path / "incoming").mkdir()
    for number, seen_from in enumerate((pose(-4, 0, 19), pose(4, 0, -19, 9), pose(290, 0, 0, 60))):
        write_photo(incoming / f"{number}.jpg", picture(("damaged", 320, 180), seed=number), seen_from)
    Image.fromarray(np.zeros((8, 8), np.uint8)).save(
        incoming / "3.jpg",
        xmp=b'<rdf:Description xmlns:drone-dji="dji" drone-dji:ImageSource="InfraredCamera"/>',
    )
    with daemon(tmp_path, broker.port, DRONE):
        assert "thermal" in scada.expect("event", kind="photo", state="skipped")["reason"]
        wait_for(lambda: len(scada.payloads("event", kind="photo")) == 4)
    assert [event["tower"] for event in scada.payloads("event", kind="damper_damaged", state="raised")] == [
        "T1",
        "T2",
    ]


def test_a_photo_after_a_restart_joins_the_defect_from_before(tmp_path, broker, scada):
    (incoming := tmp_path / "incoming").mkdir()
    for number, seen_from in enumerate((pose(-4, 0, 19), pose(4, 0, -19, 9))):
        write_photo(incoming / f"{number}.jpg", picture(("damaged", 320, 180), seed=number), seen_from)
        with daemon(tmp_path, broker.port, DRONE):
            scada.expect("event", kind="photo", file=f"{number}.jpg")
    assert [event["state"] for event in scada.payloads("event", kind="damper_damaged")] == [
        "raised",
        "updated",
    ]


@pytest.mark.parametrize("is_plain", [True, False])
def test_a_fixed_camera_keeps_its_defects_key_across_a_restart_and_still_finds_new_ones(
    tmp_path, broker, scada, is_plain, monkeypatch
):
    monkeypatch.setattr("gridvigil.inspection.live.SETTLE_S", 0.2)
    if is_plain:
        monkeypatch.setattr("gridvigil.lines.tracking.sketch", lambda *_: b"")
    else:
        monkeypatch.setattr("gridvigil.inspection.live._STARTING_S", -1)
    with SnapshotCamera(picture(("damaged", 320, 180))) as camera:
        table = DRONE.replace("incoming", camera.url) + "looks_per_s = 10\n"
        with daemon(tmp_path, broker.port, table):
            scada.expect("event", kind="damper_damaged")
        camera.picture = picture(("damaged", 320, 180), ("damaged", 90, 300))
        with daemon(tmp_path, broker.port, table):
            wait_for(lambda: len(scada.payloads("event", kind="damper_damaged")) > 1)
        wait_for(lambda: len(scada.payloads("status", state="stopped")) == 2)
    first, second = scada.payloads("event", kind="damper_damaged")
    assert first["box"][0] > 200 > second["box"][0]
