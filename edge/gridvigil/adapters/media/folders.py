"""Finds the pictures and videos in a folder that are no longer being written."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gridvigil.adapters.media.file_kinds import is_footage

SETTLE_S = 1.0


@dataclass(frozen=True, slots=True)
class FileVersion:
    path: str
    size: int
    modified_ns: int

    def is_current(self) -> bool:
        status = Path(self.path).stat()
        return (status.st_size, status.st_mtime_ns) == (self.size, self.modified_ns)


class WatchedFolder:
    """It polls, because network shares and cards give no change notices."""

    def __init__(self, root: Path, ignored: Path) -> None:
        self.root = root
        self._ignored = ignored.resolve()
        self._first_seen_s: dict[FileVersion, float | None] = {}

    def settled(self, now_s: float) -> list[tuple[FileVersion, float]]:
        """Each file not yet done, and how long it has been still. Raises OSError without the folder."""
        self._first_seen_s = {file: self._first_seen_s.get(file, now_s) for file in self._walk(self.root)}
        ages = ((file, now_s - seen_s) for file, seen_s in self._first_seen_s.items() if seen_s is not None)
        return sorted((entry for entry in ages if entry[1] >= SETTLE_S), key=lambda entry: entry[0].path)

    def mark_done(self, file: FileVersion) -> None:
        self._first_seen_s[file] = None

    def _walk(self, folder: Path) -> Iterator[FileVersion]:
        with os.scandir(folder) as entries:
            visible = [entry for entry in entries if not entry.name.startswith(".")]
        for entry in visible:
            try:
                if entry.is_dir(follow_symlinks=False):
                    if Path(entry.path).resolve() != self._ignored:
                        yield from self._walk(Path(entry.path))
                elif is_footage(entry.name) and entry.is_file():
                    status = entry.stat()
                    yield FileVersion(entry.path, status.st_size, status.st_mtime_ns)
            except (FileNotFoundError, PermissionError):  # moved away meanwhile, or lost+found
                continue
