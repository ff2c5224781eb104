"""The switch model as a task of the toolchain."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property

import numpy as np
from numpy.random import Generator
from pydantic import Field, PositiveInt

from gridvigil.core.errors import ConfigurationError
from gridvigil.core.manifest import Evaluation, Rate
from gridvigil.core.model import Model, Network, Pixels
from gridvigil.switches.reading.check import CLASSES, NETWORK, VERIFIER, SwitchCheck
from gridvigil.vision.resizing import resize
from gridvigil_export.disk_cache import cached_array
from gridvigil_export.recipe import Settings
from gridvigil_export.task import Classified, Job, Part
from gridvigil_export.tasks.switches.backgrounds import switchless_photos
from gridvigil_export.tasks.switches.batches import Examples
from gridvigil_export.tasks.switches.crops import Crop, list_crops, read_crops
from gridvigil_export.tasks.switches.losses import NO_LABEL, switch_loss
from gridvigil_export.tasks.switches.network import FLOAT_LAYERS, SwitchNetwork
from gridvigil_export.tasks.switches.real_blades import RealBlade, blades_by_view, trace_blades
from gridvigil_export.tasks.switches.scoring import OpinionTally, read_all
from gridvigil_export.tasks.switches.shots import banked_shots
from gridvigil_export.tasks.switches.verifier import SwitchVerifier, verifier_loss
from gridvigil_export.training.batches import Batch
from gridvigil_export.training.loop import fit, torch_runtime

_TRAINING, _VALIDATION, _HEAVY = 0, 1, 2
_HEAVY_SHARE = 0.12
_SIDE_MULTIPLE_PX = 32


class Thresholds(Settings):
    agreed: float = Field(gt=0, lt=1)
    """The classifier's least probability for an answer that geometry shares."""
    alone: float = Field(gt=0, lt=1)
    """The same where geometry abstains."""
    overruling: float = Field(0.7, gt=0)
    """The same against geometry, once a verifier has had its say."""
    half_open: float = Field(0.15, gt=0, le=1)
    """The probability of `intermediate` from which no end is given, once a verifier has had its say."""
    verifier_weight: float = Field(0.7, gt=0, le=1)
    """The verifier's share in the geometric mean of the two networks' probabilities."""
    contacts: float = Field(gt=0, lt=1)
    """The least certainty of both contacts for geometry to have an opinion."""
    pole: float = Field(gt=0)
    """The least support for a pole in a whole picture: its votes times the clarity of a closer look."""


class Options(Settings):
    training_shots: PositiveInt
    validation_shots: PositiveInt
    real_share: float = Field(ge=0, lt=0.9)
    """Of each batch."""
    verifier_real_share: float = Field(0.33, ge=0, lt=0.9)
    thresholds: Thresholds
    credits: list[str]


class SwitchTask:
    def __init__(self, job: Job) -> None:
        self._job, self._options = job, Options.parse(job.recipe.options, "options")
        self._verifier = job.recipe.networks.get(VERIFIER)
        self._stage, *_ = job.recipe.stages(NETWORK, *[VERIFIER] * bool(self._verifier))
        if any(side % _SIDE_MULTIPLE_PX for side in self._stage.input_size):
            raise ConfigurationError(f"input_size: each side must be a multiple of {_SIDE_MULTIPLE_PX}")

    def credits(self) -> list[str]:
        return [
            "Substations rendered by this project.",
            *(self._options.credits or ["The crops in the folder `switches`."]),
            *(
                f"Pretrained weights of `{stage.backbone}`, through timm."
                for stage in self._job.recipe.networks.values()
                if stage.pretrained
            ),
        ]

    def parts(self, pretrained: bool) -> dict[str, Part]:
        stage = self._stage
        network = SwitchNetwork(stage.backbone, pretrained and stage.pretrained, stage.input_size)
        parts = {NETWORK: Part(network, stage.input_size, CLASSES, FLOAT_LAYERS)}
        if second := self._verifier:
            verifier = SwitchVerifier(second.backbone, pretrained and second.pretrained, second.input_size)
            parts[VERIFIER] = Part(verifier, second.input_size, CLASSES, one_graph=True)
        return parts

    def train(self, parts: Mapping[str, Part]) -> None:
        """Once it can, the network traces the blades of the real crops, so that they can be swung."""
        list_crops(self._job.data, "val")  # fail now, not after the training
        job, stage, examples, module = self._job, self._stage, self._training, parts[NETWORK].module
        blades: list[list[RealBlade]] = []

        def batch_at(rng: Generator, _step: int) -> Batch:
            return examples.batch(rng, stage.batch_size, self._options.real_share, blades)

        fit(
            job,
            NETWORK,
            module,
            batch_at,
            switch_loss,
            until_step=1 if job.recipe.start_from else stage.steps // 2,
        )
        network = Network(torch_runtime(module, job.device), stage.input_size, CLASSES)
        traces = cached_array(job.work / "blades.npy", lambda: trace_blades(network, self._crops))
        blades += blades_by_view(self._crops, traces)
        fit(job, NETWORK, module, batch_at, switch_loss)
        if second := self._verifier:

            def second_batch_at(rng: Generator, _step: int) -> Batch:
                share = self._options.verifier_real_share
                batch = examples.batch(rng, second.batch_size, share, blades, labelled_only=True)
                return batch | {"pixels": _resized(batch["pixels"], second.input_size)}

            fit(job, VERIFIER, parts[VERIFIER].module, second_batch_at, verifier_loss)

    def calibration(self, network: str) -> Iterator[Pixels]:
        rng = np.random.default_rng(self._job.recipe.seed)
        while True:
            yield from self._training.batch(rng, 24, real_share=0.3)["pixels"]

    def probe(self, network: str) -> Pixels:
        drawn_only = Examples(
            self._shots(_VALIDATION, self._options.validation_shots), [], [], self._stage.input_size
        )
        pixels = drawn_only.batch(np.random.default_rng(0), 4, real_share=0)["pixels"]
        return _resized(pixels, self._job.recipe.networks[network].input_size)

    def thresholds(self, model: Model) -> dict[str, float]:
        return self._options.thresholds.model_dump()

    def evaluate(self, model: Model, split: str) -> Evaluation:
        check = SwitchCheck(model)
        sets = {"real": read_crops(self._job.data, split)}
        if split == "val":
            sets["rendered"] = self.rendered_validation
        readings = {name: read_all(check, crops) for name, crops in sets.items()}
        details: dict[str, Rate | float] = {}
        for name, crops in sets.items():
            tally = OpinionTally(crops, readings[name])
            details[f"{name}: balanced accuracy"] = tally.balanced_accuracy()
            details |= {f"{name}: recall of {c}": recall for c, recall in tally.recalls(CLASSES).items()}
            details[f"{name}: open and closed mistaken for each other"] = tally.wrong_end()
        pooled = OpinionTally(
            [c for crops in sets.values() for c in crops], [r for rs in readings.values() for r in rs]
        )
        return Evaluation(
            headline_name="balanced accuracy",
            headline=pooled.balanced_accuracy(),
            recalls=pooled.recalls(CLASSES),
            details=details,
        )

    def examine(self, model: Model, split: str) -> list[Classified]:
        readings = read_all(SwitchCheck(model), read_crops(self._job.data, split))
        labelled = zip(list_crops(self._job.data, split), readings, strict=True)
        return [Classified(path, label, read.label, read.probabilities) for (path, label), read in labelled]

    @cached_property
    def rendered_validation(self) -> list[Crop]:
        """Bays that training never saw, on validation photos, each in the shape that its region had."""
        bank = self._shots(_VALIDATION, self._options.validation_shots)
        examples = Examples(bank, [], switchless_photos(self._job.data, "val"), self._stage.input_size)
        rng, crops = np.random.default_rng(0), []
        for shot in (shot for file in bank for shot in file):
            example = examples.rendered(shot, rng)
            if example["label"] != NO_LABEL:
                pixels = example["pixels"].swapaxes(0, 1) if shot["transposed"] else example["pixels"]
                height = max(len(pixels), round(pixels.shape[1] / shot["aspect"]))
                upright = resize(np.ascontiguousarray(pixels), (round(height * shot["aspect"]), height))
                crops.append(Crop(upright, CLASSES[example["label"]], f"{shot['kind']} {shot['framing']}"))
        return crops + [
            Crop(examples.switchless(rng)["pixels"], "none", "photo") for _ in range(len(crops) // 8)
        ]

    @cached_property
    def _crops(self) -> list[Crop]:
        return read_crops(self._job.data, "train")

    @cached_property
    def _training(self) -> Examples:
        heavy = math.ceil(_HEAVY_SHARE * self._options.training_shots)
        bank = self._shots(_TRAINING, self._options.training_shots) + self._shots(_HEAVY, heavy, "heavy")
        return Examples(bank, self._crops, switchless_photos(self._job.data, "train"), self._stage.input_size)

    def _shots(self, purpose: int, count: int, make: str | None = None) -> list[np.ndarray]:
        return banked_shots(self._job.work / "shots", (self._job.recipe.seed, purpose), count, make)


def _resized(batch: Pixels, size: tuple[int, int]) -> Pixels:
    return np.stack([resize(pixels, size) for pixels in batch])
