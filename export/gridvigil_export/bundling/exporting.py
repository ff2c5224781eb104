"""A trained network to float ONNX, with the probe that the device's self-test replays."""

import logging
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper

from gridvigil.core.manifest import graph_file, probe_file
from gridvigil.core.model import Pixels
from gridvigil_export.task import Part

FLOAT_PREFIX = "float_"
"""Starts the name of every node that quantization must leave alone."""


def export_network(folder: Path, name: str, part: Part, probe: Pixels) -> None:
    module = part.module.cpu().eval()
    example = torch.from_numpy(probe)
    sides = {1: 32 * torch.export.Dim("rows"), 2: 32 * torch.export.Dim("columns")}
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        program = torch.onnx.export(
            module,
            (example[:1],),
            input_names=["pixels"],
            dynamic_shapes=(sides,) if part.any_size else None,
            opset_version=18,
            verbose=False,
        )
    assert program is not None
    model = program.model_proto
    _mark_float_nodes(model.graph, part.float_from)
    _drop_provenance(model.graph)
    onnx.save(model, folder / graph_file(name, "float"))
    with torch.no_grad():
        answers = [output.numpy() for output in module(example)]
    np.savez_compressed(folder / probe_file(name), *answers, pixels=probe)


def halve_weights(path: Path) -> None:
    """Store weights in 16 bits. Both runtimes widen them once, on loading."""
    model = onnx.load(path)
    for weight in model.graph.initializer:
        if weight.data_type == onnx.TensorProto.FLOAT and len(weight.dims) > 1 and np.prod(weight.dims) > 999:
            name = weight.name
            weight.CopyFrom(
                numpy_helper.from_array(numpy_helper.to_array(weight).astype("f2"), f"{name}.f16")
            )
            model.graph.node.insert(
                0, helper.make_node("Cast", [weight.name], [name], to=onnx.TensorProto.FLOAT)
            )
    onnx.save(model, path)


def widen_weights(graph: onnx.GraphProto) -> None:
    """Undo `halve_weights`: the quantizers only know weights that feed their layer directly."""
    halved = {weight.name: weight for weight in graph.initializer if weight.name.endswith(".f16")}
    for cast in [node for node in graph.node if node.op_type == "Cast" and node.input[0] in halved]:
        weight = halved[cast.input[0]]
        weight.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(weight).astype("f4"), cast.output[0]))
        graph.node.remove(cast)


def _mark_float_nodes(graph: onnx.GraphProto, float_from: tuple[str, ...]) -> None:
    float_values: set[str] = set()
    unseen = set(float_from)
    for node in graph.node:
        scopes = "".join(p.value for p in node.metadata_props if p.key == "pkg.torch.onnx.name_scopes")
        # A convolution fused with its batch norm loses its scopes, but its weight keeps the module's name.
        inside = {m for m in float_from if f"'{m}'" in scopes or f"'{m}." in scopes}
        inside |= {m for m in float_from for value in node.input if value.startswith(f"{m}.")}
        unseen -= inside
        if inside or float_values.intersection(node.input):
            node.name = FLOAT_PREFIX + node.name
            float_values.update(node.output)
    if unseen:
        raise ValueError(f"float_from names no layer of the graph: {sorted(unseen)}")


def _drop_provenance(graph: onnx.GraphProto) -> None:
    """The exporter notes stack traces, which hold the paths of the machine that trained."""
    for item in (graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer):
        item.ClearField("metadata_props")
        item.ClearField("doc_string")
