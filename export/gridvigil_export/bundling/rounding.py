"""Rounds a graph's filters to 8 bits so that their errors cancel on real inputs.

Rounding each weight to its nearest level causes most of a small network's INT8 error. Here the weights of a
filter are rounded in turn, and those that are left make up for each error (Frantar et al.'s GPTQ).
The quantizer that follows finds every weight already on their grid.
"""

from collections.abc import Sequence

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor
from torch.nn import functional

from gridvigil.core.model import Pixels
from gridvigil_export.bundling.equalizing import watch
from gridvigil_export.bundling.exporting import FLOAT_PREFIX

_TOP_LEVEL = 127
_PLACES_PER_PICTURE = 128
_DAMPING = 0.01


def round_filters(model: onnx.ModelProto, pictures: Sequence[Pixels]) -> None:
    weights = {weight.name: weight for weight in model.graph.initializer}
    layers = [
        node
        for node in model.graph.node
        if node.op_type == "Conv" and node.input[1] in weights and not node.name.startswith(FLOAT_PREFIX)
    ]
    if not layers:
        return
    filters = [torch.tensor(numpy_helper.to_array(weights[node.input[1]])) for node in layers]
    moments, random = [torch.zeros(())] * len(layers), np.random.default_rng(0)
    for inputs in watch(model, [node.input[0] for node in layers], pictures):
        for index, (node, own, features) in enumerate(zip(layers, filters, inputs, strict=True)):
            seen = _windows(node, own.shape, torch.from_numpy(features[0]), random)
            moments[index] = moments[index] + seen @ seen.mT
    for node, own, moment in zip(layers, filters, moments, strict=True):
        rounded = _rounded(own.reshape(len(moment), -1, moment.shape[1]), moment).reshape(own.shape)
        weights[node.input[1]].CopyFrom(numpy_helper.from_array(rounded.numpy(), node.input[1]))


def _windows(
    node: onnx.NodeProto, shape: torch.Size, features: Tensor, random: np.random.Generator
) -> Tensor:
    """[groups, weights of a filter, places]: what the filters see at some places."""
    groups = next((helper.get_attribute_value(a) for a in node.attribute if a.name == "group"), 1)
    _, _, high, wide = shape
    padded = functional.pad(features, (wide // 2, wide // 2, high // 2, high // 2))
    rows, columns = (
        torch.from_numpy(random.integers(n, size=_PLACES_PER_PICTURE)) for n in features.shape[1:]
    )
    seen = padded[:, rows + torch.arange(high)[:, None, None], columns + torch.arange(wide)[:, None]]
    return seen.reshape(groups, -1, _PLACES_PER_PICTURE)


def _rounded(filters: Tensor, moments: Tensor) -> Tensor:
    """`filters` is [groups, filters, weights]; `moments` is [groups, weights, weights], of their inputs."""
    peaks, peak_at = filters.abs().max(2)
    steps = (peaks / _TOP_LEVEL).clamp(min=1e-20).double()
    damping = _DAMPING * moments.diagonal(dim1=1, dim2=2).mean(1) + 1e-9
    damped = moments.double() + damping[:, None, None] * torch.eye(moments.shape[1])
    spread = torch.linalg.cholesky(torch.linalg.inv(damped), upper=True)
    left = filters.double()
    for index in range(filters.shape[2]):
        levels = (left[..., index] / steps).round().clamp(-_TOP_LEVEL, _TOP_LEVEL)
        # The largest weight stays, as the quantizer takes its step from it.
        kept = torch.where(peak_at == index, filters[..., index], levels * steps)
        error = (left[..., index] - kept) / spread[:, index, index, None]
        left[..., index:] -= error[..., None] * spread[:, None, index, index:]
    return left.float()
