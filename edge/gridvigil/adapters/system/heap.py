"""Tunes glibc's allocator for a process whose threads take and free whole pictures."""

import ctypes
import mmap
import platform

import numpy as np

_M_TRIM_THRESHOLD, _M_MMAP_MAX, _M_ARENA_MAX = -1, -4, -8
_READY_BYTES = 32 << 20
"""Enough to make the evidence picture of a 1080p frame."""
_IS_GLIBC = platform.libc_ver()[0] == "glibc"


def reuse_freed_memory() -> None:
    """Call it before any thread starts.

    Left alone, each thread has a heap of its own, and a freed picture goes back to the kernel. Fetching its
    pages again can take ten times as long as filling them.
    """
    if _IS_GLIBC:
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_MAX, 0)
        mallopt(_M_TRIM_THRESHOLD, 256 << 20)


def fetch_pages_ahead() -> None:
    """Else an alarm waits while the heap grows for its picture. It costs little once the pages are there."""
    if _IS_GLIBC:
        np.empty(_READY_BYTES, np.uint8)[:: mmap.PAGESIZE] = 0
