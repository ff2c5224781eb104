"""JPEG decoding that fails on damage, where Pillow and OpenCV fill the rest with grey and say nothing."""

import math
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

import cv2
import simplejpeg

from gridvigil.core.model import Pixels

_START, _END = b"\xff\xd8", b"\xff\xd9"
_SEQUENTIAL, _FRAMES = (0xC0, 0xC1), (0xC0, 0xC1, 0xC2, 0xC9, 0xCA)
_SCAN, _RESTART_INTERVAL, _ADOBE = 0xDA, 0xDD, 0xEE
_SEGMENT = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")
_END_OF_SCAN = re.compile(rb"\xff[\xc0-\xcf\xd8-\xfe]|\Z")
_RESTART = re.compile(rb"(\xff[\xd0-\xd7])")
_LEFT_OVER = re.compile(r"(\d+) extraneous bytes before marker 0xd9")
_MAX_LEFT_OVER_BYTES = 16
_MAX_SEGMENTS = 10_000
_MOST_UNITS_ACROSS = 2000


@dataclass(frozen=True, slots=True)
class _Segment:
    kind: int
    content: bytes
    coded: bytes = b""
    """The picture data that follows a scan's header."""

    def header(self) -> bytes:
        return struct.pack(">BBH", 0xFF, self.kind, len(self.content) + 2) + self.content


def decode_jpeg(data: bytes, min_size: tuple[int, int], cmyk: bool) -> Pixels:
    """Raises ValueError unless every pixel is there, whatever harmless habits the camera has."""
    options = {"colorspace": "CMYK" if cmyk else "BGR", "min_width": min_size[0], "min_height": min_size[1]}
    try:
        pixels = simplejpeg.decode_jpeg(data, **options)
    except ValueError:
        pixels = None  # libjpeg stops at its first warning, which may be harmless and may hide a later one
    if pixels is None:
        try:
            tidied = _proved_whole(list(_segments(data)))
        except (IndexError, StopIteration, ZeroDivisionError, struct.error) as error:
            raise ValueError("its header is broken") from error
        pixels = simplejpeg.decode_jpeg(tidied, strict=False, **options)
    if cmyk:  # stored inverted, as Adobe does
        pixels = cv2.multiply(pixels[..., 2::-1], pixels[..., [3, 3, 3]], scale=1 / 255)
    return cast(Pixels, pixels)


def _segments(data: bytes) -> Iterator[_Segment]:
    """Those of the first picture, without tags and without stray bytes between them."""
    at = len(_START)
    for _ in range(_MAX_SEGMENTS):
        marker = _SEGMENT.search(data, at)
        if not marker or marker[0] == _END:
            return
        kind, start = marker[0][1], marker.end() + 2
        at = max(start, marker.end() + int.from_bytes(data[marker.end() : start]))
        if kind == _SCAN and (end := _END_OF_SCAN.search(data, at)):
            yield _Segment(kind, data[start:at], data[at : end.start()])
            if end[0] == _START:
                return
            at = end.start()
        elif kind < 0xE0 or kind == _ADOBE:
            yield _Segment(kind, data[start:at])


def _proved_whole(segments: list[_Segment]) -> bytes:
    """A plain JPEG of the same picture. Raises ValueError if any of it is missing."""
    frame = next(segment for segment in segments if segment.kind in _FRAMES)
    first = next(index for index, segment in enumerate(segments) if segment.kind == _SCAN)
    tables, scan, components = segments[:first], segments[first], frame.content[6::3]
    if frame.kind in _SEQUENTIAL and scan.content[0] == len(components):
        # Such a scan's last three fields are unused, and some cameras leave them zero.
        scan = _Segment(_SCAN, scan.content[:-3] + b"\0\x3f\0", scan.coded)
        _check_intervals(tables, frame, scan)
        return _joined([*tables, scan])
    finished = {
        (component, coefficient)
        for fields in (segment.content for segment in segments if segment.kind == _SCAN)
        if fields[-1] & 0xF == 0  # the scan that brings the last bit
        for component in fields[1:-3:2]
        for coefficient in range(fields[-3], fields[-2] + 1)
    }
    if len(finished) < 64 * len(components):
        raise ValueError("its last scans are missing")
    unpadded = [
        _Segment(each.kind, each.content, b"".join(_unpadded(part, 0) for part in _RESTART.split(each.coded)))
        for each in segments
    ]
    return _first_clean(_joined(unpadded), _joined(segments))


def _check_intervals(tables: list[_Segment], frame: _Segment, scan: _Segment) -> None:
    """The data between two restart markers stands alone, so each is decoded as a picture of its own."""
    height, width = struct.unpack(">HH", frame.content[1:5])
    sampling = frame.content[7::3] if len(frame.content[7::3]) > 1 else b"\x11"
    unit_x, unit_y = 8 * max(each >> 4 for each in sampling), 8 * max(each & 0xF for each in sampling)
    across, down = math.ceil(width / unit_x), math.ceil(height / unit_y)
    stated = [int.from_bytes(each.content) for each in tables if each.kind == _RESTART_INTERVAL]
    interval = (stated[-1] if stated else 0) or across * down
    firsts, parts = range(0, across * down, interval), _RESTART.split(scan.coded)
    markers = [marker[1] & 7 for marker in parts[1::2][: len(firsts) - 1]]
    if markers != [number % 8 for number in range(len(firsts) - 1)]:
        raise ValueError("restart markers are missing")
    if sum(len(_unpadded(part, 0)) for part in parts[2 * len(firsts) :: 2]) > _MAX_LEFT_OVER_BYTES:
        raise ValueError("there is more data than the picture has room for")
    others = _joined([each for each in tables if each is not frame and each.kind != _RESTART_INTERVAL])[:-2]
    for first, coded in zip(firsts, parts[::2], strict=False):
        units = min(interval, across * down - first)
        columns = next(n for n in (across, *range(min(units, _MOST_UNITS_ACROSS), 0, -1)) if units % n == 0)
        size = struct.pack(">HH", units // columns * unit_y, columns * unit_x)
        sized = _Segment(frame.kind, frame.content[:1] + size + frame.content[5:])
        head = others + sized.header() + scan.header()
        # The last few zeros may be the picture's own.
        _first_clean(head + _unpadded(coded, 4) + _END, head + coded + _END)


def _unpadded(coded: bytes, kept_zeros: int) -> bytes:
    content = coded.rstrip(b"\0\xff")
    tail = coded[len(content) :]
    stuffed = 0
    while tail.startswith(b"\xff\0", stuffed):  # how a byte of 255 is written
        stuffed += 2
    return coded[: len(content) + stuffed + kept_zeros]


def _joined(segments: list[_Segment]) -> bytes:
    return b"".join([_START, *(segment.header() + segment.coded for segment in segments), _END])


def _first_clean(*candidates: bytes) -> bytes:
    for candidate in candidates:
        try:
            colours = "CMYK" if simplejpeg.decode_jpeg_header(candidate)[2] in ("CMYK", "YCCK") else "GRAY"
            simplejpeg.decode_jpeg(candidate, colours, min_width=1, min_height=1)
        except ValueError as error:
            # This warning comes last, after a clean scan. Many bytes mean that the decoder lost its place.
            left_over, cause = _LEFT_OVER.search(str(error)), str(error)
            if not left_over or int(left_over[1]) > _MAX_LEFT_OVER_BYTES:
                continue
        return candidate
    raise ValueError(cause)
