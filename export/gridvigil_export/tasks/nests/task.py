"""Trains and scores the nest detector, with a dense head or R-CNN stages."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain, count
from typing import Annotated

import numpy as np
from numpy.random import Generator
from pydantic import Field, PositiveFloat, PositiveInt

from gridvigil.adapters.media.photos import read_photo
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.manifest import Evaluation
from gridvigil.core.model import Model, Network, Pixels
from gridvigil.lines.nest import NestCheck, propose, working_reduction
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import crop, window_matrix
from gridvigil_export.evaluation.detection import Outcome, best_threshold, tally
from gridvigil_export.nets.dense import DenseDetector, dense_loss
from gridvigil_export.nets.rcnn import RegionDetector
from gridvigil_export.preparing.labels import LabelledPhoto, read_coco
from gridvigil_export.recipe import Settings
from gridvigil_export.task import Job, Part, Searched
from gridvigil_export.tasks.detection.bank import View, bank_photos
from gridvigil_export.tasks.detection.mining import Miner
from gridvigil_export.tasks.detection.sprites import SpriteBank
from gridvigil_export.tasks.nests.examples import NestExamples
from gridvigil_export.tasks.nests.scoring import box_figures, nest_free_parts, photos_right
from gridvigil_export.tasks.nests.sprites import STATES, render_sprite
from gridvigil_export.training.loop import Batch, fit, torch_runtime

_LOW_SCORE = 0.2
_STAGED_PX = 256
_PROBE_PX = 64
"""So few cells that an R-CNN judges them all: otherwise rounding would change which it picks."""
_MOST_SOURCES = 6


class NestOptions(Settings):
    sets: list[str]
    """Folders under --data, each with COCO files named after their split."""
    background_sets: tuple[str, ...] = ()
    """Sets labelled for something else, whose training photos hold no nest."""
    not_backgrounds: tuple[str, ...] = ()
    """Names of the photos in those sets that do hold one."""
    credits: tuple[str, ...] = ()
    stage_ious: tuple[Annotated[float, Field(gt=0, lt=1)], ...] = ()
    """An R-CNN stage for each; with none, the dense head alone."""
    stage_width: PositiveInt = 128
    proposals: int = Field(64, ge=64)
    backbone_pace: PositiveFloat = 0.1
    """A share of the learning rate: at the full rate, a short run forgets what ImageNet taught."""
    pyramid_width: PositiveInt = 48
    pyramid_repeats: PositiveInt = 1
    sprites: PositiveInt = 1500
    staged_views: PositiveInt = 250
    mine_every_steps: PositiveInt = 1000


class NestTask:
    def __init__(self, job: Job) -> None:
        self._job, self._options = job, NestOptions.parse(job.recipe.options, "options")
        (self._stage,) = job.recipe.stages("detector")
        self._side_px = self._stage.input_size[0]

    def credits(self) -> list[str]:
        options = self._options
        sets = (*options.sets, *options.background_sets)
        return [*(options.credits or sets), "Nests and steelwork rendered by this toolchain."]

    def parts(self, pretrained: bool) -> dict[str, Part]:
        options, stage = self._options, self._stage
        trunk = (
            stage.backbone,
            pretrained and stage.pretrained,
            options.pyramid_width,
            options.pyramid_repeats,
        )
        detector = (
            RegionDetector(
                *trunk, stage_ious=options.stage_ious, hidden=options.stage_width, proposals=options.proposals
            )
            if options.stage_ious
            else DenseDetector(*trunk)
        )
        return {"detector": Part(detector, stage.input_size, ("nest",), float_from=("head",), any_size=True)}

    def train(self, parts: Mapping[str, Part]) -> None:
        part = parts["detector"]
        network = Network(torch_runtime(part.module, self._job.device), part.input_size, part.labels)
        miner = Miner(self._examples.sampler, partial(propose, network), self._job.work)

        def batch_at(random: Generator, step: int) -> Batch:
            miner.mine_until(step // self._options.mine_every_steps)
            tiles = [self._examples.tile(random, self._side_px) for _ in range(self._stage.batch_size)]
            return {key: np.stack([tile[key] for tile in tiles]) for key in tiles[0]}

        loss = part.module.loss if isinstance(part.module, RegionDetector) else dense_loss
        fit(self._job, "detector", part.module, batch_at, loss, self._options.backbone_pace)

    def calibration(self, network: str) -> Iterator[Pixels]:
        return (self._examples.tile(np.random.default_rng([7, i]), self._side_px)["pixels"] for i in count())

    def probe(self, network: str) -> Pixels:
        pictures = np.empty((6, _PROBE_PX, _PROBE_PX, 3), np.uint8)
        for index, picture in enumerate(pictures):
            picture[:] = 90 + 28 * index
            sprite = render_sprite(np.random.default_rng(index), STATES[index % len(STATES)])
            sprite.paste(picture, window_matrix(sprite.outline.mean(0), 0.45, _PROBE_PX), 1, 0, 0.4)
        return pictures

    def thresholds(self, model: Model) -> dict[str, float]:
        """On real photos and their nest-free parts: staged nests cannot say where the bar belongs."""
        by_source, parts = self._real_outcomes(_lenient(model), "val")
        nests = tally(chain(*by_source.values(), parts), ("nest",))
        return {"nest": best_threshold(lambda score: nests.above(score).f1)}

    def evaluate(self, model: Model, split: str) -> Evaluation:
        check, min_score = _lenient(model), model.thresholds["nest"]
        by_source, parts = self._real_outcomes(check, split)
        pooled = list(chain(*by_source.values()))
        details = box_figures("real", pooled, min_score) | {
            "real: photos right": photos_right(pooled, min_score)
        }
        if 1 < len(by_source) <= _MOST_SOURCES:
            details |= {f"{name}: photos right": photos_right(o, min_score) for name, o in by_source.items()}
        details["nest-free parts of nest photos: right"] = photos_right(parts, min_score)
        for name, views in self._staged.items() if split == "val" else ():
            outcomes = [(check(Photo.of(view.pixels)), view.marks) for view in views]
            details |= box_figures(name, outcomes, min_score)
            pooled += outcomes
        nests = tally(pooled, ("nest",))
        return Evaluation(
            headline_name="AP50, with staged nests" if split == "val" else "AP50",
            headline=nests.average_precision,
            recalls={"nest": nests.above(min_score).recall},
            details=details,
        )

    def examine(self, model: Model, split: str) -> list[Searched]:
        check, photos = _lenient(model), self._read(split)
        return [Searched(photo, check(read_photo(photo.path)), model.thresholds["nest"]) for photo in photos]

    def _real_outcomes(self, check: NestCheck, split: str) -> tuple[dict[str, list[Outcome]], list[Outcome]]:
        """Whole photos by source (the file name up to its first dash), and their nest-free parts."""
        by_source: dict[str, list[Outcome]] = defaultdict(list)
        parts: list[Outcome] = []
        for labels in self._read(split):
            photo = read_photo(labels.path)
            by_source[labels.path.stem.partition("-")[0]].append((check(photo), labels.marks))
            for part in nest_free_parts(photo.width, photo.height, labels.marks):
                parts.append((check(Photo.of(crop(photo.pixels(), part))), ()))
        return by_source, parts

    def _read(self, split: str) -> list[LabelledPhoto]:
        photos = [
            p for name in self._options.sets for p in read_coco(self._job.data / name / f"{split}.json")
        ]
        if strangers := {mark.label for photo in photos for mark in photo.marks} - {"nest"}:
            raise ConfigurationError(f"the {split} split's only class must be nest, not {sorted(strangers)}")
        return photos

    def _examples_from(self, photos: Sequence[LabelledPhoto], split: str, sprites: int) -> NestExamples:
        if all(mark.ignored for photo in photos for mark in photo.marks):
            raise ConfigurationError(f"the {split} split holds no labelled nest")
        banked = bank_photos(
            photos, self._job.work / "photos", lambda *size: -(-working_reduction(*size) // 2)
        )
        seed = self._job.recipe.seed + (split != "train")
        return NestExamples(banked, SpriteBank(self._job.work, sprites, seed, render_sprite, STATES))

    @cached_property
    def _examples(self) -> NestExamples:
        files = (self._job.data / name / "train.json" for name in self._options.background_sets)
        backgrounds = [replace(photo, marks=()) for file in files for photo in read_coco(file)]
        backgrounds = [photo for photo in backgrounds if photo.path.name not in self._options.not_backgrounds]
        return self._examples_from(self._read("train") + backgrounds, "train", self._options.sprites)

    @cached_property
    def _staged(self) -> dict[str, list[View]]:
        views = self._options.staged_views
        examples = self._examples_from(self._read("val"), "val", views)
        return {
            name: [
                examples.staged(np.random.default_rng([rendered, i]), _STAGED_PX, bool(rendered))
                for i in range(views)
            ]
            for rendered, name in enumerate(("small real nests, pasted", "small rendered nests"))
        }


def _lenient(model: Model) -> NestCheck:
    return NestCheck(replace(model, thresholds={"nest": _LOW_SCORE}))
