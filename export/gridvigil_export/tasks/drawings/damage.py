"""What printing, copying, scanning and saving do to a sheet."""

from random import Random
from typing import Any, cast

import cv2
import numpy as np

from gridvigil.core.model import Pixels

IMPULSE_SHARE = 0.02
_COLOURS = [
    ((255, 255, 255), (20, 20, 230)),
    ((255, 255, 255), (200, 60, 0)),
    ((255, 255, 255), (30, 140, 30)),
    ((0, 0, 0), (0, 255, 255)),
    ((40, 30, 25), (60, 60, 255)),
    ((140, 60, 20), (250, 240, 235)),
]
"""Paper and ink, in BGR."""


def with_impulses(pixels: Pixels, share: float, seed: int) -> Pixels:
    """Salt and pepper, half of each, on that share of the pixels."""
    random, noisy = np.random.default_rng(seed), pixels.copy()
    count = round(share * pixels.shape[0] * pixels.shape[1])
    rows, columns = (random.integers(side, size=count) for side in pixels.shape[:2])
    noisy[rows[::2], columns[::2]], noisy[rows[1::2], columns[1::2]] = 0, 255
    return noisy


def wobbled(ink: Pixels, random: Random, unit_px: float) -> Pixels:
    """As if drawn by hand."""
    height, width = ink.shape
    knots = (int(height / unit_px / 1.2) + 2, int(width / unit_px / 1.2) + 2, 2)
    shifts = np.random.default_rng(random.getrandbits(32)).normal(
        0, unit_px * random.uniform(0.03, 0.07), knots
    )
    field = cv2.resize(shifts.astype(np.float32), (width, height), interpolation=cv2.INTER_CUBIC)
    field[..., 0] += np.arange(width)
    field[..., 1] += np.arange(height)[:, None]
    return cast(Pixels, cv2.remap(ink, field[..., 0], field[..., 1], cv2.INTER_LINEAR))


def on_paper(ink: Pixels, random: Random, line_px: float, scanned: bool, toned: bool) -> Pixels:
    """Grey, or BGR if it is coloured."""
    noise = np.random.default_rng(random.getrandbits(32))
    picture: Any = ink
    if scanned:
        picture = cv2.GaussianBlur(picture, (0, 0), random.uniform(0.3, 0.8))
        wear = cv2.resize(noise.uniform(0.6, 1, (24, 32)).astype(np.float32), ink.shape[::-1])
        picture = cv2.multiply(picture, wear, dtype=cv2.CV_8U)
    if not toned and random.random() < (0.4 if scanned else 0.12):  # a copier knows only black and white
        darkest = 255 * min(1, line_px / 1.6)
        picture = cv2.threshold(picture, darkest * random.uniform(0.24, 0.34), 255, cv2.THRESH_BINARY)[1]
    if random.random() < 0.15:
        paper, pen = np.array(random.choice(_COLOURS), np.float32)
        picture = cv2.applyColorMap(picture, np.linspace(paper, pen, 256).astype(np.uint8)[:, None])
    elif scanned:
        paper = cv2.resize(noise.integers(205, 250, (3, 4), np.uint8), ink.shape[::-1])
        picture = cv2.multiply(255 - picture, paper, scale=1 / 255)
        grain = noise.integers(0, random.randint(2, 18), ink.shape, np.uint8)
        picture = cv2.subtract(picture, grain)
    else:
        picture = 255 - picture
    if random.random() < 0.5:
        saved = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, random.randint(45, 92)])[1]
        picture = cv2.imdecode(saved, cv2.IMREAD_UNCHANGED)
    return cast(Pixels, picture)
