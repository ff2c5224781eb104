"""A whole site on loopback, with `gridvigil run` and the shipped model, and its faults."""

import json
import os
import re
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

from gridvigil.adapters.storage.store import read_shelf
from gridvigil_bridge.simulators.io_module import SimulatedIoModule
from support.demo_bay import PICTURES, enrolled_bay
from support.iec104_master import MasterProcess
from support.mqtt_client import leave
from support.painted_yard import write_site
from support.serial_rig import PANEL
from support.servers import Mediamtx, Mosquitto, SnapshotCamera, free_port, pause
from support.streams import RtspCamera, write_live_clip
from support.subscriber import Subscriber

DISK_MB = 16
CLOCK_STEP_S = 600
"""Every jump is a multiple of this, so that a payload's true time can be worked out."""
POSITION_ADDRESSES = {"QS1": 100, "QS2": 200}
PASSWORD = "hunter2"
_IEC104 = """
[iec104]
host = "127.0.0.1"
port = {}
masters = ["127.0.0.1"]
slots = {{ QS1 = 1, QS2 = 2, bay1 = 3, bay2 = 4 }}
"""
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
    """The way to a server. While it is cut, what is sent into it is lost."""

    def __init__(self, server_port):
        self.is_cut, self._server_port, self._ends = False, server_port, set()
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
        time.sleep(0.05)  # c104 crashes if it is hung up on at once
        with near, suppress(OSError), socket.create_connection(("127.0.0.1", self._server_port)) as far:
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
        self.committed = {}
        """Every event that has been found in the database, by id."""
        self.destroyed = {"scada": set(), "master": set()}
        """The ids of those that a fault removed from the disk before each had acknowledged them."""
        self.last_seq = {}
        """By series, the highest number that the database has counted."""
        self.crashes = []
        self._undelivered, self._older_copy = {}, None
        self.mislabels = False
        self._served, self._snapshot_trouble, self._file_limit = [], None, resource.RLIM_INFINITY
        self._daemon, self._lock = None, threading.RLock()

    def __enter__(self):
        folder = self.folder
        self.state_dir.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={DISK_MB}m", "disk", self.state_dir], check=True)
        self.callback(subprocess.run, ["umount", "--lazy", self.state_dir])
        stock = f"allow_anonymous true\npersistence true\npersistence_location {folder}/"
        self.broker = self.enter_context(Mosquitto(folder, stock))
        self.scada = self.enter_context(Subscriber(self.broker.port, session="scada"))
        self._cable, self._server = Cable(self.broker.port), self.enter_context(Mediamtx(folder))
        clips = {end: write_live_clip(folder / f"{end}.mp4", picture) for end, picture in PICTURES.items()}
        self._stream = self.enter_context(RtspCamera(self._server.url("bay1"), clips))
        self._snapshots = self.enter_context(SnapshotCamera(PICTURES["closed"]))
        self._snapshots.answer = self._serve_snapshot
        self.panel = self.enter_context(Panel(folder / "panel"))
        bays = (
            enrolled_bay(self.state_dir, url, f"bay{number}", f"QS{number}", looks_per_s=4)
            for number, url in enumerate([self._server.url("bay1"), self._snapshots.url], 1)
        )
        self._master_cable = Cable(station_port := free_port())
        tables = *bays, PANEL, _IEC104.format(station_port)
        self._site = write_site(folder, self._cable.port, *tables, mqtt="keepalive_s = 3")
        self.master = self.enter_context(MasterProcess(self._master_cable.port))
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
        self._older_copy = self._older_copy or self._copy_of_database()
        yield
        self.start()

    @contextmanager
    def database_lost(self):
        with self.killed():
            self._destroy_database()
            yield

    @contextmanager
    def database_restored(self):
        """To what it was when this was last done, or at the first kill, with all the files beside it."""
        with self.killed():
            newer = self._copy_of_database()
            self._destroy_database()
            for name, content in self._older_copy.items():
                with suppress(OSError):  # the disk may be full too
                    (self.state_dir / name).write_bytes(content)
            self._older_copy = newer
            yield

    @contextmanager
    def counter_damaged(self):
        """One bit of its JSON, which stays valid."""
        with self.killed():
            self._fold_log()
            with suppress(FileNotFoundError), (self.state_dir / "state.db").open("r+b") as file:
                for counter in re.finditer(rb'counterevent\{"series": "[^"]+", "seq": (\d)', file.read()):
                    os.pwrite(file.fileno(), bytes([counter[1][0] ^ 1]), counter.start(1))
            yield

    @contextmanager
    def reloaded(self, luck):
        """With a change to a switch, the station or the broker's settings, or with a bad file."""
        sound = self._site.read_text()
        old, new = [
            ('name = "QS2"\n', 'name = "QS2"\ntravel_s = 20\n'),
            ("[iec104]\n", "[iec104]\nt3_s = 30\n"),
            ("[mqtt]\n", "[mqtt]\nevents_per_s = 70\n"),
            (self._snapshots.url, f"127.0.0.1/s.cgi?pwd={PASSWORD}"),
        ][int(luck * 4)]
        assert old in sound
        for text in (sound.replace(old, new), sound):
            (draft := self.folder / "draft.toml").write_text(text)
            draft.replace(self._site)
            self._daemon.send_signal(signal.SIGHUP)
            if text != sound:
                yield

    @contextmanager
    def scada_away(self):
        leave(self.scada.client)
        yield
        self.scada.client.connect_async("127.0.0.1", self.broker.port)
        self.scada.client.loop_start()

    @contextmanager
    def master_away(self):
        self.master.__exit__()
        yield
        self.master.__enter__()

    @contextmanager
    def master_cut(self):
        self._master_cable.is_cut = True
        yield
        self._master_cable.mend()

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

    def _database_files(self):
        return [
            part for name in ("db", "db-wal", "mark") if (part := self.state_dir / f"state.{name}").exists()
        ]

    def _copy_of_database(self):
        return {part.name: part.read_bytes() for part in self._database_files()}

    def _destroy_database(self):
        for receiver, ids in self._undelivered.items():
            self.destroyed[receiver] |= ids
        for suffix in ("", "-wal", "-shm"):
            (self.state_dir / f"state.db{suffix}").unlink(missing_ok=True)

    def _fold_log(self):
        with suppress(sqlite3.Error), closing(sqlite3.connect(self.state_dir / "state.db")) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _read_database(self):
        """From a copy: opening the file itself would mend it for the daemon."""
        copy = self.folder / "copy"
        shutil.rmtree(copy, ignore_errors=True)
        copy.mkdir()
        for part in self._database_files():
            shutil.copy(part, copy)
        self._undelivered = {}
        with closing(sqlite3.connect(copy / "state.db")) as database, suppress(sqlite3.DatabaseError):
            query = "SELECT number, payload FROM {} WHERE topic = 'event'"
            outbox, history = (
                {number: json.loads(text) for number, text in database.execute(query.format(table))}
                for table in ("outbox", "history")
            )
            self.committed |= {event["id"]: event for event in (*history.values(), *outbox.values())}
            counters = read_shelf(copy, "counter")
            cursor = counters.get("iec104", {}).get("127.0.0.1", 0)
            self._undelivered = {
                "scada": {event["id"] for event in outbox.values()},
                "master": {event["id"] for number, event in history.items() if number > cursor},
            }
            if counter := counters.get("event"):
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
