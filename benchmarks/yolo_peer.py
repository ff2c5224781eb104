"""SAHI + YOLO26n on OpenVINO. Ultralytics is AGPL, so this runs in an environment of its own.

`damper_photo.py` makes that environment and calls:
    yolo_peer.py train WORK EPOCHS    train on WORK/tiles, then export float and INT8 graphs
    yolo_peer.py serve WORK           answer one JSON request a line
"""

import json
import os
import shutil
import sys
import time
from functools import cache
from pathlib import Path

WORK = Path(sys.argv[2]).resolve()
(WORK / "settings" / "Ultralytics").mkdir(parents=True, exist_ok=True)
os.environ.update(
    YOLO_OFFLINE="1",
    YOLO_AUTOINSTALL="0",
    YOLO_CONFIG_DIR=str(WORK / "settings"),
    OPENVINO_TELEMETRY_OPTOUT="1",
    NNCF_CI="1",
)
ANSWERS, sys.stdout = sys.stdout, sys.stderr  # the libraries print

import cv2  # noqa: E402
import torch  # noqa: E402
from sahi import AutoDetectionModel  # noqa: E402
from sahi.predict import get_sliced_prediction  # noqa: E402
from ultralytics import YOLO, settings  # noqa: E402
from ultralytics.data import utils as data_checks  # noqa: E402
from ultralytics.engine import trainer  # noqa: E402

settings.update(sync=False)
data_checks.check_font = lambda *_: None  # it would download one for plots that are turned off
TILE_PX = 640


def train(epochs):
    data = WORK / "tiles" / "data.yaml"
    # Our own trainer uses bf16 where the CPU has it, and Ultralytics allows that on a GPU only.
    native = torch.cpu._is_avx512_bf16_supported()
    trainer.autocast = lambda *_, **__: torch.autocast("cpu", torch.bfloat16, enabled=native)
    # Its COCO weights are used where someone has put them in the work folder.
    model = YOLO(WORK / "yolo26n.pt" if (WORK / "yolo26n.pt").exists() else "yolo26n.yaml")
    model.train(
        data=data, imgsz=256, epochs=epochs, batch=16, nbs=16, optimizer="AdamW", lr0=0.002,
        warmup_epochs=0.3, warmup_bias_lr=0.0, mosaic=0.0, scale=0.2, device="cpu", amp=False, val=False,
        plots=False, project=WORK, name="run", exist_ok=True,
    )  # fmt: skip
    for precision, options in (("float", {}), ("int8", {"quantize": 8, "data": data})):
        trained = YOLO(WORK / "run" / "weights" / "last.pt")
        exported = trained.export(format="openvino", imgsz=TILE_PX, **options)
        shutil.copytree(exported, WORK / f"{precision}_openvino_model", dirs_exist_ok=True)


@cache
def load(precision, threshold):
    return AutoDetectionModel.from_pretrained(
        "ultralytics", model_path=str(WORK / f"{precision}_openvino_model"), confidence_threshold=threshold,
        device="cpu", task="detect",
    )  # fmt: skip


def predict(file, precision, reduction, threshold):
    model = load(precision, threshold)
    started = time.perf_counter()
    # The peer gets the same cheap half-size JPEG decoding that we use.
    pixels = cv2.imread(
        file, cv2.IMREAD_COLOR_RGB | (cv2.IMREAD_REDUCED_GRAYSCALE_2 if reduction == 2 else 0)
    )
    result = get_sliced_prediction(
        pixels, model, TILE_PX, TILE_PX, postprocess_class_agnostic=True, verbose=0
    )
    findings = [
        [each.category.name, float(each.score.value), [float(v) * reduction for v in each.bbox.to_xyxy()]]
        for each in result.object_prediction_list
    ]
    return {"seconds": time.perf_counter() - started, "findings": findings}


if sys.argv[1] == "train":
    train(int(sys.argv[3]))
else:
    for line in sys.stdin:
        print(json.dumps(predict(**json.loads(line))), file=ANSWERS, flush=True)
