"""The daemon against a real broker, with a camera whose picture the test paints."""

import time
from datetime import UTC, datetime

import cv2
import pytest

from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.adapters.system.clock import WallClock
from gridvigil.adapters.system.local_socket import read_live
from gridvigil.core.errors import ConfigurationError
from gridvigil.switches.confirmations import Enrolment
from support.painted_yard import label_of, paint, painted_daemon, switch_camera, write_site
from support.servers import wait_for
from support.subscriber import Subscriber


def test_an_uncommissioned_switch_is_questionable_and_still_alarms(tmp_path, site, camera, scada):
    with painted_daemon(site):
        closed = scada.expect("switch/QS1", position="closed")
        assert (closed["dpi"], closed["quality"], len(closed["poles"])) == (2, "questionable", 3)
        assert "gridvigil setup" in closed["reason"]
        assert closed["confirmed_at"] <= closed["time"] < closed["valid_until"]

        camera.picture = paint("open")
        alarm = scada.expect("alarm/", kind="unexpected_position", state="raised")
        assert (alarm["asset"], alarm["severity"], alarm["quality"]) == ("QS1", "critical", "questionable")
        assert label_of(cv2.imread(tmp_path / "state" / alarm["evidence"])[30:]) == "open"

        camera.picture = paint("closed")
        scada.expect("event", kind="unexpected_position", state="cleared")
    scada.expect("status", state="stopped")
    events = scada.payloads("event")
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    assert not any(event["historical"] for event in events)
    payloads = [message.payload for message in scada.messages if message.payload]
    assert len({payload["id"] for payload in payloads}) == len(payloads)
    assert all(
        payload["schema"] == 1 and datetime.fromisoformat(payload["time"]).tzinfo == UTC
        for payload in payloads
    )


def test_a_late_subscriber_gets_the_state_at_once_and_a_clean_stop_invalidates_it(
    site, broker, camera, scada
):
    camera.picture = paint("open")
    with painted_daemon(site):
        scada.expect("alarm/")
        scada.expect("health")
        with Subscriber(broker.port) as late:
            wait_for(lambda: len(late.messages) >= 4)
            retained = {message.topic: message for message in late.messages if message.retained}
        assert retained.keys() == {"status", "health", "switch/QS1", "alarm/QS1.unexpected_position"}
        assert 0 < retained["switch/QS1"].expiry_s <= 15
        health = retained["health"].payload
        assert health["cameras"]["bay1"].keys() >= {"frame_age_s", "inference_ms"}
        assert health.keys() >= {"outbox_depth", "disk", "clock"}
    with Subscriber(broker.port) as late:
        late.expect("status", state="stopped")
        late.expect("switch/QS1", position="open", quality="invalid")


def test_darkness_changes_no_position_and_clears_no_alarm_even_across_a_restart(site, camera, scada):
    camera.picture = paint("open")
    with painted_daemon(site):
        alarm = scada.expect("alarm/")
        camera.picture = paint("dark")
        scada.expect("switch/QS1", position="open", quality="invalid", reason="picture too dark")
    scada.expect("status", state="stopped")
    since = scada.mark()
    with painted_daemon(site):
        assert scada.expect("switch/QS1", since, position="open", reason="picture too dark")["confirmed_at"]
        assert scada.expect("alarm/", since) == alarm
    assert [event["state"] for event in scada.payloads("event", kind="unexpected_position")] == ["raised"]


def test_a_moved_view_is_an_alarm_and_no_switch_change(site, camera, scada, monkeypatch):
    monkeypatch.setattr("gridvigil.switches.state.camera_watch.MOVED_S", 0.3)
    with painted_daemon(site):
        scada.expect("switch/QS1", position="closed")
        camera.picture = paint("view_moved")
        assert scada.expect("alarm/bay1.view_moved")["evidence"]
        last = scada.payloads("switch/QS1")[-1]
    assert (last["position"], last["quality"]) == ("closed", "invalid")
    assert last["reason"].startswith("view moved")


def test_travel_and_pole_alarms_reach_the_broker(tmp_path, broker, camera, scada):
    camera.picture = paint("closed", "intermediate", "closed")
    with painted_daemon(
        write_site(tmp_path, broker.port, switch_camera(camera.url, settings="travel_s = 0.3"))
    ):
        stuck = scada.expect("alarm/", kind="incomplete_travel", dpi=0)
        assert [pole["position"] for pole in stuck["poles"]] == ["closed", "intermediate", "closed"]
        camera.picture = paint("closed", "open", "closed")
        scada.expect("alarm/", kind="pole_disagreement", position="bad", dpi=3)


def test_a_contact_on_a_topic_is_compared(tmp_path, broker, camera, scada, monkeypatch):
    monkeypatch.setattr("gridvigil.switches.state.switch_watch.CONTACT_LAG_S", 0.2)
    contact = 'contact = {topic = "rtu/QS1", field = "dpi", open = 1, closed = 2}'
    scada.client.publish("rtu/QS1", '{"dpi": 1}', 1, retain=True)
    with painted_daemon(write_site(tmp_path, broker.port, switch_camera(camera.url, settings=contact))):
        scada.expect("alarm/", kind="contact_mismatch", state="raised")
        scada.client.publish("rtu/QS1", '{"dpi": 2}', 1)
        scada.expect("alarm/", kind="contact_mismatch", state="cleared")


def test_a_new_enrolment_needs_no_restart_and_doubtful_crops_are_kept(tmp_path, site, camera, scada):
    with painted_daemon(site):
        scada.expect("switch/QS1", quality="questionable")
        Enrolments(tmp_path / "state").save("bay1", camera.url, Enrolment())
        scada.expect("switch/QS1", quality="good", reason=None)
        camera.picture = paint("closed", "unknown", "closed")
        scada.expect("switch/QS1", quality="questionable", reason="pole 2 unknown")
        (crop,) = wait_for(lambda: list(tmp_path.glob("state/doubtful/*QS1.pole2.unknown.jpg")))
    assert label_of(cv2.imread(crop)) == "unknown"


def test_other_processes_see_the_live_state_and_cannot_share_the_folder(tmp_path, broker, camera, scada):
    state = tmp_path / ("deep" * 30)
    site = write_site(tmp_path, broker.port, switch_camera(camera.url), top=f'state_dir = "{state}"')
    assert read_live(state).alarms == []
    camera.picture = paint("open")
    with painted_daemon(site):
        alarm = scada.expect("alarm/")
        live = read_live(state)
        assert (live.running, live.switches["QS1"]["position"], live.alarms) == (True, "open", [alarm])
        with pytest.raises(ConfigurationError, match="another gridvigil"):
            painted_daemon(site).start()
    live = read_live(state)
    assert (live.running, live.switches, live.alarms) == (False, {}, [alarm])


def test_a_switch_taken_out_of_the_site_file_leaves_the_broker(tmp_path, site, broker, camera, scada):
    camera.picture = paint("open")
    with painted_daemon(site):
        scada.expect("alarm/")
    with painted_daemon(
        write_site(tmp_path, broker.port, switch_camera(camera.url, switch="QS2", settings=""))
    ):
        scada.expect("event", asset="QS1", state="cleared")
    with Subscriber(broker.port) as late:
        late.send("reply/end", {})
        late.expect("reply/end")
    assert not [message for message in late.messages if "QS1" in message.topic]


def test_clock_jumps_are_flagged_and_disturb_neither_timers_nor_order(tmp_path, site, camera, scada):
    error_s = [-time.time() + 100]
    with painted_daemon(site, clock=WallClock(lambda: time.time() + error_s[0])):
        assert scada.expect("switch/QS1", position="closed")["time"].startswith("1970")
        camera.picture = paint("open")
        scada.expect("switch/QS1", position="closed", reason="confirming the position")
        error_s[0] = 0
        evidence = scada.expect("alarm/", state="raised")["evidence"]
        error_s[0] = -3600
        scada.expect("health", clock="stepped")
        camera.picture = paint("closed")
        scada.expect("event", state="cleared", clock="stepped")
        events = scada.payloads("event")
    states = [event["state"] for event in events if event["kind"] in ("position", "unexpected_position")]
    assert states == ["changed", "changed", "raised", "changed", "cleared"]
    assert (tmp_path / "state" / evidence).exists()
