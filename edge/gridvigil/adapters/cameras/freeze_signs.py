"""Signs of a freeze outside a switch's regions.

The digits of a clock make an encoder code nearly all that follows them differently, even in a frozen picture.
Only the parts that it codes before them, or far from them, repeat.
"""

from collections import deque
from statistics import median

import numpy as np

from gridvigil.adapters.cameras.blocks import (
    BLOCK_PX,
    FEWEST_BLOCKS,
    KEYFRAME_MEMORY,
    BlockMemory,
    blocks_in,
    blocks_of,
    has_detail,
)
from gridvigil.core.model import Floats, Pixels
from gridvigil.vision.exposure import BLACK, WHITE

_EDGE_BLOCKS, _EDGE_SHARE = 4, 0.95
_TILE_PX, _ROW_STEP = 32, 4
_LEAST_SHARE, _FEWEST_TILES, _JUMP = 0.03, 6, 4
_USUAL_KEYFRAMES, _SEVERAL_JUMPS = 60, 3
_DRIFT_LEVELS = 1.5


class RepeatingEdge:
    """Each row of blocks starts at the picture's left edge, where the least has gone before."""

    def __init__(self) -> None:
        self._memory = BlockMemory()

    def __call__(self, luma: Pixels, taken_s: float) -> bool:
        # Captions stand at the top and bottom. Those on clipped black or white would repeat in any picture.
        blocks = blocks_in(luma, (0, 1 / 6, min(1, (_EDGE_BLOCKS + 0.5) * BLOCK_PX / luma.shape[1]), 5 / 6))
        repeated, detailed = self._memory.add(blocks, taken_s, KEYFRAME_MEMORY), has_detail(blocks)
        if np.count_nonzero(detailed) < FEWEST_BLOCKS or not BLACK < np.median(blocks) < WHITE:
            return False
        return bool(min(repeated.mean(), repeated[detailed].mean()) >= _EDGE_SHARE)


class JumpInRepeats:
    """Noise seldom spares a whole large tile. How seldom depends on the camera, which is its own measure."""

    def __init__(self) -> None:
        self._memory = BlockMemory()
        self._usual: deque[float] = deque(maxlen=_USUAL_KEYFRAMES)
        self._live_levels: Floats = np.empty(0, np.float32)
        self._jumps: deque[bool] = deque(maxlen=KEYFRAME_MEMORY)

    def __call__(self, luma: Pixels, taken_s: float) -> bool:
        tiles, remembered = _tiles(luma), len(self._memory)
        levels, detailed = tiles.mean(axis=1, dtype=np.float32), has_detail(tiles)
        repeats = int(np.sum(self._memory.add(tiles, taken_s, KEYFRAME_MEMORY) & detailed))
        share = repeats / max(int(detailed.sum()), 1)
        # Once there have been several jumps, a small one will do, and nothing is learnt as usual.
        is_wary, is_jump = sum(self._jumps) >= _SEVERAL_JUMPS, False
        if self._has_drifted(levels):  # so it is live, and in other light its noise is another
            self._usual.clear()
            self._jumps.clear()
            self._memory = BlockMemory()
        elif self._usual and repeats >= _FEWEST_TILES:
            is_jump = share >= max(0 if is_wary else _LEAST_SHARE, _JUMP * median(self._usual))
        self._jumps.append(is_jump)
        if not is_jump:
            self._live_levels = levels
            if len(self._memory) > 1 and not is_wary:  # a fuller memory would have found more
                self._usual.append(share * KEYFRAME_MEMORY / remembered)
        return is_jump

    def _has_drifted(self, levels: Floats) -> bool:
        if levels.shape != self._live_levels.shape or not len(levels):
            return True
        return bool(np.median(np.abs(levels - self._live_levels)) > _DRIFT_LEVELS)


def _tiles(luma: Pixels) -> Pixels:
    """One a row. Some of a tile's lines tell as much as all."""
    rows, columns, lines = luma.shape[0] // _TILE_PX, luma.shape[1] // _TILE_PX, _TILE_PX // _ROW_STEP
    part = luma[: rows * _TILE_PX : _ROW_STEP, : columns * _TILE_PX]
    return blocks_of(part.reshape(rows, lines, columns, _TILE_PX))
