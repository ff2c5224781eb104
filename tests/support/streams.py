"""Video for tests: clips on disk, and a camera that sends them to an RTSP server."""

import re
import socket
import socketserver
import threading
import time
from contextlib import suppress
from fractions import Fraction
from itertools import count, takewhile

import av
import cv2
import numpy as np
from av.bitstream import BitStreamFilterContext

from gridvigil.adapters.cameras.decoding import Decoder

FPS = 25
H265 = {"codec": "libx265", "x264": "bframes=0:open-gop=0:log-level=0:pools=none"}


def constant_rate(kbit_s):
    """Options for x264 or x265."""
    return f"bframes=0:bitrate={kbit_s}:vbv-maxrate={kbit_s}:vbv-bufsize={kbit_s}"


def write_clip(path, pictures, keyframe_interval=FPS, x264="bframes=0", codec="libx264", **options):
    """`pictures` are BGR, all of one even size."""
    with av.open(path, "w") as clip:
        own = {f"{codec[3:]}-params": f"keyint={keyframe_interval}:scenecut=0:{x264}", "preset": "veryfast"}
        stream = clip.add_stream(codec, FPS, own | options)
        for number, picture in enumerate(pictures):
            if number == 0:
                stream.height, stream.width = picture.shape[:2]
            frame = av.VideoFrame.from_ndarray(picture, format="bgr24")
            frame.pts = number
            clip.mux(stream.encode(frame))
        clip.mux(stream.encode())
    return path


def write_live_clip(path, picture, keyframes=30, keyframe_interval=5):
    """With a sensor's noise, and so many keyframes that its loop does not count as a freeze."""
    noise = np.random.default_rng(0).normal(0, 2.5, (len(picture) + keyframes, picture.shape[1], 1))
    grain = noise.astype(np.int8).repeat(3, 2)
    exposed = (cv2.add(picture, grain[n:][: len(picture)], dtype=cv2.CV_8U) for n in range(keyframes))
    return write_clip(path, (one for one in exposed for _ in range(keyframe_interval)), keyframe_interval)


class RtspCamera:
    """Sends the clip named by `showing` over and over, in real time. All clips share one size and encoder."""

    def __init__(self, url, clips, transport="tcp"):
        self.showing = next(iter(clips))
        self.frozen = False
        """The pictures keep coming, but their time stamps hardly move."""
        self.lag_s = 0
        """How long each frame is held up on its way."""
        self._transport = transport
        self.sent = []
        """For each frame: when it left, its clip, and its number in that clip."""
        self._url, self._template = url, clips[self.showing]
        self._packets = {name: _packets(path) for name, path in clips.items()}
        self._stop, self._live = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self):
        self._thread.start()
        assert self._live.wait(40)
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._thread.join(10)

    def _run(self):
        while not self._stop.is_set():
            try:
                self._send()
            except av.FFmpegError:
                self._stop.wait(0.1)

    def _send(self):
        options = {"rtsp_transport": self._transport}
        with av.open(self._template) as template, av.open(self._url, "w", "rtsp", options=options) as server:
            stream = server.add_stream_from_template(template.streams.video[0])
            started_s, stamp, name, index = time.monotonic(), 0, self.showing, 0
            for number in count():
                if self._stop.wait(started_s + number / FPS + self.lag_s - time.monotonic()):
                    return
                data, is_key = self._packets[name][index]
                if is_key and name != self.showing:
                    name, index = self.showing, 0
                    data, is_key = self._packets[name][0]
                packet = av.Packet(data)
                stamp += 1 if self.frozen else 90_000 // FPS
                packet.pts = packet.dts = stamp
                packet.time_base, packet.stream, packet.is_keyframe = Fraction(1, 90_000), stream, is_key
                self.sent.append((time.monotonic(), name, index))
                server.mux_one(packet)
                self._live.set()
                index = (index + 1) % len(self._packets[name])


def _packets(path):
    with av.open(path) as clip:
        return [(bytes(packet), packet.is_keyframe) for packet in clip.demux(video=0) if packet.size]


class Link:
    """Stands between an RTSP reader and the server on `port`, and may tamper with what passes.

    `on_packet(packet)` gives the server's RTP or RTCP packet to pass on, or None to lose it.
    `on_request(text)` gives a status and header lines to answer with, or None to pass the request on.
    The reader cannot be PyAV in this process, which holds the GIL during its handshake.
    """

    def __init__(self, port):
        self.on_packet, self.on_request = lambda packet: packet, lambda text: None
        self._port, self._readers = port, []
        self._server = socketserver.ThreadingTCPServer(
            ("127.0.0.1", 0), lambda reader, *_: self._serve(reader)
        )
        self._server.daemon_threads = True

    def url(self, path):
        return f"rtsp://127.0.0.1:{self._server.server_address[1]}/{path}"

    def hang_up(self):
        while self._readers:
            with suppress(OSError):
                self._readers.pop().shutdown(socket.SHUT_RDWR)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def _serve(self, reader):
        self._readers.append(reader)
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._port)) as server:
            threading.Thread(target=self._pass_down, args=[server, reader], daemon=True).start()
            for head, body in rtsp_messages(reader):
                if head[:1] != b"$" and (answer := self.on_request(head.decode())):
                    lines = [f"RTSP/1.0 {answer[0]}", re.search(r"CSeq: \d+", head.decode())[0], *answer[1:]]
                    reader.sendall("\r\n".join([*lines, "", ""]).encode())
                else:
                    server.sendall(head + body)
            server.shutdown(socket.SHUT_RDWR)

    def _pass_down(self, server, reader):
        with suppress(OSError):
            for head, body in rtsp_messages(server):
                if head[:1] != b"$":
                    reader.sendall(head + body)
                elif packet := self.on_packet(body):
                    reader.sendall(bytes([head[0], packet[1] == 200]) + len(packet).to_bytes(2) + packet)
            reader.shutdown(socket.SHUT_RDWR)


def rtsp_messages(link):
    """The head and body of each RTSP message or interleaved packet."""
    with link.makefile("rb") as incoming:
        while head := incoming.read(4):
            if head[:1] == b"$":
                yield head, incoming.read(int.from_bytes(head[2:]))
            else:
                head += b"".join(takewhile(bytes.strip, incoming)) + b"\r\n"
                length = re.search(rb"Content-Length: (\d+)", head)
                yield head, incoming.read(int(length[1]) if length else 0)


def keyframes_of(path):
    """As the daemon gets them from its decoder."""
    with av.open(path) as clip:
        stream = clip.streams.video[0]
        decoder = Decoder(stream.codec_context)
        filtered = BitStreamFilterContext(f"{stream.codec.name}_mp4toannexb", stream, stream)
        packets = (part for one in clip.demux(stream) if one.is_keyframe for part in filtered.filter(one))
        return [decoder.chunk(packet, 0).decode() for packet in packets]
