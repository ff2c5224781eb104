"""Gaps painted into a strip of a closed blade, to learn whether the matcher would see a real one."""

from collections.abc import Iterable, Iterator
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Pixels
from gridvigil.switches.enrolment.shades import reshaded
from gridvigil.switches.enrolment.strips import COLUMNS_PER_SPAN, STRIP_SIZE

_GAP_COLUMNS = COLUMNS_PER_SPAN // 10
_GAP_STARTS = range(15, STRIP_SIZE[0] - 15 - _GAP_COLUMNS + 1, 3)
"""The terminals hide the rest of the span."""
_LEAST_CHANGE = 12


def with_each_gap(whole: Pixels, filling: Pixels, has_hub: bool) -> Iterator[Pixels]:
    """A blade that turns about its middle is clamped there, and the clamp hides it as a terminal does."""
    for start in _GAP_STARTS:
        if not (has_hub and start <= STRIP_SIZE[0] // 2 <= start + _GAP_COLUMNS):
            broken, gap = whole.copy(), np.s_[:, start : start + _GAP_COLUMNS]
            broken[gap] = filling[gap]
            yield broken


def least_changed(gaps: Iterable[Pixels], whole: Pixels, count: int) -> list[Pixels]:
    return sorted(gaps, key=lambda broken: cv2.norm(broken, whole, cv2.NORM_L1))[:count]


def painted_out(pixels: Pixels, blade: Pixels) -> Pixels:
    return cast(Pixels, cv2.inpaint(pixels, blade, 2, cv2.INPAINT_TELEA))


def without_blade(now: Pixels, enrolled: Pixels, behind: Pixels) -> Pixels:
    """`now`, with what lay `behind` the `enrolled` blade, in the shades that those colours have now."""
    blade = cv2.dilate(cv2.absdiff(enrolled, behind).max(axis=2), np.ones((5, 3))) > _LEAST_CHANGE
    return np.where(blade[..., None], reshaded(now, enrolled, behind), now)
