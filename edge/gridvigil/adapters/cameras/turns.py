"""Shares the cores among cameras: the most pressing jobs run, and the others wait.

Left to the kernel, every busy camera gets an equal share, so every verdict waits for all of them, and each
decoder finds the cache filled with the others' frames.
"""

import heapq
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from math import inf

from gridvigil.adapters.inference.runtimes import usable_cores

HEAD_START_S = 0.5
"""An urgent job passes those for frames up to this much older. Older ones go first, so that none starves."""
LEASE_S = 0.1
"""A step that lasts longer no longer counts, so a hung camera holds nobody up."""


@dataclass(eq=False)
class _Job:
    due_s: float
    granted_s: float = inf
    granted: threading.Event = field(default_factory=threading.Event)


class Turns:
    def __init__(self, cores: int) -> None:
        self._cores = cores
        self._lock = threading.Lock()
        self._jobs: list[_Job] = []

    @contextmanager
    def take(self, frame_s: float, *, urgent: bool) -> Iterator[Callable[[], None]]:
        """Waits only for more pressing jobs. To let later ones by, call what this gives between steps."""
        job = _Job(frame_s - urgent * HEAD_START_S)
        with self._lock:
            self._jobs.append(job)
        try:
            self._wait_for_turn(job)
            yield partial(self._wait_for_turn, job)
        finally:
            with self._lock:
                self._jobs.remove(job)
                self._grant()

    def _wait_for_turn(self, job: _Job) -> None:
        with self._lock:
            job.granted_s = inf
            job.granted.clear()
            self._grant()
        while not job.granted.wait(LEASE_S):
            with self._lock:
                self._grant()

    def _grant(self) -> None:
        now_s = time.monotonic()
        alive = (job for job in self._jobs if now_s - job.granted_s < LEASE_S)
        for job in heapq.nsmallest(self._cores, alive, key=lambda job: job.due_s):
            job.granted_s = min(job.granted_s, now_s)
            job.granted.set()


TURNS = Turns(usable_cores())
