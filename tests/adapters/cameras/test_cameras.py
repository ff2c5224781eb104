"""Each kind of source, and what goes wrong with it."""

import base64
import hashlib
import re
import signal
import socketserver
import threading
import time
from contextlib import closing, suppress
from functools import partial
from itertools import pairwise
from urllib.parse import quote

import av
import cv2
import numpy as np
import pytest

from gridvigil.adapters.cameras import open_camera, rtsp_session, snapshots
from gridvigil.adapters.cameras.feed import Capture, Chunk, Feed
from gridvigil.core.site import Camera
from gridvigil.vision.frame import Frame
from support.certificates import make_certificate
from support.painted_yard import label_of, paint, painted_daemon, painted_process, switch_camera, write_site
from support.servers import Mediamtx, SnapshotCamera, free_port, pause, wait_for
from support.streams import RtspCamera, write_clip

PASSWORD = "p@ss#/%:1"


@pytest.fixture
def clips(tmp_path):
    return {
        label: write_clip(tmp_path / f"{label}.mp4", [paint(label)] * 10, 10) for label in ("closed", "open")
    }


def feed_of(source, **settings):
    return closing(open_camera(Camera(name="bay1", source=str(source), **settings)))


def problem_of(feed):
    return wait_for(lambda: feed.problem != "connecting" and feed.problem)


def test_a_paused_server_turns_invalid_in_time_and_recovers_while_other_cameras_go_on(
    tmp_path, broker, scada, rtsp_server, clips
):
    with RtspCamera(rtsp_server.url("bay1"), clips) as yard, SnapshotCamera(paint("closed")) as other:
        cameras = switch_camera(rtsp_server.url("bay1")), switch_camera(other.url, "bay2", "QS2")
        with painted_daemon(write_site(tmp_path, broker.port, *cameras)):
            scada.expect("switch/QS1", position="closed")
            yard.showing = "open"
            scada.expect("alarm/QS1.unexpected_position")

            since, paused_s = scada.mark(), time.monotonic()
            pause(rtsp_server.process)
            other.picture = paint("open")
            scada.expect("alarm/QS2.unexpected_position")
            scada.expect("switch/QS1", since, position="open", quality="invalid")
            assert scada.matching("switch/QS1", since, quality="invalid")[0].arrived_s - paused_s < 5
            assert scada.expect("alarm/bay1.camera_lost", state="raised")["reason"]
            assert not scada.payloads("event", kind="unexpected_position", state="cleared")

            since = scada.mark()
            rtsp_server.process.send_signal(signal.SIGCONT)
            scada.expect("event", kind="camera_lost", state="cleared")
            scada.expect("switch/QS1", since, position="open", quality="questionable")


def test_a_still_yard_is_alive_and_a_stream_whose_time_stands_is_frozen(rtsp_server, clips):
    with (
        RtspCamera(rtsp_server.url("bay1"), clips) as yard,
        feed_of(rtsp_server.url("bay1"), looks_per_s=10) as feed,
    ):
        first, second = feed.take(30), feed.take(30)
        assert first.taken_s < second.taken_s
        assert np.array_equal(first.frame.pixels(), second.frame.pixels())
        yard.frozen = True
        wait_for(lambda: feed.problem == "the stream is frozen or falls behind", lambda: feed.problem)
        feed.take(0)
        assert feed.take(1.5) is None, "connecting again must not make a frozen picture fresh"


def test_a_slow_consumer_gets_the_newest_frame(rtsp_server, clips):
    with RtspCamera(rtsp_server.url("bay1"), clips) as yard, feed_of(rtsp_server.url("bay1")) as feed:
        assert label_of(feed.take(30).frame.pixels()) == "closed"
        yard.showing = "open"
        wait_for(lambda: sum(clip == "open" for _, clip, _ in yard.sent) > 25)
        assert label_of(feed.take(30).frame.pixels()) == "open"


class MuteCamera(socketserver.BaseRequestHandler):
    """Asks for a login, completes the handshake, and sends no media."""

    DESCRIPTION = "v=0\r\ns=-\r\nt=0 0\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\n"

    def handle(self):
        with suppress(OSError):
            while asked := self.request.recv(4096).decode(errors="replace"):
                if number := re.search(r"CSeq: \d+", asked):
                    self.request.sendall(self.answer(asked, number[0]).encode())

    def answer(self, asked, number):
        if "/moved" in asked:
            elsewhere = f"rtsp://127.0.0.1:{self.server.server_address[1]}/mute"
            return f"RTSP/1.0 302 Moved Temporarily\r\n{number}\r\nLocation: {elsewhere}\r\n\r\n"
        if base64.b64encode(f"admin:{PASSWORD}".encode()).decode() not in asked:
            return f'RTSP/1.0 401 Unauthorized\r\n{number}\r\nWWW-Authenticate: Basic realm="yard"\r\n\r\n'
        self.server.playing += [asked] * asked.startswith("PLAY")
        body = self.DESCRIPTION * asked.startswith("DESCRIBE")
        headers = f"{number}\r\nSession: 1\r\nTransport: RTP/AVP/TCP;unicast;interleaved=0-1"
        return f"RTSP/1.0 200 OK\r\n{headers}\r\nContent-Length: {len(body)}\r\n\r\n{body}"


@pytest.fixture
def mute_camera():
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), MuteCamera) as server:
        server.playing, server.daemon_threads = [], True
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield f"rtsp://127.0.0.1:{server.server_address[1]}/mute", server.playing
        server.shutdown()


def test_a_server_that_sends_no_media_is_given_up_and_tried_again(mute_camera, monkeypatch):
    monkeypatch.setattr(rtsp_session, "READ_TIMEOUT_S", 0.3)
    url, playing = mute_camera
    with feed_of(url, username="admin", password=PASSWORD) as feed:
        wait_for(lambda: len(playing) >= 2)
        assert feed.problem not in (None, "connecting")


def test_an_rtsp_redirect_is_not_followed(mute_camera):
    url, playing = mute_camera
    with feed_of(url.replace("mute", "moved"), username="admin", password=PASSWORD) as feed:
        assert "redirects" in problem_of(feed)
    assert not playing


def test_sigterm_works_while_a_camera_hangs_and_no_password_shows(tmp_path, broker, scada, mute_camera):
    url, playing = mute_camera
    login = f'username = "admin"\npassword = "{PASSWORD}"'
    nobody = f"127.0.0.1:{free_port()}"
    cameras = [
        switch_camera(url, camera=login),
        switch_camera(f"rtsp://{nobody}/a", "keys", "QS2", login),
        switch_camera(f"rtsp://admin:{quote(PASSWORD, safe='')}@{nobody}/a", "url", "QS3"),
        switch_camera(f"http://{nobody}/a?password={quote(PASSWORD, safe='')}", "query", "QS4"),
    ]
    site = write_site(tmp_path, broker.port, *cameras, mqtt=login)
    with painted_process(site) as daemon:
        wait_for(lambda: playing and site.with_suffix(".log").read_text().count("refused") >= 3)
        scada.expect("health")
        daemon.terminate()
        assert daemon.wait(20) == 0
    scada.expect("status", state="stopped")
    everything = site.with_suffix(".log").read_text() + str(scada.messages)
    assert "p@ss" not in everything
    assert "p%40ss" not in everything


def test_a_reader_stuck_beyond_all_timeouts_is_replaced(monkeypatch):
    monkeypatch.setattr("gridvigil.adapters.cameras.feed.HUNG_S", 0.1)
    stuck, attempts = threading.Event(), []

    def source(_):
        attempts.append(now_s := time.monotonic())
        if len(attempts) == 1:
            stuck.wait()
        yield Chunk(now_s, True, 1, lambda: Capture(now_s, lambda: Frame.of(paint("open"))))

    with closing(Feed("bay1", source, 0.5)) as feed:
        assert wait_for(lambda: feed.take(0.05)).taken_s == attempts[1]
    stuck.set()


def test_rtsp_over_tls_needs_a_trusted_certificate_and_a_login(tmp_path, clips, monkeypatch):
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{free_port()}")
    monkeypatch.setenv("no_proxy", "")
    for name, authority in [("ca", None), ("other", None), ("camera", "ca")]:
        make_certificate(tmp_path, name, authority)
    port = free_port()
    settings = f"""rtspEncryption: optional
rtspsAddress: 127.0.0.1:{port}
rtspServerKey: camera.key
rtspServerCert: camera.crt
authInternalUsers:
- {{user: any, permissions: [{{action: publish}}]}}
- {{user: admin, pass: "p@ss#1", permissions: [{{action: read}}]}}"""
    url, login = f"rtsps://localhost:{port}/bay1", {"username": "admin", "password": "p@ss#1"}
    with Mediamtx(tmp_path, settings) as server, RtspCamera(server.url("bay1"), clips):
        with feed_of(url, ca_file=tmp_path / "ca.crt", **login) as feed:
            assert feed.take(20)
        with feed_of(url, ca_file=tmp_path / "ca.crt") as feed:
            assert "401" in problem_of(feed)
        with feed_of(url, ca_file=tmp_path / "other.crt", **login) as feed:
            assert "not trusted" in problem_of(feed)
            assert feed.take(0) is None
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.crt"))  # the system's authorities
        with feed_of(url, **login) as feed:
            assert feed.take(20)


def test_a_video_file_plays_once_in_real_time(tmp_path):
    clip = write_clip(tmp_path / "move.mkv", [paint("closed")] * 15 + [paint("open")] * 15, x264="bframes=2")
    started_s, captures = time.monotonic(), []
    with feed_of(clip, looks_per_s=10) as feed:
        while capture := feed.take(0.3) or feed.problem != "the video has ended":
            captures += [capture] * isinstance(capture, Capture)
    assert time.monotonic() - started_s > 1.1
    assert label_of(captures[-1].frame.pixels()) == "open"
    assert all(later.taken_s - earlier.taken_s > 0.04 for earlier, later in pairwise(captures))


def test_a_device_is_read_as_a_live_stream(tmp_path, monkeypatch):
    """A file of the raw frames that a USB camera gives stands in for Video4Linux, which needs hardware."""
    with av.open(tmp_path / "raw.nut", "w") as raw:
        stream = raw.add_stream("rawvideo", 25, width=96, height=64, pix_fmt="yuyv422")
        for _ in range(10):
            raw.mux(stream.encode(av.VideoFrame.from_ndarray(paint("closed"), format="bgr24")))
    stand_ins = {("/dev/video99", "r", "v4l2"): partial(av.open, tmp_path / "raw.nut")}
    monkeypatch.setattr(av, "open", lambda *device, **_: stand_ins[device]())
    with feed_of("/dev/video99") as feed:
        capture = feed.take(30)
    assert label_of(capture.frame.pixels()) == "closed"


@pytest.mark.parametrize("scheme", ["Basic", "Digest"])
def test_snapshots_log_in_the_way_that_the_camera_asks(scheme, monkeypatch):
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{free_port()}")

    def md5(text):
        return hashlib.md5(text.encode()).hexdigest()

    proofs = {
        "Basic": base64.b64encode(f"admin:{PASSWORD}".encode()).decode(),
        "Digest": md5(f"{md5(f'admin:yard:{PASSWORD}')}:n:{md5('GET:/snapshot.jpg')}"),
    }
    challenge = 401, {"WWW-Authenticate": f'{scheme} realm="yard", nonce="n"'}
    with SnapshotCamera(paint("open")) as camera:
        camera.answer = lambda asked: (
            None if proofs[scheme] in asked.headers.get("Authorization", "") else challenge
        )
        with feed_of(camera.url, username="admin", password=PASSWORD) as feed:
            assert label_of(feed.take(30).frame.pixels()) == "open"
        with feed_of(camera.url, username="admin", password="wrong") as feed:
            assert "401" in problem_of(feed)


def test_a_slow_snapshot_names_the_setting_that_lets_it_through():
    with SnapshotCamera(paint("open")) as camera:
        camera.answer = lambda _: time.sleep(1.3)
        with (
            feed_of(camera.url, snapshot_timeout_s=1) as hasty,
            feed_of(camera.url, snapshot_timeout_s=10) as patient,
        ):
            assert (
                problem_of(hasty) == "no whole snapshot in 1 s: for a slow camera, raise snapshot_timeout_s"
            )
            assert patient.take(30).taken_s < time.monotonic() - 1.3


def test_snapshots_follow_no_redirect():
    with SnapshotCamera(paint("open")) as camera, SnapshotCamera(paint("open")) as elsewhere:
        camera.answer = lambda _: (302, {"Location": elsewhere.url})
        with feed_of(camera.url) as feed:
            assert problem_of(feed) == "HTTP 302 Found"


def test_a_snapshot_whose_date_stands_is_frozen(monkeypatch):
    monkeypatch.setattr(snapshots, "FROZEN_S", 0.2)
    with SnapshotCamera(paint("open")) as camera:
        camera.headers = {"Last-Modified": "Fri, 01 Jan 2021 00:00:00 GMT"}
        with feed_of(camera.url, looks_per_s=20) as feed:
            assert feed.take(30)
            assert problem_of(feed) == "the snapshot is frozen"
            assert feed.take(0.1) is None
            camera.picture = cv2.flip(paint("open", "closed"), 1)
            assert feed.take(30)
