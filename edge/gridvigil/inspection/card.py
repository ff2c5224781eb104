"""Every file under the paths that the user gave, and what kind of thing each is."""

import os
import re
import stat
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gridvigil.adapters.media.photos import PHOTO_SUFFIXES

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".mkv", ".avi", ".ts", ".mts", ".webm", ".flv", ".mpg", ".h264", ".h265"}
)
THERMAL = "a thermal picture: the models know visible light only"
_PASSED_OVER = {
    ".srt": "subtitles, which are read with the video of the same name",
    ".lrf": "a video's low-resolution copy",
    ".lrv": "a video's low-resolution copy",
    ".thm": "a thumbnail",
    ".scr": "a thumbnail",
    ".dng": "a raw picture, which is not checked: export it as JPEG",
    ".heic": "a HEIC picture, which is not checked: export it as JPEG",
}
_THERMAL_NAME = re.compile(r"DJI_[\d_]+_(T|THRM)(_.*)?", re.IGNORECASE)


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
                if not stat.S_ISDIR(mode):
                    yield _entry(file) if stat.S_ISREG(mode) else Entry(file, "skipped", "not a regular file")
                elif (folder := Path(file).resolve()) not in visited and (
                    file == path or folder not in passed
                ):
                    visited.add(folder)  # links can lead in circles
                    with os.scandir(file) as children:
                        waiting += sorted((child.path for child in children), reverse=True)
            except OSError as error:
                yield Entry(file, "error", error.strerror)


def _entry(file: str) -> Entry:
    path = Path(file)
    suffix = path.suffix.lower()
    if path.name.startswith("._"):
        return Entry(file, "skipped", "macOS's notes on another file, not a picture")
    if suffix in _PASSED_OVER:
        return Entry(file, "skipped", _PASSED_OVER[suffix])
    if _THERMAL_NAME.fullmatch(path.stem):
        return Entry(file, "skipped", THERMAL)
    if suffix in VIDEO_SUFFIXES:
        return Entry(file, "video")
    if suffix not in PHOTO_SUFFIXES:
        with path.open("rb") as opened:
            if not opened.read(4).startswith((b"\xff\xd8\xff", b"\x89PNG")):
                return Entry(file, "skipped", "not a picture or a video")
    return Entry(file, "photo")
