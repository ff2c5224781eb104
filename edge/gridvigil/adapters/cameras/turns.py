"""Shares the cores among cameras: the most pressing jobs run, and the others wait.

Left to the kernel, every busy camera gets an equal share, so every verdict waits for all of them, and each
decoder finds the cache filled with the others' frames.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from math import exp, inf
from typing import Literal

from gridvigil.adapters.inference.runtimes import usable_cores

Rank = Literal["urgent", "needed", "between", "spare"]
"""May raise an alarm; renews a position or follows a move; falls between keyframes; could be left out."""
HANDICAP_S: dict[Rank, float] = {"urgent": -0.5, "needed": 0.0, "between": 0.75, "spare": 1.0}
"""Added to the time of a job's frame. The earliest goes first, so that no rank starves."""
LEASE_S = 1.0
"""A step that lasts longer no longer counts, so a hung camera holds nobody up.

It is far above any step on a busy box. Else each expiry would let in a job that slows the rest into expiring.
"""
_BUSY_MEMORY_S = 1.0


@dataclass(eq=False)
class _Job:
    is_python: bool
    due_s: float = inf
    rank: Rank = "spare"
    granted_s: float = inf
    granted: threading.Event = field(default_factory=threading.Event)


class Turns:
    def __init__(self, cores: int) -> None:
        self._cores = cores
        self._lock = threading.Lock()
        self._jobs: list[_Job] = []
        self._busy_share, self._busy_s = 0.0, -inf

    @property
    def busy_share(self) -> float:
        """Of the cores, lately. It goes by the clock, so it includes what other programs take from a job."""
        with self._lock:
            return self._follow_busy_share()

    @contextmanager
    def take(
        self, frame_s: float, rank: Rank, *, is_python: bool = False
    ) -> Iterator[Callable[[float, Rank], None]]:
        """Waits only for more pressing jobs. To let later ones by, call what this gives between steps.

        Jobs that are largely Python get half the cores: side by side, they spend their time passing the GIL.
        """
        job = _Job(is_python)
        with self._lock:
            self._follow_busy_share()
            self._jobs.append(job)
        try:
            self._wait_for_turn(job, frame_s, rank)
            yield partial(self._wait_for_turn, job)
        finally:
            with self._lock:
                self._follow_busy_share()
                self._jobs.remove(job)
                self._grant()

    def _follow_busy_share(self) -> float:
        now_s, share = time.monotonic(), min(len(self._jobs) / self._cores, 1)
        self._busy_share = share + (self._busy_share - share) * exp((self._busy_s - now_s) / _BUSY_MEMORY_S)
        self._busy_s = now_s
        return self._busy_share

    def _wait_for_turn(self, job: _Job, frame_s: float, rank: Rank) -> None:
        with self._lock:
            job.due_s, job.rank, job.granted_s = frame_s + HANDICAP_S[rank], rank, inf
            job.granted.clear()
            self._grant()
        while not job.granted.wait(LEASE_S / 4):
            with self._lock:
                self._grant()

    def _grant(self) -> None:
        now_s = time.monotonic()
        alive = [job for job in self._jobs if now_s - job.granted_s < LEASE_S]
        running = [job for job in alive if job.granted.is_set()]
        ranked = sorted(alive, key=lambda job: job.due_s)
        # A look that may raise an alarm has a second core kept free for the cameras' packets.
        kept = sum(job.rank == "urgent" and job.is_python for job in ranked[:1])
        for place, job in enumerate(ranked):
            is_pressing = job.rank == "urgent" and place < self._cores
            if job.granted.is_set() or not (is_pressing or len(running) + kept < self._cores):
                continue
            if not job.is_python or 2 * sum(one.is_python for one in running) < self._cores:
                running.append(job)
                job.granted_s = now_s
                job.granted.set()


TURNS = Turns(usable_cores())
