"""Enrolment on real CCTV crops (switches/train and val): one picture is enrolled, another is judged.

The set has no video, and each crop was cut by hand. So two crops of one view are first cut down to what they
share. Pairs that share too little show different poles or zooms: they are left out, unless their positions
differ, when the enrolled position must not be repeated. The model has trained on most of these pictures,
so what this tests is the matching of real edges, by day and in infrared.
"""

import sys
from collections import Counter, defaultdict
from datetime import UTC, datetime
from itertools import permutations
from random import Random

import cv2
import numpy as np

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.switches.confirmations import Confirmation, Enrolment
from gridvigil.switches.enrolment.view import View
from gridvigil.vision.alignment import Aligner
from gridvigil.vision.edges import edge_field
from gridvigil.vision.exposure import is_colourless
from gridvigil.vision.frame import Frame
from support.paths import DATA

SWITCHES = DATA / "switches"
WHOLE = ((0.0, 0.0, 1.0, 1.0),)
PAIRS_PER_VIEW = 30
"""Of each sort: the same position, and the other."""
LEAST_CERTAINTY, LEAST_SHARED = 14, 0.6


def shared_part(first, second):
    height, width = np.maximum(first.shape[:2], second.shape[:2])
    size = [cv2.getOptimalDFTSize(int(side * 1.2)) for side in (height, width)]
    fields = [edge_field(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)) for picture in (first, second)]
    one, other = (np.pad(f, ((0, size[0] - f.shape[0]), (0, size[1] - f.shape[1]), (0, 0))) for f in fields)
    shift = Aligner(one)(other)
    x, y = round(shift.x_px), round(shift.y_px)
    cuts = first[max(-y, 0) :, max(-x, 0) :], second[max(y, 0) :, max(x, 0) :]
    rows, columns = np.minimum(cuts[0].shape[:2], cuts[1].shape[:2])
    if shift.certainty < LEAST_CERTAINTY or 3 * rows * columns < LEAST_SHARED * max(first.size, second.size):
        return None
    return [cut[:rows, :columns].copy() for cut in cuts]


def pairs():
    views = defaultdict(list)
    for path in sorted(path for split in ("train", "val") for path in (SWITCHES / split).rglob("*.jpg")):
        views[path.name.partition("_")[0]].append(path)
    for paths in views.values():
        for same in (True, False):
            fitting = [(a, b) for a, b in permutations(paths, 2) if (a.parent.name == b.parent.name) == same]
            yield from Random(0).sample(fitting, min(len(fitting), PAIRS_PER_VIEW))


def judge(model, position, enrolled, later, through_dusk=False):
    confirmation = Confirmation("QS", position, WHOLE, datetime.now(UTC), encode_jpeg(enrolled, 95), True)
    view = View(model, {"QS": WHOLE}, Enrolment((confirmation,)), clock=lambda: 0.0)
    if through_dusk:
        view(Frame.of(enrolled))
    seen = view(Frame.of(later))
    if seen.fault:
        return seen.fault, "invalid"
    switch = seen.switches["QS"]
    label = switch.poles[0].label
    return label, "invalid" if label == "unknown" else "questionable" if switch.advice else "good"


def main():
    if not SWITCHES.exists():
        sys.exit(f"{SWITCHES} is absent")
    cv2.setNumThreads(1)
    model, outcomes, tried = load_model("switch", threads=1), defaultdict(Counter), 0
    for first, second in pairs():
        tried += 1
        position, truth = first.parent.name, second.parent.name
        pictures = cv2.imread(first), cv2.imread(second)
        aligned = shared_part(*pictures)
        if not aligned and position == truth:
            continue
        cuts = aligned or pictures
        by_night = [is_colourless(cut) for cut in cuts]
        light = "same light" if by_night[0] == by_night[1] else "day against infrared"
        verdicts = {light if aligned else "another pole or zoom": judge(model, position, *cuts)}
        if aligned and by_night == [False, True]:
            verdicts["infrared a moment after day"] = judge(model, position, *cuts, through_dusk=True)
        for case, (label, quality) in verdicts.items():
            verdict = "right" if label == truth else "no position" if quality == "invalid" else "WRONG"
            outcomes[f"enrolled {position}, is {truth}, {case}"][f"{verdict} ({quality})"] += 1
    print(f"{tried} pairs tried")
    for case, counts in sorted(outcomes.items()):
        print(
            f"{case}: {counts.total()} pairs; " + ", ".join(f"{n} {what}" for what, n in counts.most_common())
        )


if __name__ == "__main__":
    main()
