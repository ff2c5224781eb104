"""What an engineer has confirmed about one camera's view. Pictures, so that it outlasts the model."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from gridvigil.core.site import EndPosition, Region

PICTURES_PER_POSITION = 6
SHARED_OF_SMALLER, SHARED_OF_LARGER = 0.7, 0.25
"""What a redrawn region must have in common with the old one. Half a pole may be widened to the whole."""
OPPOSITE: dict[EndPosition, EndPosition] = {"closed": "open", "open": "closed"}


@dataclass(frozen=True, slots=True)
class Confirmation:
    """In this picture, every pole of this switch stands at this end of its travel."""

    switch: str
    position: EndPosition
    regions: tuple[Region, ...]
    taken_at: datetime
    jpeg: bytes = field(repr=False)
    insisted: bool = False
    """The engineer was told that the model sees another position, and confirmed this one all the same."""


@dataclass(frozen=True, slots=True)
class Enrolment:
    confirmations: tuple[Confirmation, ...] = ()
    """Oldest first."""

    def of(self, switch: str, regions: Sequence[Region]) -> list[Confirmation]:
        """The confirmations that still hold. A region that was redrawn around another pole voids them."""
        return [
            one
            for one in self.confirmations
            if one.switch == switch
            and regions
            and all(any(_is_same_pole(new, old) for old in one.regions) for new in regions)
        ]

    def adding(self, new: Confirmation) -> "Enrolment":
        """Past the limit the second oldest goes: the oldest anchors the view against slow drift."""
        holding = self.of(new.switch, new.regions)
        same = [one for one in holding if one.position == new.position]
        surplus = same[1] if len(same) >= PICTURES_PER_POSITION else None
        kept = (
            one
            for one in self.confirmations
            if one is not surplus and (one.switch != new.switch or one in holding)
        )
        return Enrolment((*kept, new))

    def renamed(self, switch: str, name: str) -> "Enrolment":
        """The pictures follow the switch. It inherits none from an earlier switch of that name."""
        if name == switch:
            return self
        kept = self.without(name).confirmations
        return Enrolment(tuple(replace(one, switch=name) if one.switch == switch else one for one in kept))

    def without_picture(self, switch: str, taken_at: datetime) -> "Enrolment":
        kept = (one for one in self.confirmations if (one.switch, one.taken_at) != (switch, taken_at))
        return Enrolment(tuple(kept))

    def without(self, switch: str, position: EndPosition | None = None) -> "Enrolment":
        return Enrolment(
            tuple(
                one
                for one in self.confirmations
                if one.switch != switch or position not in (None, one.position)
            )
        )


def _is_same_pole(one: Region, other: Region) -> bool:
    shared = _area((*map(max, one[:2], other[:2]), *map(min, one[2:], other[2:])))
    smaller, larger = sorted((_area(one), _area(other)))
    return shared >= SHARED_OF_SMALLER * smaller and shared >= SHARED_OF_LARGER * larger


def _area(corners: Sequence[float]) -> float:
    x0, y0, x1, y1 = corners
    return max(x1 - x0, 0) * max(y1 - y0, 0)
