"""A control centre's end of IEC 104. c104 wraps lib60870, and shares no code with the product's library."""

import json
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from datetime import UTC, datetime

import c104

from support.paths import support_program
from support.servers import wait_for

INVALID, NOT_TOPICAL, BLOCKED = 0x80, 0x40, 0x10
OPEN, CLOSED = 1, 2


@dataclass
class Report:
    address: int
    value: int
    flags: int
    cause: str
    type: str
    time: datetime | None
    """The tag's own digits, read as UTC."""
    arrived_s: float


class _Reports:
    def matching(self, address, since=0, **fields):
        return [
            report
            for report in self.reports[since:]
            if report.address == address and fields.items() <= vars(report).items()
        ]

    def expect(self, address, since=0, **fields):
        def seen():
            return f"{address} {fields}; the last were " + "\n".join(map(str, self.reports[-12:]))

        return wait_for(lambda: self.matching(address, since, **fields), seen)[0]

    def holds(self, address):
        """The last value and flags."""
        return next(
            ((one.value, one.flags) for one in reversed(self.reports) if one.address == address), None
        )

    def changes(self, address):
        """The values that came with a time tag."""
        return [report.value for report in self.matching(address, cause="SPONTANEOUS")]


class Master(_Reports):
    """It connects again by itself, and interrogates each time unless told not to."""

    def __init__(self, port, *, interrogates=True, window=1):
        self.reports, self.frames, self.starts = [], [], 0
        self.wants_data, self._leaving = True, threading.Event()
        self._client = c104.Client(tick_rate_ms=50, command_timeout_ms=2000)
        self.connection = self._client.add_connection("127.0.0.1", port, c104.Init.MUTED)
        self.connection.protocol_parameters.receive_window_size = window
        self.station = self.connection.add_station(1)

        def on_receive(
            point: c104.Point, previous_info: c104.Information, message: c104.IncomingMessage
        ) -> c104.ResponseState:
            self._note(message)
            return c104.ResponseState.NONE

        def on_new_point(
            client: c104.Client, station: c104.Station, io_address: int, point_type: c104.Type
        ) -> None:
            station.add_point(io_address, point_type).on_receive(on_receive)

        def on_other_type(
            connection: c104.Connection, message: c104.IncomingMessage, cause: c104.Umc
        ) -> None:
            if cause == c104.Umc.MISMATCHED_TYPE_ID:
                self._note(message)

        def on_state(connection: c104.Connection, state: c104.ConnectionState) -> None:
            # c104's own first interrogation can miss a quick answer, and then blocks until its timeout.
            if interrogates and state == c104.ConnectionState.OPEN:
                connection.interrogation(1, wait_for_response=False)

        def on_raw(connection: c104.Connection, data: bytes) -> None:
            self.frames.append(data)

        def on_initialized(client: c104.Client, station: c104.Station, cause: c104.Coi) -> None:
            self.starts += 1

        self._client.on_new_point(on_new_point)
        self._client.on_station_initialized(on_initialized)
        self.connection.on_unexpected_message(on_other_type)
        self.connection.on_state_change(on_state)
        self.connection.on_receive_raw(on_raw)

    def __enter__(self):
        self._client.start()
        self._starter = threading.Thread(target=self._start_transfers, daemon=True)
        self._starter.start()
        return self

    def __exit__(self, *_):
        self._leaving.set()
        self._starter.join()
        self._client.stop()

    def _start_transfers(self):
        """Left to itself, c104 now and then connects and never sends STARTDT."""
        while not self._leaving.wait(0.02):
            if self.wants_data and self.connection.state == c104.ConnectionState.OPEN_MUTED:
                self.connection.unmute()
                self._leaving.wait(0.5)

    def _note(self, message):
        info = message.info
        time_tag = info.recorded_at and info.recorded_at.astimezone(UTC)
        self._keep(
            Report(
                message.io_address,
                int(info.value),
                info.quality.value,
                message.cot.name,
                message.type.name,
                time_tag,
                time.monotonic(),
            )
        )

    def _keep(self, report):
        self.reports.append(report)


class MasterProcess(_Reports):
    """For long runs. c104 crashes when a connection closes at once, and is then started again."""

    def __init__(self, port):
        self.reports, self._port = [], port

    def __enter__(self):
        self._is_wanted, self._process = True, self._spawn()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        return self

    def __exit__(self, *_):
        self._is_wanted = False
        while self._reader.is_alive():
            self._process.kill()
            self._reader.join(0.1)

    def _spawn(self):
        command = [*support_program(__name__), str(self._port)]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def _read(self):
        while True:
            with self._process:
                for line in filter(lambda line: line.startswith("{"), self._process.stdout):
                    fields = json.loads(line)
                    time_tag = fields["time"] and datetime.fromisoformat(fields["time"])
                    self.reports.append(Report(**fields | {"time": time_tag}))
            if not self._is_wanted:
                return
            self._process = self._spawn()


class _Printing(Master):
    def _keep(self, report):
        """Before c104 acknowledges it, so that killing the process loses nothing."""
        print(f"{json.dumps(vars(report), default=str)}\n", end="", flush=True)  # one write: threads share it


if __name__ == "__main__":
    with _Printing(int(sys.argv[1]), window=8):
        sys.stdin.read()
