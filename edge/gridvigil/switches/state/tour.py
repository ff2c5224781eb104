"""Which preset a pan-tilt head should visit next, and which frames belong to it.

A head does not say where it is. A frame counts for a preset only if the picture has moved since that preset
was recalled, has come to rest, and shows that preset's enrolled view. Bays look alike, so that a likeness
alone would let a head that is stuck at one bay speak for the next.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from math import inf

from gridvigil.core.alarm_kinds import Condition

RESEND_S = 1.5
"""Nothing acknowledges a recall, and repeating it does no harm."""
START_S = 4.0
"""By then a move shows in the picture, however late the stream."""
MISSES = 2
NO_PICTURE = "the camera gives no picture"
NOT_MOVING = "the camera does not move: check its wiring, address and presets"
NOT_AT_REST = "the picture does not come to rest: too dark, or travel_s is too short"
NOT_RECOGNISED = "the camera does not show the enrolled view: check the preset, or run gridvigil setup"
AMBIGUOUS = "its view cannot be told from another preset's: include more of the surroundings"
NOT_ENROLLED = "preset not commissioned: run gridvigil setup and confirm a switch's position"


@dataclass(frozen=True, slots=True)
class Glimpse:
    taken_s: float
    still: bool
    """It shows what the frame before it did."""
    candidates: tuple[str, ...] = ()
    """The presets whose enrolled view it may be."""


@dataclass(frozen=True, slots=True)
class Stop:
    dwell_s: float
    frames: int
    """Enough to confirm a position."""


@dataclass
class _Visit:
    preset: str
    recalled_s: float
    is_first: bool
    """The head may have been there already."""
    sent_s: float = -inf
    moved: bool = False
    arrived_s: float | None = None
    frames: int = 0
    over: bool = False
    obstacle: str = NO_PICTURE


class Itinerary:
    def __init__(self, stops: Mapping[str, Stop], travel_s: float, now_s: float) -> None:
        self.enrolled: Collection[str] = ()
        self.troubles: dict[str, str] = {}
        """Why the last visit to a preset gave nothing."""
        self.round_s = sum(travel_s + stop.dwell_s for stop in stops.values())
        """The longest that a round takes if every preset is reached."""
        self._stops, self._travel_s = stops, travel_s
        self._visit: _Visit | None = None
        self._last: Glimpse | None = None
        self._recalled_s = dict.fromkeys(stops, -inf)
        self._started_s = now_s
        self._seen_s: dict[str, float] = {}
        self._misses = Counter[str]()

    @property
    def at(self) -> str | None:
        visit = self._visit
        return visit.preset if visit and visit.arrived_s is not None and not visit.over else None

    def recall(self, now_s: float, wanted: Collection[str] = ()) -> str | None:
        """The preset to send the head to now, if any. `wanted` ones come first, and are not left."""
        visit = self._visit
        if visit is None or self._has_ended(visit, now_s, wanted):
            # Never the same one twice running: only a move proves that the head obeys.
            others = [name for name in self._stops if visit is None or name != visit.preset]
            preset = min(others, key=lambda name: (name not in wanted, self._recalled_s[name]))
            visit = self._visit = _Visit(preset, now_s, is_first=visit is None)
            self._recalled_s[preset] = now_s
        if visit.arrived_s is not None or now_s - visit.sent_s < RESEND_S:
            return None
        visit.sent_s = now_s
        return visit.preset

    def abandon(self) -> None:
        """Somebody else has the head."""
        self._visit = self._last = None

    def see(self, glimpse: Glimpse, *, by_eye: bool = False) -> str | None:
        """The preset that this frame belongs to. `by_eye`: a person judges the view, not the enrolment."""
        visit, before, self._last = self._visit, self._last, glimpse
        if visit is None or visit.over or before is None or glimpse.taken_s <= visit.recalled_s:
            return None
        # A quick head can get from one bay to its double between two looks.
        swapped = (
            len(before.candidates) == len(glimpse.candidates) == 1 and before.candidates != glimpse.candidates
        )
        at_rest = glimpse.still and not swapped
        visit.moved |= not at_rest
        obstacle = self._obstacle(visit, glimpse, at_rest, by_eye)
        if obstacle == NOT_ENROLLED or (obstacle and visit.arrived_s is not None):
            visit.over = True
        if obstacle:
            visit.obstacle = obstacle
            return None
        if visit.arrived_s is None:
            visit.arrived_s = glimpse.taken_s
            self.troubles.pop(visit.preset, None)
        visit.frames += 1
        self._seen_s[visit.preset] = glimpse.taken_s
        return visit.preset

    def conditions(self, now_s: float, cause: str | None = None) -> Iterator[Condition]:
        for name in self._stops:
            overdue = now_s - self._seen_s.get(name, self._started_s) > MISSES * self.round_s
            if name in self.enrolled and (overdue or self._misses[name] >= MISSES):
                reason = cause or self.troubles.get(name, "the camera is kept at another preset")
                yield Condition(
                    "preset_not_reached", name, True, f"{name} is not reached", {"reason": reason}
                )
            elif name not in self.enrolled or (name in self._seen_s and not self._misses[name]):
                yield Condition("preset_not_reached", name, False)

    def _obstacle(self, visit: _Visit, glimpse: Glimpse, at_rest: bool, by_eye: bool) -> str | None:
        if not visit.moved:
            return NOT_MOVING
        if not at_rest:
            return NOT_AT_REST
        if by_eye:  # the repeated recall has had its effect too
            return None if glimpse.taken_s - visit.recalled_s >= 2 * RESEND_S else NOT_AT_REST
        if visit.preset not in self.enrolled:
            return NOT_ENROLLED
        if visit.preset not in glimpse.candidates:
            return NOT_RECOGNISED
        return AMBIGUOUS if len(glimpse.candidates) > 1 else None

    def _has_ended(self, visit: _Visit, now_s: float, wanted: Collection[str]) -> bool:
        stop = self._stops[visit.preset]
        if visit.frames >= stop.frames:
            self._misses[visit.preset] = 0
        if visit.arrived_s is None:
            patience_s = self._travel_s if visit.moved else min(START_S, self._travel_s)
            ended = visit.over or now_s - visit.recalled_s > patience_s
        else:
            due_s = visit.arrived_s + stop.dwell_s + (self._travel_s if visit.frames < stop.frames else 0)
            ended = visit.over or (now_s >= due_s and set(wanted) != {visit.preset})
        if ended and visit.frames < stop.frames and not (visit.is_first and visit.obstacle == NOT_MOVING):
            self._misses[visit.preset] += visit.obstacle != NOT_ENROLLED
            self.troubles[visit.preset] = visit.obstacle
        return ended
