"""Whether a blade is proven at one end. A proven look helps the next through the change to infrared."""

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
from gridvigil.switches.enrolment.rechecks import Rechecks
from gridvigil.vision.chances import log_odds

MOMENT_S = 7.0
"""For this long a proven look speaks for the next. A busy box judges an unchanged picture no more often."""
HYSTERESIS = 0.3
"""In log odds. It only steadies a verdict against noise: a blade can creep as slowly as the light changes."""


class EndWatch:
    def __init__(self, end: EnrolledEnd, least_chance: float, rechecks: Rechecks) -> None:
        self._end, self._least_chance = end, least_chance
        self._proven_s, self._rechecks = -math.inf, rechecks
        self._is_faded = self._must_try_gaps = self._tried_in_infrared = self._proven_in_infrared = False
        self._by_night: Sample | None = None
        self._beyond_doubt: Sample | None = None
        """The one against which the blade was last examined, if it passed with room to spare."""
        self._best_odds = 0.0

    def __call__(self, cuts: Cuts, now_s: float, infrared: bool) -> tuple[Likeness, bool]:
        """Its likeness to the enrolled pictures, and whether the blade is proven to be there."""
        likeness = self._end.compare(cuts, self._least_chance)
        is_fresh = now_s - self._proven_s <= MOMENT_S
        if self._rechecks.is_due(cuts, now_s) or infrared != self._tried_in_infrared:
            self._beyond_doubt, self._must_try_gaps = None, True
        if likeness.same < POSSIBLE or likeness.moved >= LIKELY:
            self._beyond_doubt = None
            return likeness, False
        # Infrared can fade a blade too far to prove where it is, but it stood there a moment before.
        if infrared and is_fresh and not self._proven_in_infrared:
            self._by_night = Sample(cuts)
        bar = log_odds(self._least_chance) - HYSTERESIS * is_fresh
        match = self._match(cuts, likeness, infrared, bar)
        if match and self._must_try_gaps:
            self._must_try_gaps, self._tried_in_infrared = False, infrared
            self._is_faded = self._end.could_hide_gap(cuts, *match, infrared)
        proven = match is not None and not self._is_faded
        if proven:
            self._proven_s, self._proven_in_infrared = now_s, infrared
        return likeness, proven

    @property
    def shows_gaps(self) -> bool:
        """Infrared is left out: a picture confirmed at night may mend that."""
        return self._tried_in_infrared or not self._is_faded

    def _match(
        self, cuts: Cuts, likeness: Likeness, infrared: bool, bar: float
    ) -> tuple[Sample, Likeness] | None:
        likest = self._end.likest
        if (self._end.serves_at_night or not infrared) and self._passes(likest, cuts, likeness, bar):
            return likest, likeness
        if infrared and self._by_night:
            as_at_dusk = self._end.compare_with(cuts, self._by_night)
            if log_odds(as_at_dusk.same) >= bar and self._passes(self._by_night, cuts, as_at_dusk, bar):
                return self._by_night, as_at_dusk
        return None

    def _passes(self, sample: Sample, cuts: Cuts, likeness: Likeness, bar: float) -> bool:
        """Examining is slow, and is not repeated until `same` has fallen as far as a gap would take it."""
        odds = log_odds(likeness.same)
        is_as_before = sample is self._beyond_doubt and odds > self._best_odds - LEAST_DROP
        if is_as_before and not self._end.has_changed_spot(cuts, sample):
            self._best_odds = max(self._best_odds, odds)
            return True
        if likeness.same <= LIKELY:
            return False
        to_spare = self._end.examine(cuts, sample) - bar
        if to_spare >= LEAST_DROP:
            self._beyond_doubt, self._best_odds = sample, odds
        elif sample is self._beyond_doubt:
            self._beyond_doubt = None
        return to_spare >= 0
