"""Files kept under a quota: the evidence of alarms, the originals behind it, and doubtful crops.

Age goes by a serial number in the name, never by date, so a wrong clock deletes nothing.
"""

import hashlib
import logging
import re
import shutil
import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal, get_args

from gridvigil.adapters.storage.atomic import replace_file
from gridvigil.core.errors import ConfigurationError

FORMAT = 1
RESERVE_BYTES = 64_000_000
"""Left free for the database; on a small volume, a tenth of it."""
DOUBTFUL_SHARE = 0.25
ORIGINALS_SHARE = 0.5
Folder = Literal["doubtful", "originals", "evidence"]
_NAME = re.compile(r"\d{9}-.*\.\w+")
_DRAFT = re.compile(r"\.\d{9}-.*")
log = logging.getLogger(__name__)


class Evidence:
    def __init__(self, state_dir: Path, quota_bytes: int) -> None:
        self.in_use: Callable[[], Collection[str | None]] = tuple
        """The pictures of standing alarms, which go last."""
        self._state_dir, self.quota_bytes = state_dir, quota_bytes
        self._lock = threading.RLock()
        self._check_format()
        self._sizes: dict[Folder, dict[str, int]] = {each: self._scan(each) for each in get_args(Folder)}
        self._bytes = {folder: sum(sizes.values()) for folder, sizes in self._sizes.items()}
        serials = (int(Path(name).name[:9]) for sizes in self._sizes.values() for name in sizes)
        self._serials = count(max(serials, default=0) + 1)

    @property
    def used_bytes(self) -> int:
        return sum(self._bytes.values())

    def keep(self, folder: Folder, title: str, jpeg: bytes) -> str | None:
        """The picture's path from the state folder, or None if there is no room for it."""
        name = self.name_for(folder, title)
        return name if self.write(folder, name, jpeg) else None

    def name_for(self, folder: Folder, title: str, suffix: str = ".jpg") -> str:
        """It never waits."""
        return f"{folder}/{next(self._serials):09d}-{title.encode()[-160:].decode(errors='ignore')}{suffix}"

    def keep_record(self, picture: str, record: bytes) -> None:
        self.write("evidence", record_of(picture), record)

    def keep_original(self, content: bytes, suffix: str) -> str:
        """Its digest, whether or not there is room. One that is kept already counts as new again."""
        digest = hashlib.sha256(content).hexdigest()
        name, sizes = self.name_for("originals", digest, suffix), self._sizes["originals"]
        with self._lock, suppress(OSError):
            if earlier := next((each for each in sizes if digest in each), None):
                (self._state_dir / earlier).rename(self._state_dir / name)
                sizes[name] = sizes.pop(earlier)
                return digest
        self.write("originals", name, content)
        return digest

    def make_room(self) -> None:
        with self._lock, suppress(OSError):
            self._clear_for("evidence", 0)

    def write(self, folder: Folder, name: str, content: bytes) -> bool:
        with self._lock:
            if not self._clear_for(folder, len(content)):
                return False
            self._sizes[folder][name] = len(content)
            self._bytes[folder] += len(content)
        try:  # outside the lock: an alarm's picture must not wait for a large original
            (self._state_dir / folder).mkdir(exist_ok=True)
            replace_file(self._state_dir / name, content)
        except OSError as error:
            log.warning("%s cannot be written: %s", name, error.strerror)
            with self._lock:
                self._bytes[folder] -= self._sizes[folder].pop(name, 0)
            return False
        return True

    def _clear_for(self, folder: Folder, size: int) -> bool:
        try:
            disk = shutil.disk_usage(self._state_dir)
        except OSError:
            return False
        room = min(self.quota_bytes, self.used_bytes + disk.free - min(RESERVE_BYTES, disk.total // 10))
        if folder == "doubtful":  # a crop never displaces evidence
            over_share = self._bytes[folder] - int(self.quota_bytes * DOUBTFUL_SHARE)
            return self._drop("doubtful", size + max(self.used_bytes - room, over_share)) <= 0
        share = int(room * ORIGINALS_SHARE)
        if size and size > (share if folder == "originals" else room):
            return False
        self._drop("originals", self._bytes["originals"] + size * (folder == "originals") - share)
        excess = self._drop("doubtful", self.used_bytes + size - room)
        if excess > 0:
            standing = {name for name in self.in_use() if name}
            excess = self._drop("evidence", excess, spared=standing | set(map(record_of, standing)))
        excess = self._drop("originals", excess)
        return (excess if folder == "originals" else self._drop("evidence", excess)) <= 0

    def _drop(self, folder: Folder, excess: int, spared: Collection[str] = ()) -> int:
        """Delete the oldest files, and say how many bytes are still to go."""
        sizes, dropped = self._sizes[folder], []
        for name, size in sizes.items():
            if excess <= 0:
                break
            if name not in spared:
                dropped.append(name)
                excess -= size
        for name in dropped:
            self._bytes[folder] -= sizes.pop(name)
            with suppress(OSError):
                (self._state_dir / name).unlink()
        return excess

    def _scan(self, folder: Folder) -> dict[str, int]:
        sizes = {}
        for path in sorted((self._state_dir / folder).glob("*")):
            with suppress(OSError):
                if _DRAFT.fullmatch(path.name):  # left by a power cut
                    path.unlink()
                elif _NAME.fullmatch(path.name):
                    sizes[f"{folder}/{path.name}"] = path.stat().st_size
        return sizes

    def _check_format(self) -> None:
        marker = self._state_dir / "evidence" / "FORMAT"
        with suppress(OSError, ValueError):
            if not marker.exists():
                marker.parent.mkdir(exist_ok=True)
                replace_file(marker, f"{FORMAT}\n".encode())
            if (found := int(marker.read_text())) > FORMAT:
                raise ConfigurationError(f"{marker.parent} has format {found}: it needs a newer gridvigil")


def record_of(picture: str) -> str:
    return f"{picture.removesuffix('.jpg')}.json"


def find_original(state_dir: Path, digest: str) -> Path | None:
    return next((state_dir / "originals").glob(f"[0-9]*-{digest}.*"), None)


def read_evidence(state_dir: Path, name: str) -> bytes | None:
    """A picture or clip, as a payload names it. None for one that is gone, and for any other file."""
    with suppress(OSError, ValueError):
        if re.fullmatch(r"evidence/\d{9}-[^/]*\.(jpg|mp4)", name) and not (state_dir / name).is_symlink():
            return (state_dir / name).read_bytes()
    return None
