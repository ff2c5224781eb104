"""What light, lens and codec do to a drone's picture, at random."""

from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Pixels

_NOISE = np.clip(np.random.default_rng(0).normal(128, 32, (1024, 1024, 3)), 0, 255).astype(np.uint8)
_LEVELS = np.linspace(0, 1, 256)[:, None]


def degrade(pixels: Pixels, random: np.random.Generator) -> Pixels:
    saturation = random.uniform(0.3, 1.4)
    mixing = saturation * np.eye(3) + (1 - saturation) / 3 + random.normal(0, 0.015, (3, 3))
    picture = cv2.transform(pixels, mixing[random.permutation(3)] if random.random() < 0.04 else mixing)
    gain = random.uniform(0.3, 0.7) if random.random() < 0.15 else random.uniform(0.75, 1.3)
    haze = random.uniform(0, 0.55) if random.random() < 0.3 else 0.0
    curve = (_LEVELS ** random.lognormal(0, 0.22) * (1 - haze) + haze * random.uniform(0.3, 0.9)) * gain
    picture = cv2.LUT(picture, np.clip(curve * random.normal(255, 6, 3), 0, 255).astype(np.uint8)[None])
    if random.random() < 0.25:
        picture = cv2.GaussianBlur(picture, (5, 5), random.uniform(0.3, 1.3), sigmaY=random.uniform(0.3, 1.1))
    elif random.random() < 0.15:
        picture = cv2.addWeighted(picture, 1.8, cv2.blur(picture, (3, 3)), -0.8, 0)
    if random.random() < 0.4:
        height, width = picture.shape[:2]
        top, left = random.integers(len(_NOISE) - height + 1), random.integers(len(_NOISE) - width + 1)
        strength = random.uniform(0.02, 0.15)
        picture = cv2.addWeighted(
            picture, 1, _NOISE[top : top + height, left : left + width], strength, -128 * strength
        )
    if random.random() < 0.4:
        coded = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(40, 95))])[1]
        return cast(Pixels, cv2.imdecode(coded, cv2.IMREAD_COLOR))
    return cast(Pixels, picture)


def recolour(pixels: Pixels, random: np.random.Generator) -> Pixels:
    """Another season or another camera: green that has dried, and a blue, purple or warm cast."""
    mixing = np.eye(3)
    if random.random() < 0.2:
        dryness = random.uniform(0.5, 1.6)
        mixing[2] += dryness * np.array([0, 1, -1]) * 0.6 + dryness * np.array([-1, 1, 0]) * 0.25
    if random.random() < 0.3:
        mixing *= random.lognormal((0.06, -0.02, -0.02), (0.13, 0.07, 0.11))[:, None]
    return cast(Pixels, cv2.transform(pixels, mixing))


def degrade_partly(pixels: Pixels, strength: float, random: np.random.Generator) -> Pixels:
    return cast(Pixels, cv2.addWeighted(degrade(pixels, random), strength, pixels, 1 - strength, 0))


def circle_in_red(
    pixels: Pixels, centre: tuple[float, float], radius_px: float, random: np.random.Generator
) -> None:
    """Inspectors ring defects in red. Drawn around anything, the ring stops being a clue."""
    axes = (round(radius_px * random.uniform(0.9, 1.5)), round(radius_px * random.uniform(0.7, 1.2)))
    red = (int(random.integers(40)), int(random.integers(40)), int(random.integers(200, 256)))
    cv2.ellipse(
        pixels,
        (round(centre[0]), round(centre[1])),
        axes,
        0,
        0,
        360,
        red,
        int(random.integers(1, 4)),
        cv2.LINE_AA,
    )
