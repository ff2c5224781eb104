"""Logging in to an RTSP server, and not following a redirect behind the login."""

import hashlib
import re
import socket
import socketserver
import threading
from contextlib import closing, contextmanager

import pytest

from gridvigil.adapters.cameras import open_camera
from gridvigil.core.site import Camera
from support.painted_yard import paint
from support.servers import Mediamtx, wait_for
from support.streams import Link, RtspCamera, write_clip

CHALLENGES = {
    "Basic": ['Basic realm="yard"'],
    "Digest": [
        'Digest realm="yard", nonce="n", algorithm=SHA-256',
        'Digest realm="yard", nonce="n", qop="auth"',
    ],
}


def feed_of(url, password="p@ss#1"):
    return closing(open_camera(Camera(name="bay1", source=url, username="admin", password=password)))


@contextmanager
def redirecting_camera(scheme, redirected, elsewhere):
    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            while asked := self.request.recv(4096).decode():
                if f"Authorization: {scheme}" not in asked:
                    lines = [
                        "401 Unauthorized",
                        *(f"WWW-Authenticate: {each}" for each in CHALLENGES[scheme]),
                    ]
                else:
                    lines = ["302 Found", f"Location: {elsewhere}"] if redirected in asked else ["200 OK"]
                lines += [re.search(r"CSeq: \d+", asked)[0], "Content-Length: 4", "", "body"]
                self.request.sendall(("RTSP/1.0 " + "\r\n".join(lines)).encode())

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"rtsp://127.0.0.1:{server.server_address[1]}/a"
        server.shutdown()


@pytest.mark.parametrize("scheme", CHALLENGES)
@pytest.mark.parametrize("redirected", ["OPTIONS", "DESCRIBE"])
def test_a_redirect_after_the_login_is_not_followed(scheme, redirected):
    with socket.create_server(("127.0.0.1", 0)) as other:
        elsewhere = f"rtsp://127.0.0.1:{other.getsockname()[1]}/b"
        with redirecting_camera(scheme, redirected, elsewhere) as url, feed_of(url) as feed:
            problem = wait_for(lambda: feed.problem != "connecting" and feed.problem)
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()
    assert "redirects" in problem


def test_a_real_servers_digest_login_works_and_a_wrong_password_is_named(tmp_path):
    settings = """rtspAuthMethods: [digest]
authInternalUsers:
- {user: any, permissions: [{action: publish}]}
- {user: admin, pass: "p@ss#1", permissions: [{action: read}]}"""
    clips = {"closed": write_clip(tmp_path / "closed.mp4", [paint("closed")] * 5, 5)}
    with Mediamtx(tmp_path, settings) as server, RtspCamera(server.url("bay1"), clips):
        with feed_of(server.url("bay1?channel=1")) as feed:
            assert feed.take(20), feed.problem
        with feed_of(server.url("bay1"), "wrong") as feed:
            assert "401" in wait_for(lambda: feed.problem != "connecting" and feed.problem)


@pytest.mark.parametrize(
    "algorithms", [["MD5", "SHA-256"], ["SHA-256"], ["SHA-512-256", "MD5"]], ids=" ".join
)
def test_a_login_works_whichever_digests_are_offered(tmp_path, rtsp_server, algorithms):
    def check_login(request):
        said = dict(re.findall(r'(\w+)="?([^",\r]+)', request.partition("Authorization: Digest")[2]))
        if said.get("algorithm") in algorithms:
            hasher = {"MD5": hashlib.md5, "SHA-256": hashlib.sha256}[said["algorithm"]]
            secret, asked = (
                hasher(text.encode()).hexdigest()
                for text in ("admin:yard:p@ss#1", ":".join(request.split()[:2]))
            )
            proof = hasher(f"{secret}:n:{said['nc']}:{said['cnonce']}:auth:{asked}".encode()).hexdigest()
            if said["response"] == proof:
                return None
        offer = 'WWW-Authenticate: Digest realm="yard", nonce="n", qop="auth", algorithm={}'
        return "401 Unauthorized", *map(offer.format, algorithms)

    clips = {"closed": write_clip(tmp_path / "closed.mp4", [paint("closed")] * 5, 5)}
    with RtspCamera(rtsp_server.url("bay1"), clips), Link(rtsp_server.port) as link:
        link.on_request = check_login
        with feed_of(link.url("bay1")) as feed:
            assert feed.take(20), feed.problem
        with feed_of(link.url("bay1"), "wrong") as feed:
            assert "401" in wait_for(lambda: feed.problem != "connecting" and feed.problem)
