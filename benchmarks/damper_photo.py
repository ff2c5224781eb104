"""A 24 MP photo from file to damper findings, beside SAHI + YOLO26n on OpenVINO.

The first run installs the peer in its own environment and trains it on the same real training split.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
import venv
from pathlib import Path

import numpy as np

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.media.photos import encode_jpeg, read_photo
from gridvigil.core.findings import Finding
from gridvigil.lines.damper import DamperCheck, working_reduction
from gridvigil.vision.detections import areas, centres, clipped, sides
from gridvigil_export.evaluation.detection import best_threshold, tally
from gridvigil_export.preparing.labels import boxes_of, read_coco
from gridvigil_export.tasks.dampers.scoring import LABELS, score_dampers
from gridvigil_export.tasks.detection.bank import bank_photos
from gridvigil_export.tasks.detection.sampling import Sampler, posed
from support.paths import DATA

HERE = Path(__file__).parent
SETS = ("dampers", "damper-closeups")


def photos_of(data, split, sets=SETS):
    return [photo for name in sets for photo in read_coco(data / name / f"{split}.json")]


def write_tiles(data, work, side_px=256):
    """Real pixels only, at our working resolution: two tiles in three show a damper."""
    sampler = Sampler(
        bank_photos(photos_of(data, "train"), work / "photos", working_reduction), lambda m: not m.ignored
    )
    random = np.random.default_rng(0)
    for part, count in (("train", 4000), ("val", 300)):
        for kind in ("images", "labels"):
            (work / "tiles" / kind / part).mkdir(parents=True, exist_ok=True)
        for index in range(count):
            photo, centre = sampler.anywhere(random)
            zoom = random.uniform(0.7, 1.3)
            if index % 3:
                photo, mark = sampler.marked(random)
                zoom = min(zoom, 200 * photo.reduction / sides(boxes_of([mark])).max())
                centre = centres(boxes_of([mark]))[0] + random.uniform(-70, 70, 2) * photo.reduction / zoom
            view = photo.view(posed(random, centre, zoom / photo.reduction, side_px, 8), side_px)
            whole = boxes_of(view.marks)
            shown = clipped(whole, side_px, side_px)
            rows = [
                " ".join(map(str, [LABELS.index(mark.label), *centres(box) / side_px, *sides(box) / side_px]))
                for mark, box, share in zip(view.marks, shown, areas(shown) / areas(whole), strict=True)
                if not mark.ignored and share > 0.5
            ]
            (work / "tiles" / "images" / part / f"{index}.jpg").write_bytes(encode_jpeg(view.pixels, 95))
            (work / "tiles" / "labels" / part / f"{index}.txt").write_text("\n".join(rows))
    description = {"path": str(work / "tiles"), "train": "images/train", "val": "images/val", "names": LABELS}
    (work / "tiles" / "data.yaml").write_text(json.dumps(description))


def prepare_peer(data, work, epochs):
    python = work / "venv" / "bin" / "python"
    if not python.exists():
        venv.create(work / "venv", with_pip=True)
        packages = ["ultralytics==8.4.190", "sahi==0.12.8", "openvino", "nncf"]
        subprocess.run([python, "-m", "pip", "install", "-q", *packages], check=True)
    if not (work / "int8_openvino_model").exists():
        write_tiles(data, work)
        subprocess.run([python, HERE / "yolo_peer.py", "train", work, str(epochs)], check=True)
    return [python, HERE / "yolo_peer.py", "serve", work]


class Peer:
    def __init__(self, process):
        self.process = process

    def __call__(self, path, precision, reduction, threshold=0.25):
        request = {"file": str(path), "precision": precision, "reduction": reduction, "threshold": threshold}
        print(json.dumps(request), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        return answer["seconds"], [Finding("damper", *fields) for fields in answer["findings"]]

    def outcomes(self, photos, precision, threshold):
        sizes = [read_photo(photo.path) for photo in photos]
        return [
            (
                self(photo.path, precision, working_reduction(size.width, size.height), threshold)[1],
                photo.marks,
            )
            for photo, size in zip(photos, sizes, strict=True)
        ]


def compare_speed(peer, check, photos):
    def ours(path):
        started = time.perf_counter()
        check(read_photo(path))
        return time.perf_counter() - started

    runners = {"gridvigil, both stages": ours} | {
        f"peer, {precision}, {size}": lambda path, p=precision, r=reduction: peer(path, p, r)[0]
        for size, reduction in (("half size", 2), ("native size", 1))
        for precision in ("int8", "float")
    }
    paths = [p.path for p in photos if (photo := read_photo(p.path)).width * photo.height >= 24e6][:8]
    seconds = {name: [] for name in runners}
    for path in [paths[0], *paths]:
        for name, runner in runners.items():
            time.sleep(0.05)  # lets the other side's worker threads stop spinning
            seconds[name].append(runner(path))
    medians = {name: statistics.median(times[1:]) for name, times in seconds.items()}
    print(f"File to findings, median of {len(paths)} photos of 24 MP, after one to warm up")
    for name, median in medians.items():
        print(f"  {name:28} {median * 1000:6.0f} ms  {median / medians['gridvigil, both stages']:5.1f}x")


def compare_accuracy(peer, check, data, split):
    lenient = tally(peer.outcomes(photos_of(data, "val"), "int8", 0.05), LABELS)
    threshold = best_threshold(lambda score: lenient.above(score).f1)
    photos = photos_of(data, split, ["dampers"])
    sides_by_name = {
        "gridvigil": [(check(read_photo(photo.path)), photo.marks) for photo in photos],
        f"peer at {threshold}": peer.outcomes(photos, "int8", threshold),
    }
    print(f"INT8 on dampers/{split}, {len(photos)} photos")
    for name, outcomes in sides_by_name.items():
        for figure, value in score_dampers(outcomes).figures(name).items():
            print(f"  {figure}: {value}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--work", type=Path, default=HERE.parent / "runs" / "peer")
    parser.add_argument("--peer-epochs", type=int, default=10, help="of 4,000 tiles, once")
    parser.add_argument("--accuracy", metavar="SPLIT", help="also score both sides on this split")
    options = parser.parse_args()
    if not (options.data / "dampers").is_dir():
        sys.exit(f"{options.data} has no dampers set: give --data")
    command = prepare_peer(options.data, options.work.resolve(), options.peer_epochs)
    check = DamperCheck(load_model("damper"))
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        compare_speed(
            Peer(process),
            check,
            [p for split in ("test", "val") for p in photos_of(options.data, split, ["dampers"])],
        )
        if options.accuracy:
            compare_accuracy(Peer(process), check, options.data, options.accuracy)


if __name__ == "__main__":
    main()
