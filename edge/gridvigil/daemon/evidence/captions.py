"""Writes site, asset and time on a picture, so that they stay with it when it is passed on."""

import math
from contextlib import suppress
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from gridvigil.core.model import Pixels
from gridvigil.vision.resizing import resize

STRIP_PX, _SIZE_PX, _BASELINE_PX = 24, 17, 18
_SYSTEM_FONTS = ("DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "wqy-microhei.ttc", "DroidSansFallbackFull.ttf")
"""For what the fonts built into Pillow and OpenCV lack, such as Chinese."""
_NO_SUCH_SIGN = "\uffff"


def captioned(pixels: Pixels, site: str, asset: str, time: str) -> Pixels:
    """The strip is added above the picture, and hides nothing."""
    width = pixels.shape[1]
    text = np.hstack([_glyph(sign) for sign in f" {site}   {asset}   {time} "])
    strip = np.zeros((STRIP_PX, width, 3), np.uint8)
    fitted = text if text.shape[1] <= width else resize(text, (width, STRIP_PX))
    strip[:, : fitted.shape[1]] = fitted[..., None]
    return np.vstack([strip, pixels])


@cache
def _glyph(sign: str) -> Pixels:
    """One that no font has is written as its number: two names must not look alike."""
    built_in = ImageFont.load_default(_SIZE_PX)
    if sign.isascii():
        return _drawn(sign, built_in)
    for name in _SYSTEM_FONTS:
        with suppress(OSError):
            font = ImageFont.truetype(name, _SIZE_PX)
            if not np.array_equal(drawn := _drawn(sign, font), _drawn(_NO_SUCH_SIGN, font)):
                return drawn
    return _drawn(f"[U+{ord(sign):04X}]", built_in)


def _drawn(text: str, font: ImageFont.FreeTypeFont | ImageFont.ImageFont) -> Pixels:
    picture = Image.new("L", (math.ceil(font.getlength(text)) + 1, STRIP_PX))
    ImageDraw.Draw(picture).text((0, _BASELINE_PX), text, 255, font, anchor="ls")
    return np.asarray(picture)
