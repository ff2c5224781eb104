"""Every shipped model on its real validation pictures, with this CPU's instructions and with AVX2 alone.

Without VNNI, INT8 products are summed in 16 bits, and can saturate. A model must then either keep its
accuracy or give way to its float variant. Exits with 1 if one does neither.
Needs a C compiler, and an x86-64 CPU that can trap CPUID (`cpuid_fault` in /proc/cpuinfo).
"""

import argparse
import ctypes
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from support.paths import DATA

ENGINES = ("openvino", "onnx")
TASKS = ("switch", "damper", "nest", "scene")
MOST_LOST = 0.01
"""Of the answers that were right, as in the packing gate. One more may go: validation sets are small."""


def saturates(engine, folder):
    """Whether this engine, as it comes, gets a sum of large INT8 products wrong."""
    import numpy as np
    import onnx.parser

    path, channels = folder / "canary.onnx", 64
    graph = f"""<ir_version: 8, opset_import: ["": 13]>
    canary (float[1, {channels}, 8, 8] x) => (float[1, 1, 8, 8] y)
    <float one = {{1}}, float step = {{16384}}, uint8 u0 = {{0}}, int8 s0 = {{0}},
     int8[1, {channels}, 1, 1] w = {{{",".join(["127"] * channels)}}}> {{
        q = QuantizeLinear(x, one, u0)  a = DequantizeLinear(q, one, u0)  b = DequantizeLinear(w, one, s0)
        c = Conv(a, b)  r = QuantizeLinear(c, step, u0)  y = DequantizeLinear(r, step, u0) }}"""
    onnx.save(onnx.parser.parse_model(graph), path)
    pixels = np.full((1, channels, 8, 8), 255, np.float32)
    if engine == "onnx":
        import onnxruntime

        total = onnxruntime.InferenceSession(path).run(None, {"x": pixels})[0]
    else:
        import openvino

        total = openvino.compile_model(path, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(pixels)[0]
    return bool(total.max() < 0.9 * 255 * 127 * channels)


def score(tasks, data, folder):
    """Prints a line of JSON for each model and engine."""
    from gridvigil.adapters.inference.bundles import load_model
    from gridvigil_export.evaluation.analysis import analyse
    from gridvigil_export.pipeline import Pipeline
    from gridvigil_export.recipe import read_recipe
    from gridvigil_export.task import Job

    saturating = {engine: saturates(engine, folder) for engine in ENGINES}
    for name in tasks:
        task = Pipeline(Job(read_recipe(name), data, folder / name)).task
        for engine in ENGINES:
            model = load_model(name, runtime=engine)
            cases = analyse(task.examine(model, "val")).cases
            figures = {
                "variant": model.variant,
                "right": sum(case.label == case.said for case in cases),
                "labelled": sum(case.label != "nothing" for case in cases),
                "wrong": sum(case.said not in (case.label, "nothing", "unknown") for case in cases),
            }
            print(json.dumps([name, engine, saturating[engine], figures]), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--tasks", nargs="+", default=TASKS, choices=TASKS)
    parser.add_argument("--score", choices=["native", "capped"], help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.score:
        with tempfile.TemporaryDirectory() as folder:
            if options.score == "capped":
                source, library = Path(__file__).with_suffix(".c"), Path(folder, "cap.so")
                subprocess.run(["cc", "-O", "-shared", "-fPIC", "-o", library, source], check=True)
                if ctypes.CDLL(library).hide_vnni():
                    sys.exit("this CPU cannot trap CPUID")
            return score(options.tasks, options.data, Path(folder))

    runs = [
        subprocess.Popen([sys.executable, *sys.argv, "--score", cpu], stdout=subprocess.PIPE)
        for cpu in ("native", "capped")
    ]
    print(f"{'':18}{'this CPU':44}AVX2 alone")
    sound = True
    for lines in zip(*(run.stdout for run in runs), strict=True):
        (task, engine, _, native), (_, _, bites, capped) = map(json.loads, lines)
        lost = native["right"] - capped["right"] + max(0, capped["wrong"] - native["wrong"])
        holds = capped["variant"] == "float" or lost <= 1 + MOST_LOST * native["right"]
        verdict = "THE CAP DOES NOT BITE" if not bites else "holds" if holds else "DOES NOT HOLD"
        cells = (
            "{variant:15}{right:>4}/{labelled:<4}right,{wrong:>3} wrong".format(**f) for f in (native, capped)
        )
        print(f"{task:8}{engine:10}{''.join(f'{cell:44}' for cell in cells)}{verdict}", flush=True)
        sound &= bites and holds
    return 0 if sound and not any(run.wait() for run in runs) else 1


if __name__ == "__main__":
    sys.exit(main())
