"""RTP packets to whole H.264 and H.265 frames (RFC 3550, 6184 and 7798)."""

import struct
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from gridvigil.adapters.cameras.feed import MAX_UNDECODED_BYTES, CameraError

TICKS_PER_S = 90_000
_HEADER = struct.Struct(">BBHII")
_SENDER_REPORT = struct.Struct(">8xQI")
_SENDER_REPORT_TYPE = 200
_NTP_EPOCH = datetime(1900, 1, 1, tzinfo=UTC)
_START_CODE = b"\0\0\0\1"
_H264_SEI, _H264_RECOVERY_POINT = 6, b"\6"


@dataclass(frozen=True)
class _Syntax:
    """How a codec's NAL units are told apart, and which kinds it has."""

    header_bytes: int
    kind: Callable[[int], int]
    """From the first byte of a header."""
    with_kind: Callable[[int, int], int]
    slices: range
    key_slices: range
    parameter_sets: range
    aggregate: int
    fragment: int


_SYNTAXES = {
    "h264": _Syntax(
        header_bytes=1,
        kind=lambda first: first & 0x1F,
        with_kind=lambda first, kind: first & 0xE0 | kind & 0x1F,
        slices=range(1, 6),
        key_slices=range(5, 6),
        parameter_sets=range(7, 9),
        aggregate=24,
        fragment=28,
    ),
    "hevc": _Syntax(
        header_bytes=2,
        kind=lambda first: first >> 1 & 0x3F,
        with_kind=lambda first, kind: first & 0x81 | (kind & 0x3F) << 1,
        slices=range(32),
        key_slices=range(16, 24),
        parameter_sets=range(32, 35),
        aggregate=48,
        fragment=49,
    ),
}


@dataclass(frozen=True, slots=True)
class CodedFrame:
    sender: int
    """The SSRC. Time stamps of one sender are one series, over any number of connections."""
    stamp: int
    data: bytes
    """In Annex B form. A keyframe always has its parameter sets."""
    is_key: bool
    is_whole: bool
    """False if a packet of it, or one just before it, was lost."""


@dataclass(frozen=True, slots=True)
class SenderReport:
    """The frame with this time stamp was taken at this time, by the sender's clock."""

    stamp: int
    time: datetime


def sender_report(packet: bytes) -> SenderReport | None:
    if len(packet) < _SENDER_REPORT.size or packet[1] != _SENDER_REPORT_TYPE:
        return None
    ntp, stamp = _SENDER_REPORT.unpack_from(packet)
    era = 0 if ntp >> 63 else 1 << 32  # the seconds wrap in 2036 (RFC 4330, section 3)
    return SenderReport(stamp, _NTP_EPOCH + timedelta(seconds=era + ntp / 2**32))


class FrameAssembler:
    def __init__(self, codec: str, payload_type: int, parameter_sets: Sequence[bytes]) -> None:
        self._syntax, self._payload_type = _SYNTAXES[codec], payload_type
        self._is_h264 = codec == "h264"
        self._parameter_sets = {self._syntax.kind(unit[0]): [unit] for unit in parameter_sets if unit}
        self._units: list[list[bytes]] = []
        """Those of the frame so far, each in its fragments."""
        self._bytes = self._sender = self._stamp = 0
        self._next_number: int | None = None
        self._has_slice = self._is_in_fragments = self._has_loss = False
        self._marked_stamp: int | None = None
        self._trusts_marker = True

    def add(self, packet: bytes) -> Iterator[CodedFrame]:
        """The frames that this packet completes."""
        if len(packet) <= _HEADER.size:
            return
        flags, marked_type, number, stamp, sender = _HEADER.unpack_from(packet)
        if flags >> 6 != 2 or marked_type & 0x7F != self._payload_type:
            return
        follows_on = self._next_number in (None, number)
        if not follows_on and (number + 1) & 0xFFFF == self._next_number:  # UDP may deliver twice
            return
        self._next_number = (number + 1) & 0xFFFF
        self._has_loss |= not follows_on
        if self._has_slice and stamp != self._stamp:
            yield self._finish()
            self._has_loss = not follows_on
        self._sender, self._stamp = sender, stamp
        self._bytes += len(packet)
        if self._bytes > MAX_UNDECODED_BYTES:
            raise CameraError(f"a frame is over the limit of {MAX_UNDECODED_BYTES // 10**6} MB")
        self._unpack(packet[_HEADER.size :] if flags == 0x80 else _payload(packet))
        if marked_type & 0x80 and self._has_slice and self._trusts_marker and not self._is_in_fragments:
            self._marked_stamp = stamp
            yield self._finish()

    def _unpack(self, payload: bytes) -> None:
        syntax = self._syntax
        size = syntax.header_bytes
        if len(payload) <= size:
            return
        kind = syntax.kind(payload[0])
        if kind == syntax.fragment:
            if payload[size] & 0x80:
                header = bytes([syntax.with_kind(payload[0], payload[size])]) + payload[1:size]
                self._start_unit(header + payload[size + 1 :])
            elif self._is_in_fragments:
                self._units[-1].append(payload[size + 1 :])
            else:
                self._has_loss = True
                return
            self._is_in_fragments = not payload[size] & 0x40
        elif kind == syntax.aggregate:
            while size + 2 < len(payload):
                end = size + 2 + int.from_bytes(payload[size : size + 2])
                self._start_unit(payload[size + 2 : end])
                self._has_loss |= end > len(payload)
                size = end
        else:
            self._start_unit(payload)

    def _start_unit(self, unit: bytes) -> None:
        syntax = self._syntax
        if len(unit) <= syntax.header_bytes:
            return
        self._has_loss |= self._is_in_fragments
        self._is_in_fragments = False
        self._units.append([unit])
        if (kind := syntax.kind(unit[0])) not in syntax.slices:
            return
        if not self._has_slice:
            if not unit[syntax.header_bytes] & 0x80:  # the picture's first slice is not here
                self._has_loss = True
                self._trusts_marker &= self._stamp != self._marked_stamp  # some mark the end of every slice
            elif kind in syntax.key_slices:
                self._has_loss = False
        self._has_slice = True

    def _finish(self) -> CodedFrame:
        syntax, units = self._syntax, [b"".join(fragments) for fragments in self._units]
        kinds = [syntax.kind(unit[0]) for unit in units]
        is_whole = not (self._has_loss or self._is_in_fragments)
        for wanted in syntax.parameter_sets:
            if is_whole and wanted in kinds:
                self._parameter_sets[wanted] = [
                    unit for unit, kind in zip(units, kinds, strict=True) if kind == wanted
                ]
        is_key = any(kind in syntax.key_slices for kind in kinds) or (
            self._is_h264 and _is_h264_recovery(units, kinds)
        )
        if is_key and not all(kind in kinds for kind in syntax.parameter_sets):
            units[:0] = [unit for _, of_kind in sorted(self._parameter_sets.items()) for unit in of_kind]
        self._units, self._bytes = [], 0
        self._has_slice = self._is_in_fragments = self._has_loss = False
        return CodedFrame(self._sender, self._stamp, _START_CODE.join([b"", *units]), is_key, is_whole)


def _is_h264_recovery(units: Sequence[bytes], kinds: Sequence[int]) -> bool:
    """Some cameras send no IDR picture, but a recovery point, or an I slice after the parameter sets."""
    return any(
        (kind == _H264_SEI and unit[1:2] == _H264_RECOVERY_POINT)
        # A first slice of type 2 or 7, in Exp-Golomb code.
        or (kind == 1 and 7 in kinds and (unit[1] & 0xF0 == 0xB0 or unit[1] == 0x88))
        for unit, kind in zip(units, kinds, strict=True)
    )


def _payload(packet: bytes) -> bytes:
    """Of a packet with contributing sources, a header extension or padding."""
    start = _HEADER.size + 4 * (packet[0] & 0x0F)
    if packet[0] & 0x10:
        start += 4 + 4 * int.from_bytes(packet[start + 2 : start + 4])
    return packet[start : max(0, len(packet) - (packet[-1] if packet[0] & 0x20 else 0))]
