"""Writing a file so that a reader, or a power cut, finds all of the old one or all of the new one."""

import os
import secrets
import stat
from pathlib import Path


def replace_file(path: Path, content: bytes) -> None:
    """A file that exists keeps its permissions and owner, and a link to it stays a link."""
    path = path.resolve()
    old = path.stat() if path.exists() else None
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        # The old file may hold passwords, so the draft is private until it has that file's permissions.
        with open(
            draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if old else 0o666)
        ) as file:
            if old:
                os.fchown(file.fileno(), old.st_uid if os.geteuid() == 0 else -1, old.st_gid)
                os.fchmod(file.fileno(), stat.S_IMODE(old.st_mode))
            file.write(content)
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
