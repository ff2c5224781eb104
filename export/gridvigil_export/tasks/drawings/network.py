"""The symbol detectors. They take ink, [count, height, width, 1], where the other networks take BGR.

Both give, at stride 8: the logit that a symbol is there, its coded box, and each label's share.
"""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

from gridvigil.drawing.symbols import LABELS
from gridvigil_export.nets.backbone import Backbone
from gridvigil_export.nets.dense import DenseDetector, dense_loss
from gridvigil_export.nets.pyramid import conv_block
from gridvigil_export.nets.rcnn import RegionDetector

PLAIN = "plain"
"""In a recipe, in place of a timm name."""
_LABEL_WEIGHT = 1.5
"""In a style that is new to the network, wrong labels are about as common as misses, and do more harm."""


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(conv_block(width, width), conv_block(width, width)[:2])

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(features + self.layers(features))


class _PlainBackbone(Backbone):
    """Plain convolutions. Ink holds so little that they can start at stride 4, on blocks of 16 pixels."""

    def __init__(self) -> None:
        nn.Module.__init__(self)
        self.channels = [64, 96, 128]
        stem = (conv_block(16, 32), conv_block(32, 32))
        self.levels = nn.ModuleList([
            nn.Sequential(*stem, conv_block(32, 64, stride=2), _Residual(64)),
            nn.Sequential(conv_block(64, 96, stride=2), _Residual(96)),
            nn.Sequential(conv_block(96, 128, stride=2), conv_block(128, 128)),
        ])  # fmt: skip

    def forward(self, pixels: Tensor) -> list[Tensor]:
        maps = [functional.pixel_unshuffle(pixels.permute(0, 3, 1, 2).float() * (1 / 255), 4)]
        if self.training:
            maps[0] = maps[0].contiguous(memory_format=torch.channels_last)
        for level in self.levels:
            maps.append(level(maps[-1]))
        return maps[1:]


class _TimmBackbone(Backbone):
    def forward(self, pixels: Tensor) -> list[Tensor]:
        return super().forward(pixels.expand(-1, -1, -1, 3))


def ink_backbone(name: str, pretrained: bool) -> Backbone:
    return _PlainBackbone() if name == PLAIN else _TimmBackbone(name, (8, 16, 32), pretrained)


class DenseSymbols(DenseDetector):
    def __init__(self, backbone: Backbone, width: int) -> None:
        super().__init__(backbone, False, width, repeats=0)
        self.labeller = nn.Conv2d(width, len(LABELS), 1)

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        features = self.fuse(self.backbone(pixels))
        labels = self.labeller(features)
        return *self.predict(features), labels if self.training else labels.softmax(1)

    def loss(self, outputs: tuple[Tensor, ...], batch: Mapping[str, Tensor]) -> dict[str, Tensor]:
        positive = batch["shares"] > 0
        logits, shares = outputs[2].permute(0, 2, 3, 1)[positive], batch["shares"][positive]
        entropy = functional.cross_entropy(
            logits, batch["labels"][positive], reduction="none", label_smoothing=0.01
        )
        mislabelling = (entropy * shares).sum() / shares.sum().clamp(min=1)
        return dense_loss(outputs, batch) | {"label": _LABEL_WEIGHT * mislabelling}


class RegionSymbols(RegionDetector):
    """Faster R-CNN."""

    def __init__(self, backbone: Backbone, width: int, hidden: int, proposals: int) -> None:
        super().__init__(
            backbone,
            False,
            width,
            0,
            stage_ious=[0.5],
            classes=len(LABELS),
            hidden=hidden,
            proposals=proposals,
        )

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        outputs = super().forward(pixels)
        if self.training:
            return outputs
        verdicts, shapes = outputs
        return verdicts.amax(1, keepdim=True), shapes, verdicts.softmax(1)
