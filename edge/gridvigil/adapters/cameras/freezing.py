"""Tells a frozen picture from a still yard.

A live sensor has noise, so two pictures that were coded separately differ wherever there is detail. Predicted
frames prove nothing: an encoder skips what has hardly changed.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.adapters.cameras.blocks import (
    FEWEST_BLOCKS,
    KEYFRAME_MEMORY,
    BlockMemory,
    blocks_in,
    has_detail,
)
from gridvigil.adapters.cameras.freeze_signs import JumpInRepeats, RepeatingEdge
from gridvigil.adapters.cameras.sensor_noise import KeyframeTrials, NoiseTally, Trials
from gridvigil.core.model import Pixels
from gridvigil.core.site import Region
from gridvigil.vision.frame import Frame

FROZEN_S = 10.0
_REDRAWN_LEVELS, _REDRAWN_STEPS = 48, 1.5
"""A smaller change of a block may be the encoder's own, in grey levels or in its quantiser's steps."""
_CLOCK_SHARE = 0.05
"""The digits of an on-screen clock redraw less of a switch's regions than this."""
_JITTER_S = 0.1
_FEWEST_REPEATS = 3
"""In a run with exceptions. A relay may repeat one keyframe at each reconnection."""


@dataclass(frozen=True)
class _Limits:
    same_share: float
    """Of the detailed blocks, for a picture to count as a repeat."""
    memory: int
    """The pictures before, in any of which a block may have stood."""
    exceptions: int
    """Pictures in a row that may fall short of that without ending a run of repeats."""
    exact_memory: int = 0
    """The pictures before, any of which may come again whole: caches serve a few old ones in turn."""


_PICTURE = _Limits(same_share=0.98, memory=1, exceptions=0, exact_memory=32)
"""JPEG codes each block alone, so a frozen block repeats exactly, and so do many live ones."""
_KEYFRAME = _Limits(same_share=0.4, memory=KEYFRAME_MEMORY, exceptions=8)
"""Video predicts blocks from their neighbours, so noise or a clock's digits disturb blocks far away.
A step of the encoder's rate control disturbs them all, until it steps back."""


class FreezeWatch:
    def __init__(self, regions_by_switch: Mapping[str, Sequence[Region]]) -> None:
        self._runs: dict[tuple[Region, ...], _Repeats] = {}
        self._signs = RepeatingEdge(), JumpInRepeats()
        self._trials, self._noise = KeyframeTrials(), NoiseTally([(0, 0, 1, 1)])
        self.follow(regions_by_switch)

    def follow(self, regions_by_switch: Mapping[str, Sequence[Region]]) -> None:
        """For any thread. Each switch is judged alone, as one tile of a split screen can freeze."""
        self._wanted = {tuple(regions) for regions in regions_by_switch.values() if regions}

    @property
    def has_seen_change(self) -> bool:
        """The last two pictures gave no sign of being frozen."""
        runs = self._runs
        return all(regions in runs and runs[regions].has_ended for regions in self._wanted)

    def is_frozen(
        self, frame: Frame, taken_s: float, *, is_keyframe: bool = False, quantisers: Pixels | None = None
    ) -> bool:
        """Give it every snapshot, or the keyframes of a video."""
        if not any(run.is_frozen for run in self._runs.values()):  # redrawing must not thaw a picture
            self._runs = {regions: self._runs.get(regions) or _Repeats(regions) for regions in self._wanted}
        if self._runs:
            luma = frame.luma()
            trials = self._trials(luma, quantisers) if is_keyframe else None
            limits = self._keyframe_limits(luma, taken_s, trials) if trials else _PICTURE
            for regions, run in self._runs.items():
                blocks = np.concatenate([blocks_in(luma, region) for region in regions])
                run.add(blocks, taken_s, limits, trials)
        return any(run.is_frozen for run in self._runs.values())

    def _keyframe_limits(self, luma: Pixels, taken_s: float, trials: Trials) -> _Limits:
        signs = [sign(luma, taken_s) for sign in self._signs]
        # A coarse quantiser spares many blocks of a live picture, which sets the signs off too.
        if self._noise.add(trials) == "present":
            return replace(_KEYFRAME, same_share=_PICTURE.same_share)
        return replace(_KEYFRAME, same_share=0) if any(signs) else _KEYFRAME


class _Repeats:
    def __init__(self, regions: Sequence[Region]) -> None:
        self._noise = NoiseTally(regions)
        self.is_frozen = self.has_ended = False
        self._blocks: Pixels | None = None
        self._memory = BlockMemory()
        self._hashes: list[int] = []
        self._since_s = inf
        self._repeats = self._exceptions = self._exceptions_left = 0

    def add(self, blocks: Pixels, taken_s: float, limits: _Limits, trials: Trials | None) -> None:
        before, self._blocks = self._blocks, blocks
        repeated = self._memory.add(blocks, taken_s, limits.memory)
        redrawn_levels = max(_REDRAWN_LEVELS, _REDRAWN_STEPS * trials.step_levels if trials else 0)
        share = None if before is None else _repeated_share(before, blocks, repeated, redrawn_levels)
        if limits.exact_memory and self._is_served_again(blocks, limits.exact_memory):
            share = 1.0
        self.has_ended = False
        noise = self._noise.add(trials) if trials else "unknown"
        if share is not None and (noise == "absent" or (noise == "unknown" and share >= limits.same_share)):
            self._repeats, self._exceptions_left = self._repeats + 1, limits.exceptions
            is_enough = self._repeats >= _FEWEST_REPEATS or not self._exceptions
            self.is_frozen = is_enough and taken_s - self._since_s >= FROZEN_S - _JITTER_S
        elif share is not None and self._exceptions_left:
            self._exceptions, self._exceptions_left = self._exceptions + 1, self._exceptions_left - 1
        else:
            self.is_frozen, self.has_ended = False, before is not None
            self._since_s, self._repeats, self._exceptions, self._exceptions_left = taken_s, 0, 0, 0

    def _is_served_again(self, blocks: Pixels, memory: int) -> bool:
        digest = hash(blocks.tobytes())
        is_known = digest in self._hashes
        self._hashes = [*self._hashes, digest][-memory:]
        return is_known and bool(has_detail(blocks).any())


def _repeated_share(
    before: Pixels, now: Pixels, repeated: NDArray[np.bool_], redrawn_levels: float
) -> float | None:
    """None where the scene has plainly changed, or has no detail to tell by."""
    if before.shape != now.shape or not len(now):
        return None
    detailed = has_detail(now)
    changes = cv2.absdiff(before, now).max(axis=1)[detailed]
    redrawn = np.count_nonzero(changes >= redrawn_levels)
    if len(changes) < FEWEST_BLOCKS:  # only an exact repeat of the regions counts
        return 1.0 if len(changes) and np.array_equal(before, now) else None
    if redrawn > _CLOCK_SHARE * len(changes):
        return None
    # A redrawn block takes about two neighbours with it.
    return float(np.count_nonzero(repeated[detailed]) / (len(changes) - 3 * redrawn))
