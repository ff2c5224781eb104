"""What the daemon makes of frozen, slow and resting cameras."""

import time
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import cv2
import numpy as np
import pytest

from gridvigil.adapters.cameras import feed as feeds
from gridvigil.adapters.cameras import freezing
from gridvigil.adapters.cameras.feed import Feed
from gridvigil.adapters.cameras.resting import BoxLoad, DecodingCost, FrameSizes
from gridvigil.adapters.cameras.video import play_file
from gridvigil.core.site import Camera
from gridvigil.switches.state.camera_watch import CameraWatch
from support.painted_yard import paint, painted_daemon, switch_camera, write_site
from support.servers import SnapshotCamera, wait_for
from support.streams import RtspCamera, write_clip


@pytest.fixture
def loaded_box(monkeypatch):
    load = BoxLoad(cores=2)
    load.declare("the other cameras", 2.0)
    monkeypatch.setattr(feeds, "LOAD", load)


def test_a_frozen_picture_turns_invalid_with_that_reason(tmp_path, broker, scada, monkeypatch):
    monkeypatch.setattr(freezing, "FROZEN_S", 0.5)
    grain = np.random.default_rng(0).integers(0, 40, (128, 192, 1), np.uint8)
    with (
        SnapshotCamera(cv2.resize(paint("closed"), (192, 128)) - 20 + grain) as camera,
        painted_daemon(write_site(tmp_path, broker.port, switch_camera(camera.url))),
    ):
        scada.expect("switch/QS1", position="closed", quality="questionable")
        camera.noise = 0
        scada.expect("switch/QS1", quality="invalid", reason=f"no picture: {feeds.FROZEN}")
        since, camera.noise = scada.mark(), 1
        scada.expect("switch/QS1", since, position="closed", quality="questionable")


def test_a_long_wait_for_a_keyframe_is_named_and_is_no_lost_camera(
    tmp_path, broker, scada, rtsp_server, monkeypatch
):
    monkeypatch.setattr(feeds, "_USUAL_KEYFRAME_WAIT_S", 0.2)
    monkeypatch.setattr(Camera, "stale_s", 1.0)
    monkeypatch.setattr("gridvigil.switches.state.camera_watch.LOST_S", 2.0)
    clips = {"closed": write_clip(tmp_path / "closed.mp4", [paint("closed")] * 3000, 3000)}
    site = write_site(tmp_path, broker.port, switch_camera(rtsp_server.url("bay1")))
    with RtspCamera(rtsp_server.url("bay1"), clips) as yard, ExitStack() as later:
        wait_for(lambda: len(yard.sent) > 10)  # its one keyframe has passed
        later.enter_context(painted_daemon(site))
        scada.expect("switch/QS1", reason=f"no picture: {feeds.AWAITING_KEYFRAME[1]}")
        frames = len(yard.sent)
        wait_for(lambda: len(yard.sent) > frames + 40)
        assert not scada.payloads("event", kind="camera_lost")
        monkeypatch.setattr(feeds, "LONGEST_KEYFRAME_WAIT_S", 1)
        assert "keyframe interval" in scada.expect("alarm/bay1.camera_lost")["reason"]


def test_a_slow_camera_is_lost_later():
    watch = CameraWatch("bay1", 0, stale_s=13)
    watch.observe(None, 0)
    assert [[one.present for one in watch.conditions(now_s, None)] for now_s in (12, 15, 17)] == [
        [False],
        [],
        [True],
    ]


def test_a_resting_feed_decodes_keyframes_only_until_a_frame_stands_out(tmp_path, loaded_box):
    moved = np.random.default_rng(0).integers(0, 255, (64, 96, 3), np.uint8)
    clip = write_clip(tmp_path / "clip.mp4", [paint("closed")] * 65 + [moved] * 14, 20)
    decoded, awake = [], []

    def source(stop):
        for number, chunk in enumerate(play_file(Camera(name="bay1", source=str(clip)), stop)):
            yield replace(chunk, decode=lambda chunk=chunk, n=number: decoded.append(n) or chunk.decode())

    with closing(Feed("bay1", source, 0.1)) as feed:
        feed.may_rest = True
        while capture := feed.take(0.3) or feed.problem != "the video has ended":
            awake += [capture] * (getattr(capture, "coding", None) == "predicted")
    assert [number for number in decoded if 21 < number <= 60] == [40, 60]
    assert cv2.absdiff(awake[-1].frame.luma(), cv2.cvtColor(moved, cv2.COLOR_BGR2GRAY)).mean() < 20


def test_on_a_loaded_box_an_order_or_a_move_wakes_the_camera(
    tmp_path, broker, scada, rtsp_server, loaded_box, monkeypatch
):
    clips = {end: write_clip(tmp_path / f"{end}.mp4", [paint(end)] * 15, 15) for end in ("closed", "open")}
    site = write_site(tmp_path, broker.port, switch_camera(rtsp_server.url("bay1")), mqtt="commands = true")
    looks, take = [], Feed.take
    monkeypatch.setattr(feeds, "AWAKE_S", 0.4)
    monkeypatch.setattr(
        Feed, "take", lambda *given, **named: looks.append(one := take(*given, **named)) or one
    )

    def wait_until_it_rests():
        looks.clear()
        wait_for(lambda: any(a.coding == b.coding == "keyframe" for a, b in pairwise(filter(None, looks))))
        looks.clear()

    with RtspCamera(rtsp_server.url("bay1"), clips) as yard, painted_daemon(site):
        scada.expect("switch/QS1", position="closed")
        wait_until_it_rests()
        deadline = (datetime.now(UTC) + timedelta(seconds=30)).isoformat()
        scada.send(
            "cmd/confirm", {"request_id": "1", "switch": "QS1", "expect": "closed", "deadline": deadline}
        )
        scada.expect("reply/1", verdict="closed")
        assert any(look.coding == "predicted" for look in filter(None, looks))
        wait_until_it_rests()
        yard.showing = "open"
        scada.expect("alarm/QS1.unexpected_position")
        assert any(look.coding == "predicted" for look in filter(None, looks))


def test_a_box_is_loaded_by_what_its_cameras_would_cost_and_wakes_only_a_few_at_once():
    load = BoxLoad(cores=2)
    for camera in range(12):
        assert not load.is_high
        load.declare(camera, 0.06)
    assert load.is_high
    load.declare(0, None)
    assert not load.is_high
    now_s = time.monotonic()
    assert [load.grants_stir(now_s) for _ in range(6)] == [True] * 4 + [False] * 2
    assert load.grants_stir(now_s + 1.1)


def test_a_core_that_others_share_makes_frames_dearer_only_while_they_do():
    cost = DecodingCost()
    for _ in range(50):
        cost.add(0.002, 0.006, is_predicted=True)
    assert cost.frame_s == pytest.approx(0.006)
    for _ in range(50):
        cost.add(0.015, 0.015, is_predicted=False)
    assert cost.frame_s == pytest.approx(0.002, rel=0.1)


def test_a_cameras_own_rhythm_of_frame_sizes_is_no_motion():
    sizes, group = FrameSizes(), [90_000, 9000, 2000, 2000, 6000, 2000]
    assert not any(sizes.stands_out(size, is_key=size == 90_000) for size in group * 5)
    assert sizes.stands_out(20_000, is_key=False)
