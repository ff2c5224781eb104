"""The state database: records and the outbox, changed together in one transaction.

When the disk fails, the store carries on in memory, so that alarms still go out.
"""

import json
import logging
import sqlite3
import threading
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

from gridvigil.core.errors import ConfigurationError

FORMAT = 1
FILE_NAME = "state.db"
_SCHEMA = f"""
BEGIN;
CREATE TABLE records (shelf TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (shelf, key)) WITHOUT ROWID;
CREATE TABLE outbox (number INTEGER PRIMARY KEY, topic TEXT NOT NULL, payload TEXT NOT NULL);
CREATE TABLE sparkplug (number INTEGER PRIMARY KEY, topic TEXT NOT NULL, payload TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
MAX_SPARKPLUG_BACKLOG = 100_000
"""Its host may never come. The outbox is the record, and has no limit."""
Shelf = Literal["counter", "alarm", "life", "closed", "switch", "request", "file", "photo"]
Queue = Literal["outbox", "sparkplug"]
Payload = dict[str, Any]
_T = TypeVar("_T")
log = logging.getLogger(__name__)


@dataclass
class Batch:
    records: dict[tuple[Shelf, str], Payload | None] = field(default_factory=dict)
    """None deletes."""
    messages: list[tuple[str, Payload]] = field(default_factory=list)
    for_sparkplug: list[tuple[str, Payload]] = field(default_factory=list)

    def queues(self) -> dict[Queue, list[tuple[str, Payload]]]:
        return {"outbox": self.messages, "sparkplug": self.for_sparkplug}


class Store:
    """Safe to use from several threads. One process at a time may have it open: see `claim_state_dir`."""

    def __init__(self, state_dir: Path, make_room: Callable[[], None] = lambda: None) -> None:
        self._path = state_dir / FILE_NAME
        self._make_room = make_room
        self._lock = threading.Lock()
        self._disk_fault: str | None = None
        self._file_is_whole = True
        self._has_retreated = False
        try:
            self._swap_in()
        except OSError as error:
            log.error("%s cannot be replaced by its rescued copy: %s", self._path, error.strerror)
        try:
            self._database = _open(self._path)
        except sqlite3.Error as error:
            self._retreat(error)
            self.recover()
        self.last_number: dict[Queue, int] = {
            queue: self._select(f"SELECT max(number) FROM {queue}")[0][0] or 0 for queue in get_args(Queue)
        }

    def commit(self, batch: Batch, after_retreat: Callable[[], None] | None = None) -> None:
        """Only one thread at a time may commit messages.

        `after_retreat` is called, and may still change `batch`, if the store has fallen back on memory
        since it was last called: what the file holds may then be behind what has gone out.
        """

        def write(database: sqlite3.Connection) -> None:
            if after_retreat and self._has_retreated:
                self._has_retreated = False
                after_retreat()
            for (shelf, key), value in batch.records.items():
                if value is None:
                    database.execute("DELETE FROM records WHERE shelf = ? AND key = ?", (shelf, key))
                else:
                    database.execute("REPLACE INTO records VALUES (?, ?, ?)", (shelf, key, json.dumps(value)))
            for queue, messages in batch.queues().items():
                for number, (topic, payload) in enumerate(messages, self.last_number[queue] + 1):
                    database.execute(
                        f"REPLACE INTO {queue} VALUES (?, ?, ?)", (number, topic, json.dumps(payload))
                    )
            if batch.for_sparkplug:
                newest = self.last_number["sparkplug"] + len(batch.for_sparkplug)
                database.execute("DELETE FROM sparkplug WHERE number <= ?", (newest - MAX_SPARKPLUG_BACKLOG,))

        self._run(write)
        for queue, messages in batch.queues().items():
            if messages:
                self.last_number[queue] += len(messages)

    def get(self, shelf: Shelf, key: str) -> Payload | None:
        rows = self._select("SELECT value FROM records WHERE shelf = ? AND key = ?", shelf, key)
        return json.loads(rows[0][0]) if rows else None

    def shelf(self, shelf: Shelf) -> dict[str, Payload]:
        return self._run(lambda database: _shelf(database, shelf))

    def unsent(self, after: int, limit: int, queue: Queue = "outbox") -> list[tuple[int, str, Payload]]:
        rows = self._select(f"SELECT * FROM {queue} WHERE number > ? ORDER BY number LIMIT ?", after, limit)
        return [(number, topic, json.loads(payload)) for number, topic, payload in rows]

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
                on_disk = _open(self._path)
            except (sqlite3.Error, OSError):
                with suppress(OSError):
                    draft.unlink()
                return
            self._database.close()
            self._database, self._disk_fault = on_disk, None
            log.info("%s is on disk again", FILE_NAME)

    def close(self) -> None:
        self.recover()
        with self._lock:
            self._database.close()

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
        self._disk_fault, self._has_retreated = str(error), True
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.executescript(_SCHEMA)
        self._file_is_whole = isinstance(error, sqlite3.OperationalError)
        if self._path.exists() and not _salvage(self._path, self._database):
            self._file_is_whole = False

    def _swap_in(self) -> None:
        """A finished copy has a name of its own, so that the next start can finish what a crash cut short."""
        for ready in sorted(self._path.parent.glob(f"{FILE_NAME}.ready-*")):
            self._retire_file(is_whole=ready.name.endswith("whole"))
            ready.replace(self._path)

    def _retire_file(self, *, is_whole: bool) -> None:
        names = (self._path.with_name(f"{FILE_NAME}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        for suffix in ("-wal", "-shm", ""):
            part = Path(f"{self._path}{suffix}")
            if not is_whole and suffix != "-shm" and part.exists():
                part.rename(f"{aside}{suffix}")
            elif suffix:
                part.unlink(missing_ok=True)
        self._file_is_whole = True


def read_shelf(state_dir: Path, shelf: Shelf) -> dict[str, Payload]:
    """For other processes. Empty where there is no readable database."""
    path = state_dir.absolute() / FILE_NAME
    # Without a log there is no writer, and `immutable` leaves no files that belong to the wrong user.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "mode=ro&immutable=1"
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?{mode}", uri=True)) as database:
            _format(database, path)
            return _shelf(database, shelf)
    except sqlite3.Error:
        return {}


def _salvage(path: Path, rescue: sqlite3.Connection) -> bool:
    """Copy rows until they can no longer be read, and say whether that was all of them."""
    tables, whole_tables = ("records", *get_args(Queue)), 0
    with rescue, suppress(sqlite3.Error), closing(sqlite3.connect(path)) as old:
        old.execute("PRAGMA locking_mode = EXCLUSIVE")  # reads without needing disk space
        old.execute("PRAGMA writable_schema = ON")  # reads a file that is cut short
        for table in tables:
            with suppress(sqlite3.Error), closing(old.execute(f"SELECT * FROM {table}")) as rows:
                rescue.executemany(f"REPLACE INTO {table} VALUES (?, ?, ?)", rows)
                whole_tables += 1
    return whole_tables == len(tables)


def _shelf(database: sqlite3.Connection, shelf: Shelf) -> dict[str, Payload]:
    rows = database.execute("SELECT key, value FROM records WHERE shelf = ?", (shelf,))
    return {key: json.loads(value) for key, value in rows}


def _format(database: sqlite3.Connection, path: Path) -> int:
    found: int = database.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise ConfigurationError(f"{path} has format {found}: it needs a newer gridvigil")
    return found


def _open(path: Path) -> sqlite3.Connection:
    if path.exists() and not path.stat().st_size:
        raise sqlite3.DatabaseError("the file is empty")
    database = sqlite3.connect(path, check_same_thread=False)
    try:
        if not _format(database, path):
            database.executescript(_SCHEMA)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")  # NORMAL can lose the last commits in a power cut
        if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("the file is damaged")
    except BaseException:
        database.close()
        raise
    return database
