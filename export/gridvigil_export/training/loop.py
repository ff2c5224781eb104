"""The one training loop: seeded by step, so that a resumed run sees the batches it would have seen."""

import math
import os
import pickle
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from gridvigil.core.errors import ConfigurationError, RefusedError
from gridvigil.core.model import Floats, Pixels, Runtime
from gridvigil_export.nets.backbone import freeze_slow_filters
from gridvigil_export.preparing.record import fingerprint
from gridvigil_export.progress import track
from gridvigil_export.task import Job
from gridvigil_export.training import distributed
from gridvigil_export.training.batches import BatchAt, load_batches

Loss = Callable[[tuple[Tensor, ...], Mapping[str, Tensor]], Mapping[str, Tensor]]
"""Outputs and batch in, named terms out. Their sum is minimised."""
_CHECKPOINT_EVERY_S = 60


def choose_device(wanted: str | None) -> str:
    gpus = torch.cuda.device_count() if torch.cuda.is_available() else 0  # it counts those it cannot drive
    present = ["cpu", *(f"cuda:{index}" for index in range(gpus))]
    present += ["cuda"] if len(present) > 1 else []
    if wanted and wanted not in present:
        raise ConfigurationError(f"--device: {wanted} is not one of this machine's: {', '.join(present)}")
    device = wanted or present[-1]
    if device == "cuda" and distributed.process_count() > 1:
        return choose_device(f"cuda:{os.environ['LOCAL_RANK']}")
    return device


def fit(
    job: Job,
    name: str,
    module: nn.Module,
    batch_at: BatchAt,
    loss: Loss,
    until_step: int | None = None,
    optimizer_type: type[torch.optim.AdamW] = torch.optim.AdamW,
) -> None:
    """Train `module` as the recipe's `networks.<name>` says, continuing from its checkpoint.

    `until_step` pauses the run there.
    """
    stage = job.recipe.networks[name]
    last_step = min(until_step or stage.steps, stage.steps)
    module.to(job.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    if job.device == "cpu" and stage.pretrained:
        freeze_slow_filters(module)
    paces: dict[float, list[nn.Parameter]] = {1.0: []}
    for key, weights in module.named_parameters():
        if weights.ndim > 1:
            paces.setdefault(stage.backbone_pace if key.startswith("backbone.") else 1.0, []).append(weights)
    groups = [
        *({"params": ps, "weight_decay": stage.weight_decay, "pace": pace} for pace, ps in paces.items()),
        {"params": [p for p in module.parameters() if p.ndim <= 1], "weight_decay": 0.0},
    ]
    optimizer = optimizer_type(groups, fused=True)
    checkpoint = _Checkpoint(job, name, module, optimizer)
    recent: dict[str, float] = {}

    def status() -> str:
        return " ".join(f"{term} {value:.3f}" for term, value in recent.items())

    first_step = checkpoint.restore()
    distributed.start_together(module, first_step, job.device)
    steps = range(first_step, last_step)
    for step, batch in zip(
        track(steps, f"Training {name}", status), load_batches(job, batch_at, steps), strict=True
    ):
        for group in optimizer.param_groups:
            group["lr"] = group.get("pace", 1.0) * stage.learning_rate * _warm_cosine(step, stage.steps)
        with _autocast(job.device):
            outputs = module.train()(batch["pixels"])
        terms = loss(tuple(output.float() for output in outputs), batch)
        optimizer.zero_grad()
        torch.autograd.backward(torch.stack(list(terms.values())).sum())
        distributed.average(module)
        if not nn.utils.clip_grad_norm_(module.parameters(), 5.0).isfinite():
            raise RefusedError(f"{name} diverged at step {step}: lower its learning_rate")
        optimizer.step()
        for term, value in terms.items():
            recent[term] = 0.98 * recent.get(term, value.item()) + 0.02 * value.item()
        checkpoint.save_if_due(step + 1, last=step + 1 == last_step)
    module.eval()


def torch_runtime(module: nn.Module, device: str) -> Runtime:
    """Lets the device's checks run a network in training, to mine its mistakes."""

    def run(batch: Pixels) -> list[Floats]:
        with torch.no_grad(), _autocast(device):
            outputs = module.eval()(torch.from_numpy(np.ascontiguousarray(batch)).to(device))
        return [output.float().cpu().numpy() for output in outputs]

    return run


def _warm_cosine(step: int, steps: int) -> float:
    return min(1.0, (step + 1) / (0.03 * steps)) * (0.505 + 0.495 * math.cos(math.pi * step / steps))


def _autocast(device: str) -> torch.autocast:
    # Emulated bf16 is several times slower than plain floats.
    native = torch.cpu._is_avx512_bf16_supported() if device == "cpu" else torch.cuda.is_bf16_supported(False)
    return torch.autocast(torch.device(device).type, torch.bfloat16, enabled=native)


class _Checkpoint:
    def __init__(self, job: Job, name: str, module: nn.Module, optimizer: torch.optim.Optimizer) -> None:
        self._path: Path = job.work / f"{name}.checkpoint"
        self._run = f"{job.recipe.networks[name]}, seed {job.recipe.seed}, data {job.data.resolve()}"
        if job.recipe.start_from:
            self._run += f", from {job.recipe.start_from}"
        if labels := fingerprint(job.data, job.recipe.task):
            self._run += f", labels {labels}"
        self._module, self._optimizer = module, optimizer
        self._saved_at = time.monotonic()

    def restore(self) -> int:
        if not self._path.exists():
            return 0
        # The folder also holds mistakes mined by that run, so deleting the checkpoint alone is not enough.
        advice = f"delete {self._path.parent}, or choose another --work"
        try:
            state = torch.load(self._path, map_location="cpu", weights_only=True)
            if state["run"] != self._run:
                raise ConfigurationError(
                    f"{self._path} belongs to another run: {advice}\n"
                    f"  that run: {state['run']}\n  this run: {self._run}"
                )
            self._module.load_state_dict(state["module"])
        except (EOFError, OSError, RuntimeError, pickle.UnpicklingError) as error:
            raise ConfigurationError(f"{self._path} is damaged, or fits another network: {advice}") from error
        self._optimizer.load_state_dict(state["optimizer"])
        return int(state["step"])

    def save_if_due(self, step: int, last: bool) -> None:
        if distributed.rank() or (not last and time.monotonic() - self._saved_at < _CHECKPOINT_EVERY_S):
            return
        state = {"module": self._module.state_dict(), "optimizer": self._optimizer.state_dict()}
        partial = self._path.with_suffix(".partial")
        torch.save(state | {"run": self._run, "step": step}, partial)
        partial.replace(self._path)
        self._saved_at = time.monotonic()
