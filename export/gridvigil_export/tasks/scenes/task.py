"""Trains and scores the scene network."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count, cycle, islice, product
from pathlib import Path

import numpy as np
from numpy.random import Generator
from pydantic import Field, PositiveInt

from gridvigil.adapters.media.photos import read_photo
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.findings import Finding
from gridvigil.core.manifest import Evaluation, Rate
from gridvigil.core.model import Model, Pixels
from gridvigil.lines.scene import LABELS, VERDICTS, SceneCheck, label_for
from gridvigil.vision.resizing import window_matrix
from gridvigil_export.evaluation.classes import Confusion
from gridvigil_export.evaluation.detection import Tally, best_threshold, tally
from gridvigil_export.nets.scene import SceneNet, scene_loss
from gridvigil_export.preparing.labels import LabelledPhoto, read_class_folders, read_coco
from gridvigil_export.recipe import Settings
from gridvigil_export.task import Classified, Job, Part
from gridvigil_export.tasks.detection.bank import BankedPhoto, bank_photos
from gridvigil_export.tasks.detection.sprites import SpriteBank
from gridvigil_export.tasks.scenes.examples import SceneExamples, spoil, varied_view
from gridvigil_export.tasks.scenes.strings import read_traces, render_string
from gridvigil_export.training.batches import Batch, stacked
from gridvigil_export.training.loop import fit

_STRINGS = ("single", "double")
_LOW_SCORE = 0.15


class SceneOptions(Settings):
    sets: list[str] = Field(min_length=1)
    """Folders under --data, each with SPLIT/none, SPLIT/unclear and SPLIT/clear."""
    box_sets: tuple[str, ...] = ()
    """Folders with COCO files that box insulators."""
    traced_sets: tuple[str, ...] = ()
    """Folders with COCO files, whose training photos are used if traced_strings.toml names them."""
    credits: tuple[str, ...] = ()
    pyramid_width: PositiveInt = 40
    head_width: PositiveInt = 96
    sprites: PositiveInt = 400
    views_per_label: PositiveInt = 300


class SceneTask:
    def __init__(self, job: Job) -> None:
        self._job, self._options = job, SceneOptions.parse(job.recipe.options, "options")
        (self._stage,) = job.recipe.stages("scene")
        width, height = self._stage.input_size
        if width < height or width % 32 or height % 32:
            raise ConfigurationError("networks.scene.input_size: give multiples of 32, the longer first")

    def credits(self) -> list[str]:
        options = self._options
        sets = (*options.sets, *options.box_sets, *options.traced_sets)
        return [*(options.credits or sets), "Insulator strings rendered by this toolchain."]

    def parts(self, pretrained: bool) -> dict[str, Part]:
        stage, widths = self._stage, (self._options.pyramid_width, self._options.head_width)
        net = SceneNet(stage.backbone, pretrained and stage.pretrained, *widths, len(VERDICTS))
        return {"scene": Part(net, stage.input_size, VERDICTS, float_from=("head", "squeeze"))}

    def train(self, parts: Mapping[str, Part]) -> None:
        def batch_at(random: Generator, step: int) -> Batch:
            return stacked(self._examples.example(random) for _ in range(self._stage.batch_size))

        fit(self._job, "scene", parts["scene"].module, batch_at, scene_loss)

    def calibration(self, network: str) -> Iterator[Pixels]:
        return (self._examples.shot(np.random.default_rng([7, index])).pixels for index in count())

    def probe(self, network: str) -> Pixels:
        width, height = self._stage.input_size
        pictures = np.full((4, width, width, 3), 150, np.uint8)
        for index, (picture, zoom) in enumerate(zip(pictures[1:], (0.3, 1, 1.6), strict=True)):
            sprite = render_string(np.random.default_rng(index), _STRINGS[index % 2])
            sprite.paste(picture, window_matrix(sprite.outline[:2].mean(0), zoom, height, 15), 1, 0, 0.5)
        return np.ascontiguousarray(pictures[:, :height])

    def thresholds(self, model: Model) -> dict[str, float]:
        model = replace(model, thresholds={"unclear": 0.5, "insulator": 0.4})
        boxes, check = self._insulators(model, "val"), SceneCheck(model)
        views = [(label, check.weigh(pixels, self._stage.input_size)[1]) for label, pixels in self._views()]
        return {
            "unclear": best_threshold(
                lambda bar: sum(label_for(odds, bar) == label for label, odds in views)
            ),
            "insulator": best_threshold(lambda bar: boxes.above(bar).f1) if boxes.labelled else 0.4,
        }

    def evaluate(self, model: Model, split: str) -> Evaluation:
        real = [(each.label, each.said) for each in self.examine(model, split)]
        confusion = Confusion(real)
        details: dict[str, Rate | float] = {"real: accuracy": confusion.accuracy}
        details |= {f"real: {a} called {b}": confusion.called(a, b) for a, b in product(LABELS, LABELS)}
        if (boxes := self._insulators(model, split)).labelled:
            shown = boxes.above(model.thresholds["insulator"])
            details["insulator boxes: AP50"] = boxes.average_precision
            details |= {
                "insulator boxes: precision": shown.precision,
                "insulator boxes: recall": shown.recall,
            }
        pooled = real
        if split == "val":
            check, size = SceneCheck(model), self._stage.input_size
            pooled = real + [(label, check.read(pixels, size).label) for label, pixels in self._views()]
            details |= self._reasons(check)
        return Evaluation(
            headline_name="accuracy, with mirrored and cropped views" if split == "val" else "accuracy",
            headline=Confusion(pooled).accuracy.value,
            recalls=Confusion(pooled).recalls(LABELS),
            details=details,
        )

    def examine(self, model: Model, split: str) -> list[Classified]:
        check, results = SceneCheck(model), []
        for path, label in self._labelled(split):
            photo = read_photo(path)
            finding, odds = check.weigh(check.shrink(photo), (photo.width, photo.height))
            results.append(Classified(path, label, finding.label, odds))
        return results

    def _views(self) -> Iterator[tuple[str, Pixels]]:
        """Enough views of each label for the gate to see what quantizing costs."""
        random = np.random.default_rng(0)
        for label in LABELS:
            photos = [photo for photo, its in self._banked_labelled("val") if its == label]
            for photo in islice(cycle(photos), self._options.views_per_label):
                yield label, varied_view(photo, label, self._stage.input_size, random)

    def _reasons(self, check: SceneCheck) -> dict[str, Rate | float]:
        random, size = np.random.default_rng(0), self._stage.input_size
        clear = [check.shrink(read_photo(path)) for path, label in self._labelled("val") if label == "clear"]
        return {
            f"clear views made {reason}: that reason given": Confusion(
                [(reason, check.read(spoil(pixels, reason, random), size).reason) for pixels in clear]
            ).accuracy
            for reason in ("blurred", "dark")
        }

    def _insulators(self, model: Model, split: str) -> Tally:
        check, outcomes = (
            SceneCheck(replace(model, thresholds={**model.thresholds, "insulator": _LOW_SCORE})),
            [],
        )
        for labels in self._boxed(self._options.box_sets, split):
            photo = read_photo(labels.path)
            found = check.locate(check.shrink(photo), (photo.width, photo.height))
            scored = zip(found.scores.tolist(), found.boxes.tolist(), strict=True)
            outcomes.append(([Finding("scene", "insulator", *each) for each in scored], labels.marks))
        return tally(outcomes, ("insulator",))

    def _labelled(self, split: str) -> list[tuple[Path, str]]:
        folders = (self._job.data / name / split for name in self._options.sets)
        pictures = [picture for folder in folders for picture in read_class_folders(folder, LABELS)]
        if not pictures:
            raise ConfigurationError(f"the {split} split holds no picture")
        return pictures

    def _boxed(self, sets: Sequence[str], split: str) -> list[LabelledPhoto]:
        return [photo for name in sets for photo in read_coco(self._job.data / name / f"{split}.json")]

    def _bank(self, photos: Sequence[LabelledPhoto], views_across: int) -> list[BankedPhoto]:
        def reduction_for(width: int, height: int) -> int:
            return 1 << max(
                0, (max(width, height) // (views_across * self._stage.input_size[0])).bit_length() - 1
            )

        return bank_photos(photos, self._job.work / "photos", reduction_for)

    def _banked_labelled(self, split: str) -> list[tuple[BankedPhoto, str]]:
        pictures = self._labelled(split)
        banked = self._bank([LabelledPhoto(path, (), path.name) for path, _ in pictures], 1)
        return [(photo, label) for photo, (_, label) in zip(banked, pictures, strict=True)]

    @cached_property
    def _examples(self) -> SceneExamples:
        options, traces = self._options, read_traces()
        traced = self._bank(
            [p for p in self._boxed(options.traced_sets, "train") if p.path.name in traces], 3
        )
        return SceneExamples(
            self._banked_labelled("train"),
            self._bank(self._boxed(options.box_sets, "train"), 1),
            [(photo, traces[photo.labels.path.name]) for photo in traced],
            SpriteBank(self._job.work, options.sprites, self._job.recipe.seed, render_string, _STRINGS),
            self._stage.input_size,
        )
