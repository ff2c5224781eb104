"""Where a closed blade is watched: one strip, from contact to contact."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from gridvigil.core.model import Floats
from gridvigil.switches.enrolment.blade_edges import AlignedPicture, Mask
from gridvigil.switches.enrolment.enrolled_end import LIKELY
from gridvigil.switches.enrolment.strips import COLUMNS_PER_SPAN, STRIP_SIZE, Strip, main_axis
from gridvigil.vision.edges import agreement

LEAST_SPANNED = 0.75
"""Of the closed outline's length, by the contacts."""
LEAST_TRACED = 0.8
"""Without an open arm, the model must have marked the blade along this share of the span."""
_LEAST_GONE, _IN_LINE = 0.3, 0.1
"""Of a full edge, and of the span."""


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


def as_far_as_moved(
    span: Strip, moved: Floats, closed: AlignedPicture, opened: AlignedPicture, has_contacts: bool
) -> Strip:
    """Lengthened over what has moved in line with it. An outline can end where it pales, or a bar crosses."""
    blade = moved > 0
    if has_contacts:  # then most of that is a shadow or an open arm, and the blade's own edges must show
        own, other = (agreement(one.field, span.edge).clip(0) for one in (closed, opened))
        blade &= (cv2.blur(own - other, (5, 5)) > _LEAST_GONE) & (span.aside(moved.shape) < _IN_LINE)
    return _reaching(span, blade)


def is_traced(span: Strip, blade: Floats) -> bool:
    """Whether the model marks the blade all along the span, and not well beyond it."""
    margin = (STRIP_SIZE[0] - COLUMNS_PER_SPAN) // 2
    marked = span.cut((255 * blade).astype(np.uint8))[:, margin:-margin].max(axis=0) > 128
    runs_on = not np.allclose(_reaching(span, blade > LIKELY).ends, span.ends, atol=1)
    return bool(marked.mean() >= LEAST_TRACED) and not runs_on


def _reaching(span: Strip, marked: Mask) -> Strip:
    return span.reaching(np.argwhere(marked)[:, ::-1].astype(np.float32))


def _tips(points: Floats | None, size: Sequence[int]) -> Floats:
    """The two points that lie furthest apart along their main axis; with too few, two corners."""
    if points is None or len(points) < 2:
        return np.array([(0, 0), size], np.float32)
    return main_axis(points, np.ones(len(points), np.float32))
