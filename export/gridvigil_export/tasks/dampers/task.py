"""Trains and scores the damper detector and its verifier."""

from dataclasses import replace
from functools import cached_property, partial
from itertools import chain

import numpy as np
from pydantic import Field, NonNegativeInt, PositiveInt

from gridvigil.adapters.media.photos import read_photo
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.findings import Finding
from gridvigil.core.manifest import Evaluation
from gridvigil.core.model import Model, Network, Pixels
from gridvigil.lines.damper import VERDICTS, DamperCheck, propose, working_reduction
from gridvigil.vision.detections import Detections
from gridvigil.vision.photo import Photo
from gridvigil_export.evaluation.detection import Outcome, best_threshold, candidate_threshold, tally
from gridvigil_export.nets.dense import DenseDetector
from gridvigil_export.nets.efficientdet import EfficientDet
from gridvigil_export.nets.transformer import is_transformer
from gridvigil_export.nets.verifier import Verifier
from gridvigil_export.nets.vgg_verifier import VggVerifier
from gridvigil_export.preparing.labels import read_coco
from gridvigil_export.recipe import SHIPPED
from gridvigil_export.task import Job, Part
from gridvigil_export.tasks.dampers.examples import DamperExamples
from gridvigil_export.tasks.dampers.grounds import town_photos
from gridvigil_export.tasks.dampers.pasting import hang
from gridvigil_export.tasks.dampers.scoring import LABELS, score_dampers
from gridvigil_export.tasks.dampers.sprites import STATE_CYCLE, STATES, render_sprite
from gridvigil_export.tasks.detection.bank import View, bank_photos
from gridvigil_export.tasks.detection.sampling import Sampler
from gridvigil_export.tasks.detection.sprites import SpriteBank
from gridvigil_export.tasks.detection.task import DetectionOptions, DetectionTask, Fusion

_LOW_SCORE = 0.2
_CANDIDATES_PER_PHOTO = 0.25
"""What a reviewer will bear."""
_SCENE_PX = 512


class DamperFusion(Fusion):
    zoom: float = Field(default=1.5, ge=1, le=2)
    """The most that a photo is magnified for the search."""
    rescan: bool = True
    """The detector looks again at each proposal, close up, before the verifier does."""
    shortest_px: NonNegativeInt = 28
    """Anything shorter is not reported: most are specks, and the labels stop there."""
    shortest_damaged_px: NonNegativeInt = 32
    """Below this a head is a few pixels, and its absence raises no alarm."""
    alarm: float = Field(default=0.7, ge=0, lt=1)
    """The least score of `damaged`. Clutter that only just passes for a damper mostly lacks heads."""
    detector_weight: float = Field(default=0.4, gt=0, le=1)


class DamperOptions(DetectionOptions):
    fusion: DamperFusion = DamperFusion()
    extra_training: tuple[str, ...] = ()
    """More COCO files, beside the shipped recipes or absolute, whose file names start at --data."""
    paper_networks: bool = False
    """EfficientDet's own pyramid, and a verifier that keeps its backbone's dense layers."""
    sprites: PositiveInt = 12_000
    towns: NonNegativeInt = 0
    """Rendered pictures of built-up ground, to train on and to lay behind dampers."""
    rendered_scenes: PositiveInt = 400
    mine_every_steps: PositiveInt = 1500


class DamperTask(DetectionTask[DamperOptions]):
    labels = LABELS

    def __init__(self, job: Job) -> None:
        super().__init__(job, DamperOptions)
        self._stages = job.recipe.stages("detector", "verifier")
        for name, multiple in (
            ("detector", 32),
            ("verifier", 1 if is_transformer(self._stages[1].backbone) else 16),
        ):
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
        first = self._stages[0]
        pyramid = (self._options.pyramid_width, self._options.pyramid_repeats)
        paper = self._options.paper_networks
        finder, judge = (EfficientDet, VggVerifier) if paper else (DenseDetector, Verifier)
        detector = finder(first.backbone, pretrained and first.pretrained, *pyramid)
        return {
            "detector": Part(detector, first.input_size, ("damper",), float_from=("head",), any_size=True),
            "verifier": self._verifier_part(VERDICTS, pretrained, judge),
        }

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
        # A damaged verdict needs two chances in three: real damage is too rare to tune that on.
        fixed = self._options.fusion.model_dump() | {"damaged": 0.65}
        lenient = replace(model, thresholds=fixed | {"damper": _LOW_SCORE, "candidate": 1})
        dampers = score_dampers(list(chain(*self._real_outcomes(lenient, "val").values()))).any
        fixed["damper"] = best_threshold(lambda score: dampers.above(score).f1)
        outcomes = list(
            chain(
                *self._real_outcomes(replace(model, thresholds=fixed | {"candidate": 0.05}), "val").values()
            )
        )
        return fixed | {"candidate": candidate_threshold(outcomes, _CANDIDATES_PER_PHOTO, 0.05)}

    def evaluate(self, model: Model, split: str) -> Evaluation:
        groups = {f"real {name}": found for name, found in self._real_outcomes(model, split).items()}
        if split == "val":
            check = DamperCheck(model)
            groups["rendered"] = [
                (check.with_candidates(Photo.of(view.pixels)), view.marks) for view in self._scenes
            ]
        pooled = list(chain(*groups.values()))
        return Evaluation(
            headline_name="F1 of any damper, all sets pooled",
            headline=score_dampers(pooled).any.f1,
            recalls={label: tally(pooled, (label,)).recall for label in LABELS},
            details={
                k: v for name, each in groups.items() for k, v in score_dampers(each).figures(name).items()
            },
        )

    def _propose(self, detector: Network, photo: Photo) -> Detections:
        return propose(detector, photo)

    def _search(self, model: Model, photo: Photo) -> list[Finding]:
        return DamperCheck(replace(model, thresholds={**model.thresholds, "damper": _LOW_SCORE}))(photo)

    def _real_outcomes(self, model: Model, split: str) -> dict[str, list[Outcome]]:
        check = DamperCheck(model)
        return {
            name: [(check.with_candidates(read_photo(photo.path)), photo.marks) for photo in photos]
            for name, photos in self._sets(split).items()
        }

    def _examples_from(self, split: str, sprites: int, seed: int) -> DamperExamples:
        photos = list(chain(*self._sets(split).values()))
        for name in self._options.extra_training if split == "train" else ():
            photos += read_coco(SHIPPED / name, self._job.data)
        self._require_objects(photos, split)
        bank = partial(bank_photos, folder=self._job.work / "photos", reduction_for=working_reduction)
        banked, count = bank(photos), self._options.towns if split == "train" else 0
        towns = town_photos(self._job.work / "towns", count, Sampler(banked, lambda _: 1))
        rendered = SpriteBank(self._job.work, sprites, seed, render_sprite, STATE_CYCLE)
        return DamperExamples(banked, rendered, bank(towns))

    @cached_property
    def _examples(self) -> DamperExamples:
        return self._examples_from("train", self._options.sprites, self._job.recipe.seed)

    @cached_property
    def _scenes(self) -> list[View]:
        scenes = self._options.rendered_scenes
        examples = self._examples_from("val", 5 * scenes, self._job.recipe.seed + 1)
        return [examples.scene(np.random.default_rng(index), _SCENE_PX) for index in range(scenes)]
