"""A state folder that release 0.1.0 wrote opens whole. release_0_1_0/write_state.py tells what is in it."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.adapters.storage.history import read_history
from gridvigil.adapters.storage.state_file import check_state, read_shelf
from gridvigil.adapters.storage.store import Store
from gridvigil.adapters.system.local_socket import read_live
from gridvigil.upkeep.replaying import replay
from support.painted_yard import DRONE, paint, painted_daemon, photo_bytes, switch_camera, write_site
from support.servers import SnapshotCamera


@pytest.fixture
def written(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("release_0_1_0") / "state.zip", tmp_path)
    return json.loads((tmp_path / "written.json").read_text())


def rows(state, table):
    with closing(sqlite3.connect(state / "state.db")) as database:
        return [(*row[:2], json.loads(row[2])) for row in database.execute(f"SELECT * FROM {table}")]


def test_every_row_survives_the_migration(tmp_path, written):
    state = tmp_path / "state"
    before = {table: rows(state, table) for table in ("records", "outbox", "sparkplug")}
    assert all(before.values())
    assert (check_state(state), len(read_shelf(state, "closed"))) == ([], 1)
    with closing(Store(state)) as store:
        assert store.fault() is None
    assert {table: rows(state, table) for table in before} == before
    assert list(read_history(state)) == [event for _, topic, event in before["outbox"] if topic == "event"]


def test_a_damaged_counter_in_it_costs_nothing_else(tmp_path, written):
    state = tmp_path / "state"
    with closing(sqlite3.connect(state / "state.db")) as database, database:
        database.execute("UPDATE records SET value = replace(value, 'seq', 'sep') WHERE key = 'event'")
    kept = [row for row in rows(state, "records") if row[1] != "event"]
    assert check_state(state)
    with closing(Store(state)) as store:
        assert "was damaged" in store.fault()
    assert rows(state, "records") == kept


def test_the_daemon_carries_on_where_it_stopped(tmp_path, written, broker, scada):
    state = tmp_path / "state"
    unsent = [event for _, _, event in rows(state, "outbox")]
    order = read_shelf(state, "request")["op-1"]
    (tmp_path / "incoming" / "3.jpg").write_bytes(photo_bytes(3, damaged=False))
    with SnapshotCamera(paint("closed")) as camera:
        cameras = switch_camera(camera.url), switch_camera(camera.url, "bay2", "QS2", settings=""), DRONE
        with painted_daemon(write_site(tmp_path, broker.port, *cameras, mqtt="commands = true")):
            scada.expect("switch/QS1", position="closed", expected="open", quality="good")
            scada.expect("switch/QS2", position="closed", expected="closed")
            scada.expect("event", file="3.jpg")
            scada.send(
                "cmd/confirm", {key: value for key, value in order["asked"].items() if key != "command"}
            )
            assert scada.expect("reply/op-1")["id"] == order["reply"]["id"]
            scada.send("cmd/evidence", {"id": "picture", "evidence": order["reply"]["before"]})
            scada.expect("reply/picture", asset="QS1", content_type="image/jpeg")
            alarms = read_live(state).alarms
    assert alarms == sorted(written["alarms"], key=lambda one: one["key"])
    assert {one["lifecycle"] for one in alarms} == {
        "acknowledged",
        "unacknowledged",
        "returned",
        "out_of_service",
    }
    events = scada.payloads("event")
    assert events[: len(unsent)] == [event | {"historical": True} for event in unsent]
    numbers = [(unsent[0]["series"], unsent[0]["seq"] + count) for count in range(len(events))]
    assert [(event["series"], event["seq"]) for event in events] == numbers
    assert [event["file"] for event in events if event["kind"] == "photo"] == ["3.jpg"]


def test_its_enrolment_and_every_replay_record_open(tmp_path, written):
    (picture,) = Enrolments(tmp_path / "state").load("bay1", written["source"]).confirmations
    assert (picture.switch, picture.position) == ("QS1", "closed")
    site = load_site(write_site(tmp_path, 1, DRONE))
    replays = [replay(site, path) for path in sorted(site.state_dir.glob("evidence/*.jpg"))]
    assert [one.recorded.split()[0] for one in replays] == [
        *("damaged", "damaged"),
        *("closed;", "open;", "open;", "closed;", "closed;"),
    ]
