"""RTSP cameras.

FFmpeg's RTSP client is bypassed for H.264 and H.265. It hides lost packets, so a damaged H.265 frame passes
for whole. It starts time stamps at zero on each connection, so a lag is forgotten. It also follows redirects,
knows no SHA-256 login, and holds each frame back until the next one starts.
"""

import os
import ssl
import threading
import time
from collections.abc import Generator, Iterator
from urllib.parse import quote

from gridvigil.adapters.cameras import rtsp_session
from gridvigil.adapters.cameras.decoding import Decoder
from gridvigil.adapters.cameras.feed import CameraError, Chunk, LoginError
from gridvigil.adapters.cameras.rtp import TICKS_PER_S, FrameAssembler, sender_report
from gridvigil.adapters.cameras.rtsp_messages import VideoTrack
from gridvigil.adapters.cameras.timing import StreamClock
from gridvigil.adapters.cameras.video import live_chunks, opened
from gridvigil.core.site import Camera


class RtspSource:
    """Outlasts its connections, and so does what it knows of the stream's delay."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._clock = StreamClock()
        self._ticks = 0

    def __call__(self, _: threading.Event) -> Generator[Chunk | str, None, None]:
        with rtsp_session.connected(self._camera) as session:
            track = session.describe()
            if track.codec:
                yield from self._chunks(session, track, track.codec)
        if not track.codec:
            yield from _through_ffmpeg(self._camera)

    def _chunks(self, session: rtsp_session.Session, track: VideoTrack, codec: str) -> Iterator[Chunk | str]:
        assembler = FrameAssembler(codec, track.payload_type, track.parameter_sets)
        decoder = Decoder(codec)
        clock, sender, report = self._clock, None, None
        for is_control, packet in session.play(track):
            if is_control:
                report = sender_report(packet) or report
                continue
            for frame in assembler.add(packet):
                self._ticks = self._unwrapped(frame.stamp)
                stamp_s, now_s = self._ticks / TICKS_PER_S, time.monotonic()
                if frame.sender != sender:
                    clock.resume(sender := frame.sender, stamp_s, now_s)
                if report and self._camera.trust_clock:
                    age_s = session.clock.age_s(report.time)
                    taken_s = None if age_s is None else now_s - age_s
                    clock.hear_capture_time(self._unwrapped(report.stamp) / TICKS_PER_S, taken_s)
                    report = None
                dated_s = clock.taken_s(stamp_s, now_s)
                yield decoder.coded_chunk(frame, self._ticks, dated_s, link_can_wait=session.uses_tcp)
                if clock.problem:
                    yield clock.problem

    def _unwrapped(self, stamp: int) -> int:
        """Time stamps have 32 bits, which last for 13 hours."""
        return self._ticks + (stamp - self._ticks + 2**31) % 2**32 - 2**31


def _through_ffmpeg(camera: Camera) -> Iterator[Chunk | str]:
    """For MJPEG and the rest. The server has just shown that it takes the login and does not redirect."""
    login = (
        f"{quote(camera.username, safe='')}:{quote(camera.plain_password, safe='')}@"
        if camera.username
        else ""
    )
    # The GnuTLS in PyAV's wheel looks for authorities only where Red Hat keeps them.
    authorities = camera.ca_file or ssl.get_default_verify_paths().cafile
    options = {
        "rtsp_transport": camera.transport or "tcp",
        "allowed_media_types": "video",
        "timeout": str(round(rtsp_session.READ_TIMEOUT_S * 1e6)),
        "fpsprobesize": "0",
        "analyzeduration": "100000",
        "tls_verify": "1",
    } | ({"ca_file": str(authorities)} if authorities else {})
    if camera.scheme == "rtsps":
        os.environ["no_proxy"] = "*"  # the only way to keep FFmpeg's TLS from following http_proxy
    try:
        with opened(camera.source.replace("://", f"://{login}", 1), "rtsp", options) as container:
            yield from live_chunks(container)
    except LoginError:
        raise LoginError(
            "the password is right, but a SHA-256 login works only with H.264 or H.265"
        ) from None
    except CameraError as error:
        if camera.transport is None and "not supported" in str(error):
            raise CameraError('it does not send video over TCP: set transport = "udp"') from None
        raise
