"""Whether a blade is proven at one end. A proven look helps the next through a change of light."""

import math

from gridvigil.core.model import Pixels
from gridvigil.switches.enrolment.enrolled_end import LIKELY, POSSIBLE, Cuts, EnrolledEnd, Likeness, Sample
from gridvigil.vision.alignment import Shift

MOMENT_S = 5.0
"""For this long a proven look speaks for the next. It covers a change to infrared, or a late keyframe."""
TRY_GAPS_S = 20.0
"""Infrared can fade a stretch of blade into its background, so painted gaps are tried this often."""
MOST_DRIFT, LEAST_DRIFTED = 0.05, 0.6
"""Light lowers the chance of `same` by little from look to look, and a fault by much."""


class EndWatch:
    def __init__(self, end: EnrolledEnd, least_chance: float) -> None:
        self._end, self._least_chance = end, least_chance
        self._proven_s = self._tried_s = -math.inf
        self._proven_chance = 1.0
        self._was_day = self._is_faded = False
        self._by_night: Sample | None = None

    def __call__(self, pixels: Pixels, shift: Shift, now_s: float, infrared: bool) -> tuple[Likeness, bool]:
        """Its likeness to the enrolled pictures, and whether the blade is proven to be there."""
        cuts = self._end.cut(pixels, shift)
        likeness = self._end.compare(cuts, self._least_chance)
        is_fresh = now_s - self._proven_s <= MOMENT_S
        has_drifted = is_fresh and likeness.same > max(self._proven_chance - MOST_DRIFT, LEAST_DRIFTED)
        proven = is_as_enrolled = likeness.same >= self._least_chance or has_drifted
        if infrared and (proven or self._is_as_at_dusk(cuts, likeness, is_fresh and self._was_day)):
            if now_s - self._tried_s >= TRY_GAPS_S:
                self._tried_s = now_s
                self._is_faded = self._end.could_hide_gap(cuts, None if is_as_enrolled else self._by_night)
            proven = not self._is_faded
        if proven:
            self._proven_s, self._proven_chance, self._was_day = now_s, likeness.same, not infrared
        return likeness, proven

    def _is_as_at_dusk(self, cuts: Cuts, likeness: Likeness, is_dusk: bool) -> bool:
        """Infrared can fade a blade too far to prove where it is, but it stood there a moment before."""
        if likeness.same < POSSIBLE or likeness.moved >= LIKELY:
            return False
        if is_dusk:
            self._by_night = Sample(cuts)
        return bool(
            self._by_night and self._end.compare_with(cuts, self._by_night).same >= self._least_chance
        )
