"""Whether a blade is proven at one end. A proven look helps the next through a change of light."""

import math
from collections import deque

from gridvigil.core.model import Pixels
from gridvigil.switches.enrolment.enrolled_end import LIKELY, POSSIBLE, Cuts, EnrolledEnd, Likeness, Sample
from gridvigil.vision.alignment import Shift

MOMENT_S = 5.0
"""For this long a proven look speaks for the next. It covers a change to infrared, or a late keyframe."""
TRY_GAPS_S = 20.0
"""The light can fade a stretch of blade into its background, so painted gaps are tried this often."""
UNCHANGED, LEAST_DRIFTED = 0.97, 0.6
"""Of the chance of `same`: against the last proven look, and against the enrolled pictures."""
_BARE_LOOKS = 3
"""A moment apart, so that in one of them the blade has finished its travel."""


class EndWatch:
    def __init__(self, end: EnrolledEnd, least_chance: float) -> None:
        self._end, self._least_chance = end, least_chance
        self._proven_s = self._tried_s = self._bare_s = -math.inf
        self._latest: Cuts = ()
        self._last_proven = Sample(())
        self._is_faded = self._tried_in_infrared = False
        self._by_night: Sample | None = None
        self._bare: deque[Cuts] = deque(maxlen=_BARE_LOOKS)
        self.has_look_alike = False
        """An operation has shown that a stretch of the blade looks like what lies behind it."""

    def __call__(self, pixels: Pixels, shift: Shift, now_s: float, infrared: bool) -> tuple[Likeness, bool]:
        """Its likeness to the enrolled pictures, and whether the blade is proven to be there."""
        self._latest = cuts = self._end.cut(pixels, shift)
        likeness = self._end.compare(cuts, self._least_chance)
        is_fresh = now_s - self._proven_s <= MOMENT_S
        proven = is_as_enrolled = (
            likeness.same >= self._least_chance and self._end.holds_up_close(cuts)
        ) or (is_fresh and self._has_only_drifted(cuts, likeness))
        is_dusk = is_fresh and not self._last_proven.is_infrared
        if proven or (infrared and self._is_as_at_dusk(cuts, likeness, is_dusk)):
            if now_s - self._tried_s >= TRY_GAPS_S or infrared != self._tried_in_infrared:
                self._tried_s, self._tried_in_infrared = now_s, infrared
                sample = None if is_as_enrolled else self._by_night
                self._is_faded = self._end.could_hide_gap(cuts, sample, infrared)
            proven = not self._is_faded
        if proven:
            self._proven_s, self._last_proven = now_s, Sample(cuts, is_infrared=infrared)
            self._try_bare_looks(cuts)
        return likeness, proven

    @property
    def shows_gaps(self) -> bool:
        """Infrared is left out: a picture confirmed at night may mend that."""
        return self._tried_in_infrared or not self._is_faded

    def note_bare(self, now_s: float) -> None:
        """The latest look was of an open switch, and shows what the closed blade hides."""
        if now_s - self._bare_s >= MOMENT_S:
            self._bare_s = now_s
            self._bare.append(self._latest)

    def _try_bare_looks(self, whole: Cuts) -> None:
        if self._bare and all(self._end.would_miss_gap(whole, bare) for bare in self._bare):
            self.has_look_alike = True
        self._bare.clear()

    def _has_only_drifted(self, cuts: Cuts, likeness: Likeness) -> bool:
        return (
            likeness.same > LEAST_DRIFTED
            and self._end.compare_with(cuts, self._last_proven).same >= UNCHANGED
        )

    def _is_as_at_dusk(self, cuts: Cuts, likeness: Likeness, is_dusk: bool) -> bool:
        """Infrared can fade a blade too far to prove where it is, but it stood there a moment before."""
        if likeness.same < POSSIBLE or likeness.moved >= LIKELY:
            return False
        if is_dusk:
            self._by_night = Sample(cuts)
        return bool(
            self._by_night and self._end.compare_with(cuts, self._by_night).same >= self._least_chance
        )
