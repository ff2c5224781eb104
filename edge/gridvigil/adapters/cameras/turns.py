"""Shares the cores among cameras: the most pressing jobs run, and the others wait.

Left to the kernel, every busy camera gets an equal share, so every verdict waits for all of them, and each
decoder finds the cache filled with the others' frames.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from math import exp, inf
from typing import Literal
from weakref import WeakKeyDictionary

from gridvigil.adapters.inference.runtimes import usable_cores
from gridvigil.core.model import Floats, Model, Network, Pixels

Rank = Literal["urgent", "moving", "needed", "between", "spare", "leftover"]
HANDICAP_S: dict[Rank, float] = {
    "urgent": -1.25,  # may raise an alarm
    "moving": -0.5,  # follows a change that has just begun
    "needed": 0.0,  # renews a position
    "between": 0.75,  # falls between keyframes
    "spare": 1.0,  # could be left out
    "leftover": 4.0,  # follows an alarm that has left
}
"""Added to the time of a job's frame. The earliest goes first, so that no rank starves."""
BACKLOG_S = 0.1
"""From this lag, catching up comes first: Python jobs run side by side, and extra jobs fill their waits."""
OVERLOAD_S = 1.5
"""Of lag. At 2 s, cameras begin to miss their keyframes."""
LAST_PLACE_S = 30.0
"""Past that lag, frames also wait for their camera's place, the last one this long.

Shared evenly, too little time leaves every position stale. Looks that are far apart also cost more, as none
can build on the last, so the box would not catch up again.
"""
LEASE_S = 1.0
"""A step that lasts longer no longer counts, so a hung camera holds nobody up.

It is far above any step on a busy box. Else each expiry would let in a job that slows the rest into expiring.
"""
_BUSY_MEMORY_S = 1.0


@dataclass(eq=False)
class _Job:
    is_python: bool
    asked_s: float
    thread: threading.Thread = field(default_factory=threading.current_thread)
    has_begun: bool = False
    frame_s: float = inf
    rank: Rank = "spare"
    granted_s: float = inf
    granted: threading.Event = field(default_factory=threading.Event)


class Turns:
    def __init__(self, cores: int) -> None:
        self.places: WeakKeyDictionary[threading.Thread, float] = WeakKeyDictionary()
        """From 0 to 1, by the thread that watches a camera. An overloaded box gives up the last first."""
        self._cores = cores
        self._lock = threading.Lock()
        self._jobs: list[_Job] = []
        self._busy_share, self._busy_s = 0.0, -inf
        self._own = threading.local()
        self._urgent_look_waits = False

    @property
    def busy_share(self) -> float:
        """Of the cores, lately. It goes by the clock, so it includes what other programs take from a job."""
        with self._lock:
            return self._follow_busy_share()

    @property
    def is_overloaded(self) -> bool:
        with self._lock:
            return self._lag_s(time.monotonic()) > OVERLOAD_S

    @contextmanager
    def take(
        self, frame_s: float, rank: Rank, *, is_python: bool = False
    ) -> Iterator[Callable[[float, Rank], None]]:
        """Waits only for more pressing jobs. To let later ones by, call what this gives between steps.

        Jobs that are largely Python get half the cores: side by side, they spend their time passing the GIL.
        """
        job = self._own.job = _Job(is_python, time.monotonic())
        with self._lock:
            self._follow_busy_share()
            self._jobs.append(job)
        try:
            self._wait_for_turn(job, frame_s, rank)
            yield partial(self._wait_for_turn, job)
        finally:
            self._own.job = None
            with self._lock:
                self._follow_busy_share()
                self._jobs.remove(job)
                self._grant()

    def let_urgent_pass(self) -> None:
        """For any point in a look at which it holds no lock."""
        if self._urgent_look_waits and (job := getattr(self._own, "job", None)) and job.rank != "urgent":
            self._wait_for_turn(job, job.frame_s, job.rank)

    def _due_s(self, job: _Job, lag_s: float) -> float:
        # Decoding would be wasted if what follows it had to wait again.
        waits_for_place = lag_s > OVERLOAD_S and not (job.has_begun or job.is_python)
        place = self.places.get(job.thread, 0) if waits_for_place else 0
        return job.frame_s + HANDICAP_S[job.rank] + place * LAST_PLACE_S

    def _lag_s(self, now_s: float) -> float:
        """How long the oldest job that renews a position has been waiting."""
        waiting = (job for job in self._jobs if job.rank == "needed" and not job.granted.is_set())
        return now_s - min((job.asked_s for job in waiting), default=now_s)

    def _follow_busy_share(self) -> float:
        now_s, share = time.monotonic(), min(len(self._jobs) / self._cores, 1)
        self._busy_share = share + (self._busy_share - share) * exp((self._busy_s - now_s) / _BUSY_MEMORY_S)
        self._busy_s = now_s
        return self._busy_share

    def _wait_for_turn(self, job: _Job, frame_s: float, rank: Rank) -> None:
        with self._lock:
            job.frame_s = frame_s if frame_s > -inf else job.asked_s  # any frame will do for a first look
            job.rank, job.granted_s = rank, inf
            job.granted.clear()
            self._grant()
        while not job.granted.wait(LEASE_S / 4):
            with self._lock:
                self._grant()

    def _grant(self) -> None:
        now_s = time.monotonic()
        alive = [job for job in self._jobs if now_s - job.granted_s < LEASE_S]
        running = [job for job in alive if job.granted.is_set()]
        lag_s = self._lag_s(now_s)
        ranked = sorted(alive, key=lambda job: self._due_s(job, lag_s))
        # A look that may raise an alarm has a second core kept free for the cameras' packets.
        kept = any(job.rank == "urgent" and job.is_python for job in ranked[:1])
        is_behind = not kept and lag_s > BACKLOG_S
        room = self._cores - kept + is_behind * (self._cores // 2)
        for number, job in enumerate(ranked):
            is_pressing = job.rank == "urgent" and number < self._cores
            if job.granted.is_set() or not (is_pressing or len(running) < room):
                continue
            if is_behind or not job.is_python or 2 * sum(one.is_python for one in running) < self._cores:
                running.append(job)
                job.granted_s, job.has_begun = now_s, True
                job.granted.set()
        self._urgent_look_waits = kept and not ranked[0].granted.is_set()


TURNS = Turns(usable_cores())


def giving_way(model: Model) -> Model:
    """Before each use of a network, an urgent look may go first. A thorough look takes five usual ones."""

    def run(network: Network, batch: Pixels) -> list[Floats]:
        TURNS.let_urgent_pass()
        return network.run(batch)

    networks = {name: replace(one, run=partial(run, one)) for name, one in model.networks.items()}
    return replace(model, networks=networks)
