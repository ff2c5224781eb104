"""What an engineer has confirmed about one camera's view. Pictures, so that it outlasts the model."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from gridvigil.core.site import EndPosition, Region

PICTURES_PER_POSITION = 6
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
        """The confirmations that still hold. A redrawn region may show another pole, so it voids them."""
        return [one for one in self.confirmations if (one.switch, one.regions) == (switch, tuple(regions))]

    def adding(self, new: Confirmation) -> "Enrolment":
        """Past the limit the second oldest goes: the oldest anchors the view against slow drift."""
        same = [one for one in self.of(new.switch, new.regions) if one.position == new.position]
        surplus = same[1] if len(same) >= PICTURES_PER_POSITION else None
        kept = (
            one
            for one in self.confirmations
            if one is not surplus and (one.switch != new.switch or one.regions == new.regions)
        )
        return Enrolment((*kept, new))

    def without(self, switch: str, position: EndPosition | None = None) -> "Enrolment":
        return Enrolment(
            tuple(
                one
                for one in self.confirmations
                if one.switch != switch or position not in (None, one.position)
            )
        )
