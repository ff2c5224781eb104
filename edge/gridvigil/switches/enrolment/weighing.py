"""From what was measured on a pole, and the model's opinion, to a label."""

import math

from gridvigil.core.site import EndPosition
from gridvigil.switches.confirmations import OPPOSITE
from gridvigil.switches.enrolment.moved_blade import Arm
from gridvigil.switches.enrolment.pole_reference import PoleMatch
from gridvigil.switches.observations import PoleLabel

IN_PLACE = 0.32
"""Of `BladeFit.margin`, from which a blade stands at an end."""
BEYOND_DOUBT = 0.5
"""Needed to outweigh the model."""
LEFT = 0.2
"""Below this the blade is looked for elsewhere."""
GONE = 0.1
"""Below this the blade has left that end. Above, it may only have faded."""
PART_REMAINS = 0.7
"""Of `BladeFit.remaining`: one arm, or what a cover leaves free, still stands at that end."""
LEAST_ARM = 0.1

Verdict = tuple[PoleLabel, float, str | None]
"""Label, score, and the reason if it is `unknown`."""
_UNCLEAR: Verdict = ("unknown", 0.0, "the blade cannot be made out")


def elsewhere_proof(match: PoleMatch, arm: Arm) -> float:
    """From 0 up, the arm is the blade and not the rim of a cover. The weights are a logistic regression's."""
    if arm.marked < LEAST_ARM:
        return -math.inf
    remaining = max(fit.remaining for fit in match.fits.values())
    seen = 1.3 * math.log(arm.marked + 0.03) + 8.8 * arm.share - 8 * arm.overrun
    return 4.6 + seen - 15.3 * match.hidden - 1.9 * math.log(match.cover + 0.5) - 6.3 * remaining


def weigh(match: PoleMatch, opinion: PoleLabel, certainty: float) -> Verdict:
    """No label rests on absence alone: each needs something that was seen."""
    if len(match.fits) == len(OPPOSITE):
        return _between_two_ends(match, opinion)
    for end, fit in match.fits.items():
        if fit.margin >= BEYOND_DOUBT:
            return _contradicted(end, opinion) if opinion not in (end, "unknown") else (end, fit.margin, None)
        if opinion == end and fit.margin >= IN_PLACE:
            return end, fit.margin, None
        if opinion in (end, "intermediate"):
            return _midway(match)
        if fit.remaining >= PART_REMAINS and end == "closed":
            return _UNCLEAR
    return _UNCLEAR if opinion == "unknown" else (opinion, certainty, None)


def _between_two_ends(match: PoleMatch, opinion: PoleLabel) -> Verdict:
    end, other = sorted(match.fits, key=lambda end: -match.fits[end].margin)
    margin, other_margin = match.fits[end].margin, match.fits[other].margin
    if margin < IN_PLACE:
        return _midway(match)
    if other_margin >= IN_PLACE or (other == "closed" and match.fits[other].remaining >= PART_REMAINS):
        return "unknown", 0.0, "it looks like both enrolled positions"
    overrules = margin >= BEYOND_DOUBT and other_margin < GONE
    return _contradicted(end, opinion) if opinion == other and not overrules else (end, margin, None)


def _midway(match: PoleMatch) -> Verdict:
    return ("intermediate", 1 / (1 + math.exp(-match.elsewhere)), None) if match.elsewhere >= 0 else _UNCLEAR


def _contradicted(end: EndPosition, opinion: PoleLabel) -> Verdict:
    return "unknown", 0.0, f"it looks as enrolled {end}, but the model sees it {opinion}"
