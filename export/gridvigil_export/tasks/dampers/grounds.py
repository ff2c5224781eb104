"""Built-up ground. The training photos show fields and woods, and dampers get lost before houses."""

from functools import partial
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.core.model import Pixels
from gridvigil.vision.resizing import crop, resize
from gridvigil_export.disk_cache import cached_file
from gridvigil_export.preparing.labels import LabelledPhoto
from gridvigil_export.progress import track
from gridvigil_export.rendering.blending import blended
from gridvigil_export.rendering.towns import render_town
from gridvigil_export.tasks.detection.bank import View
from gridvigil_export.tasks.detection.clutter import cross_with_wire
from gridvigil_export.tasks.detection.sampling import Sampler

_TOWN_PX = 896
_LEAST_KEPT = 0.3
"""Of a damper's box. Its shape fills about that much."""


def town_photos(folder: Path, count: int, real: Sampler) -> list[LabelledPhoto]:
    """Rendered once into `folder`. Real ground lies between the houses, and before them as trees."""

    def coded(index: int) -> bytes:
        random = np.random.default_rng([5, index])
        pixels = render_town(random, _TOWN_PX).over(_greenery(real, random))
        crowns = sum(
            cv2.resize(random.normal(0, cells**-0.45, (cells, cells)).astype(np.float32), pixels.shape[:2])
            for cells in (7, 20, 60, 180)
        )
        cover = np.clip(30 * (crowns - random.uniform(0.05, 0.5)), 0, 1)
        view = View(blended(_greenery(real, random), pixels, cover))
        for _ in range(random.integers(7)):
            cross_with_wire(view, random.uniform(0, _TOWN_PX, 2).astype(np.float32), random)
        return encode_jpeg(view.pixels, 92)

    return [
        LabelledPhoto(cached_file(folder / f"{index}.jpg", partial(coded, index)), (), "towns")
        for index in track(range(count), "Rendering towns")
    ]


def _greenery(real: Sampler, random: Generator) -> Pixels:
    """The most colourful of a few patches, as steel and the edge of a photo are grey."""
    patches = (real.empty_ground(random, _TOWN_PX // 2, 0.7, 1.3).pixels for _ in range(6))
    patch = max(patches, key=lambda pixels: float(np.percentile(np.ptp(pixels[::8, ::8], axis=2), 20)))
    return np.pad(patch, ((0, _TOWN_PX // 2), (0, _TOWN_PX // 2), (0, 0)), "symmetric")


def lay_behind(view: View, ground: Pixels, random: Generator) -> None:
    """Shows `ground` wherever the view is like its own surroundings, which keeps wires and dampers before it.

    A damper that would fade with them leaves the view as it was.
    """
    size = view.pixels.shape[:2]
    small = np.asarray(cv2.medianBlur(resize(view.pixels, (24, 24)), 17), np.uint8)
    surroundings = cv2.resize(small, size)
    unlike = cv2.cvtColor(cv2.absdiff(view.pixels, surroundings), cv2.COLOR_BGR2GRAY).astype(np.float32)
    usual = float(np.median(unlike[::4, ::4]))
    kept = np.clip((unlike - 1.5 * usual - 2) / (usual + 14), 0, 1).astype(np.float32)
    levels = (255 * kept).astype(np.uint8)
    if all(crop(levels, mark.box).mean() >= 255 * _LEAST_KEPT for mark in view.marks if not mark.ignored):
        shown = (1 - kept) * np.float32(random.uniform(0.7, 1))
        view.pixels = blended(ground, view.pixels, shown)
