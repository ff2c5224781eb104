"""`cmd/confirm`, through a real broker."""

import re
import subprocess
from datetime import UTC, datetime, timedelta

import cv2

from support.painted_yard import label_of, paint, painted_daemon, switch_camera, write_site
from support.paths import ROOT
from support.servers import Mosquitto, wait_for
from support.subscriber import Subscriber


def request(request_id, expect="open", in_s=60, **changes):
    deadline = (datetime.now(UTC) + timedelta(seconds=in_s)).isoformat()
    return {"request_id": request_id, "switch": "QS1", "expect": expect, "deadline": deadline} | changes


def wait_until_heard(state):
    wait_for(lambda: list(state.glob("evidence/*before.jpg")))


def test_an_ordered_move_is_an_event_and_what_is_expected_survives_a_restart(
    tmp_path, commanded_site, camera, scada
):
    order = request("r1")
    with painted_daemon(commanded_site):
        scada.expect("switch/QS1", position="closed")
        scada.send("cmd/confirm", order)
        scada.send("cmd/confirm", order)
        wait_until_heard(tmp_path / "state")
        camera.picture = paint("intermediate")
        scada.expect("switch/QS1", position="intermediate")
        camera.picture = paint("open")
        reply = scada.expect("reply/r1", verdict="opened", poles=["opened"] * 3, moved=True)
        scada.expect("event", kind="ordered_move", request_id="r1")
    shown = [label_of(cv2.imread(tmp_path / "state" / reply[key])[30:]) for key in ("before", "after")]
    assert shown == ["closed", "open"]
    scada.expect("status", state="stopped")
    assert len(scada.payloads("reply/r1")) == 1

    since = scada.mark()
    with painted_daemon(commanded_site):
        scada.expect("switch/QS1", since, position="open", quality="questionable", expected="open")
        scada.send("cmd/confirm", order)
        assert scada.expect("reply/r1", since, historical=True)["id"] == reply["id"]
        scada.send("cmd/confirm", request("r1", "closed"))
        assert "already used" in scada.expect("reply/r1", since, state="refused")["reason"]
        assert not scada.payloads("alarm/")
        camera.picture = paint("closed")
        scada.expect("alarm/", kind="unexpected_position", expected="open")


def test_a_later_request_answers_an_alarm_but_does_not_erase_it(commanded_site, camera, scada):
    with painted_daemon(commanded_site):
        scada.expect("switch/QS1", position="closed")
        camera.picture = paint("open")
        scada.expect("alarm/", kind="unexpected_position")
        scada.send("cmd/confirm", request("late"))
        scada.expect("reply/late", verdict="opened", moved=False)
        scada.expect("alarm/", state="raised", answered_by="late", expected="closed")
    scada.expect("status", state="stopped")
    assert [event["state"] for event in scada.payloads("event", kind="unexpected_position")] == [
        "raised",
        "answered",
    ]


def test_a_stuck_pole_is_named_at_the_deadline(commanded_site, camera, scada):
    camera.picture = paint("open", "intermediate", "open")
    with painted_daemon(commanded_site):
        scada.expect("switch/QS1", position="intermediate")
        scada.send("cmd/confirm", request("stuck", in_s=2.5))
        reply = scada.expect("reply/stuck")
    assert (reply["verdict"], reply["poles"]) == (
        "opening_incomplete",
        ["opened", "opening_incomplete", "opened"],
    )


def test_a_request_that_a_stop_cuts_short_is_answered_invalid(tmp_path, commanded_site, scada):
    with painted_daemon(commanded_site):
        scada.expect("switch/QS1", position="closed")
        scada.send("cmd/confirm", request("cut"))
        wait_until_heard(tmp_path / "state")
    assert "stopped" in scada.expect("reply/cut", verdict="invalid")["reason"]


def test_retained_expired_and_broken_commands_do_no_harm(commanded_site, camera, scada):
    scada.send("cmd/confirm", request("retained-before"), retain=True)
    refusals = {
        "expired": request("expired", in_s=-1),
        "more than 600 s": request("far", in_s=9000),
        "no such switch": request("where", switch="QS9"),
        "timezone": request("naive", deadline="2030-01-01T00:00:00"),
        "'open' or 'closed'": request("what", expect="ajar"),
    }
    with painted_daemon(commanded_site):
        scada.expect("switch/QS1", position="closed")
        scada.send("cmd/confirm", request("retained-during"), retain=True)
        for junk in (b"not json", b"\xff\xfe", b"[]", b"[" * 3000, b"x" * 100_000, request("a/#")):
            scada.send("cmd/confirm", junk)
        scada.send("cmd/explode", request("verb"))
        for cause, command in refusals.items():
            scada.send("cmd/confirm", command)
            assert cause in scada.expect(f"reply/{command['request_id']}", state="refused")["reason"]
        camera.picture = paint("open")
        scada.expect("alarm/", kind="unexpected_position")
    scada.expect("status", state="stopped")
    assert {reply["request_id"] for reply in scada.payloads("reply/")} == {
        "verb",
        "expired",
        "far",
        "where",
        "naive",
        "what",
    }


def test_commands_are_off_by_default(tmp_path, broker, camera, scada):
    with painted_daemon(write_site(tmp_path, broker.port, switch_camera(camera.url))):
        scada.expect("switch/QS1", position="closed")
        scada.send("cmd/confirm", request("r1"))
        camera.picture = paint("open")
        scada.expect("alarm/", kind="unexpected_position")
    scada.expect("status", state="stopped")
    assert not scada.payloads("reply/")


def test_the_documented_acl_lets_only_scada_command_and_only_the_box_report(tmp_path, camera):
    manual = (ROOT / "docs" / "mqtt.md").read_text()
    (tmp_path / "acl").write_text(re.search(r"```text\n(# /etc/mosquitto/acl.*?)```", manual, re.DOTALL)[1])
    (tmp_path / "users").write_text("north-box:p@ss#/%1\nscada:s\nviewer:v\n")
    subprocess.run(["mosquitto_passwd", "-U", tmp_path / "users"], check=True, capture_output=True)
    login = 'commands = true\nusername = "north-box"\npassword = "p@ss#/%1"'
    with (
        Mosquitto(tmp_path, f"password_file {tmp_path}/users\nacl_file {tmp_path}/acl") as broker,
        Subscriber(broker.port, login=("scada", "s")) as scada,
        Subscriber(broker.port, login=("viewer", "v")) as viewer,
        painted_daemon(write_site(tmp_path, broker.port, switch_camera(camera.url), mqtt=login)),
    ):
        viewer.expect("switch/QS1", position="closed")
        viewer.send("cmd/confirm", request("intruder", "closed"))
        scada.send("switch/QS1", {"position": "forged"})
        scada.send("cmd/confirm", request("operator", "closed"))
        viewer.expect("reply/operator", verdict="closed")
        camera.picture = paint("open")
        for topic in ("status", "health", "event", "alarm/"):
            scada.expect(topic)
    assert not viewer.payloads("reply/intruder")
    assert not viewer.payloads("switch/QS1", position="forged")
