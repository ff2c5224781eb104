"""Tells a blade from a rod, boom or cable that hangs along it: the blade ends."""

import math

from gridvigil.core.model import Floats
from gridvigil.switches.enrolment.strips import Strip, strips_along
from gridvigil.vision.edges import agreement, strength

FURTHEST_ASIDE, HALF_BAR, LONGEST_BREAK = 0.25, 0.08, 0.3
"""In fractions of the span."""
NEARLY_ALONG_DEG, ALONG_DEG = 25, 13
LEAST_BEYOND, LEAST_SHARE_BEYOND = 0.6, 0.3
_SHORTEST_PX = 6


def bar_along(lines: Floats, blade: Strip, overhang: float) -> float:
    """How plain the strongest new line along a blade's place is, or 0 if it does not run on beyond it.

    That is in edge pixels for each pixel of its length. A rod has two edges, and gives about 2.
    """
    near = _parallel(lines, blade, NEARLY_ALONG_DEG) * (blade.aside(lines.shape[:2]) < FURTHEST_ASIDE)
    for bar in strips_along(near, blade.span_px, 1, LONGEST_BREAK):
        within, *beyond = _edges_along(lines, bar, blade, overhang)
        # Enrolled edges that run the same way cancel part of a rod, so less is asked of a faint one.
        least = min(LEAST_BEYOND, max(within, LEAST_BEYOND) / 2)
        if max(beyond) > max(least, LEAST_SHARE_BEYOND * within):
            return within
    return 0.0


def runs_past_both_ends(lines: Floats, blade: Strip, overhang: float) -> bool:
    """A rod just where the blade belongs is new only beyond it. Light seldom changes both sides."""
    return min(_edges_along(lines, blade, blade, overhang)[1:]) > LEAST_BEYOND


def _edges_along(lines: Floats, bar: Strip, blade: Strip, overhang: float) -> list[float]:
    """For each pixel of the bar's length: beside the blade, before it and after it."""
    shape, end = lines.shape[:2], blade.length
    band = bar.aside(shape) < HALF_BAR
    edges, ahead = _parallel(lines, bar, ALONG_DEG)[band], blade.ahead(shape)[band]
    return [
        float(edges[stretch].sum() / max(stretch.sum() / (2 * HALF_BAR * blade.span_px), _SHORTEST_PX))
        for stretch in ((ahead > 0) & (ahead < end), ahead < -overhang, ahead > end + overhang)
    ]


def _parallel(lines: Floats, strip: Strip, within_deg: float) -> Floats:
    """The strength of the edges that run as the strip does."""
    strengths, alike = strength(lines), agreement(lines, strip.edge)
    return strengths * (alike > math.cos(2 * math.radians(within_deg)) * strengths)
