"""Muon, for convolutions. The one in torch takes only matrices."""

from typing import Any

import torch
from torch import Tensor

_MOMENTUM = 0.93


class Muon(torch.optim.AdamW):
    """Steps each layer's filters along their orthogonalised momentum, and leaves the biases to AdamW."""

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weights in (one for one in group["params"] if one.ndim > 1 and one.grad is not None):
                state = self.state[weights]
                state.setdefault("step", torch.zeros(()))  # AdamW looks for it in a checkpoint
                momentum = state.setdefault("momentum", torch.zeros_like(weights)).lerp_(
                    weights.grad, 1 - _MOMENTUM
                )
                update = _orthogonal(weights.grad.lerp(momentum, _MOMENTUM).flatten(1))
                # Scaled to the size of AdamW's steps, so that one learning rate serves both.
                weights.mul_(1 - group["lr"] * group["weight_decay"])
                weights.sub_(
                    update.reshape(weights.shape), alpha=group["lr"] * 0.2 * max(update.shape) ** 0.5
                )
                weights.grad = None
        super().step(closure)


def _orthogonal(matrix: Tensor) -> Tensor:
    """By Newton-Schulz iteration."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix
