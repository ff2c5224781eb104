"""Enrolled accuracy over rendered operations at unseen yards, through the daemon's own view and switch state.

Each yard is enrolled once, by day, from one picture of each end; and again from the closed picture alone.
An operation is one look in mid-travel and four at rest, half a second apart, in new weather.
"""

import argparse
import multiprocessing
import os
from collections import Counter
from datetime import UTC, datetime
from functools import cache, partial

import cv2
import numpy as np

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.core.site import Switch
from gridvigil.switches.confirmations import Confirmation, Enrolment
from gridvigil.switches.enrolment.vetting import vet
from gridvigil.switches.enrolment.view import View
from gridvigil.switches.state.camera_watch import FAULT_REASONS
from gridvigil.switches.state.switch_state import SwitchState
from gridvigil.vision.frame import Frame
from gridvigil_export.rendering.yards import UNSEEN_SEEDS, Yard
from rendered_operations import FAULTS, SIZE, TRAVEL, Operation, enrolment_weather, record, regions

REPORTED_SEEDS = UNSEEN_SEEDS + 20_000
"""The matcher's thresholds were chosen on yards below this seed."""
OPERATIONS_PER_YARD = 20
LOOKS_AT_REST, HOLD_LOOKS, INTERVAL_S = 4, 2, 0.5
MODES = {"both ends enrolled": ("closed", "open"), "closed alone enrolled": ("closed",)}


@cache
def model():
    cv2.setNumThreads(1)
    return load_model("switch", threads=1)


def enrol(switch, pictures, counts):
    """As on the page, by an engineer who is right and insists when asked."""
    enrolment = Enrolment()
    for position, pixels in pictures.items():
        objection = vet(
            model(), {switch.name: switch.regions}, enrolment, switch.name, position, Frame.of(pixels)
        )
        counts["confirmations"] += 1
        counts["refused" if objection and objection.final else "questioned"] += objection is not None
        if not (objection and objection.final):
            jpeg, now = encode_jpeg(pixels, 95), datetime.now(UTC)
            enrolment = enrolment.adding(
                Confirmation(switch.name, position, switch.regions, now, jpeg, objection is not None)
            )
    return enrolment


class Watcher:
    def __init__(self, switch, pictures):
        self.counts = Counter()
        self._name, self._state, self._now_s = switch.name, SwitchState(switch), 0.0
        enrolment = enrol(switch, pictures, self.counts)
        self._view = View(model(), {switch.name: switch.regions}, enrolment, lambda: self._now_s)

    def follow(self, operation, frames):
        """Score one operation, and say what went amiss, if anything."""
        reports = [self._look(frame) for frame in frames]
        truths = ["intermediate"] + [
            "intermediate" if operation.is_stuck else operation.target
        ] * LOOKS_AT_REST
        wrong = [
            one.position
            for one, truth in zip(reports, truths, strict=True)
            if one.quality == "good" and one.position != truth
        ]
        settled = reports[1 + HOLD_LOOKS :]
        good = sum(report.quality == "good" for report in settled)
        right = sum(report.quality != "invalid" and report.position == truths[-1] for report in settled)
        self.counts.update(operations=1, wrong=int(bool(wrong)))
        for group in _groups(operation):
            self.counts.update(
                {(group, "looks"): len(settled), (group, "good"): good, (group, "right"): right}
            )
        if operation.is_stuck:
            passed = any(one.quality == "good" and one.position == operation.target for one in reports)
            named = settled[-1].quality != "invalid" and settled[-1].position == "intermediate"
            self.counts.update(stuck=1, caught=int(not passed))
            self.counts.update(
                stuck_visible=int(not operation.fault), named=int(named and not operation.fault)
            )
        return f"{operation}, was given as good {wrong[0]}" if wrong else None

    def _look(self, frame):
        self._now_s += INTERVAL_S
        observation = self._view(frame)
        if observation.fault:
            self._state.lose_sight(FAULT_REASONS[observation.fault])
        else:
            self._state.observe(observation.switches[self._name], self._now_s)
        return self._state.report(self._now_s)


def _groups(operation):
    if operation.fault:
        return [operation.fault]
    light = "infrared" if operation.weather.infrared else "day and dusk"
    return ["visible", light, "stuck" if operation.is_stuck else f"fully {operation.target}"]


def run_yard(seed, second_visit):
    yard, rng = Yard(seed, SIZE), np.random.default_rng(seed)
    switch, daylight = Switch(name="QS1", regions=regions(yard)), enrolment_weather(rng)
    lights = {"closed": daylight, "open": enrolment_weather(rng) if second_visit else daylight}
    pictures = {
        end: next(record(yard, yard.scene([travel] * 3, lights[end]), lights[end], seed + int(travel), 1))
        for end, travel in TRAVEL.items()
    }
    watchers = {mode: Watcher(switch, {end: pictures[end] for end in ends}) for mode, ends in MODES.items()}
    midway = yard.scene([rng.uniform(0.3, 0.7)] * 3, daylight)
    for number in range(OPERATIONS_PER_YARD):
        operation = Operation.random(rng, "closed" if number % 2 else "open")
        scene = yard.scene(operation.travels(yard), operation.weather)
        frames = [
            *record(yard, midway, daylight, operation.seed, 1),
            *record(yard, scene, operation.weather, operation.seed, LOOKS_AT_REST, operation.fault),
        ]
        for mode, watcher in watchers.items():
            if complaint := watcher.follow(operation, map(Frame.of, frames)):
                print(f"yard {seed} ({yard.kind}), {mode}: {complaint}", flush=True)
    for watcher in watchers.values():
        watcher.counts.update(
            {(yard.kind, key): watcher.counts["visible", key] for key in ("looks", "good", "right")}
        )
    return yard.kind, {mode: watcher.counts for mode, watcher in watchers.items()}


def share(part, whole):
    return f"{part}/{whole} ({part / max(whole, 1):.1%})"


def report(mode, counts, kinds):
    print(f"\n{mode}")
    print(
        f"  confirmations: {counts['confirmations']}, questioned {counts['questioned']}, "
        f"refused {counts['refused']}"
    )
    print(
        f"  operations with a wrong position of good quality: {share(counts['wrong'], counts['operations'])}"
    )
    print(f"  stuck blades never given as a good end position: {share(counts['caught'], counts['stuck'])}")
    print(f"  visible stuck blades reported intermediate: {share(counts['named'], counts['stuck_visible'])}")
    print(f"  {'looks after the hold time':<28}{'good':<24}right, good or questionable")
    for group in (
        "visible",
        "fully closed",
        "fully open",
        "stuck",
        "day and dusk",
        "infrared",
        *kinds,
        *FAULTS,
    ):
        good, right = (share(counts[group, key], counts[group, "looks"]) for key in ("good", "right"))
        print(f"  {group:<28}{good:<24}{right}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yards", type=int, default=50, help=f"of {OPERATIONS_PER_YARD} operations each")
    parser.add_argument("--first-seed", type=int, default=REPORTED_SEEDS)
    parser.add_argument("--processes", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--second-visit", action="store_true", help="enrol open on another day")
    arguments = parser.parse_args()
    os.environ["LP_NUM_THREADS"] = "0"  # each process has a core, so Mesa's own threads would only compete
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.yards)
    with multiprocessing.get_context("spawn").Pool(arguments.processes) as pool:
        results = pool.map(partial(run_yard, second_visit=arguments.second_visit), seeds, chunksize=1)
    print(f"{len(seeds)} rendered yards at {SIZE[0]}x{SIZE[1]}, seeds {seeds[0]} to {seeds[-1]}")
    for mode in MODES:
        report(
            mode,
            sum((counts[mode] for _, counts in results), Counter()),
            sorted({kind for kind, _ in results}),
        )


if __name__ == "__main__":
    main()
