"""JPEG decoding that fails on damage, where Pillow and OpenCV fill the rest with grey and say nothing."""

import re
import struct
from typing import cast

import cv2
import simplejpeg

from gridvigil.core.model import Pixels

_START, _END, _SCAN, _ADOBE = b"\xff\xd8", b"\xff\xd9", 0xDA, 0xEE
_SEQUENTIAL = (0xC0, 0xC1)
_MARKER = re.compile(rb"\xff([\xc0-\xcf\xda-\xfe])(..)", re.DOTALL)
_LEFT_OVER = re.compile(r"(\d+) extraneous bytes before marker 0xd9")
_MAX_LEFT_OVER_BYTES = 16


def decode_jpeg(data: bytes, min_size: tuple[int, int], cmyk: bool) -> Pixels:
    """Raises ValueError. libjpeg stops at its first warning, so harmless causes are removed, not ignored."""
    options = {"colorspace": "CMYK" if cmyk else "BGR", "min_width": min_size[0], "min_height": min_size[1]}
    try:
        pixels = simplejpeg.decode_jpeg(data, **options)
    except ValueError:
        data = _tidied(data)
        try:
            pixels = simplejpeg.decode_jpeg(data, **options)
        except ValueError as error:
            # This warning comes last, after a clean scan. Many bytes mean that the decoder lost its place.
            left_over = _LEFT_OVER.search(str(error))
            if not left_over or int(left_over[1]) > _MAX_LEFT_OVER_BYTES:
                raise
            pixels = simplejpeg.decode_jpeg(data, strict=False, **options)
    if cmyk:  # stored inverted, as Adobe does
        pixels = cv2.multiply(pixels[..., 2::-1], pixels[..., [3, 3, 3]], scale=1 / 255)
    return cast(Pixels, pixels)


def _tidied(data: bytes) -> bytes:
    """Without what cameras get wrong: tags, bytes between segments, unused scan fields, zeros at the end."""
    kept, at, sequential = [_START], len(_START), False
    while marker := _MARKER.search(data, at):
        kind, at = marker[1][0], marker.start() + 2 + max(2, struct.unpack(">H", marker[2])[0])
        segment = data[marker.start() : at]
        sequential |= kind in _SEQUENTIAL
        if kind == _SCAN:
            scans, end, _ = data[at:].partition(_END)
            content = scans.rstrip(b"\0")
            scans = scans[: len(content) + 4]  # the last few zeros may be the picture's own
            return b"".join([*kept, segment[:-3] + b"\0\x3f\0" if sequential else segment, scans, end])
        if kind < 0xE0 or kind == _ADOBE:
            kept.append(segment)
    return data
