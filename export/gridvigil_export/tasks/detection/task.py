"""What the damper and nest tasks share: their sets, and training in turns with mining between them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count
from typing import ClassVar, Generic, Protocol, TypeVar

import numpy as np
from numpy.random import Generator
from pydantic import Field, PositiveInt
from torch import nn

from gridvigil.adapters.media.photos import read_photo
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.findings import Finding
from gridvigil.core.model import Model, Network, Pixels
from gridvigil.vision.detections import Detections
from gridvigil.vision.photo import Photo
from gridvigil_export.nets.dense import dense_loss
from gridvigil_export.nets.rcnn import RegionDetector
from gridvigil_export.nets.transformer import TransformerVerifier, is_transformer
from gridvigil_export.nets.verifier import Verifier, verifier_loss
from gridvigil_export.preparing.labels import LabelledPhoto, read_coco
from gridvigil_export.recipe import Settings
from gridvigil_export.task import Job, Part, Searched
from gridvigil_export.tasks.detection.mining import mine
from gridvigil_export.tasks.detection.sampling import Sampler
from gridvigil_export.training.batches import Batch, stacked
from gridvigil_export.training.loop import fit, torch_runtime
from gridvigil_export.training.weights import draw_back


class Fusion(Settings):
    proposal: float = Field(default=0.3, gt=0, lt=1)
    """The detector's least score for a box to get a second look. Each look costs time."""
    detector_weight: float = Field(default=0.5, gt=0, le=1)
    """The detector's share in the geometric mean of its score and the verifier's."""


class DetectionOptions(Settings):
    sets: list[str]
    """Folders under --data, each with COCO files named after their split."""
    left_out: tuple[str, ...] = ()
    """Those of `sets` that nothing learns from. Their training photos validate, as a source never seen."""
    credits: tuple[str, ...] = ()
    pyramid_width: PositiveInt = 48
    pyramid_repeats: PositiveInt = 1
    tuned_share: float = Field(default=2 / 3, ge=0, le=1)
    """Of a transformer's blocks, counted from the last."""
    pretrained_share: float = Field(default=0, ge=0, lt=1)
    """How far the trained verifier's backbone is drawn back towards its pretrained weights."""
    fusion: Fusion = Fusion()
    sprites: PositiveInt = 1500
    mine_every_steps: PositiveInt = 1000


class Examples(Protocol):
    sampler: Sampler

    def tile(self, random: Generator, side_px: int) -> Batch:
        """For the detector."""

    def close_up(self, random: Generator, side_px: int) -> Batch:
        """For the verifier."""


Options = TypeVar("Options", bound=DetectionOptions)


class DetectionTask(ABC, Generic[Options]):
    labels: ClassVar[tuple[str, ...]]

    def __init__(self, job: Job, options: type[Options]) -> None:
        self._job, self._options = job, options.parse(job.recipe.options, "options")

    @property
    @abstractmethod
    def _examples(self) -> Examples: ...

    @abstractmethod
    def parts(self, pretrained: bool) -> dict[str, Part]: ...

    @abstractmethod
    def _propose(self, detector: Network, photo: Photo) -> Detections: ...

    @abstractmethod
    def _search(self, model: Model, photo: Photo) -> list[Finding]:
        """The device's own check, down to a low score."""

    def train(self, parts: Mapping[str, Part]) -> None:
        job, detector, sampler = self._job, parts["detector"], self._examples.sampler
        network = Network(torch_runtime(detector.module, job.device), detector.input_size, detector.labels)
        loss = detector.module.loss if isinstance(detector.module, RegionDetector) else dense_loss
        every, steps = self._options.mine_every_steps, job.recipe.networks["detector"].steps
        for turn, start in enumerate(range(0, steps, every), 1):
            fit(job, "detector", detector.module, partial(self._batch, "detector"), loss, start + every)
            if start + every < steps or "verifier" in parts:
                mine(sampler, partial(self._propose, network), job.work, turn)
        if "verifier" in parts:
            fit(job, "verifier", parts["verifier"].module, partial(self._batch, "verifier"), verifier_loss)
            if share := self._options.pretrained_share:
                draw_back(parts["verifier"].module, self.parts(pretrained=True)["verifier"].module, share)

    def calibration(self, network: str) -> Iterator[Pixels]:
        return (self._example(network, np.random.default_rng([7, index]))["pixels"] for index in count())

    def examine(self, model: Model, split: str) -> list[Searched]:
        return [
            Searched(
                photo, self._search(model, read_photo(photo.path)), model.thresholds[self._job.recipe.task]
            )
            for photos in self._sets(split).values()
            for photo in photos
        ]

    def _verifier_part(
        self,
        labels: tuple[str, ...],
        pretrained: bool,
        convolutional: Callable[..., nn.Module] = Verifier,
        transformer: type[TransformerVerifier] = TransformerVerifier,
    ) -> Part:
        stage = self._job.recipe.networks["verifier"]
        pretrained &= stage.pretrained
        if is_transformer(stage.backbone):
            share = self._options.tuned_share
            module = transformer(stage.backbone, pretrained, stage.input_size, len(labels), share)
            return Part(module, stage.input_size, labels, one_graph=True)
        network = convolutional(stage.backbone, pretrained, stage.input_size[0], len(labels))
        return Part(network, stage.input_size, labels, float_from=("head",))

    def _sets(self, split: str) -> dict[str, list[LabelledPhoto]]:
        """By name. Only training needs every set to have the split."""
        sets = {}
        for name in self._options.sets:
            files = [self._job.data / name / f"{each}.json" for each in self._splits_of(name, split)]
            sets[name] = [p for file in files if split == "train" or file.exists() for p in read_coco(file)]
            if strangers := {mark.label for photo in sets[name] for mark in photo.marks} - set(self.labels):
                wanted = " and ".join(self.labels)
                raise ConfigurationError(f"{files[0]}: the classes must be {wanted}, not {sorted(strangers)}")
        if not any(sets.values()):
            raise ConfigurationError(f"no set has a {split} split: `gridvigil-export prepare` makes it")
        return {name: photos for name, photos in sets.items() if photos}

    def _splits_of(self, name: str, split: str) -> tuple[str, ...]:
        if name in self._options.left_out and split in ("train", "val"):
            return ("train", "val") if split == "val" else ()
        return (split,)

    def _require_objects(self, photos: Sequence[LabelledPhoto], split: str) -> None:
        if all(mark.ignored for photo in photos for mark in photo.marks):
            raise ConfigurationError(f"the {split} split holds no labelled {self._job.recipe.task}")

    def _example(self, network: str, random: Generator) -> Batch:
        make = self._examples.tile if network == "detector" else self._examples.close_up
        return make(random, self._job.recipe.networks[network].input_size[0])

    def _batch(self, network: str, random: Generator, step: int) -> Batch:
        return stacked(
            self._example(network, random) for _ in range(self._job.recipe.networks[network].batch_size)
        )
