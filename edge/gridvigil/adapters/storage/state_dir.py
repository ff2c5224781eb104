"""One daemon to a state folder, and one user."""

import errno
import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gridvigil.core.errors import ConfigurationError


@contextmanager
def claim_state_dir(folder: Path) -> Iterator[None]:
    """The lock is on the folder itself, so that a disk that is full or has turned read-only stops nothing."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK) and not os.statvfs(folder).f_flag & os.ST_RDONLY:
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        lock = os.open(folder, os.O_RDONLY)
    except OSError as error:
        raise ConfigurationError(f"state_dir: {folder} cannot be written: {error.strerror}") from None
    try:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ConfigurationError(f"state_dir: another gridvigil is running on {folder}") from None
        yield
    finally:
        os.close(lock)


def other_owner(folder: Path) -> str | None:
    """The daemon's user, if that is not us: what we would write there, it could not change."""
    with suppress(OSError, KeyError):
        if folder.stat().st_uid not in (os.geteuid(), 0):
            return folder.owner()
    return None
