"""Writes a whole box into one zip file, while its daemon runs.

The members are `site.toml`, `files/<key in the site file>`, `state/<path>`, and `backup.json`.
"""

import os
import sqlite3
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from pydantic import BaseModel

from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage import history, state_file
from gridvigil.adapters.storage.atomic import replacing
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.site import Site

FORMAT = 1
INDEX, SITE_FILE = "backup.json", "site.toml"
DATABASES = (state_file.FILE_NAME, history.FILE_NAME)
"""In this order: an event that moves from the first to the second meanwhile is then in both."""
FOLDERS = ("enrolments", "models", "evidence", "originals", "doubtful")
_PACKED = (".jpg", ".png", ".mp4", ".zip")


class Index(BaseModel):
    format: int
    site: str
    release: str
    made_at: datetime


def named_files(site: Site) -> dict[str, Path]:
    """By key in the site file: passwords, certificates, towers, the drawing and pinned bundles."""
    return {key: path for key, path in _paths("", site.model_dump()) if key != "state_dir"}


def back_up(site_file: Path, target: Path) -> int:
    """How many files it holds."""
    if target.exists() and not zipfile.is_zipfile(target):
        raise ConfigurationError(f"{target} exists, and is not a backup: it is left as it is")
    site = load_site(site_file, unfinished=True)
    index = Index(format=FORMAT, site=site.site, release=version("gridvigil"), made_at=datetime.now(UTC))
    try:
        with (
            replacing(target, private=True) as file,
            zipfile.ZipFile(file, "w", strict_timestamps=False) as archive,
        ):
            archive.writestr(INDEX, index.model_dump_json(indent=1))
            _add(archive, site_file, SITE_FILE)
            for key, path in named_files(site).items():
                _add(archive, path, f"files/{key}")
            _add_state(archive, site.state_dir, target.absolute().parent)
            return len(archive.namelist())
    except OSError as error:
        raise ConfigurationError(
            f"no backup was made: {error.filename or target}: {error.strerror}"
        ) from None


def _add_state(archive: zipfile.ZipFile, state_dir: Path, scratch: Path) -> None:
    if state_dir.exists():
        present = set(os.listdir(state_dir))  # noqa: PTH208 (it must raise where this user may not look)
        for name in filter(present.__contains__, DATABASES):
            with tempfile.TemporaryDirectory(dir=scratch, prefix=".gridvigil-") as folder:
                _copy_database(state_dir / name, Path(folder, name))
                _add(archive, Path(folder, name), f"state/{name}")
        for name in filter(present.__contains__, FOLDERS):  # after the databases, which name these files
            _add(archive, state_dir / name, f"state/{name}")


def _copy_database(source: Path, copy: Path) -> None:
    try:
        with state_file.read_only(source) as database, closing(sqlite3.connect(copy)) as snapshot:
            database.backup(snapshot)
            if snapshot.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise sqlite3.DatabaseError("the file is damaged")
    except sqlite3.Error as error:
        raise ConfigurationError(f"no backup was made: {source}: {error}") from None


def _add(archive: zipfile.ZipFile, path: Path, name: str) -> None:
    if not path.is_dir():
        archive.write(path, name, zipfile.ZIP_STORED if path.suffix in _PACKED else zipfile.ZIP_DEFLATED, 1)
        return
    for child in sorted(path.iterdir()):
        if not child.name.startswith("."):  # a file that is being written
            with suppress(FileNotFoundError):  # the quota has dropped it meanwhile
                _add(archive, child, f"{name}/{child.name}")


def _paths(key: str, value: object) -> Iterator[tuple[str, Path]]:
    if isinstance(value, Path):
        yield key, value
    elif isinstance(value, dict | list | tuple):
        for part, member in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _paths(f"{key}.{part}".lstrip("."), member)
