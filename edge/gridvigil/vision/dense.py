"""Finds objects with a dense head, over a pyramid of the photo."""

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.core.model import Floats, Network, Pixels
from gridvigil.vision.detections import Detections, clipped, sides
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import PADDING_GREY, resize
from gridvigil.vision.tiling import run_stacked, run_tiled

STRIDE_PX = 8
LENGTHS_PX = (16, 200)
"""The objects that the head learns. Longer ones are found on a coarser level of the pyramid."""
LEVEL_RATIO = 4
_TILE_PX, _OVERLAP_PX = 1120, 96
_MAX_CELLS = 20_000
_PATCH_PX, _PATCH_RIM_PX = 128, 32
_MOST_PATCHES = 0.45
"""Of a picture. With their rims, more would cost as much as the whole of it."""


def find_objects(
    network: Network,
    photo: Photo,
    finest_reduction: int,
    min_score: float,
    longest_px: int = LENGTHS_PX[1],
    zoom: float = 1,
    coarse_score: float | None = None,
) -> Detections:
    """Unmerged boxes in the photo's own pixels: several for each object. `zoom` magnifies each level.

    With `coarse_score`, the finest level is searched only where a pass at half its size reaches that.
    """

    def level(reduction: int) -> Pixels:
        pixels = photo.pixels(reduction)
        return resize(pixels, (round(zoom * pixels.shape[1]), round(zoom * pixels.shape[0])))

    def placed(found: Detections, pixels: Pixels) -> Detections:
        scale = np.tile(np.array([photo.width, photo.height]) / pixels.shape[1::-1], 2).astype(np.float32)
        return Detections(clipped(found.boxes * scale, photo.width, photo.height), found.scores)

    levels: list[Detections] = []
    reduction = finest_reduction * (2 if coarse_score else 1)
    while True:
        pixels = level(reduction)
        logits, shapes = run_tiled(network.run, pixels, _TILE_PX, _OVERLAP_PX)
        found = decode(logits, shapes, min_score)
        if levels:  # the finer level has seen the short ones better
            found = found[sides(found.boxes).max(1) > 0.6 * longest_px / LEVEL_RATIO]
        elif coarse_score:
            finest = level(finest_reduction)
            short = decode(*_run_where(network, finest, logits[0] > _logit(coarse_score)), min_score)
            # A patch shows whole only what reaches no further than its rim. This level has the rest.
            levels.append(placed(short[sides(short.boxes).max(1) < 3 * _PATCH_RIM_PX], finest))
            found = found[sides(found.boxes).max(1) > 0.8 * _PATCH_RIM_PX]
        levels.append(placed(found, pixels))
        if max(pixels.shape) <= longest_px:
            found = Detections.joined(levels)
            return found[sides(found.boxes).min(1) >= 1]
        reduction *= LEVEL_RATIO


def _run_where(network: Network, pixels: Pixels, likely: NDArray[np.bool_]) -> tuple[Floats, Floats]:
    """The head's maps, computed only around the `likely` cells of a pass at half the size."""
    cells, rim = _PATCH_PX // STRIDE_PX, _PATCH_RIM_PX // STRIDE_PX
    rows, columns = (-(-side // _PATCH_PX) for side in pixels.shape[:2])
    near = cv2.dilate(likely.astype(np.uint8), np.ones((3, 3), np.uint8))
    places = np.unique(np.minimum(np.argwhere(near) // (cells // 2), (rows - 1, columns - 1)), axis=0)
    if len(places) > _MOST_PATCHES * rows * columns:
        logits, shapes = run_tiled(network.run, pixels, _TILE_PX, _OVERLAP_PX)
        return logits, shapes
    maps = np.full((5, rows * cells, columns * cells), -np.inf, np.float32)
    side_px = _PATCH_PX + 2 * _PATCH_RIM_PX
    patches = np.full((len(places), side_px, side_px, 3), PADDING_GREY, np.uint8)
    for patch, (top, left) in zip(patches, places * _PATCH_PX - _PATCH_RIM_PX, strict=True):
        shown = pixels[max(top, 0) : top + side_px, max(left, 0) : left + side_px]
        patch[max(-top, 0) :, max(-left, 0) :][: len(shown), : shown.shape[1]] = shown
    if len(places):
        outputs = np.concatenate(run_stacked(network.run, patches), axis=1)[..., rim:-rim, rim:-rim]
        for (top, left), output in zip(places * cells, outputs, strict=True):
            maps[:, top : top + cells, left : left + cells] = output
    return maps[:1], maps[1:]


def _logit(chance: float) -> float:
    return float(np.log(chance / (1 - chance)))


def decode(logits: Floats, shapes: Floats, min_score: float) -> Detections:
    """`logits` is [1, rows, columns]; `shapes` is [4, rows, columns] of what `encode` gives."""
    rows, columns = np.nonzero(logits[0] > _logit(min_score))
    coded = shapes[:, rows, columns].T
    middles = (np.stack([columns, rows], axis=1) + 0.5 + 2 * coded[:, :2]) * STRIDE_PX
    halves = np.exp(np.minimum(coded[:, 2:], 4)) * 2 * STRIDE_PX
    boxes = np.hstack([middles - halves, middles + halves]).astype(np.float32)
    return Detections(boxes, 1 / (1 + np.exp(-logits[0, rows, columns]))).best_first()[:_MAX_CELLS]


def encode(offsets_px: Floats, sides_px: Floats) -> Floats:
    """[..., 4]: an object's offset from a cell's centre and its size, all of order 1."""
    return np.concatenate([offsets_px / (2 * STRIDE_PX), np.log(sides_px / (4 * STRIDE_PX))], axis=-1)
