"""Real servers on loopback: mosquitto, mediamtx, and a camera that serves snapshots."""

import os
import shutil
import signal
import socket
import subprocess
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import numpy as np

PATIENCE_S = 40


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, what="", timeout_s=PATIENCE_S):
    """The first true value of `condition`."""
    give_up_s = time.monotonic() + timeout_s
    while not (value := condition()):
        assert time.monotonic() < give_up_s, f"timed out: {what() if callable(what) else what}"
        time.sleep(0.02)
    return value


def pause(process):
    """SIGSTOP alone returns while other threads of the process still run."""
    process.send_signal(signal.SIGSTOP)
    os.waitid(os.P_PID, process.pid, os.WSTOPPED)


class Server:
    def __init__(self, program, folder):
        self.program = shutil.which(program) or shutil.which(program, path="/usr/sbin")
        assert self.program, f"{program} is not on PATH"
        self.folder, self.port, self.process = folder, free_port(), None
        self.log = folder / f"{program}-{self.port}.log"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [self.program, *self.arguments()], cwd=self.folder, stdout=log, stderr=log
            )
        wait_for(self._listens, self.log.read_text)

    def stop(self):
        self.process.send_signal(signal.SIGCONT)
        self.process.terminate()
        self.process.wait(PATIENCE_S)

    def _listens(self):
        assert self.process.poll() is None, self.log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Mosquitto(Server):
    def __init__(self, folder, settings="allow_anonymous true"):
        super().__init__("mosquitto", folder)
        self.settings = settings

    def arguments(self):
        path = self.folder / f"mosquitto-{self.port}.conf"
        # Started by root it would change user, and lose the right to read the test's files.
        path.write_text(f"user root\nset_tcp_nodelay true\nlistener {self.port} 127.0.0.1\n{self.settings}\n")
        return ["-c", path]


class Mediamtx(Server):
    def __init__(self, folder, settings="", transport="tcp"):
        super().__init__("mediamtx", folder)
        self.settings = f"rtspTransports: [{transport}]\n{settings}"
        if transport == "udp":
            even = free_port() & ~1
            self.settings += f"\nrtpAddress: 127.0.0.1:{even}\nrtcpAddress: 127.0.0.1:{even + 1}"

    def url(self, path):
        return f"rtsp://127.0.0.1:{self.port}/{path}"

    def arguments(self):
        path = self.folder / f"mediamtx-{self.port}.yml"
        path.write_text(
            f"rtspAddress: 127.0.0.1:{self.port}\nwriteQueueSize: 4096\n"
            f"rtmp: false\nhls: false\nwebrtc: false\nsrt: false\n{self.settings}\npaths:\n  all_others:\n"
        )
        return [path]


class SnapshotCamera:
    """Serves `picture`. `answer`, if set, may return a status and headers for a request instead."""

    def __init__(self, picture):
        self.picture, self.headers, self.answer = picture, {}, lambda request: None
        self.noise = 1
        """Grey levels, as of a live sensor. With 0 the picture is frozen."""
        camera = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                status, headers = camera.answer(self) or (200, camera.headers)
                body = cv2.imencode(".jpg", camera._exposed())[1].tobytes() if status == 200 else b""
                self.send_response(status)
                for name, value in (headers | {"Content-Length": len(body)}).items():
                    self.send_header(name, value)
                with suppress(ConnectionError):  # the daemon may have been killed meanwhile
                    self.end_headers()
                    self.wfile.write(body)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/snapshot.jpg"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def _exposed(self):
        picture = self.picture
        if not self.noise or picture.shape[0] <= 64:  # painted pictures hold no detail to be frozen
            return picture
        grain = np.random.default_rng().integers(0, 2 * round(self.noise) + 1, picture.shape[:2], np.uint8)
        return cv2.addWeighted(picture, 1, cv2.merge([grain] * 3), 1, -round(self.noise))
