"""The matcher as a task of the toolchain."""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property, partial

import numpy as np
from numpy.random import Generator
from pydantic import Field, PositiveInt

from gridvigil.adapters.inference.bundles import SHIPPED, load_bundle
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.manifest import Evaluation, Rate
from gridvigil.core.model import Model, Pixels
from gridvigil.switches.enrolment.strips import MATCHER, STRIP_SIZE, VERDICTS
from gridvigil_export.disk_cache import cached_array
from gridvigil_export.recipe import Settings
from gridvigil_export.task import Classified, Job, Part
from gridvigil_export.tasks.switches.backgrounds import patch, switchless_photos, textures
from gridvigil_export.tasks.switches.crops import read_crops
from gridvigil_export.tasks.switches.matching.examples import Examples
from gridvigil_export.tasks.switches.matching.muon import Muon
from gridvigil_export.tasks.switches.matching.network import Matcher, matcher_loss
from gridvigil_export.tasks.switches.matching.real_series import RealPoles
from gridvigil_export.tasks.switches.matching.rendered_series import rendered_series
from gridvigil_export.tasks.switches.matching.series import SIZE, Series, banked
from gridvigil_export.training.batches import Batch
from gridvigil_export.training.loop import fit

_INPUT_SIZE = (STRIP_SIZE[0], 4 * STRIP_SIZE[1])
_EXAMPLES_PER_VALIDATION_SERIES = 10


class Options(Settings):
    rendered_series: PositiveInt
    real_series: PositiveInt
    validation_series: PositiveInt
    real_share: float = Field(ge=0, lt=1)
    thresholds: dict[str, float]
    credits: list[str]


class MatcherTask:
    def __init__(self, job: Job) -> None:
        self._job, self._options = job, Options.parse(job.recipe.options, "options")
        (self._stage,) = job.recipe.stages(MATCHER)
        if self._stage.input_size != _INPUT_SIZE:
            raise ConfigurationError(f"input_size: the matcher takes only {list(_INPUT_SIZE)}")

    def credits(self) -> list[str]:
        return ["Substations rendered by this project.", *self._options.credits]

    def parts(self, pretrained: bool) -> dict[str, Part]:
        return {MATCHER: Part(Matcher(), _INPUT_SIZE, VERDICTS)}

    def train(self, parts: Mapping[str, Part]) -> None:
        examples, count = self._training, self._stage.batch_size
        fit(
            self._job,
            MATCHER,
            parts[MATCHER].module,
            lambda rng, _: examples.batch(rng, count),
            matcher_loss,
            optimizer_type=Muon,
        )

    def calibration(self, network: str) -> Iterator[Pixels]:
        rng = np.random.default_rng(self._job.recipe.seed)
        while True:
            yield from self._training.batch(rng, 24)["pixels"][::3]

    def probe(self, network: str) -> Pixels:
        return np.asarray(self._validation["pixels"][:8])

    def thresholds(self, model: Model) -> dict[str, float]:
        return self._options.thresholds

    def evaluate(self, model: Model, split: str) -> Evaluation:
        """On rendered strips, whatever the split: no real picture shows a fault."""
        truth = self._validation["verdict"]
        said = model.networks[MATCHER].run(self._validation["pixels"])[0].argmax(axis=1)
        recalls = {
            name: Rate(hits=int((said[truth == index] == index).sum()), total=int((truth == index).sum()))
            for index, name in enumerate(VERDICTS)
        }
        headline = float(np.mean((said == 0) == (truth == 0)))
        return Evaluation(
            headline_name="rendered: whole told from faulty", headline=headline, recalls=recalls
        )

    def examine(self, model: Model, split: str) -> list[Classified]:
        return []

    @cached_property
    def _validation(self) -> Batch:
        rng, count = np.random.default_rng(0), self._options.validation_series
        series = banked(self._job.work / "series/validation", rendered_series, self._job.recipe.seed, count)
        backgrounds = np.stack([patch([texture], SIZE, rng) for texture in textures(rng)])
        return Examples(series, [], backgrounds, 0).batch(rng, _EXAMPLES_PER_VALIDATION_SERIES * count)

    @cached_property
    def _training(self) -> Examples:
        options, folder, seed = self._options, self._job.work / "series", self._job.recipe.seed
        poles = cache(
            lambda: RealPoles(read_crops(self._job.data, "train"), load_bundle("switch", SHIPPED / "switch"))
        )

        def real_series(rng: Generator) -> Iterator[Series]:
            return poles()(rng)

        real = banked(folder / "real", real_series, seed, options.real_series)
        backgrounds = cached_array(folder / f"backgrounds-{seed}.npy", partial(self._backgrounds, seed))
        rendered = banked(folder / "rendered", rendered_series, seed, options.rendered_series)
        return Examples(rendered, real, backgrounds, options.real_share)

    def _backgrounds(self, seed: int) -> Pixels:
        rng = np.random.default_rng(seed)
        pictures = switchless_photos(self._job.data, "train") + textures(rng)
        return np.stack([patch(pictures, SIZE, rng) for _ in range(self._options.rendered_series)])
