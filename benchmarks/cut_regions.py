"""How often enrolment objects to a region that holds only part of its pole, and to one that holds it all.

At rendered yards, every pole is enrolled alone: whole, cut to half of its span, and cut to 55 to 85 % of it.
"""

import argparse
import multiprocessing
import os
from collections import Counter

import numpy as np

from gridvigil.switches.enrolment.framing import CUT, MAY_BE_CUT
from gridvigil.switches.enrolment.view import View
from gridvigil.vision.frame import Frame
from operations import REPORTED_SEEDS
from rendered_operations import SIZE, YardTrials
from support.engineers_visit import regions
from switch_trials import NAME, enrol, model

OUTCOMES = {CUT.format(number=1): "refused", MAY_BE_CUT.format(number=1): "questioned"}


def cut_to(region, contacts, share, rng):
    """From either end."""
    axis = np.abs(contacts[1] - contacts[0]).argmax()
    low, high = np.sort(contacts[:, axis]) / SIZE[axis]
    edge, place = (
        (axis, high - share * (high - low)) if rng.integers(2) else (axis + 2, low + share * (high - low))
    )
    return (*region[:edge], float(place), *region[edge + 1 :])


def outcome(region, pictures):
    view = View(model(), {NAME: (region,)}, enrol((region,), pictures, vetted=False)[0])
    seen = view(Frame.of(pictures["closed"])).switches.get(NAME)
    return OUTCOMES.get(seen.advice, "no objection") if seen else "picture unusable"


def run_yard(seed):
    trials, rng, counts = YardTrials(seed), np.random.default_rng(seed), Counter()
    enrolments = {
        "both, in one light": trials.enrolment_pictures(second_visit=False),
        "both, in different light": trials.enrolment_pictures(second_visit=True),
    }
    enrolments["closed alone"] = {"closed": enrolments["both, in one light"]["closed"]}
    for pole, whole in enumerate(regions(trials.yard)):
        cuts = [
            ("cut", cut_to(whole, trials.contacts(pole), share, rng))
            for share in (0.5, rng.uniform(0.55, 0.85))
        ]
        for kind, region in [("whole", whole), *cuts]:
            counts.update((name, kind, outcome(region, pictures)) for name, pictures in enrolments.items())
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yards", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=REPORTED_SEEDS)
    arguments = parser.parse_args()
    os.environ["LP_NUM_THREADS"] = "0"
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.yards)
    with multiprocessing.get_context("spawn").Pool(len(os.sched_getaffinity(0))) as pool:
        counts = sum(pool.map(run_yard, seeds, chunksize=1), Counter())
    for (enrolled, kind, found), count in sorted(counts.items()):
        print(f"{enrolled:<26}{kind:<7}{found:<14}{count:>5}")


if __name__ == "__main__":
    main()
