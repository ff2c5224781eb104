"""Post-training INT8 quantization, by each runtime's own tool."""

import logging
import tempfile
from collections.abc import Sequence
from pathlib import Path

import nncf
import onnx
import openvino
from nncf.quantization.range_estimator import RangeEstimatorParametersSet
from onnxruntime import quantization
from openvino.passes import ConstantFolding, Manager

from gridvigil.core.manifest import graph_file
from gridvigil.core.model import Pixels
from gridvigil_export.bundling.equalizing import equalize
from gridvigil_export.bundling.exporting import FLOAT_PREFIX, widen_weights


def quantize_network(folder: Path, name: str, pictures: Sequence[Pixels]) -> None:
    """Write both INT8 variants beside the float one."""
    model = onnx.load(folder / graph_file(name, "float"))
    widen_weights(model.graph)
    equalize(model, pictures)
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch) / "equalized.onnx"
        onnx.save(model, source)
        _for_openvino(source, folder / graph_file(name, "openvino-int8"), pictures)
        _for_onnx_runtime(source, folder / graph_file(name, "onnx-int8"), pictures)


def _for_openvino(source: Path, target: Path, pictures: Sequence[Pixels]) -> None:
    logging.getLogger("nncf").setLevel(logging.ERROR)  # nncf.set_log_level would mute its callers' handlers too
    model = openvino.Core().read_model(source)
    # Depthwise weights arrive behind a reshape. Left so, they get the wrong axis, and run in float.
    folding = Manager()
    folding.register_pass(ConstantFolding())
    folding.run_passes(model)
    quantized = nncf.quantize(
        model,
        nncf.Dataset([picture[None] for picture in pictures]),
        subset_size=len(pictures),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.IgnoredScope(names=_float_names(source), validate=False),
        # The default, the mean of each picture's extremes, clips bright skies and the clearest objects.
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX
        ),
    )
    openvino.save_model(quantized, target, compress_to_fp16=False)


def _float_names(source: Path) -> list[str]:
    """Marked nodes and their results: OpenVINO names some layers after the one and some after the other."""
    marked = [node for node in onnx.load(source).graph.node if node.name.startswith(FLOAT_PREFIX)]
    names = [name for node in marked for name in (node.name, *node.output)]
    # It also splits a biased convolution in two, and the plain name goes to the addition.
    return names + [f"{name}/WithoutBiases" for name in names]


def _for_onnx_runtime(source: Path, target: Path, pictures: Sequence[Pixels]) -> None:
    prepared = source.with_name("prepared.onnx")
    quantization.quant_pre_process(source, prepared, skip_symbolic_shape=True)
    quantization.quantize_static(
        prepared,
        target,
        _Feed(pictures),
        op_types_to_quantize=["Conv", "Add", "Relu", "Resize", "MaxPool", "Concat"],
        per_channel=True,
        activation_type=quantization.QuantType.QUInt8,
        nodes_to_exclude=_float_names(source),
    )


class _Feed(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, pictures: Sequence[Pixels]) -> None:
        self._feeds = ({"pixels": picture[None]} for picture in pictures)

    def get_next(self) -> dict[str, Pixels] | None:
        return next(self._feeds, None)
