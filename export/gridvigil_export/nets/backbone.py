"""A timm backbone that takes the device's own pixels."""

import logging
from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from gridvigil.core.errors import ConfigurationError

logging.getLogger("timm").setLevel(logging.ERROR)  # it warns about the classifier that is left off on purpose


class Backbone(nn.Module):
    """uint8 BGR [count, height, width, 3] in, one feature map for each of `strides` out."""

    def __init__(self, name: str, strides: tuple[int, ...], pretrained: bool) -> None:
        super().__init__()
        levels = [stride.bit_length() - 7 for stride in strides]  # from the last: VGG starts at stride 1
        body = timm_network(name, pretrained, features_only=True, out_indices=levels)
        self.body = body
        self.channels: list[int] = body.feature_info.channels()  # type: ignore[union-attr,operator]

    def forward(self, pixels: Tensor) -> list[Tensor]:
        return list(self.body(normalised(pixels)))


def timm_network(name: str, pretrained: bool, **arguments: Any) -> nn.Module:
    """Takes `normalised` pixels."""
    try:
        body = timm.create_model(name, pretrained=pretrained, **arguments)
    except (OSError, RuntimeError) as error:
        raise ConfigurationError(f"cannot load the backbone {name}: {error}") from error
    stem = next(layer for layer in body.modules() if isinstance(layer, nn.Conv2d))
    with torch.no_grad():
        stem.weight.copy_(stem.weight.flip(1))  # ImageNet weights expect RGB
    for layer in body.modules():
        if type(layer) is nn.Conv2d and layer.groups > 1 and layer.stride[0] > 1:
            layer.__class__ = _StridedDepthwise
    return body


def normalised(pixels: Tensor) -> Tensor:
    # One mean and spread for all channels, so that INT8 keeps every grey level.
    return (pixels.permute(0, 3, 1, 2).float() - 114.0) * (1 / 57.0)


class _StridedDepthwise(nn.Conv2d):
    """oneDNN has no fast gradient for strided depthwise filters."""

    def forward(self, features: Tensor) -> Tensor:
        if not self.training or features.is_cuda:
            return super().forward(features)
        dense = functional.conv2d(
            features, self.weight, self.bias, 1, self.padding, self.dilation, self.groups
        )
        return functional.avg_pool2d(dense, 1, self.stride[0])


def freeze_slow_filters(network: nn.Module) -> None:
    """For the CPU alone, where the gradients of 5x5 depthwise filters take half of a step."""
    for layer in network.modules():
        if isinstance(layer, nn.Conv2d) and layer.groups > 1 and layer.kernel_size[0] > 3:
            layer.weight.requires_grad_(False)
