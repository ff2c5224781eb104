"""Do 30 reviewed photos of a new line halve the dampers that are missed at its other towers?

The line is `other-lines/val`, a source that the shipped model never trains on. Its labels play the reviewer:
whole groups of its photos are inspected, corrected and marked as fully checked, and `gridvigil-export learn`
tunes on that report. Both models are then scored on the line's other groups, and elsewhere.
"""

import argparse
import random
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.media.photos import read_photo
from gridvigil.inspection.finished_files import content_id
from gridvigil.inspection.record import SoundDamper, is_same_box
from gridvigil.inspection.review.edits import FindingEdit, PhotoEdit
from gridvigil.inspection.review.session import Session
from gridvigil.lines.damper import DamperCheck
from gridvigil.lines.trails import SAME_THING
from gridvigil_export.preparing.labels import read_coco
from gridvigil_export.tasks.dampers.scoring import score_dampers
from support.paths import DATA

SCRIPTS = Path(sys.executable).parent
ELSEWHERE = ("dampers", "damper-closeups")


def parted(photos, count, seed):
    """The groups to review, with at most `count` photos in all, and the other groups' photos."""
    groups = defaultdict(list)
    for photo in photos:
        groups[photo.group].append(photo)
    reviewed, rest = [], []
    for group in random.Random(seed).sample(list(groups.values()), len(groups)):
        if sum(map(len, reviewed)) + len(group) <= count:
            reviewed.append(group)
        else:
            rest += group
    return reviewed, rest


def review(report, photos):
    """None of this line's dampers is damaged."""
    session, marks = Session(report), {content_id(photo.path): photo.marks for photo in photos}
    for each in session.report().judged:
        view = each.found.views[0]
        there = next(
            (mark for mark in marks[view.photo] if is_same_box(mark.box, view.box, SAME_THING)), None
        )
        session.edit_finding(
            each.id, FindingEdit(label=("unknown" if there.ignored else "intact") if there else "none")
        )
    for id, own in marks.items():
        dampers = dict.fromkeys(
            SoundDamper(mark.box, "unknown" if mark.ignored else "intact") for mark in own
        )
        session.edit_photo(id, PhotoEdit(dampers=tuple(dampers), is_checked=True))


def scores(bundle, photos):
    check = DamperCheck(load_model("damper", bundle=bundle))
    scored = score_dampers([(check(read_photo(photo.path)), photo.marks) for photo in photos])
    missed = scored.any.recall.total - scored.any.recall.hits
    return (
        f"{missed} missed; recall {scored.any.recall}, precision {scored.any.precision}; "
        f"damaged: recall {scored.damaged.recall}, {len(scored.damaged.wrong)} false"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a new folder for the card, the report and the bundle")
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--photos", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--from", dest="start", type=Path, help="the shipped bundle, unless given")
    parser.add_argument("--recipe", default="damper-quick-tune")
    options = parser.parse_args()
    card, report, tuned = (options.work / name for name in ("card", "report", "tuned"))
    groups, rest = parted(read_coco(options.data / "other-lines" / "val.json"), options.photos, options.seed)
    for number, group in enumerate(groups, 1):
        (card / f"T{number}").mkdir(parents=True)
        for photo in group:
            shutil.copyfile(photo.path, card / f"T{number}" / photo.path.name)
    inspect = [SCRIPTS / "gridvigil", "inspect", card, "--check", "damper", "--report", report]
    subprocess.run(
        [*inspect, *(["--model", options.start] if options.start else [])], check=True, capture_output=True
    )
    review(report, [photo for group in groups for photo in group])

    learn = [
        SCRIPTS / "gridvigil-export",
        "learn",
        "damper",
        report,
        "--recipe",
        options.recipe,
        "--out",
        tuned,
    ]
    learn += ["--work", options.work / "run", *(["--from", options.start] if options.start else [])]
    started_s = time.monotonic()
    status = subprocess.run(learn).returncode
    minutes = (time.monotonic() - started_s) / 60
    print(f"{sum(map(len, groups))} photos of {len(groups)} groups: status {status} after {minutes:.1f} min")
    sets = {f"{len(rest)} photos of other groups": rest}
    sets |= {f"{name}/val": read_coco(options.data / name / "val.json") for name in ELSEWHERE}
    # A bundle that was refused is scored all the same, to show whether that was right.
    after = tuned if tuned.exists() else next((options.work / "run").glob("*/candidate"), None)
    for name, photos in sets.items() if after else ():
        print(f"{name}\n  before: {scores(options.start, photos)}\n  after:  {scores(after, photos)}")


if __name__ == "__main__":
    main()
