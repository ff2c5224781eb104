"""Picture files as cameras write them, and as cards damage them."""

import io
import re
import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from gridvigil.adapters.media.photos import decode_photo, read_photo
from gridvigil.core.errors import UnreadableError
from gridvigil_export.rendering.cards import write_photo
from support.painted_flights import picture, pose

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:PIL")
PIXELS = picture(("nest", 100, 80))[:160, :240]


def saved(kind="JPEG", mode="RGB", **options):
    file = io.BytesIO()
    Image.fromarray(PIXELS[..., ::-1]).convert(mode).save(file, kind, **options)
    return file.getvalue()


def as_pillow_shows(data):
    return np.asarray(ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("RGB"))[..., ::-1]


def differ(first, second):
    return np.abs(first.astype(int) - second).mean()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
@pytest.mark.parametrize("orientation", range(10))
def test_every_orientation_comes_out_upright(kind, orientation):
    exif = Image.Exif()
    exif[0x112] = orientation
    data = saved(kind, exif=exif)
    photo, upright = decode_photo(data), as_pillow_shows(data)
    assert (
        (photo.height, photo.width)
        == upright.shape[:2]
        == ((240, 160) if 5 <= orientation <= 8 else (160, 240))
    )
    assert differ(photo.pixels(), upright) < 1
    assert differ(decode_photo(data).pixels(2), upright[::2, ::2]) < 5


def test_real_samples_match_pillow_and_fail_when_cut(formats):
    paths = [
        *formats.glob("exif_orientation/*.jpg"),
        *formats.glob("jpeg_variants/[a-z]*"),
        *formats.glob("*/bright*"),
    ]
    assert len(paths) == 14
    for path in paths:
        data = path.read_bytes()
        assert differ(read_photo(path).pixels(), as_pillow_shows(data)) < 1, path
        with pytest.raises(UnreadableError, match="ends early"):
            decode_photo(data[: len(data) * 2 // 5]).pixels(2)


@pytest.mark.parametrize(
    "data",
    [saved(), saved(progressive=True), saved(mode="CMYK"), saved(mode="L"), saved("PNG"), saved("BMP")],
    ids=len,
)
@pytest.mark.parametrize("share", [0.01, 0.5, 0.98])
def test_a_truncated_picture_is_an_error(data, share):
    assert differ(decode_photo(data).pixels(), as_pillow_shows(data)) < 1
    with pytest.raises(UnreadableError, match="ends early"):
        decode_photo(data[: round(len(data) * share)]).pixels()


JPEG = saved(quality=90)
SCAN = JPEG.index(b"\xff\xda")
ODDITIES = {
    "a trailer": JPEG + b"\0maker's notes" * 50,
    "padding before the end": JPEG[:-2] + bytes(3000) + JPEG[-2:],
    "a few stray bytes before the end": JPEG[:-2] + b"\x55" * 12 + JPEG[-2:],
    "bytes between segments": JPEG[:SCAN] + b"\0\1\2" + JPEG[SCAN:],
    "unused scan fields": JPEG[: SCAN + 11] + bytes(3) + JPEG[SCAN + 14 :],
    "an unknown JFIF version": JPEG.replace(b"JFIF\0\1", b"JFIF\0\7"),
    "broken EXIF": JPEG[:2] + b"\xff\xe1\0\x14Exif\0\0II*\0\xff\xff\0\0junk" + JPEG[2:],
    "no end marker": JPEG[:-2],
    "padding in place of the end marker": JPEG[:-2] + bytes(3000),
    "the next frame in place of the end marker": JPEG[:-2] + saved(quality=20),
    "a broken list of pictures": JPEG[:2] + b"\xff\xe2\0\x0cMPF\0broken" + JPEG[2:],
}


@pytest.mark.parametrize("oddity", ODDITIES)
def test_harmless_oddities_change_nothing_and_hide_no_damage(oddity):
    data = ODDITIES[oddity]
    assert np.array_equal(decode_photo(data).pixels(), decode_photo(JPEG).pixels())
    with pytest.raises(UnreadableError):
        decode_photo(data[:2000] + data[3500:]).pixels()


@pytest.mark.parametrize(
    "data",
    [
        JPEG[:2000] + bytes(len(JPEG) - 2000),
        JPEG[:2000] + bytes(30_000) + JPEG[-2:],
        JPEG[:2000] + bytes(2048) + JPEG[4048:],
        JPEG[:2000] + b"\xff" * 2048 + JPEG[4048:],
    ],
    ids=["never written", "a hole before the end", "a zeroed block", "an erased block"],
)
def test_holes_are_errors(data):
    with pytest.raises(UnreadableError, match="damaged"):
        decode_photo(data).pixels()


def padded(data, padding):
    scan = data.index(b"\xff\xda")
    return data[:scan] + re.sub(rb"(?=\xff[\xc4\xd0-\xda])", padding, data[scan:])


LAYOUTS = {
    "rows": saved(restart_marker_rows=1),
    "blocks": saved(restart_marker_blocks=7, subsampling=1, optimize=True),
    "grey": saved(mode="L", restart_marker_blocks=50),
    "CMYK": saved(mode="CMYK", restart_marker_rows=3),
    "progressive": saved(progressive=True),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("padding", [b"", bytes(1), bytes(9), bytes(300), b"\xff" * 5], ids=len)
def test_padding_before_markers_and_a_lost_end_marker_change_nothing(layout, padding):
    data, whole = padded(LAYOUTS[layout], padding), decode_photo(LAYOUTS[layout]).pixels()
    assert np.array_equal(decode_photo(data).pixels(), whole)
    assert np.array_equal(decode_photo(data[:-2]).pixels(), whole)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_picture_cut_at_any_marker_is_an_error(layout):
    data = padded(LAYOUTS[layout], bytes(9))
    cuts = [found.start() for found in re.finditer(rb"\xff[\xd0-\xd7\xda]", data)]
    assert len(cuts) > 5
    for cut in cuts:
        with pytest.raises(UnreadableError, match="ends early"):
            decode_photo(data[:cut]).pixels()


@pytest.mark.parametrize("interval", range(9))
def test_padding_hides_no_hole_in_a_later_interval(interval):
    data = padded(LAYOUTS["rows"], bytes(40))
    start = [found.end() for found in re.finditer(rb"\xff[\xd0-\xd7]", data)][interval]
    with pytest.raises(UnreadableError, match="damaged"):
        decode_photo(data[: start + 20] + data[start + 120 :]).pixels()


def test_the_pixel_limit_is_held_against_the_header():
    at = JPEG.index(b"\xff\xc0") + 5
    with pytest.raises(UnreadableError, match="60000x50000 is over the limit of 127 megapixels"):
        decode_photo(JPEG[:at] + struct.pack(">HH", 50_000, 60_000) + JPEG[at + 4 :])


@pytest.fixture(scope="module")
def tagged(tmp_path_factory):
    path = tmp_path_factory.mktemp("tags") / "a.jpg"
    write_photo(path, PIXELS[:32, :32], pose(yaw_deg=-40))
    return path.read_bytes()


@settings(max_examples=300)
@given(changes=st.lists(st.tuples(st.integers(2, 1200), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_damaged_header_gives_a_picture_or_a_named_error(tagged, changes):
    data = bytearray(tagged)
    for at, byte in changes:
        data[at % len(data)] = byte
    try:
        photo = decode_photo(bytes(data))
        shape = photo.pixels(8).shape
    except UnreadableError:
        return
    assert shape == (-(-photo.height // 8), -(-photo.width // 8), 3)


def test_tags_may_be_misspelt_empty_or_without_a_fix(tagged):
    def pose_after(old, new):
        assert old in tagged
        return decode_photo(tagged.replace(old, new.ljust(len(old)))).tags.pose

    assert pose_after(b'GpsLongitude="+114.30000000"', b'GpsLongtitude="-114.3"').aircraft.longitude == -114.3
    assert pose_after(b'GimbalYawDegree="-40.00000000"', b'GimbalYawDegree=""').yaw_deg is None
    assert pose_after(b'"+30.50000000"', b'"nan"') is None


def test_dji_samples(formats):
    tags = {path.name: read_photo(path).tags for path in formats.glob("dji_jpeg/*.[jJ]*")}
    assert [name for name in tags if not tags[name].thermal] == ["brighton_DJI_0025.JPG"]
    assert len(tags) == 6
    beach = tags["brighton_DJI_0025.JPG"].pose
    assert (beach.aircraft.latitude, beach.aircraft.longitude) == pytest.approx(
        (46.842774, -91.993826), abs=1e-6
    )
    assert (beach.yaw_deg, beach.pitch_deg, beach.height_m) == (-132, -89.9, 40)
    assert tags["H20T_DJI_0002_R.JPG"].taken == "2020-06-23T15:16:43"
    assert tags["H20T_DJI_0002_R.JPG"].pose is None
