"""One network that classifies a pole, draws its parts and finds poles in a tile."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from gridvigil.switches.reading.check import CLASSES
from gridvigil_export.nets import six_layers
from gridvigil_export.nets.backbone import Backbone
from gridvigil_export.nets.pooling import SpatiallyWeightedPooling
from gridvigil_export.nets.pyramid import conv_block, doubled

FLOAT_LAYERS = ("heads.weighted",)
_WIDTHS = (24, 48, 96, 96)
_POOLED_CHANNELS, _MASKS, _EMBEDDING = 96, 6, 64


class _Head(nn.Module):
    def __init__(self, pooling: SpatiallyWeightedPooling) -> None:
        super().__init__()
        self.pooling = pooling
        self.embed = nn.Sequential(nn.Dropout(0.1), nn.Linear(pooling.features, _EMBEDDING))
        self.decide = nn.Sequential(nn.ReLU(), nn.Linear(_EMBEDDING, len(CLASSES) + 1))

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        embedding = self.embed(self.pooling(features))
        return self.decide(embedding), embedding


class SwitchNetwork(nn.Module):
    """Outputs, after the count:

    - verdict [5]: a logit for each class, then the travel;
    - embedding [64];
    - parts [3, rows / 2, columns / 2]: logits of insulator, blade and contact;
    - poles [5, rows / 8, columns / 8]: a logit and a box, coded as in `gridvigil.vision.dense`.
    """

    def __init__(self, backbone: str, pretrained: bool, input_size: tuple[int, int]) -> None:
        super().__init__()
        published = backbone == six_layers.NAME
        self.backbone = (
            six_layers.SixLayers() if published else Backbone(backbone, (4, 8, 16, 32), pretrained)
        )
        fine, middle, coarse, top = _WIDTHS
        self.lateral = nn.ModuleList(map(conv_block, self.backbone.channels, _WIDTHS, [1] * 4))
        self.context = conv_block(top, coarse)
        self.to_middle = nn.Sequential(conv_block(coarse, coarse), conv_block(coarse, middle, 1))
        self.middle = conv_block(middle, middle)
        self.to_fine = conv_block(middle, fine, 1)
        self.fine = conv_block(fine, fine)
        self.parts = nn.Conv2d(fine, 3 * 4, 1)
        self.poles = nn.Sequential(conv_block(middle, 32), nn.Conv2d(32, 5, 1))
        self.from_fine = conv_block(fine, middle, stride=2)
        self.from_middle = conv_block(middle, coarse, stride=2)
        self.mix = conv_block(coarse, _POOLED_CHANNELS)
        columns, rows = (side // 16 for side in input_size)
        pooling = SpatiallyWeightedPooling(_POOLED_CHANNELS, _MASKS, rows, columns)
        self.heads = nn.ModuleDict({"weighted": _Head(pooling)})  # the name that bundles' weights have
        self.parts.bias = nn.Parameter(torch.full((12,), -2.5))
        self.poles[1].bias = nn.Parameter(torch.tensor([-4.0, 0, 0, 1, 0.5]))

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        levels = zip(self.lateral, self.backbone(pixels), strict=True)
        fine, middle, coarse, top = (lateral(level) for lateral, level in levels)
        coarse = coarse + doubled(self.context(top))
        middle = self.middle(middle + doubled(self.to_middle(coarse)))
        fine = self.fine(fine + doubled(self.to_fine(middle)))
        parts = functional.pixel_shuffle(self.parts(fine), 2)
        # The classifier looks at what the masks are drawn from, where a narrow gap still shows.
        features = self.mix(coarse + self.from_middle(middle + self.from_fine(fine)))
        verdict, embedding = self.heads["weighted"](features)
        return verdict, embedding, parts, self.poles(middle)
