import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridvigil.adapters.media.subtitles import parse_cues, read_subtitles, subtitles_beside
from gridvigil.core.errors import UnreadableError
from gridvigil.core.geodesy import Position
from gridvigil_export.rendering.cards import subtitles
from support.painted_flights import HOME, pose

# Latitude, longitude and height of each sample's first cue, read off the files.
SAMPLES = {
    "MAVIC3.srt": (3.41531, -3.3744, -2.4),
    "air2s.srt": (41.424724, 2.234156, 117),
    "m2zoom.SRT": (31.452012, 74.398751, None),
    "matrice_300.srt": (36.6146, -6.112, 0.3),
    "mavic_2_style.SRT": (-20.2533, 149.0251, None),
    "mavic_air2.srt": (41.420684, 2.162162, 27.3),
    "mavic_mini.SRT": (48.0771, -121.7458, 200.7),
    "mavic_pro.SRT": (-20.2533, 149.0251, 1.9),
    "old_format.SRT": (-20.2533, 149.0251, 1.9),
    "p4_rtk.SRT": (-34.237922, -58.851745, 85.8),
    "p4p_sample.SRT": (47.4692, 8.209, 45.6),
}
TEXT = subtitles(
    [pose(10 * second, yaw_deg=170 + 20 * second - 360 * bool(second)) for second in range(3)], 1
)


def read(tmp_path, data):
    (tmp_path / "a.srt").write_bytes(data)
    return read_subtitles(tmp_path / "a.srt")


@pytest.mark.parametrize("name", SAMPLES)
def test_each_real_dialect(formats, name):
    timed = read_subtitles(formats / "dji_srt" / name).timed
    first = timed[0][1]
    assert (first.aircraft.latitude, first.aircraft.longitude, first.height_m) == SAMPLES[name]
    assert first.focal_length == pytest.approx(24 / 34.6)
    assert max(first.aircraft.distance_m(later.aircraft) for _, later in timed) < 2000


def test_real_gimbal_angles_rounding_and_missing_times(formats):
    first = read_subtitles(formats / "dji_srt/p4_rtk.SRT").at(0)
    assert (first.yaw_deg, first.pitch_deg) == (110.4, -24.4)
    assert read_subtitles(formats / "dji_srt/matrice_300.srt").at(0).rounding_m == pytest.approx(11, abs=0.2)
    assert read_subtitles(formats / "dji_srt/mavic_2_style.SRT").timed[-1][0] == 468
    with pytest.raises(UnreadableError, match="hold no position"):
        read_subtitles(formats / "dji_srt/mavic_air.SRT")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_poses_are_interpolated_the_short_way_round(tmp_path, encoding, newline):
    log = read(tmp_path, TEXT.replace("\n", newline).encode(encoding))
    between = log.at(0.75)
    assert HOME.offset_m(between.aircraft) == pytest.approx((7.5, 0), abs=0.1)
    assert between.yaw_deg % 360 == pytest.approx(185)
    assert log.at(2.9) is not None
    assert log.at(6) is None


def test_a_mavic_2_counts_its_altitude_from_sea_level():
    cue = "FrameCnt : 1, DiffTime : 16ms [latitude : 31.45] [longtitude : 74.39] [altitude: 213.9] "
    first = parse_cues([(0, cue)]).at(0)
    assert (first.aircraft.altitude_m, first.height_m) == (213.9, None)


@pytest.mark.parametrize(
    ("text", "place", "height_m", "yaw_deg"),
    [
        (r"GPS(E: 20.5000, N: 10.2500, 120) ReH:30 \NISO:200", (10.25, 20.5, None), 30, None),
        (r"GPS(W: -117.-9605, N: 33.6323, -37)\NReH:4", (33.6323, -117.9605, None), 4, None),
        (
            r"GPS(W: 97.1, S: 32.5, 174.2m)\NF.PRY (1°, 1°, 9°), G.PRY (-40°, 0°, 31°)",
            (-32.5, -97.1, 174.2),
            None,
            31,
        ),
        (r"GPS(E: 97.1, N: 32.5, 17m)\NG.PRY (0.0°, 0.0°, 0.0°)", (32.5, 97.1, 17), None, None),
    ],
)
def test_autel_captions_beside_a_video(tmp_path, text, place, height_m, yaw_deg):
    (tmp_path / "MAX_0001.ASS").write_text(
        "[Events]\r\nFormat: Layer, Start, End, Style, Text\r\n"
        rf"Dialogue: 0,0:01:02.50,0:01:03.50,Default,HOME(W: 1.5, N: 2.5) 2026.3.4 10:00:00\N{text}",
        "utf-8",
    )
    [(start_s, seen)] = read_subtitles(subtitles_beside(tmp_path / "MAX_0001.MP4")).timed
    assert (start_s, seen.aircraft, seen.height_m, seen.yaw_deg) == (
        62.5,
        Position(*place),
        height_m,
        yaw_deg,
    )


def test_no_position_is_made_up_across_a_lost_fix():
    places = ["GPS(8.2,47.4,18)", *["GPS(0.0000,0.0000,0)"] * 8, "GPS(8.3,47.4,18)"]
    log = parse_cues(enumerate(places))
    assert [log.at(second) is not None for second in (0, 5, 9)] == [True, False, True]


@pytest.mark.parametrize("text", ["Hello, world", "GPS(47.4, 8.2)", "[latitude: 30,5] [longitude: 114,3]"])
def test_what_is_not_understood_is_said(tmp_path, text):
    with pytest.raises(UnreadableError, match=r"unknown format|no position"):
        read(tmp_path, f"1\n00:00:00,000 --> 00:00:01,000\n{text}\n".encode())


@given(length=st.integers(TEXT.index("\n\n"), len(TEXT)))
def test_a_file_cut_short_by_a_flat_battery_gives_no_wrong_position(tmp_path_factory, length):
    timed = read(tmp_path_factory.getbasetemp(), TEXT[:length].encode()).timed
    assert all(HOME.moved(10 * second, 0).distance_m(seen.aircraft) < 0.2 for second, seen in timed)
