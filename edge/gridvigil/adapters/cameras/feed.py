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
from gridvigil.adapters.cameras.resting import AWAKE_S, LOAD, DecodingCost, FrameSizes
from gridvigil.adapters.cameras.turns import TURNS
from gridvigil.vision.frame import Frame

MAX_UNDECODED_BYTES = 32_000_000
RETRY_S = (0.5, 1.0, 2.0)
HUNG_S = 20.0
"""A reader silent for this long is stuck where its source's timeouts do not reach, and is left behind."""
MAX_HUNG_READERS = 4
UNDATED = -inf
"""In place of a time, for a frame that later ones need but that is not to be looked at."""
EARLIEST_LOOK, LATEST_LOOK = 0.5, 1.2
"""In intervals after the last: how far a look is moved to fall on a keyframe."""
LONGEST_REST_S = 2.5
"""A resting camera whose keyframe takes longer is looked at without one, before its position is stale."""
LONGEST_KEYFRAME_WAIT_S = 60.0
FROZEN = f"the picture is frozen: it has shown no sensor noise for {FROZEN_S:g} s"
KEYFRAME_ADVICE = "set the camera's keyframe interval to 2 s, and turn its smart codec off"
AWAITING_KEYFRAME = "waiting for a keyframe", f"waiting for a keyframe: {KEYFRAME_ADVICE}"
"""Video is arriving, so the camera is not lost."""
_USUAL_KEYFRAME_WAIT_S = 3.0
_CATCH_UP_S = 0.2
_TOLERANCE_S = 0.03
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
        self.may_rest = False
        """Set by the consumer, where nothing is lost if looks are as far apart as keyframes."""
        self._source_problem: str | None = "connecting"
        self.freezing = freezing or FreezeWatch({})
        self._name, self._source, self._interval_s = name, source, interval_s
        self._changed = threading.Condition()
        self._undecoded: deque[Chunk] = deque()
        self._undecoded_bytes = 0
        self._key_s, self.key_interval_s = -inf, inf
        self._taken_s = -inf
        self._wake_s = inf
        self._awake_until_s = -inf
        self._newest_s, self._frame_interval_s = inf, 0.0
        self._cost, self._sizes = DecodingCost(), FrameSizes()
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
    def is_resting(self) -> bool:
        """Looks fall on keyframes only."""
        saves = self.key_interval_s > LATEST_LOOK * self._interval_s
        return self.may_rest and LOAD.is_high and saves and time.monotonic() >= self._awake_until_s

    def wake(self) -> None:
        """Look at the full rate for the next second."""
        with self._changed:
            self._awake_until_s = time.monotonic() + AWAKE_S
            self._changed.notify()

    def take(self, timeout_s: float, *, urgent: bool = False) -> Capture | None:
        """Wait until a look is due, and give the newest frame. For one thread at a time.

        An urgent look goes ahead of other cameras, and its frame is not kept waiting by those before it.
        """
        called_s = time.monotonic()
        self._replace_hung_reader(called_s)
        while step := self._next_chunk(called_s + timeout_s, urgent):
            with TURNS.take(step[1], urgent=urgent) as give_way:
                while step:
                    chunk, target_s = step
                    capture = self._decode(chunk)
                    if capture and self._will_do(capture.taken_s, target_s, called_s):
                        self._taken_s = capture.taken_s
                        self._declare_demand()
                        return None if self._is_frozen else capture
                    give_way()
                    step = self._next_chunk(-inf, urgent)
        return None

    def close(self) -> None:
        """Does not wait for the reader, which may be hung."""
        with self._changed:
            self._retired.set()
            self._changed.notify()
            LOAD.declare(self, None)

    def _decode(self, chunk: Chunk) -> Capture | None:
        started_cpu_s, started_s = time.thread_time(), time.monotonic()
        capture = chunk.decode()
        if capture is None:
            self._undecodable_since_s = min(self._undecodable_since_s, time.monotonic())
            self._undecodable_keys += chunk.is_key
            return None
        self._undecodable_since_s, self._undecodable_keys = inf, 0
        is_predicted = capture.coding == "predicted"
        self._cost.add(
            time.thread_time() - started_cpu_s, time.monotonic() - started_s, is_predicted=is_predicted
        )
        if not is_predicted and capture.taken_s != UNDATED:
            was_frozen, is_keyframe = self._is_frozen, capture.coding == "keyframe"
            self._is_frozen = self.freezing.is_frozen(capture.frame, capture.taken_s, is_keyframe=is_keyframe)
            if self._is_frozen != was_frozen:
                log.warning("%s: %s", self._name, FROZEN if self._is_frozen else "the picture is live again")
        return capture

    def _declare_demand(self) -> None:
        with self._changed:
            if self._frame_interval_s > 0 and not self._retired.is_set():
                LOAD.declare(self, self._cost.frame_s / self._frame_interval_s)

    def _will_do(self, taken_s: float, target_s: float, called_s: float) -> bool:
        is_due = taken_s >= target_s - _TOLERANCE_S and taken_s > self._taken_s
        return is_due and (not self._undecoded or taken_s >= called_s or self.is_resting)

    def _next_chunk(self, give_up_s: float, urgent: bool) -> tuple[Chunk, float] | None:
        with self._changed:
            while not self._retired.is_set():
                now_s = time.monotonic()
                target_s, self._wake_s = self._plan(urgent)
                is_dated = self._undecoded and self._undecoded[-1].taken_s != UNDATED
                if is_dated and now_s >= self._wake_s:
                    return self._undecoded.popleft(), target_s
                if now_s >= give_up_s:
                    break
                self._changed.wait(
                    (min(self._wake_s, give_up_s) if now_s < self._wake_s else give_up_s) - now_s
                )
        return None

    def _plan(self, urgent: bool) -> tuple[float, float]:
        """The time of the frame to look at next, and when to start decoding towards it."""
        if self.is_resting:
            if self._key_s >= self._taken_s + EARLIEST_LOOK * self._interval_s:
                return self._key_s, -inf
            return self._taken_s + LONGEST_REST_S, self._taken_s + LONGEST_REST_S
        due_s = self._taken_s + self._interval_s
        if due_s > -inf and 0 < self.key_interval_s < inf:
            keys_ahead = max(0, round((due_s - self._key_s) / self.key_interval_s))
            key_s = self._key_s + keys_ahead * self.key_interval_s
            if EARLIEST_LOOK <= (key_s - self._taken_s) / self._interval_s <= LATEST_LOOK:
                return key_s, -inf if self._key_s >= key_s - _TOLERANCE_S else key_s + _CATCH_UP_S
        # In one burst, each frame finds the one that it rests on still in the cache.
        return due_s, due_s - (_CATCH_UP_S if urgent else _TOLERANCE_S)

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
                self._key_s, self.key_interval_s = chunk.taken_s, chunk.taken_s - self._key_s
            elif not self._undecoded:
                self._undecoded_bytes = 0
            self._undecoded_bytes += chunk.size
            if chunk.is_key or self._undecoded_bytes <= MAX_UNDECODED_BYTES:
                self._undecoded.append(chunk)
            if chunk.is_key or self._progress_s >= self._wake_s:
                self._changed.notify()
        self._follow_traffic(chunk)

    def _follow_traffic(self, chunk: Chunk) -> None:
        if 0 < (gap_s := chunk.taken_s - self._newest_s) < 1:
            self._frame_interval_s += (gap_s - self._frame_interval_s) * (
                0.1 if self._frame_interval_s else 1
            )
        self._newest_s = chunk.taken_s
        stirs = self._sizes.stands_out(chunk.size, is_key=chunk.is_key)
        if stirs and self.is_resting and LOAD.grants_stir(self._progress_s):
            self.wake()

    def _report(self, problem: str | None) -> None:
        if problem != self._source_problem:
            self._source_problem = problem
            log.log(
                logging.WARNING if problem else logging.INFO, "%s: %s", self._name, problem or "connected"
            )
