"""From what was measured on a pole, and the model's opinion, to a label."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gridvigil.core.site import EndPosition
from gridvigil.switches.confirmations import OPPOSITE
from gridvigil.switches.enrolment.enrolled_end import LIKELY, POSSIBLE, SURE, Likeness
from gridvigil.switches.enrolment.moved_blade import NO_ARM, Arm
from gridvigil.switches.observations import PoleLabel

PARTLY_HIDDEN, HIDDEN = 0.3, 0.6
"""Of the fixed structure. From the first, a blade that is not at an end may merely be behind something."""
LEAST_ARM = 0.1
FAINT_BAR, PLAIN_BAR = 0.4, 1.0
MUCH_LEFT, MOST_LEFT = 0.6, 0.8
"""With so much of the open blade in place, what has moved may be only its shadow."""
SOME_LEFT = 0.45
"""With so much, what lies across the contacts may be something else."""
OVERRULING = 0.99
"""The least chance of `same` that proves `closed` against a model that leans to `open`."""
SIGN_OF_MOVING = 0.03
"""Of the chance of `moved`. An open pole can look hidden, but seldom gives less, and a cover seldom more."""
IN_THE_WAY = "something is in the way"


@dataclass(frozen=True)
class PoleMatch:
    likeness: Mapping[EndPosition, Likeness]
    """To each end at which the blade could be outlined."""
    proven: EndPosition | None = None
    half_closed: bool = False
    """One arm, or what a cover leaves free, stands as it does when closed."""
    hidden_share: float = 0.0
    arm: Arm = NO_ARM
    left_open: float = 0.0
    """The share of the open blade's edges that are still in place."""


class Verdict(NamedTuple):
    label: PoleLabel
    score: float = 0.0
    reason: str | None = None
    """Why the label is `unknown`."""
    proven: bool = False
    """The pictures prove the label. If not, it is only the likeliest."""


_UNCLEAR = Verdict("unknown", reason="the blade cannot be made out")


def weigh(match: PoleMatch, opinion: PoleLabel, certainty: float) -> Verdict:
    """No label rests on absence alone: each needs something that was seen."""
    if match.hidden_share >= HIDDEN:
        return Verdict("unknown", reason=IN_THE_WAY)
    likely = [end for end, one in match.likeness.items() if one.same >= LIKELY or end == match.proven]
    if len(likely) > 1 or (likely == ["open"] and match.half_closed):
        return Verdict("unknown", reason="it looks like both enrolled positions")
    if likely:
        return _at_end(likely[0], match, opinion)
    if match.hidden_share >= PARTLY_HIDDEN or any(one.hidden >= LIKELY for one in match.likeness.values()):
        return Verdict("unknown", reason=IN_THE_WAY)
    if opinion in OPPOSITE and opinion not in match.likeness:
        return _UNCLEAR if match.half_closed else Verdict(opinion, certainty)
    if not match.likeness:
        return _UNCLEAR if opinion == "unknown" else Verdict(opinion, certainty)
    if "closed" in match.likeness and match.likeness["closed"].missing >= LIKELY and match.half_closed:
        return Verdict("unknown", reason="part of the blade is missing or hidden")
    # With one end enrolled, only the model can say that the blade has not reached the other.
    return _midway(match) if len(match.likeness) == len(OPPOSITE) or opinion != "unknown" else _UNCLEAR


def bears_out_closed(match: PoleMatch, leaning: str) -> bool:
    """What lies across the contacts may also hide part of the open blade, so that must be plainly gone."""
    at_open = match.likeness.get("open")
    if at_open and (at_open.same >= POSSIBLE or at_open.hidden >= SURE or match.left_open >= SOME_LEFT):
        return False
    return leaning != "open" or match.likeness["closed"].same >= OVERRULING


def needs_no_opinion(match: PoleMatch) -> bool:
    """Whatever the model said, the verdict would be the same."""
    if len(match.likeness) < len(OPPOSITE) or match.proven is None:
        return False
    return match.proven == "open" or bears_out_closed(match, leaning="open")


def may_have_left(match: PoleMatch, label: PoleLabel) -> bool:
    """Of the closed position. The model's leaning does not tell: it leans to `open` at a covered blade."""
    at_closed = match.likeness.get("closed")
    return label == "open" or at_closed is None or at_closed.moved >= SIGN_OF_MOVING


def _at_end(end: EndPosition, match: PoleMatch, opinion: PoleLabel) -> Verdict:
    proven = end == match.proven
    if len(match.likeness) == len(OPPOSITE):
        contradicted = opinion == OPPOSITE[end] and not proven
    else:
        contradicted = opinion not in (end, "unknown")
    if contradicted:
        return Verdict("unknown", reason=f"it looks as enrolled {end}, but the model sees it {opinion}")
    return Verdict(end, max(match.likeness[end].same, LIKELY), proven=proven)


def _midway(match: PoleMatch) -> Verdict:
    """The matcher and the new edges at a hinge are two witnesses, and both are needed."""
    if match.arm.bar_at_closed >= PLAIN_BAR:
        return Verdict("unknown", reason=IN_THE_WAY)
    moved = min(one.moved for one in match.likeness.values())
    if (
        moved < LIKELY
        or match.arm.length < LEAST_ARM
        or match.left_open >= MOST_LEFT
        or any(one.same >= POSSIBLE for one in match.likeness.values())
    ):
        return _UNCLEAR
    is_sure = match.left_open < MUCH_LEFT and all(one.mainly_moved >= SURE for one in match.likeness.values())
    may_be_a_bar = max(match.arm.bar_at_closed, match.arm.bar_at_open) >= FAINT_BAR
    return Verdict("intermediate", moved, proven=is_sure and not may_be_a_bar)
