"""The outcome of each finished file, kept in the report's folder so that a second run need not repeat it."""

import hashlib
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from gridvigil.core.errors import ConfigurationError
from gridvigil.core.sightings import short_id
from gridvigil.inspection.outcome import Outcome

FILE = "progress.sqlite"
FORMAT = 1


def content_id(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def stamp_id(path: Path) -> str:
    """Cheap to take, and different once the file is moved or written."""
    status = path.stat()
    return short_id(path.resolve(), (status.st_size, status.st_mtime_ns))


class FinishedFiles:
    def __init__(self, folder: Path) -> None:
        self._path, self._lock, self._codec = folder / FILE, threading.Lock(), TypeAdapter(Outcome)
        with self._explained():
            folder.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(
                self._path, timeout=0, isolation_level=None, check_same_thread=False
            )
            # Exclusive: it keeps a second run out, and lets the log work on cards and network shares.
            self._database.execute("PRAGMA locking_mode = EXCLUSIVE")
            if (found := self._database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
                raise ConfigurationError(f"{self._path} has format {found}: it needs a newer gridvigil")
            self._database.executescript(
                f"""PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA user_version = {FORMAT};
                CREATE TABLE IF NOT EXISTS outcomes (key TEXT PRIMARY KEY, outcome BLOB NOT NULL);
                CREATE TABLE IF NOT EXISTS contents (stamp TEXT PRIMARY KEY, content TEXT NOT NULL)"""
            )

    def content_id(self, path: Path) -> str:
        """Remembered, so that resuming does not read the whole card again."""
        stamp = stamp_id(path)
        with self._explained():
            row = self._database.execute("SELECT content FROM contents WHERE stamp = ?", [stamp]).fetchone()
        if row:
            return str(row[0])
        content = content_id(path)
        with self._explained():
            self._database.execute("REPLACE INTO contents VALUES (?, ?)", [stamp, content])
        return content

    def get(self, key: str) -> Outcome | None:
        with self._explained():
            row = self._database.execute("SELECT outcome FROM outcomes WHERE key = ?", [key]).fetchone()
        try:
            return self._codec.validate_json(row[0]) if row else None
        except ValidationError:  # the file is then simply checked again
            return None

    def put(self, key: str, outcome: Outcome) -> None:
        record = self._codec.dump_json(outcome, exclude_defaults=True)
        with self._explained():
            self._database.execute("REPLACE INTO outcomes VALUES (?, ?)", [key, record])

    def close(self) -> None:
        with self._explained():
            self._database.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except OSError as error:
            raise ConfigurationError(f"--report {self._path.parent}: {error.strerror}") from error
        except sqlite3.Error as error:
            advice = {
                "SQLITE_BUSY": "another run is writing this report",
                "SQLITE_NOTADB": "it is damaged: delete it, which loses no verdict",
                "SQLITE_CORRUPT": "it is damaged: delete it, which loses no verdict",
            }.get(getattr(error, "sqlite_errorname", ""), str(error))
            raise ConfigurationError(f"{self._path}: {advice}") from error
