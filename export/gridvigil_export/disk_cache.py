"""Costly arrays, made once in the work folder and then mapped from it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray


def cached_array(path: Path, make: Callable[[], NDArray[Any]]) -> NDArray[Any]:
    """An interrupted run leaves no half file. Under torchrun, one process makes it and the others wait."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"):
            if not path.exists():
                partial = path.with_suffix(".partial.npy")
                np.save(partial, make())
                partial.replace(path)
    return np.asarray(np.load(path, mmap_mode="r"))
