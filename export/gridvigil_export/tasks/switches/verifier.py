"""The second opinion on a pole: a self-supervised transformer, which knows real things better."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

from gridvigil.switches.reading.check import CLASSES
from gridvigil_export.nets.backbone import normalised
from gridvigil_export.nets.transformer import tuned_transformer
from gridvigil_export.tasks.switches.losses import NO_LABEL, mask_loss

_TUNED_SHARE = 0.67
_CELLS_PER_PATCH = 4


class SwitchVerifier(nn.Module):
    """Gives a logit for each class. In training it also draws insulators and blade, to learn faster."""

    def __init__(self, backbone: str, pretrained: bool, size: tuple[int, int]) -> None:
        super().__init__()
        self.backbone = body = tuned_transformer(backbone, pretrained, size, _TUNED_SHARE)
        self.head = nn.Sequential(nn.Dropout(0.1), nn.Linear(2 * body.embed_dim, len(CLASSES)))
        self.parts = nn.Linear(body.embed_dim, 2 * _CELLS_PER_PATCH**2)
        nn.init.constant_(self.parts.bias, -2.5)

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        tokens = self.backbone.forward_features(normalised(pixels)) / 4
        patches = tokens[:, self.backbone.num_prefix_tokens :]
        logits = self.head(torch.cat([tokens[:, 0], patches.mean(1)], 1))
        if not self.training:
            return (logits,)
        grid = self.parts(patches).transpose(1, 2).unflatten(2, self.backbone.patch_embed.grid_size)
        return logits, functional.pixel_shuffle(grid, _CELLS_PER_PATCH)


def verifier_loss(outputs: tuple[Tensor, ...], batch: Mapping[str, Tensor]) -> dict[str, Tensor]:
    logits, parts = outputs
    wanted = functional.adaptive_avg_pool2d(batch["parts"], (parts.shape[2], parts.shape[3]))
    return {
        "class": functional.cross_entropy(
            logits, batch["label"], ignore_index=NO_LABEL, label_smoothing=0.02
        ),
        "parts": mask_loss(parts[batch["drawn"]], wanted[batch["drawn"]]),
    }
