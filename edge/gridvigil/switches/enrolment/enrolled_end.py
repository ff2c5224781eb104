"""One end of a blade's travel: where to look for the blade, and how it looked there."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Floats, Network, Pixels
from gridvigil.switches.enrolment.examining import MOST_CHANGE, Pictures, examine_arm, examine_span
from gridvigil.switches.enrolment.painted_gaps import least_changed, with_each_gap, without_blade
from gridvigil.switches.enrolment.shades import change_on_blade
from gridvigil.switches.enrolment.strips import Strip, stacked
from gridvigil.vision.alignment import Shift
from gridvigil.vision.chances import log_odds, softmax
from gridvigil.vision.exposure import is_colourless

POSSIBLE, LIKELY, SURE = 0.1, 0.5, 0.9
"""Of the matcher's chances."""
Cuts = Sequence[Pixels]
"""Of one picture, one for each strip."""
LEAST_DROP = 1.0
"""Of the log odds of `same`, by a gap that is painted into a live picture."""
_LIVE_GAPS = 6
_LATER_BLUR_PX = 0.8
_CHANGE_HYSTERESIS = 0.4


@dataclass(frozen=True, slots=True)
class Likeness:
    """The chances of the matcher's verdicts, each in the strip that speaks most against the end."""

    same: float
    moved: float
    missing: float
    hidden: float
    mainly_moved: float = 0.0
    """Of `moved` in the first strip, which holds most of the blade. The others may hold none of it."""


@dataclass(frozen=True, eq=False)
class Sample:
    cuts: Cuts
    other_end: Cuts | None = None
    """It shows which edges are the blade's, and what the blade hides."""
    is_infrared: bool = False


class EnrolledEnd:
    def __init__(
        self,
        matcher: Network,
        strips: Sequence[Strip],
        pictures: Sequence[tuple[Pixels, Pixels | None]],
        is_span: bool,
    ) -> None:
        """Each of `pictures` comes with one of the other end, if there is one."""
        self._matcher, self._strips, self._is_span = matcher, strips, is_span
        self._behinds: dict[Sample, Pixels] = {}
        self._has_hub = False
        self._blind: set[Sample] = set()
        self._samples = [
            Sample(self.cut(own), None if other is None else self.cut(other), is_colourless(own))
            for own, other in pictures
        ]

    def cut(self, pixels: Pixels, shift: Shift | None = None) -> Cuts:
        moved_px = (shift.x_px, shift.y_px) if shift else (0, 0)
        return [strip.cut(pixels, moved_px) for strip in self._strips]

    @property
    def likest(self) -> Sample:
        """Of the enrolled pictures, to the last that was compared with them."""
        return self._samples[0]

    @property
    def serves_at_night(self) -> bool:
        """Not if what the blade hides was guessed by day: in infrared it may look like the blade."""
        return not self._behinds or self.likest.other_end is not None or self.likest.is_infrared

    def compare(self, cuts: Cuts, enough: float) -> Likeness:
        """With the likest enrolled picture. That one is tried first next time, as light changes slowly."""
        found: dict[Sample, Likeness] = {}
        for sample in self._samples:
            found[sample] = self.compare_with(cuts, sample)
            if found[sample].same >= enough:
                break
        best = max(found, key=lambda sample: found[sample].same)
        self._samples.sort(key=lambda sample: sample is not best)
        return found[best]

    def compare_with(self, cuts: Cuts, sample: Sample) -> Likeness:
        chances = self._chances(cuts, sample)
        moved, missing, hidden = chances[:, 1:].max(axis=0).tolist()
        same = min(float(chances[:, 0].min()), LIKELY if sample in self._blind else 1)
        return Likeness(same, moved, missing, hidden, float(chances[0, 1]))

    def examine(self, cuts: Cuts, sample: Sample) -> float:
        """The log odds of `same` on a second look, which is slower and errs less."""
        examine = examine_span if self._is_span else examine_arm
        return min(examine(self._matcher, *strip) for strip in self._by_strip(cuts, sample))

    def has_changed_spot(self, cuts: Cuts, sample: Sample) -> bool:
        """A gap before a look-alike need not lower `same` at all, if what the blade hides is not known."""
        is_unknown = self._is_span and sample.other_end is None
        return is_unknown and change_on_blade(cuts[0], sample.cuts[0]) >= MOST_CHANGE + _CHANGE_HYSTERESIS

    def likest_part(self, cuts: Cuts) -> float:
        """The chance that the blade is in place, in the strip where that is likeliest."""
        return float(self._chances(cuts, self.likest)[:, 0].max())

    def try_gaps(self, behinds: Sequence[Pixels], has_hub: bool) -> bool:
        """Whether a gap would show against some picture. The others then never prove the end.

        `behinds` are the pictures, in their first order, without the blade.
        """
        self._behinds = {sample: self.cut(one)[0] for sample, one in zip(self._samples, behinds, strict=True)}
        self._has_hub = has_hub
        for sample, behind in self._behinds.items():
            # No later picture is as sharp a copy as this, and against a copy any change shows.
            gaps = with_each_gap(_softened(sample.cuts[0]), _softened(behind), has_hub)
            if self._faintest(gaps, sample) >= LIKELY:
                self._blind.add(sample)
        return len(self._blind) < len(self._samples)

    def could_hide_gap(self, cuts: Cuts, sample: Sample, likeness: Likeness, infrared: bool) -> bool:
        """In this picture's light. `likeness` is its own to the sample."""
        if not self._behinds:
            return False
        likest = self.likest
        if not self.serves_at_night:
            return infrared and self.examine(cuts, likest) < log_odds(SURE)
        filling = without_blade(cuts[0], likest.cuts[0], self._behinds[likest])
        gaps = least_changed(with_each_gap(cuts[0], filling, self._has_hub), cuts[0], _LIVE_GAPS)
        return log_odds(likeness.same) - log_odds(self._faintest(gaps, sample)) < LEAST_DROP

    def would_miss_gap(self, whole: Cuts, bare: Cuts) -> bool:
        """`bare` is the same view in the same light, without the blade."""
        return self._faintest(with_each_gap(whole[0], bare[0], self._has_hub), self.likest) >= LIKELY

    def _faintest(self, gaps: Iterable[Pixels], sample: Sample) -> float:
        """The chance of `same` for the gap that would show least."""
        return max(self.compare_with([one], sample).same for one in gaps)

    def _chances(self, cuts: Cuts, sample: Sample) -> Floats:
        strips = self._by_strip(cuts, sample)
        sheets = [stacked(*pictures, length, self._is_span) for pictures, length in strips]
        return softmax(self._matcher.run(np.stack(sheets))[0])

    def _by_strip(self, cuts: Cuts, sample: Sample) -> Iterator[tuple[Pictures, float]]:
        """Each one's cuts, and its length."""
        others: Sequence[Pixels | None] = sample.other_end or [None] * len(cuts)
        lengths = [strip.length for strip in self._strips]
        return zip(zip(cuts, sample.cuts, others, strict=True), lengths, strict=True)


def _softened(cut: Pixels) -> Pixels:
    return cast(Pixels, cv2.GaussianBlur(cut, (0, 0), _LATER_BLUR_PX))
