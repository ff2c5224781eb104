"""Evens out the ranges of a graph's channels without changing what it computes.

INT8 gives all the channels of a tensor one scale, so one loud channel leaves the others a few levels each.
MobileNets have channels thirty times louder than the median.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
import onnx
import onnxruntime
from onnx import numpy_helper

from gridvigil.core.model import Floats, Pixels

_STRENGTH = 0.5
"""1 would level the activations fully, at the cost of uneven weights in the layer that reads them."""
_SCALE_FREE = {"Add": 2, "Relu": 1, "MaxPool": 1, "Resize": 1}
"""Operations that commute with a positive scale per channel, and how many of their inputs are maps."""


@dataclass
class _Stream:
    """Tensors that must share their scales, from the convolutions that write them to those that read."""

    tensors: list[str] = field(default_factory=list)
    writers: list[onnx.NodeProto] = field(default_factory=list)
    readers: list[onnx.NodeProto] = field(default_factory=list)
    sealed: bool = True
    """Nothing else sees these tensors."""


def equalize(model: onnx.ModelProto, pictures: Sequence[Pixels]) -> None:
    weights = {weight.name: weight for weight in model.graph.initializer}
    streams = [stream for stream in _streams(model.graph) if stream.sealed]
    peaks = _peaks(model, [tensor for stream in streams for tensor in stream.tensors], pictures)

    def multiply(name: str, factors: Floats) -> None:
        values = numpy_helper.to_array(weights[name])
        shaped = factors.reshape(factors.shape + (1,) * (values.ndim - factors.ndim))
        weights[name].CopyFrom(numpy_helper.from_array((values * shaped).astype(np.float32), name))

    for stream in streams:
        peak = np.max([peaks[tensor] for tensor in stream.tensors], axis=0)
        # Quiet channels are left alone: they may only have been idle on these pictures.
        scales = np.maximum(peak / max(np.median(peak), peak.max() / 64, 1e-6), 1) ** _STRENGTH
        for writer in stream.writers:
            for name in writer.input[1:]:
                multiply(name, 1 / scales)
        for reader in stream.readers:
            outputs, per_group = weights[reader.input[1]].dims[:2]
            by_group = scales.reshape(-1, per_group)
            multiply(reader.input[1], np.repeat(by_group, outputs // len(by_group), axis=0))


def _streams(graph: onnx.GraphProto) -> list[_Stream]:
    inputs = [name for node in graph.node for name in node.input]
    own_weights = {weight.name for weight in graph.initializer if inputs.count(weight.name) == 1}
    scalars = {weight.name for weight in graph.initializer if np.prod(weight.dims) == 1}
    stream_of: dict[str, _Stream] = {}
    for node in graph.node:
        maps = list(node.input[: _SCALE_FREE.get(node.op_type, 0)])
        if node.op_type == "Mul" and scalars.intersection(node.input):
            maps = [name for name in node.input if name not in scalars]
        if node.op_type == "Conv" and own_weights.issuperset(node.input[1:]):
            if node.input[0] in stream_of:
                stream_of[node.input[0]].readers.append(node)
            stream_of[node.output[0]] = _Stream([node.output[0]], [node])
        elif maps and all(name in stream_of for name in maps):
            joined = _Stream([node.output[0]])
            for part in {id(stream_of[name]): stream_of[name] for name in maps}.values():
                joined.tensors += part.tensors
                joined.writers += part.writers
                joined.readers += part.readers
                joined.sealed &= part.sealed
            stream_of |= dict.fromkeys(joined.tensors, joined)
        elif node.op_type != "Shape":
            for name in stream_of.keys() & node.input:
                stream_of[name].sealed = False
    for name in stream_of.keys() & {output.name for output in graph.output}:
        stream_of[name].sealed = False
    return list({id(stream): stream for stream in stream_of.values()}.values())


def watch(model: onnx.ModelProto, tensors: list[str], pictures: Sequence[Pixels]) -> Iterator[list[Floats]]:
    """The values of `tensors` on each picture."""
    watched = onnx.ModelProto()
    watched.CopyFrom(model)
    watched.graph.output.extend(onnx.ValueInfoProto(name=tensor) for tensor in dict.fromkeys(tensors))
    session = onnxruntime.InferenceSession(watched.SerializeToString(), providers=["CPUExecutionProvider"])
    return (session.run(tensors, {"pixels": picture[None]}) for picture in pictures)


def _peaks(model: onnx.ModelProto, tensors: list[str], pictures: Sequence[Pixels]) -> dict[str, Floats]:
    """For each tensor, each channel's peak on one of its louder pictures."""
    if not tensors:
        return {}
    seen = [[np.abs(values).max((0, 2, 3)) for values in each] for each in watch(model, tensors, pictures)]
    return dict(zip(tensors, (np.percentile(p, 95, axis=0) for p in zip(*seen, strict=True)), strict=True))
