"""Tells whether `state.db` is surely the one that numbered the last event, with nothing missing.

The database records which files it lived among. A copy cannot keep their inode numbers and change times, and
the mark is removed as soon as the database falls behind: that works even on a full disk. Each run touches the
mark, so a database from an earlier run does not fit it. An image of the whole disk fits, but needs a reboot.
"""

from contextlib import suppress
from pathlib import Path

from gridvigil.adapters.storage.state_file import FILE_NAME, Payload

MARK_NAME, HISTORY_NAME = "state.mark", "history.db"
BOOT_ID = Path("/proc/sys/kernel/random/boot_id")


def doubt_about(state_dir: Path, seal: Payload | None) -> str | None:
    """`seal` is what `make_seal` last gave, as the database holds it."""
    files = _fingerprint(state_dir)
    if seal is None:
        has_run_here = any((state_dir / name).exists() for name in (MARK_NAME, HISTORY_NAME))
        return f"{FILE_NAME} was lost or replaced" if has_run_here else None
    if files is None:
        return f"{FILE_NAME} was restored, or could not be written before the daemon ended"
    if files != seal["files"]:
        return "the state folder was copied or restored"
    if seal["boot"] == _boot():
        return None
    if seal["running"]:  # a disk that failed or turned read-only could leave no trace
        return "the box lost power or was reset while the daemon ran"
    return "the box was restarted, and cannot tell that from a disk that was rolled back"


def make_seal(state_dir: Path, *, running: bool) -> Payload:
    with suppress(OSError):
        (state_dir / MARK_NAME).touch()
    return {"files": _fingerprint(state_dir), "boot": _boot(), "running": running}


def break_seal(state_dir: Path) -> None:
    with suppress(OSError):
        (state_dir / MARK_NAME).unlink()


def _fingerprint(state_dir: Path) -> list[int] | None:
    with suppress(OSError):
        mark = (state_dir / MARK_NAME).stat()
        return [(state_dir / FILE_NAME).stat().st_ino, mark.st_ino, mark.st_ctime_ns]
    return None


def _boot() -> str | None:
    with suppress(OSError):
        return BOOT_ID.read_text().strip()
    return None
