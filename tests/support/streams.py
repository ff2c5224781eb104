"""Video for tests: clips on disk, and a camera that sends them to an RTSP server."""

import threading
import time
from fractions import Fraction
from itertools import count

import av

FPS = 25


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


class RtspCamera:
    """Sends the clip named by `showing` over and over, in real time. All clips share one size and encoder."""

    def __init__(self, url, clips):
        self.showing = next(iter(clips))
        self.frozen = False
        """The pictures keep coming, but their time stamps hardly move."""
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
        options = {"rtsp_transport": "tcp"}
        with av.open(self._template) as template, av.open(self._url, "w", "rtsp", options=options) as server:
            stream = server.add_stream_from_template(template.streams.video[0])
            started_s, stamp, name, index = time.monotonic(), 0, self.showing, 0
            for number in count():
                if self._stop.wait(started_s + number / FPS - time.monotonic()):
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
