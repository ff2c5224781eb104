"""What is decoded, what is skipped, and what is withheld."""

import threading
from contextlib import closing
from dataclasses import replace
from itertools import pairwise

import av
import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridvigil.adapters.cameras.decoding import Decoder, packet_of, to_frame
from gridvigil.adapters.cameras.feed import UNDATED, Feed
from gridvigil.adapters.cameras.h264 import FrameCounter
from gridvigil.adapters.cameras.timing import BEHIND, StreamClock
from gridvigil.adapters.cameras.video import play_file
from gridvigil.core.site import Camera
from support.demo_bay import PICTURES
from support.painted_yard import label_of, paint
from support.streams import H265, write_clip

ENCODERS = {
    "h264": {},
    "h264 baseline": {"profile": "baseline"},
    "h264 with b-frames": {"x264": "bframes=3"},
    "h264 interlaced with scaling lists": {
        "x264": "bframes=0:cqm4=" + ",".join(map(str, range(9, 25))) + ":tff=1"
    },
    "h265": H265,
}


class NoWaiting(threading.Event):
    def wait(self, timeout=None):
        return False


def chunks_of(path):
    return list(play_file(Camera(name="bay1", source=str(path)), NoWaiting()))


def without_packet(path, lost):
    damaged = path.with_stem("damaged")
    with av.open(path) as whole, av.open(damaged, "w") as copy:
        stream = copy.add_stream_from_template(whole.streams.video[0])
        for number, packet in enumerate(whole.demux()):
            if packet.size and number != lost:
                packet.stream = stream
                copy.mux(packet)
    return damaged


@pytest.mark.parametrize("encoder", ENCODERS)
def test_frames_after_a_lost_keyframe_are_withheld_until_the_next(tmp_path, encoder):
    pictures = [paint("open")] * 20 + [paint("closed")] * 40
    clip = write_clip(tmp_path / "clip.mp4", pictures, 20, **ENCODERS[encoder])
    assert sum(chunk.decode() is not None for chunk in chunks_of(clip)) >= 58

    chunks = chunks_of(without_packet(clip, 20))
    shown = [capture and label_of(capture.frame.pixels()) for capture in (chunk.decode() for chunk in chunks)]
    assert set(shown[20:39]) == {None}
    assert set(shown[42:]) == {"closed"}


def test_frames_after_a_lost_or_truncated_frame_are_withheld(tmp_path):
    clip = write_clip(tmp_path / "clip.mp4", [paint("open")] * 5 + [paint("closed")] * 35, 20)
    decoded = [chunk.decode() is not None for chunk in chunks_of(without_packet(clip, 5))]
    assert decoded == [True] * 5 + [False] * 14 + [True] * 20

    noise = np.random.default_rng(0).integers(0, 255, (64, 96, 3), np.uint8)
    stream = write_clip(tmp_path / "bare.h264", [noise] * 40, 20).read_bytes()
    second_frame = stream.index(b"\0\0\0\1\x41")
    (tmp_path / "cut.h264").write_bytes(stream[: second_frame - 1500] + stream[second_frame:])
    assert [chunk.decode() is not None for chunk in chunks_of(tmp_path / "cut.h264")] == [False] * 20 + [
        True
    ] * 20


def test_most_h265_keyframes_that_were_cut_before_they_were_sent_are_withheld(tmp_path):
    noise = np.random.default_rng(0).integers(0, 30, PICTURES["closed"].shape, np.uint8)
    clip = write_clip(
        tmp_path / "bare.hevc", [cv2.add(PICTURES["closed"], noise)], preset="ultrafast", **H265
    )
    whole = clip.read_bytes()

    def decoded(data):
        return Decoder("hevc").chunk(packet_of(data, 0, is_key=True, is_corrupt=False), 0).decode()

    assert decoded(whole).unchecked_group is not None
    cuts = np.linspace(0.1, 0.7, 10) * len(whole)
    assert sum(decoded(whole[:at] + whole[at + 1400 :]) is None for at in cuts.astype(int)) >= 7


def test_skipping_to_a_keyframe_changes_no_pixel(tmp_path):
    noise = np.random.default_rng(0).integers(0, 255, (64, 96, 3), np.uint8)
    clip = write_clip(tmp_path / "clip.mp4", [np.roll(noise, shift, 1) for shift in range(30)], 10)
    every = [chunk.decode().frame.pixels() for chunk in chunks_of(clip)]
    for number, chunk in enumerate(chunks_of(clip)):
        if number % 10 < 4:
            assert np.array_equal(chunk.decode().frame.pixels(), every[number])


def test_looks_fall_on_keyframes_so_that_much_is_never_decoded(tmp_path):
    clip = write_clip(tmp_path / "clip.mp4", [paint("closed")] * 60, 10)
    decoded = []

    def counted(chunk):
        return replace(chunk, decode=lambda: decoded.append(chunk) or chunk.decode())

    def source(stop):
        yield from map(counted, play_file(Camera(name="bay1", source=str(clip)), stop))

    with closing(Feed("bay1", source, 0.2)) as feed:
        looks_s = [feed.take(30).taken_s, *(capture.taken_s for capture in iter(lambda: feed.take(1), None))]
    assert len(decoded) <= 45
    assert np.median([later - earlier for earlier, later in pairwise(looks_s)]) == pytest.approx(
        0.2, abs=0.05
    )


@pytest.mark.parametrize("colours", ["ITU601", "ITU709"])
@pytest.mark.parametrize("span", ["MPEG", "JPEG"])
def test_a_crop_has_the_colours_of_the_whole_picture(colours, span):
    picture = cv2.resize(np.random.default_rng(0).integers(30, 225, (3, 4, 3), np.uint8), (322, 242))
    encoded = av.VideoFrame.from_ndarray(picture, format="bgr24").reformat(
        format="yuv420p", dst_colorspace=colours, dst_color_range=span
    )
    frame = to_frame(encoded)
    assert frame.luma().shape == (242, 322)
    assert cv2.absdiff(frame.crop((33, 51, 200, 181)), picture[51:181, 33:200]).mean() < 1.5
    assert cv2.absdiff(frame.pixels((80, 60)), cv2.resize(picture, (80, 60))).mean() < 2


@given(st.lists(st.tuples(st.sampled_from([0x41, 0x65, 0x67, 0x01]), st.binary(max_size=40)), max_size=6))
def test_any_bytes_are_safe_to_count(units):
    counter = FrameCounter()
    for header, body in units:
        assert counter.follows_on(memoryview(b"\0\0\1" + bytes([header]) + body)) in (True, False)


@given(st.lists(st.floats(0, 2), min_size=1, max_size=60), st.floats(-1e5, 1e5))
def test_a_frame_is_never_dated_after_its_arrival(delays_s, first_stamp_s):
    clock, arrived_s = StreamClock(), 0
    for number, delay_s in enumerate(delays_s):
        arrived_s = max(arrived_s, number / 25 + delay_s)
        taken_s = clock.taken_s(first_stamp_s + number / 25, arrived_s)
        assert number / 25 - 1e-6 <= taken_s <= arrived_s + 1e-6 or (taken_s == UNDATED and number <= 5)


def test_frames_from_a_buffer_keep_their_age_and_a_long_backlog_is_not_looked_at():
    clock = StreamClock()
    clock.taken_s(0.0, 100.0)
    assert clock.taken_s(0.4, 102.0) == pytest.approx(100.4, abs=0.01)
    assert (clock.taken_s(0.44, 103.0), clock.problem) == (UNDATED, BEHIND)


def test_a_slow_camera_clock_and_restarted_time_stamps_are_no_delay():
    clock = StreamClock()
    for second in range(3600):
        clock.taken_s(second * 0.99, second)
    assert clock.taken_s(0.0, 3600) == 3600
