"""One camera's view: a frame in, what can be said of each switch out."""

import time
from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Floats, Model, Pixels
from gridvigil.core.site import EndPosition, Region
from gridvigil.switches.confirmations import Confirmation, Enrolment
from gridvigil.switches.enrolment.enrolled_switch import EnrolledSwitch
from gridvigil.switches.enrolment.reference_view import ReferenceView, Sway, overview
from gridvigil.switches.observations import Observation, PoleLabel, PoleObservation, SwitchObservation
from gridvigil.switches.reading.check import SwitchCheck, SwitchReading
from gridvigil.vision.exposure import Exposure, is_colourless
from gridvigil.vision.frame import Frame
from gridvigil.vision.resizing import crop

NOT_ENROLLED = "not commissioned: run gridvigil setup and confirm this switch's position"
REDRAWN = "its regions have changed: run gridvigil setup and confirm its position again"
STRANGE_NIGHT = "the view is not recognised in infrared: run gridvigil setup and confirm once at night"


class View:
    def __init__(
        self,
        model: Model,
        switches: Mapping[str, Sequence[Region]],
        enrolment: Enrolment | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._check, self._switches, self._clock = SwitchCheck(model), switches, clock
        self._watched = _around([region for regions in switches.values() for region in regions])
        self._reference: ReferenceView | None = None
        self._knows_night = self._has_moved = False
        enrolment = enrolment or Enrolment()
        self._enrolled = {
            name: EnrolledSwitch(self._check, regions, [self._learn(one) for one in confirmations])
            for name, regions in switches.items()
            if (confirmations := enrolment.of(name, regions))
        }
        once_enrolled = {one.switch for one in enrolment.confirmations}
        self._advice = {name: REDRAWN if name in once_enrolled else NOT_ENROLLED for name in switches}

    def __call__(self, frame: Frame) -> Observation:
        luma = frame.luma()
        sway = self._reference.find(overview(luma, self._reference.size)) if self._reference else Sway()
        if sway is None or sway.is_small:
            watched = (sway or Sway()).box(self._watched, frame.width, frame.height)
            if fault := Exposure.of(overview(crop(luma, watched))).fault():
                return Observation(fault=fault)
        infrared = bool(self._enrolled) and _is_infrared(frame)
        # A lamp may light so little of the view that it cannot be placed. That shows nothing either way.
        if sway or self._knows_night or not infrared:
            self._has_moved = not (sway and sway.is_small)
        return Observation(fault="view_moved") if self._has_moved else self._read(frame, luma, sway, infrared)

    def outlines(self, name: str, position: EndPosition) -> list[Floats]:
        """For each pole, the enrolled blade's edges in fractions of its region."""
        return (
            [pole.outline(position) for pole in self._enrolled[name].poles] if name in self._enrolled else []
        )

    def _read(self, frame: Frame, luma: Pixels, sway: Sway | None, infrared: bool) -> Observation:
        """Without a `sway`, the enrolment is of no use and the model speaks alone."""
        boxes = []
        for name, regions in self._switches.items():
            if sway and name in self._enrolled:
                boxes += self._enrolled[name].boxes(frame, sway)
            else:
                boxes += [Sway().box(region, frame.width, frame.height) for region in regions]
        unread, seen = iter(self._check.read(frame, boxes)), {}
        for name, regions in self._switches.items():
            readings = list(islice(unread, len(regions)))
            if sway and name in self._enrolled:
                seen[name] = self._enrolled[name].observe(luma, readings, self._clock(), infrared)
            else:
                advice = STRANGE_NIGHT if name in self._enrolled else self._advice[name]
                seen[name] = SwitchObservation(tuple(map(_as_read, readings)), advice=advice)
        return Observation(seen)

    def _learn(self, confirmation: Confirmation) -> tuple[Confirmation, Frame, Sway]:
        picture = cv2.imdecode(np.frombuffer(confirmation.jpeg, np.uint8), cv2.IMREAD_COLOR)
        frame = Frame.of(cast(Pixels, picture))
        self._knows_night |= _is_infrared(frame)
        if self._reference is None:
            self._reference = ReferenceView(overview(frame.luma()))
            return confirmation, frame, Sway()
        small = overview(frame.luma(), self._reference.size)
        sway = self._reference.find(small)
        self._reference.learn(small)
        return confirmation, frame, sway or Sway()


def _is_infrared(frame: Frame) -> bool:
    return is_colourless(frame.pixels((32, 18)))


def _around(regions: Sequence[Region]) -> Region:
    lefts, tops, rights, bottoms = zip(*regions or [(0.0, 0.0, 1.0, 1.0)], strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _as_read(reading: SwitchReading) -> PoleObservation:
    label = cast(PoleLabel, reading.label)
    return PoleObservation(label, reading.score, reading.box, reading.reason, doubtful=label == "unknown")
