"""One connection to an RTSP server: the handshake, and then one video's RTP and RTCP packets."""

import re
import selectors
import socket
import ssl
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from http import HTTPStatus
from io import BufferedReader
from itertools import count
from urllib.parse import urlsplit

from gridvigil.adapters.authorities import why_untrusted
from gridvigil.adapters.cameras.feed import CameraError, LoginError
from gridvigil.adapters.cameras.rtsp_messages import Answer, Login, VideoTrack, read_answer, video_track
from gridvigil.adapters.cameras.snapshots import trust
from gridvigil.adapters.cameras.timing import ServerClock
from gridvigil.core.site import Camera

READ_TIMEOUT_S = 3.0
_BUFFER_BYTES = 1 << 16
_UDP_BUFFER_BYTES = 1 << 22
"""A keyframe comes in one burst. The kernel grants at most net.core.rmem_max."""
_UNSUPPORTED_TRANSPORT = 461
_INTERLEAVED = ord("$")
_EMPTY_RTP, _EMPTY_REPORT = b"\x80" + bytes(11), b"\x80\xc9\0\1" + bytes(4)
Packet = tuple[bool, bytes]
"""Whether it is RTCP, and its bytes."""


@contextmanager
def connected(camera: Camera) -> Iterator["Session"]:
    url, is_secure = urlsplit(camera.source), camera.scheme == "rtsps"
    try:
        with ExitStack() as parts:
            address = url.hostname, url.port or (322 if is_secure else 554)
            link = parts.enter_context(socket.create_connection(address, READ_TIMEOUT_S))
            if is_secure:
                link = parts.enter_context(trust(camera).wrap_socket(link, server_hostname=url.hostname))
            yield Session(camera, link, parts)
    except ssl.SSLCertVerificationError as error:
        raise CameraError(why_untrusted(error)) from None
    except OSError as error:
        raise CameraError(error.strerror or f"no answer in {READ_TIMEOUT_S:g} s") from None


class Session:
    def __init__(self, camera: Camera, link: socket.socket, parts: ExitStack) -> None:
        self._camera, self._link, self._parts = camera, link, parts
        self._incoming = parts.enter_context(BufferedReader(link.makefile("rb", 0), _BUFFER_BYTES))
        self._login, self._numbers = Login(camera), count(1)
        self._challenges: list[str] = []
        self._session_header: list[str] = []
        self._keepalive_method = "OPTIONS"
        self.clock = ServerClock()
        self.uses_tcp = False

    def describe(self) -> VideoTrack:
        source = self._camera.source
        if "GET_PARAMETER" in self._ask("OPTIONS", source).header("Public"):
            self._keepalive_method = "GET_PARAMETER"
        description = _accepted(self._ask("DESCRIBE", source, "Accept: application/sdp"))
        self.clock = ServerClock.of(description.header("Date"))
        return video_track(description, source)

    def play(self, track: VideoTrack) -> Iterator[Packet]:
        setup, packets = self._set_up(track)
        session = setup.header("Session")
        self._session_header = [f"Session: {session.partition(';')[0].strip()}"]
        timeout = re.search(r"timeout=([0-9]{1,6})", session)
        keepalive_s = min(max(int(timeout[1]) / 3, 1), 20) if timeout else 20
        self._parts.callback(self._tear_down, track)
        _accepted(self._ask("PLAY", track.session_url, "Range: npt=0.000-"))
        kept_alive_s = heard_s = time.monotonic()
        for packet in packets:
            now_s = time.monotonic()
            if not packet[0]:
                heard_s = now_s
            elif now_s - heard_s > READ_TIMEOUT_S:
                raise self._silence()
            if now_s - kept_alive_s > keepalive_s:
                kept_alive_s = now_s
                self._send(self._keepalive_method, track.session_url)
            yield packet

    def _set_up(self, track: VideoTrack) -> tuple[Answer, Iterator[Packet]]:
        """TCP first: UDP loses packets, and with each one all frames up to the next keyframe."""
        if self._camera.transport != "udp":
            answer = self._ask("SETUP", track.url, "Transport: RTP/AVP/TCP;unicast;interleaved=0-1")
            if answer.status != _UNSUPPORTED_TRANSPORT:
                channel = re.search(r"interleaved=([0-9]{1,3})", _accepted(answer).header("Transport"))
                self.uses_tcp = True
                return answer, self._interleaved_packets(int(channel[1]) if channel else 0)
            if self._camera.transport == "tcp":
                raise CameraError('it does not send video over TCP: set transport = "udp"')
        if self._camera.scheme == "rtsps":
            raise CameraError("rtsps needs TCP: over UDP the video would not be encrypted")
        ports = self._udp_ports()
        numbers = "-".join(str(port.getsockname()[1]) for port in ports)
        answer = self._ask("SETUP", track.url, f"Transport: RTP/AVP;unicast;client_port={numbers}")
        if answer.status == _UNSUPPORTED_TRANSPORT:
            raise CameraError("it does not send video over UDP: check transport, and the camera's settings")
        if theirs := re.search(r"server_port=([0-9]{1,5})-([0-9]{1,5})", answer.header("Transport")):
            for port, number, empty in zip(ports, theirs.groups(), (_EMPTY_RTP, _EMPTY_REPORT), strict=True):
                with suppress(OSError, OverflowError):  # opens a stateful firewall for the way back
                    port.sendto(empty, (self._link.getpeername()[0], int(number)))
        return _accepted(answer), self._udp_packets(ports)

    def _interleaved_packets(self, channel: int) -> Iterator[Packet]:
        read = self._incoming.read
        try:
            while start := read(1):
                if start[0] == _INTERLEAVED:
                    head = read(3)
                    length = int.from_bytes(head[1:])
                    if len(head) < 3 or len(packet := read(length)) < length:
                        break
                    yield head[0] != channel, packet
                elif not start.isspace():
                    self._note(read_answer(self._incoming, start))
        except TimeoutError:
            raise self._silence() from None
        raise CameraError("the stream has stopped")

    def _udp_ports(self) -> list[socket.socket]:
        """An even port and the next, on the address by which the camera is reached."""
        host = self._link.getsockname()[0]
        for _ in range(64):
            with ExitStack() as attempt, suppress(OSError, OverflowError):
                ports = [
                    attempt.enter_context(socket.socket(self._link.family, socket.SOCK_DGRAM))
                    for _ in ("RTP", "RTCP")
                ]
                ports[0].bind((host, 0))
                if (number := ports[0].getsockname()[1]) % 2 == 0:
                    ports[1].bind((host, number + 1))
                    ports[0].setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _UDP_BUFFER_BYTES)
                    self._parts.push(attempt.pop_all())
                    return ports
        raise CameraError("no pair of UDP ports is free")

    def _udp_packets(self, ports: list[socket.socket]) -> Iterator[Packet]:
        camera_host = self._link.getpeername()[0]
        with selectors.DefaultSelector() as selector:
            for port in ports:
                selector.register(port, selectors.EVENT_READ, port)
            selector.register(self._link, selectors.EVENT_READ)
            while ready := selector.select(READ_TIMEOUT_S):
                for key, _ in ready:
                    if key.data is None:
                        self._note(read_answer(self._incoming))
                        continue
                    packet, sender = key.data.recvfrom(_BUFFER_BYTES)
                    if sender[0] == camera_host:
                        yield key.data is ports[1], packet
        raise CameraError(f"no video over UDP in {READ_TIMEOUT_S:g} s: a firewall may be dropping it")

    def _silence(self) -> CameraError:
        return CameraError(
            f'no video in {READ_TIMEOUT_S:g} s: if the camera speaks only UDP, set transport = "udp"'
            if self._camera.transport is None
            else f"no video in {READ_TIMEOUT_S:g} s"
        )

    def _ask(self, method: str, url: str, *headers: str) -> Answer:
        for _ in ("with the last challenge", "with a new one"):
            self._send(method, url, *headers)
            while self._incoming.peek(1)[:1] == b"$":  # video may overtake the answer to PLAY
                self._incoming.read(int.from_bytes(self._incoming.read(4)[2:]))
            answer = self._note(read_answer(self._incoming))
            if 300 <= answer.status < 400:
                raise CameraError("it redirects to another address: give that one as the source")
            if answer.status != HTTPStatus.UNAUTHORIZED:
                return answer
            if not self._camera.username:
                break
        raise LoginError

    def _note(self, answer: Answer) -> Answer:
        if answer.status == HTTPStatus.UNAUTHORIZED:
            self._challenges = answer.headers_named("WWW-Authenticate")
        return answer

    def _send(self, method: str, url: str, *headers: str) -> None:
        lines = [f"{method} {url} RTSP/1.0", f"CSeq: {next(self._numbers)}", "User-Agent: gridvigil"]
        if self._challenges:
            lines.append(f"Authorization: {self._login.authorization(method, url, self._challenges)}")
        self._link.sendall("\r\n".join([*lines, *self._session_header, *headers, "", ""]).encode())

    def _tear_down(self, track: VideoTrack) -> None:
        """Cameras allow few sessions, and keep one that was just dropped for a minute."""
        with suppress(OSError, CameraError):
            self._send("TEARDOWN", track.session_url)


def _accepted(answer: Answer) -> Answer:
    if answer.status == HTTPStatus.NOT_FOUND:
        raise CameraError("404 Not Found: it has no stream at that path")
    if answer.status != HTTPStatus.OK:
        raise CameraError(f"it refuses with RTSP status {answer.status}")
    return answer
