"""Trains and scores the nest detector, with a dense head or R-CNN stages."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveInt

from gridvigil.adapters.media.photos import read_photo
from gridvigil.core.findings import Finding
from gridvigil.core.manifest import Evaluation
from gridvigil.core.model import Model, Network, Pixels
from gridvigil.lines.nest import VERDICTS, NestCheck, propose, working_reduction
from gridvigil.vision.detections import Detections
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import crop, window_matrix
from gridvigil_export.evaluation.detection import Outcome, best_threshold, candidate_threshold, tally
from gridvigil_export.nets.dense import DenseDetector
from gridvigil_export.nets.rcnn import RegionDetector
from gridvigil_export.nets.transformer import TextureVerifier
from gridvigil_export.preparing.labels import LabelledPhoto, read_coco
from gridvigil_export.task import Job, Part
from gridvigil_export.tasks.detection.bank import View, bank_photos
from gridvigil_export.tasks.detection.sprites import SpriteBank
from gridvigil_export.tasks.detection.task import DetectionOptions, DetectionTask
from gridvigil_export.tasks.nests.examples import NestExamples
from gridvigil_export.tasks.nests.scoring import box_figures, nest_free_parts, photos_right
from gridvigil_export.tasks.nests.sprites import STATES, render_sprite

_LOW_SCORE = 0.2
_STAGED_PX = 256
_PROBE_PX = 64
"""So few cells that an R-CNN judges them all: otherwise rounding would change which it picks."""
_MOST_SOURCES = 6
_CANDIDATES_PER_PHOTO = 0.1


class NestOptions(DetectionOptions):
    background_sets: tuple[str, ...] = ()
    """Sets labelled for something else, whose photos hold no nest."""
    not_backgrounds: tuple[str, ...] = ()
    """Names of the photos in those sets that do hold one."""
    stage_ious: tuple[Annotated[float, Field(gt=0, lt=1)], ...] = ()
    """An R-CNN stage for each; with none, the dense head alone."""
    stage_width: PositiveInt = 128
    proposals: int = Field(64, ge=64)
    staged_views: PositiveInt = 250


class NestTask(DetectionTask[NestOptions]):
    labels = ("nest",)

    def __init__(self, job: Job) -> None:
        super().__init__(job, NestOptions)
        names = ("detector", "verifier") if "verifier" in job.recipe.networks else ("detector",)
        self._stage, self._has_verifier = job.recipe.stages(*names)[0], len(names) > 1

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
        parts = {"detector": Part(detector, stage.input_size, ("nest",), float_from=("head",), any_size=True)}
        if self._has_verifier:
            parts["verifier"] = self._verifier_part(VERDICTS, pretrained, transformer=TextureVerifier)
        return parts

    def probe(self, network: str) -> Pixels:
        side_px = _PROBE_PX if network == "detector" else self._job.recipe.networks[network].input_size[0]
        pictures = np.empty((6 if network == "detector" else 3, side_px, side_px, 3), np.uint8)
        for index, picture in enumerate(pictures):
            picture[:] = 90 + 28 * index
            sprite = render_sprite(np.random.default_rng(index), STATES[index % len(STATES)])
            sprite.paste(
                picture, window_matrix(sprite.outline.mean(0), 0.45 * side_px / _PROBE_PX, side_px), 1, 0, 0.4
            )
        return pictures

    def thresholds(self, model: Model) -> dict[str, float]:
        """On real photos and their nest-free parts: staged nests cannot say where the bar belongs."""
        fixed = self._options.fusion.model_dump() if self._has_verifier else {}
        by_source, parts = self._real_outcomes(_lenient(replace(model, thresholds=fixed)), "val")
        photos = list(chain(*by_source.values()))
        nests = tally(photos + parts, ("nest",))
        # Labels box a nest in many ways, so whether a photo has one counts for as much as the boxes.
        bar = best_threshold(lambda score: nests.above(score).f1 + photos_right(photos, score).value)
        doubts = [
            ([replace(f, candidate=True) for f in found if f.score < bar], marks) for found, marks in photos
        ]
        return fixed | {
            "nest": bar,
            "candidate": candidate_threshold(doubts, _CANDIDATES_PER_PHOTO, _LOW_SCORE),
        }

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

    def _propose(self, detector: Network, photo: Photo) -> Detections:
        return propose(detector, photo)

    def _search(self, model: Model, photo: Photo) -> list[Finding]:
        return _lenient(model)(photo)

    def _real_outcomes(self, check: NestCheck, split: str) -> tuple[dict[str, list[Outcome]], list[Outcome]]:
        """Whole photos by source (the file name up to its first dash), and their nest-free parts."""
        by_source: dict[str, list[Outcome]] = defaultdict(list)
        parts: list[Outcome] = []
        for labels in self._read(split) + self._backgrounds(split):
            photo = read_photo(labels.path)
            by_source[labels.path.stem.partition("-")[0]].append((check(photo), labels.marks))
            for part in nest_free_parts(photo.width, photo.height, labels.marks):
                parts.append((check(Photo.of(crop(photo.pixels(), part))), ()))
        return by_source, parts

    def _read(self, split: str) -> list[LabelledPhoto]:
        return list(chain(*self._sets(split).values()))

    def _backgrounds(self, split: str) -> list[LabelledPhoto]:
        files = (self._job.data / name / f"{split}.json" for name in self._options.background_sets)
        photos = [photo for file in files if split != "test" for photo in read_coco(file)]
        return [replace(p, marks=()) for p in photos if p.path.name not in self._options.not_backgrounds]

    def _examples_from(self, photos: Sequence[LabelledPhoto], split: str, sprites: int) -> NestExamples:
        self._require_objects(photos, split)
        banked = bank_photos(
            photos, self._job.work / "photos", lambda *size: -(-working_reduction(*size) // 2)
        )
        seed = self._job.recipe.seed + (split != "train")
        return NestExamples(banked, SpriteBank(self._job.work, sprites, seed, render_sprite, STATES))

    @cached_property
    def _examples(self) -> NestExamples:
        return self._examples_from(
            self._read("train") + self._backgrounds("train"), "train", self._options.sprites
        )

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
    return NestCheck(replace(model, thresholds={**model.thresholds, "nest": _LOW_SCORE}))
