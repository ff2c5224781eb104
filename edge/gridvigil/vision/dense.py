"""Finds objects with a dense head, over a pyramid of the photo."""

import numpy as np

from gridvigil.core.model import Floats, Network
from gridvigil.vision.detections import Detections, clipped, sides
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import resize
from gridvigil.vision.tiling import run_tiled

STRIDE_PX = 8
LENGTHS_PX = (16, 200)
"""The objects that the head learns. Longer ones are found on a coarser level of the pyramid."""
LEVEL_RATIO = 4
_TILE_PX, _OVERLAP_PX = 1120, 96
_MAX_CELLS = 20_000


def find_objects(
    network: Network,
    photo: Photo,
    finest_reduction: int,
    min_score: float,
    longest_px: int = LENGTHS_PX[1],
    zoom: float = 1,
) -> Detections:
    """Unmerged boxes in the photo's own pixels: several for each object. `zoom` magnifies each level."""
    levels: list[Detections] = []
    reduction = finest_reduction
    while True:
        pixels = photo.pixels(reduction)
        pixels = resize(pixels, (round(zoom * pixels.shape[1]), round(zoom * pixels.shape[0])))
        logits, shapes = run_tiled(network.run, pixels, _TILE_PX, _OVERLAP_PX)
        found = decode(logits, shapes, min_score)
        if levels:  # the finer level has seen the short ones better
            found = found[sides(found.boxes).max(1) > 0.6 * longest_px / LEVEL_RATIO]
        scale = np.tile(np.array([photo.width, photo.height]) / pixels.shape[1::-1], 2).astype(np.float32)
        levels.append(Detections(clipped(found.boxes * scale, photo.width, photo.height), found.scores))
        if max(pixels.shape) <= longest_px:
            found = Detections.joined(levels)
            return found[sides(found.boxes).min(1) >= 1]
        reduction *= LEVEL_RATIO


def decode(logits: Floats, shapes: Floats, min_score: float) -> Detections:
    """`logits` is [1, rows, columns]; `shapes` is [4, rows, columns] of what `encode` gives."""
    rows, columns = np.nonzero(logits[0] > np.log(min_score / (1 - min_score)))
    coded = shapes[:, rows, columns].T
    middles = (np.stack([columns, rows], axis=1) + 0.5 + 2 * coded[:, :2]) * STRIDE_PX
    halves = np.exp(np.minimum(coded[:, 2:], 4)) * 2 * STRIDE_PX
    boxes = np.hstack([middles - halves, middles + halves]).astype(np.float32)
    return Detections(boxes, 1 / (1 + np.exp(-logits[0, rows, columns]))).best_first()[:_MAX_CELLS]


def encode(offsets_px: Floats, sides_px: Floats) -> Floats:
    """[..., 4]: an object's offset from a cell's centre and its size, all of order 1."""
    return np.concatenate([offsets_px / (2 * STRIDE_PX), np.log(sides_px / (4 * STRIDE_PX))], axis=-1)
