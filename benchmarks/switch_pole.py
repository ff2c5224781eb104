"""One switch pole on one core: from a region of a 1080p frame to the fused reading, rules included."""

import time

import numpy as np

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.switches.reading.check import SwitchCheck
from gridvigil.vision.frame import Frame
from gridvigil_export.rendering.yards import UNSEEN_SEEDS, Yard

YARDS, ROUNDS = 10, 30


def report(name, seconds):
    median, p99 = np.percentile(seconds, [50, 99]) * 1000
    print(f"{name}: median {median:.2f} ms, p99 {p99:.2f} ms over {len(seconds)} runs")


def timed(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def main():
    yards = [Yard(UNSEEN_SEEDS + index, (1920, 1080)) for index in range(YARDS)]
    frames = [yard.frame((0, 1, index % 2)) for index, yard in enumerate(yards)]
    poles = [
        (Frame.of(frame), [box]) for yard, frame in zip(yards, frames, strict=True) for box in yard.boxes
    ]
    for runtime in ("openvino", "onnx"):
        check = SwitchCheck(load_model("switch", runtime=runtime, threads=1))
        report(f"{runtime} INT8, one pole", [timed(check.read, *pole) for pole in poles * ROUNDS])
        report(
            f"{runtime} INT8, a whole frame with no region", [timed(check.locate, frame) for frame in frames]
        )


if __name__ == "__main__":
    main()
