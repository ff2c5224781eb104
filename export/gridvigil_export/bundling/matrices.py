"""A transformer's matrices, kept once in a bundle: in 8 bits, inside its one graph.

Both engines run that graph as it is, with no calibration, and fine-tuning reads the matrices back from it.
"""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

_LEVELS, _SCALES, _ZEROS = ":levels", ":scales", ":zeros"


def is_matrix(key: str, weights: Tensor) -> bool:
    return key.startswith("backbone.") and weights.ndim == 2


def round_matrices(module: nn.Module) -> None:
    """So that the probe's answers come from the weights that ship."""
    for key, weights in module.state_dict().items():
        if is_matrix(key, weights):
            levels, scales = _quantized(weights)
            weights.copy_(levels * scales[:, None])


def store_matrices(graph_path: Path, state: Mapping[str, Tensor]) -> None:
    model = onnx.load(graph_path)
    # The exporter transposes each matrix and forgets its name.
    stored = {numpy_helper.to_array(w).tobytes(): w for w in model.graph.initializer if len(w.dims) == 2}
    for key, weights in state.items():
        if is_matrix(key, weights):
            initializer, (levels, scales) = stored[weights.numpy().T.tobytes()], _quantized(weights)
            names = [key + _LEVELS, key + _SCALES, key + _ZEROS]
            model.graph.node.insert(
                0, helper.make_node("DequantizeLinear", names, [initializer.name], axis=1)
            )
            initializer.CopyFrom(numpy_helper.from_array(levels.numpy().T.astype(np.int8), names[0]))
            model.graph.initializer.append(numpy_helper.from_array(scales.numpy(), names[1]))
            model.graph.initializer.append(numpy_helper.from_array(np.zeros(len(scales), np.int8), names[2]))
    onnx.save(model, graph_path)


def read_matrices(graph_path: Path) -> dict[str, Tensor]:
    stored = {w.name: numpy_helper.to_array(w) for w in onnx.load(graph_path).graph.initializer}
    keys = [name.removesuffix(_LEVELS) for name in stored if name.endswith(_LEVELS)]
    return {key: torch.from_numpy((stored[key + _LEVELS] * stored[key + _SCALES]).T) for key in keys}


def _quantized(weights: Tensor) -> tuple[Tensor, Tensor]:
    """A scale for each output channel."""
    scales = weights.abs().amax(1).clamp(min=1e-12) / 127
    return (weights / scales[:, None]).round(), scales
