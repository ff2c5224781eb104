"""Pictures that look fresh and are not: frozen, cached, or behind a slow link."""

import time
from contextlib import closing
from email.utils import formatdate
from itertools import count

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridvigil.adapters.cameras import feed as feeds
from gridvigil.adapters.cameras import freezing, open_camera, timing
from gridvigil.adapters.cameras.feed import UNDATED
from gridvigil.adapters.cameras.freezing import FreezeWatch
from gridvigil.adapters.cameras.timing import StreamClock
from gridvigil.core.site import Camera, Switch
from gridvigil.vision.frame import Frame
from support.demo_bay import PICTURES, REGIONS
from support.painted_yard import paint
from support.servers import SnapshotCamera, wait_for
from support.streams import H265, Link, RtspCamera, constant_rate, keyframes_of, write_clip

BAY = cv2.resize(PICTURES["closed"], (480, 270), interpolation=cv2.INTER_AREA)
WHOLE = ((0, 0, 1, 1),)


def exposed(number, noise=0.0, clock=None):
    grain = np.random.default_rng(number).standard_normal((*BAY.shape[:2], 1), np.float32) if noise else 0
    picture = np.clip(BAY + noise * grain + 0.5, 0, 255).astype(np.uint8) if noise else BAY.copy()
    return (
        picture if clock is None else cv2.putText(picture, f"12:00:{clock:02}", (8, 20), 0, 0.5, (255,) * 3)
    )


def as_jpeg(picture, quality=80):
    return Frame.of(cv2.imdecode(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1], 1))


def frozen_at_each_keyframe(clip, regions=REGIONS):
    watch = FreezeWatch({"QS1": regions})
    return [
        watch.is_frozen(one.frame, 2 * n, is_keyframe=True, quantisers=one.quantisers)
        for n, one in enumerate(keyframes_of(clip))
    ]


def feed_of(source, **settings):
    switch = Switch(name="QS1", regions=REGIONS)
    return closing(open_camera(Camera(name="bay1", source=source, switches=(switch,), **settings)))


def look_until(feed, problem):
    wait_for(lambda: not feed.take(0.1) and feed.problem == problem, lambda: feed.problem)


@pytest.mark.parametrize("regions", [REGIONS, WHOLE], ids=["beside the clock", "around the clock"])
@pytest.mark.parametrize("clock", [False, True])
def test_snapshots_are_frozen_after_ten_seconds_and_thaw_at_once(regions, clock):
    watch = FreezeWatch({"QS1": regions})
    frozen = [
        watch.is_frozen(as_jpeg(exposed(0, 1, second if clock else None)), second) for second in range(12)
    ]
    assert frozen == [False] * 10 + [True] * 2
    assert not watch.is_frozen(as_jpeg(exposed(1, 1)), 12)


@pytest.mark.parametrize("cached", [2, 3, 20])
def test_old_snapshots_that_are_served_in_turn_are_frozen_too(cached):
    watch, old = FreezeWatch({"QS1": REGIONS}), [as_jpeg(exposed(n, 2)) for n in range(cached)]
    frozen = [watch.is_frozen(old[second % cached], second) for second in range(cached + 11)]
    assert frozen == [False] * (cached + 9) + [True] * 2
    assert not watch.is_frozen(as_jpeg(exposed(cached, 2)), cached + 11)


@pytest.mark.parametrize("quality", [40, 90])
def test_a_still_yard_with_faint_noise_is_not_frozen(quality):
    watch = FreezeWatch({"QS1": REGIONS})
    assert not any(watch.is_frozen(as_jpeg(exposed(n, 0.3), quality), 4 * n) for n in range(60))


@pytest.mark.parametrize("noise", [0, 0.5])
def test_a_pole_of_a_few_pixels_is_judged_too(noise):
    watch = FreezeWatch({"QS1": WHOLE})
    frozen = [watch.is_frozen(as_jpeg(exposed(n, noise)[170:235, 150:167]), 2 * n) for n in range(6)]
    assert frozen == [False] * 5 + [not noise]


def test_one_frozen_tile_of_a_split_screen_is_enough_and_a_flat_region_says_nothing():
    watch = FreezeWatch(
        {"live": [(0, 0, 0.5, 1)], "frozen": [(0.5, 0, 1, 1)], "tiny": [(0, 0, 0.001, 0.001)]}
    )
    assert [watch.is_frozen(as_jpeg(np.hstack([exposed(n, 1), BAY])), 5 * n) for n in range(3)][-1]
    watch = FreezeWatch({"sky": WHOLE})
    assert not any(watch.is_frozen(Frame.of(np.full_like(BAY, 255)), 5 * n) for n in range(4))


@pytest.mark.parametrize(("noise", "is_frozen"), [(0, True), (0.4, False)])
@pytest.mark.parametrize("quality", ["23", "38"])
def test_video_under_a_running_clock_is_judged_by_its_keyframes(tmp_path, noise, is_frozen, quality):
    pictures = (picture for n in range(14) for picture in [exposed(n, noise, n)] * 10)
    frozen = frozen_at_each_keyframe(write_clip(tmp_path / "clip.mp4", pictures, 10, crf=quality))
    assert frozen[-1] == any(frozen) == is_frozen


def textured_yard(freezes, seconds=30):
    """The bay has too little detail to starve an encoder."""
    rng = np.random.default_rng(0)
    texture = cv2.GaussianBlur(rng.normal(0, 90, (270, 480)), (0, 0), 1.5)[..., None]
    grain = rng.normal(0, 0.4, (270 + 5 * seconds, 480, 1))
    for number in range(5 * seconds):
        picture = np.clip(BAY + texture + grain[0 if freezes else number :][:270] + 0.5, 0, 255)
        yield cv2.putText(picture.astype(np.uint8), f"12:00:{number // 5:02}", (8, 20), 0, 0.5, (255,) * 3)


@pytest.mark.parametrize("freezes", [True, False])
@pytest.mark.parametrize(
    ("rate", "preset"),
    [(constant_rate(150), "veryfast"), ("qp=42", "ultrafast")],
    ids=["starved constant rate", "coarse constant quantiser"],
)
def test_an_encoders_own_error_is_not_taken_for_noise_nor_its_coarseness_for_none(
    tmp_path, rate, preset, freezes
):
    alike_on_any_machine = {"x264": f"{rate}:threads=1:cpu-independent=1", "tune": "zerolatency"}
    clip = write_clip(tmp_path / "clip.mp4", textured_yard(freezes), 5, preset=preset, **alike_on_any_machine)
    frozen = frozen_at_each_keyframe(clip)
    assert frozen[-1] == any(frozen) == freezes


@pytest.mark.parametrize(("keyframes", "is_frozen"), [(2, True), (8, True), (10, False)])
def test_a_short_loop_is_frozen(keyframes, is_frozen):
    watch, loop = FreezeWatch({"QS1": REGIONS}), [Frame.of(exposed(n, 1)) for n in range(keyframes)]
    assert [watch.is_frozen(loop[n % keyframes], 2 * n, is_keyframe=True) for n in range(20)][-1] == is_frozen


def test_but_not_one_in_which_the_switch_moves():
    watch, loop = FreezeWatch({"QS1": REGIONS}), [Frame.of(PICTURES[end]) for end in ("closed", "open")]
    assert not any(watch.is_frozen(loop[n // 3 % 2], 2 * n, is_keyframe=True) for n in range(20))


def test_a_left_edge_that_repeats_gives_a_freeze_away():
    watch, edge = FreezeWatch({"QS1": REGIONS}), exposed(0, 1)[:, :40]
    frames = (Frame.of(np.hstack([edge, exposed(n, 1)[:, 40:]])) for n in range(6))
    assert [watch.is_frozen(one, 2 * n, is_keyframe=True) for n, one in enumerate(frames)][-2:] == [
        False,
        True,
    ]


@pytest.mark.parametrize("freezes", [True, False])
def test_h265_under_a_running_clock_is_judged_by_a_jump_in_what_repeats(tmp_path, freezes):
    pictures = (exposed(min(n, 5) if freezes else n, 0.4, n) for n in range(18))
    frozen = frozen_at_each_keyframe(write_clip(tmp_path / "clip.mp4", pictures, 1, **H265))
    assert frozen[-1] == any(frozen) == freezes


def with_a_still_part(number, brighter=0):
    picture = exposed(number, 1)
    picture[:, 380:] = BAY[:, 380:]
    return Frame.of(cv2.add(picture, (brighter,) * 3))


def test_what_a_camera_always_repeats_is_no_freeze():
    watch = FreezeWatch({"QS1": [(0, 0, 0.7, 1)]})
    assert not any(watch.is_frozen(with_a_still_part(n), 2 * n, is_keyframe=True) for n in range(20))


@pytest.mark.parametrize(("brighter", "is_frozen"), [(0, True), (6, False)])
def test_new_repeats_are_a_freeze_unless_the_light_changed_with_them(brighter, is_frozen):
    watch = FreezeWatch({"QS1": [(0, 0, 0.7, 1)]})
    frames = [Frame.of(exposed(n, 1)) if n < 6 else with_a_still_part(n, brighter) for n in range(20)]
    assert [watch.is_frozen(one, 2 * n, is_keyframe=True) for n, one in enumerate(frames)][-1] == is_frozen


def test_a_caption_on_a_black_edge_is_no_freeze():
    watch = FreezeWatch({"QS1": REGIONS})
    for number in range(12):
        picture = exposed(number, 1)
        picture[:, :60] = 0
        for row in range(60, 220, 20):
            cv2.putText(picture, "Bay 1", (0, row), 0, 0.5, (255,) * 3)
        assert not watch.is_frozen(Frame.of(picture), 2 * number, is_keyframe=True)


def test_a_frozen_stream_stays_frozen_over_a_reconnection(tmp_path, rtsp_server, monkeypatch):
    monkeypatch.setattr(freezing, "FROZEN_S", 1)
    clips = {
        "live": write_clip(tmp_path / "live.mp4", (exposed(n, 1) for n in range(150)), 5),
        "frozen": write_clip(tmp_path / "frozen.mp4", [BAY] * 5, 5),
    }
    with (
        RtspCamera(rtsp_server.url("bay1"), clips) as yard,
        Link(rtsp_server.port) as link,
        feed_of(link.url("bay1"), looks_per_s=5) as feed,
    ):
        first_s = feed.take(30).taken_s
        while feed.take(30).taken_s < first_s + 1.5:
            assert feed.problem is None
        yard.showing = "frozen"
        look_until(feed, feeds.FROZEN)
        link.hang_up()
        wait_for(lambda: feed.problem != feeds.FROZEN)
        wait_for(lambda: feed.problem == feeds.FROZEN)
        assert not any(feed.take(0.3) for _ in range(3))
        yard.showing = "live"
        wait_for(lambda: feed.take(1))


def test_one_snapshot_served_for_ever_is_frozen(monkeypatch):
    monkeypatch.setattr(freezing, "FROZEN_S", 0.4)
    with SnapshotCamera(BAY) as camera, feed_of(camera.url, looks_per_s=10) as feed:
        camera.noise = 0
        look_until(feed, feeds.FROZEN)
        camera.noise = 1
        wait_for(lambda: feed.take(1))


def test_a_snapshot_is_as_old_as_its_cache_says():
    with SnapshotCamera(paint("closed")) as camera:
        camera.headers = {"Age": 86400}
        with feed_of(camera.url, looks_per_s=10) as feed:
            wait_for(lambda: "Age header" in feed.problem)
            assert feed.take(0.2) is None
            camera.headers = {"Age": 2}
            assert feed.take(30).taken_s <= time.monotonic() - 2


@pytest.mark.parametrize(
    ("taken_ago_s", "clock_slow_s", "trust_clock", "is_old"),
    [(20, 0, True, True), (20, 0, False, False), (0, 20, True, False), (0, 8 * 3600, True, False)],
)
def test_a_snapshots_date_counts_by_the_cameras_own_clock(
    monkeypatch, taken_ago_s, clock_slow_s, trust_clock, is_old
):
    def date(ago_s=0):
        return formatdate(time.time() - clock_slow_s - ago_s, usegmt=True)

    monkeypatch.setattr("http.server.BaseHTTPRequestHandler.date_time_string", lambda _: date())
    with SnapshotCamera(paint("closed")) as camera:
        camera.answer = lambda _: (200, {"Last-Modified": date(taken_ago_s)})
        with feed_of(camera.url, trust_clock=trust_clock) as feed:
            wait_for(lambda: feed.problem != "connecting")
            assert feed.problem == (timing.STATED_OLD if is_old else None)
            assert (feed.take(0.1 if is_old else 30) is None) == is_old


@pytest.fixture
def clips(tmp_path):
    return {"closed": write_clip(tmp_path / "closed.mp4", [paint("closed")] * 10, 10)}


def test_lag_behind_a_relay_is_not_forgotten_by_reconnecting(rtsp_server, clips):
    with RtspCamera(rtsp_server.url("bay1"), clips) as yard, feed_of(rtsp_server.url("bay1")) as feed:
        assert feed.take(30)
        yard.lag_s = 4.5  # the link stalls for longer than the feed waits, and then runs at its old pace
        wait_for(lambda: "no video" in (feed.problem or ""))
        wait_for(lambda: feed.problem == timing.BEHIND, lambda: feed.problem)
        assert feed.take(1) is None
        yard.lag_s = 0
        assert time.monotonic() - feed.take(30).taken_s < 3


def test_a_lag_from_before_the_start_shows_in_the_cameras_capture_time(rtsp_server, clips):
    packets = count(15)

    def twenty_seconds_earlier(packet):
        """In place of some video, as mediamtx's own first sender report takes ten seconds."""
        if next(packets) % 41 != 20 or packet[1] == 200:
            return packet
        ntp = round((time.time() + 2_208_988_800 - 20) * 2**32) % 2**64
        return b"\x80\xc8\0\6" + packet[8:12] + ntp.to_bytes(8) + packet[4:8] + bytes(8)

    with RtspCamera(rtsp_server.url("bay1"), clips), Link(rtsp_server.port) as link:
        link.on_packet = twenty_seconds_earlier
        with feed_of(link.url("bay1")) as feed, feed_of(link.url("bay1"), trust_clock=False) as distrusting:
            look_until(feed, timing.STATED_OLD)
            assert distrusting.take(30)


def played(clock, first_stamp_s, start_s, seconds, sender=1):
    clock.resume(sender, first_stamp_s, start_s)
    return [clock.taken_s(first_stamp_s + n / 5, start_s + n / 5) for n in range(5 * seconds)]


@given(st.floats(3, 500), st.lists(st.tuples(st.floats(0.5, 8), st.floats(0, 4)), min_size=1, max_size=4))
def test_neither_reconnections_nor_replayed_frames_nor_time_make_a_lag_fresh(lag_s, pauses_and_replays_s):
    clock, stamp_s = StreamClock(), 1010.0
    assert played(clock, 1000, 0, 10)[-1] != UNDATED
    for pause_s, replay_s in pauses_and_replays_s:
        stamp_s += pause_s
        assert set(played(clock, stamp_s - replay_s, stamp_s - 1000 + lag_s, 200)) == {UNDATED}
        stamp_s += 200


@pytest.mark.parametrize(("sender", "first_stamp_s"), [(2, 1012), (1, 1000), (1, 5), (1, 90_000)])
def test_a_camera_that_starts_its_time_stamps_anew_is_not_behind(sender, first_stamp_s):
    clock = StreamClock()
    played(clock, 1000, 0, 1)
    assert played(clock, first_stamp_s, 60, 1, sender)[-1] == pytest.approx(60.8)


def test_a_stated_lag_outlasts_a_new_series_until_the_camera_speaks_again():
    clock = StreamClock()
    played(clock, 1000, 0, 1)
    clock.hear_capture_time(1001, -19)
    assert clock.taken_s(1001, 1) == UNDATED
    assert set(played(clock, 0, 2, 5, sender=2)) == {UNDATED}
    clock.hear_capture_time(5, 7)
    assert clock.taken_s(5, 7) == pytest.approx(7)
