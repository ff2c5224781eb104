"""More alarms than an operator can read, and which of them may wait."""

from dataclasses import dataclass, field
from math import inf

from gridvigil.core.alarm_kinds import SEVERITY, Kind

WINDOW_S = 600.0


@dataclass
class Flood:
    active: bool = False
    raised_s: list[float] = field(default_factory=list)
    told_s: dict[Kind, float] = field(default_factory=dict)

    def holds_back(self, kind: Kind, limit: int, now_s: float) -> bool:
        """Count a new alarm. It waits only if it is not critical, and one of its kind has just been told."""
        self.raised_s = [*self.raised_s[-limit:], now_s]
        self.active |= self._recent(now_s) > limit
        is_more_of_the_same = now_s - self.told_s.get(kind, -inf) < WINDOW_S
        if self.active and is_more_of_the_same and SEVERITY[kind] != "critical":
            return True
        self.told_s[kind] = now_s
        return False

    def ebb(self, limit: int, now_s: float) -> bool:
        """Whether the flood ends now. That takes half the limit, or it would come and go with each alarm."""
        if self.active and self._recent(now_s) <= limit // 2:
            self.active = False
            return True
        return False

    def _recent(self, now_s: float) -> int:
        return sum(now_s - raised_s < WINDOW_S for raised_s in self.raised_s)
