"""Video files through the command: tracking, triage, subtitles and damage."""

import struct
from fractions import Fraction

import av
import cv2
import pytest

from gridvigil.core.geodesy import Position
from gridvigil_export.rendering.cards import subtitles, write_video
from support.painted_flights import HOME, picture, pose


def findings_in(inspect, path, frames, frames_per_s=8, checks="damper,nest"):
    write_video(path, frames, frames_per_s, preset="ultrafast")
    [line] = inspect("--json", "--check", checks, path)
    assert line["status"] == "ok"
    return line["findings"]


def labels(findings):
    return sorted(finding["label"] for finding in findings)


def test_a_nest_in_400_frames_is_one_finding_with_its_sharpest_picture(inspect, card):
    def frame(n):
        pixels = picture(*[("nest", 100 + n, 180)] * (not 200 < n < 240), pan_px=n // 4)
        return pixels if n % 15 == 2 else cv2.blur(pixels, (1, 9))

    [nest] = findings_in(inspect, card / "a.mp4", map(frame, range(400)), 60)
    assert round(nest["time_s"] * 60) % 15 == 2
    assert nest["first_s"] < 0.1 < 6.4 < nest["last_s"]


@pytest.mark.parametrize("speed_px", [0, 15, 45])
def test_neighbours_stay_apart_as_they_pass(inspect, card, speed_px):
    row = [("damaged", 0), ("damaged", 70), ("intact", 140), ("damaged", 330)]
    start = 650 if speed_px else 100
    frames = (
        picture(*[(label, start + x - speed_px * n, 150) for label, x in row], pan_px=speed_px * n // 5)
        for n in range(40)
    )
    assert labels(findings_in(inspect, card / "a.mp4", frames)) == ["damaged", "damaged", "damaged", "intact"]


def test_a_flicker_is_no_defect(inspect, card):
    frames = (
        picture(("damaged" if n in (3, 9) else "intact", 200, 100), *[("nest", 400, 200)] * (n == 5))
        for n in range(16)
    )
    assert labels(findings_in(inspect, card / "a.mp4", frames, 4)) == ["intact"]


def test_panning_away_and_back_finds_the_same_nest(inspect, card):
    pans = [0] * 4 + [*range(0, 800, 80)] + [800] * 30 + [*range(800, 0, -80)] + [0] * 4
    frames = (picture(("nest", 300 - pan, 180), pan_px=pan) for pan in pans)
    assert labels(findings_in(inspect, card / "a.mp4", frames, 4)) == ["nest"]


def test_after_a_cut_a_nest_in_the_same_spot_is_another(inspect, card):
    frames = (picture(("nest", 300, 180), seed=n // 8) for n in range(24))
    assert labels(findings_in(inspect, card / "a.mp4", frames)) == ["nest"] * 3


def test_triage_says_which_stretches_are_usable_and_keeps_their_best_frames(inspect, card, tmp_path):
    write_video(card / "a.mp4", (picture() // (8 if 8 <= n < 20 or n == 3 else 1) for n in range(28)), 4)
    [line] = inspect("--json", card, "--annotate", tmp_path / "frames", "--report", tmp_path / "report")
    assert labels(line["findings"]) == ["clear"]
    stretches = [
        (entry["label"], entry.get("reason"), entry["first_s"], entry["last_s"]) for entry in line["timeline"]
    ]
    assert stretches == [("clear", None, 0, 1.75), ("unclear", "dark", 2, 4.75), ("clear", None, 5, 6.75)]
    assert len(list((tmp_path / "frames").iterdir())) == 2
    assert "reshoot 2 to 5 s: dark" in (tmp_path / "report/files.csv").read_text("utf-8")
    assert "no subtitles" in line["no_position"]


def fly_past(path):
    """A nest 13.3 m north of HOME, passed at 2 m/s."""
    easts = [-4 + n / 4 for n in range(32)]
    write_video(path, (picture(("nest", 320 - 72 * east, 180)) for east in easts), 8)
    return subtitles([pose(east, time_s=n / 8) for n, east in enumerate(easts)], 8)


def remux(source, target, cues=(), **options):
    with av.open(str(source)) as old, av.open(str(target), "w", options=options) as new:
        video = new.add_stream_from_template(old.streams.video[0])
        if cues:
            captions = new.add_mux_stream("mov_text")
            captions.time_base = Fraction(1, 8)
        for number, text in enumerate(cues):
            packet = av.Packet(struct.pack(">H", len(text)) + text.encode())
            packet.stream, packet.time_base = captions, Fraction(1, 8)
            packet.pts, packet.dts, packet.duration = number, number, 1
            new.mux(packet)
        for packet in old.demux():
            if packet.size:
                packet.stream = video
                new.mux(packet)


@pytest.mark.parametrize("embedded", [False, True])
def test_subtitles_place_a_finding_at_the_moment_of_exposure(inspect, card, tmp_path, embedded):
    text = fly_past(tmp_path / "plain.mp4")
    cues = [cue.split("\n", 2)[2] for cue in text.split("\n\n")]
    remux(tmp_path / "plain.mp4", card / "DJI_0001.MP4", cues if embedded else ())
    if not embedded:
        (card / "DJI_0001.SRT").write_text(text)
    [nest] = inspect("--json", "--check", "nest", card)[0]["findings"]
    location, aircraft = (
        Position(nest[key]["latitude"], nest[key]["longitude"]) for key in ("location", "aircraft")
    )
    assert nest["location"]["method"] == "triangulation"
    assert location.distance_m(HOME.moved(0, 13.3)) < 0.5
    assert aircraft.distance_m(HOME.moved(-4 + 2 * nest["time_s"], 0)) < 0.15


@pytest.mark.parametrize(
    ("name", "options"),
    [("a.mp4", {}), ("a.mp4", {"movflags": "faststart"}), ("a.mkv", {})],
    ids=["index last", "index first", "mkv"],
)
def test_a_truncated_video_is_an_error_and_keeps_what_was_seen(inspect, card, tmp_path, name, options):
    frames = (picture(("nest", 300, 180), pan_px=9 * n) for n in range(32))
    write_video(tmp_path / "whole.mp4", frames, 8, g="4")
    remux(tmp_path / "whole.mp4", card / name, **options)
    assert inspect("--json", card)[0]["status"] == "ok"
    data = (card / name).read_bytes()
    (card / name).write_bytes(data[: len(data) * 3 // 4])
    [line] = inspect("--json", "--check", "nest", card)
    assert (line["status"], inspect.status) == ("error", 1)
    assert "ends early" in line["reason"]
    assert labels(line["findings"]) == (["nest"] if options or name == "a.mkv" else [])


def test_damage_in_the_middle_is_reported_and_the_rest_is_checked(inspect, card):
    write_video(
        card / "a.mp4", (picture(*[("nest", 300, 180)] * (n > 24), pan_px=9 * n) for n in range(32)), 8, g="4"
    )
    data = bytearray((card / "a.mp4").read_bytes())
    data[len(data) // 3 : len(data) // 3 + 4096] = bytes(4096)
    (card / "a.mp4").write_bytes(data)
    [line] = inspect("--json", "--check", "nest", card)
    assert (line["status"], labels(line["findings"])) == ("error", ["nest"])


def test_a_playlist_under_a_videos_name_is_not_followed(inspect, card):
    write_video(card / "other.mp4", [picture()] * 2, 4)
    (card / "a.mp4").write_text("ffconcat version 1.0\nfile other.mp4\n")
    assert [line["status"] for line in inspect("--json", card)] == ["error", "ok"]
