"""Spares a busy box from judging the same picture again."""

from dataclasses import dataclass
from typing import Self, cast

import cv2

from gridvigil.core.findings import Box
from gridvigil.core.model import Pixels
from gridvigil.switches.observations import Observation
from gridvigil.vision.edges import working_size
from gridvigil.vision.frame import Frame
from gridvigil.vision.resizing import crop, resize

STANDS_S = 4.5
"""It bounds how long a change could go unjudged, such as one outside the poles' regions."""
_POLE_AREA_PX = 10_000
_CHANGE_LEVELS, _CHANGE_SHARE = 7, 0.2
"""The lesser counts: grey levels, or that share of a region's standard deviation, for a dim picture."""


@dataclass(frozen=True)
class RecentVerdict:
    observation: Observation
    taken_s: float
    size: tuple[int, int]
    poles: list[tuple[Box, Pixels]]

    @classmethod
    def of(cls, observation: Observation, frame: Frame, taken_s: float) -> Self | None:
        """None unless the look was beyond doubt."""
        switches = observation.switches.values()
        if not switches or any(one.advice or not one.commissioned for one in switches):
            return None
        luma, boxes = frame.luma(), [pole.box for one in switches for pole in one.poles]
        poles = [(box, _smoothed(luma, box)) for box in boxes]
        return cls(observation, taken_s, (frame.width, frame.height), poles)

    def holds_for(self, frame: Frame, taken_s: float) -> bool:
        """No spot of any pole differs by more than noise."""
        if taken_s - self.taken_s > STANDS_S or (frame.width, frame.height) != self.size:
            return False
        luma = frame.luma()
        return all(
            cv2.norm(before, _smoothed(luma, box), cv2.NORM_INF)
            < min(_CHANGE_LEVELS, _CHANGE_SHARE * before.std())
            for box, before in self.poles
        )


def _smoothed(luma: Pixels, box: Box) -> Pixels:
    part = crop(luma, box)
    small = resize(part, working_size(part.shape[1], part.shape[0], _POLE_AREA_PX))
    return cast(Pixels, cv2.blur(small, (3, 3)))
