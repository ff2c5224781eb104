"""Enrols a switch as the setup page does, and puts trials through the daemon's own view and switch state.

There is no hold time: one wrong look is a wrong trial. Trials are minutes apart, so that none helps the next.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache

import cv2

from gridvigil.adapters.cameras.freezing import FROZEN_S, FreezeWatch
from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.core.site import Switch
from gridvigil.switches.confirmations import Confirmation, Enrolment
from gridvigil.switches.enrolment.vetting import vet
from gridvigil.switches.enrolment.view import View
from gridvigil.switches.state.camera_switches import CameraSwitches
from gridvigil.vision.frame import Frame

NAME = "QS1"
OUTCOMES = ("good", "WRONG good", "questionable", "wrong questionable", "invalid", "view moved")


@dataclass(frozen=True)
class Trial:
    kind: str
    light: str
    pixels: object
    truth: str | None
    """The only position that may be `good`."""
    before: object = None
    """What the camera showed half a second earlier."""
    is_stale: bool = False
    """The camera repeats this picture for ever."""


@cache
def model():
    cv2.setNumThreads(1)
    return load_model("switch", threads=1)


def enrol(regions, pictures, vetted=True):
    """By an engineer who is right, and insists when asked. Gives the enrolment and the objections."""
    enrolment, objections = Enrolment(), []
    for position, pixels in pictures.items():
        objection = vetted and vet(model(), {NAME: regions}, enrolment, NAME, position, Frame.of(pixels))
        objections.append(objection)
        if not (objection and objection.final):
            jpeg, now = encode_jpeg(pixels, 95), datetime.now(UTC)
            enrolment = enrolment.adding(Confirmation(NAME, position, regions, now, jpeg, insisted=True))
    return enrolment, objections


class Watcher:
    def __init__(self, regions, enrolment):
        self._regions, self._now_s = {NAME: regions}, 0.0
        self._switches = CameraSwitches.of([Switch(name=NAME, regions=regions, hold_s=0, hold_frames=1)])
        self._view = View(model(), self._regions, enrolment, lambda: self._now_s)

    def outcome(self, trial):
        self._now_s += 600
        if trial.before is not None:
            self._view(Frame.of(trial.before))
            self._now_s += 0.5
        frame, freezing = Frame.of(trial.pixels), FreezeWatch(self._regions)
        observation = self._view(frame)
        for _ in range(int(FROZEN_S) + 2 if trial.is_stale else 1):
            self._now_s += trial.is_stale
            if trial.is_stale and freezing.is_frozen(frame, self._now_s):
                self._switches.lose_sight("frozen", self._now_s)
            else:
                self._switches.step(observation, self._now_s)
        self.report = report = self._switches.reports(self._now_s)[NAME]
        if report.quality == "invalid":
            return "view moved" if observation.fault == "view_moved" else "invalid"
        if report.position == trial.truth:
            return report.quality
        return "WRONG good" if report.quality == "good" else "wrong questionable"


def print_table(title, counts):
    """`counts` is keyed by kind, light and outcome."""
    rows = defaultdict(Counter)
    for (kind, light, outcome), count in sorted(counts.items()):
        rows[f"{kind}, {light}"][outcome] += count
    print(f"\n{title:<50}{'trials':>7}" + "".join(f"  {outcome}" for outcome in OUTCOMES))
    for name, row in {**rows, "all": sum(rows.values(), Counter())}.items():
        print(f"  {name:<48}{row.total():>7}" + "".join(f"{row[one]:>{len(one) + 2}}" for one in OUTCOMES))
