"""Every event, for as long as the site file says. A file of its own, so that `state.db` stays small.

An event is stored in `state.db` with the change that caused it, and copied here a few seconds later.
"""

import json
import logging
import os
import sqlite3
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from itertools import dropwhile
from pathlib import Path
from typing import TypeVar

from gridvigil.adapters.storage import state_file
from gridvigil.adapters.storage.continuity import HISTORY_NAME
from gridvigil.adapters.storage.state_file import Payload, format_of, read_only, read_recent_events
from gridvigil.adapters.storage.store import Store, set_aside
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.sections import one_spelling
from gridvigil.core.utc import utc_text

FORMAT = 1
FILE_NAME = HISTORY_NAME
EVENTS_AT_ONCE = 2000
_SCHEMA = f"""
PRAGMA auto_vacuum = FULL;
BEGIN;
CREATE TABLE events (
    number INTEGER PRIMARY KEY, series TEXT, seq INTEGER, id TEXT, time TEXT, is_dated INTEGER,
    asset TEXT, other_asset TEXT, log_number INTEGER, payload TEXT NOT NULL, UNIQUE (series, seq, id)
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_INSERT = "INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
_T = TypeVar("_T")
log = logging.getLogger(__name__)


class History:
    """Safe to use from several threads. A failure shows in `fault`, and stops nothing else."""

    def __init__(self, state_dir: Path, store: Store) -> None:
        self._path, self._store = state_dir / FILE_NAME, store
        self._lock = threading.Lock()
        self._database: sqlite3.Connection | None = None
        self._copied_to = 0
        self._problem: str | None = None
        self._run(lambda _: None)

    def catch_up(self) -> None:
        self._run(self._copy)

    def trim(self, before: datetime | None, quota_bytes: int) -> None:
        """Events go oldest first. Only one whose clock was right can show that it is old enough."""

        def work(database: sqlite3.Connection) -> None:
            if before:
                database.execute(
                    "DELETE FROM events WHERE number <= (SELECT max(number) FROM events WHERE is_dated AND "
                    "number < (SELECT min(number) FROM events WHERE time >= ? OR "
                    "number = (SELECT max(number) FROM events)))",
                    (utc_text(before),),
                )
            while (
                _size(database) > quota_bytes
                and database.execute(
                    "DELETE FROM events WHERE number IN (SELECT number FROM events ORDER BY number LIMIT 200)"
                ).rowcount
            ):
                pass

        self._run(work)

    def last_seq(self, series: str) -> int:
        query = "SELECT max(seq) FROM events WHERE series = ?"
        return self._run(lambda database: database.execute(query, (series,)).fetchone()[0]) or 0

    def between(self, series: str, first: int, last: int, limit: int) -> list[Payload] | None:
        """None if the history cannot be read."""
        query = "SELECT payload FROM events WHERE series = ? AND seq BETWEEN ? AND ? ORDER BY seq LIMIT ?"

        def work(database: sqlite3.Connection) -> list[Payload]:
            self._copy(database)
            return [_event(text) for (text,) in database.execute(query, (series, first, last, limit))]

        return self._run(work)

    def fault(self) -> str | None:
        if self._problem:
            return f"{FILE_NAME} cannot be written ({self._problem})"
        if damaged := sorted(self._path.parent.glob(f"{FILE_NAME}.damaged-*")):
            return f"{FILE_NAME} was damaged, and may lack events; remove {damaged[0].name} to clear this"
        return None

    def close(self) -> None:
        self.catch_up()
        with self._lock:
            self._close()

    def _copy(self, database: sqlite3.Connection) -> None:
        while rows := self._store.unsent(self._copied_to, EVENTS_AT_ONCE, "history"):
            with database:
                database.executemany(_INSERT, (_row(number, event) for number, _, event in rows))
            self._copied_to, self._problem = rows[-1][0], None

    def _run(self, work: Callable[[sqlite3.Connection], _T]) -> _T | None:
        with self._lock:
            try:
                with self._database or self._open() as database:
                    return work(database)
            except sqlite3.Error as error:
                if str(error) != self._problem:
                    log.error("%s: %s", self._path, error)
                self._problem = str(error)
                self._close()
                if not isinstance(error, sqlite3.OperationalError):
                    with suppress(OSError, sqlite3.Error):
                        self._start_again(set_aside(self._path))
                return None

    def _open(self) -> sqlite3.Connection:
        database = self._database = sqlite3.connect(self._path, check_same_thread=False)
        if not format_of(database, self._path, FORMAT):
            database.executescript(_SCHEMA)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")  # what a power cut takes is copied again
        query = "SELECT log_number, id FROM events ORDER BY number DESC LIMIT 1"
        number, newest_id = database.execute(query).fetchone() or (0, None)
        is_same_log = any(
            event["id"] == newest_id for _, _, event in self._store.unsent(number - 1, 1, "history")
        )
        self._copied_to = number if is_same_log else 0
        return database

    def _start_again(self, damaged: Path) -> None:
        with self._open() as database, suppress(sqlite3.Error), closing(sqlite3.connect(damaged)) as old:
            old.execute("PRAGMA writable_schema = ON")  # reads a file that is cut short
            for number, text in old.execute("SELECT log_number, CAST(payload AS BLOB) FROM events"):
                with suppress(KeyError, sqlite3.DatabaseError):
                    database.execute(_INSERT, _row(number, _event(text)))
        self._problem = None

    def _close(self) -> None:
        if self._database:
            self._database.close()
            self._database = None


def carry_over(source: Path, target: Path) -> int:
    """Add the events that another copy of the same history went on to record. Returns how many."""
    with read_only(source) as newer, closing(sqlite3.connect(target)) as older, older:
        if (format_of(newer, source, FORMAT), format_of(older, target, FORMAT)) != (FORMAT, FORMAT):
            return 0
        known = {series for (series,) in older.execute("SELECT DISTINCT series FROM events")}
        rows = newer.execute("SELECT series, log_number, payload FROM events ORDER BY number")
        later = dropwhile(lambda row: row[0] not in known, rows)  # all of another box's
        return older.executemany(_INSERT, (_row(number, _event(text)) for _, number, text in later)).rowcount


def read_history(
    state_dir: Path,
    since: datetime | None = None,
    until: datetime | None = None,
    asset: str | None = None,
    newest: int | None = None,
) -> Iterator[Payload]:
    """In the order in which they happened, with or without a daemon. `newest` keeps only the last so many."""
    if not os.access(state_dir, os.R_OK | os.X_OK):  # an empty list would say that nothing happened
        raise ConfigurationError(f"state_dir: {state_dir} does not exist, or this user may not read it")
    wanted = utc_text(since) if since else "", utc_text(until) if until else "~", _folded(asset)
    try:
        events = _search(state_dir, *wanted, newest)
        yield from deque(events, newest) if newest else events
    except sqlite3.Error as error:
        raise ConfigurationError(f"the history in {state_dir} cannot be read: {error}") from None


def _search(
    state_dir: Path, since: str, until: str, asset: str | None, newest: int | None
) -> Iterator[Payload]:
    # The recent ones are read first, so that none slips through while the daemon copies them.
    recent = [
        event
        for event in (read_recent_events(state_dir) if (state_dir / state_file.FILE_NAME).exists() else ())
        if since <= event["time"] <= until and asset in (None, *_assets(event))
    ]
    with ExitStack() as stack:
        path = state_dir / FILE_NAME
        database = stack.enter_context(read_only(path)) if path.exists() else None
        if database and format_of(database, path, FORMAT):
            database.execute("BEGIN")
            query = "SELECT 1 FROM events WHERE series = ? AND seq = ? AND id = ?"
            # One that is older than the newest copy, and not there, has been trimmed.
            copied = (
                at
                for at in range(len(recent), 0, -1)
                if database.execute(query, _key(recent[at - 1])).fetchone()
            )
            recent = recent[next(copied, 0) :]
            found = "FROM events WHERE time BETWEEN ?1 AND ?2 AND (?3 IS NULL OR ?3 IN (asset, other_asset))"
            if newest:
                found = f"FROM (SELECT number, payload {found} ORDER BY number DESC LIMIT {newest:d})"
            rows = database.execute(f"SELECT payload {found} ORDER BY number", (since, until, asset))
            yield from (_event(text) for (text,) in rows)
    yield from recent


def _row(log_number: int, event: Payload) -> tuple[object, ...]:
    is_dated = event["clock"] == "synchronized"
    return None, *_key(event), event["time"], is_dated, *_assets(event), log_number, json.dumps(event)


def _key(event: Payload) -> tuple[str, int, str]:
    return event["series"], event["seq"], event["id"]


def _assets(event: Payload) -> tuple[str | None, str | None]:
    """An interlock's alarm is about both of its switches."""
    return _folded(event["asset"]), _folded(event.get("disconnector"))


def _folded(name: str | None) -> str | None:
    return one_spelling(name).strip().casefold() if name else None


def _event(text: str | bytes) -> Payload:
    try:
        return dict(json.loads(text))
    except (TypeError, ValueError):
        raise sqlite3.DatabaseError("a stored event is damaged") from None


def _size(database: sqlite3.Connection) -> int:
    pages, free, page_size = (
        database.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("page_count", "freelist_count", "page_size")
    )
    return int((pages - free) * page_size)
