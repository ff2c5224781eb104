"""A second look at a confirmation before it is stored. A wrong one would make a wrong position `good`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gridvigil.core.model import Model
from gridvigil.core.site import EndPosition, Region
from gridvigil.switches.confirmations import OPPOSITE, Enrolment
from gridvigil.switches.enrolment.enrolled_pole import leaning
from gridvigil.switches.enrolment.view import View
from gridvigil.switches.reading.check import SwitchCheck
from gridvigil.switches.state.camera_watch import FAULT_REASONS
from gridvigil.vision.frame import Frame

_MODEL_SEES = {"none": "no switch", "intermediate": "a blade in mid-travel"}


@dataclass(frozen=True, slots=True)
class Objection:
    text: str
    final: bool
    """If not, an engineer who has checked the switch may insist."""


def vet(
    model: Model,
    switches: Mapping[str, Sequence[Region]],
    enrolment: Enrolment,
    name: str,
    position: EndPosition,
    frame: Frame,
) -> Objection | None:
    """What speaks against enrolling `frame` as showing switch `name` at `position`."""
    view = View(model, switches, enrolment)
    observation = view(frame)
    if observation.fault == "view_moved":
        return Objection(
            "The camera no longer shows the enrolled view. Aim it as before, or start over.", True
        )
    if observation.fault:
        return Objection(f"This picture cannot be enrolled: {FAULT_REASONS[observation.fault]}.", True)
    poles, other = observation.switches[name].poles, OPPOSITE[position]
    confirmed = {one.position for one in enrolment.of(name, switches[name])}
    readings = SwitchCheck(model).read(frame, [pole.box for pole in poles])
    doubts = []
    for number, (pole, reading) in enumerate(zip(poles, readings, strict=True), 1):
        seen = leaning(reading)
        if other in confirmed and pole.label == other:
            doubts.append(f"Pole {number} looks the same as in the picture confirmed as {other}.")
        elif position in confirmed and pole.label != position:
            doubts.append(f"Pole {number} does not look as it did when it was confirmed {position}.")
        elif seen != position:
            doubts.append(f"In pole {number} the model sees {_MODEL_SEES.get(seen, f'the blade {seen}')}.")
    return Objection(" ".join(doubts), False) if doubts else None
