"""The format of `state.db`: opening, migrating, checking and salvaging it.

SQLite notices a damaged page, but not a flipped bit inside a value, so each row carries a checksum.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Literal, get_args

from gridvigil.core.errors import ConfigurationError

FORMAT = 2
FILE_NAME = "state.db"
Shelf = Literal["counter", "alarm", "life", "closed", "defect", "switch", "request", "file", "photo"]
Queue = Literal["outbox", "sparkplug", "history"]
Payload = dict[str, Any]
Row = tuple[Any, str, str, int]
"""A shelf and key, or a number and topic; then the JSON text and its checksum."""
_TABLES = ("records", *get_args(Queue))
_TABLES_OF_FORMAT_1 = ("records", "outbox", "sparkplug")
_VALUES = "TEXT NOT NULL, checksum INTEGER NOT NULL"
_CREATE = [
    f"CREATE TABLE records (shelf TEXT, key TEXT, value {_VALUES}, PRIMARY KEY (shelf, key)) WITHOUT ROWID",
    *(
        f"CREATE TABLE {queue} (number INTEGER PRIMARY KEY, topic TEXT NOT NULL, payload {_VALUES})"
        for queue in get_args(Queue)
    ),
    f"PRAGMA user_version = {FORMAT}",
]


def row_of(place: str | int, name: str, value: Payload) -> Row:
    text = json.dumps(value)
    return place, name, text, _checksum(place, name, text)


def value_of(row: Row) -> Payload:
    if not _is_sound(row):
        raise sqlite3.DatabaseError("a stored value is damaged")
    value: Payload = json.loads(row[2])
    return value


def put(database: sqlite3.Connection, table: str, row: Row) -> None:
    database.execute(f"REPLACE INTO {table} VALUES (?, ?, ?, ?)", row)


def open_in_memory() -> sqlite3.Connection:
    database = _connect(":memory:")
    _create(database)
    return database


def open_file(path: Path) -> sqlite3.Connection:
    """In today's format, with every row checked. Raises sqlite3.Error."""
    if path.exists() and not path.stat().st_size:
        raise sqlite3.DatabaseError("the file is empty")
    database = _connect(str(path))
    try:
        found = format_of(database, path)
        if not found:
            _create(database)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")  # NORMAL can lose the last commits in a power cut
        _check(database, found or FORMAT)
        if found == 1:
            _migrate(database)
    except BaseException:
        database.close()
        raise
    return database


def salvage(path: Path, rescue: sqlite3.Connection) -> bool:
    """Copy the rows that can still be read, and say whether that was all of them."""
    is_whole, found = True, FORMAT
    try:
        old = _connect(str(path))
    except sqlite3.Error:
        return False
    with rescue, closing(old):
        with suppress(sqlite3.Error):
            old.execute("PRAGMA locking_mode = EXCLUSIVE")  # reads without needing disk space
            old.execute("PRAGMA writable_schema = ON")  # reads a file that is cut short
            found = format_of(old, path)
        for table in _tables(found):
            try:
                for row in _rows(old, table):
                    is_whole &= row is not None
                    if row:
                        put(rescue, table, row)
            except sqlite3.Error:
                is_whole = False
        if found == 1:
            _start_history(rescue)
    return is_whole


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    """For other processes, with or without a daemon."""
    # Without a log there is no writer, and `immutable` leaves no files that belong to the wrong user.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "mode=ro&immutable=1"
    with closing(_connect(f"{path.absolute().as_uri()}?{mode}", uri=True)) as database:
        yield database


def read_shelf(state_dir: Path, shelf: Shelf) -> dict[str, Payload]:
    """For other processes. Empty where there is no readable database."""
    with suppress(sqlite3.Error), read_only(path := state_dir / FILE_NAME) as database:
        format_of(database, path)
        rows = _rows(database, "records", "WHERE shelf = ?", shelf)
        return {row[1]: value_of(row) for row in rows if row}
    return {}


def read_recent_events(state_dir: Path) -> Iterator[Payload]:
    """For other processes. Raises sqlite3.Error."""
    with read_only(path := state_dir / FILE_NAME) as database:
        table = "outbox" if format_of(database, path) == 1 else "history"
        yield from (value_of(row) for row in _rows(database, table, "WHERE topic = 'event'") if row)


def check_state(state_dir: Path) -> list[str]:
    """What is wrong with the database, if there is one. Safe beside a running daemon."""
    path = state_dir / FILE_NAME
    problems = [
        f"{aside.name} was set aside as damaged, and events may be lost: remove it once you have noted that"
        for aside in sorted(state_dir.glob("*.db.damaged-*[0-9]"))
    ]
    if path.exists():
        try:
            with read_only(path) as database:
                _check(database, format_of(database, path))
        except (sqlite3.Error, ConfigurationError) as error:
            problems.append(f"{FILE_NAME}: {error}")
    return problems


def _connect(name: str, *, uri: bool = False) -> sqlite3.Connection:
    database = sqlite3.connect(name, uri=uri, check_same_thread=False)
    database.text_factory = lambda text: text.decode(errors="replace")  # the checksum will tell
    return database


def _create(database: sqlite3.Connection) -> None:
    database.executescript(f"BEGIN; {'; '.join(_CREATE)}; COMMIT;")


def format_of(database: sqlite3.Connection, path: Path, newest: int = FORMAT) -> int:
    found: int = database.execute("PRAGMA user_version").fetchone()[0]
    if found > newest:
        raise ConfigurationError(f"{path} has format {found}: it needs a newer gridvigil")
    return found


def _tables(file_format: int) -> tuple[str, ...]:
    return _TABLES_OF_FORMAT_1 if file_format == 1 else _TABLES


def _check(database: sqlite3.Connection, file_format: int) -> None:
    if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("the file is damaged")
    if not all(row for table in _tables(file_format) for row in _rows(database, table)):
        raise sqlite3.DatabaseError("a stored value is damaged")


def _rows(database: sqlite3.Connection, table: str, where: str = "", *values: str) -> Iterator[Row | None]:
    """In today's format, and None for each that is damaged."""
    with closing(database.execute(f"SELECT * FROM {table} {where}", values)) as rows:
        for row in rows:
            yield _from_format_1(*row) if len(row) == 3 else row if _is_sound(row) else None


def _checksum(place: str | int, name: str, text: str) -> int:
    """A queue's number is left out: it is the table's key, which SQLite checks."""
    return zlib.crc32(f"{place if isinstance(place, str) else ''}/{name}/{text}".encode())


def _is_sound(row: Row) -> bool:
    return row[3:] == (_checksum(*row[:3]),)


def _from_format_1(place: str | int, name: str, text: str) -> Row | None:
    """It has no checksums, so only damage that spoils the JSON or the event counter shows."""
    try:
        value = dict(json.loads(text))
        if (place, name) == ("counter", "event"):
            value = {"series": str(value["series"]), "seq": int(value["seq"])}
    except (KeyError, TypeError, ValueError):
        return None
    return row_of(place, name, value)


def _migrate(database: sqlite3.Connection) -> None:
    with database:
        database.execute("BEGIN")
        for table in _TABLES_OF_FORMAT_1:
            database.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
        for statement in _CREATE:
            database.execute(statement)
        for table in _TABLES_OF_FORMAT_1:
            for row in filter(None, _rows(database, f"old_{table}")):
                put(database, table, row)
            database.execute(f"DROP TABLE old_{table}")
        _start_history(database)


def _start_history(database: sqlite3.Connection) -> None:
    """Format 1 kept only the events that were still to be sent."""
    database.execute(
        "INSERT INTO history SELECT NULL, topic, payload, checksum FROM outbox WHERE topic = 'event'"
    )
