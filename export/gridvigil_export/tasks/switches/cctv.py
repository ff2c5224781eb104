"""What a surveillance camera does to a region, at random."""

import string
from dataclasses import replace
from typing import cast

import cv2
import numpy as np
from numpy.random import Generator

from gridvigil.core.model import Pixels
from gridvigil.vision.resizing import resize
from gridvigil_export.rendering.weather import Weather
from gridvigil_export.tasks.detection.camera import degrade
from gridvigil_export.tasks.switches.decoys import hang_conductor, stand_insulator

_CAPTION_LETTERS = list(string.ascii_uppercase + string.digits + "#-:")


def film(pixels: Pixels, aspect: float, least_width_px: float, infrared: bool, rng: Generator) -> Pixels:
    """`aspect` is the region's shape before stretching: a narrow one had few rows to begin with."""
    height, width = pixels.shape[:2]
    picture = _overlaid(pixels, rng)
    source_px = np.exp(rng.uniform(np.log(least_width_px), np.log(4 * width)))
    picture = resize(picture, (round(min(source_px, width)), round(np.clip(source_px / aspect, 16, height))))
    if rng.random() < 0.35:  # cameras sharpen hard, and leave haloes
        strength = rng.uniform(0.4, 2)
        picture = cast(
            Pixels, cv2.addWeighted(picture, 1 + strength, cv2.blur(picture, (5, 3)), -strength, 0)
        )
    if rng.random() < 0.45 and not infrared:
        return resize(degrade(picture, rng), (width, height))
    weather = replace(Weather.random(rng), infrared=infrared or rng.random() < 0.1)
    curve = 255 * np.linspace(0, 1, 256) ** rng.lognormal(0, 0.3)
    return resize(
        weather.record(cast(Pixels, cv2.LUT(picture, curve.astype(np.uint8))), rng), (width, height)
    )


def _overlaid(pixels: Pixels, rng: Generator) -> Pixels:
    """Uneven light, things in the foreground, and the camera's caption."""
    height, width = pixels.shape[:2]
    shade = cv2.resize(rng.integers(90, 200, (3, 4, 1), np.uint8).repeat(3, 2), (width, height))
    picture = cv2.multiply(pixels, shade, scale=1 / 150) if rng.random() < 0.5 else pixels.copy()
    if rng.random() < 0.2:
        top, grey = rng.uniform(0, width), rng.uniform(20, 235)
        foot = (round(top + rng.normal(0, width / 4)), height)
        cv2.line(picture, (round(top), 0), foot, [grey] * 3, int(rng.integers(1, 9)), cv2.LINE_AA)
    if rng.random() < 0.1:
        hang_conductor(cast(Pixels, picture), rng)
    if rng.random() < 0.06:
        stand_insulator(cast(Pixels, picture), rng)
    if rng.random() < 0.06:
        caption, corner = (
            "".join(rng.choice(_CAPTION_LETTERS, 6)),
            rng.integers((-40, 0), (width, height + 10)),
        )
        cv2.putText(
            picture, caption, corner.tolist(), cv2.FONT_HERSHEY_SIMPLEX, rng.uniform(0.4, 0.9), [245] * 3
        )
    return cast(Pixels, picture)
