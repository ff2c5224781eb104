"""Spares a busy box from judging the same picture again."""

from dataclasses import dataclass
from typing import Self

from gridvigil.core.findings import Box
from gridvigil.core.model import Pixels
from gridvigil.switches.observations import Observation, PoleLabel
from gridvigil.vision.edges import working_size
from gridvigil.vision.frame import Frame
from gridvigil.vision.resizing import crop, resize
from gridvigil.vision.sameness import is_unchanged, smoothed

STANDS_S = 4.5
"""It bounds how long a change could go unjudged, such as one outside the poles' regions."""
_POLE_AREA_PX = 10_000
_CHANGE_LEVELS = 7


@dataclass(frozen=True)
class RecentVerdict:
    observation: Observation
    taken_s: float
    size: tuple[int, int]
    poles: list[tuple[Box, Pixels]]
    is_repeated: bool
    """The models found the same in another frame, a moment before."""

    @classmethod
    def of(
        cls, observation: Observation, frame: Frame, taken_s: float, earlier: Self | None = None
    ) -> Self | None:
        """None unless the look was beyond doubt."""
        switches = observation.switches.values()
        if not switches or any(one.advice or not one.commissioned for one in switches):
            return None
        luma, boxes = frame.luma(), [pole.box for one in switches for pole in one.poles]
        poles = [(box, _smoothed(luma, box)) for box in boxes]
        is_repeated = bool(
            earlier
            and taken_s - earlier.taken_s <= STANDS_S
            and _labels(earlier.observation) == _labels(observation)
        )
        return cls(observation, taken_s, (frame.width, frame.height), poles, is_repeated)

    def holds_for(self, frame: Frame, taken_s: float) -> bool:
        """No spot of any pole differs by more than noise."""
        if taken_s - self.taken_s > STANDS_S or (frame.width, frame.height) != self.size:
            return False
        luma = frame.luma()
        return all(is_unchanged(before, _smoothed(luma, box), _CHANGE_LEVELS) for box, before in self.poles)


def _labels(observation: Observation) -> list[PoleLabel]:
    return [pole.label for one in observation.switches.values() for pole in one.poles]


def _smoothed(luma: Pixels, box: Box) -> Pixels:
    part = crop(luma, box)
    return smoothed(resize(part, working_size(part.shape[1], part.shape[0], _POLE_AREA_PX)))
