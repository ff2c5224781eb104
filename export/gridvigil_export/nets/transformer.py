"""A self-supervised vision transformer as the second look. It does far better at new sites than a ResNet."""

from typing import Any

import torch
from torch import Tensor, nn

from gridvigil.core.errors import ConfigurationError
from gridvigil_export.nets.backbone import normalised, timm_network

_SQUEEZED, _HIDDEN = 16, 128
_USUAL_BOX = (0.2, 0.3, 0.8, 0.7)


def is_transformer(backbone: str) -> bool:
    return "vit" in backbone.split("_")


def tuned_transformer(backbone: str, pretrained: bool, size: tuple[int, int], tuned_share: float) -> Any:
    """Only the matrices of the last `tuned_share` of its blocks learn."""
    body: Any = timm_network(backbone, pretrained, img_size=size[::-1], num_classes=0)
    if any(side % (patch_px := body.patch_embed.patch_size[0]) for side in size):
        raise ConfigurationError(f"input_size: {backbone} needs multiples of {patch_px}")
    body.requires_grad_(False)
    for weights in body.blocks[round(len(body.blocks) * (1 - tuned_share)) :].parameters():
        weights.requires_grad_(weights.ndim > 1)
    return body


class TransformerVerifier(nn.Module):
    """Gives [count, classes], logits while it trains and probabilities otherwise, and the object's box.

    The box is [count, 4], as shares of the close-up.
    """

    def __init__(
        self, backbone: str, pretrained: bool, size: tuple[int, int], classes: int, tuned_share: float
    ) -> None:
        super().__init__()
        self.backbone = body = tuned_transformer(backbone, pretrained, size, tuned_share)
        self.squeeze = nn.Linear(body.embed_dim, _SQUEEZED)
        # Not pooled: a neighbour at the edge of the crop must not vote like the object in its middle.
        features = body.embed_dim + _SQUEEZED * body.patch_embed.num_patches
        last = nn.Linear(_HIDDEN, classes + 4)
        self.head = nn.Sequential(nn.Dropout(0.1), nn.Linear(features, _HIDDEN), nn.ReLU(), last)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        tokens = self.backbone.forward_features(normalised(pixels))
        logits, box = self._answers(tokens[:, 0], tokens[:, self.backbone.num_prefix_tokens :])
        return (logits if self.training else logits.softmax(1)), box / 8 + box.new_tensor(_USUAL_BOX)

    def _answers(self, summary: Tensor, patches: Tensor) -> tuple[Tensor, Tensor]:
        answers = self.head(torch.cat([summary, self.squeeze(patches).flatten(1)], 1) / 2).float()
        return answers[:, :-4], answers[:, -4:]


class TextureVerifier(TransformerVerifier):
    """For what has no shape of its own, as a nest. The verdict is linear in the mean of the middle patches.

    That leaves too few weights to learn a hundred objects by heart.
    """

    def __init__(
        self, backbone: str, pretrained: bool, size: tuple[int, int], classes: int, tuned_share: float
    ) -> None:
        super().__init__(backbone, pretrained, size, 0, tuned_share)
        self.verdict = nn.Linear(2 * self.backbone.embed_dim, classes)

    def _answers(self, summary: Tensor, patches: Tensor) -> tuple[Tensor, Tensor]:
        rows, columns = self.backbone.patch_embed.grid_size
        grid = torch.unflatten(patches, 1, (rows, columns))
        middle = grid[:, rows // 4 : rows - rows // 4, columns // 4 : columns - columns // 4].mean((1, 2))
        _, box = super()._answers(summary, patches)
        return self.verdict(torch.cat([summary, middle], 1) / 2).float(), box
