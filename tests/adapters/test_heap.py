"""In a process of its own, as the allocator's settings cannot be undone."""

import subprocess
import sys

PROGRAM = """
import numpy as np, psutil
from gridvigil.adapters.system.heap import fetch_pages_ahead, reuse_freed_memory

def growth(step):
    before = psutil.Process().memory_info().rss
    kept = step()
    return round((psutil.Process().memory_info().rss - before) / 10e6)

reuse_freed_memory()
print(*map(growth, [fetch_pages_ahead, fetch_pages_ahead, lambda: np.ones(20_000_000, np.uint8)]))
"""


def test_pages_are_fetched_once_and_serve_the_next_picture():
    assert subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).split() == ["3", "0", "0"]
