"""Each opinion on a switch alone and fused, and locating with no region.

It scores validation data. `--splits test test-other-yard` adds the test data: do that only for a release.
"""

import argparse
from pathlib import Path

import numpy as np

import gridvigil
from gridvigil.adapters.inference.bundles import load_model
from gridvigil.core.manifest import Rate
from gridvigil.switches.reading.check import CLASSES, SwitchCheck
from gridvigil.vision.detections import iou
from gridvigil.vision.frame import Frame
from gridvigil_export.recipe import read_recipe
from gridvigil_export.rendering.weather import Weather
from gridvigil_export.rendering.yards import UNSEEN_SEEDS, Yard
from gridvigil_export.task import Job
from gridvigil_export.tasks.switches.backgrounds import switchless_photos
from gridvigil_export.tasks.switches.batches import position_at
from gridvigil_export.tasks.switches.crops import Crop, read_crops
from gridvigil_export.tasks.switches.scoring import OPINIONS, OpinionTally, read_all
from gridvigil_export.tasks.switches.task import SwitchTask
from support.paths import DATA

ROOT = Path(__file__).parents[1]


def row(name, tally):
    recalls = ", ".join(f"{label} {tally.recall(label)}" for label in CLASSES if tally.recall(label).total)
    print(f"  {name:13} balanced {tally.balanced_accuracy():.3f}; {recalls}; wrong end {tally.wrong_end()}")


def compare(name, crops, model):
    print(f"{name}, {model.variant}")
    readings = read_all(SwitchCheck(model), crops)
    for opinion in OPINIONS:
        row(opinion, OpinionTally(crops, readings, opinion))
    fused = OpinionTally(crops, readings)
    print(f"  fused, every view weighted alike: {fused.balanced_by_view():.3f}")
    if (neither := fused.wrong_end(("intermediate", "none"))).total:
        print(f"  half-open or no switch, called open or closed: {neither}")


def whole_frames(check, count, switchless):
    found = right = reported = 0
    crops, readings = [], []
    for index in range(count):
        rng, yard = np.random.default_rng(index), Yard(UNSEEN_SEEDS + index, (960, 540))
        travels = [float(rng.integers(2))] * 3 if index % 2 else rng.integers(2, size=3).tolist()
        frame = yard.frame(travels, Weather.random(rng))
        crops += [Crop(frame, position_at(travel), yard.kind) for travel in travels]
        readings += check.read(Frame.of(frame), yard.boxes)
        located = check.locate(frame)
        reported += len(located)
        boxes = np.array([reading.box for reading in located], np.float32).reshape(-1, 4)
        overlaps = iou(np.array(yard.boxes, np.float32), boxes)
        for pole, of_pole in enumerate(overlaps):
            if len(boxes) and of_pole.max() >= 0.4 and overlaps[:, of_pole.argmax()].argmax() == pole:
                found += 1
                right += located[of_pole.argmax()].label == position_at(travels[pole])
    print(f"{count} unseen rendered yards in random weather, not enrolled")
    row("given regions", OpinionTally(crops, readings))
    print(f"  no region: poles found {Rate(hits=found, total=3 * count)}, of them read right {right}")
    print(f"  no region: findings that are a pole {Rate(hits=found, total=reported)}")
    fooled = sum(bool(check.locate(photo)) for photo in switchless)
    print(f"real photos with no switch that get a finding: {Rate(hits=fooled, total=len(switchless))}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--work", type=Path, default=ROOT / "runs" / "switch")
    parser.add_argument("--bundle", type=Path, default=Path(gridvigil.__file__).parent / "models" / "switch")
    parser.add_argument("--splits", nargs="*", default=[])
    parser.add_argument("--yards", type=int, default=50)
    arguments = parser.parse_args()
    task = SwitchTask(Job(read_recipe("switch"), arguments.data, arguments.work))
    model = load_model("switch", bundle=arguments.bundle)
    for split in ("val", *arguments.splits):
        compare(f"real {split}", read_crops(arguments.data, split), model)
    compare("rendered validation", task.rendered_validation, model)
    distinct = {id(photo): photo for photo in switchless_photos(arguments.data, "val")}
    whole_frames(SwitchCheck(model), arguments.yards, list(distinct.values())[::-2])


if __name__ == "__main__":
    main()
