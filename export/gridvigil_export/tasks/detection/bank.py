"""Training photos, decoded once to disk, from which a view at any place and zoom is cheap."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from gridvigil.adapters.media.photos import read_photo
from gridvigil.core.errors import ConfigurationError, UnreadableError
from gridvigil.core.model import Floats, Pixels
from gridvigil.vision.detections import centres, sides
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import warp
from gridvigil_export.disk_cache import cached_array
from gridvigil_export.preparing.labels import LabelledPhoto, Mark, boxes_of
from gridvigil_export.progress import track

_LEVELS = 4
# A box's corners are mostly empty, so a turned box is measured on this rounded outline.
ROUNDED_BOX = (
    np.array([(x * a, y * b) for a, b in ((1, 0.6), (0.75, 1)) for x in (-1, 1) for y in (-1, 1)]) / 2
)


@dataclass
class View:
    pixels: Pixels
    marks: list[Mark] = field(default_factory=list)


@dataclass(frozen=True)
class BankedPhoto:
    labels: LabelledPhoto
    width: int
    height: int
    reduction: int
    """Of the finest level kept: the one that the device works at."""
    stem: Path
    outlines: Floats
    """[marks, points, 2], around each object."""

    def level(self, index: int) -> Pixels:
        return _mapped(f"{self.stem}.{index}.npy")

    def photo(self) -> Photo:
        return Photo(self.width, self.height, lambda _: self.level(0))

    def view(self, matrix: Floats, side_px: int) -> View:
        """`matrix` maps the photo's own pixels to the view's."""
        zoom = np.hypot(*matrix[0, :2]) * self.reduction
        index = int(np.clip(np.floor(-np.log2(zoom) + 0.2), 0, _LEVELS - 1))
        step = self.reduction << index
        pixels = warp(self.level(index), matrix * np.array([step, step, 1], np.float32), side_px)
        moved = enclosing(self.outlines, matrix)
        shown = (moved[:, 2:] > 0).all(1) & (moved[:, :2] < side_px).all(1)
        marks = self.labels.marks
        return View(pixels, [replace(marks[i], box=tuple(moved[i].tolist())) for i in np.flatnonzero(shown)])


def enclosing(outlines: Floats, matrix: Floats) -> Floats:
    """Boxes around [..., points, 2] outlines, once `matrix` has moved them."""
    points = outlines @ matrix[:, :2].T + matrix[:, 2]
    return np.concatenate([points.min(-2), points.max(-2)], axis=-1).astype(np.float32)


def bank_photos(
    photos: Iterable[LabelledPhoto], folder: Path, reduction_for: Callable[[int, int], int]
) -> list[BankedPhoto]:
    banked = []
    for labels in track(list(photos), "Decoding photos"):
        try:
            photo = read_photo(labels.path)
            reduction = reduction_for(photo.width, photo.height)
            key = f"{labels.path.resolve()} {labels.path.stat().st_mtime_ns} {reduction}"
            stem = folder / hashlib.sha256(key.encode()).hexdigest()[:20]
            for index in range(_LEVELS):
                cached_array(Path(f"{stem}.{index}.npy"), partial(photo.pixels, reduction << index))
        except UnreadableError as error:
            raise ConfigurationError(f"{labels.path}: {error}") from error
        boxes = boxes_of(labels.marks)
        outlines = (centres(boxes)[:, None] + sides(boxes)[:, None] * ROUNDED_BOX).astype(np.float32)
        banked.append(BankedPhoto(labels, photo.width, photo.height, reduction, stem, outlines))
    return banked


@lru_cache(maxsize=768)  # each map holds a file descriptor
def _mapped(path: str) -> Pixels:
    return np.asarray(np.load(path, mmap_mode="r"))
