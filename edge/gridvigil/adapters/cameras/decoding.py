"""Packets to frames, withholding every frame that rests on a damaged or missing one."""

from collections.abc import Callable
from functools import cache, partial
from typing import cast

import av
import cv2
import numpy as np
from av.sidedata.encparams import VideoEncParams
from av.sidedata.sidedata import SideData, SideDataContainer
from av.sidedata.sidedata import Type as SideDataType
from av.video.frame import PictureType
from av.video.reformatter import ColorRange, Colorspace

from gridvigil.adapters.cameras.feed import Capture, Chunk, Coding
from gridvigil.adapters.cameras.h264 import FrameCounter
from gridvigil.adapters.cameras.rtp import CodedFrame
from gridvigil.adapters.cameras.sensor_noise import MACROBLOCK_PX
from gridvigil.core.model import Pixels
from gridvigil.vision.frame import Frame, yuv_matrix
from gridvigil.vision.resizing import resize

MAX_FRAME_PIXELS = 40_000_000
_OUT_OF_GAMUT_LEVELS = 60
"""A camera that states the wrong range, or boosts its colours, stays well within this."""
_SPOT_PX = 16
_matrix = cache(yuv_matrix)


class Decoder:
    """`chunk` is for the reader's thread. The chunks are decoded in order, on one other thread."""

    def __init__(self, codec: av.VideoCodecContext | str) -> None:
        """A codec's name is enough where each keyframe has its parameter sets."""
        self._source = codec
        self._codec = _prepared(codec)
        self._alone: Coding = "picture" if self._codec.codec.intra_only else "keyframe"
        self._counter = FrameCounter() if self._codec.name == "h264" else None
        if self._counter and (self._codec.extradata or b"").startswith(b"\0\0"):
            self._counter.follows_on(memoryview(self._codec.extradata or b""))
        self._received = self._decoded = self._group = 0
        self._hides_damage = self._codec.name == "hevc"
        self._taken_s: dict[int | None, float] = {}
        self._damaged = True

    def chunk(self, packet: "av.Packet[av.VideoStream]", taken_s: float) -> Chunk:
        return Chunk(taken_s, packet.is_keyframe, packet.size, self._in_turn(lambda: packet, taken_s))

    def coded_chunk(self, frame: CodedFrame, stamp: int, taken_s: float, *, link_can_wait: bool) -> Chunk:
        """Most are never decoded, so the packet is made only then."""
        packet = partial(packet_of, frame.data, stamp, is_key=frame.is_key, is_corrupt=not frame.is_whole)
        return Chunk(taken_s, frame.is_key, len(frame.data), self._in_turn(packet, taken_s), link_can_wait)

    def _in_turn(
        self, packet: Callable[[], "av.Packet[av.VideoStream]"], taken_s: float
    ) -> Callable[[], Capture | None]:
        number = self._received = self._received + 1
        return lambda: self._decode(packet(), number, taken_s)

    def _decode(self, packet: "av.Packet[av.VideoStream]", number: int, taken_s: float) -> Capture | None:
        skipped, self._decoded = number != self._decoded + 1, number
        whole = not self._counter or self._counter.follows_on(memoryview(packet))
        if packet.is_keyframe:
            self._group = number
            if skipped or self._damaged or not whole:
                # A new decoder also frees the frames that the old one has pooled: 7 MB at 1080p.
                self._codec = _prepared(self._source)
                self._taken_s.clear()
            self._damaged = False
        elif skipped or not whole:
            self._damaged = True
        self._damaged |= packet.is_corrupt
        if self._damaged:
            return None
        self._taken_s[packet.pts] = taken_s  # reordered frames come out later than they went in
        if len(self._taken_s) > 64:
            del self._taken_s[next(iter(self._taken_s))]
        try:
            frames = self._codec.decode(packet)
        except av.FFmpegError:
            self._damaged = True
            return None
        self._damaged = any(frame.is_corrupt for frame in frames)
        if self._damaged or not frames or frames[-1].pts not in self._taken_s:
            return None
        newest = frames[-1]
        is_alone = self._alone == "picture" or newest.pict_type == PictureType.I
        coding = self._alone if is_alone else "predicted"
        group = self._group if self._hides_damage else None
        quantisers = _quantisers(newest) if self._counter and is_alone else None
        capture = Capture(self._taken_s[newest.pts], partial(to_frame, newest), coding, group, quantisers)
        self._damaged = self._hides_damage and is_alone and _is_garbled(capture.frame)
        return None if self._damaged else capture


def _quantisers(decoded: av.VideoFrame) -> Pixels | None:
    """PyAV's `qp_map` takes longer than decoding, and its `side_data` ties the frame in a reference cycle."""
    found = SideDataContainer(decoded).get(SideDataType.VIDEO_ENC_PARAMS)  # type: ignore[call-arg]
    if not isinstance(found, VideoEncParams) or decoded.rotation:
        return None
    # FFmpeg's AVVideoBlockParams, row by row: x, y, width, height, and the offset from the frame's quantiser.
    blocks = np.frombuffer(memoryview(cast(SideData, found)), np.intc, offset=found.blocks_offset).reshape(
        found.nb_blocks, -1
    )
    columns = blocks[-1, 0] // MACROBLOCK_PX + 1
    return cast(Pixels, (found.qp + blocks[:, 4]).astype(np.uint8).reshape(-1, columns))


def _is_garbled(frame: Frame) -> bool:
    """Past a cut in a keyframe come random values, or zeros. Most of those are no colour at all."""
    if frame.to_bgr is None:
        return False
    size = (max(1, frame.width // _SPOT_PX), max(1, frame.height // _SPOT_PX))
    spots = cv2.merge([resize(plane, size) for plane in frame.planes]).astype(np.float32)
    colours = cv2.transform(spots, frame.to_bgr)
    return bool(max(-colours.min(), colours.max() - 255) > _OUT_OF_GAMUT_LEVELS)


def _prepared(codec: av.VideoCodecContext | str) -> av.VideoCodecContext:
    """With no frames from before."""
    if isinstance(codec, str):
        codec = cast(av.VideoCodecContext, av.CodecContext.create(codec, "r"))
    if codec.is_open:
        codec.flush_buffers()
    else:
        codec.thread_count = 1  # frame threads add a frame of delay each, and cameras fill the cores
        codec.options = {"max_pixels": str(MAX_FRAME_PIXELS), "export_side_data": "venc_params"}
    return codec


def packet_of(
    data: bytes, stamp: int | None, *, is_key: bool, is_corrupt: bool
) -> "av.Packet[av.VideoStream]":
    """In a buffer of its own, with the padding that decoders read into."""
    packet = cast("av.Packet[av.VideoStream]", av.Packet(len(data)))
    packet.update(data)
    packet.pts, packet.is_keyframe, packet.is_corrupt = stamp, is_key, is_corrupt
    return packet


def to_frame(decoded: av.VideoFrame) -> Frame:
    if decoded.rotation or decoded.format.name not in ("yuv420p", "yuvj420p"):
        pixels = np.rot90(decoded.to_ndarray(format="bgr24"), round(decoded.rotation / 90))
        return Frame.of(cast(Pixels, np.ascontiguousarray(pixels)))
    planes = tuple(
        np.frombuffer(memoryview(plane), np.uint8).reshape(plane.height, plane.line_size)[:, : plane.width]
        for plane in decoded.planes
    )
    full_range = decoded.format.name == "yuvj420p" or decoded.color_range == ColorRange.JPEG
    return Frame(planes, _matrix(bt709=decoded.colorspace == Colorspace.ITU709, full_range=full_range))
