"""A second look at a confirmation before it is stored. A wrong one would make a wrong position `good`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import cv2

from gridvigil.core.model import Model
from gridvigil.core.site import EndPosition, Region
from gridvigil.switches.confirmations import OPPOSITE, Confirmation, Enrolment
from gridvigil.switches.enrolment.enrolled_pole import leaning
from gridvigil.switches.enrolment.enrolled_switch import GAP_WOULD_NOT_SHOW, OPEN_ALONE
from gridvigil.switches.enrolment.framing import CUT
from gridvigil.switches.enrolment.view import View, frame_of
from gridvigil.switches.observations import PoleObservation
from gridvigil.switches.reading.check import SwitchCheck
from gridvigil.switches.state.camera_watch import FAULT_REASONS
from gridvigil.vision.frame import Frame

_MODEL_SEES = {"none": "no switch", "intermediate": "a blade in mid-travel"}
_MOVED = "The camera no longer shows the enrolled view. Aim it as before, or start over."
_RENAMED = "A name plate or on-screen name differs from the enrolled pictures. Is this another bay's camera?"
_REMEDIES = (
    "Forget any picture that was confirmed wrongly, and confirm both positions within minutes. "
    "If that does not help, zoom in, or aim so that each blade stands out from what is behind it."
)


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
    regions, view = tuple(switches[name]), View(model, switches, enrolment)
    observation = view(frame)
    if observation.fault == "view_moved" and not view.is_renamed:
        return Objection(_MOVED, True)
    if observation.fault and not view.is_renamed:
        return Objection(f"This picture cannot be enrolled: {FAULT_REASONS[observation.fault]}.", True)
    doubts = [_RENAMED]
    if not view.is_renamed:
        confirmed = {one.position for one in enrolment.of(name, regions)}
        doubts = list(_doubts(model, frame, observation.switches[name].poles, position, confirmed))

    jpeg = cv2.imencode(".jpg", frame.pixels())[1].tobytes()
    enlarged = enrolment.adding(Confirmation(name, position, regions, datetime.now(UTC), jpeg, insisted=True))
    trial = View(model, switches, enlarged)
    if cut := trial.cut_regions(name):
        return Objection(f"This picture cannot be enrolled: {CUT.format(number=cut[0])}.", True)
    newest = {one.position: one for one in enlarged.of(name, regions)}
    failure = None
    for end, confirmation in newest.items():
        why = _why_not_good(trial, confirmation)
        text = f"The {end} picture itself would not read as good ({why})."
        # That costs only `closed` its quality, and the engineer may have no better place for the camera.
        if why == GAP_WOULD_NOT_SHOW:
            doubts.append(text)
        elif why and (len(newest) == len(OPPOSITE) or why != OPEN_ALONE):
            failure = failure or text
    if failure and len(newest) == len(OPPOSITE):
        return Objection(" ".join([*doubts, failure, _REMEDIES]), True)
    if failure:  # the other position may yet show where the blade is
        doubts += [failure, f"Insist only if you can also confirm it {OPPOSITE[position]}."]
    return Objection(" ".join(doubts), False) if doubts else None


def _doubts(
    model: Model,
    frame: Frame,
    poles: Sequence[PoleObservation],
    position: EndPosition,
    confirmed: set[EndPosition],
) -> Iterator[str]:
    other = OPPOSITE[position]
    readings = SwitchCheck(model).read_quickly(frame, [pole.box for pole in poles])
    for number, (pole, reading) in enumerate(zip(poles, readings, strict=True), 1):
        seen = leaning(reading)
        if other in confirmed and pole.label == other:
            yield f"Pole {number} looks the same as in the picture confirmed as {other}."
        elif position in confirmed and pole.label != position:
            yield f"Pole {number} does not look as it did when it was confirmed {position}."
        elif seen != position:
            yield f"In pole {number} the model sees {_MODEL_SEES.get(seen, f'the blade {seen}')}."


def _why_not_good(view: View, confirmation: Confirmation) -> str | None:
    observation = view(frame_of(confirmation))
    if observation.fault:
        return FAULT_REASONS[observation.fault]
    seen = observation.switches[confirmation.switch]
    misread = (
        f"pole {number}: {pole.reason or pole.label}"
        for number, pole in enumerate(seen.poles, 1)
        if pole.label != confirmation.position
    )
    return next(misread, seen.advice)
