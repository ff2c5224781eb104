"""Every file under the paths that the user gave, and what kind of thing each is."""

import os
import stat
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gridvigil.adapters.media.file_kinds import THERMAL as THERMAL
from gridvigil.adapters.media.file_kinds import kind_of


@dataclass(frozen=True, slots=True)
class Entry:
    file: str
    """As the user gave it, continued with the names below a folder."""
    kind: Literal["photo", "video", "skipped", "error"]
    reason: str | None = None


def entries(paths: Iterable[str], outputs: Collection[Path] = ()) -> Iterator[Entry]:
    """In name order. `outputs` are folders that this run writes, which may lie on the card."""
    passed = {folder.resolve() for folder in outputs}
    for path in paths:
        waiting, visited = [path], set[Path]()
        while waiting:
            file = waiting.pop()
            try:
                mode = os.stat(file).st_mode  # noqa: PTH116 (Path would read "" as ".")
                if stat.S_ISREG(mode):
                    yield _entry(file, named=file == path)
                elif not stat.S_ISDIR(mode):
                    yield Entry(file, "skipped", "not a regular file")
                elif (folder := Path(file).resolve()) not in visited and (
                    file == path or folder not in passed
                ):
                    visited.add(folder)  # links can lead in circles
                    with os.scandir(file) as children:
                        inside = {child.name: child.path for child in children}
                    if not _is_report(inside):
                        waiting += sorted(inside.values(), reverse=True)
                    elif file == path:
                        yield Entry(file, "skipped", "a gridvigil report")
            except OSError as error:
                yield Entry(file, "error", error.strerror)


def _entry(file: str, named: bool) -> Entry:
    kind = kind_of(Path(file), named)
    return Entry(file, kind.kind, kind.reason)


def _is_report(names: Collection[str]) -> bool:
    """Its pictures are cut from the card's, and would be counted as further defects."""
    return "progress.sqlite" in names and ("report.html" in names or "pictures" in names)
