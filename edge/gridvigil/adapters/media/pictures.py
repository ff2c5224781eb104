"""The pictures in a file of any format, as their headers describe them. Pixels are decoded later."""

import io
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count
from typing import cast

import cv2
import numpy as np
from PIL import Image
from PIL.ExifTags import Base

from gridvigil.adapters.media.depth import eight_bit
from gridvigil.adapters.media.jpeg import decode_jpeg
from gridvigil.adapters.media.photo_tags import Tags, read_tags
from gridvigil.core.errors import UnreadableError
from gridvigil.core.model import Pixels

Image.MAX_IMAGE_PIXELS = None  # the callers' own limits take its place, with messages that name the size
_TIFF_STARTS = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_PREVIEW_OR_MASK = 0b101
_MAX_DIRECTORIES = 10_000
_STRIP_ROWS = 256
# Pillow's formats, and the memory that a pixel takes while the decoder's copies and ours are all held.
_BYTES_PER_PIXEL = {"JPEG": 5, "PNG": 8, "BMP": 11, "WEBP": 20, "GIF": 12, "AVIF": 16, "JPEG2000": 24}


@dataclass(frozen=True, slots=True)
class StoredPicture:
    size: tuple[int, int]
    """Of what `decode` gives. The tags' orientation is still to be applied."""
    tags: Tags
    decode: Callable[[int], Pixels]
    """Reduced by at most the given factor."""
    bytes_per_pixel: int


def stored_pictures(data: bytes) -> Iterator[StoredPicture]:
    """Each page or frame. An MPO's further pictures are previews of the first, and are left out."""
    if data.startswith(_TIFF_STARTS):
        return _tiff_pages(data)
    if data[4:8] == b"ftyp" and data[8:12] in _HEIF_BRANDS and b"avif" not in data[:32]:
        return _heif_pictures(data)
    return _pillow_frames(data)


def raw_picture(data: bytes) -> StoredPicture:
    """A DNG or a camera maker's own raw file, developed as the camera's white balance says."""
    import rawpy

    def opened() -> "rawpy.RawPy":
        raw = rawpy.RawPy()
        raw.open_buffer(io.BytesIO(data))  # reads only the header
        return raw

    def develop() -> Pixels:
        try:
            with opened() as raw:
                raw.unpack()
                pixels = raw.postprocess(demosaic_algorithm=rawpy.DemosaicAlgorithm.PPG, use_camera_wb=True)
        except rawpy.LibRawError as error:
            raise ValueError(_libraw_words(error)) from error
        return cast(Pixels, cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR))

    try:
        with opened() as raw:
            sizes = raw.sizes
    except rawpy.LibRawError as error:
        raise UnreadableError(
            f"the raw picture cannot be read ({_libraw_words(error)}): export it as JPEG"
        ) from error
    size = (sizes.height, sizes.width) if sizes.flip & 4 else (sizes.width, sizes.height)
    tags = read_tags(partial(_tiff_tags, data, None), None, sizes.width)
    return _upright(size, tags, develop, 13)


def _libraw_words(error: Exception) -> str:
    return " ".join(
        part.decode(errors="replace") if isinstance(part, bytes) else str(part) for part in error.args
    )


def _upright(size: tuple[int, int], tags: Tags, decode: Callable[[], Pixels], cost: int) -> StoredPicture:
    """From a decoder that turns the picture upright itself."""
    return StoredPicture(size, replace(tags, orientation=1), _once(decode), cost)


def _once(decode: Callable[[], Pixels]) -> Callable[[int], Pixels]:
    cached = cache(decode)
    return lambda _: cached()


def _pillow_frames(data: bytes) -> Iterator[StoredPicture]:
    image = Image.open(io.BytesIO(data), formats=tuple(_BYTES_PER_PIXEL))
    kind = "JPEG" if image.format == "MPO" else str(image.format)
    # Pillow would decode a whole PNG to look for tags behind it.
    exif = Image.Exif if kind == "PNG" and "exif" not in image.info else image.getexif
    tags = read_tags(exif, image.info.get("xmp"), image.width, getattr(image, "applist", []))
    if kind == "JPEG":
        cmyk = image.mode == "CMYK"

        def decode(reduction: int) -> Pixels:
            width, height = (-(-side // reduction) for side in image.size)
            return decode_jpeg(data, (width, height), cmyk)

        # A progressive picture's coefficients are all held, at two bytes each.
        extra = 2 * len(image.getbands()) * bool(image.info.get("progressive")) + 7 * cmyk
        yield StoredPicture(image.size, tags, decode, _BYTES_PER_PIXEL[kind] + extra)
    elif kind == "PNG" and data[24] == 16:
        yield StoredPicture(image.size, tags, _once(partial(_deep_page, data, 0)), 16)
    else:
        frames = getattr(image, "n_frames", 1)
        for index in range(frames):
            cost = _BYTES_PER_PIXEL[kind] + 8 * (frames > 1)
            yield StoredPicture(image.size, tags, _once(partial(_pillow_page, data, kind, index)), cost)


def _pillow_page(data: bytes, kind: str, index: int) -> Pixels:
    with Image.open(io.BytesIO(data), formats=[kind]) as image:
        image.seek(index)
        image.load()
        if image.mode.startswith(("I", "F")):  # converting would clip these to white
            return eight_bit(np.asarray(image))
        pixels = np.empty((image.height, image.width, 3), np.uint8)
        for row in range(0, image.height, _STRIP_ROWS):  # converting it whole would hold it four times
            strip = image.crop((0, row, image.width, min(row + _STRIP_ROWS, image.height)))
            pixels[row : row + _STRIP_ROWS] = cv2.cvtColor(
                np.asarray(strip.convert("RGB")), cv2.COLOR_RGB2BGR
            )
        return pixels


def _deep_page(data: bytes, index: int) -> Pixels:
    """Pillow keeps only the high byte of deep colours, and cannot open floating-point ones."""
    done, pages = cv2.imdecodemulti(
        np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED, None, (index, index + 1)
    )
    if not done:
        raise ValueError("its pixels cannot be decoded")
    return eight_bit(pages[0])


def _tiff_pages(data: bytes) -> Iterator[StoredPicture]:
    from PIL.TiffImagePlugin import ImageFileDirectory_v2

    file, seen = io.BytesIO(data), set[int]()
    directory = ImageFileDirectory_v2(data[: 16 if data[2] == ord("+") else 8])
    for index in count():
        if not (offset := directory.next) or offset in seen:
            return
        if not 0 < offset < len(data) or index >= _MAX_DIRECTORIES:
            raise ValueError(f"page {index + 1} is missing")
        seen.add(offset)
        file.seek(offset)
        directory.load(file)
        if directory.get(Base.NewSubfileType, 0) & _PREVIEW_OR_MASK:
            continue
        width, height = int(directory[Base.ImageWidth]), int(directory[Base.ImageLength])
        tags = read_tags(partial(_tiff_tags, data, offset), None, width)
        size = (height, width) if 5 <= tags.orientation <= 8 else (width, height)
        bits, samples = max(directory.get(Base.BitsPerSample, (1,))), directory.get(Base.SamplesPerPixel, 1)
        if bits > 8:
            yield _upright(size, tags, partial(_deep_page, data, index), 4 + samples * -(-bits // 8) * 2)
        else:
            yield _upright(size, tags, partial(_pillow_page, data, "TIFF", index), 8)


def _tiff_tags(data: bytes, offset: int | None) -> Image.Exif:
    exif = Image.Exif()
    exif.bigtiff, exif.endian = data[2] == ord("+"), "<" if data.startswith(b"II") else ">"
    exif.load_from_fp(io.BytesIO(data), offset or struct.unpack(f"{exif.endian}I", data[4:8])[0])
    return exif


def _heif_pictures(data: bytes) -> Iterator[StoredPicture]:
    import pillow_heif

    def pixels(index: int) -> Pixels:
        stored = np.atleast_3d(np.asarray(pillow_heif.open_heif(data, bgr_mode=True)[index]))
        return np.ascontiguousarray(stored[..., :3]) if stored.shape[2] >= 3 else stored[..., [0, 0, 0]]

    def exif(block: object) -> Image.Exif:
        tags = Image.Exif()
        tags.load(block if isinstance(block, bytes) else b"")
        return tags

    for index, image in enumerate(pillow_heif.open_heif(data)):
        tags = read_tags(partial(exif, image.info.get("exif")), image.info.get("xmp"), image.size[0])
        yield _upright(image.size, tags, partial(pixels, index), 12)
