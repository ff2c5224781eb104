"""Costly arrays and pictures, made once in the work folder."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray


def cached_array(path: Path, make: Callable[[], NDArray[Any]]) -> NDArray[Any]:
    return np.asarray(np.load(_made_once(path, lambda file: np.save(file, make())), mmap_mode="r"))


def cached_file(path: Path, make: Callable[[], bytes]) -> Path:
    return _made_once(path, lambda file: file.write_bytes(make()))


def _made_once(path: Path, write: Callable[[Path], object]) -> Path:
    """An interrupted run leaves no half file. Under torchrun, one process makes it and the others wait."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"):
            if not path.exists():
                write(partial := path.with_suffix(f".partial{path.suffix}"))
                partial.replace(path)
    return path
