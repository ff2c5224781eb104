"""Tunes glibc's allocator for a process whose threads take and free whole pictures."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_MMAP_MAX, _M_ARENA_MAX = -1, -4, -8


def reuse_freed_memory() -> None:
    """Call it before any thread starts.

    Left alone, each thread has a heap of its own, and a freed picture goes back to the kernel. Fetching its
    pages again can take ten times as long as filling them.
    """
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_MAX, 0)
        mallopt(_M_TRIM_THRESHOLD, 256 << 20)
