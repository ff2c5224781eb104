"""What light and a surveillance camera do to a strip, and what gets in front of it. All at random."""

from typing import cast

import cv2
import numpy as np
from numpy.random import Generator

from gridvigil.core.model import Pixels
from gridvigil.switches.enrolment.strips import STRIP_SIZE
from gridvigil_export.rendering.blending import blended
from gridvigil_export.tasks.switches.matching.series import HEIGHT, SIZE, WIDTH

_LEVELS = np.linspace(0, 1, 256, dtype=np.float32)
_GRAIN = np.random.default_rng(0).normal(0, 1, (2048, STRIP_SIZE[0], 1)).repeat(3, axis=2).astype(np.float32)
_UNCHANGED = 128


def in_infrared(picture: Pixels, rng: Generator) -> Pixels:
    """Colours come out in any grey."""
    mix = 1 / 3 + (spread := rng.normal(0, 0.6, 3)) - spread.mean()
    return cast(Pixels, cv2.transform(picture, np.tile(mix, (3, 1))))


def masked(under: Pixels, over: Pixels, mask: Pixels) -> Pixels:
    return blended(over, under, mask * np.float32(1 / 255))


def lighting(rng: Generator) -> Pixels:
    """Uneven light and the shadows of things outside the strip, for `lit`."""
    unevenness = rng.choice([4, 20, 50])
    coarse = rng.integers(_UNCHANGED - unevenness, _UNCHANGED + unevenness, (2, rng.integers(2, 7)), np.uint8)
    shade = cv2.resize(coarse, SIZE)
    if rng.random() < 0.25:
        depth = rng.uniform(0.35, 0.85) * _UNCHANGED
        for top, foot, width in rng.integers((0, -25, 1), (WIDTH, 25, 16), (rng.integers(1, 4), 3)).tolist():
            cv2.line(shade, (top, -9), (top + foot, HEIGHT + 9), [depth], width, cv2.LINE_AA)
        shade = cv2.blur(shade, (int(rng.integers(1, 4)), 3))
    return cast(Pixels, cv2.merge([shade] * 3))


def lit(picture: Pixels, shade: Pixels) -> Pixels:
    return cast(Pixels, cv2.multiply(picture, shade, scale=1 / _UNCHANGED))


class Camera:
    """Its settings at one time. `harshness` is 1 for a clean render, and less for what a camera has seen."""

    def __init__(self, rng: Generator, infrared: bool, harshness: float) -> None:
        self._infrared = infrared
        fog = rng.uniform(0.1, 0.65) * (rng.random() < 0.15)
        gain = rng.uniform(0.3, 0.8) if rng.random() < 0.17 else rng.uniform(0.85, 1.35)
        tint = rng.normal(1, 0.05, 3).astype(np.float32)
        levels = 255 * gain * (_LEVELS ** rng.lognormal(0, 0.22) * (1 - fog) + 0.7 * fog)
        self._curve = (levels[:, None, None] * tint).clip(0, 255).astype(np.uint8)
        self._blur_px = rng.uniform(0.5, 1.2 + infrared) * (rng.random() < 0.35)
        self._sharpening = rng.uniform(0.3, 1.5) * (rng.random() < 0.3 * harshness)
        self._grain = harshness * rng.uniform(0.3, 2 + 1.5 * infrared)
        self._rain = rng.random() < 0.12
        self._quality = int(rng.integers(55, 96)) * (rng.random() < 0.5 * harshness)

    def __call__(self, scene: Pixels, rng: Generator) -> Pixels:
        picture = cv2.LUT(scene, self._curve)
        if self._rain:
            tops = rng.uniform(0, STRIP_SIZE, (rng.integers(3, 20), 1, 2))
            streaks = (tops + np.array([[0, 0], rng.normal(0, (3, 8))])).astype(np.int32)
            wet = cv2.polylines(picture.copy(), list(streaks), False, (225, 225, 225))
            picture = cv2.addWeighted(picture, 0.8, wet, 0.2, 0)
        if self._blur_px:
            picture = cv2.GaussianBlur(picture, (3, 7), self._blur_px / 2, sigmaY=self._blur_px)
        if self._sharpening:
            picture = cv2.addWeighted(
                picture, 1 + self._sharpening, cv2.blur(picture, (3, 5)), -self._sharpening, 0
            )
        first = rng.integers(len(_GRAIN) - len(picture))
        picture = cv2.addWeighted(
            picture, 1, _GRAIN[first : first + len(picture)], self._grain, 0, dtype=cv2.CV_8U
        )
        if self._infrared:
            picture = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
        if self._quality:
            encoded = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, self._quality])[1]
            return cast(Pixels, cv2.imdecode(encoded, cv2.IMREAD_COLOR))
        return cast(Pixels, cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR) if self._infrared else picture)


def cover(centre: np.ndarray, stranger: Pixels, rng: Generator) -> tuple[Pixels, Pixels]:
    """Its picture and its mask: plain, crossed by sticks, or a piece of `stranger`."""
    reach = 7 * np.exp(rng.uniform(0, 1.9) + rng.uniform(-0.3, 0.3, 2)) * (1, 2)
    turns = np.linspace(0, 2 * np.pi, rng.choice([4, 4, 5, 16]), endpoint=False) + rng.choice(
        [np.pi / 4, rng.random()]
    )
    if rng.random() < 0.2:
        reach *= (0.7, 8)
    corners = centre + np.column_stack([np.cos(turns), np.sin(turns)]) * reach
    mask = cv2.fillConvexPoly(
        np.zeros((HEIGHT, WIDTH), np.uint8), corners.astype(np.int32), [255], cv2.LINE_AA
    )
    if rng.random() < 0.45:
        return np.roll(stranger, rng.integers(0, (HEIGHT, WIDTH)), axis=(0, 1)), cast(Pixels, mask)
    picture = np.full_like(stranger, rng.integers(0, 256, rng.choice([1, 3])))
    for x0, y0, x1, y1, *colour in rng.integers(-40, 256, (8 * (rng.random() < 0.35), 7)).tolist():
        cv2.line(picture, (x0 // 2, y0 // 3), (x1 // 2, y1 // 3), colour, int(rng.integers(1, 6)))
    return picture, cast(Pixels, mask)
