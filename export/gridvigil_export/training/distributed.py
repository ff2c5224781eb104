"""Training in several processes under torchrun. Alone, every function here does nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

import torch
from torch import distributed, nn

from gridvigil.core.errors import ConfigurationError

_PATIENCE = timedelta(hours=12)  # one process may render or mine for long while the others wait


def process_count() -> int:
    return int(os.environ.get("WORLD_SIZE", 1))


def rank() -> int:
    """Process 0 alone writes checkpoints, and goes on from training to the bundle."""
    return int(os.environ.get("RANK", 0)) if process_count() > 1 else 0


@contextmanager
def process_group(device: str) -> Iterator[None]:
    if process_count() == 1:
        yield
        return
    if device != "cpu":
        torch.cuda.set_device(device)
    distributed.init_process_group("gloo" if device == "cpu" else "nccl", timeout=_PATIENCE)
    try:
        yield
        distributed.barrier()
    finally:
        distributed.destroy_process_group()


def start_together(module: nn.Module, step: int, device: str) -> None:
    if process_count() == 1:
        return
    first_step = torch.tensor([step], device=device)
    distributed.broadcast(first_step, 0)
    if first_step.item() != step:
        raise ConfigurationError(
            "the processes found different checkpoints: they must share one --work folder"
        )
    for tensor in module.state_dict().values():
        shared = tensor.contiguous()
        distributed.broadcast(shared, 0)
        tensor.copy_(shared)


def average(module: nn.Module) -> None:
    """Gradients and batch-norm statistics, so that every process holds the very same network.

    Unlike DistributedDataParallel, this lets a loss call parts of the network, as R-CNN stages do.
    """
    if process_count() == 1:
        return
    tensors = [buffer for name, buffer in module.named_buffers() if name.endswith(("_mean", "_var"))]
    for parameter in module.parameters():
        if parameter.requires_grad:
            parameter.grad = torch.zeros_like(parameter) if parameter.grad is None else parameter.grad
            tensors.append(parameter.grad)
    flat = torch.cat([tensor.flatten() for tensor in tensors]) / process_count()
    distributed.all_reduce(flat)
    for tensor, mean in zip(tensors, torch.split(flat, [t.numel() for t in tensors]), strict=True):
        tensor.copy_(mean.view(tensor.shape))
