"""What the daemon makes of frozen, slow and resting cameras."""

from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import cv2
import numpy as np
import pytest

from gridvigil.adapters.cameras import feed as feeds
from gridvigil.adapters.cameras import freezing
from gridvigil.adapters.cameras.feed import Capture, Feed
from gridvigil.adapters.cameras.turns import Turns
from gridvigil.adapters.cameras.video import play_file
from gridvigil.adapters.site_file import load_site
from gridvigil.core.site import Camera
from gridvigil.daemon.recent_verdict import RecentVerdict
from gridvigil.daemon.service import Daemon
from gridvigil.daemon.unproven_travel import UnprovenTravel
from gridvigil.switches.enrolment.view import View
from gridvigil.switches.observations import Observation, PoleObservation, SwitchObservation
from gridvigil.switches.state.camera_watch import CameraWatch
from gridvigil.switches.state.switch_state import combine
from gridvigil.vision.frame import Frame
from gridvigil.vision.resizing import crop
from support.demo_bay import PICTURES, REGIONS, enrolled_bay
from support.painted_yard import paint, painted_daemon, switch_camera, write_site
from support.servers import SnapshotCamera, wait_for
from support.streams import RtspCamera, write_clip


@pytest.fixture
def loaded_box(monkeypatch):
    monkeypatch.setattr(Turns, "busy_share", 0.7)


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
        feed.set_demand("steady")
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


def test_a_busy_box_judges_an_unchanged_picture_less_often_and_a_move_twice(
    tmp_path, broker, scada, loaded_box
):
    judged = []

    def counting_view(*given):
        view = View(*given)
        return lambda frame: judged.append(view(frame)) or judged[-1]

    with SnapshotCamera(PICTURES["closed"]) as camera:
        site = write_site(tmp_path, broker.port, enrolled_bay(tmp_path / "state", camera.url))
        with Daemon(load_site(site), make_view=counting_view):
            scada.expect("switch/QS1", position="closed", quality="good")
            served, since, before = [], scada.mark(), len(judged)
            camera.answer = served.append
            wait_for(lambda: len(served) > 15 and len(judged) > before + 1)
            assert len(judged) - before < len(served) / 2
            assert {one["quality"] for one in scada.payloads("switch/QS1", since)} <= {"good"}
            camera.picture = PICTURES["open"]
            scada.expect("alarm/QS1.unexpected_position")
            assert [one.switches["QS1"].poles[0].label for one in judged].count("open") >= 2


@pytest.mark.parametrize("contrast", [1, 0.3, 0.1])
def test_no_verdict_is_renewed_past_a_gap_in_any_light_nor_for_long(contrast):
    def exposed(picture, seed):
        grain = np.random.default_rng(seed).normal(0, 1, (*picture.shape[:2], 1))
        return Frame.of(cv2.convertScaleAbs(contrast * picture + grain))

    closed = PICTURES["closed"]
    boxes = [tuple(np.multiply(region, closed.shape[1::-1] * 2)) for region in REGIONS]
    seen = SwitchObservation(tuple(PoleObservation("closed", 1, box) for box in boxes), commissioned=True)
    recent = RecentVerdict.of(Observation({"QS1": seen}), exposed(closed, 0), 0)
    assert recent.holds_for(exposed(closed, 1), 2) or contrast < 1
    assert not recent.holds_for(exposed(closed, 0), 4.6)
    for box in boxes:
        broken = closed.copy()
        pole, opened = crop(broken, box), crop(PICTURES["open"], box)
        columns = np.s_[:, pole.shape[1] * 48 // 100 : pole.shape[1] * 52 // 100]
        pole[columns] = opened[columns]
        assert not recent.holds_for(exposed(broken, 1), 2)
    doubted = Observation({"QS1": replace(seen, advice="faint")})
    assert RecentVerdict.of(doubted, exposed(closed, 0), 0) is None


@pytest.mark.parametrize(
    ("label", "later_s", "is_repeated"), [("open", 0.5, True), ("closed", 0.5, False), ("open", 60, False)]
)
def test_only_the_same_verdict_a_moment_before_counts_as_a_second_one(label, later_s, is_repeated):
    def verdict(label, taken_s, earlier=None):
        seen = SwitchObservation((PoleObservation(label, 1, (0, 0, 50, 50)),), commissioned=True)
        return RecentVerdict.of(Observation({"QS1": seen}), Frame.of(PICTURES["open"]), taken_s, earlier)

    first = verdict(label, 0)
    assert (first.is_repeated, verdict("open", later_s, first).is_repeated) == (False, is_repeated)


def test_in_h265_a_position_between_the_ends_counts_only_past_a_keyframe():
    def votes(*looks):
        travel = UnprovenTravel()
        for labels, coding, group in looks:
            seen = SwitchObservation(tuple(PoleObservation(label, 1, (0, 0, 1, 1)) for label in labels))
            vetted = travel.vetted(Observation({"QS1": seen}), Capture(0, None, coding, group))
            yield combine(vetted.switches["QS1"].poles)

    apart, opened = ("open", "closed"), ("open", "open")
    cut = [(apart, "predicted", 1)] * 2
    assert list(votes(*cut, (opened, "predicted", 1), (apart, "predicted", 2))) == [None, None, "open", None]
    assert list(votes(*cut, *[(apart, "predicted", 2)] * 2)) == [None, None, "bad", "bad"]
    assert list(votes((apart, "keyframe", 1), *cut)) == ["bad"] * 3
    assert list(votes((apart, "predicted", None))) == ["bad"]
