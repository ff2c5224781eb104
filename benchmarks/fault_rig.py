"""A whole site on loopback, with `gridvigil run` and the shipped model, and its faults."""

import json
import os
import resource
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing, contextmanager, suppress

from gridvigil_bridge.simulators.io_module import SimulatedIoModule
from support.demo_bay import PICTURES, enrolled_bay
from support.painted_yard import write_site
from support.serial_rig import PANEL
from support.servers import Mediamtx, Mosquitto, SnapshotCamera, pause
from support.streams import RtspCamera, write_clip
from support.subscriber import Subscriber

DISK_MB = 16
CLOCK_STEP_S = 600
"""Every jump is a multiple of this, so that a payload's true time can be worked out."""
OTHER_END = {"open": "closed", "closed": "open"}
# The daemon, with its wall clock set off by the size of a sparse file, which can be read in one call.
_DAEMON = """
import os, sys, time
true_time, marker = time.time, sys.argv.pop(1)
time.time = lambda: true_time() + os.stat(marker).st_size - 2**32
time.time_ns = lambda: int(time.time() * 1e9)
from gridvigil.cli.main import app
app()
"""


class Cable:
    """The way from the daemon to the broker. While it is cut, what is sent into it is lost."""

    def __init__(self, broker_port):
        self.is_cut, self._broker_port, self._ends = False, broker_port, set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def mend(self):
        for end in list(self._ends):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        self.is_cut = False

    def _accept(self):
        while True:
            threading.Thread(target=self._join, args=self._listener.accept()[:1], daemon=True).start()

    def _join(self, near):
        with near, suppress(OSError), socket.create_connection(("127.0.0.1", self._broker_port)) as far:
            self._ends.add(near)
            threading.Thread(target=self._carry, args=[far, near], daemon=True).start()
            self._carry(near, far)
        self._ends.discard(near)

    def _carry(self, source, sink):
        has_gap = False
        with suppress(OSError):
            while data := source.recv(65536):
                if not (has_gap := has_gap or self.is_cut):
                    sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)


class Panel(SimulatedIoModule):
    polled_s = 0.0

    def _answer(self, frame):
        self.polled_s = time.monotonic()
        return super()._answer(frame)


class Rig(ExitStack):
    """QS1 is seen over RTSP, and QS2 by snapshots. It needs the right to mount a small disk."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.state_dir = folder, folder / "state"
        self.positions = {"QS1": "closed", "QS2": "closed"}
        self.committed = []
        """Every event that has been found in the database."""
        self.last_seq = {}
        """By series, the highest number that the database has counted."""
        self.crashes = []
        self.mislabels = False
        self._served, self._snapshot_trouble, self._file_limit = [], None, resource.RLIM_INFINITY
        self._daemon, self._lock = None, threading.RLock()

    def __enter__(self):
        folder = self.folder
        self.state_dir.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={DISK_MB}m", "disk", self.state_dir], check=True)
        self.callback(subprocess.run, ["umount", "--lazy", self.state_dir])
        keeps_all = (
            f"allow_anonymous true\nmax_queued_messages 0\npersistence true\npersistence_location {folder}/"
        )
        self.broker = self.enter_context(Mosquitto(folder, keeps_all))
        self.scada = self.enter_context(Subscriber(self.broker.port, session="scada"))
        self._cable, self._server = Cable(self.broker.port), self.enter_context(Mediamtx(folder))
        clips = {
            end: write_clip(folder / f"{end}.mp4", [picture] * 5, 5) for end, picture in PICTURES.items()
        }
        self._stream = self.enter_context(RtspCamera(self._server.url("bay1"), clips))
        self._snapshots = self.enter_context(SnapshotCamera(PICTURES["closed"]))
        self._snapshots.answer = self._serve_snapshot
        self.panel = self.enter_context(Panel(folder / "panel"))
        bays = (
            enrolled_bay(self.state_dir, url, f"bay{number}", f"QS{number}", looks_per_s=4)
            for number, url in enumerate([self._server.url("bay1"), self._snapshots.url], 1)
        )
        self._site = write_site(folder, self._cable.port, *bays, PANEL, mqtt="keepalive_s = 3")
        # Through a pipe, because a limit on file sizes would silence the log too.
        with (folder / "daemon.log").open("w") as log:
            self._log = self.enter_context(subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=log))
        self.set_clock(0)
        self.start()
        self.callback(self.kill)
        return self

    def move(self, switch):
        self.positions[switch] = OTHER_END[self.positions[switch]]
        self._stream.showing = self.positions["QS1"]
        self.panel.inputs[0] = self.positions["QS1"] == "closed"

    def frames(self, switch):
        """When each frame left the camera, and where the switch stood."""
        return self._served if switch == "QS2" else [(at_s, end) for at_s, end, _ in self._stream.sent]

    def start(self):
        with self._lock:
            command = [sys.executable, "-c", _DAEMON, self.folder / "clock", "run", self._site]
            self._daemon = subprocess.Popen(command, stderr=self._log.stdin)
            self._limit_files(self._file_limit)

    def kill(self):
        with self._lock:
            if self._daemon:
                self.crashes += [status for status in [self._daemon.poll()] if status is not None]
                self._daemon.kill()
                self._daemon.wait()
                self._daemon = None
                self._read_database()

    def set_clock(self, error_s):
        (self.folder / "clock").touch()
        os.truncate(self.folder / "clock", 2**32 + round(error_s / CLOCK_STEP_S) * CLOCK_STEP_S)

    @contextmanager
    def killed(self):
        self.kill()
        yield
        self.start()

    @contextmanager
    def daemon_frozen(self):
        yield from _stalled(self._daemon)

    @contextmanager
    def broker_down(self):
        yield from _restarted(self.broker)

    @contextmanager
    def broker_stalled(self):
        yield from _stalled(self.broker.process)

    @contextmanager
    def network_cut(self):
        self._cable.is_cut = True
        yield
        self._cable.mend()

    @contextmanager
    def stream_down(self):
        yield from _restarted(self._server)

    @contextmanager
    def stream_stalled(self):
        yield from _stalled(self._server.process)

    @contextmanager
    def snapshots_fail(self, how):
        self._snapshot_trouble = how
        yield
        self._snapshot_trouble = None

    @contextmanager
    def disk_full(self):
        """Whatever the daemon frees is taken at once."""
        over, path = threading.Event(), self.state_dir / "ballast"

        def fill():
            with path.open("wb", buffering=0) as ballast:
                while not over.wait(0.01):
                    with suppress(OSError):
                        ballast.write(bytes(shutil.disk_usage(self.state_dir).free))

        (filler := threading.Thread(target=fill)).start()
        yield
        over.set()
        filler.join()
        path.unlink()

    @contextmanager
    def writes_fail(self):
        self._limit_files(0)
        yield
        self._limit_files(resource.RLIM_INFINITY)

    @contextmanager
    def serial_unplugged(self):
        self.panel.unplug()
        yield
        self.panel.plug()

    @contextmanager
    def serial_noise(self):
        self.panel.noisy = True
        yield
        self.panel.noisy = False

    def _limit_files(self, size):
        with self._lock, suppress(ProcessLookupError):
            self._file_limit = size
            if self._daemon:
                resource.prlimit(self._daemon.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def _serve_snapshot(self, request):
        while self._snapshot_trouble == "hang":
            time.sleep(0.05)
        if self._snapshot_trouble:
            return 503, {}
        end = self.positions["QS2"]
        self._snapshots.picture = PICTURES[OTHER_END[end] if self.mislabels else end]
        self._served.append((time.monotonic(), end))
        return None

    def _read_database(self):
        """From a copy: opening the file itself would mend it for the daemon."""
        copy = self.folder / "copy"
        shutil.rmtree(copy, ignore_errors=True)
        copy.mkdir()
        for part in self.state_dir.glob("state.db*"):
            shutil.copy(part, copy)
        with closing(sqlite3.connect(copy / "state.db")) as database:
            rows = database.execute("SELECT payload FROM outbox WHERE topic = 'event'")
            self.committed += [json.loads(payload) for (payload,) in rows]
            for (value,) in database.execute(
                "SELECT value FROM records WHERE shelf = 'counter' AND key = 'event'"
            ):
                counter = json.loads(value)
                self.last_seq[counter["series"]] = max(
                    counter["seq"], self.last_seq.get(counter["series"], 0)
                )


def _stalled(process):
    pause(process)
    yield
    process.send_signal(signal.SIGCONT)


def _restarted(server):
    server.stop()
    yield
    server.start()
