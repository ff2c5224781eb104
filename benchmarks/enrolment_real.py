"""Enrolment on real CCTV crops: one picture is enrolled, and others are judged, whole and with faults put in.

The set has no video and no view with both ends, so one end is enrolled. Each crop was cut by hand: two of a
view are first cut down to what they share, and a pair that shares too little is left out. Both networks
were trained on the views of `train`, and not on those of `val`.
"""

import argparse
import math
import sys
from collections import Counter, defaultdict
from itertools import islice, permutations

import cv2
import numpy as np

from gridvigil.switches.enrolment.framing import framing_of
from gridvigil.switches.reading.check import SwitchCheck
from gridvigil.vision.exposure import is_colourless
from gridvigil.vision.frame import Frame
from gridvigil_export.tasks.switches.matching.real_series import offset_between, shared_parts
from support.paths import DATA
from support.spoiled_poles import COVERS, GAP, across_span, covered, painted_out
from switch_trials import Trial, Watcher, enrol, model, print_table

SWITCHES = DATA / "switches"
WHOLE = ((0.0, 0.0, 1.0, 1.0),)
TRIES_PER_PAIR = 3
BEND = 0.025
"""Of the span: how far 5 degrees carry the middle of a centre-break blade, seen from 35 degrees above."""


def shared_part(first, second):
    offset = offset_between(first, second)
    return offset and [one.copy() for one in shared_parts([first, second], [(0, 0), offset])[1]]


def pairs(pictures, count, rng):
    """Up to `count` for each change of light that the view has: its name, the enrolled cut and the later."""
    night, groups = [is_colourless(one) for one in pictures], defaultdict(list)
    for first, second in permutations(range(len(pictures)), 2):
        if night[first] <= night[second]:
            groups["same light" if night[first] == night[second] else "day to infrared"].append(
                (first, second)
            )
    for light, group in groups.items():
        tried = rng.permutation(group)[: TRIES_PER_PAIR * count]
        shared = (shared_part(pictures[first], pictures[second]) for first, second in tried)
        yield from ((light, *cuts) for cuts in islice(filter(None, shared), count))


def faults(enrolled, later, position, rng):
    """The network's contacts and mask in the enrolled picture say where to put them."""
    frame, box = Frame.of(enrolled), (0, 0, *enrolled.shape[1::-1])
    contacts = framing_of(model(), frame, box, position).contacts
    if contacts is None:
        return
    centre = contacts[0] + (contacts[1] - contacts[0]) * rng.uniform(0.1, 0.9)
    yield f"{position} and covered", covered(later, centre, contacts, rng.choice(COVERS), rng), position
    blade = cv2.resize(SwitchCheck(model()).read_quickly(frame, [box])[0].parts[..., 1], box[2:]) > 0.3
    if position == "open":
        return
    order = (1, 0) if box[3] > box[2] else (0, 1)  # an upright blade is laid level, and stood up again
    level, blade, contacts = later.transpose(*order, 2), blade.transpose(order), contacts[:, order]
    span_px = math.dist(*contacts)
    # Where mask and contacts disagree, a painted fault would not be one.
    if not span_px / 2 < blade.any(axis=0).sum() < 3 * span_px:
        return
    rimmed = cv2.dilate(blade.astype(np.uint8), np.ones((2 * int(0.03 * span_px) + 5,) * 2)) > 0
    for kind, start in (("gap at the middle", 0.5 - GAP / 2), ("gap anywhere", rng.uniform(0.08, 0.82))):
        gap = rimmed & across_span(level.shape, contacts, start, half_width=0.3)
        if gap.any():
            yield kind, painted_out(level, gap, rng.integers(2)).transpose(*order, 2).copy(), "intermediate"
    rows, columns = np.indices(blade.shape, np.float32)
    rows += BEND * span_px * np.clip(1 - 2 * np.abs(columns - contacts[:, 0].mean()) / span_px, 0, 1)
    bent = cv2.remap(level, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    yield (
        "bent as by 5 degrees",
        np.where(rimmed[..., None], bent, level).transpose(*order, 2).copy(),
        "intermediate",
    )


def trials(light, enrolled, later, position, stranger, rng):
    yield Trial(position, light, later, position)
    for kind, pixels, truth in faults(enrolled, later, position, rng):
        yield Trial(kind, light, pixels, truth)
    if light == "own picture":
        yield Trial("another view's feed", "any", cv2.resize(stranger, later.shape[1::-1]), None)
        yield Trial("stale for 11 s", "any", later, None, is_stale=True)
    if light == "day to infrared":
        yield Trial(position, "infrared through dusk", later, position, before=enrolled)


def run_split(split, arguments):
    views, counts, objected = defaultdict(list), Counter(), Counter()
    for path in sorted((SWITCHES / split).rglob("*.jpg")):
        views[path.name.partition("_")[0], path.parent.name].append(cv2.imread(path))
    rng = np.random.default_rng(arguments.seed)
    for (view, position), pictures in views.items():
        own = pictures[rng.integers(len(pictures))]
        others = [one[0] for (name, _), one in views.items() if name[0] != view[0]]
        for light, enrolled, later in [("own picture", own, own), *pairs(pictures, arguments.pairs, rng)]:
            enrolment, (objection,) = enrol(WHOLE, {position: enrolled}, vetted=light == "own picture")
            objected["refused" if objection and objection.final else "questioned"] += bool(objection)
            watcher = Watcher(WHOLE, enrolment)
            for trial in trials(light, enrolled, later, position, others[rng.integers(len(others))], rng):
                outcome = watcher.outcome(trial)
                counts[trial.kind, trial.light, outcome] += 1
                if outcome == "WRONG good" or (
                    arguments.explain and trial.kind == position and outcome != "good"
                ):
                    print(f"{view} {trial.kind}, {trial.light}: {outcome} ({watcher.report.reason})")
    print_table(f"{split}: {len(views)} views and positions", counts)
    print(f"  own pictures refused {objected['refused']}, questioned {objected['questioned']}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2033, help="draws the pairs and the faults")
    parser.add_argument("--pairs", type=int, default=20, help="at most, for each view and change of light")
    parser.add_argument("--explain", action="store_true", help="list the misses")
    arguments = parser.parse_args()
    if not SWITCHES.exists():
        sys.exit(f"{SWITCHES} is absent")
    for split in ("val", "train"):
        run_split(split, arguments)


if __name__ == "__main__":
    main()
