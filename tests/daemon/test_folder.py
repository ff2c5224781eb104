"""The watched folder: whole files only, and each photo once."""

import os
import shutil

import numpy as np
import pytest

from gridvigil_export.rendering.cards import write_video
from support.painted_flights import CHECKS, picture
from support.painted_yard import DRONE, painted_daemon, photo_bytes, write_site
from support.servers import SnapshotCamera, wait_for


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr("gridvigil.adapters.media.folders.SETTLE_S", 0.1)
    monkeypatch.setattr("gridvigil.daemon.folder_worker.POLL_S", 0.05)


@pytest.fixture
def incoming(tmp_path):
    (tmp_path / "incoming" / "DCIM" / "北线").mkdir(parents=True)
    return tmp_path / "incoming"


@pytest.fixture
def site(tmp_path, broker):
    return write_site(tmp_path, broker.port, DRONE)


def test_old_and_new_photos_are_each_checked_once_across_restarts(tmp_path, site, incoming, scada):
    (incoming / "DCIM" / "北线" / "A.JPG").write_bytes(photo_bytes(1))
    (incoming / "._A.JPG").write_bytes(b"a Mac's resource fork")
    (incoming / "notes.txt").write_text("not a photo")
    with painted_daemon(site):
        alarm = scada.expect("alarm/", kind="damper_damaged", asset="drone", file="DCIM/北线/A.JPG")
        assert (tmp_path / "state" / alarm["evidence"]).is_file()
        (incoming / os.fsdecode("北.jpg".encode("gbk"))).write_bytes(photo_bytes(2, damaged=False))
        scada.expect("event", kind="photo", defects=0)
    (incoming / "copy.jpg").write_bytes(photo_bytes(1))
    (incoming / "DCIM" / "北线" / "A.JPG").touch()
    (incoming / "new.jpg").write_bytes(photo_bytes(3))
    with painted_daemon(site):
        scada.expect("event", kind="photo", file="new.jpg")
    assert [(event["file"], event["state"]) for event in scada.payloads("event", kind="photo")] == [
        ("DCIM/北线/A.JPG", "checked"),
        ("\\xb1\\xb1.jpg", "checked"),
        ("copy.jpg", "duplicate"),
        ("new.jpg", "checked"),
    ]
    assert len(scada.payloads("event", kind="damper_damaged")) == 2


def test_a_half_written_photo_waits_and_one_that_stays_broken_is_reported(site, incoming, scada, monkeypatch):
    whole = photo_bytes(1)
    (incoming / "a.jpg").write_bytes(whole[:3000])
    (incoming / "b.jpg").write_bytes(whole[:2000])
    (incoming / "c.jpg").write_bytes(photo_bytes(2))
    with painted_daemon(site):
        scada.expect("event", kind="photo", file="c.jpg")
        assert {event["file"] for event in scada.payloads("event")} == {"c.jpg"}
        (incoming / "a.jpg").write_bytes(whole)
        scada.expect("alarm/", file="a.jpg")
        monkeypatch.setattr("gridvigil.daemon.folder_worker.PATIENCE_S", 0)
        assert "ends early" in scada.expect("event", file="b.jpg", state="unreadable")["reason"]
        (incoming / "b.jpg").write_bytes(photo_bytes(3))
        scada.expect("alarm/", file="b.jpg")


def test_a_missing_folder_is_an_alarm_until_it_is_there(tmp_path, site, scada, monkeypatch):
    monkeypatch.setattr("gridvigil.daemon.folder_worker.LOST_S", 0)
    with painted_daemon(site):
        scada.expect("alarm/drone.camera_lost", state="raised")
        (tmp_path / "incoming").mkdir()
        scada.expect("alarm/drone.camera_lost", state="cleared")


def test_evidence_inside_the_watched_folder_is_not_checked_in_turn(tmp_path, broker, scada):
    (tmp_path / "a.jpg").write_bytes(photo_bytes(1))
    with painted_daemon(write_site(tmp_path, broker.port, DRONE.replace("incoming", "."))):
        scada.expect("alarm/")
        (tmp_path / "z.jpg").write_bytes(photo_bytes(2))
        scada.expect("event", kind="photo", file="z.jpg")
    assert len(scada.payloads("event", kind="photo")) == 2


def test_a_defect_in_many_frames_of_a_stream_is_one_alarm(tmp_path, broker, scada):
    asked = []
    with SnapshotCamera(np.full((120, 160, 3), (0, 0, 220), np.uint8)) as camera:
        camera.answer = asked.append
        with painted_daemon(
            write_site(tmp_path, broker.port, DRONE.replace("incoming", camera.url), "looks_per_s = 20")
        ):
            assert scada.expect("alarm/", kind="damper_damaged")["evidence"]
            wait_for(lambda: len(asked) > 10)
    scada.expect("status", state="stopped")
    assert len(scada.payloads("event", kind="damper_damaged", state="raised")) == 1


def test_a_video_is_checked_and_no_other_footage_is_passed_over_in_silence(
    site, incoming, scada, monkeypatch
):
    monkeypatch.setattr("gridvigil.daemon.folder_worker.PATIENCE_S", 0)
    frames = [picture(("damaged", 300 + 4 * step, 180), pan_px=step) for step in range(8)]
    write_video(incoming / "a.mp4", frames, 4)
    shutil.copy(incoming / "a.mp4", incoming / "b.mp4")
    (incoming / "c.jpg").write_bytes(photo_bytes(1, damaged=False))
    for name in ("c.dng", "d.dng", "e.heic", "f.mov", "g.wmv"):
        (incoming / name).write_bytes(b"not what its name says")
    with painted_daemon(site, checks={"damper": lambda _: CHECKS["damper"]}):
        scada.expect("event", file="g.wmv")
    events = scada.payloads("event", kind="photo")
    assert [event["state"] for event in events] == [
        "checked",
        "duplicate",
        "skipped",
        "checked",
        *["unreadable"] * 4,
    ]
    (alarm,) = scada.payloads("event", kind="damper_damaged")
    assert (alarm["file"], events[0]["defects"]) == ("a.mp4", 1)
    assert alarm["evidence"]
