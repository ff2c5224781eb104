"""Trains and scores the damper detector and its verifier."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain, count

import numpy as np
from numpy.random import Generator
from pydantic import PositiveInt

from gridvigil.adapters.media.photos import read_photo
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.manifest import Evaluation, Rate
from gridvigil.core.model import Model, Network, Pixels
from gridvigil.lines.damper import VERDICTS, DamperCheck, propose, working_reduction
from gridvigil.vision.photo import Photo
from gridvigil_export.evaluation.detection import Outcome, best_threshold, tally
from gridvigil_export.nets.dense import DenseDetector, dense_loss
from gridvigil_export.nets.efficientdet import EfficientDet
from gridvigil_export.nets.verifier import Verifier, any_of_loss
from gridvigil_export.nets.vgg_verifier import VggVerifier
from gridvigil_export.preparing.labels import LabelledPhoto, read_coco
from gridvigil_export.recipe import SHIPPED, Settings
from gridvigil_export.task import Job, Part, Searched
from gridvigil_export.tasks.dampers.examples import DamperExamples, Example
from gridvigil_export.tasks.dampers.pasting import hang
from gridvigil_export.tasks.dampers.sprites import STATE_CYCLE, STATES, render_sprite
from gridvigil_export.tasks.detection.bank import View, bank_photos
from gridvigil_export.tasks.detection.mining import Miner
from gridvigil_export.tasks.detection.sprites import SpriteBank
from gridvigil_export.training.loop import Batch, fit, torch_runtime

_LABELS = ("intact", "damaged")
_SCENE_PX = 512


class DamperOptions(Settings):
    sets: list[str]
    """Folders under --data, each with COCO files named after their split."""
    extra_training: tuple[str, ...] = ()
    """More COCO files, beside the shipped recipes or absolute, whose file names start at --data."""
    credits: tuple[str, ...] = ()
    paper_networks: bool = False
    """EfficientDet's own pyramid, and a verifier that keeps its backbone's dense layers."""
    pyramid_width: PositiveInt = 48
    pyramid_repeats: PositiveInt = 1
    sprites: PositiveInt = 12_000
    rendered_scenes: PositiveInt = 400
    mine_every_steps: PositiveInt = 1500


class DamperTask:
    def __init__(self, job: Job) -> None:
        self._job, self._options = job, DamperOptions.parse(job.recipe.options, "options")
        self._stages = job.recipe.stages("detector", "verifier")
        for name, multiple in (("detector", 32), ("verifier", 16)):
            width, height = job.recipe.networks[name].input_size
            if width != height or width % multiple or not 32 <= width <= 1024:
                raise ConfigurationError(
                    f"networks.{name}.input_size: must be square, a multiple of {multiple}, from 32 to 1024"
                )

    def credits(self) -> list[str]:
        return [
            *(self._options.credits or self._options.sets),
            "Dampers and fittings rendered by this toolchain.",
        ]

    def parts(self, pretrained: bool) -> dict[str, Part]:
        first, second = self._stages
        pyramid = (self._options.pyramid_width, self._options.pyramid_repeats)
        paper = self._options.paper_networks
        finder, judge = (EfficientDet, VggVerifier) if paper else (DenseDetector, Verifier)
        detector = finder(first.backbone, pretrained and first.pretrained, *pyramid)
        verifier = judge(
            second.backbone, pretrained and second.pretrained, second.input_size[0], len(VERDICTS)
        )
        return {
            "detector": Part(detector, first.input_size, ("damper",), float_from=("head",), any_size=True),
            "verifier": Part(verifier, second.input_size, VERDICTS, float_from=("head",)),
        }

    def train(self, parts: Mapping[str, Part]) -> None:
        detector, every = parts["detector"], self._options.mine_every_steps
        network = Network(
            torch_runtime(detector.module, self._job.device), detector.input_size, detector.labels
        )
        miner = Miner(self._examples.sampler, partial(propose, network), self._job.work)

        def detector_batch(random: Generator, step: int) -> Batch:
            miner.mine_until(step // every)
            return self._batch("detector", random, step)

        fit(self._job, "detector", detector.module, detector_batch, dense_loss)
        miner.mine_until((self._job.recipe.networks["detector"].steps - 1) // every + 1)
        fit(self._job, "verifier", parts["verifier"].module, partial(self._batch, "verifier"), any_of_loss)

    def calibration(self, network: str) -> Iterator[Pixels]:
        return (self._maker(network)(np.random.default_rng([7, index]))["pixels"] for index in count())

    def probe(self, network: str) -> Pixels:
        side_px = self._job.recipe.networks[network].input_size[0]
        views = []
        for index, state in enumerate(STATES):
            random = np.random.default_rng(index)
            views.append(View(np.full((side_px, side_px, 3), 60 + 55 * index, np.uint8)))
            hang(views[-1], render_sprite(random, state), np.full(2, side_px / 2, np.float32), 70, random)
        return np.stack([view.pixels for view in views])

    def thresholds(self, model: Model) -> dict[str, float]:
        """On real photos alone: rendered dampers are too easy to say where the bar belongs."""
        lenient = self._real_outcomes(replace(model, thresholds={"damper": 0.2, "damaged": 0.5}), "val")
        dampers = tally(chain(*lenient.values()), _LABELS, ("unknown",))
        # Real damage is too rare in validation to tune on: a damaged verdict needs two chances in three.
        return {"damper": best_threshold(lambda score: dampers.above(score).f1), "damaged": 0.65}

    def evaluate(self, model: Model, split: str) -> Evaluation:
        groups = {f"real {name}": found for name, found in self._real_outcomes(model, split).items()}
        if split == "val":
            check = DamperCheck(model)
            groups["rendered"] = [(check(Photo.of(view.pixels)), view.marks) for view in self._scenes]
        details: dict[str, Rate | float] = {}
        for name, outcomes in groups.items():
            for what, counts in (
                ("any", tally(outcomes, _LABELS, ("unknown",))),
                ("damaged", tally(outcomes, ("damaged",))),
            ):
                details |= {
                    f"{name}, {what}: precision": counts.precision,
                    f"{name}, {what}: recall": counts.recall,
                }
        pooled = list(chain(*groups.values()))
        return Evaluation(
            headline_name="F1 of any damper, all sets pooled",
            headline=tally(pooled, _LABELS, ("unknown",)).f1,
            recalls={label: tally(pooled, (label,)).recall for label in _LABELS},
            details=details,
        )

    def examine(self, model: Model, split: str) -> list[Searched]:
        check = DamperCheck(replace(model, thresholds={**model.thresholds, "damper": 0.2}))
        return [
            Searched(photo, check(read_photo(photo.path)), model.thresholds["damper"])
            for name in self._options.sets
            for photo in self._read(name, split)
        ]

    def _real_outcomes(self, model: Model, split: str) -> dict[str, list[Outcome]]:
        check = DamperCheck(model)
        return {
            name: [(check(read_photo(photo.path)), photo.marks) for photo in self._read(name, split)]
            for name in self._options.sets
        }

    def _read(self, name: str, split: str) -> list[LabelledPhoto]:
        path = self._job.data / name / f"{split}.json"
        photos = read_coco(path)
        if strangers := {mark.label for photo in photos for mark in photo.marks} - set(_LABELS):
            raise ConfigurationError(
                f"{path}: the classes must be intact and damaged, not {sorted(strangers)}"
            )
        return photos

    def _examples_from(self, split: str, sprites: int, seed: int) -> DamperExamples:
        photos = [photo for name in self._options.sets for photo in self._read(name, split)]
        for name in self._options.extra_training if split == "train" else ():
            photos += read_coco(SHIPPED / name, self._job.data)
        if not any(not mark.ignored for photo in photos for mark in photo.marks):
            raise ConfigurationError(f"the {split} split holds no labelled damper")
        banked = bank_photos(photos, self._job.work / "photos", working_reduction)
        return DamperExamples(banked, SpriteBank(self._job.work, sprites, seed, render_sprite, STATE_CYCLE))

    @cached_property
    def _examples(self) -> DamperExamples:
        return self._examples_from("train", self._options.sprites, self._job.recipe.seed)

    @cached_property
    def _scenes(self) -> list[View]:
        scenes = self._options.rendered_scenes
        examples = self._examples_from("val", 5 * scenes, self._job.recipe.seed + 1)
        return [examples.scene(np.random.default_rng(index), _SCENE_PX) for index in range(scenes)]

    def _maker(self, network: str) -> Callable[[Generator], Example]:
        make = self._examples.tile if network == "detector" else self._examples.close_up
        return partial(make, side_px=self._job.recipe.networks[network].input_size[0])

    def _batch(self, network: str, random: Generator, step: int) -> Batch:
        make = self._maker(network)
        examples = [make(random) for _ in range(self._job.recipe.networks[network].batch_size)]
        return {key: np.stack([example[key] for example in examples]) for key in examples[0]}
