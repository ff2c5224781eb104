"""Whether something behind a closed blade looks like it. Only an operation shows what the blade hides."""

import math
from collections import deque

from gridvigil.switches.enrolment.enrolled_end import Cuts, EnrolledEnd

_BARE_LOOKS, _APART_S = 3, 5.0
"""So that in one of them the blade has finished its travel."""


class LookAlikeCheck:
    def __init__(self, end: EnrolledEnd) -> None:
        self._end, self._noted_s = end, -math.inf
        self._bare: deque[Cuts] = deque(maxlen=_BARE_LOOKS)
        self.has_found = False

    def note_bare(self, cuts: Cuts, now_s: float) -> None:
        """The switch is open."""
        if now_s - self._noted_s >= _APART_S:
            self._noted_s = now_s
            self._bare.append(cuts)

    def note_whole(self, cuts: Cuts) -> None:
        """The blade is proven closed."""
        if self._bare and all(self._end.would_miss_gap(cuts, bare) for bare in self._bare):
            self.has_found = True
        self._bare.clear()
