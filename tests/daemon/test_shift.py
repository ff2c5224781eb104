"""A control room's shift: manual switching, two indications, evidence and history."""

import base64
import hashlib
import io
import json
from datetime import UTC, datetime, timedelta

import av
import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.cli.main import app
from gridvigil.core.errors import ConfigurationError
from gridvigil.daemon.evidence.captions import STRIP_PX, captioned
from gridvigil.switches.confirmations import Enrolment
from support.painted_yard import PaintedDaemon, label_of, paint, painted_daemon, switch_camera, write_site
from support.payload_schemas import check_payload
from support.servers import wait_for


def gridvigil(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def ask(scada, verb, **fields):
    request = {"request_id": f"{verb}-{scada.mark()}"} | fields
    check_payload(f"cmd/{verb}", request)
    scada.send(f"cmd/{verb}", request)
    return scada.expect(f"reply/{request['request_id']}")


def test_manual_switching_calls_for_attention_both_ways_and_is_all_on_record(
    tmp_path, commanded_site, camera, scada
):
    with painted_daemon(commanded_site):
        scada.expect("switch/QS1", position="closed")
        camera.picture = paint("open")
        scada.expect("alarm/QS1.unexpected_position")
        ask(scada, "ack", asset="QS1")
        camera.picture = paint("closed")
        scada.expect("alarm/QS1.unordered_move", severity="critical", annunciate=True, position="closed")
        assert "shows it closed" in ask(scada, "accept", switch="QS1", position="open")["reason"]
        assert ask(scada, "accept", switch="QS1", position="closed", by="王工")["changed"] == 1
        scada.expect("alarm/QS1.unordered_move", lifecycle="normal")

        since, camera.picture = scada.mark(), paint("open")
        scada.expect("alarm/QS1.unexpected_position", since, annunciate=True)
        assert "ended: 1" in gridvigil(
            "accept", commanded_site, "QS1", "open", "--by", "Li", "--note", "order\n4711"
        )
        scada.expect("alarm/QS1.unexpected_position", since, lifecycle="normal")
    since = scada.mark()
    with painted_daemon(commanded_site):
        scada.expect("switch/QS1", since, expected="open", quality="questionable")
        assert not scada.payloads("alarm/", since)
        camera.picture = paint("closed")
        scada.expect("alarm/QS1.unexpected_position", since, expected="open")
        live = gridvigil("history", commanded_site, "--asset", "qs1", "--since", "1h")
    scada.expect("status", since, state="stopped")
    assert "QS1  expectation accepted: closed to open, questionable; accept by Li (order\\n4711)\n" in live
    assert "QS1 is closed, expected open" in live
    told = [{**event, "historical": None} for event in scada.payloads("event")]
    kept = gridvigil("history", commanded_site, "--json", "--until", told[-1]["time"][:10]).splitlines()
    assert [json.loads(line) | {"historical": None} for line in kept] == told
    assert scada.payloads("health")[-1]["seq"] == told[-1]["seq"]
    assert (
        gridvigil("history", commanded_site, "--until", "2020-01-01")
        == gridvigil("history", commanded_site, "--asset", "QS9")
        == ""
    )
    with pytest.raises(ConfigurationError, match="--since: write it like"):
        gridvigil("history", commanded_site, "--since", "01/02/2027")


def test_darkness_becomes_an_alarm_that_names_it(commanded_site, camera, scada):
    settings = load_site(commanded_site)
    impatient = settings.model_copy(
        update={"alarms": settings.alarms.model_copy(update={"unconfirmed_s": 0.5})}
    )
    camera.picture = paint("dark")
    with PaintedDaemon(impatient):
        scada.expect("switch/QS1", reason="picture too dark")
        scada.expect("alarm/QS1.position_unconfirmed", annunciate=True, quality="invalid")
        camera.picture = paint("closed")
        scada.expect("event", kind="position_unconfirmed", state="cleared")


def test_the_contact_is_published_doubts_a_reply_and_is_an_alarm_when_it_says_nothing(
    tmp_path, broker, camera, scada, monkeypatch
):
    def confirm(position):
        deadline = (datetime.now(UTC) + timedelta(seconds=60)).isoformat()
        return ask(scada, "confirm", switch="QS1", expect=position, deadline=deadline)

    monkeypatch.setattr("gridvigil.switches.state.switch_watch.CONTACT_LAG_S", 0.3)
    table = switch_camera(camera.url, settings='travel_s = 0.3\ncontact.topic = "rtu/QS1"')
    Enrolments(tmp_path / "state").save("bay1", camera.url, Enrolment())
    with painted_daemon(write_site(tmp_path, broker.port, table, mqtt="commands = true")):
        assert "nothing has come" in scada.expect("alarm/QS1.contact_fault", state="raised")["reason"]
        scada.client.publish("rtu/QS1", "open", 1)
        scada.expect("switch/QS1", position="closed", contact="open", reason="its contact says open")
        scada.expect("event", kind="contact_fault", state="cleared")
        reply = confirm("closed")
        assert (reply["verdict"], reply["quality"], reply["contact"]) == ("closed", "questionable", "open")
        scada.client.publish("rtu/QS1", "closed", 1)
        scada.expect("switch/QS1", contact="closed", quality="good")
        assert confirm("closed")["quality"] == "good"
        since = scada.mark()
        scada.client.publish("rtu/QS1", "FAULT", 1)
        assert "neither" in scada.expect("alarm/QS1.contact_fault", since, state="raised")["reason"]


def test_a_moves_picture_and_clip_reach_the_control_room(tmp_path, commanded_site, camera, scada):
    def fetch(**fields):
        reply = ask(scada, "evidence", **fields)
        content = base64.b64decode(reply["data"])
        assert (reply["site"], reply["asset"]) == ("north", "QS1")
        assert hashlib.sha256(content).hexdigest() == reply["sha256"]
        return reply, content

    with painted_daemon(commanded_site):
        scada.expect("switch/QS1", position="closed")
        camera.picture = paint("intermediate")
        scada.expect("switch/QS1", position="intermediate")
        camera.picture = paint("open")
        alarm = scada.expect("alarm/QS1.unexpected_position", position="open")
        reply, jpeg = fetch(key=alarm["key"])
        assert jpeg == (tmp_path / "state" / alarm["evidence"]).read_bytes()
        assert (
            abs(
                datetime.fromisoformat(reply["taken_at"]) - datetime.fromisoformat(alarm["time"])
            ).total_seconds()
            < 9
        )
        reply, smaller = fetch(evidence=alarm["evidence"], max_bytes=1500)
        assert reply["shrunk"]
        assert len(smaller) <= 1500 < len(jpeg)
        assert cv2.imdecode(np.frombuffer(smaller, np.uint8), cv2.IMREAD_COLOR) is not None

        clip = scada.expect("event", kind="clip", previous="closed", position="open")["clip"]
        with av.open(io.BytesIO(fetch(evidence=clip)[1])) as video:
            shown = [label_of(frame.to_ndarray(format="bgr24")[STRIP_PX:]) for frame in video.decode()]
        assert list(dict.fromkeys(shown)) == ["closed", "intermediate", "open"]

        wait_for((tmp_path / "state" / alarm["evidence"]).with_suffix(".json").exists)
        for name in (
            "../site.toml",
            "state.db",
            alarm["evidence"][:-3] + "json",
            "evidence/000000001-\0.jpg",
        ):
            assert "no such evidence" in ask(scada, "evidence", evidence=name)["reason"]


def test_names_in_any_script_get_captions_that_differ():
    picture = np.zeros((9, 640, 3), np.uint8)
    names = ["北站", "南站", "Köln", "Kóln", "\U00010300", "\U00010301"]
    assert len({captioned(picture, name, "QS1", "").tobytes() for name in names}) == len(names)


def test_a_caption_hides_nothing_and_shows_site_asset_and_time():
    picture, words = np.full((90, 640, 3), 77, np.uint8), ["north", "QS1", "2027-01-02T08:00:00.000Z"]
    marked = captioned(picture, *words)
    assert (marked[STRIP_PX:] == picture).all()
    for changed in range(3):
        assert (
            captioned(picture, *(word + "2" * (at == changed) for at, word in enumerate(words))) != marked
        ).any()
