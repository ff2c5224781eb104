"""A picture's blocks, on the codec's own grid, and whether they have been seen before."""

from math import ceil, sqrt

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.core.model import Pixels
from gridvigil.core.site import Region

BLOCK_PX = 8
FEWEST_BLOCKS = 16
"""With fewer detailed ones, a share says little."""
KEYFRAME_MEMORY = 8
_MEMORY_S = 17.0
_MOST_BLOCKS = 1000
"""In a region. A larger one is sampled."""
_DETAIL_LEVELS = 24
"""A flatter block comes out the same from a live sensor too."""
_HASH_WEIGHTS = np.random.default_rng(0).integers(2**63, size=32, dtype=np.uint64) | np.uint64(1)


class BlockMemory:
    def __init__(self) -> None:
        self._earlier: list[tuple[float, NDArray[np.uint64]]] = []
        """The newest first."""

    def __len__(self) -> int:
        return len(self._earlier)

    def add(self, blocks: Pixels, taken_s: float, memory: int) -> NDArray[np.bool_]:
        """Which blocks have been exactly the same in one of the last `memory` pictures."""
        hashes, repeated = hashes_of(blocks), np.zeros(len(blocks), bool)
        for back, (earlier_s, earlier) in enumerate(self._earlier[:memory]):
            if earlier.shape == hashes.shape and (back == 0 or taken_s - earlier_s <= _MEMORY_S):
                repeated |= earlier == hashes
        self._earlier = [(taken_s, hashes), *self._earlier][:memory]
        return repeated


def blocks_in(luma: Pixels, region: Region) -> Pixels:
    """One a row."""
    height, width = luma.shape
    x0, y0, x1, y1 = (np.multiply(region, (width, height) * 2) // BLOCK_PX).astype(int)
    part = luma[y0 * BLOCK_PX : y1 * BLOCK_PX, x0 * BLOCK_PX : x1 * BLOCK_PX]
    step = max(1, ceil(sqrt((x1 - x0) * (y1 - y0) / _MOST_BLOCKS)))
    return blocks_of(part.reshape(y1 - y0, BLOCK_PX, x1 - x0, BLOCK_PX)[::step, :, ::step])


def blocks_of(grid: Pixels) -> Pixels:
    """From [rows, lines, columns, pixels], one block a row. Lines are moved whole, which is far quicker."""
    _, lines, _, pixels = grid.shape
    moved = np.ascontiguousarray(grid.view(f"V{pixels}").transpose(0, 2, 1, 3))
    return moved.view(np.uint8).reshape(-1, lines * pixels)


def hashes_of(blocks: Pixels) -> NDArray[np.uint64]:
    words = np.ascontiguousarray(blocks).view(np.uint64)
    return words @ _HASH_WEIGHTS[: words.shape[1]]


def has_detail(blocks: Pixels) -> NDArray[np.bool_]:
    # numpy is slow along short rows.
    return np.ptp(cv2.transpose(blocks), axis=0) >= _DETAIL_LEVELS if len(blocks) else np.zeros(0, bool)
