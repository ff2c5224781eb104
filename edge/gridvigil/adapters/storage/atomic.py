"""Writing a file so that a reader, or a power cut, finds all of the old one or all of the new one."""

import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


def replace_file(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """Unless `private`, a file that exists keeps its permissions and owner. A link to it stays a link."""
    path = path.resolve()
    old = path.stat() if path.exists() and not private else None
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        # The old file may hold passwords, so the draft is private until it has that file's permissions.
        with open(
            draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if old or private else 0o666)
        ) as file:
            if old:
                os.fchown(file.fileno(), old.st_uid if os.geteuid() == 0 else -1, old.st_gid)
                os.fchmod(file.fileno(), stat.S_IMODE(old.st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
