"""One enrolled pole, from look to look: its picture is measured, and the measurements are weighed."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

from gridvigil.core.findings import Box
from gridvigil.core.model import Floats, Model, Pixels
from gridvigil.core.site import EndPosition
from gridvigil.switches.confirmations import OPPOSITE, Confirmation
from gridvigil.switches.enrolment.end_watch import EndWatch
from gridvigil.switches.enrolment.enrolled_end import LIKELY, SURE, Cuts, Likeness
from gridvigil.switches.enrolment.look_alikes import LookAlikeCheck
from gridvigil.switches.enrolment.padded_region import PaddedRegion, without_rim
from gridvigil.switches.enrolment.pole_reference import PolePicture, PoleReference
from gridvigil.switches.enrolment.rechecks import Rechecks
from gridvigil.switches.enrolment.strips import MATCHER
from gridvigil.switches.enrolment.weighing import (
    IN_THE_WAY,
    PoleMatch,
    bears_out_closed,
    may_have_left,
    needs_no_opinion,
    weigh,
)
from gridvigil.switches.observations import PoleLabel, PoleObservation
from gridvigil.switches.reading.check import SwitchCheck, SwitchReading
from gridvigil.vision.alignment import Shift, undo
from gridvigil.vision.edges import edge_field, ycrcb
from gridvigil.vision.exposure import burnt_share
from gridvigil.vision.frame import Frame

GLARE_SHARE = 0.15
"""Of the region, burnt out beyond what the enrolled pictures have."""
REREAD_S = 120.0
"""Where the pictures settle it, the model is asked only this often, to find the crops that it gets wrong."""
_UNSEEN = Likeness(0, 0, 0, 0)


@dataclass(frozen=True, slots=True)
class PoleVerdict:
    seen: PoleObservation
    proven: bool
    """The pictures prove the label. If not, it is only the likeliest."""
    has_rod_across: Callable[[], bool]
    """It takes a while, and is seldom asked."""
    leaning: str | None = None
    """The model's, if it was asked."""
    may_have_left: bool = False
    """The blade is not merely hidden or broken where it was enrolled as closed."""


class EnrolledPole:
    def __init__(
        self,
        model: Model,
        padded: PaddedRegion,
        pictures: Sequence[PolePicture],
        contacts: Floats | None,
        confirmed: Sequence[tuple[Confirmation, SwitchReading]],
    ) -> None:
        """`pictures` and `confirmed` run in step. `contacts` are in pixels of the cut."""
        self._padded, self._reference = padded, PoleReference(model.networks[MATCHER], pictures, contacts)
        self._check, self._read_s = SwitchCheck(model), -math.inf
        self.ends = set(self._reference.ends)
        self.is_traced = self._reference.is_traced
        alone = "_alone" * (len(self.ends) < len(OPPOSITE))
        self._watches = {
            position: EndWatch(end, model.thresholds[position + alone], Rechecks())
            # Open comes first: a rod across the contacts can pass for a closed blade.
            for position, end in sorted(self._reference.ends.items(), key=lambda item: item[0] != "open")
        }
        closed = self._reference.ends.get("closed")
        self._look_alikes = LookAlikeCheck(closed) if closed and alone else None
        """Without an open picture, what the closed blade hides was only guessed."""
        self._latest: Cuts = ()
        self._burnt_share = max(burnt_share(one.colours[..., 0]) for one in pictures)
        misread = [one for one, reading in confirmed if reading.label == OPPOSITE[one.position]]
        # A model that has called this pole's closed picture open proves nothing by saying "open" again.
        self._discredited = {OPPOSITE[one.position] for one in misread}
        self.recognised = any(leaning(reading) == one.position for one, reading in confirmed)
        """The model has read a confirmed picture rightly, so its mask is likely to be of the blade."""
        self.disputed = any(not one.insisted for one in misread)
        """The model contradicts a confirmation, and nobody has been asked which of them is right."""

    @property
    def shows_gaps(self) -> bool:
        return self._reference.shows_gaps and self._watches["closed"].shows_gaps

    @property
    def has_look_alike(self) -> bool:
        return bool(self._look_alikes and self._look_alikes.has_found)

    def note_open(self, now_s: float) -> None:
        """The latest look was of an open switch."""
        if self._look_alikes:
            self._look_alikes.note_bare(self._latest, now_s)

    def outline(self, position: EndPosition) -> Floats:
        return self._padded.in_region(self._reference.outline(position))

    def __call__(self, frame: Frame, box: Box, now_s: float, infrared: bool) -> PoleVerdict:
        pixels = self._padded.cut(frame, box)
        colours = ycrcb(without_rim(pixels))
        field = edge_field(colours)
        shift = self._reference.shift_of(field)
        has_rod_across = partial(self._reference.arm_search.has_rod_across, pixels, shift)
        match = self._match_ends(pixels, field, shift, now_s, infrared)
        if now_s - self._read_s < REREAD_S and needs_no_opinion(match):
            label, score, reason, proven = weigh(match, "unknown", 0)
            return PoleVerdict(PoleObservation(label, score, box, reason), proven, has_rod_across)
        (reading,), self._read_s = self._check.read_quickly(frame, [box]), now_s
        if match.proven is None:
            match = self._match_between(match, pixels, field, shift, reading)
        elif match.proven == "closed" and not bears_out_closed(match, leaning(reading)):
            match = replace(match, proven=None)
        opinion = cast(PoleLabel, "unknown" if reading.label in self._discredited else reading.label)
        label, score, reason, proven = weigh(match, opinion, reading.score)
        if reason == IN_THE_WAY and burnt_share(colours[..., 0]) > self._burnt_share + GLARE_SHARE:
            reason = "glare"
        doubtful = label != reading.label or label == "unknown"
        is_hidden = reason in (IN_THE_WAY, "glare")
        seen = PoleObservation(label, score, box, reason, doubtful and not is_hidden)
        return PoleVerdict(seen, proven, has_rod_across, leaning(reading), may_have_left(match, label))

    def _match_ends(
        self, pixels: Pixels, field: Floats, shift: Shift, now_s: float, infrared: bool
    ) -> PoleMatch:
        likeness = dict.fromkeys(self._watches, _UNSEEN)
        proven = None
        for end, watch in self._watches.items():
            self._latest = self._reference.ends[end].cut(pixels, shift)
            likeness[end], is_proven = watch(self._latest, now_s, infrared)
            if is_proven:
                proven = end
                break
        parts = self._reference.open_parts
        if proven == "open" and parts and parts.compare(parts.cut(pixels, shift), LIKELY).moved >= SURE:
            proven = None
        if proven == "closed" and self._look_alikes:
            self._look_alikes.note_whole(self._latest)
        edges, halves = self._reference.open_edges, self._reference.closed_halves
        left_open = edges.share_left(field, shift) if edges and proven != "open" else 0.0
        half_closed = bool(
            halves and proven != "closed" and halves.likest_part(halves.cut(pixels, shift)) >= SURE
        )
        return PoleMatch(likeness, proven, half_closed, left_open=left_open)

    def _match_between(
        self, match: PoleMatch, pixels: Pixels, field: Floats, shift: Shift, reading: SwitchReading
    ) -> PoleMatch:
        """What is measured only of a blade that is at neither end."""
        if all(one.moved >= LIKELY for one in match.likeness.values()):
            blade = self._padded.widen(reading.parts[..., 1])
            match = replace(match, arm=self._reference.arm_search.find(pixels, blade, shift))
        return replace(match, hidden_share=self._reference.hidden_share(undo(shift, field)))


def leaning(reading: SwitchReading) -> str:
    """The classifier's likeliest class, however unsure it is."""
    return max(reading.probabilities, key=reading.probabilities.__getitem__)
