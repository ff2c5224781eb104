"""One enrolled switch: its poles' verdicts, and whether the enrolment can vouch for them."""

from collections.abc import Sequence

from gridvigil.core.findings import Box
from gridvigil.core.model import Pixels
from gridvigil.core.site import Region
from gridvigil.switches.confirmations import OPPOSITE, Confirmation
from gridvigil.switches.enrolment.enrolled_pole import BEYOND_DOUBT, EnrolledPole, leaning
from gridvigil.switches.enrolment.padded_region import PaddedRegion
from gridvigil.switches.enrolment.pole_reference import PolePicture
from gridvigil.switches.enrolment.reference_view import Sway
from gridvigil.switches.enrolment.shared_motion import ends_share_a_light, mark_shared_motion
from gridvigil.switches.observations import PoleObservation, SwitchObservation
from gridvigil.switches.reading.check import SwitchCheck, SwitchReading
from gridvigil.vision.frame import Frame

DISPUTED = "the model contradicts an enrolled picture: run gridvigil setup and enrol this switch again"
UNSUPPORTED = "the model does not bear this out: run gridvigil setup and enrol both positions"
FAINT = "the blade is faint in this light: run gridvigil setup and confirm its position once more"
LIGHTS_DIFFER = "its positions were enrolled in different light: confirm both within minutes of each other"
END_NOT_ENROLLED = "{end} is not enrolled: run gridvigil setup and confirm it while the switch is {end}"
BLADE_NOT_FOUND = (
    "no blade was found in the picture enrolled as {end}: "
    "confirm both positions within minutes of each other, or make the regions hold more of it"
)


class EnrolledSwitch:
    def __init__(
        self,
        check: SwitchCheck,
        regions: Sequence[Region],
        pictures: Sequence[tuple[Confirmation, Frame, Sway]],
    ) -> None:
        # The regions were drawn on the first picture, wherever the mast had swayed to.
        _, frame, self._drawn_at = pictures[0]
        self._regions = regions
        padded_regions = [
            PaddedRegion(box, (frame.width, frame.height)) for box in self.boxes(frame, self._drawn_at)
        ]
        cuts: list[list[PolePicture]] = [[] for _ in padded_regions]
        readings = [check.read(frame, self.boxes(frame, sway)) for _, frame, sway in pictures]
        for (confirmation, frame, _), of_picture in zip(pictures, readings, strict=True):
            luma = frame.luma()
            for of_pole, padded, reading in zip(cuts, padded_regions, of_picture, strict=True):
                blade = padded.widen(reading.parts[..., 1])
                of_pole.append(PolePicture(confirmation.position, padded.cut(luma, reading.box), blade))
        confirmations = [confirmation for confirmation, _, _ in pictures]
        by_pole = zip(padded_regions, mark_shared_motion(cuts), zip(*readings, strict=True), strict=True)
        self.poles = [EnrolledPole(*of_pole, confirmations) for of_pole in by_pole]
        self._one_light = any(map(ends_share_a_light, cuts))
        confirmed = {confirmation.position for confirmation in confirmations}
        self._unproven = {
            end: (BLADE_NOT_FOUND if end in confirmed else END_NOT_ENROLLED).format(end=end)
            for end in OPPOSITE
            if any(end not in pole.ends for pole in self.poles)
        }
        """The ends at which a blade that stops short would go unnoticed, and why."""

    def boxes(self, frame: Frame, sway: Sway) -> list[Box]:
        return [(sway - self._drawn_at).box(region, frame.width, frame.height) for region in self._regions]

    def observe(
        self, luma: Pixels, readings: Sequence[SwitchReading], now_s: float, infrared: bool
    ) -> SwitchObservation:
        pairs = zip(self.poles, readings, strict=True)
        seen = tuple(pole(luma, reading, now_s, infrared) for pole, reading in pairs)
        return SwitchObservation(seen, commissioned=True, advice=self._advice(seen, readings))

    def _advice(self, seen: Sequence[PoleObservation], readings: Sequence[SwitchReading]) -> str | None:
        if any(pole.disputed for pole in self.poles):
            return DISPUTED
        for end, why in self._unproven.items():
            if any(pole.label in (end, "intermediate") for pole in seen):
                return why
        # An outline from a picture in other light may be a shadow's, which leaves with the sun.
        if not self._one_light and any(pole.label == "intermediate" for pole in seen):
            return LIGHTS_DIFFER
        # Until the blade has been seen at both ends, a beam behind it may be passing for it.
        if not self._unproven:
            return None
        pairs = zip(seen, readings, strict=True)
        contradicted = any(pole.label not in ("unknown", leaning(one)) for pole, one in pairs)
        if contradicted or not all(pole.recognised for pole in self.poles):
            return UNSUPPORTED
        return FAINT if any(pole.label in OPPOSITE and pole.score < BEYOND_DOUBT for pole in seen) else None
