"""The verdict on one enrolled pole: the model's reading, held against the confirmed pictures."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Floats, Pixels
from gridvigil.core.site import EndPosition
from gridvigil.switches.confirmations import OPPOSITE, Confirmation
from gridvigil.switches.enrolment.blade_outline import BladeFit, BladeOutline
from gridvigil.switches.enrolment.padded_region import PaddedRegion
from gridvigil.switches.enrolment.pole_reference import PoleMatch, PolePicture, PoleReference
from gridvigil.switches.observations import PoleLabel, PoleObservation
from gridvigil.switches.reading.check import SwitchReading
from gridvigil.vision.exposure import burnt_share

IN_PLACE = 0.22
"""Of `BladeFit.margin`, from which a blade stands at an end."""
BEYOND_DOUBT = 0.5
"""Needed to outweigh the model, and where one end alone is outlined: such an outline takes in fixed edges."""
GONE = -0.2
"""Below this the blade has left that end. In between it may only have faded."""
DISPLACED = 0.05
PARTLY_HIDDEN = 0.3
"""From here, a blade that is not at an end may merely be behind something."""
HIDDEN = 0.5
CHANGEOVER_S = 3.0
"""What a camera may take to change to infrared."""
GLARE_SHARE = 0.15
"""Of the region, burnt out beyond what the enrolled pictures have."""

Verdict = tuple[PoleLabel, float, str | None]
"""Label, score, and the reason if it is `unknown`."""
_UNCLEAR: Verdict = ("unknown", 0.0, "the blade cannot be made out")


class EnrolledPole:
    def __init__(
        self,
        padded: PaddedRegion,
        pictures: Sequence[PolePicture],
        readings: Sequence[SwitchReading],
        confirmations: Sequence[Confirmation],
    ) -> None:
        """The three sequences run in step."""
        self._padded, self._reference = padded, PoleReference(pictures)
        self.ends = self._reference.ends
        self._by_day: tuple[EndPosition, float] | None = None
        """The end at which the blade was last seen in colour, and when."""
        self._by_night: tuple[EndPosition, BladeOutline | None] | None = None
        self._burnt_share = max(burnt_share(one.grey) for one in pictures)
        self._confirmed = list(zip(confirmations, readings, strict=True))
        misread = [one for one, reading in self._confirmed if reading.label == OPPOSITE[one.position]]
        # A model that has called this pole's closed picture open proves nothing by saying "open" again.
        self._discredited = {OPPOSITE[one.position] for one in misread}
        self.recognised = any(reading.label == one.position for one, reading in self._confirmed)
        """The model has read a confirmed picture rightly, so its mask is likely to be of the blade."""
        self.disputed = any(not one.insisted for one in misread)
        """The model contradicts a confirmation, and nobody has been asked which of them is right."""

    def outline(self, position: EndPosition) -> Floats:
        return self._padded.in_region(self._reference.outline(position))

    def __call__(self, luma: Pixels, reading: SwitchReading, now_s: float, infrared: bool) -> PoleObservation:
        grey = self._padded.cut(luma, reading.box)
        field = self._reference.aligned_field(grey)
        match = self._reference.compare(field)
        fits = {end: replace(fit, doubt=self._doubt(end, reading)) for end, fit in match.fits.items()}
        match = replace(match, fits=fits)
        if infrared:
            return self._judge(self._carry_through_night(match, field, now_s), grey, reading)
        seen, self._by_night = self._judge(match, grey, reading), None
        if seen.label != "unknown":
            self._by_day = next(((end, now_s) for end in self.ends if end == seen.label), None)
        return seen

    def _doubt(self, end: EndPosition, reading: SwitchReading) -> float:
        return min(departure(reading, then) for one, then in self._confirmed if one.position == end)

    def _carry_through_night(self, match: PoleMatch, field: Floats, now_s: float) -> PoleMatch:
        """Infrared can fade a blade too far to prove where it is, but it stood there a moment before.

        What shows of it in the first infrared picture serves as its outline for that night.
        """
        if not match.fits or match.hidden >= HIDDEN:
            return match
        end = max(match.fits, key=lambda one: match.fits[one].margin)
        if match.fits[end].margin < 0:
            if match.hidden < PARTLY_HIDDEN:
                self._by_night = None
            return match
        if self._by_day and self._by_day[0] == end and now_s - self._by_day[1] <= CHANGEOVER_S:
            self._by_day, self._by_night = None, (end, self._reference.retrace(end, field))
        traced_end, outline = self._by_night or (None, None)
        if outline and traced_end == end and (fit := outline.fit(field)).margin >= BEYOND_DOUBT:
            return replace(match, fits={**match.fits, end: fit})
        return match

    def _judge(self, match: PoleMatch, grey: Pixels, reading: SwitchReading) -> PoleObservation:
        opinion = cast(PoleLabel, "unknown" if reading.label in self._discredited else reading.label)
        label, score, reason = weigh(match, opinion, reading.score)
        if match.hidden >= (HIDDEN if label in match.fits else PARTLY_HIDDEN):
            glare = burnt_share(grey) > self._burnt_share + GLARE_SHARE
            return PoleObservation(
                "unknown", 0.0, reading.box, "glare" if glare else "something is in the way"
            )
        doubtful = label == "unknown" or label != reading.label
        return PoleObservation(label, score, reading.box, reason, doubtful)


def leaning(reading: SwitchReading) -> str:
    """The classifier's likeliest class, however unsure it is."""
    return max(reading.probabilities, key=reading.probabilities.__getitem__)


def departure(now: SwitchReading, enrolled: SwitchReading) -> float:
    """How far the model's view of the blade has changed, in units of `BladeFit.margin`.

    A blade ten degrees short may still be called closed, but less surely, and its mask has moved.
    """
    likelier = math.log(
        (now.probabilities["intermediate"] + 1e-3) / (enrolled.probabilities["intermediate"] + 1e-3)
    )
    blade, then = now.parts[..., 1], cv2.dilate(enrolled.parts[..., 1], np.ones((3, 3)))
    strayed = float((blade - cv2.resize(then, blade.shape[::-1])).clip(0).sum() / (blade.sum() + 10))
    return 0.08 * max(likelier, 0) + 0.4 * strayed


def weigh(match: PoleMatch, opinion: PoleLabel, certainty: float) -> Verdict:
    """No label rests on absence alone: each needs something that was seen."""
    if len(match.fits) == len(OPPOSITE):
        return _between_two_ends(match.fits, opinion)
    for end, fit in match.fits.items():
        if fit.margin >= BEYOND_DOUBT:
            return _contradicted(end, opinion) if opinion not in (end, "unknown") else (end, fit.margin, None)
        if opinion == end:
            if fit.margin >= IN_PLACE:
                return end, fit.margin, None
            stopped_short = fit.margin < GONE and fit.displaced >= DISPLACED
            return ("intermediate", min(-fit.margin, 1), None) if stopped_short else _UNCLEAR
    return _UNCLEAR if opinion == "unknown" else (opinion, certainty, None)


def _between_two_ends(fits: Mapping[EndPosition, BladeFit], opinion: PoleLabel) -> Verdict:
    end, other = sorted(fits, key=lambda end: -fits[end].margin)
    margin, other_margin = fits[end].margin, fits[other].margin
    if other_margin >= IN_PLACE:
        return "unknown", 0.0, "it looks like both enrolled positions"
    if margin >= IN_PLACE:
        overrules = margin >= BEYOND_DOUBT and other_margin < GONE
        return _contradicted(end, opinion) if opinion == other and not overrules else (end, margin, None)
    seen_between = opinion == "intermediate" or any(fit.displaced >= DISPLACED for fit in fits.values())
    return ("intermediate", min(-margin, 1), None) if margin < GONE and seen_between else _UNCLEAR


def _contradicted(end: EndPosition, opinion: PoleLabel) -> Verdict:
    return "unknown", 0.0, f"it looks as enrolled {end}, but the model sees it {opinion}"
