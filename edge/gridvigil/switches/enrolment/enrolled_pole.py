"""One enrolled pole, from look to look: its picture is measured, and the measurements are weighed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

import numpy as np

from gridvigil.core.model import Floats, Pixels
from gridvigil.core.site import EndPosition
from gridvigil.switches.confirmations import OPPOSITE, Confirmation
from gridvigil.switches.enrolment.blade_edges import PoleCut
from gridvigil.switches.enrolment.blade_outline import BladeFit
from gridvigil.switches.enrolment.closed_span import BROKEN
from gridvigil.switches.enrolment.padded_region import PaddedRegion
from gridvigil.switches.enrolment.pole_reference import PoleMatch, PolePicture, PoleReference, TracedEnd
from gridvigil.switches.enrolment.weighing import BEYOND_DOUBT, GONE, IN_PLACE, LEFT, elsewhere_proof, weigh
from gridvigil.switches.observations import PoleLabel, PoleObservation
from gridvigil.switches.reading.check import SwitchReading
from gridvigil.vision.exposure import burnt_share
from gridvigil.vision.frame import Frame

PARTLY_HIDDEN = 0.3
"""From here, a blade that is not at an end may merely be behind something."""
HIDDEN = 0.6
COVERED = 4.0
"""Of `CoverSearch`."""
SURELY_ELSEWHERE = 1.0
MOMENT_S = 5.0
"""For this long a proven look speaks for the next. It covers a change to infrared, or a late keyframe."""
GLARE_SHARE = 0.15
"""Of the region, burnt out beyond what the enrolled pictures have."""
IN_THE_WAY = "something is in the way"
PIECE_MISSING = "part of the blade is missing or hidden"


@dataclass(frozen=True, slots=True)
class PoleVerdict:
    seen: PoleObservation
    proven: bool
    """The pictures prove the label. If not, it is only the likeliest."""


class EnrolledPole:
    def __init__(
        self,
        padded: PaddedRegion,
        pictures: Sequence[PolePicture],
        contacts: Floats | None,
        confirmed: Sequence[tuple[Confirmation, SwitchReading]],
    ) -> None:
        """`pictures` and `confirmed` run in step. `contacts` are in pixels of the cut."""
        self._padded, self._reference = padded, PoleReference(pictures, contacts)
        self.ends, self.sees_gaps = self._reference.ends, self._reference.sees_gaps
        self._by_day: tuple[EndPosition, float] | None = None
        """The end at which the blade was last proven to be in colour, and when."""
        self._last_closed: tuple[Pixels, float] | None = None
        """The cut in which it was last proven closed, and when."""
        self._by_night: dict[EndPosition, TracedEnd] = {}
        self._burnt_share = max(burnt_share(one.colours[..., 0]) for one in pictures)
        misread = [one for one, reading in confirmed if reading.label == OPPOSITE[one.position]]
        # A model that has called this pole's closed picture open proves nothing by saying "open" again.
        self._discredited = {OPPOSITE[one.position] for one in misread}
        self.recognised = any(leaning(reading) == one.position for one, reading in confirmed)
        """The model has read a confirmed picture rightly, so its mask is likely to be of the blade."""
        self.disputed = any(not one.insisted for one in misread)
        """The model contradicts a confirmation, and nobody has been asked which of them is right."""

    def outline(self, position: EndPosition) -> Floats:
        return self._padded.in_region(self._reference.outline(position))

    def __call__(self, frame: Frame, reading: SwitchReading, now_s: float, infrared: bool) -> PoleVerdict:
        colours = self._padded.cut(frame, reading.box)
        cut = self._reference.aligned(colours, self._padded.widen(reading.parts[..., 1]))
        match = self._reference.compare(cut.field)
        proofs = {end: self._proof(end, fit, cut, now_s) for end, fit in match.fits.items()}
        if infrared and max(proofs.values(), default=0) < 0:
            proofs |= self._carry_through_night(match, proofs, cut, now_s)
        proven_ends = [end for end, proof in proofs.items() if proof >= 0]
        verdict = self._judge(self._completed(match, proven_ends, cut), proofs, cut, reading)
        if verdict.proven and verdict.seen.label == "closed":
            self._last_closed = np.rint(cut.colours).astype(np.uint8), now_s
        if not infrared and verdict.seen.label != "unknown":
            self._by_day = next(((end, now_s) for end in proven_ends if end == verdict.seen.label), None)
        return verdict

    def _proof(self, end: EndPosition, fit: BladeFit, cut: PoleCut, now_s: float) -> float:
        """From 0 up, the blade stands exactly at that end."""
        if end == "closed" and self.sees_gaps:
            if fit.margin < 0:
                return -math.inf
            last = self._last_closed
            before = last[0].astype(np.float32) if last and now_s - last[1] <= MOMENT_S else None
            return self._reference.closed_proof(cut.colours, fit.margin, before)
        # With one end enrolled, the outline of an open blade is mostly of its terminal, which never moves.
        exact = (
            fit.margin >= IN_PLACE
            and end == "open"
            and ("closed" in self.ends or self._reference.is_unmoved(cut))
        )
        return 0.0 if exact else BROKEN

    def _carry_through_night(
        self, match: PoleMatch, proofs: dict[EndPosition, float], cut: PoleCut, now_s: float
    ) -> dict[EndPosition, float]:
        """Infrared can fade a blade too far to prove where it is, but it stood there a moment before.

        The last picture of the changeover then serves as one more enrolled picture, for nights to come.
        """
        end = max(match.fits, key=lambda one: match.fits[one].margin)
        if match.fits[end].margin < GONE or match.hidden >= HIDDEN:
            return {}
        just_seen = self._by_day and self._by_day[0] == end and now_s - self._by_day[1] <= MOMENT_S
        if just_seen and proofs[end] >= BROKEN and (traced := self._reference.retrace(end, cut)):
            self._by_night[end] = traced
        return {end: 0.0} if end in self._by_night and self._by_night[end].shows_in(cut) else {}

    def _completed(self, match: PoleMatch, proven_ends: Sequence[EndPosition], cut: PoleCut) -> PoleMatch:
        """With what takes longer to measure, where that can change the verdict."""
        if proven_ends or not match.fits:
            sure = {end: BladeFit(max(match.fits[end].margin, BEYOND_DOUBT), 0, 1) for end in proven_ends}
            return replace(match, fits={**match.fits, **sure})
        match = replace(match, cover=self._reference.find_cover(cut.colours))
        if max(fit.margin for fit in match.fits.values()) >= LEFT:
            return match
        return replace(match, elsewhere=elsewhere_proof(match, self._reference.find_arm(cut)))

    def _judge(
        self, match: PoleMatch, proofs: dict[EndPosition, float], cut: PoleCut, reading: SwitchReading
    ) -> PoleVerdict:
        opinion = cast(PoleLabel, "unknown" if reading.label in self._discredited else reading.label)
        label, score, reason = weigh(match, opinion, reading.score)
        proof = next((proof for end, proof in proofs.items() if end == label), None)
        proven = match.elsewhere >= SURELY_ELSEWHERE if proof is None else proof >= 0
        if proof is not None and proof < BROKEN:
            label, score, reason = "unknown", 0.0, PIECE_MISSING
        hidden = match.hidden >= (HIDDEN if label in match.fits else PARTLY_HIDDEN)
        if hidden or (match.cover >= COVERED and not proven):
            glare = burnt_share(cut.colours[..., 0]) > self._burnt_share + GLARE_SHARE
            return PoleVerdict(
                PoleObservation("unknown", 0.0, reading.box, "glare" if glare else IN_THE_WAY), False
            )
        doubtful = label == "unknown" or label != reading.label
        return PoleVerdict(PoleObservation(label, score, reading.box, reason, doubtful), proven)


def leaning(reading: SwitchReading) -> str:
    """The classifier's likeliest class, however unsure it is."""
    return max(reading.probabilities, key=reading.probabilities.__getitem__)
