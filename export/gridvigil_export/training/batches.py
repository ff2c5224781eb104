"""A run's batches. Each is seeded by its step, so neither workers nor a resumed run change what is seen."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import cv2
import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from gridvigil.adapters.inference.runtimes import usable_cores
from gridvigil_export.task import Job
from gridvigil_export.training import distributed

Batch = Mapping[str, NDArray[Any]]
"""The network's input under "pixels", and whatever the loss needs. One example has the same keys."""
BatchAt = Callable[[Generator, int], Batch]
_MOST_WORKERS = 16


def stacked(examples: Iterable[Batch]) -> Batch:
    listed = list(examples)
    return {key: np.stack([example[key] for example in listed]) for key in listed[0]}


def usual_workers(device: str) -> int:
    """A GPU eats batches faster than a few cores make them. On the CPU, training needs most cores itself."""
    cores = usable_cores() // distributed.process_count()
    return cores // 4 if device == "cpu" else min(max(cores - 1, 0), _MOST_WORKERS)


def load_batches(job: Job, batch_at: BatchAt, steps: range) -> Iterator[dict[str, Tensor]]:
    """On the job's device. Under torchrun, each process draws a batch of its own at every step."""
    loader = DataLoader(
        _BySteps(batch_at, job.recipe.seed, distributed.rank()),
        batch_size=None,
        sampler=steps,
        num_workers=job.workers,
        # Forked workers share the mapped photos and the mined mistakes. OpenCV's threads do not survive it.
        multiprocessing_context="fork" if job.workers else None,
        worker_init_fn=lambda _: cv2.setNumThreads(0),
        pin_memory=job.device != "cpu",
    )
    for step, batch in zip(steps, loader, strict=True):
        torch.manual_seed(int(np.random.default_rng([job.recipe.seed, step]).integers(2**31)))  # for dropout
        yield {key: value.to(job.device, non_blocking=True) for key, value in batch.items()}


class _BySteps(Dataset[Batch]):
    def __init__(self, batch_at: BatchAt, seed: int, rank: int) -> None:
        self._batch_at, self._seed, self._rank = batch_at, seed, rank

    def __getitem__(self, step: int) -> Batch:
        return dict(self._batch_at(np.random.default_rng([self._seed, step, self._rank]), step))
