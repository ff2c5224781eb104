"""When the slow checks of a proven blade are made again: the light can fade a stretch of it."""

import math
from random import Random

from gridvigil.switches.enrolment.enrolled_end import Cuts
from gridvigil.vision.sameness import is_unchanged, smoothed

RECHECK_S, UNCHANGED_S = 20.0, 120.0
"""The second holds while no spot of a strip has changed."""
_CHANGE_LEVELS = 10


class Rechecks:
    def __init__(self) -> None:
        self._checked: Cuts = ()
        self._due_s = self._latest_s = -math.inf

    def is_due(self, cuts: Cuts, now_s: float) -> bool:
        """If so, it counts as made."""
        if now_s < self._due_s:
            return False
        seen = [smoothed(cut) for cut in cuts]
        pairs = zip(self._checked, seen, strict=True)
        if now_s < self._latest_s and all(is_unchanged(*pair, _CHANGE_LEVELS) for pair in pairs):
            return False
        # The first waits are cut short by chance, or all poles of all cameras would fall due at once.
        share = 1 if self._checked else Random(seen[0].tobytes()).random()
        self._checked = seen
        self._due_s, self._latest_s = now_s + share * RECHECK_S, now_s + share * UNCHANGED_S
        return True
