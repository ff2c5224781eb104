"""Tells a blade that stops just short from a rod, boom or cable that hangs along it: the blade ends."""

import math

import numpy as np

from gridvigil.core.model import Floats
from gridvigil.switches.enrolment.strips import Strip, strips_along
from gridvigil.vision.edges import agreement, strength

FURTHEST_ASIDE, HALF_BAR, LONGEST_BREAK, OVERHANG = 0.25, 0.08, 0.3, 0.05
"""In fractions of the span."""
NEARLY_ALONG_DEG, ALONG_DEG = 25, 13
LEAST_WITHIN, LEAST_BEYOND = 1.0, 0.6
"""Edge pixels for each pixel of the line's length. A rod has two edges, and gives about 2."""
LEAST_SHARE_BEYOND = 0.3
_SHORTEST_PX = 6


def runs_past_a_contact(lines: Floats, span: Strip) -> bool:
    """Whether the strongest of these new, straight edges along the span go on beyond it."""
    shape = lines.shape[:2]
    near = _parallel(lines, span, NEARLY_ALONG_DEG) * (span.aside(shape) < FURTHEST_ASIDE)
    for bar in strips_along(near, span.span_px, 1, LONGEST_BREAK):
        band = bar.aside(shape) < HALF_BAR
        edges, ahead = _parallel(lines, bar, ALONG_DEG)[band], span.ahead(shape)[band]
        within, *beyond = (
            edges[stretch].sum() / max(stretch.sum() / (2 * HALF_BAR * span.span_px), _SHORTEST_PX)
            for stretch in ((ahead > 0) & (ahead < 1), ahead < -OVERHANG, ahead > 1 + OVERHANG)
        )
        return bool(within > LEAST_WITHIN and max(beyond) > max(LEAST_BEYOND, LEAST_SHARE_BEYOND * within))
    return False


def _parallel(lines: Floats, strip: Strip, within_deg: float) -> Floats:
    """The strength of the edges that run as the strip does."""
    right, down = strip.ends[1] - strip.ends[0]
    doubled, strengths = 2 * math.atan2(down, right), strength(lines)
    alike = agreement(lines, -np.array([math.cos(doubled), math.sin(doubled)], np.float32))
    return strengths * (alike > math.cos(2 * math.radians(within_deg)) * strengths)
