"""Pools a [count, channels, rows, columns] map into one vector for each picture."""

import torch
from torch import Tensor, nn


class SpatiallyWeightedPooling(nn.Module):
    """K learnt masks pool a D-channel map to K x D features.

    Each mask is a learnt weight for every place plus a learnt response to what is there,
    so that it can follow a blade that is not in the middle of its region.
    """

    def __init__(self, channels: int, masks: int, rows: int, columns: int) -> None:
        super().__init__()
        self.features = masks * channels
        self.places = nn.Parameter(0.5 * torch.randn(masks, rows, columns))
        self.responses = nn.Conv2d(channels, masks, 1, bias=False)

    def forward(self, features: Tensor) -> Tensor:
        weights: Tensor = (self.responses(features) + self.places).flatten(2).softmax(2)
        return (weights @ features.flatten(2).transpose(1, 2)).flatten(1)
