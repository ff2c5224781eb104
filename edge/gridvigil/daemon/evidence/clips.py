"""A short clip of each move, made of the frames that were looked at. A camera at rest costs nothing."""

import io
import threading
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from math import inf

import av
import cv2
import numpy as np

from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.adapters.scada.payloads import ClipEvent
from gridvigil.adapters.storage.evidence import Evidence
from gridvigil.adapters.system.clock import WallClock
from gridvigil.daemon.evidence.background import Background
from gridvigil.daemon.evidence.captions import captioned
from gridvigil.daemon.evidence.pictures import ObservedFrame, dated
from gridvigil.daemon.journal import Journal
from gridvigil.switches.state.switch_state import Position, SwitchState

LONGEST_SIDE_PX = 640
LONGEST_S, FRAME_GAP_S = 30.0, 0.2
LONGEST_PAUSE_S = 2.0
"""A longer wait between two looks, as on a tour, is cut to this. Each frame bears its own time."""
MAX_WAITING_FRAMES = 16
MAX_AN_HOUR = 20
"""For one camera, so that a reading that flickers does not wear the flash."""
Motion = Mapping[str, tuple[Position | None, bool]]
"""By switch: its position, and whether a look has contradicted that."""
_FAILURE = "a clip cannot be made"


def motion_of(states: Mapping[str, SwitchState]) -> Motion:
    return {name: (state.position, state.is_contradicted) for name, state in states.items()}


@dataclass
class _Recording:
    started_s: float
    last_s: float = -inf
    stirred: set[str] = field(default_factory=set)
    moved_from: dict[str, Position] = field(default_factory=dict)
    frames: list[tuple[float, bytes]] = field(default_factory=list)
    """Only the clips' own threads touch these."""


class Clips:
    def __init__(self, site: str, evidence: Evidence, journal: Journal, clock: WallClock) -> None:
        self._site, self._evidence, self._journal, self._clock = site, evidence, journal, clock
        self._recordings: dict[str, _Recording] = {}
        self._kept_s = defaultdict[str, deque[float]](lambda: deque([-inf] * MAX_AN_HOUR, MAX_AN_HOUR))
        self._room = threading.Semaphore(MAX_WAITING_FRAMES)
        # Whole frames are few and soon let go. A clip can wait.
        self._shrinking, self._encoding = Background("clip frames", "needed"), Background("clips", "leftover")

    def follow(
        self,
        camera: str,
        looks: tuple[ObservedFrame | None, ObservedFrame],
        before: Motion,
        states: Mapping[str, SwitchState],
    ) -> None:
        """`looks` are the last two, and `before` is from between them. The work is left to another thread."""
        (previous, look), now = looks, motion_of(states)
        stirred = {name for name, (position, _) in before.items() if position and now[name] != before[name]}
        if camera not in self._recordings:
            if not any(now[name] != (before[name][0], False) for name in stirred):
                return
            self._recordings[camera] = _Recording(look.taken_s)
            self._take(camera, previous)
        recording = self._recordings[camera]
        recording.stirred |= stirred
        for name in stirred:
            if (position := before[name][0]) and position != now[name][0]:
                recording.moved_from.setdefault(name, position)
        is_over = look.taken_s - recording.started_s > LONGEST_S or all(
            states[name].is_at_rest for name in recording.stirred & states.keys()
        )
        if is_over or look.taken_s - recording.last_s >= FRAME_GAP_S:
            self._take(camera, look)
        if is_over:
            del self._recordings[camera]
            self._finish(camera, recording, now, look.taken_s)

    def close(self) -> None:
        self._shrinking.close()
        self._encoding.close()

    def _take(self, camera: str, look: ObservedFrame | None) -> None:
        if look and self._room.acquire(blocking=False):
            self._recordings[camera].last_s = look.taken_s
            self._shrinking.later(partial(self._shrink, camera, self._recordings[camera], look), _FAILURE)

    def _shrink(self, camera: str, recording: _Recording, look: ObservedFrame) -> None:
        try:
            frame = look.frame
            scale = min(1.0, LONGEST_SIDE_PX / max(frame.width, frame.height))
            width, height = (max(2, round(side * scale / 2) * 2) for side in (frame.width, frame.height))
            pixels = captioned(
                frame.pixels((width, height)), self._site, camera, self._clock.text(look.taken_s)
            )
            recording.frames.append((look.taken_s, encode_jpeg(pixels)))
        finally:
            self._room.release()

    def _finish(self, camera: str, recording: _Recording, now: Motion, now_s: float) -> None:
        moves = [
            (name, previous, position)
            for name, previous in recording.moved_from.items()
            if name in now and (position := now[name][0])
        ]
        if moves and now_s - self._kept_s[camera][0] >= 3600:
            self._kept_s[camera].append(now_s)
            keep = partial(self._encoding.later, partial(self._keep, recording, moves), _FAILURE)
            self._shrinking.later(keep, _FAILURE)  # after its last frame

    def _keep(self, recording: _Recording, moves: Sequence[tuple[str, Position, Position]]) -> None:
        title = dated(self._clock.text(recording.started_s), f"{moves[0][0]}.move")
        name = self._evidence.name_for("evidence", title, ".mp4")
        if recording.frames and self._evidence.write("evidence", name, _mp4(recording.frames)):
            with self._journal.transaction() as transaction:
                for switch, previous, position in moves:
                    transaction.event(
                        ClipEvent(
                            kind="clip",
                            state="kept",
                            asset=switch,
                            clip=name,
                            previous=previous,
                            position=position,
                        )
                    )


def _mp4(frames: Sequence[tuple[float, bytes]]) -> bytes:
    output, at_ms, last_s = io.BytesIO(), -1, frames[0][0]
    with av.open(output, "w", "mp4") as container:
        stream = container.add_stream("libx264", options={"preset": "veryfast", "threads": "1", "bf": "0"})
        stream.codec_context.time_base = Fraction(1, 1000)
        # The last picture comes twice, or a player would show it for no time at all.
        for taken_s, jpeg in (*frames, (frames[-1][0] + 1, frames[-1][1])):
            pixels = np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR), np.uint8)
            if at_ms < 0:
                stream.height, stream.width = pixels.shape[:2]
            at_ms, last_s = at_ms + max(1, round(1000 * min(taken_s - last_s, LONGEST_PAUSE_S))), taken_s
            frame = av.VideoFrame.from_ndarray(pixels, "bgr24")
            frame.pts, frame.time_base = at_ms, Fraction(1, 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return output.getvalue()
