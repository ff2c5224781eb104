"""What lies behind a rendered pole: real photos where there are any, and drawn textures."""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

import cv2
import numpy as np
from numpy.random import Generator

from gridvigil.adapters.media.photos import PHOTO_SUFFIXES
from gridvigil.core.model import Pixels
from gridvigil.vision.resizing import resize
from gridvigil_export.preparing.labels import read_coco
from gridvigil_export.tasks.switches.crops import read_pixels

LINE_SETS = ("dampers", "insulators", "nests")
_TEXTURES = 150


def switchless_photos(data: Path, split: str) -> list[Pixels]:
    """Whatever photos of lines and of yards with no blade there are. Every fourth yard is for validation."""
    indexes = [data / name / f"{split}.json" for name in LINE_SETS]
    lines = sorted(
        {photo.path.resolve() for index in indexes if index.exists() for photo in read_coco(index)}
    )
    frames = sorted(path for path in data.glob("yards/*") if path.suffix.lower() in PHOTO_SUFFIXES)
    yards = [path for i, path in enumerate(frames) if (i % 4 == 3) == (split == "val")]
    # The few yards are the nearest thing to what a camera sees, so they come up as often as many lines.
    return [read_pixels(path, 600) for path in lines] + [read_pixels(path, 900) for path in yards] * (
        1 + len(lines) // 15
    )


def textures(rng: Generator) -> list[Pixels]:
    """Brickwork, foliage and sky."""
    drawn = []
    for index in range(_TEXTURES):
        tint = rng.uniform(70, 230) + rng.normal(0, 14, 3)
        cells = (2, 3) if index % 3 == 0 else (4, 12, 40, 120)
        grain = [cv2.resize(rng.normal(0, rng.uniform(2, 25), (n, n)), (320, 320)) for n in cells]
        texture = cast(Pixels, np.clip(tint + np.sum(grain, axis=0)[..., None], 0, 255).astype(np.uint8))
        if index % 3 == 1:
            course, length, mortar = rng.integers(7, 22), rng.integers(18, 50), rng.integers(30, 220)
            for row, top in enumerate(range(0, 320, course)):
                texture[top : top + 2] = texture[top : top + course, row % 2 * length // 2 :: length] = mortar
        drawn.append(texture)
    return drawn


def skies(rng: Generator) -> list[Pixels]:
    """Clear, clouded and overcast: what a camera on the ground sees behind a pole."""
    drawn = []
    for _ in range(_TEXTURES // 3):
        clear = np.array([255, 205, 160]) * rng.uniform(0.6, 1) + rng.normal(0, (5, 18, 35))
        cloud = rng.uniform(150, 265) + rng.normal(0, 4, 3)
        octaves = [
            cv2.resize(rng.normal(0, 3 / n, (n, n)), (320, 320), interpolation=cv2.INTER_CUBIC)
            for n in (3, 7, 19)
        ]
        cover = np.clip(np.sum(octaves, axis=0) * rng.uniform(0.1, 0.8) + rng.uniform(-0.6, 1.4), 0, 1)
        drawn.append(np.clip(clear + cover[..., None] * (cloud - clear), 0, 255).astype(np.uint8))
    return drawn


def patch(pictures: Sequence[Pixels], size: tuple[int, int], rng: Generator) -> Pixels:
    picture = pictures[int(rng.integers(len(pictures)))]
    height, width = picture.shape[:2]
    wide = max(1, round(width * rng.uniform(0.25, 1) if width < 700 else rng.uniform(130, 600)))
    high = int(np.clip(wide / rng.uniform(1, 4), 1, height))
    top, left = rng.integers(height - high + 1), rng.integers(width - wide + 1)
    return resize(picture[top : top + high, left : left + wide], size)
