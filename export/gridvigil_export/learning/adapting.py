"""The damper and nest tasks, as they train on one line that a model already nearly knows."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial

import torch
from numpy.random import Generator
from torch import nn

from gridvigil.core.model import Model, Network
from gridvigil.inspection.catalogue import CHECKS
from gridvigil.lines import damper
from gridvigil.vision.detections import Detections
from gridvigil.vision.photo import Photo
from gridvigil_export.learning.as_seen import AsSeen
from gridvigil_export.learning.judging import contest
from gridvigil_export.learning.looks import LOOKS
from gridvigil_export.learning.reviews import ReviewedPicture
from gridvigil_export.progress import console
from gridvigil_export.task import Job, Part, Task
from gridvigil_export.tasks.dampers.task import DamperOptions, DamperTask
from gridvigil_export.tasks.detection.mining import mine
from gridvigil_export.tasks.detection.task import DetectionTask, Options
from gridvigil_export.tasks.nests.task import NestOptions, NestTask
from gridvigil_export.training.batches import Batch
from gridvigil_export.training.loop import torch_runtime

_AS_SEEN_SHARE = 0.6
"""The rest are the task's own, whose rendered objects and made damage keep other lines in mind."""
_MOST_TILE_PX = 192
"""One line needs many small steps more than it needs context."""


def adapting_task(job: Job, held_out: Sequence[ReviewedPicture], thresholds: Mapping[str, float]) -> Task:
    """`thresholds` are those of the model that it starts from."""
    if job.recipe.options.get("stage_ious"):  # an R-CNN takes other targets than a dense head
        return NestTask(job)
    task = _AdaptingDampers(job) if job.recipe.task == "damper" else _AdaptingNests(job)
    task.held_out, task.kept_thresholds = held_out, thresholds
    return task


class _Adapting(DetectionTask[Options]):
    held_out: Sequence[ReviewedPicture]
    kept_thresholds: Mapping[str, float]

    def train(self, parts: Mapping[str, Part]) -> None:
        for part in parts.values():
            part.module.to(self._job.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        start = copy.deepcopy(parts)
        propose = partial(self._propose, self._model(start).networks["detector"])
        mine(self._examples.sampler, propose, self._job.work, turn=0)
        with _statistics_kept(parts["detector"].module):
            super().train(parts)
        self._go_halfway_by_default(start, parts)

    def _go_halfway_by_default(self, halfway: Mapping[str, Part], tuned: Mapping[str, Part]) -> None:
        """The whole way costs recall on other lines, so it takes proof."""
        for name, part in halfway.items():
            for weights, target in zip(
                part.module.parameters(), tuned[name].module.parameters(), strict=True
            ):
                weights.data.lerp_(target.data, 0.5)
        checks = (CHECKS[self._job.recipe.task](self._model(parts)) for parts in (halfway, tuned))
        if contest(self.held_out, *checks).verdict == "better":
            console.print("The tuned weights are kept whole, as halfway is clearly worse.")
            return
        console.print("The weights are set halfway between the starting and the tuned ones.")
        for name, part in tuned.items():
            part.module.load_state_dict(halfway[name].module.state_dict())

    def _model(self, parts: Mapping[str, Part]) -> Model:
        networks = {
            name: Network(torch_runtime(part.module, self._job.device), part.input_size, part.labels)
            for name, part in parts.items()
        }
        return Model(networks, self.kept_thresholds)

    def _example(self, network: str, random: Generator) -> Batch:
        examples = self._as_seen if random.random() < _AS_SEEN_SHARE else self._examples
        side_px = self._job.recipe.networks[network].input_size[0]
        if network == "verifier":
            return examples.close_up(random, side_px)
        tile = examples.tile(random, min(side_px, _MOST_TILE_PX))
        return {key: tile[key] for key in ("pixels", "shares", "shapes", "background")}

    def _search_zoom(self, width: int, height: int) -> float:
        return 1

    @cached_property
    def _as_seen(self) -> AsSeen:
        return AsSeen(self._examples.sampler, LOOKS[self._job.recipe.task], self._search_zoom)


class _AdaptingDampers(DamperTask, _Adapting[DamperOptions]):
    def _search_zoom(self, width: int, height: int) -> float:
        return damper.search_zoom(width, height, self._options.fusion.zoom)

    def _propose(self, detector: Network, photo: Photo) -> Detections:
        return damper.propose(detector, photo, most_zoom=self._options.fusion.zoom)


class _AdaptingNests(NestTask, _Adapting[NestOptions]):
    pass


@contextmanager
def _statistics_kept(network: nn.Module) -> Iterator[None]:
    """Batch norms that took on one line's statistics would change what every other line looks like."""

    def keep(*_: object) -> None:
        for layer in network.modules():
            if isinstance(layer, nn.BatchNorm2d):
                layer.eval()

    with network.register_forward_pre_hook(keep):
        yield
