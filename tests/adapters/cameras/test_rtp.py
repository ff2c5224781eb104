"""From RTP packets to frames, whatever is lost on the way and however a camera packs them."""

import struct
from contextlib import closing
from email.message import Message

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridvigil.adapters.cameras import open_camera
from gridvigil.adapters.cameras.rtp import FrameAssembler
from gridvigil.adapters.cameras.rtsp import RtspSource
from gridvigil.adapters.cameras.rtsp_messages import Answer, video_track
from gridvigil.core.site import Camera
from support.painted_yard import label_of, paint
from support.servers import Mediamtx, wait_for
from support.streams import H265, Link, RtspCamera, write_clip

START = b"\0\0\0\1"
PULLING = 'pathDefaults: {{source: "{}", sourceOnDemand: true, rtspTransport: tcp}}'
SPS, PPS = b"\x67sps", b"\x68pps"


def slices(number, count=2):
    header = b"\x41" if number % 4 else b"\x65"
    return [header + bytes([0x9A if index == 0 else 0x40, number]) * 9 for index in range(count)]


def packed(frames, marks="frames", first_number=65530):
    """H.264 in fragments of 8 bytes. The numbers wrap on the way."""
    packets = []
    for stamp, units in enumerate(frames):
        for unit in units:
            for at in range(1, len(unit), 8):
                is_last = at + 8 >= len(unit)
                is_marked = is_last and (marks == "slices" or (marks == "frames" and unit is units[-1]))
                header = struct.pack(
                    ">BBHII", 0x80, 96 | is_marked << 7, (first_number + len(packets)) % 65536, stamp, 7
                )
                flags = (at == 1) << 7 | is_last << 6 | unit[0] & 0x1F
                packets.append(header + bytes([unit[0] & 0xE0 | 28, flags]) + unit[at : at + 8])
    return packets


def assembled(packets):
    assembler = FrameAssembler("h264", 96, [SPS, PPS])
    return [frame for packet in packets for frame in assembler.add(packet)]


def annex_b(number):
    return START.join([b"", *[SPS, PPS] * (number % 4 == 0), *slices(number)])


@given(st.sets(st.integers(0, 71), max_size=5), st.sampled_from(["frames", "none"]))
def test_no_frame_counts_as_whole_after_a_loss_unless_it_is_an_intact_keyframe(lost, marks):
    packets = packed(map(slices, range(12)), marks)
    frames = assembled(packet for number, packet in enumerate(packets) if number not in lost)
    for before, frame in zip([None, *frames], frames, strict=False):
        if frame.is_whole:
            assert frame.data == annex_b(frame.stamp)
            assert frame.is_key or before is None or before.stamp == frame.stamp - 1
    intact_keys = {n for n in (0, 4, 8) if not lost & set(range(6 * n, 6 * n + 7))}
    assert intact_keys <= {frame.stamp for frame in frames if frame.is_whole and frame.is_key}


def test_a_marked_frame_does_not_wait_for_the_next():
    assert [frame.data for frame in assembled(packed([slices(0)]))] == [annex_b(0)]


def test_a_camera_that_marks_every_slice_is_understood_from_its_second_frame():
    frames = assembled(packed(map(slices, range(6)), "slices"))
    assert [(one.data, one.is_whole) for one in frames[-4:]] == [(annex_b(n), True) for n in range(1, 5)]


def test_header_extensions_padding_repeats_and_other_payloads_are_left_out():
    packets = []
    for packet in packed([slices(0)]):
        padded = b"\xb1" + packet[1:12] + b"csrc" + b"\xab\xac\0\1more" + packet[12:] + b"\0\0\3"
        packets += [padded, padded, packet[:1] + b"\x62" + packet[2:]]
    assert [(frame.data, frame.is_whole) for frame in assembled(packets)] == [(annex_b(0), True)]


@pytest.mark.parametrize(
    ("base", "control", "url"),
    [
        (None, "trackID=1", "rtsp://cam/a?b=1/trackID=1"),
        ("rtsp://cam/live/", "track1", "rtsp://cam/live/track1"),
        ("rtsp://cam/live/", "rtsp://cam:554/live/video", "rtsp://cam:554/live/video"),
        (None, "*", "rtsp://cam/a?b=1"),
    ],
)
def test_the_video_is_found_behind_the_audio(base, control, url):
    headers = Message()
    if base:
        headers["Content-Base"] = base
    text = (
        "v=0\r\na=control:*\r\nm=audio 0 RTP/AVP 8\r\na=control:sound\r\nm=video 0 RTP/AVP 105\r\n"
        f"a=control:{control}\r\na=rtpmap:105 h264/90000\r\n"
        "a=fmtp:105 x=1; sprop-parameter-sets=Z3Nwcw==,aHBwcw\r\n"
    )
    track = video_track(Answer(200, headers, text.encode()), "rtsp://cam/a?b=1")
    assert (track.url, track.payload_type, track.codec, track.parameter_sets) == (
        url,
        105,
        "h264",
        (SPS, PPS),
    )


@pytest.mark.parametrize("encoder", [H265, {}], ids=["h265", "h264"])
def test_a_fragment_lost_before_the_relay_costs_frames_and_shows_no_garbage(tmp_path, rtsp_server, encoder):
    picture = cv2.blur(
        np.random.default_rng(0).integers(0, 255, (192, 256, 1), np.uint8).repeat(3, 2), (2, 2)
    )
    clips = {"still": write_clip(tmp_path / "still.mp4", [picture] * 10, 10, **encoder)}
    losses, errors = [], []

    def lose_a_middle_fragment(packet):
        is_middle = packet[12] >> 1 == 49 and packet[14] < 64 if encoder else packet[12:14] == b"\x7c\x05"
        if is_middle and len(errors) > 15 and not losses:
            return losses.append(len(errors))
        return packet

    with (
        RtspCamera(rtsp_server.url("bay1"), clips),
        Link(rtsp_server.port) as link,
        Mediamtx(tmp_path, PULLING.format(link.url("bay1"))) as relay,
    ):
        link.on_packet = lose_a_middle_fragment
        with closing(RtspSource(Camera(name="bay1", source=relay.url("bay1")))(None)) as chunks:
            for chunk in chunks:
                capture = chunk.decode()
                errors.append(capture and cv2.absdiff(capture.frame.pixels(), picture).mean())
                if losses and len(errors) > losses[0] and None in errors[losses[0] :] and capture:
                    break
                assert len(errors) < 200, "no frame was withheld"
    assert errors[losses[0] :].count(None) == 10
    assert max(error for error in errors if error is not None) < 8


@pytest.mark.parametrize("transport", [None, "udp", "tcp"])
def test_a_camera_that_speaks_only_udp(tmp_path, transport):
    clips = {"open": write_clip(tmp_path / "open.mp4", [paint("open")] * 5, 5)}
    with (
        Mediamtx(tmp_path, transport="udp") as server,
        RtspCamera(server.url("bay1"), clips, transport="udp"),
        closing(open_camera(Camera(name="bay1", source=server.url("bay1"), transport=transport))) as feed,
    ):
        if transport == "tcp":
            wait_for(lambda: 'set transport = "udp"' in feed.problem, lambda: feed.problem)
        else:
            assert label_of(feed.take(30).frame.pixels()) == "open"


def test_other_codecs_go_through_ffmpeg(tmp_path, rtsp_server):
    clips = {"open": write_clip(tmp_path / "open.mp4", [paint("open")] * 5, 5, codec="mpeg4", g="5")}
    with (
        RtspCamera(rtsp_server.url("bay1"), clips),
        closing(open_camera(Camera(name="bay1", source=rtsp_server.url("bay1")))) as feed,
    ):
        assert label_of(feed.take(30).frame.pixels()) == "open"
