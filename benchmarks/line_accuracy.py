"""Scores the shipped damper and nest models through `gridvigil inspect`, at their default thresholds.

It reads validation photos, and the sets that the recipes leave out. Give --test only for a release.
"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

from gridvigil_export.recipe import read_recipe
from gridvigil_export.tasks.dampers.scoring import score_dampers
from gridvigil_export.tasks.nests.scoring import box_figures, photos_right
from support.inspected import inspected, labelled
from support.turned_photos import turned

SETS = {
    ("damper", False): [
        ["other-lines/val"],
        ["damper-closeups/train", "damper-closeups/val"],
        ["dampers/val"],
    ],
    ("damper", True): [["dampers/test"], ["damper-closeups/test"]],
    ("nest", False): [["other-nests/train"], ["other-lines/val"], ["nests/val"]],
    ("nest", True): [["nests/test"]],
}


def damper_figures(name, photos, options):
    figures = score_dampers(inspected("damper", photos, *options)).figures(name)
    for turn_deg in (45, 90) if name.startswith(("other-lines", "damper-closeups/train")) else ():
        with tempfile.TemporaryDirectory() as folder:
            outcomes = inspected("damper", turned(photos, turn_deg, Path(folder)), *options)
        figures |= score_dampers(outcomes).figures(f"{name}, turned by {turn_deg} degrees")
    return figures


def nest_figures(name, photos, options):
    unboxed = read_recipe("nest").options["not_backgrounds"]
    photos = [
        replace(p, marks=[m for m in p.marks if m.label == "nest"])
        for p in photos
        if p.path.name not in unboxed
    ]
    outcomes = inspected("nest", photos, *options)
    passing = [([f for f in findings if not f.candidate], marks) for findings, marks in outcomes]
    figures = {key: value for key, value in box_figures(name, passing, 0).items() if "AP50" not in key}
    return figures | {
        f"{name}: photos right": photos_right(passing, 0),
        f"{name}: photos right if candidates counted": photos_right(outcomes, 0),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to inspect.")
    parser.add_argument("check", choices=["damper", "nest"])
    parser.add_argument("--test", action="store_true")
    own, passed_on = parser.parse_known_args()
    for names in SETS[own.check, own.test]:
        score = damper_figures if own.check == "damper" else nest_figures
        for figure, value in score(" + ".join(names), labelled(*names), passed_on).items():
            print(f"{figure}: {value}")
