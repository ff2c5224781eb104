"""Pages, deep pixels, HEIC and raw files: each is checked whole, or says why not."""

import io
import struct
import zlib

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image
from PIL.ExifTags import Base
from PIL.TiffImagePlugin import ImageFileDirectory_v2

from gridvigil.adapters.media.folders import SETTLE_S, WatchedFolder
from gridvigil.adapters.media.photos import decode_photo, read_pages, read_photo
from gridvigil.core.errors import UnreadableError
from gridvigil.inspection.card import entries
from support.painted_flights import picture

PIXELS = picture(("nest", 60, 50))[:160, :240]
GREY = cv2.cvtColor(PIXELS, cv2.COLOR_BGR2GRAY)
IMAGE = Image.fromarray(PIXELS[..., ::-1])
LOSSLESS = {".tif": [cv2.IMWRITE_TIFF_COMPRESSION, 1], ".png": []}
XMP = b'<Description GpsLatitude="10" GpsLongitude="20" GimbalYawDegree="90" GimbalPitchDegree="-10"/>'


def differ(first, second):
    return np.abs(first.astype(int) - np.atleast_3d(second)).mean()


@pytest.mark.parametrize("suffix", [".tif", ".png", ".webp"])
def test_every_page_is_read_and_none_passes_for_the_whole_file(tmp_path, suffix):
    path = tmp_path / f"a{suffix}"
    Image.new("RGB", IMAGE.size).save(path, save_all=True, append_images=[IMAGE], lossless=True)
    first, second = read_pages(path)
    assert (first.pixels().max(), differ(second.pixels(), PIXELS)) == (0, 0)
    with pytest.raises(UnreadableError, match="holds 2 pictures"):
        read_photo(path)


def test_a_tiffs_preview_is_no_page_and_a_lost_page_is_an_error(tmp_path):
    path, preview = tmp_path / "a.tif", IMAGE.reduce(4)
    preview.encoderinfo = {"tiffinfo": {Base.NewSubfileType: 1}}
    IMAGE.save(path, save_all=True, append_images=[preview])
    assert differ(read_photo(path).pixels(), PIXELS) == 0
    with pytest.raises(UnreadableError, match="page 2 is missing"):
        decode_photo(path.read_bytes()[: PIXELS.size + 100])


@pytest.mark.parametrize("values", [GREY, PIXELS], ids=["grey", "colour"])
@pytest.mark.parametrize(
    ("suffix", "kind", "scale"),
    [
        *((suffix, np.uint16, 2**bits) for suffix in (".tif", ".png") for bits in (0, 4, 8)),
        *((".tif", np.float32, scale) for scale in (1 / 256, 1, 256)),
    ],
)
def test_deep_pictures_are_as_bright_as_they_were(values, suffix, kind, scale):
    data = cv2.imencode(suffix, values.astype(kind) * scale, LOSSLESS[suffix])[1].tobytes()
    assert differ(decode_photo(data).pixels(), values) < 0.1


def test_a_narrow_range_among_missing_values_is_spread_out():
    values = GREY.astype(np.float32) / 10 + 7000
    values[:10], values[-10:] = np.nan, -3.4e38
    pixels = decode_photo(cv2.imencode(".tif", values)[1].tobytes()).pixels()[10:-10, :, 0]
    assert np.ptp(pixels) == 255
    assert np.corrcoef(pixels.ravel(), GREY[10:-10].ravel())[0, 1] > 0.99


@pytest.mark.parametrize("kind", ["TIFF", "PNG"])
def test_a_deep_picture_is_turned_upright(kind):
    exif, file = Image.Exif(), io.BytesIO()
    exif[Base.Orientation] = 6
    Image.fromarray(GREY.astype(np.uint16) << 8).save(file, kind, exif=exif)
    assert differ(decode_photo(file.getvalue()).pixels(), np.rot90(GREY, -1)) < 0.1


@pytest.mark.parametrize("suffix", [".heic", ".avif"])
def test_heic_and_avif_come_upright_with_their_tags(tmp_path, suffix):
    path, exif = tmp_path / f"a{suffix}", Image.Exif()
    exif[Base.Orientation] = 6
    if suffix == ".heic":
        pillow_heif.from_bytes("RGB", IMAGE.size, IMAGE.tobytes()).save(path, exif=exif.tobytes(), xmp=XMP)
    else:
        IMAGE.save(path, exif=exif, xmp=XMP)
    photo = read_photo(path)
    assert (photo.width, photo.height, photo.tags.pose.yaw_deg) == (160, 240, 90)
    assert differ(photo.pixels(), np.rot90(PIXELS, -1)) < 3
    with pytest.raises(UnreadableError):
        decode_photo(path.read_bytes()[:-300]).pixels()


def dng(orientation):
    """A Bayer mosaic of the picture, in linear light."""
    mosaic = PIXELS[..., 1].copy()
    mosaic[::2, ::2], mosaic[1::2, 1::2] = PIXELS[::2, ::2, 2], PIXELS[1::2, 1::2, 0]
    tags, file = ImageFileDirectory_v2(), io.BytesIO()
    for tag, (kind, value) in {
        Base.PhotometricInterpretation: (3, 32803),
        Base.Orientation: (3, orientation),
        Base.XMLPacket: (1, XMP),
        Base.CFARepeatPatternDim: (3, (2, 2)),
        33422: (1, b"\0\1\1\2"),
        Base.DNGVersion: (1, b"\1\4\0\0"),
        Base.AsShotNeutral: (5, (1, 1, 1)),
    }.items():
        tags.tagtype[tag], tags[tag] = kind, value
    Image.fromarray(((mosaic / 255) ** 2.2 * 65535).astype(np.uint16)).save(file, "TIFF", tiffinfo=tags)
    black_is_zero = struct.pack("<HHIH", Base.PhotometricInterpretation, 3, 1, 1)
    return file.getvalue().replace(black_is_zero, black_is_zero[:-2] + struct.pack("<H", 32803))


@pytest.mark.parametrize(("orientation", "turns"), [(1, 0), (6, -1)])
def test_a_raw_picture_is_developed(tmp_path, orientation, turns):
    (path := tmp_path / "a.DNG").write_bytes(dng(orientation))
    photo, upright = read_photo(path), np.rot90(PIXELS, turns)
    assert (photo.height, photo.width, photo.tags.pose.yaw_deg) == (*upright.shape[:2], 90)
    assert differ(photo.pixels(), upright) < 15
    for cut in (20, 30_000):
        path.write_bytes(dng(orientation)[:cut])
        with pytest.raises(UnreadableError):
            read_photo(path).pixels()


def test_a_small_file_of_a_huge_picture_is_refused_from_its_header():
    data = cv2.imencode(".png", PIXELS)[1].tobytes()
    header = b"IHDR" + struct.pack(">II", 14_000, 13_500) + data[24:29]
    with pytest.raises(UnreadableError, match="14000x13500 is over the limit of 79 megapixels"):
        decode_photo(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_no_footage_is_passed_over_in_silence(tmp_path):
    kinds = {
        "IRX_0001.MP4": "skipped",
        "a.DNG": "skipped",
        "a.JPG": "photo",
        "b.dng": "photo",
        "c.HEIC": "photo",
        "d.jxl": "error",
        "e.insv": "error",
        "f.MP4": "video",
    }
    for name in (*kinds, "notes.txt"):
        (tmp_path / name).touch()
    folder = WatchedFolder(tmp_path, tmp_path / "state")
    folder.settled(0)
    assert [file.path for file, _ in folder.settled(SETTLE_S)] == [str(tmp_path / name) for name in kinds]
    for name in ("d.jxl", "f.MP4"):
        with pytest.raises(UnreadableError, match=r"export it as JPEG|a video"):
            read_pages(tmp_path / name)
    (tmp_path / "report/pictures").mkdir(parents=True)
    (tmp_path / "report/progress.sqlite").touch()
    assert [entry.kind for entry in entries([str(tmp_path)])] == [*kinds.values(), "skipped"]
    named = entries([str(tmp_path / "a.DNG"), str(tmp_path / "report")])
    assert [(entry.kind, entry.reason) for entry in named] == [
        ("photo", None),
        ("skipped", "a gridvigil report"),
    ]
