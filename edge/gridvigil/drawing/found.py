"""Boxes on a sheet, each with the network's belief in every label."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from gridvigil.core.model import Floats

DOUBTFUL_SCORE = 0.7


@dataclass(frozen=True)
class Found:
    boxes: Floats
    beliefs: Floats
    """[count, labels]: each row sums to how sure the network is that there is any symbol."""

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, index: NDArray[Any]) -> Self:
        return type(self)(self.boxes[index], self.beliefs[index])

    @classmethod
    def joined(cls, parts: list["Found"]) -> Self:
        return cls(np.concatenate([p.boxes for p in parts]), np.concatenate([p.beliefs for p in parts]))

    @property
    def scores(self) -> Floats:
        """Doubt about the label counts for less than doubt that anything is there."""
        return np.asarray(np.sqrt(self.beliefs.sum(1) * self.beliefs.max(1)))
