"""Text as ink, in printed faces and in the square strokes of a CAD plotter."""

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Self, cast

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from gridvigil.core.errors import ConfigurationError
from gridvigil.core.model import Pixels

HAN = (
    "主变母线电容器站用备联段号压流互感避雷接地刀闸开关断路隔离进出中性点一二三十口日田回工土王丰干千"
    "山川井甲申由人大个小上下东西南北所厂图设计审核比例动力照明柜计量无功补偿型规格名称缆架空"
)
FONT_PACKAGES = "fonts-arphic-gbsn00lp fonts-dejavu-core fonts-droid-fallback fonts-liberation"
_PLOTTER = "plotter"
_SERIF = ("LiberationSerif-Regular.ttf", "DejaVuSerif.ttf")
_LATIN = (*_SERIF, "LiberationSerif-Bold.ttf", "LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf")
_LATIN_TOO = ("LiberationSans-Italic.ttf", "DejaVuSans.ttf", "DejaVuSansMono.ttf", "gbsn00lp.ttf", _PLOTTER)
_CHINESE = ("gbsn00lp.ttf", "DroidSansFallbackFull.ttf")
_EM_PX = 48
_CAPITAL_SHARE = 0.7
_PLOTTED = {
    "0": "02860", "O": "02860", "1": "1", "2": "025368", "3": "0254586", "4": "03528", "5": "203586",
    "6": "206853", "7": "027", "8": "3028635", "9": "530286", "D": "015760", "C": "2068", "T": "0217",
}  # fmt: skip
"""Paths over a keypad of nine points, counted from the top left."""


@dataclass(frozen=True)
class Face:
    latin: str
    chinese: str
    stretch: float
    boldness: int

    @classmethod
    def any(cls, random: Random, serif: bool = False) -> Self:
        latin = random.choice(_SERIF if serif else _LATIN + _LATIN_TOO)
        stretch, boldness = random.uniform(0.7, 1.1), random.choice([0, 0, 0, 2, 3])
        return cls(latin, random.choice(_CHINESE), *((1, 0) if serif else (stretch, boldness)))

    def size(self, text: str, capital_height: float) -> complex:
        width_px = sum(self._letter(each).shape[1] for each in text)
        return complex(width_px * self.stretch / _EM_PX, 1) * capital_height / _CAPITAL_SHARE

    def write(self, text: str, size_px: tuple[int, int]) -> Pixels:
        line = np.hstack([self._letter(each) for each in text])
        return cast(Pixels, cv2.resize(line, size_px, interpolation=cv2.INTER_AREA))

    def _letter(self, letter: str) -> Pixels:
        return _letter(letter, self.chinese if letter in HAN else self.latin, self.boldness)


@cache
def _letter(letter: str, font_file: str, boldness: int) -> Pixels:
    if font_file == _PLOTTER and len(path := _PLOTTED.get(letter, "")) > 1:
        ink = np.zeros((_EM_PX, 32), np.uint8)
        points = np.array([(5 + 11 * (int(key) % 3), 7 + 16 * (int(key) // 3)) for key in path])
        cv2.polylines(ink, [points], False, 255, 2)
    else:
        font = _font("DejaVuSansMono.ttf" if font_file == _PLOTTER else font_file)
        image = Image.new("L", (max(1, round(font.getlength(letter))), _EM_PX))
        ImageDraw.Draw(image).text((0, 0.83 * _EM_PX), letter, 255, font, anchor="ls")
        ink = np.array(image)
    return cast(Pixels, cv2.dilate(ink, np.ones((boldness, boldness), np.uint8)) if boldness else ink)


@cache
def _font(file: str) -> ImageFont.FreeTypeFont:
    try:
        return ImageFont.truetype(file, _EM_PX)
    except OSError as error:
        raise ConfigurationError(f"the font {file} is missing: sudo apt install {FONT_PACKAGES}") from error
