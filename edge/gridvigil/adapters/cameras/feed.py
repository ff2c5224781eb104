"""The newest frame of one camera, decoded only when it is wanted.

A reader thread does nothing but receive, so a slow consumer never makes the picture late. Each keyframe
discards what is still undecoded, so the frames between the last look and a keyframe cost nothing.
"""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Literal, Protocol

from gridvigil.adapters.cameras.freezing import FROZEN_S, FreezeWatch
from gridvigil.adapters.cameras.pacing import Demand, Pace, Plan
from gridvigil.adapters.cameras.turns import TURNS, Rank
from gridvigil.core.model import Pixels
from gridvigil.vision.frame import Frame

MAX_UNDECODED_BYTES = 32_000_000
RETRY_S = (0.5, 1.0, 2.0)
HUNG_S = 20.0
"""A reader silent for this long is stuck where its source's timeouts do not reach, and is left behind."""
MAX_HUNG_READERS = 4
UNDATED = -inf
"""In place of a time, for a frame that later ones need but that is not to be looked at."""
LONGEST_KEYFRAME_WAIT_S = 60.0
FROZEN = f"the picture is frozen: it has shown no sensor noise for {FROZEN_S:g} s"
KEYFRAME_ADVICE = "set the camera's keyframe interval to 2 s, and turn its smart codec off"
AWAITING_KEYFRAME = "waiting for a keyframe", f"waiting for a keyframe: {KEYFRAME_ADVICE}"
"""Video is arriving, so the camera is not lost."""
_USUAL_KEYFRAME_WAIT_S = 3.0
_CAUGHT_UP_S = 0.04
log = logging.getLogger(__name__)


class CameraError(Exception):
    """Why there is no picture, in words that hold no password."""

    retry_s = 0.0


class LoginError(CameraError):
    retry_s = 15.0  # cameras lock an account after a few quick failures

    def __init__(self, advice: str = "check username and password") -> None:
        super().__init__(f"401 Unauthorized: {advice}")


Coding = Literal["picture", "keyframe", "predicted"]
"""A JPEG or raw picture; a video's keyframe; a frame that rests on others."""


@dataclass(frozen=True)
class Capture:
    taken_s: float
    """On the monotonic clock."""
    convert: Callable[[], Frame]
    coding: Coding = "picture"
    unchecked_group: int | None = None
    """Where the decoder may overlook damage: a number shared by the frames that rest on one keyframe."""
    quantisers: Pixels | None = None
    """Of each macroblock, in a keyframe of H.264."""

    @cached_property
    def frame(self) -> Frame:
        return self.convert()


@dataclass(frozen=True, slots=True)
class Chunk:
    """One frame, still compressed."""

    taken_s: float
    is_key: bool
    size: int
    decode: Callable[[], Capture | None]
    link_can_wait: bool = False
    """What follows is not lost if it is read a moment late."""


Source = Callable[[threading.Event], Generator[Chunk | str, None, None]]
"""One connection's chunks, or why there are none just now. After a CameraError it is tried again."""


class Frames(Protocol):
    """A `Feed`, or the part of one that shows one preset of a touring camera."""

    @property
    def problem(self) -> str | None: ...

    def take(self, timeout_s: float, *, urgent: bool = False) -> Capture | None: ...

    def close(self) -> None: ...


class Feed:
    def __init__(
        self, name: str, source: Source, interval_s: float, freezing: FreezeWatch | None = None
    ) -> None:
        self._is_frozen = False
        self._source_problem: str | None = "connecting"
        self.freezing = freezing or FreezeWatch({})
        self._name, self._source, self._pace = name, source, Pace(interval_s)
        self._changed = threading.Condition()
        self._undecoded: deque[Chunk] = deque()
        self._undecoded_bytes = 0
        self._wake_s = inf
        self._undecodable_since_s, self._undecodable_keys = inf, 0
        self._readers: list[threading.Thread] = []
        self._start_reader()

    @property
    def problem(self) -> str | None:
        waited_s = time.monotonic() - self._undecodable_since_s
        if self._source_problem or self._is_frozen or waited_s < 0:
            return self._source_problem or (FROZEN if self._is_frozen else None)
        if self._undecodable_keys > 1:
            return "its keyframes arrive damaged: the link loses packets"
        if waited_s > LONGEST_KEYFRAME_WAIT_S:
            return f"no keyframe in {LONGEST_KEYFRAME_WAIT_S:g} s: {KEYFRAME_ADVICE}"
        return AWAITING_KEYFRAME[waited_s > _USUAL_KEYFRAME_WAIT_S]

    @property
    def key_interval_s(self) -> float:
        return self._pace.key_interval_s

    @property
    def rank(self) -> Rank:
        return self._pace.rank

    def set_demand(self, demand: Demand) -> None:
        """For any thread. It holds until it is set again."""
        with self._changed:
            if demand != self._pace.demand:
                self._pace.demand = demand
                self._changed.notify()

    def take(self, timeout_s: float, *, urgent: bool = False) -> Capture | None:
        """Wait until a look is due, and give the newest frame. For one thread at a time.

        An urgent look goes ahead of other cameras, and its frame is not kept waiting by those before it.
        """
        called_s = time.monotonic()
        self._replace_hung_reader(called_s)
        while plan := self._await_work(called_s + timeout_s, urgent):
            with TURNS.take(plan.frame_s, plan.rank) as give_way:
                while chunk := self._next_chunk(urgent):  # the wait for a turn may have changed the plan
                    capture = self._decode(chunk)
                    if capture and self._accepts(capture, plan, called_s):
                        return None if self._is_frozen else capture
                    if not (plan := self._await_work(-inf, urgent)):
                        break
                    give_way(plan.frame_s, plan.rank)
        return None

    def close(self) -> None:
        """Does not wait for the reader, which may be hung."""
        with self._changed:
            self._retired.set()
            self._changed.notify()

    def _decode(self, chunk: Chunk) -> Capture | None:
        capture = chunk.decode()
        if capture is None:
            self._undecodable_since_s = min(self._undecodable_since_s, time.monotonic())
            self._undecodable_keys += chunk.is_key
            return None
        self._undecodable_since_s, self._undecodable_keys = inf, 0
        if capture.coding != "predicted" and capture.taken_s != UNDATED:
            was_frozen, is_keyframe = self._is_frozen, capture.coding == "keyframe"
            self._is_frozen = self.freezing.is_frozen(
                capture.frame, capture.taken_s, is_keyframe=is_keyframe, quantisers=capture.quantisers
            )
            if self._is_frozen != was_frozen:
                log.warning("%s: %s", self._name, FROZEN if self._is_frozen else "the picture is live again")
        return capture

    def _accepts(self, capture: Capture, plan: Plan, called_s: float) -> bool:
        with self._changed:
            return self._pace.accepts(capture.taken_s, plan, called_s if self._undecoded else -inf)

    def _next_chunk(self, urgent: bool) -> Chunk | None:
        with self._changed:
            if not self._await_work(-inf, urgent):
                return None
            self._pace.begin()
            return self._undecoded.popleft()

    def _await_work(self, give_up_s: float, urgent: bool) -> Plan | None:
        with self._changed:
            while not self._retired.is_set():
                now_s = time.monotonic()
                plan = self._pace.plan(now_s, TURNS.busy_share, urgent=urgent)
                self._wake_s = plan.start_s
                is_dated = self._undecoded and self._undecoded[-1].taken_s != UNDATED
                if is_dated and now_s >= self._wake_s:
                    return plan
                if now_s >= give_up_s:
                    break
                self._changed.wait(
                    (min(self._wake_s, give_up_s) if now_s < self._wake_s else give_up_s) - now_s
                )
        return None

    def _start_reader(self) -> None:
        self._retired = threading.Event()
        self._progress_s = time.monotonic()
        reader = threading.Thread(
            target=self._read, args=[self._retired], name=f"read {self._name}", daemon=True
        )
        self._readers.append(reader)
        reader.start()

    def _replace_hung_reader(self, now_s: float) -> None:
        if now_s - self._progress_s < HUNG_S or self._retired.is_set():
            return
        self._report("the connection hangs")
        self._readers = [reader for reader in self._readers if reader.is_alive()]
        if len(self._readers) < MAX_HUNG_READERS:
            self._retired.set()
            self._start_reader()

    def _read(self, retired: threading.Event) -> None:
        failures = 0
        while not retired.is_set():
            self._progress_s = time.monotonic()
            try:
                with closing(self._source(retired)) as chunks:
                    for chunk in chunks:
                        if retired.is_set():
                            return
                        failures = 0
                        self._receive(chunk)
                if not retired.is_set():
                    self._progress_s = inf
                    self._report("the video has ended")
                return
            except CameraError as error:
                self._report(str(error))
                retired.wait(error.retry_s)
            except Exception as error:  # libraries quote the URL, password and all, so only the type is told
                self._report(f"unexpected {type(error).__name__}")
            retired.wait(RETRY_S[min(failures, len(RETRY_S) - 1)])
            failures += 1

    def _receive(self, chunk: Chunk | str) -> None:
        self._progress_s = time.monotonic()
        if isinstance(chunk, str):
            self._report(chunk)
            return
        if chunk.taken_s != UNDATED:
            self._report(None)
        with self._changed:
            if chunk.is_key:
                self._undecoded.clear()
                self._undecoded_bytes = 0
            elif not self._undecoded:
                self._undecoded_bytes = 0
            self._undecoded_bytes += chunk.size
            if chunk.is_key or self._undecoded_bytes <= MAX_UNDECODED_BYTES:
                self._undecoded.append(chunk)
            is_news = self._pace.hear(chunk.taken_s, chunk.size, is_key=chunk.is_key)
            if is_news or self._progress_s >= self._wake_s:
                self._changed.notify()
        if chunk.link_can_wait and self._progress_s - chunk.taken_s < _CAUGHT_UP_S:
            self._doze()

    def _doze(self) -> None:
        if (doze_s := self._pace.doze_s(time.monotonic(), TURNS.busy_share)) > 0:
            time.sleep(doze_s)

    def _report(self, problem: str | None) -> None:
        if problem != self._source_problem:
            self._source_problem = problem
            log.log(
                logging.WARNING if problem else logging.INFO, "%s: %s", self._name, problem or "connected"
            )
