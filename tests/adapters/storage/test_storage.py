"""The database and the pictures, on a disk that fills or fails."""

import resource
import shutil
import sqlite3
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from gridvigil.adapters.storage.evidence import Evidence
from gridvigil.adapters.storage.state_file import FORMAT
from gridvigil.adapters.storage.store import Batch, Store, read_shelf
from gridvigil.core.errors import ConfigurationError
from support.painted_yard import paint, painted_daemon, painted_process, switch_camera, write_site
from support.servers import SnapshotCamera


def events(*numbers):
    return Batch(
        {("counter", "event"): {"seq": numbers[-1]}}, [("event", {"seq": number}) for number in numbers]
    )


def unsent(store):
    return [payload["seq"] for _, _, payload in store.unsent(0, 10_000)]


@contextmanager
def writes_failing(process=0):
    before = resource.prlimit(process, resource.RLIMIT_FSIZE)
    resource.prlimit(process, resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.prlimit(process, resource.RLIMIT_FSIZE, before)


def test_records_and_outbox_change_together_or_not_at_all(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.commit(events(1))
        with pytest.raises(TypeError):
            store.commit(events(2, object))
        with pytest.raises(TypeError):
            store.commit(events(object, 3))
    with closing(Store(tmp_path)) as store:
        assert (unsent(store), store.get("counter", "event")) == ([1], {"seq": 1})


@pytest.mark.parametrize("kept", [0, 0.001, 0.7])
def test_a_truncated_database_is_set_aside_and_what_can_be_read_is_kept(tmp_path, kept):
    with closing(Store(tmp_path)) as store:
        store.commit(events(*range(3000)))
    remains = (tmp_path / "state.db").read_bytes()
    remains = remains[: int(len(remains) * kept)]
    (tmp_path / "state.db").write_bytes(remains)
    with closing(Store(tmp_path)) as store:
        assert "events may be lost" in store.fault()
        assert (len(unsent(store)) > 1000) == (kept > 0.5)
        store.commit(events(9999))
    assert (tmp_path / "state.db.damaged-1").read_bytes() == remains
    (tmp_path / "state.db.damaged-1").unlink()
    with closing(Store(tmp_path)) as store:
        assert (store.fault(), unsent(store)[-1]) == (None, 9999)


def test_a_store_that_starts_on_a_full_disk_loses_nothing(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.commit(events(1))
    with writes_failing():
        store = Store(tmp_path)
        store.commit(events(2))
        during = unsent(store), store.fault()
    store.close()
    assert during[0] == [1, 2]
    assert "cannot be written" in during[1]
    with closing(Store(tmp_path)) as store:
        assert (unsent(store), store.fault()) == ([1, 2], None)


def test_a_crash_on_the_way_back_to_disk_loses_nothing(tmp_path, monkeypatch):
    def crash_after(self, **options):
        retire(self, **options)
        raise KeyboardInterrupt

    store, retire = Store(tmp_path), Store._retire_file
    store.commit(events(1))
    with writes_failing():
        store.commit(events(2))
    monkeypatch.setattr(Store, "_retire_file", crash_after)
    with pytest.raises(KeyboardInterrupt):
        store.recover()
    monkeypatch.undo()
    with closing(Store(tmp_path)) as store:
        assert (unsent(store), store.fault()) == ([1, 2], None)


def test_alarms_flow_while_nothing_can_be_written(tmp_path, broker, scada):
    with (
        SnapshotCamera(paint("closed")) as camera,
        painted_process(write_site(tmp_path, broker.port, switch_camera(camera.url))) as daemon,
    ):
        scada.expect("event", position="closed")
        with writes_failing(daemon.pid):
            camera.picture = paint("open")
            scada.expect("event", kind="unexpected_position", evidence=None)
            scada.expect("alarm/", kind="storage_fault", state="raised")
        scada.expect("alarm/", kind="storage_fault", state="cleared")
    assert "QS1.unexpected_position" in read_shelf(tmp_path / "state", "alarm")


def test_numbers_that_went_out_from_memory_are_never_used_again(tmp_path, broker, scada):
    with SnapshotCamera(paint("closed")) as camera:
        site = write_site(tmp_path, broker.port, switch_camera(camera.url))
        with painted_process(site) as daemon:
            scada.expect("event", position="closed")
            resource.prlimit(daemon.pid, resource.RLIMIT_FSIZE, (0, 0))
            camera.picture = paint("open")
            scada.expect("event", kind="unexpected_position")
        scada.expect("status", state="offline")
        since = scada.mark()
        with painted_daemon(site):
            # The alarm itself may be taken back from the broker, and is then not raised again.
            scada.expect("event", since, kind="position", position="open")
    events = {event["id"]: (event["series"], event["seq"]) for event in scada.payloads("event")}
    assert len(set(events.values())) == len(events)


def test_a_damaged_database_is_reported_to_scada(tmp_path, broker, scada):
    (tmp_path / "state").mkdir()
    (tmp_path / "state" / "state.db").write_bytes(b"SQLite format 3\0 and no more")
    with (
        SnapshotCamera(paint("open")) as camera,
        painted_daemon(write_site(tmp_path, broker.port, switch_camera(camera.url))),
    ):
        assert "may be lost" in scada.expect("alarm/north.storage_fault")["message"]
        scada.expect("alarm/", kind="unexpected_position")


def test_newer_formats_are_refused_and_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "state.db")) as database:
        database.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = (tmp_path / "state.db").read_bytes()
    with pytest.raises(ConfigurationError, match="newer gridvigil"):
        Store(tmp_path)
    assert (tmp_path / "state.db").read_bytes() == before
    Evidence(tmp_path, 1000)
    (tmp_path / "evidence" / "FORMAT").write_text("2")
    with pytest.raises(ConfigurationError, match="newer gridvigil"):
        Evidence(tmp_path, 1000)


def titles(folder):
    return sorted(path.stem[10:] for path in folder.glob("*/0*.jpg"))


def test_the_quota_drops_crops_then_old_evidence_and_standing_alarms_last(tmp_path):
    evidence = Evidence(tmp_path, 400)
    standing = evidence.keep("evidence", "standing", bytes(100))
    (tmp_path / "evidence" / "the user's own.jpg").write_bytes(bytes(999))
    for folder, title in [("evidence", "old"), ("doubtful", "crop1"), ("doubtful", "crop2")]:
        evidence.keep(folder, title, bytes(100))
    assert titles(tmp_path) == ["crop2", "old", "standing"]

    evidence = Evidence(tmp_path, 400)
    evidence.in_use = lambda: [standing]
    for title in "abc":
        evidence.keep("evidence", title, bytes(100))
    assert evidence.keep("doubtful", "crop3", bytes(100)) is None
    assert evidence.keep("evidence", "huge", bytes(401)) is None
    assert titles(tmp_path) == ["a", "b", "c", "standing"]
    assert (tmp_path / "evidence" / "the user's own.jpg").exists()


def test_pictures_give_way_to_the_database_on_a_filling_disk(tmp_path, monkeypatch):
    evidence = Evidence(tmp_path, 10_000)
    for title in "abc":
        evidence.keep("evidence", title, bytes(100))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=10_000, free=850))
    evidence.make_room()
    assert titles(tmp_path) == ["c"]
