"""Whether OpenVINO adds INT8 products exactly here. Without VNNI it adds pairs of them in 16 bits."""

from functools import cache

import numpy as np

from gridvigil.adapters.inference.runtimes import openvino_core

_CHANNELS, _BRIGHT, _WEIGHT = 16, 255, 127


@cache
def openvino_saturates() -> bool:
    """Tried with one convolution, since the CPU's flags do not say which kernels OpenVINO picks."""
    import openvino
    from openvino import opset13 as ops

    pixels = ops.parameter([1, _CHANNELS, 1, 1], np.float32)
    levels = ops.fake_quantize(pixels, *np.array([0, _BRIGHT] * 2, np.float32), 256)
    weights = ops.convert(ops.constant(np.full((1, _CHANNELS, 1, 1), _WEIGHT, np.int8)), np.float32)
    scaled = ops.multiply(weights, np.float32(0.5))
    total = ops.convolution(levels, scaled, [1, 1], [0, 0], [0, 0], [1, 1])
    settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1, "ENABLE_CPU_PINNING": False}
    compiled = openvino_core().compile_model(openvino.Model(total, [pixels]), "CPU", settings)
    found = compiled(np.full((1, _CHANNELS, 1, 1), _BRIGHT, np.float32))[0].item()
    return bool(found < 0.9 * _CHANNELS * _BRIGHT * _WEIGHT * 0.5)
