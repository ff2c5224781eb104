"""Do at most 30 reviewed photos of a new source halve the dampers that are missed at its other towers?

Each source is one that the shipped model never trains on, halved by whole groups. Its labels play the
reviewer: one half is inspected, corrected and marked as fully checked, `gridvigil-export learn` tunes on that
report, and both models are scored on the other half and on other sources. Then the halves change places.

The shipped model misses few dampers of the real sources. `turned` stands for a line that it finds strange:
the photos of `other-lines` transposed, so that every damper hangs upright. `turned-nests` does the same for
the nest model, with `nests/val`: towers that it never trained on, of a source that it did.
"""

import argparse
import random
import resource
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

import cv2

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.media.photos import encode_jpeg, read_photo
from gridvigil.inspection.catalogue import CHECKS
from gridvigil.inspection.finished_files import content_id
from gridvigil.inspection.record import SoundDamper, is_same_box
from gridvigil.inspection.review.edits import Drawing, FindingEdit, PhotoEdit
from gridvigil.inspection.review.session import Session
from gridvigil.lines.trails import SAME_THING
from gridvigil_export.evaluation.detection import tally
from gridvigil_export.preparing.labels import read_coco
from gridvigil_export.tasks.dampers.scoring import score_dampers
from support.paths import DATA

SCRIPTS = Path(sys.executable).parent
FILES = {
    "other-lines": ["other-lines/val.json"],
    "close-ups": ["damper-closeups/train.json", "damper-closeups/val.json"],
    "familiar": ["dampers/val.json"],
    "nests": ["nests/val.json"],
    "other-nests": ["other-nests/train.json"],
}
ELSEWHERE = {
    "other-lines": ("close-ups", "familiar"),
    "close-ups": ("other-lines", "familiar"),
    "turned": ("close-ups", "familiar"),
    "turned-nests": ("other-nests",),
}
TURNED = {"turned": "other-lines", "turned-nests": "nests"}


def photos_of(source, data, work):
    if source not in TURNED:
        return [photo for file in FILES[source] for photo in read_coco(data / file)]
    (work / source).mkdir(parents=True, exist_ok=True)
    turned = []
    for photo in photos_of(TURNED[source], data, work):
        path = work / source / photo.path.name
        path.write_bytes(encode_jpeg(cv2.transpose(read_photo(photo.path).pixels()), 95))
        marks = tuple(replace(mark, box=tuple(mark.box[at] for at in (1, 0, 3, 2))) for mark in photo.marks)
        turned.append(replace(photo, path=path, marks=marks))
    return turned


def halves(photos, seed):
    groups, parts = defaultdict(list), ([], [])
    for photo in photos:
        groups[photo.group].append(photo)
    for group in sorted(
        random.Random(seed).sample(list(groups.values()), len(groups)), key=len, reverse=True
    ):
        min(parts, key=len).extend(group)
    return parts


def review(report, photos):
    session, marks = Session(report), {content_id(photo.path): photo.marks for photo in photos}

    def label_of(mark):
        return "unknown" if mark.ignored else mark.defect or mark.label

    found = set()
    for each in session.report().judged:
        view = each.found.views[0]
        there = next(
            (mark for mark in marks[view.photo] if is_same_box(mark.box, view.box, SAME_THING)), None
        )
        session.edit_finding(each.id, FindingEdit(label=label_of(there) if there else "none"))
        found.add((view.photo, there))
    for id, own in marks.items():
        sound = [mark for mark in own if label_of(mark) in ("intact", "unknown")]
        dampers = dict.fromkeys(SoundDamper(mark.box, label_of(mark), is_judged=True) for mark in sound)
        session.edit_photo(id, PhotoEdit(dampers=tuple(dampers), is_checked=True))
        for mark in (mark for mark in own if mark not in sound and (id, mark) not in found):
            session.draw(Drawing(photo=id, box=mark.box, label=label_of(mark)))


def learnt(check, photos, work, options):
    """The tuned bundle. One that was refused is scored all the same, to show whether that was right."""
    card, report, tuned = (work / name for name in ("card", "report", "tuned"))
    towers = {group: number for number, group in enumerate(dict.fromkeys(p.group for p in photos), 1)}
    for photo in photos:
        (folder := card / f"T{towers[photo.group]}").mkdir(parents=True, exist_ok=True)
        shutil.copyfile(photo.path, folder / photo.path.name)
    inspect = [SCRIPTS / "gridvigil", "inspect", card, "--check", check, "--report", report]
    subprocess.run(
        [*inspect, *(["--model", options.start] if options.start else [])], check=True, capture_output=True
    )
    review(report, photos)
    learn = [
        SCRIPTS / "gridvigil-export",
        "learn",
        check,
        report,
        "--recipe",
        options.recipe or f"{check}-quick-tune",
    ]
    learn += ["--out", tuned, "--work", work / "run", *(["--from", options.start] if options.start else [])]
    before_s = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    status = subprocess.run(learn).returncode
    minutes = (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before_s) / 60
    print(f"{work.name}: {len(photos)} photos, status {status} after {minutes:.1f} CPU-minutes", flush=True)
    return tuned if status == 0 else next((work / "run").glob("*/candidate"))


@cache
def mistakes(check, bundle, photos):
    search = CHECKS[check](load_model(check, bundle=bundle))
    outcomes = [(search(read_photo(photo.path)), photo.marks) for photo in photos]
    if check == "nest":
        tallies = {"nests": tally(outcomes, ("nest",))}
    else:
        scored = score_dampers(outcomes)
        tallies = {"dampers": scored.any, "damaged": scored.damaged}
    counts = Counter()
    for name, found in tallies.items():
        counts[name] = found.labelled
        counts[f"{name} missed"] = found.labelled - len(found.right)
        counts[f"{name} false"] = len(found.wrong)
    return counts


def show(name, before, after):
    figures = (
        f"{kind} missed {before[f'{kind} missed']} -> {after[f'{kind} missed']} of {before[kind]}, "
        f"false {before[f'{kind} false']} -> {after[f'{kind} false']}"
        for kind in ("dampers", "damaged", "nests")
        if kind in before
    )
    print(f"{name}: {'; '.join(figures)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a new folder for the cards, the reports and the bundles")
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--sources", nargs="+", choices=ELSEWHERE, default=list(ELSEWHERE))
    parser.add_argument("--halves", nargs="+", type=int, choices=(0, 1), default=(0, 1), help="to review")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--from", dest="start", type=Path, help="the shipped bundle, unless given")
    parser.add_argument("--recipe")
    options = parser.parse_args()
    for source in options.sources:
        check = "nest" if source == "turned-nests" else "damper"
        parts = halves(photos_of(source, options.data, options.work), options.seed)
        others = {name: photos_of(name, options.data, options.work) for name in ELSEWHERE[source]}
        totals = defaultdict(lambda: (Counter(), Counter()))
        for half in options.halves:
            tuned = learnt(check, parts[half], options.work / f"{source}-{half}", options)
            for name, photos in {"its other towers": parts[1 - half], **others}.items():
                counts = [mistakes(check, bundle, tuple(photos)) for bundle in (options.start, tuned)]
                show(f"  {name}", *counts)
                for total, own in zip(totals[name], counts, strict=True):
                    total.update(own)
        for name, counts in totals.items():
            show(f"{source}, summed over the halves, on {name}", *counts)


if __name__ == "__main__":
    main()
