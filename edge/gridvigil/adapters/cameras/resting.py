"""When a camera may be looked at on its keyframes only.

Decoding the frames between keyframes is most of what a camera costs. A box that cannot afford it for all its
cameras spends it on those where something happens.
"""

import threading
from collections import deque
from math import inf

from gridvigil.adapters.inference.runtimes import usable_cores

LOADED_SHARE = 1 / 3
"""Of the cores, if every frame were decoded. Above it, looks begin to wait for each other."""
AWAKE_S = 1.0
"""How long a camera is watched at the full rate for one reason to."""
_STIRS_PER_CORE = 2
"""At a time. A cloud or a flash enlarges every camera's frames at once, and must not wake them all."""
_LARGER, _LARGER_BYTES = 1.4, 300
_FEWEST_TIMED_FRAMES = 8
_MEMORY = 0.97


class BoxLoad:
    def __init__(self, cores: int) -> None:
        self._cores = cores
        self._lock = threading.Lock()
        self._demands: dict[object, float] = {}
        self._stirs_s = deque([-inf], maxlen=_STIRS_PER_CORE * cores)
        self.is_high = False

    def declare(self, camera: object, cores: float | None) -> None:
        """What decoding all of a camera's frames would take, whether or not it rests. None withdraws it."""
        with self._lock:
            if cores is None:
                self._demands.pop(camera, None)
            else:
                self._demands[camera] = cores
            self.is_high = sum(self._demands.values()) > LOADED_SHARE * self._cores

    def grants_stir(self, now_s: float) -> bool:
        with self._lock:
            is_free = len(self._stirs_s) != self._stirs_s.maxlen or now_s - self._stirs_s[0] > AWAKE_S
            if is_free:
                self._stirs_s.append(now_s)
            return is_free


class DecodingCost:
    """How long a frame between keyframes holds a core, going by the last few dozen.

    Other programs may take the core meanwhile. That is timed on keyframes too, so it stays known at rest.
    """

    def __init__(self) -> None:
        self._predicted_cpu_s = self._predicted_frames = self._cpu_s = self._wall_s = 0.0

    def add(self, cpu_s: float, wall_s: float, *, is_predicted: bool) -> None:
        self._cpu_s, self._wall_s = _MEMORY * self._cpu_s + cpu_s, _MEMORY * self._wall_s + wall_s
        if is_predicted:
            self._predicted_cpu_s = _MEMORY * self._predicted_cpu_s + cpu_s
            self._predicted_frames = _MEMORY * self._predicted_frames + 1

    @property
    def frame_s(self) -> float:
        if self._predicted_frames < _FEWEST_TIMED_FRAMES or not self._cpu_s:
            return 0.0
        return self._predicted_cpu_s / self._predicted_frames * self._wall_s / self._cpu_s


class FrameSizes:
    """Motion costs bits, so it shows without decoding."""

    def __init__(self) -> None:
        self._largest = deque([inf, 0.0], maxlen=3)
        """Of the frames between keyframes: in the last two groups, and in the present one."""

    def stands_out(self, size: int, *, is_key: bool) -> bool:
        if is_key:
            self._largest.append(0)
            return False
        usual = max(self._largest[0], self._largest[-2])
        self._largest[-1] = max(self._largest[-1], size)
        return size > _LARGER * usual + _LARGER_BYTES


LOAD = BoxLoad(usable_cores())
