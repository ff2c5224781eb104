"""A video file, read once from end to end for its sharpest frames."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.stream import Discard
from numpy.typing import NDArray

from gridvigil.adapters.cameras.decoding import MAX_FRAME_PIXELS, to_frame
from gridvigil.adapters.media.subtitles import parse_cues, read_subtitles, subtitles_beside
from gridvigil.core.errors import UnreadableError
from gridvigil.core.pose import PoseLog
from gridvigil.vision.frame import Frame

_OPTIONS = {
    # A playlist under a video's name could lead to other files, or to any host.
    "protocol_whitelist": "file",
    "format_whitelist": "mov,matroska,avi,mpegts,mpeg,flv,h264,hevc",
    "max_pixels": str(MAX_FRAME_PIXELS),
}


class Recording:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.duration_s = 0.0
        """As the file states it, and once it is read, as found."""
        self.damage: str | None = None
        """Set while reading. The frames that are whole are still given."""

    def poses(self) -> PoseLog:
        """Raises UnreadableError, naming the cause, if there are none."""
        if beside := subtitles_beside(self._path):
            return read_subtitles(beside)
        with self._opened() as container:
            if not container.streams.subtitles:
                raise UnreadableError("there are no subtitles: turn on the aircraft's video captions")
            stream = container.streams.subtitles[0]
            for other in container.streams:
                other.discard = Discard.default if other is stream else Discard.all
            return parse_cues(
                (float(packet.pts * packet.time_base), bytes(packet).decode(errors="replace"))
                for packet in container.demux(stream)
                if packet.pts is not None
            )

    def sharpest_frames(self, interval_s: float) -> Iterator[tuple[float, Frame]]:
        """One for each interval, with its time: from the first half, so that looks stay evenly spaced."""
        chosen: tuple[float, av.VideoFrame] | None = None
        slot, best = -1, 0.0
        for video_s, frame in self._frames():
            now, phase = divmod(video_s / interval_s + 1e-6, 1)
            if now != slot:
                if chosen:
                    yield chosen[0], to_frame(chosen[1])
                chosen, slot, best = (video_s, frame), int(now), _sharpness(frame)
            elif phase < 0.5 and (sharpness := _sharpness(frame)) > best:
                chosen, best = (video_s, frame), sharpness
        if not chosen:
            raise UnreadableError(self.damage or "the video holds no frame")
        yield chosen[0], to_frame(chosen[1])

    def _frames(self) -> Iterator[tuple[float, av.VideoFrame]]:
        with self._opened() as container:
            stream = container.streams.video[0]
            stream.thread_type = "AUTO"
            stream.codec_context.options = {"max_pixels": _OPTIONS["max_pixels"]}
            tick_s, frame_s = float(stream.time_base or 0), 1 / float(stream.guessed_rate or 25)
            # The container's length may be that of a longer sound track.
            own_s, slack_s = (stream.duration or 0) * tick_s, max(0.1, 3 * frame_s)
            self.duration_s = own_s or (container.duration or 0) / av.time_base
            slack_s += 1 if not own_s and container.streams.audio else 0
            video_s, end_s, whole = -frame_s, 0.0, True
            for frame in _decoded(container, stream):
                if frame is None or frame.is_corrupt:
                    self.damage = (
                        self.damage or f"the video is damaged or ends early at {max(0, video_s):.1f} s"
                    )
                    whole = False
                    continue
                stamp_s = -math.inf if frame.pts is None else (frame.pts - (stream.start_time or 0)) * tick_s
                video_s = stamp_s if stamp_s > video_s else video_s + frame_s
                end_s = video_s + max(frame_s, frame.duration * tick_s)
                if whole := whole or bool(frame.key_frame):  # the frames between rest on the damaged one
                    yield video_s, frame
            stated_s = max(self.duration_s, stream.frames * frame_s if container.format.name == "avi" else 0)
            if end_s + slack_s < stated_s:
                self.damage = self.damage or f"the video ends early, at {end_s:.1f} s of {stated_s:.1f} s"
            self.duration_s = end_s

    @contextmanager
    def _opened(self) -> Iterator[InputContainer]:
        try:
            with av.open(
                f"file:{self._path}", "r", options=dict(_OPTIONS), metadata_errors="replace"
            ) as container:
                if not container.streams.video or container.streams.video[0].codec_context is None:
                    raise UnreadableError("the file holds no video in a known format")
                codec = container.streams.video[0].codec_context
                if codec.width * codec.height > MAX_FRAME_PIXELS:
                    limit = f"the limit of {MAX_FRAME_PIXELS // 10**6} megapixels a frame"
                    raise UnreadableError(f"{codec.width}x{codec.height} is over {limit}")
                yield container
        except av.FFmpegError as error:
            cause = "" if isinstance(error, OSError) else "the video is damaged or ends early: "
            raise UnreadableError(f"{cause}{error.strerror}") from error


def _decoded(container: InputContainer, stream: av.VideoStream) -> Iterator[av.VideoFrame | None]:
    """None stands for something that could not be read."""
    try:
        for packet in container.demux(stream):
            try:
                if packet.is_corrupt:
                    yield None
                else:
                    yield from packet.decode()
            except av.FFmpegError:
                yield None
    except av.FFmpegError:
        yield None


def _sharpness(frame: av.VideoFrame) -> float:
    """The lesser of the detail across and down, on every eighth row: motion blurs along one direction."""
    plane = frame.planes[0]
    depth = np.uint16 if frame.format.components[0].bits > 8 else np.uint8
    luma: NDArray[Any] = np.frombuffer(memoryview(plane), depth).reshape(plane.height, -1)[:, : plane.width]
    if min(luma.shape) < 4:
        return 0.0
    return min(cv2.norm(luma[:-2:8], luma[2::8]), cv2.norm(luma[::8, :-2], luma[::8, 2:]))
