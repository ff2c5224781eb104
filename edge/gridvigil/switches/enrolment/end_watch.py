"""Whether a blade is proven at one end. A proven look helps the next through a change of light."""

import math

from gridvigil.core.model import Pixels
from gridvigil.switches.enrolment.enrolled_end import LIKELY, POSSIBLE, Cuts, EnrolledEnd, Likeness, Sample
from gridvigil.vision.alignment import Shift

MOMENT_S = 5.0
"""For this long a proven look speaks for the next. It covers a change to infrared, or a late keyframe."""


class EndWatch:
    def __init__(self, end: EnrolledEnd, least_chance: float) -> None:
        self._end, self._least_chance = end, least_chance
        self.proven_s = -math.inf
        self._last: Sample | None = None
        self._was_day = False
        self._by_night: Sample | None = None

    def __call__(self, pixels: Pixels, shift: Shift, now_s: float, infrared: bool) -> tuple[Likeness, bool]:
        """Its likeness to the enrolled pictures, and whether the blade is proven to be there."""
        cuts = self._end.cut(pixels, shift)
        likeness = self._end.compare(cuts, self._least_chance)
        proven = likeness.same >= self._least_chance or (
            likeness.same >= POSSIBLE
            and likeness.moved < LIKELY  # or a blade could creep away in small steps
            and self._carries_over(cuts, now_s, infrared)
        )
        if proven:
            self._last, self.proven_s, self._was_day = Sample(cuts), now_s, not infrared
        return likeness, proven

    def _carries_over(self, cuts: Cuts, now_s: float, infrared: bool) -> bool:
        is_fresh = now_s - self.proven_s <= MOMENT_S
        if is_fresh and infrared and self._was_day:
            # Infrared can fade a blade too far to prove where it is, but it stood there a moment ago.
            self._by_night = Sample(cuts)
        helpers = (self._last if is_fresh else None, self._by_night if infrared else None)
        return any(one and self._end.compare_with(cuts, one).same >= self._least_chance for one in helpers)
