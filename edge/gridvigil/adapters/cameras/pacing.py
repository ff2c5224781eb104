"""Which frame of a camera is looked at next. It takes time as an argument.

Decoding the frames between keyframes is most of what a camera costs. So looks are moved onto keyframes, and a
steady camera gets the looks between them only while the box has time to spare.
"""

from collections import deque
from dataclasses import dataclass
from math import inf
from typing import Literal

from gridvigil.adapters.cameras.turns import Rank

Demand = Literal["constant", "steady", "changing"]
"""Every look is wanted; keyframes would do; something is being followed from look to look."""

EARLIEST_LOOK, LATEST_LOOK = 0.5, 1.2
"""In intervals after the last: how far a look is moved to fall on a keyframe."""
LONGEST_REST_S = 2.5
"""A steady camera whose keyframe takes longer is looked at without one, before its position is stale."""
SPARE_BELOW = 0.5
"""The busy share of the cores. The rest is kept for cameras where something happens."""
STIRRED_BELOW = 0.85
"""The same, after a frame's size has hinted at motion. A cloud does that to every camera at once."""
STIRRED_S = 1.0
LONGEST_BACKLOG_S = 1.0
"""How far the looks at a change may fall behind. Catching up would only delay the alarm."""
NEW_CHANGE_S = 5.0
"""After this, a change yields to others' keyframes: switches that stay amiss must not starve the rest."""
DOZE_S = 0.2
_KEYS_OUT_OF_STEP = 3
"""Looks that straddle so many keyframes may do so for ever. Two short steps then land on the next."""
_CATCH_UP_S = 0.2
_TOLERANCE_S = 0.03
_LARGER, _LARGER_BYTES = 1.4, 300


@dataclass(frozen=True, slots=True)
class Plan:
    frame_s: float
    """The time of the frame to look at."""
    start_s: float
    """When to start decoding towards it."""
    rank: Rank


class Pace:
    def __init__(self, interval_s: float) -> None:
        self.demand: Demand = "constant"
        self._steady_s = -inf
        self.key_interval_s = inf
        self._interval_s = interval_s
        self._key_s = self._looked_s = self._passed_s = self._stirred_s = -inf
        self._is_under_way, self._keys_passed = False, 0
        self._sizes = FrameSizes()

    def hear(self, taken_s: float, size: int, *, is_key: bool) -> bool:
        """Give it every frame as it arrives. True if that may have changed the plan."""
        if is_key:
            self._key_s, self.key_interval_s, self._is_under_way = taken_s, taken_s - self._key_s, False
            self._keys_passed += 1
        if stirs := self._sizes.stands_out(size, is_key=is_key):
            if taken_s > self._stirred_s + STIRRED_S:
                self._passed_s = taken_s - self._interval_s
            self._stirred_s = taken_s
        return is_key or stirs

    def plan(self, now_s: float, busy_share: float, *, urgent: bool) -> Plan:
        plan = self._at_full_rate(urgent)
        if not self._may_rest or urgent:
            return plan
        if self._key_s >= self._looked_s + EARLIEST_LOOK * self._interval_s:
            return Plan(self._key_s, -inf, "needed")
        rested_s = self._looked_s + LONGEST_REST_S
        if max(now_s, plan.start_s) >= rested_s:
            return Plan(rested_s, rested_s, "needed")
        limit = STIRRED_BELOW if now_s < self._stirred_s + STIRRED_S else SPARE_BELOW
        if now_s >= plan.start_s and busy_share >= limit and not self._is_under_way:
            self._passed_s = max(now_s, plan.frame_s)
            return self.plan(now_s, busy_share, urgent=urgent)
        return Plan(plan.frame_s, plan.start_s, "spare")

    def begin(self) -> None:
        """Decoding has begun, and would be wasted if the look were now passed over."""
        self._is_under_way = True

    def doze_s(self, now_s: float, busy_share: float) -> float:
        """How long packets may be left to gather. Waking for each frame is a fifth of what rest costs."""
        if not self._may_rest or busy_share < SPARE_BELOW or now_s < self._stirred_s + STIRRED_S:
            return 0.0
        return min(DOZE_S, self._key_s + self.key_interval_s - now_s)

    def accepts(self, taken_s: float, plan: Plan, newer_s: float) -> bool:
        """Whether to look at this frame, or go on towards the one of `newer_s`."""
        backlog_s = LONGEST_BACKLOG_S if self.demand == "changing" else 0.0
        is_recent = taken_s >= newer_s - backlog_s or (self._may_rest and taken_s == self._key_s)
        if is_wanted := is_recent and taken_s >= plan.frame_s - _TOLERANCE_S and taken_s > self._looked_s:
            self._looked_s, self._is_under_way = taken_s, False
            self._keys_passed = 0 if taken_s <= self._key_s else self._keys_passed
            self._steady_s = taken_s if self.demand == "steady" else self._steady_s
        return is_wanted

    @property
    def rank(self) -> Rank:
        """Of a look that is neither urgent nor to be done without."""
        is_new = self.demand == "changing" and self._looked_s < self._steady_s + NEW_CHANGE_S
        return "moving" if is_new else "needed"

    @property
    def _may_rest(self) -> bool:
        return self.demand == "steady" and self.key_interval_s > LATEST_LOOK * self._interval_s

    def _at_full_rate(self, urgent: bool) -> Plan:
        last_s = max(self._looked_s, self._passed_s)
        due_s = last_s + self._interval_s
        if due_s > -inf and 0 < self.key_interval_s < inf:
            keys_ahead = max(0, round((due_s - self._key_s) / self.key_interval_s))
            key_s = self._key_s + keys_ahead * self.key_interval_s
            if EARLIEST_LOOK <= (key_s - last_s) / self._interval_s <= LATEST_LOOK:
                start_s = -inf if self._key_s >= key_s - _TOLERANCE_S else key_s + _CATCH_UP_S
                return Plan(key_s, start_s, "urgent" if urgent else self.rank)
            next_key_s = key_s if key_s > due_s else key_s + self.key_interval_s
            is_just_after = next_key_s - due_s < EARLIEST_LOOK * self._interval_s
            if is_just_after and self._keys_passed >= _KEYS_OUT_OF_STEP and not urgent:
                due_s = (last_s + next_key_s) / 2
        if urgent:
            return Plan(due_s, due_s - _CATCH_UP_S, "urgent")
        # In one burst, each frame finds the one that it rests on still in the cache.
        return Plan(due_s, due_s - _TOLERANCE_S, "between" if self.rank == "needed" else self.rank)


class FrameSizes:
    """Motion costs bits, so it shows without decoding."""

    def __init__(self) -> None:
        self._largest = deque([inf, 0.0], maxlen=3)
        """Of the frames between keyframes: in the last two groups, and in the present one."""

    def stands_out(self, size: int, *, is_key: bool) -> bool:
        if is_key:
            self._largest.append(0)
            return False
        usual = max(self._largest[0], self._largest[-2])
        self._largest[-1] = max(self._largest[-1], size)
        return size > _LARGER * usual + _LARGER_BYTES
