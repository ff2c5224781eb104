"""OpenVINO and ONNX Runtime behind the one-method `Runtime`."""

import os
import platform
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from gridvigil.core.errors import ConfigurationError
from gridvigil.core.manifest import Engine
from gridvigil.core.model import Floats, Pixels, Runtime

Shape = tuple[int, ...]
RunOne = Callable[[Pixels], list[Floats]]
_LARGE_TILE_BYTES = 1_500_000
TILES_BEFORE_FITTING = 12
"""Compiling takes a third of a second, which a photo or two would not earn back."""
_PACKAGES: dict[Engine, str] = {"openvino": "openvino", "onnx": "onnxruntime"}
_FIRST_CALL = threading.Lock()
"""OpenVINO's bindings set themselves up on first use, and deadlock if two threads get there together."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def choose_engine(wanted: Engine | None) -> Engine:
    # On ARM64, OpenVINO computes most quantized layers in floating point, and ONNX Runtime does not.
    on_arm = platform.machine() in ("aarch64", "arm64")
    candidates = [wanted] if wanted else sorted(_PACKAGES, key=lambda engine: (engine == "onnx") != on_arm)
    for engine in candidates:
        if find_spec(_PACKAGES[engine]):
            return engine
    packages = " or ".join(_PACKAGES[engine] for engine in candidates)
    raise ConfigurationError(f"the runtime is not installed: pip install {packages}")


def open_runtime(
    engine: Engine,
    graph: Path,
    threads: int = 0,
    *,
    in_float: bool = False,
    simulated: bool = False,
    compiled_in: Path | None = None,
) -> Runtime:
    """Spread a batch over `threads` cores (0: all), a picture to a core.

    Networks this small scale far better across pictures than inside one.
    Both engines multiply 8-bit weights by activations that they quantize as they go, unless `in_float`.
    If `simulated`, OpenVINO rounds as an INT8 graph says but adds in floats: slow, but it cannot saturate.
    OpenVINO keeps what it compiles in the folder `compiled_in`, which must be for this graph's content alone.
    """
    # In simulation, several streams now and then give wrong results.
    threads = 1 if simulated else threads or usable_cores()
    run_one = (
        _openvino(graph, threads, in_float, simulated, compiled_in)
        if engine == "openvino"
        else _onnx_runtime(graph, in_float)
    )
    pool = ThreadPoolExecutor(threads, thread_name_prefix="inference")

    def run(batch: Pixels) -> list[Floats]:
        singles = [np.ascontiguousarray(picture[None]) for picture in batch]
        results = pool.map(run_one, singles) if min(threads, len(singles)) > 1 else map(run_one, singles)
        return [np.concatenate(output) for output in zip(*results, strict=True)]

    return run


@cache
def openvino_core() -> Any:
    """Never freed: each takes over its thread's signal stack, where a later SIGTERM would crash."""
    import openvino

    core = openvino.Core()
    # Mapped weights would crash the process, or change under it, when a new bundle is copied over the old.
    core.set_property({"ENABLE_MMAP": False})
    return core


def _openvino(graph: Path, threads: int, in_float: bool, simulated: bool, compiled_in: Path | None) -> RunOne:
    settings = {
        # Left alone, OpenVINO runs float layers in bf16 or f16, so results would differ from box to box.
        "INFERENCE_PRECISION_HINT": "f32",
        "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0 if in_float else 32,
        "NUM_STREAMS": threads,
        "INFERENCE_NUM_THREADS": threads,
        "ENABLE_CPU_PINNING": False,
    } | ({"CACHE_DIR": str(compiled_in)} if compiled_in else {})
    settings |= {"LP_TRANSFORMS_MODE": False} if simulated else {}
    core = openvino_core()
    general = core.compile_model(graph, "CPU", settings)
    if general.input().partial_shape.is_static:
        return _on_each_thread(general)
    model = core.read_model(graph)  # now, as a new bundle may be copied over this one

    def compiled_for(shape: Shape) -> RunOne:
        model.reshape(shape)
        return _on_each_thread(core.compile_model(model, "CPU", settings))

    return _fitting_usual_tile(_on_each_thread(general), compiled_for)


def _on_each_thread(compiled: Any) -> RunOne:
    local = threading.local()

    def run_one(pixels: Pixels) -> list[Floats]:
        with nullcontext() if hasattr(local, "request") else _FIRST_CALL:
            local.request = getattr(local, "request", None) or compiled.create_infer_request()
            return list(local.request.infer(pixels, share_inputs=True).to_tuple())

    return run_one


def _fitting_usual_tile(general: RunOne, compiled_for: Callable[[Shape], RunOne]) -> RunOne:
    """A graph compiled for one size runs an eighth faster, and a camera's large tiles are all of one size."""
    lock = threading.Lock()
    fitted: dict[Shape, RunOne] = {}
    seen: Counter[Shape] = Counter()

    def run_one(pixels: Pixels) -> list[Floats]:
        with lock:
            if not fitted and pixels.size >= _LARGE_TILE_BYTES:
                seen[pixels.shape] += 1
                if seen[pixels.shape] > TILES_BEFORE_FITTING:
                    with _FIRST_CALL:
                        fitted[pixels.shape] = compiled_for(pixels.shape)
        return fitted.get(pixels.shape, general)(pixels)

    return run_one


def _onnx_runtime(graph: Path, in_float: bool) -> RunOne:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    # Only on CPUs without VNNI: slower INT8 kernels, whose sums cannot saturate.
    options.add_session_config_entry("session.x64quantprecision", "1")
    options.add_session_config_entry("session.qdq_matmulnbits_accuracy_level", "1" if in_float else "4")
    session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    name = session.get_inputs()[0].name
    return lambda pixels: list(session.run(None, {name: pixels}))
