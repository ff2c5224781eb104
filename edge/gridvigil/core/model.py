"""A model as the checks see it, whichever engine runs it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
"""BGR, shaped [height, width, 3], or [count, height, width, 3] for a batch."""
Floats = NDArray[np.float32]


class Runtime(Protocol):
    def __call__(self, batch: Pixels) -> list[Floats]:
        """Run one network on [count, height, width, 3] pixels. Safe to call from several threads."""


@dataclass(frozen=True)
class Network:
    run: Runtime
    input_size: tuple[int, int]
    """Width and height, in pixels."""
    labels: tuple[str, ...]


@dataclass(frozen=True)
class Model:
    networks: Mapping[str, Network]
    thresholds: Mapping[str, float]
    identity: str = ""
    """Changes with the weights, so that anything derived from them can tell when it is stale."""
    variant: str = ""
