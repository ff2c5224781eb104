"""Operators at the running daemon: over MQTT, and on the box itself."""

import json
import stat
import time
from datetime import datetime, timedelta

import pytest
from typer.testing import CliRunner

from gridvigil.adapters.system.clock import WallClock
from gridvigil.adapters.system.local_socket import read_live
from gridvigil.cli.main import app
from gridvigil.core.errors import ConfigurationError
from gridvigil_export.rendering.cards import write_photo
from support.painted_flights import CHECKS, picture, pose
from support.painted_yard import DRONE, paint, painted_daemon, painted_process, switch_camera, write_site
from support.payload_schemas import check_payload
from support.servers import SnapshotCamera, wait_for
from support.subscriber import Subscriber

QS1, QS2 = "QS1.unexpected_position", "QS2.unexpected_position"


@pytest.fixture
def camera():
    with SnapshotCamera(paint("open")) as camera:
        yield camera


def alarms(*arguments):
    return CliRunner().invoke(app, ["alarms", *map(str, arguments)], catch_exceptions=False).stdout


def test_a_shelf_and_an_acknowledgement_outlast_a_kill_and_the_shelf_still_expires(
    tmp_path, broker, camera, scada
):
    cameras = switch_camera(camera.url), switch_camera(camera.url, "bay2", "QS2")
    site = write_site(tmp_path, broker.port, *cameras, mqtt="commands = true")
    with painted_process(site):
        for key in (QS1, QS2):
            scada.expect(f"alarm/{key}", annunciate=True)
        for verb, fields in [
            ("ack", {"key": QS2, "by": "王工"}),
            ("shelve", {"key": QS1, "duration_s": 3600}),
        ]:
            check_payload(f"cmd/{verb}", request := {"request_id": verb} | fields)
            scada.send(f"cmd/{verb}", request)
            scada.expect(f"reply/{verb}", state="done", changed=1)
    scada.expect("status", state="offline")
    since = scada.mark()
    until = {one["key"]: one for one in read_live(tmp_path / "state").alarms}[QS1]["shelved_until"]
    with painted_daemon(site, clock=WallClock(lambda: time.time() + 3598.5)):
        assert scada.expect(f"alarm/{QS2}", since, lifecycle="acknowledged")["handled"]["by"] == "王工"
        ended = scada.expect("event", since, key=QS1, state="unshelved", annunciate=True)
        assert datetime.fromisoformat(ended["time"]) > datetime.fromisoformat(until) - timedelta(seconds=0.1)
        scada.send("cmd/shelve", request)
        scada.expect("reply/shelve", since, historical=True)
        assert {one["lifecycle"] for one in read_live(tmp_path / "state").alarms} == {
            "acknowledged",
            "unacknowledged",
        }


def test_an_alarm_that_came_and_went_unseen_waits_on_the_broker_with_its_picture(
    tmp_path, broker, camera, scada
):
    with painted_daemon(write_site(tmp_path, broker.port, switch_camera(camera.url), mqtt="commands = true")):
        raised = scada.expect(f"alarm/{QS1}")
        camera.picture = paint("closed")
        scada.expect(f"alarm/{QS1}", state="cleared")
        with Subscriber(broker.port) as late:
            late.expect(f"alarm/{QS1}", lifecycle="returned", active=False, evidence=raised["evidence"])
            late.send("cmd/ack", {"request_id": "seen", "alarm": QS1})
            wait_for(lambda: [message for message in late.messages if message.payload is None])
    states = [event["state"] for event in scada.payloads("event", key=QS1)]
    assert states == ["raised", "cleared", "acknowledged"]


def test_without_mqtt_commands_only_the_boxs_own_user_handles_alarms(tmp_path, broker, camera, scada):
    site = write_site(tmp_path, broker.port, switch_camera(camera.url))
    with painted_daemon(site):
        scada.expect(f"alarm/{QS1}")
        scada.send("cmd/shelve", {"request_id": "remote", "key": QS1, "duration_s": 60})
        assert stat.S_IMODE((tmp_path / "state" / "live.sock").stat().st_mode) == 0o600
        with pytest.raises(ConfigurationError, match="note"):
            alarms(site, "out_of_service", QS1)
        assert (
            alarms(site, "out_of_service", QS1, "--note", "work\x1b[2J", "--by", "Li")
            == "alarms changed: 1\n"
        )
        assert scada.expect("event", state="out_of_service")["handled"]["via"] == "local"
    assert not scada.payloads("event", state="shelved")
    listing = alarms(site)
    assert f"{QS1}: critical, active, out_of_service" in listing
    assert "by Li (work\\x1b[2J)" in listing
    with pytest.raises(ConfigurationError, match="not running"):
        alarms(site, "in_service", QS1)


def test_a_closed_defect_is_kept_and_alarms_again_after_the_same_pass(tmp_path, broker, scada, monkeypatch):
    def photograph(number, seen_from):
        write_photo(incoming / f"{number}.jpg", picture(("damaged", 320, 180), seed=number), seen_from)
        scada.expect("event", kind="photo", file=f"{number}.jpg")

    (incoming := tmp_path / "incoming").mkdir()
    site = write_site(tmp_path, broker.port, DRONE)
    with painted_daemon(site, checks={"damper": lambda _: CHECKS["damper"]}):
        photograph(0, pose(-4, 0, 19))
        found = scada.expect("alarm/")
        assert alarms(site, "ack", "--asset", "drone") == "alarms changed: 1\n"
        scada.expect(f"alarm/{found['key']}", lifecycle="acknowledged", active=True)
        alarms(site, "close", found["key"], "--note", "order 4711")
        wait_for(lambda: [message for message in scada.messages if message.payload is None])
        closed = json.loads(alarms(site, "closed", "--json"))
        assert (closed["location"], closed["evidence"]) == (found["location"], found["evidence"])
        assert closed["handled"]["note"] == "order 4711"

        photograph(1, pose(4, 0, -19, 9))
        assert not read_live(tmp_path / "state").alarms
        monkeypatch.setattr("gridvigil.daemon.site_alarms.SAME_PASS_S", 0)
        photograph(2, pose(4, 0, -19, 10))
        scada.expect(f"alarm/{found['key']}", file="2.jpg", annunciate=True, closed_before_at=closed["time"])
    states = [event["state"] for event in scada.payloads("event", key=found["key"])]
    assert states == ["raised", "acknowledged", "closed", "cleared", "seen_again", "raised"]
