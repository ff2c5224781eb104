"""Scores the shipped damper model through `gridvigil inspect`, at its default thresholds."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from gridvigil.core.findings import Finding
from gridvigil_export.evaluation.detection import tally
from gridvigil_export.preparing.labels import read_coco
from support.paths import DATA


def inspected(labels, options):
    photos = read_coco(labels)
    command = [
        Path(sys.executable).with_name("gridvigil"),
        "inspect",
        "--check",
        "damper",
        "--json",
        *options,
    ]
    lines = subprocess.check_output([*command, *(photo.path for photo in photos)]).splitlines()
    return [
        (
            [Finding("damper", f["label"], f["score"], f["box"]) for f in json.loads(line)["findings"]],
            photo.marks,
        )
        for line, photo in zip(lines, photos, strict=True)
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to inspect.")
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--split", default="val")
    own, passed_on = parser.parse_known_args()
    sets = {
        name: inspected(own.data / name / f"{own.split}.json", passed_on)
        for name in ("dampers", "damper-closeups")
    }
    sets["both"] = sets["dampers"] + sets["damper-closeups"]
    for name, outcomes in sets.items():
        print(f"{name}/{own.split}, {len(outcomes)} photos")
        for labels, undecided in ((("intact", "damaged"), ("unknown",)), (("damaged",), ())):
            counts = tally(outcomes, labels, undecided)
            print(f"  {' or '.join(labels):18} precision {counts.precision}  recall {counts.recall}")
