"""Many H.264 cameras behind one RTSP port on loopback.

Real cameras take nothing from the box's cores. mediamtx and its senders take a fifth of them for 64, so this
cuts each clip into RTP packets once, and sends a frame in one write.
"""

import base64
import heapq
import re
import socket
import socketserver
import struct
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field

import av
import numpy as np
from av.bitstream import BitStreamFilterContext

from gridvigil.adapters.cameras.rtp import TICKS_PER_S
from support.streams import FPS, rtsp_messages

FRAGMENT_BYTES = 1400


@dataclass
class PacketedFrame:
    data: np.ndarray
    starts: np.ndarray
    is_key: bool

    def numbered(self, first_number, stamp):
        headers = np.empty(len(self.starts), [("number", ">u2"), ("stamp", ">u4")])
        headers["number"], headers["stamp"] = (first_number + np.arange(len(headers))) % 2**16, stamp % 2**32
        self.data[self.starts[:, None] + np.arange(6, 12)] = headers.view(np.uint8).reshape(-1, 6)
        return self.data


@dataclass
class SimulatedCamera:
    url: str
    showing: str
    """The clip that it loops, from its next keyframe."""
    sent: list = field(default_factory=list)
    """For each frame: when it left, its clip, and its number in that clip."""
    readers: list = field(default_factory=list)
    packets: int = 0


class SimulatedCameras:
    def __init__(self, count, clips):
        units = {name: _nal_units(path) for name, path in clips.items()}
        self._clips = {name: [_packeted(*frame) for frame in frames] for name, frames in units.items()}
        first = next(iter(clips))
        sets = ",".join(base64.b64encode(one).decode() for one in units[first][0][0] if one[0] & 31 in (7, 8))
        self._description = (
            "v=0\r\ns=-\r\nt=0 0\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\n"
            f"a=fmtp:96 packetization-mode=1;sprop-parameter-sets={sets}\r\n"
        )
        self._server = socketserver.ThreadingTCPServer(
            ("127.0.0.1", 0), lambda reader, *_: self._serve(reader), bind_and_activate=False
        )
        self._server.daemon_threads, self._server.request_queue_size = True, 2 * count
        self._server.server_bind()
        self._server.server_activate()
        port = self._server.server_address[1]
        self.cameras = [SimulatedCamera(f"rtsp://127.0.0.1:{port}/bay{n}", first) for n in range(count)]
        self._stop, self._writing = threading.Event(), threading.Lock()

    def __enter__(self):
        for job in (self._server.serve_forever, self._send):
            threading.Thread(target=job, daemon=True).start()
        return self.cameras

    def __exit__(self, *_):
        self._stop.set()
        self._server.shutdown()
        self._server.server_close()

    def _serve(self, reader):
        reader.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(OSError):
            for asked in (head.decode() for head, _ in rtsp_messages(reader) if head[:1] != b"$"):
                body = self._description * asked.startswith("DESCRIBE")
                lines = ["RTSP/1.0 200 OK", re.search(r"CSeq: \d+", asked)[0], "Session: 1"]
                lines += ["Transport: RTP/AVP/TCP;unicast;interleaved=0-1", f"Content-Length: {len(body)}"]
                with self._writing:
                    reader.sendall("\r\n".join([*lines, "", body]).encode())
                    if asked.startswith("PLAY"):
                        self.cameras[int(re.search(r"/bay(\d+)", asked)[1])].readers.append(reader)

    def _send(self):
        # Real cameras do not keep step.
        starts_s = time.monotonic() + np.random.default_rng(0).uniform(0, 4, len(self.cameras))
        due = sorted((start_s, number) for number, start_s in enumerate(starts_s.tolist()))
        while not self._stop.is_set():
            due_s, number = due[0]
            if (early_s := due_s - time.monotonic()) > 0:
                time.sleep(max(early_s, 0.004))
            heapq.heapreplace(due, (due_s + 1 / FPS, number))
            self._send_frame(self.cameras[number], due_s)

    def _send_frame(self, camera, due_s):
        _, clip, index = camera.sent[-1] if camera.sent else (0, camera.showing, -1)
        index = (index + 1) % len(self._clips[clip])
        if self._clips[clip][index].is_key and clip != camera.showing:
            clip, index = camera.showing, 0
        frame = self._clips[clip][index]
        data = frame.numbered(camera.packets, round(due_s * TICKS_PER_S))
        camera.packets += len(frame.starts)
        camera.sent.append((time.monotonic(), clip, index))
        with self._writing:
            for reader in camera.readers.copy():
                with suppress(OSError):
                    if reader.send(data, socket.MSG_DONTWAIT) == len(data):
                        continue
                camera.readers.remove(reader)  # it has gone, or is megabytes behind
                with suppress(OSError):
                    reader.shutdown(socket.SHUT_RDWR)


def _nal_units(path):
    with av.open(path) as clip:
        stream = clip.streams.video[0]
        annex_b = BitStreamFilterContext("h264_mp4toannexb", stream, stream)
        packets = (part for packet in clip.demux(stream) if packet.size for part in annex_b.filter(packet))
        return [(re.split(b"\0?\0\0\1", bytes(packet))[1:], packet.is_keyframe) for packet in packets]


def _packeted(units, is_key):
    """As RFC 6184 has it, interleaved for TCP."""
    payloads = []
    for unit in units:
        if len(unit) <= FRAGMENT_BYTES:
            payloads.append(unit)
            continue
        for at in range(1, len(unit), FRAGMENT_BYTES):
            flags = (at == 1) << 7 | (at + FRAGMENT_BYTES >= len(unit)) << 6 | unit[0] & 31
            payloads.append(bytes([unit[0] & 0xE0 | 28, flags]) + unit[at : at + FRAGMENT_BYTES])
    packets = [
        struct.pack(">cxHBB10x", b"$", 12 + len(payload), 0x80, 96 | (n == len(payloads)) << 7) + payload
        for n, payload in enumerate(payloads, 1)
    ]
    starts = np.cumsum([0, *map(len, packets[:-1])])
    return PacketedFrame(np.frombuffer(bytearray().join(packets), np.uint8), starts, is_key)
