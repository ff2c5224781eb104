"""What a task supplies so that the toolchain can take it from data to a bundle."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from torch import nn

from gridvigil.core.findings import Finding
from gridvigil.core.manifest import Evaluation
from gridvigil.core.model import Model, Pixels
from gridvigil_export.preparing.labels import LabelledPhoto
from gridvigil_export.recipe import Recipe


@dataclass(frozen=True)
class Job:
    recipe: Recipe
    data: Path
    work: Path
    """Checkpoints, rendered pictures and the bundle in the making."""
    device: str = "cpu"
    workers: int = 0
    """Processes that make batches. With none, the training process makes its own."""

    @property
    def candidate(self) -> Path:
        return self.work / "candidate"


@dataclass(frozen=True)
class Part:
    """One network: uint8 BGR [count, height, width, 3] in, a tuple of float tensors out."""

    module: nn.Module
    input_size: tuple[int, int]
    labels: tuple[str, ...]
    float_from: tuple[str, ...] = ()
    """Submodules that stay in floating point, with everything after them."""
    any_size: bool = False
    one_graph: bool = False
    """Too large for a graph per variant: see `bundling.matrices`."""


@dataclass(frozen=True)
class Searched:
    """What a detecting check found on one real photo."""

    photo: LabelledPhoto
    findings: Sequence[Finding]
    """Down to a low score, so that the whole precision-recall curve can be drawn."""
    min_score: float
    """The default threshold: users see the findings that reach it."""


@dataclass(frozen=True)
class Classified:
    """What a classifying check said of one real picture."""

    path: Path
    label: str
    said: str
    scores: Mapping[str, float]
    """The probability of each class."""


class Task(Protocol):
    """Built as `Task(job)`."""

    def credits(self) -> list[str]:
        """A line for each source that the weights learn from, with its licence state."""

    def parts(self, pretrained: bool) -> dict[str, Part]:
        """Fresh networks. `pretrained` is false when trained weights are about to be loaded."""

    def train(self, parts: Mapping[str, Part]) -> None:
        """Train the parts in place, through `training.fit`."""

    def calibration(self, network: str) -> Iterator[Pixels]:
        """Endless seeded training pictures of the network's `input_size`."""

    def probe(self, network: str) -> Pixels:
        """A few pictures for the self-test. They ship in the bundle, so they must be wholly rendered."""

    def thresholds(self, model: Model) -> dict[str, float]:
        """Choose the default thresholds on validation data, with the float model."""

    def evaluate(self, model: Model, split: str) -> Evaluation:
        """Score the device's own check. On "val", add rendered examples where real ones are few."""

    def examine(self, model: Model, split: str) -> Sequence[Searched] | Sequence[Classified]:
        """The device's own check on each real picture, for the evaluation page."""
