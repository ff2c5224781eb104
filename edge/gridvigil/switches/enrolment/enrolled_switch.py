"""One enrolled switch: its poles' verdicts, and whether the enrolment can vouch for them."""

from collections.abc import Sequence
from dataclasses import dataclass

from gridvigil.core.findings import Box
from gridvigil.core.model import Floats, Model
from gridvigil.core.site import Region
from gridvigil.switches.confirmations import OPPOSITE, Confirmation
from gridvigil.switches.enrolment.enrolled_pole import EnrolledPole, PoleVerdict
from gridvigil.switches.enrolment.framing import CUT, MAY_BE_CUT, framing_of
from gridvigil.switches.enrolment.padded_region import PaddedRegion
from gridvigil.switches.enrolment.pole_reference import PolePicture
from gridvigil.switches.enrolment.reference_view import Sway
from gridvigil.switches.enrolment.running_on import FramedPole, blade_runs_on
from gridvigil.switches.enrolment.shared_motion import ends_share_a_light, mark_shared_motion
from gridvigil.switches.observations import SwitchObservation
from gridvigil.switches.reading.check import SwitchCheck, SwitchReading
from gridvigil.vision.frame import Frame

DISPUTED = "the model contradicts an enrolled picture: run gridvigil setup and enrol this switch again"
UNSUPPORTED = "the model does not bear this out: run gridvigil setup and enrol both positions"
FAINT = "the blade is faint in this light: run gridvigil setup and confirm its position once more"
FAINT_MIDWAY = "the blade seems to be at neither end, but is faint there, or a rod lies along it"
MAY_BE_A_ROD = "what looks like a closed blade runs on past both contacts, and may be a rod"
LIGHTS_DIFFER = "its positions were enrolled in different light: confirm both within minutes of each other"
END_NOT_ENROLLED = "{end} is not enrolled: run gridvigil setup and confirm it while the switch is {end}"
ONE_END_IS_TOO_LITTLE = "one position is not enough to prove this: run gridvigil setup and enrol both"
OPEN_ALONE = "open is proven only once closed is enrolled too: run gridvigil setup while the switch is closed"
GAP_WOULD_NOT_SHOW = "a gap would not show: aim so that each closed blade stands out along its whole length"
BLADE_NOT_FOUND = (
    "no blade was found in the picture enrolled as {end}: "
    "confirm both positions within minutes of each other, or make the regions hold more of it"
)


@dataclass(frozen=True)
class ConfirmedFrame:
    confirmation: Confirmation
    frame: Frame
    sway: Sway


class EnrolledSwitch:
    def __init__(self, model: Model, regions: Sequence[Region], pictures: Sequence[ConfirmedFrame]) -> None:
        # The regions were drawn on the first picture, wherever the mast had swayed to.
        self._regions, self._drawn_at = regions, pictures[0].sway
        confirmations = [one.confirmation for one in pictures]
        readings = [
            SwitchCheck(model).read_quickly(one.frame, self.boxes(one.frame, one.sway)) for one in pictures
        ]
        size = (pictures[0].frame.width, pictures[0].frame.height)
        padded_regions = [PaddedRegion(reading.box, size) for reading in readings[0]]
        by_pole = list(zip(*readings, strict=True))
        cuts = [_cuts(*pair, pictures) for pair in zip(padded_regions, by_pole, strict=True)]
        self._one_light = any(map(ends_share_a_light, cuts))
        self.cut_regions: list[int] = []
        """The numbers of those that hold only part of a pole."""
        self._suspect_regions: list[int] = []
        self.poles = []
        for index, (padded, marked) in enumerate(zip(padded_regions, mark_shared_motion(cuts), strict=True)):
            contacts = self._frame_pole(model, index, padded, pictures, by_pole[index])
            confirmed = list(zip(confirmations, by_pole[index], strict=True))
            self.poles.append(EnrolledPole(model, padded, marked, contacts, confirmed))
        positions = {confirmation.position for confirmation in confirmations}
        self._unproven = {
            end: (BLADE_NOT_FOUND if end in positions else END_NOT_ENROLLED).format(end=end)
            for end in OPPOSITE
            if any(end not in pole.ends for pole in self.poles)
        }
        """The ends at which a blade that stops short would go unnoticed, and why."""
        is_closed_alone = self._unproven.keys() == {"open"}
        self._closed_alone_since = confirmations[0].taken_at.isoformat() if is_closed_alone else None

    def boxes(self, frame: Frame, sway: Sway) -> list[Box]:
        return [(sway - self._drawn_at).box(region, frame.width, frame.height) for region in self._regions]

    def observe(self, frame: Frame, sway: Sway, now_s: float, infrared: bool) -> SwitchObservation:
        pairs = zip(self.poles, self.boxes(frame, sway), strict=True)
        verdicts = [pole(frame, box, now_s, infrared) for pole, box in pairs]
        if self._closed_alone_since and _has_opened(verdicts):
            for pole in self.poles:
                pole.note_open(now_s)
        return SwitchObservation(
            tuple(one.seen for one in verdicts),
            commissioned=True,
            advice=self._flaw() or self._advice(verdicts) or self._rod(verdicts),
            closed_alone_since=self._closed_alone_since,
            has_look_alike=any(pole.has_look_alike for pole in self.poles),
        )

    def _frame_pole(
        self,
        model: Model,
        index: int,
        padded: PaddedRegion,
        pictures: Sequence[ConfirmedFrame],
        readings: Sequence[SwitchReading],
    ) -> Floats | None:
        """Note whether the region holds its whole pole, and give the contacts in pixels of its cut."""
        firsts = {
            one.confirmation.position: (one.frame, reading.box)
            for one, reading in reversed(list(zip(pictures, readings, strict=True)))
        }
        # A closed blade leads the model from one contact to the other.
        position = next(end for end in OPPOSITE if end in firsts)
        poles = {end: FramedPole(*first, framing_of(model, *first, end)) for end, first in firsts.items()}
        framing = poles[position].framing
        runs_on = blade_runs_on(poles["closed"], poles["open"]) if len(poles) == len(OPPOSITE) else None
        if runs_on or (framing.is_cut and position == "closed"):
            self.cut_regions.append(index + 1)
        elif framing.may_be_cut and runs_on is None:
            self._suspect_regions.append(index + 1)
        return None if framing.contacts is None else padded.in_cut(framing.contacts, firsts[position][1])

    def _flaw(self) -> str | None:
        """What keeps every look from being `good`."""
        if self.cut_regions:
            return CUT.format(number=self.cut_regions[0])
        if any(pole.disputed for pole in self.poles):
            return DISPUTED
        return MAY_BE_CUT.format(number=self._suspect_regions[0]) if self._suspect_regions else None

    def _advice(self, verdicts: Sequence[PoleVerdict]) -> str | None:
        labels = {one.seen.label for one in verdicts}
        for end, why in self._unproven.items():
            if labels & {end, "intermediate"}:
                return why
        if "intermediate" in labels:
            # An outline from a picture in other light may be a shadow's, which leaves with the sun.
            if not self._one_light:
                return LIGHTS_DIFFER
            return (
                None
                if any(one.proven and one.seen.label == "intermediate" for one in verdicts)
                else FAINT_MIDWAY
            )
        # Until the blade has been seen at both ends, a beam behind it may be passing for it.
        if self._unproven:
            contradicted = any(
                one.leaning and one.seen.label not in ("unknown", one.leaning) for one in verdicts
            )
            if contradicted or not all(pole.recognised for pole in self.poles):
                return UNSUPPORTED
        return next(filter(None, map(self._shortfall, self.poles, verdicts)), None)

    def _rod(self, verdicts: Sequence[PoleVerdict]) -> str | None:
        """Of a closed pole that no other bears out: in infrared, its open blade may have faded away."""
        closed = [one for one in verdicts if one.seen.label == "closed"]
        return (
            MAY_BE_A_ROD if len(closed) == 1 and not self._unproven and closed[0].has_rod_across() else None
        )

    def _shortfall(self, pole: EnrolledPole, verdict: PoleVerdict) -> str | None:
        if verdict.seen.label == "closed" and not (pole.is_traced and pole.shows_gaps):
            return GAP_WOULD_NOT_SHOW if pole.is_traced else ONE_END_IS_TOO_LITTLE
        # With no closed picture, nothing shows that what is watched is the blade.
        if verdict.seen.label == "open" and "closed" not in pole.ends:
            return OPEN_ALONE
        if verdict.seen.label in OPPOSITE and not verdict.proven:
            return FAINT
        return None


def _has_opened(verdicts: Sequence[PoleVerdict]) -> bool:
    """Most poles speak for one that still looks closed: there, something else passes for the blade."""
    left = [one for one in verdicts if one.seen.label != "closed" and one.leaning in ("open", "intermediate")]
    return (
        2 * len(left) > len(verdicts)
        and any(one.leaning == "open" for one in left)
        and any(one.may_have_left for one in left)
    )


def _cuts(
    padded: PaddedRegion, readings: Sequence[SwitchReading], pictures: Sequence[ConfirmedFrame]
) -> list[PolePicture]:
    masks = (padded.widen(reading.parts[..., 1]) for reading in readings)
    return [
        PolePicture(one.confirmation.position, padded.cut(one.frame, reading.box), mask, mask)
        for one, reading, mask in zip(pictures, readings, masks, strict=True)
    ]
