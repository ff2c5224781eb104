"""Post-training INT8 quantization. Both runtimes get the same weights and ranges."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import onnx
import openvino
from onnxruntime import quantization

from gridvigil.core.manifest import graph_file
from gridvigil.core.model import Pixels
from gridvigil_export.bundling.equalizing import equalize
from gridvigil_export.bundling.exporting import FLOAT_PREFIX, widen_weights
from gridvigil_export.bundling.rounding import round_filters


def quantize_network(folder: Path, name: str, pictures: Sequence[Pixels]) -> None:
    """Write both INT8 variants beside the float one."""
    model = onnx.load(folder / graph_file(name, "float"))
    widen_weights(model.graph)
    equalize(model, pictures)
    round_filters(model, pictures)
    quantized = folder / graph_file(name, "onnx-int8")
    with tempfile.TemporaryDirectory() as scratch:
        prepared = Path(scratch) / "prepared.onnx"
        onnx.save(model, prepared)  # given a model in memory, the next step loses its larger weights
        quantization.quant_pre_process(prepared, prepared, skip_symbolic_shape=True)
        quantization.quantize_static(
            prepared,
            quantized,
            _Feed(pictures),
            op_types_to_quantize=["Conv", "Add", "Relu", "Resize", "MaxPool", "Concat"],
            per_channel=True,
            activation_type=quantization.QuantType.QUInt8,
            nodes_to_exclude=[node.name for node in model.graph.node if node.name.startswith(FLOAT_PREFIX)],
        )
    converted = openvino.convert_model(quantized)
    openvino.save_model(converted, folder / graph_file(name, "openvino-int8"), compress_to_fp16=False)


class _Feed(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, pictures: Sequence[Pixels]) -> None:
        self._feeds = ({"pixels": picture[None]} for picture in pictures)

    def get_next(self) -> dict[str, Pixels] | None:
        return next(self._feeds, None)
