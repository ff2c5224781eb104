"""What the nest and scene checks add to a 24 MP photo and to a 1080p frame, on one core."""

import argparse
import statistics
import time
from pathlib import Path

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.media.photos import read_photo
from gridvigil.lines.nest import NestCheck
from gridvigil.lines.scene import SceneCheck
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import resize
from gridvigil_export.preparing.labels import read_coco
from support.paths import DATA


def cpu_ms(action, *arguments):
    start = time.process_time()
    action(*arguments)
    return 1000 * (time.process_time() - start)


def halved(path):
    """As the damper check leaves it."""
    photo = read_photo(path)
    photo.pixels(2)
    return photo


def as_frame(path):
    return Photo.of(resize(read_photo(path).pixels(2), (1920, 1080)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--nest-model", type=Path, help="A bundle to time in place of the shipped one.")
    parser.add_argument("--runtime", choices=["openvino", "onnx"], default="openvino")
    options = parser.parse_args()
    nest = NestCheck(load_model("nest", runtime=options.runtime, bundle=options.nest_model, threads=1))
    scene = SceneCheck(load_model("scene", runtime=options.runtime, threads=1))
    paths = [labels.path for labels in read_coco(options.data / "nests" / "val.json")]
    paths = [path for path in paths if read_photo(path).width == 6000]
    for name, load in (("24 MP photo", halved), ("1080p frame", as_frame)):
        photos = map(load, paths[:1] + paths)
        times = [(cpu_ms(nest, photo), cpu_ms(scene, photo)) for photo in photos][1:]  # the first warms up
        for check, each in zip(("nest", "scene"), zip(*times, strict=True), strict=True):
            median, longest = statistics.median(each), max(each)
            print(f"{name}, {check}: median {median:.1f} ms, longest {longest:.1f} ms of {len(each)}")
    print(f"Heat map: {cpu_ms(nest.heat_map, as_frame(paths[0]), (900, 500, 1000, 580)):.0f} ms")


if __name__ == "__main__":
    main()
