"""Rendered flights as a flawed detector would see them, and how findings are held against the truth."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from gridvigil.core.findings import Finding
from gridvigil.vision.detections import iou


def simulated_findings(shot, things, random, missed=0.1, mistaken=0.03):
    """True boxes, jittered. Some are missed, and in video some intact dampers are called damaged."""
    findings = []
    for thing in things:
        if (box := shot.box_of(thing)) and random.random() >= missed:
            length = max(box[2] - box[0], box[3] - box[1])
            box = np.clip(box + random.normal(0, 0.04 * length, 4), 0, shot.camera.size * 2)
            label = thing.state if thing.state in ("intact", "nest") else "damaged"
            if thing.check == "damper" and random.random() < mistaken:
                label = "intact" if label == "damaged" else "damaged"
            defect = thing.state if label == "damaged" and thing.state != "intact" else None
            findings.append(Finding(thing.check, label, random.uniform(0.6, 1), tuple(box.tolist()), defect))
    return findings


def thing_shown(shot, things, check, box):
    boxed = [(thing, true) for thing in things if thing.check == check and (true := shot.box_of(thing))]
    if not boxed:
        return None
    overlaps = iou(np.array([box], np.float32), np.array([true for _, true in boxed], np.float32))[0]
    return boxed[overlaps.argmax()][0] if overlaps.max() > 0.15 else None


@dataclass
class Score:
    counts: Counter = field(default_factory=Counter)
    errors_m: list = field(default_factory=list)

    def add(self, things, found):
        """Each of `found` is (the thing that its best picture shows, tower, error, uncertainty)."""
        for thing in things:
            if thing.state != "intact":
                towers = [tower for shown, tower, *_ in found if shown is thing]
                outcome = "right" if towers == [thing.tower] else "wrong tower"
                outcome = "missed" if not towers else "repeated" if towers[1:] else outcome
                self.counts.update(["defects", outcome, thing.check, f"{thing.check} {outcome}"])
        for shown, _, error_m, uncertainty_m in found:
            if shown is None or shown.state == "intact":
                self.counts["false"] += 1
            else:
                self.errors_m.append(error_m)
                self.counts["inside"] += error_m <= uncertainty_m

    def __str__(self):
        n = self.counts
        return (
            f"{n['right']}/{n['defects']} = {n['right'] / max(1, n['defects']):.3f} once, at the right tower "
            f"(dampers {n['damper right']}/{n['damper']}, nests {n['nest right']}/{n['nest']}); "
            f"missed or merged {n['missed']}, repeated {n['repeated']}, wrong tower {n['wrong tower']}, "
            f"false {n['false']}; location off by {np.median(self.errors_m or [np.nan]):.1f} m (median), "
            f"within its stated radius {n['inside']}/{len(self.errors_m)}"
        )
