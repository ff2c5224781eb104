"""Enrolled switches at rendered yards: how often `good` is wrong, and how often it is to be had.

Each yard is enrolled by day from one picture of each end, and again from one end alone.
"""

import argparse
import multiprocessing
import os
from collections import Counter, defaultdict
from functools import partial
from itertools import chain
from pathlib import Path

import cv2

from gridvigil_export.rendering.yards import UNSEEN_SEEDS
from rendered_operations import SIZE, YardTrials
from support.engineers_visit import regions
from switch_trials import Watcher, enrol, print_table

REPORTED_SEEDS = UNSEEN_SEEDS + 80_000
"""Nothing was trained or chosen on these yards."""


def run_yard(seed, arguments):
    trials, counts = YardTrials(seed), defaultdict(Counter)
    drawn, pictures = regions(trials.yard), trials.enrolment_pictures(arguments.second_visit)
    both, objections = enrol(drawn, pictures)
    alone = "open" if seed % 3 == 0 and not arguments.series else "closed"
    watchers = {
        "both ends enrolled": Watcher(drawn, both),
        f"{alone} alone enrolled": Watcher(drawn, enrol(drawn, {alone: pictures[alone]}, vetted=False)[0]),
    }
    refusals = [one.text for one in objections if one and one.final]
    for text in refusals:
        print(f"yard {seed} ({trials.yard.kind}) refused: {text}", flush=True)
    weathers = (trials.in_new_weather() for _ in range(arguments.weathers))
    series = arguments.series(trials) if arguments.series else chain(*weathers, trials.at_dusk())
    for number, trial in enumerate(series):
        for mode, watcher in watchers.items():
            outcome = watcher.outcome(trial)
            counts[mode][trial.kind, trial.light, outcome] += 1
            missed = outcome != "good" and trial.kind in ("closed", "open", "stuck") and "both" in mode
            if outcome == "WRONG good" or (missed and arguments.explain):
                report = watcher.report
                what = f"{trial.kind}, {trial.light}: {outcome} {report.position} ({report.reason})"
                print(f"yard {seed} ({trials.yard.kind}), {mode}, trial {number}, {what}", flush=True)
                if arguments.explain:
                    cv2.imwrite(arguments.explain / f"{seed}-{number}.png", trial.pixels)
    for end, pixels in pictures.items() if arguments.explain else ():
        cv2.imwrite(arguments.explain / f"{seed}-{end}.png", pixels)
    return bool(refusals), dict(counts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yards", type=int, default=40)
    parser.add_argument("--weathers", type=int, default=4, help="at each yard, of 16 trials each")
    parser.add_argument("--first-seed", type=int, default=REPORTED_SEEDS)
    parser.add_argument("--processes", type=int, default=len(os.sched_getaffinity(0)))
    for flag, series, meaning in (
        ("--sweep", YardTrials.around_an_operation, "only gaps, all along every blade"),
        ("--each-pole", YardTrials.pole_by_pole, "only poles that stop short, one at a time"),
    ):
        parser.add_argument(flag, dest="series", action="store_const", const=series, help=meaning)
    parser.add_argument("--second-visit", action="store_true", help="enrol open on another day")
    parser.add_argument(
        "--explain", type=Path, metavar="FOLDER", help="list the misses, and keep their pictures"
    )
    arguments = parser.parse_args()
    os.environ["LP_NUM_THREADS"] = "0"  # each process has a core, so Mesa's own threads would only compete
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.yards)
    with multiprocessing.get_context("spawn").Pool(arguments.processes) as pool:
        results = pool.map(partial(run_yard, arguments=arguments), seeds, chunksize=1)
    print(f"{len(seeds)} rendered yards at {SIZE[0]}x{SIZE[1]}, seeds {seeds[0]} to {seeds[-1]}")
    print(f"a confirmation was refused at {sum(refused for refused, _ in results)}; their trials count too")
    for mode in sorted({mode for _, counts in results for mode in counts}):
        print_table(mode, sum((counts.get(mode, Counter()) for _, counts in results), Counter()))


if __name__ == "__main__":
    main()
