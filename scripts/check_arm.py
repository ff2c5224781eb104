"""Installs the offline kit in a Debian arm64 root, and holds its findings against this machine's.

Emulation shows what is computed, and nothing about speed.
"""

import argparse
import compileall
import json
import re
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import av
import cv2
import numpy as np

from gridvigil.adapters.inference.bundles import SHIPPED
from gridvigil.vision.detections import iou
from gridvigil.vision.resizing import crop
from support.arm_root import ArmRoot
from support.paths import ROOT
from support.servers import Mosquitto, wait_for
from support.streams import write_clip
from support.subscriber import Subscriber

MEDIA = ROOT / "edge/gridvigil/demo/media"
PROGRAMS = "/opt/gridvigil/bin"
PATIENCE_S = 3600
LEAST_IOU, MOST_SCORE_GAP = 0.9, 0.05
SITE = """site = "north"
state_dir = "state"
runtime = "{runtime}"
mqtt = {{ host = "127.0.0.1", port = {port} }}

[[cameras]]
name = "bay"
source = "pole.mp4"
looks_per_s = 0.5
switches = [{{ name = "QS1", regions = [[0.0, 0.0, 1.0, 1.0]] }}]

[[cameras]]
name = "drone"
source = "photos"
checks = ["{checks}"]
"""
# The layers that do the work, by the precision that each runtime has chosen for them.
PRECISIONS = """
import collections, sys, gridvigil, onnxruntime
from gridvigil.adapters.inference.bundles import SHIPPED
from gridvigil.adapters.inference.runtimes import choose_engine, openvino_core
print("  the default runtime is", choose_engine(None))
for name in sys.argv[1:]:
    settings = {"INFERENCE_PRECISION_HINT": "f32"}
    compiled = openvino_core().compile_model(SHIPPED / f"{name}.int8.xml", "CPU", settings)
    layers = [op.get_rt_info() for op in compiled.get_runtime_model().get_ops()]
    heavy = [each for each in layers if each["layerType"].astype(str) in ("Convolution", "FullyConnected")]
    precisions = collections.Counter(each["runtimePrecision"].astype(str) for each in heavy)
    print(" ", name, "openvino", dict(precisions))
    options = onnxruntime.SessionOptions()
    options.optimized_model_filepath, options.log_severity_level = f"/tmp/{name.replace('/', '-')}.onnx", 3
    onnxruntime.InferenceSession(SHIPPED / f"{name}.int8.onnx", options)
"""


def install(box, reuse):
    if reuse:  # only gridvigil itself, put in place from outside
        options = ["-q", "--no-deps", "--reinstall", "--link-mode=copy", "--target", packages(box)]
        subprocess.run([sys.executable, "-m", "uv", "pip", "install", *options, ROOT], check=True)
    else:
        subprocess.run([ROOT / "scripts/offline-kit", "aarch64"], check=True)
        shutil.rmtree(kit := box.root / "root/gridvigil-aarch64-python3.11", ignore_errors=True)
        subprocess.run(["tar", "-C", kit.parent, "-xf", ROOT / f"dist/{kit.name}.tar"], check=True)
        subprocess.run(box.command("env", "PIP_COMPILE=0", f"/root/{kit.name}/install", "drone"), check=True)
    # Bytecode suits any processor, and this one makes it twenty times faster.
    compileall.compile_dir(packages(box), rx=re.compile("/(dialects|sympy|tests|tools)/"), quiet=2)


def packages(box):
    release = (box.root / "opt/gridvigil").readlink().relative_to("/")
    return box.root / release / "lib/python3.11/site-packages"


def show_precisions(box, networks):
    import onnx

    subprocess.run(box.command(f"{PROGRAMS}/python", "-c", PRECISIONS, *networks), check=True)
    for name in networks:
        kinds = [
            node.op_type for node in onnx.load(box.root / f"tmp/{name.replace('/', '-')}.onnx").graph.node
        ]
        heavy = [kind for kind in kinds if re.search("Conv|Gemm|MatMul", kind)]
        print(" ", name, "onnx", {kind: heavy.count(kind) for kind in sorted(set(heavy))})


def write_inputs(folder, photos):
    (folder / "photos").mkdir(parents=True)
    for photo in photos:
        shutil.copyfile(photo, folder / "photos" / photo.name)
    if not photos:
        with av.open(MEDIA / "card/DJI_0001.MP4") as video:
            frame = next(frame for frame in video.decode(video=0) if frame.time >= 6)
        cv2.imwrite(folder / "photos/flight.jpg", frame.to_ndarray(width=960, height=540, format="bgr24"))
    bay = cv2.imread(MEDIA / "bay-closed.jpg")
    region = json.loads((MEDIA / "bay-regions.json").read_text())[0]
    pole = cv2.resize(crop(bay, np.multiply(region, bay.shape[1::-1] * 2)), (192, 128))
    cv2.imwrite(folder / "pole.jpg", pole)
    write_clip(folder / "pole.mp4", [pole] * 12, 12)


def inspected(command, folder, runtime, checks):
    """Each model passes its self-test as it loads, or says so."""
    findings = []
    for arguments in (
        ["--check", checks, folder / "photos"],
        ["--check=switch", "--region=all", folder / "pole.jpg"],
    ):
        done = subprocess.run(
            command("inspect", "--json", "--runtime", runtime, *arguments), capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        assert "variant" not in done.stderr, done.stderr
        findings += [
            finding | {"what": (Path(line["file"]).name, finding["check"], finding["label"])}
            for line in map(json.loads, done.stdout.splitlines())
            for finding in line["findings"]
        ]
    return findings


def alarmed(command, folder, seen_as, runtime, checks):
    """`seen_as` is the folder's path for the daemon."""
    shutil.rmtree(folder / "state", ignore_errors=True)
    with Mosquitto(folder) as broker, Subscriber(broker.port) as scada:
        watched = '", "'.join(check for check in checks.split(",") if check != "scene")
        (folder / "site.toml").write_text(SITE.format(runtime=runtime, port=broker.port, checks=watched))
        with subprocess.Popen(command("run", seen_as / "site.toml")) as daemon:

            def is_done():
                assert daemon.poll() is None, "the daemon has ended"
                checked = scada.payloads("event", kind="photo", state="checked")
                has_looked = any(health["cameras"]["bay"]["looks"] for health in scada.payloads("health"))
                return has_looked and len(checked) == len([*(folder / "photos").iterdir()])

            try:
                wait_for(is_done, "the daemon", PATIENCE_S)
            finally:
                daemon.terminate()
        assert daemon.returncode == 0, daemon.returncode
        scada.expect("status", state="stopped")
    raised = scada.payloads("event", state="raised", asset="drone")
    return [alarm | {"what": (alarm["file"], alarm["kind"])} for alarm in raised]


def agree(name, ours, theirs):
    """Prints the comparison. Each finding must have its like on the other machine."""
    left, gaps, overlaps = list(theirs), [], []
    for finding in ours:
        alike = [other for other in left if other["what"] == finding["what"]]
        if alike:
            shared = iou(np.float32([finding["box"]]), np.float32([other["box"] for other in alike]))[0]
            left.remove(match := alike[shared.argmax()])
            gaps.append(abs(finding["score"] - match["score"]))
            overlaps.append(shared.max())
    print(
        f"  {name}: {len(ours)} on x86, {len(theirs)} on ARM, {len(gaps)} alike; scores within "
        f"{max(gaps, default=0):.3f}, IoU at least {min(overlaps, default=0):.2f}: "
        + ", ".join(" ".join(finding["what"][1:]) for finding in theirs),
        flush=True,
    )
    return (
        len(ours) == len(theirs) == len(gaps) > 0
        and max(gaps) <= MOST_SCORE_GAP
        and min(overlaps) >= LEAST_IOU
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "photos", nargs="*", type=Path, help="small ones, with a defect; default: a rendered one"
    )
    parser.add_argument(
        "--root", type=Path, default=Path("/var/tmp/gridvigil-arm/root"), help="kept between runs"
    )
    parser.add_argument(
        "--reuse", action="store_true", help="keep the libraries that an earlier run installed"
    )
    parser.add_argument("--runtimes", default="onnx,openvino")
    parser.add_argument("--checks", default="damper,nest,scene")
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    arguments.root.parent.mkdir(parents=True, exist_ok=True)
    verdicts = []
    with ArmRoot(arguments.root).entered() as box, tempfile.TemporaryDirectory(dir=box.root / "tmp") as name:
        folder, inside = Path(name), "/" / Path(name).relative_to(box.root)

        def on_x86(*words):
            return [Path(sys.executable).with_name("gridvigil"), *words]

        def on_arm(*words):
            return box.command(f"{PROGRAMS}/gridvigil", *words)

        install(box, arguments.reuse)
        write_inputs(folder, arguments.photos)
        print("Precision of convolutions and matrix products", flush=True)
        graphs = sorted((SHIPPED / "damper").glob("*.int8.xml"))
        show_precisions(box, [f"damper/{graph.name.partition('.')[0]}" for graph in graphs])
        for runtime in arguments.runtimes.split(","):
            print(runtime, flush=True)
            task = runtime, arguments.checks
            verdicts.append(
                agree("inspect", inspected(on_x86, folder, *task), inspected(on_arm, inside, *task))
            )
            ours = alarmed(on_x86, folder, folder, *task)
            verdicts.append(agree("daemon", ours, alarmed(on_arm, folder, inside, *task)))
    sys.exit(0 if all(verdicts) else "ARM's findings differ from x86's, or there were none to compare")


if __name__ == "__main__":
    main()
