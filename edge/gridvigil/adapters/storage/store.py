"""The state database: records and the outbox, changed together in one transaction.

When the disk fails, the store carries on in memory, so that alarms still go out.
"""

import logging
import os
import shutil
import sqlite3
import threading
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, TypeVar, get_args

from gridvigil.adapters.storage import continuity
from gridvigil.adapters.storage.state_file import (
    FILE_NAME,
    Payload,
    Queue,
    Shelf,
    open_file,
    open_in_memory,
    put,
    read_shelf,
    row_of,
    salvage,
    value_of,
)

__all__ = ["Batch", "Payload", "Queue", "Records", "Shelf", "Store", "read_shelf", "set_aside"]

MAX_SPARKPLUG_BACKLOG = 100_000
"""Its host may never come. The outbox is the record, and has no limit."""
MAX_RECENT_EVENTS = 20_000
RESERVE_BYTES = 16_000_000
"""Of the write-ahead log, taken in advance; on a small volume, a quarter of it."""
Records = dict[tuple[Shelf, str], Payload | None]
"""None deletes."""
_T = TypeVar("_T")
log = logging.getLogger(__name__)


@dataclass
class Batch:
    records: Records = field(default_factory=dict)
    messages: list[tuple[str, Payload]] = field(default_factory=list)
    for_sparkplug: list[tuple[str, Payload]] = field(default_factory=list)
    events: list[Payload] = field(default_factory=list)
    """Those of the messages that are new events. They also go to the history."""
    events_for_sparkplug: bool = False

    def queues(self) -> dict[Queue, list[tuple[str, Payload]]]:
        events = [("event", event) for event in self.events]
        sparkplug = self.for_sparkplug + events * self.events_for_sparkplug
        return {"outbox": self.messages, "sparkplug": sparkplug, "history": events}


class Store:
    """Safe to use from several threads. One process at a time may have it open: see `claim_state_dir`."""

    def __init__(self, state_dir: Path, make_room: Callable[[], None] = lambda: None) -> None:
        self._path = state_dir / FILE_NAME
        self._make_room = make_room
        self._lock = threading.Lock()
        self._disk_fault: str | None = None
        self._file_is_whole = True
        self._doubt: str | None = None
        """Why events may be missing, until a commit has dealt with it."""
        self._is_sealed = False
        try:
            self._swap_in()
        except OSError as error:
            log.error("%s cannot be replaced by its rescued copy: %s", self._path, error.strerror)
        try:
            self._database = open_file(self._path)
        except sqlite3.Error as error:
            self._retreat(error)
            self.recover()
        self._doubt = self._doubt or continuity.doubt_about(state_dir, self.get("counter", "seal"))
        self.last_number: dict[Queue, int] = {
            queue: self._select(f"SELECT max(number) FROM {queue}")[0][0] or 0 for queue in get_args(Queue)
        }

    def commit(self, batch: Batch, start_series: Callable[[str], None] | None = None) -> None:
        """Only one thread at a time may commit messages.

        `start_series` is called with the reason, and may still change `batch`, if what is stored may have
        fallen behind what has gone out since it was last called.
        """

        def write(database: sqlite3.Connection) -> None:
            if start_series and (doubt := self._doubt):
                self._doubt = None
                start_series(doubt)
            self._write(database, batch)

        self._run(write)
        for queue, messages in batch.queues().items():
            if messages:
                self.last_number[queue] += len(messages)
        if start_series and not self._is_sealed:
            with self._lock:
                self._seal(running=True)

    def get(self, shelf: Shelf, key: str) -> Payload | None:
        rows = self._read("SELECT * FROM records WHERE shelf = ? AND key = ?", shelf, key)
        return rows[0][2] if rows else None

    def shelf(self, shelf: Shelf) -> dict[str, Payload]:
        return {key: value for _, key, value in self._read("SELECT * FROM records WHERE shelf = ?", shelf)}

    def unsent(self, after: int, limit: int, queue: Queue = "outbox") -> list[tuple[int, str, Payload]]:
        return self._read(f"SELECT * FROM {queue} WHERE number > ? ORDER BY number LIMIT ?", after, limit)

    def mark_sent(self, numbers: Iterable[int], queue: Queue = "outbox") -> None:
        rows = [(number,) for number in numbers]
        self._run(lambda database: database.executemany(f"DELETE FROM {queue} WHERE number = ?", rows))

    def outbox_depth(self) -> int:
        return int(self._select("SELECT count(*) FROM outbox")[0][0])

    def fault(self) -> str | None:
        if self._disk_fault:
            return f"{FILE_NAME} cannot be written ({self._disk_fault}): a restart now would lose events"
        if damaged := sorted(self._path.parent.glob(f"{FILE_NAME}.damaged-*")):
            return f"{FILE_NAME} was damaged, and events may be lost; remove {damaged[0].name} to clear this"
        return None

    def reserve_room(self) -> None:
        """SQLite ignores a log's unwritten end, and commits into it when the disk has nothing left."""
        with self._lock, suppress(OSError, sqlite3.Error):
            size = min(RESERVE_BYTES, shutil.disk_usage(self._path.parent).total // 4)
            if not self._disk_fault and (wal := Path(f"{self._path}-wal")).stat().st_size < size:
                self._database.execute(f"PRAGMA wal_autocheckpoint = {size // 4 // 4096}")
                with wal.open("r+b") as file:
                    os.posix_fallocate(file.fileno(), 0, size)

    def recover(self) -> None:
        """If the store is in memory, try to put it back on disk."""
        with self._lock:
            if not self._disk_fault:
                return
            draft = self._path.with_name(f"{FILE_NAME}.new")
            try:
                self._make_room()
                draft.unlink(missing_ok=True)
                with closing(sqlite3.connect(draft)) as copy:
                    self._database.backup(copy)
                draft.replace(f"{self._path}.ready-{'whole' if self._file_is_whole else 'damaged'}")
                self._swap_in()
                on_disk = open_file(self._path)
            except (sqlite3.Error, OSError):
                with suppress(OSError):
                    draft.unlink()
                return
            self._database.close()
            self._database, self._disk_fault = on_disk, None
            self._seal(running=True)
            log.info("%s is on disk again", FILE_NAME)

    def close(self) -> None:
        self.recover()
        with self._lock:
            if self._is_sealed:
                self._seal(running=False)
            self._database.close()

    def _write(self, database: sqlite3.Connection, batch: Batch) -> None:
        for (shelf, key), value in batch.records.items():
            if value is None:
                database.execute("DELETE FROM records WHERE shelf = ? AND key = ?", (shelf, key))
            else:
                put(database, "records", row_of(shelf, key, value))
        limits = {"sparkplug": MAX_SPARKPLUG_BACKLOG, "history": MAX_RECENT_EVENTS}
        for queue, messages in batch.queues().items():
            for number, (topic, payload) in enumerate(messages, self.last_number[queue] + 1):
                put(database, queue, row_of(number, topic, payload))
            if messages and queue in limits:
                database.execute(f"DELETE FROM {queue} WHERE number <= ?", (number - limits[queue],))

    def _seal(self, *, running: bool) -> None:
        """Note that the file holds all that has gone out. If this fails, a restart begins a new series."""
        if not self._doubt and not self._disk_fault:
            with suppress(sqlite3.Error):
                seal = continuity.make_seal(self._path.parent, running=running)
                with self._database:
                    put(self._database, "records", row_of("counter", "seal", seal))
                self._is_sealed = True

    def _read(self, query: str, *values: object) -> list[tuple[Any, str, Payload]]:
        return self._run(
            lambda database: [
                (row[0], row[1], value_of(row)) for row in database.execute(query, values).fetchall()
            ]
        )

    def _select(self, query: str, *values: object) -> list[Any]:
        return self._run(lambda database: database.execute(query, values).fetchall())

    def _run(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        with self._lock:
            for is_first_try in (True, False):
                try:
                    with self._database:
                        return work(self._database)
                except sqlite3.ProgrammingError:
                    raise
                except sqlite3.Error as error:
                    if is_first_try:
                        self._make_room()
                    elif not self._disk_fault:
                        self._database.close()
                        self._retreat(error)
            with self._database:
                return work(self._database)

    def _retreat(self, error: sqlite3.Error) -> None:
        """Go on in memory, with every row that can still be read."""
        log.error("%s: %s; carrying on in memory", self._path, error)
        continuity.break_seal(self._path.parent)
        self._disk_fault, self._is_sealed, self._database = str(error), False, open_in_memory()
        self._file_is_whole = isinstance(error, sqlite3.OperationalError)
        if self._path.exists() and not salvage(self._path, self._database):
            self._file_is_whole = False
        self._doubt = f"{FILE_NAME} {'could not be written' if self._file_is_whole else 'was damaged'}"

    def _swap_in(self) -> None:
        """A finished copy has a name of its own, so that the next start can finish what a crash cut short."""
        for ready in sorted(self._path.parent.glob(f"{FILE_NAME}.ready-*")):
            self._retire_file(is_whole=ready.name.endswith("whole"))
            ready.replace(self._path)

    def _retire_file(self, *, is_whole: bool) -> None:
        if not is_whole:
            set_aside(self._path)
        for suffix in ("-wal", "-shm"):
            Path(f"{self._path}{suffix}").unlink(missing_ok=True)
        self._file_is_whole = True


def set_aside(database: Path) -> Path:
    names = (Path(f"{database}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    Path(f"{database}-shm").unlink(missing_ok=True)
    for suffix in ("-wal", ""):
        with suppress(FileNotFoundError):
            Path(f"{database}{suffix}").rename(f"{aside}{suffix}")
    return aside
