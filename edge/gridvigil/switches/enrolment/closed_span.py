"""Where a closed blade is watched: one strip, from contact to contact."""

import math
from collections.abc import Sequence

import numpy as np

from gridvigil.core.model import Floats
from gridvigil.switches.enrolment.blade_edges import joined
from gridvigil.switches.enrolment.enrolled_end import LIKELY
from gridvigil.switches.enrolment.strips import HALF_BLADE, Strip, main_axis

LEAST_SPANNED = 0.75
"""Of the closed outline's length, by the contacts."""


def rough_span(contacts: Floats | None, outline: Floats | None, size: Sequence[int]) -> tuple[Strip, bool]:
    """It runs between the contacts, or else the outline's tips. The flag says that it is the contacts."""
    tips = _tips(outline, size)
    # The model can take a joint for a contact, and the rest of the blade would go unwatched.
    if contacts is None or (outline is not None and math.dist(*contacts) < LEAST_SPANNED * math.dist(*tips)):
        return Strip(tips, max(math.dist(*tips), 1)), False
    return Strip(contacts, max(math.dist(*contacts), 1)), True


def on_the_blade(span: Strip, seen: Floats) -> Strip:
    """The contacts may lie beside the blade, and the matcher looks down the middle."""
    return span.centred_on(seen * (seen > LIKELY))


def as_far_as_moved(span: Strip, moved: Floats) -> Strip:
    """Lengthened over what has moved in line with it and joins on. An outline ends where contrast does."""
    in_line, ahead = (moved > 0) & (span.aside(moved.shape) < HALF_BLADE), span.ahead(moved.shape)
    blade = in_line & joined(in_line, (ahead > 0) & (ahead < span.length))
    return span.reaching(np.argwhere(blade)[:, ::-1].astype(np.float32))


def _tips(points: Floats | None, size: Sequence[int]) -> Floats:
    """The two points that lie furthest apart along their main axis; with too few, two corners."""
    if points is None or len(points) < 2:
        return np.array([(0, 0), size], np.float32)
    return main_axis(points, np.ones(len(points), np.float32))
