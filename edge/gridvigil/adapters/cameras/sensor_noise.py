"""Tells a sensor's noise from the error of a video encoder that is short of bits.

Such an encoder codes even a frozen picture differently each time. But in a keyframe, a macroblock is made
from its own pixels, its quantiser, and the four neighbours that were coded before it. Where those neighbours
and the quantiser are as in an earlier keyframe, only other pixels can make it come out otherwise.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from math import ceil
from operator import or_
from typing import Literal

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.adapters.cameras.blocks import KEYFRAME_MEMORY, blocks_of, has_detail, hashes_of
from gridvigil.core.model import Pixels
from gridvigil.core.site import Region

MACROBLOCK_PX = 16
_SAMPLE_STEP = 4
"""One pixel of each transform block. Deblocking lets later neighbours change only the last three lines."""
_LEAST_WINDOW = 24
"""In macroblocks, each way. A small switch is judged together with its surroundings."""
_ABSENT_BELOW, _PRESENT_ABOVE = 1.0, 3.0
"""The share of trials that come out otherwise, times the quantiser's step, as noise seldom crosses a coarse
one. Noise of 0.25 grey levels gives 4 to 13, and more gives more."""
_ASSUMED_QUANTISER = 35
_FEWEST_PLACES = 8
"""The digits of a clock change fewer macroblocks."""
_TRIALS_BY_KEYFRAMES = {1: 80, 4: 120}
"""Enough to show that there is no noise."""
_RETURNS_ABOVE, _WARY_KEYFRAMES = 6.0, 100
"""For so long after that, it takes more to show some. An encoder that weighs its bits as it goes gives up
to 5 in a frozen picture, and next to 0 only in a keyframe now and then."""
_FEWEST_NEW_TRIALS, _LEAST_TRIED_SHARE = 8, 0.08
_NOVEL_IN_A_LOOP = 0.02
"""Of the detail. A short loop has noise, but repeats it."""

Noise = Literal["present", "absent", "unknown"]
Marks = NDArray[np.bool_]


@dataclass(frozen=True)
class Trials:
    """One value for each macroblock of a keyframe."""

    detailed: Marks
    novel: Marks
    """It has detail, and is as in no earlier keyframe."""
    tried: Marks
    """It has detail, and an earlier keyframe coded it on the same terms."""
    changed: Marks
    """And yet it came out otherwise."""
    step_levels: float
    """Of the mean quantiser (ITU-T H.264, 8.5.9)."""


class KeyframeTrials:
    def __init__(self) -> None:
        self._start((0, 0))

    def _start(self, grid: tuple[int, int]) -> None:
        """Written in turn: each small array that lives on can keep a freed frame's memory from reuse."""
        self._hashes = np.zeros((KEYFRAME_MEMORY, *grid), np.uint32)
        self._steps, self._count = np.zeros_like(self._hashes, np.uint8), 0

    def __call__(self, luma: Pixels, quantisers: Pixels | None) -> Trials:
        """Without `quantisers`, as from H.265, they are taken to be all alike."""
        grid = rows, columns = luma.shape[0] // MACROBLOCK_PX, luma.shape[1] // MACROBLOCK_PX
        side = MACROBLOCK_PX // _SAMPLE_STEP
        samples = np.ascontiguousarray(luma[::_SAMPLE_STEP, ::_SAMPLE_STEP][: rows * side, : columns * side])
        blocks = blocks_of(samples.reshape(rows, side, columns, side))
        hashes = (hashes_of(blocks) >> np.uint64(32)).astype(np.uint32).reshape(grid)
        steps = (
            np.full(grid, _ASSUMED_QUANTISER, np.uint8) if quantisers is None else quantisers[:rows, :columns]
        )
        detailed = has_detail(blocks).reshape(grid)
        if self._hashes.shape[1:] != grid:
            self._start(grid)
        same_step = self._steps[: self._count] == steps
        same = (self._hashes[: self._count] == hashes) & same_step
        above = same[:, :-1, :-2] & same[:, :-1, 1:-1] & same[:, :-1, 2:]
        same_terms = same_step[:, 1:, 1:-1] & same[:, 1:, :-2] & above
        seen, (tried, changed) = same.any(axis=0), np.zeros((2, *grid), bool)
        tried[1:, 1:-1] = same_terms.any(axis=0)
        changed[1:, 1:-1] = (same_terms & ~same[:, 1:, 1:-1]).any(axis=0)
        oldest, self._count = self._count % KEYFRAME_MEMORY, self._count + 1
        self._hashes[oldest], self._steps[oldest] = hashes, steps
        step_levels = 0.625 * 2 ** (cv2.mean(steps)[0] / 6)
        return Trials(detailed, detailed & ~seen, tried & detailed, changed & detailed, step_levels)


class NoiseTally:
    """What the last keyframes' trials say about one part of the picture."""

    def __init__(self, regions: Sequence[Region]) -> None:
        self._bounds = (*np.min(regions, axis=0)[:2], *np.max(regions, axis=0)[2:])
        self._counts: deque[list[int]] = deque(maxlen=KEYFRAME_MEMORY)
        """The newest first."""
        self._places: deque[int] = deque(maxlen=KEYFRAME_MEMORY)
        """A bit for each macroblock that changed. Arrays would fragment the heap here too."""
        self._wary_keyframes = 0

    def add(self, trials: Trials) -> Noise:
        own, around = (self._window(trials.tried.shape, least) for least in (1, _LEAST_WINDOW))
        marks = trials.tried[around], trials.changed[around], trials.tried[own], trials.detailed[own]
        self._counts.appendleft([int(np.count_nonzero(one)) for one in marks])
        self._places.append(int.from_bytes(np.packbits(trials.changed[around]).tobytes()))
        for keyframes, fewest_trials in _TRIALS_BY_KEYFRAMES.items():
            tried, changed, tried_in_own, own_size = self._sums(keyframes)
            is_enough = tried >= fewest_trials and self._counts[0][0] >= _FEWEST_NEW_TRIALS
            # A caption or a logo beside a live switch has no noise either.
            is_here = tried_in_own > _LEAST_TRIED_SHARE * own_size
            if is_enough and is_here and changed * trials.step_levels <= _ABSENT_BELOW * tried:
                self._wary_keyframes = _WARY_KEYFRAMES
                return "absent"
        self._wary_keyframes -= 1
        least = _RETURNS_ABOVE if self._wary_keyframes > 0 else _PRESENT_ABOVE
        tried, changed, *_ = self._sums(KEYFRAME_MEMORY)
        is_loop = trials.novel[around].sum() <= _NOVEL_IN_A_LOOP * trials.detailed[around].sum()
        is_spread = reduce(or_, self._places).bit_count() >= _FEWEST_PLACES
        is_plain = is_spread and changed * trials.step_levels >= least * tried
        return "present" if is_plain and not is_loop else "unknown"

    def _sums(self, keyframes: int) -> list[int]:
        return [sum(column[:keyframes]) for column in zip(*self._counts, strict=True)]

    def _window(self, grid: tuple[int, ...], least: int) -> tuple[slice, slice]:
        x0, y0, x1, y1 = self._bounds
        return _span(y0, y1, grid[0], least), _span(x0, x1, grid[1], least)


def _span(start: float, end: float, whole: int, least: int) -> slice:
    length = max(least, ceil((end - start) * whole))
    first = max(0, min(round(((start + end) * whole - length) / 2), whole - length))
    return slice(first, first + length)
