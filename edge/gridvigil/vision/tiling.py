"""Runs a dense network over a picture of any size, in overlapping tiles."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from gridvigil.core.model import Floats, Pixels, Runtime
from gridvigil.vision.resizing import PADDING_GREY

ALIGNMENT_PX = 32
_TILES_PER_BATCH = 8
_STACK_PX = 1024


class Span(NamedTuple):
    """Along one axis: where a tile starts, and the stretch of the picture that it answers for."""

    start: int
    own_start: int
    own_stop: int


def split(length_px: int, longest_px: int, overlap_px: int) -> tuple[int, list[Span]]:
    """The fewest equal tiles that cover the length, as their size and spans."""
    cells, overlap = math.ceil(length_px / ALIGNMENT_PX), math.ceil(overlap_px / ALIGNMENT_PX)
    count = max(1, math.ceil((cells - overlap) / (longest_px // ALIGNMENT_PX - overlap)))
    size = math.ceil((cells + (count - 1) * overlap) / count)
    starts = [min(index * (size - overlap), cells - size) * ALIGNMENT_PX for index in range(count)]
    seams = [0, *((a + size * ALIGNMENT_PX + b) // 2 for a, b in pairwise(starts)), cells * ALIGNMENT_PX]
    return size * ALIGNMENT_PX, [
        Span(start, *own) for start, own in zip(starts, pairwise(seams), strict=True)
    ]


def run_stacked(run: Runtime, batch: Pixels) -> list[Floats]:
    """Like `run`, for small pictures whose rims do not matter: a few at a time, one above the other.

    Alone, each would cost three times as much. Every stack has one size, as engines are slow at a new one.
    """
    count, height, width, _ = batch.shape
    each = max(1, _STACK_PX // height)
    stacks = np.full((math.ceil(count / each) * each, height, width, 3), PADDING_GREY, np.uint8)
    stacks[:count] = batch
    return [
        np.stack(np.split(output, each, axis=2), axis=1).reshape(
            len(stacks), output.shape[1], -1, output.shape[3]
        )[:count]
        for output in run(stacks.reshape(-1, each * height, width, 3))
    ]


def run_tiles(
    run: Runtime,
    pixels: Pixels,
    tile_px: int,
    overlap_px: int,
    padding: int = PADDING_GREY,
    worth_running: Callable[[Pixels], bool] = lambda _: True,
) -> Iterator[tuple[Span, Span, list[Floats]]]:
    """Each tile's row, column and outputs. `worth_running` is asked of the stretch that is a tile's own."""
    (height, rows), (width, columns) = (split(side, tile_px, overlap_px) for side in pixels.shape[:2])
    places = [
        (row, column)
        for row, column in product(rows, columns)
        if worth_running(pixels[row.own_start : row.own_stop, column.own_start : column.own_stop])
    ]
    for first in range(0, len(places), _TILES_PER_BATCH):
        group = places[first : first + _TILES_PER_BATCH]
        tiles = np.empty((len(group), height, width, pixels.shape[2]), np.uint8)
        for tile, (row, column) in zip(tiles, group, strict=True):
            shown = pixels[row.start : row.start + height, column.start : column.start + width]
            tile[: len(shown), : shown.shape[1]] = shown
            tile[len(shown) :] = tile[:, shown.shape[1] :] = padding
        for (row, column), *outputs in zip(group, *run(tiles), strict=True):
            yield row, column, outputs


def run_tiled(run: Runtime, pixels: Pixels, tile_px: int, overlap_px: int) -> list[Floats]:
    """Each [channels, rows, columns] output, as if the whole picture had gone through at once.

    The maps are stitched before anything is decoded, so no object is ever cut in two by a seam.
    """
    (height, rows), (_, columns) = (split(side, tile_px, overlap_px) for side in pixels.shape[:2])
    maps: list[Floats] = []
    for row, column, outputs in run_tiles(run, pixels, tile_px, overlap_px):
        stride = height // outputs[0].shape[1]
        shape = (rows[-1].own_stop // stride, columns[-1].own_stop // stride)
        maps = maps or [np.empty((len(output), *shape), np.float32) for output in outputs]
        (to_y, from_y), (to_x, from_x) = _cells(row, stride), _cells(column, stride)
        for whole, output in zip(maps, outputs, strict=True):
            whole[:, to_y, to_x] = output[:, from_y, from_x]
    return maps


def _cells(span: Span, stride: int) -> tuple[slice, slice]:
    start, own_start, own_stop = (edge // stride for edge in span)
    return slice(own_start, own_stop), slice(own_start - start, own_stop - start)
