"""One camera's view: a frame in, what can be said of each switch out."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Floats, Model, Pixels
from gridvigil.core.site import EndPosition, Region
from gridvigil.switches.confirmations import OPPOSITE, Confirmation, Enrolment
from gridvigil.switches.enrolment.enrolled_switch import ConfirmedFrame, EnrolledSwitch
from gridvigil.switches.enrolment.reference_view import ReferenceView, Sway, overview
from gridvigil.switches.enrolment.view_names import ViewNames
from gridvigil.switches.observations import Observation, PoleLabel, PoleObservation, SwitchObservation
from gridvigil.switches.reading.check import SwitchCheck, SwitchReading
from gridvigil.vision.exposure import Exposure, is_colourless
from gridvigil.vision.frame import Frame
from gridvigil.vision.resizing import crop

NOT_ENROLLED = "not commissioned: run gridvigil setup and confirm this switch's position"
REDRAWN = "its regions have changed: run gridvigil setup and confirm its position again"
STRANGE_NIGHT = "the view is not recognised in infrared: run gridvigil setup and confirm once at night"
ZOOM_CHECK_S = 2.0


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
        self._names: ViewNames | None = None
        self._knows_night = self._has_moved = self._is_zoomed = False
        self._zoom_checked_s = -math.inf
        self.is_renamed = False
        """The last picture lined up, but a name in it was another."""
        enrolment = enrolment or Enrolment()
        self._enrolled = {
            name: EnrolledSwitch(model, regions, [self._learn(one) for one in confirmations])
            for name, regions in switches.items()
            if (confirmations := enrolment.of(name, regions))
        }
        once_enrolled = {one.switch for one in enrolment.confirmations}
        self._advice = {name: REDRAWN if name in once_enrolled else NOT_ENROLLED for name in switches}

    def __call__(self, frame: Frame) -> Observation:
        luma, now_s = frame.luma(), self._clock()
        small = overview(luma, self._reference.size) if self._reference else None
        sway = self._reference.find(small) if self._reference and small is not None else Sway()
        self.is_renamed = False
        if sway is None or sway.is_small:
            watched = (sway or Sway()).box(self._watched, frame.width, frame.height)
            if fault := Exposure.of(overview(crop(luma, watched))).fault():
                return Observation(fault=fault)
        infrared = bool(self._enrolled) and _is_infrared(frame)
        # A lamp may light so little of the view that it cannot be placed. That shows nothing either way.
        if sway or self._knows_night or not infrared:
            self._has_moved = not (sway and sway.is_small)
        if not self._has_moved and self._names:
            self.is_renamed = self._names.are_rewritten(luma, sway or Sway(), now_s)
        if self._has_moved or self.is_renamed:
            return Observation(fault="view_moved")
        observation = self._read(frame, sway, now_s, infrared)
        if small is not None and self._is_zoom_the_cause(observation, small, now_s):
            return Observation(fault="view_moved")
        return observation

    def cut_regions(self, name: str) -> list[int]:
        """The numbers of an enrolled switch's regions that hold only part of a pole."""
        return self._enrolled[name].cut_regions

    def outlines(self, name: str, position: EndPosition) -> list[Floats]:
        """For each pole, the enrolled blade's edges in fractions of its region."""
        return (
            [pole.outline(position) for pole in self._enrolled[name].poles] if name in self._enrolled else []
        )

    def _is_zoom_the_cause(self, observation: Observation, small: Pixels, now_s: float) -> bool:
        """It takes a while to tell, so it is asked only of a view that does not read well, and not often."""
        switches = [observation.switches[name] for name in self._enrolled]
        if not any(one.advice or any(pole.label not in OPPOSITE for pole in one.poles) for one in switches):
            self._is_zoomed, self._zoom_checked_s = False, -math.inf
        elif self._reference and now_s - self._zoom_checked_s >= ZOOM_CHECK_S:
            self._is_zoomed, self._zoom_checked_s = self._reference.is_zoomed_or_turned(small), now_s
        return self._is_zoomed

    def _read(self, frame: Frame, sway: Sway | None, now_s: float, infrared: bool) -> Observation:
        """Without a `sway`, the enrolment is of no use and the model speaks alone."""
        seen = {}
        for name, regions in self._switches.items():
            if sway and (enrolled := self._enrolled.get(name)):
                seen[name] = enrolled.observe(frame, sway, now_s, infrared)
            else:
                boxes = [Sway().box(region, frame.width, frame.height) for region in regions]
                advice = STRANGE_NIGHT if name in self._enrolled else self._advice[name]
                seen[name] = SwitchObservation(
                    tuple(map(_as_read, self._check.read(frame, boxes))), advice=advice
                )
        return Observation(seen)

    def _learn(self, confirmation: Confirmation) -> ConfirmedFrame:
        frame = frame_of(confirmation)
        luma = frame.luma()
        self._knows_night |= _is_infrared(frame)
        if self._reference is None or self._names is None:
            self._reference, self._names = ReferenceView(overview(luma)), ViewNames(luma)
            return ConfirmedFrame(confirmation, frame, Sway())
        small = overview(luma, self._reference.size)
        sway = self._reference.find(small) or Sway()
        self._reference.learn(small)
        self._names.learn(luma, sway)
        return ConfirmedFrame(confirmation, frame, sway)


def frame_of(confirmation: Confirmation) -> Frame:
    return Frame.of(cast(Pixels, cv2.imdecode(np.frombuffer(confirmation.jpeg, np.uint8), cv2.IMREAD_COLOR)))


def _is_infrared(frame: Frame) -> bool:
    return is_colourless(frame.pixels((32, 18)))


def _around(regions: Sequence[Region]) -> Region:
    lefts, tops, rights, bottoms = zip(*regions or [(0.0, 0.0, 1.0, 1.0)], strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _as_read(reading: SwitchReading) -> PoleObservation:
    label = cast(PoleLabel, reading.label)
    return PoleObservation(label, reading.score, reading.box, reading.reason, doubtful=label == "unknown")
