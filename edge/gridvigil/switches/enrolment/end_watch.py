"""Whether a blade is proven at one end. A proven look helps the next through a change of light."""

import math

from gridvigil.switches.enrolment.enrolled_end import (
    LEAST_DROP,
    LIKELY,
    POSSIBLE,
    Cuts,
    EnrolledEnd,
    Likeness,
    Sample,
)
from gridvigil.vision.chances import log_odds

MOMENT_S = 5.0
"""For this long a proven look speaks for the next. It covers a change to infrared, or a late keyframe."""
TRY_GAPS_S = 20.0
"""The light can fade a stretch of blade into its background, so painted gaps are tried this often."""
UNCHANGED, LEAST_DRIFTED = 0.97, 0.6
"""Of the chance of `same`: against the last proven look, and against the enrolled pictures."""


class EndWatch:
    def __init__(self, end: EnrolledEnd, least_chance: float) -> None:
        self._end, self._least_chance = end, least_chance
        self._proven_s = self._tried_s = -math.inf
        self._last_proven = Sample(())
        self._is_faded = self._tried_in_infrared = False
        self._by_night: Sample | None = None
        self._examined: Sample | None = None
        self._best_odds = 0.0

    def __call__(self, cuts: Cuts, now_s: float, infrared: bool) -> tuple[Likeness, bool]:
        """Its likeness to the enrolled pictures, and whether the blade is proven to be there."""
        likeness = self._end.compare(cuts, self._least_chance)
        is_fresh = now_s - self._proven_s <= MOMENT_S
        if not is_fresh:
            self._examined = None
        may_be_there = likeness.same >= POSSIBLE and likeness.moved < LIKELY
        # Infrared can fade a blade too far to prove where it is, but it stood there a moment before.
        if infrared and may_be_there and is_fresh and not self._last_proven.is_infrared:
            self._by_night = Sample(cuts)
        proven = is_as_enrolled = (
            (self._end.serves_at_night or not infrared) and self._is_as(self._end.likest, cuts, likeness.same)
        ) or (is_fresh and self._has_only_drifted(cuts, likeness))
        if proven or (infrared and may_be_there and self._is_as_at_dusk(cuts)):
            if now_s - self._tried_s >= TRY_GAPS_S or infrared != self._tried_in_infrared:
                self._tried_s, self._tried_in_infrared, self._examined = now_s, infrared, None
                sample = None if is_as_enrolled else self._by_night
                self._is_faded = self._end.could_hide_gap(cuts, sample, infrared)
            proven = not self._is_faded
        if proven:
            self._proven_s, self._last_proven = now_s, Sample(cuts, is_infrared=infrared)
        return likeness, proven

    @property
    def shows_gaps(self) -> bool:
        """Infrared is left out: a picture confirmed at night may mend that."""
        return self._tried_in_infrared or not self._is_faded

    def _is_as(self, sample: Sample, cuts: Cuts, same: float) -> bool:
        """Examining is slow, and is not repeated until `same` has fallen as far as a gap would take it."""
        odds = log_odds(same)
        if sample is self._examined and odds > self._best_odds - LEAST_DROP:
            self._best_odds = max(self._best_odds, odds)
        elif same > LIKELY and self._end.examine(cuts, sample) >= self._least_chance:
            self._examined, self._best_odds = sample, odds
        else:
            return False
        return True

    def _has_only_drifted(self, cuts: Cuts, likeness: Likeness) -> bool:
        return (
            likeness.same > LEAST_DRIFTED
            and self._end.compare_with(cuts, self._last_proven).same >= UNCHANGED
            and self._end.examine(cuts, self._last_proven) >= UNCHANGED
        )

    def _is_as_at_dusk(self, cuts: Cuts) -> bool:
        if self._by_night is None:
            return False
        same = self._end.compare_with(cuts, self._by_night).same
        return same >= self._least_chance and self._is_as(self._by_night, cuts, same)
