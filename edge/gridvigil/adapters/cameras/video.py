"""Reading through FFmpeg: any live stream, Video4Linux devices and video files."""

import threading
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from typing import cast

import av
from av.bitstream import BitStreamFilterContext
from av.container import Flags, InputContainer

from gridvigil.adapters.cameras.decoding import Decoder, packet_of
from gridvigil.adapters.cameras.feed import CameraError, Chunk, LoginError
from gridvigil.adapters.cameras.timing import StreamClock
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.site import Camera

OPEN_TIMEOUT_S = 8.0
_LOCAL_ONLY = {"protocol_whitelist": "file"}  # a playlist is a file too, and may name any host


def read_device(camera: Camera, _: threading.Event) -> Generator[Chunk | str, None, None]:
    with opened(camera.source, "v4l2", {}) as container:
        yield from live_chunks(container, copy=True)


def play_file(camera: Camera, stop: threading.Event) -> Generator[Chunk, None, None]:
    """Once, in real time. Playing it again would show a move that never happened."""
    with opened(f"file:{camera.source}", None, _LOCAL_ONLY) as container:
        stream = container.streams.video[0]
        decoder = Decoder(stream.codec_context)
        annex_b = BitStreamFilterContext(
            "h264_mp4toannexb" if stream.codec.name == "h264" else "null", stream, stream
        )
        start_s = -inf
        packets = (
            part for packet in container.demux(stream) if packet.size for part in annex_b.filter(packet)
        )
        for number, packet in enumerate(packets):
            stamp_s = _stamp_s(packet.pts, stream)
            if stamp_s is None:  # a bare stream has only a frame rate
                stamp_s, packet.pts = number / float(stream.guessed_rate or 25), number
            if start_s == -inf:
                start_s = time.monotonic() - stamp_s
            if stop.wait(start_s + stamp_s - time.monotonic()):
                return
            yield decoder.chunk(packet, start_s + stamp_s)


def check_file(path: Path) -> None:
    try:
        with opened(f"file:{path}", None, _LOCAL_ONLY):
            pass
    except CameraError as error:
        raise ConfigurationError(f"source: {path} cannot be played as a video: {error}") from None


@contextmanager
def opened(url: str, demuxer: str | None, options: dict[str, str]) -> Iterator[InputContainer]:
    try:
        # PyAV's read timeout takes the GIL several times for each network packet, so FFmpeg's is used.
        timeout = (OPEN_TIMEOUT_S, None)
        with av.open(
            url, "r", demuxer, container_options=options, timeout=timeout, metadata_errors="replace"
        ) as container:
            if not container.streams.video or container.streams.video[0].codec_context is None:
                raise CameraError("it holds no video in a known format")
            container.flags &= ~cast(int, Flags.gen_pts.value)  # it holds packets back until later ones come
            yield container
    except (av.ExitError, av.TimeoutError):
        raise CameraError("no answer in time") from None
    except av.HTTPUnauthorizedError:
        raise LoginError from None
    except av.FFmpegError as error:  # as a whole, it quotes the URL with its password
        raise CameraError(error.strerror) from None


def live_chunks(container: InputContainer, copy: bool = False) -> Iterator[Chunk | str]:
    stream = container.streams.video[0]
    decoder, clock = Decoder(stream.codec_context), StreamClock()
    for packet in container.demux(stream):
        if packet.size:
            taken_s = clock.taken_s(_stamp_s(packet.pts, stream), time.monotonic())
            yield decoder.chunk(_detached(packet) if copy else packet, taken_s)
            if clock.problem:
                yield clock.problem
    raise CameraError("the stream has stopped")


def _detached(packet: "av.Packet[av.VideoStream]") -> "av.Packet[av.VideoStream]":
    """A device lends its own buffers, which must not be held after it is closed."""
    return packet_of(bytes(packet), packet.pts, is_key=packet.is_keyframe, is_corrupt=packet.is_corrupt)


def _stamp_s(stamp: int | None, stream: av.VideoStream) -> float | None:
    return None if stamp is None or stream.time_base is None else stamp * float(stream.time_base)
