"""Gaps painted into a strip of a closed blade, to learn whether the matcher would see a real one."""

from collections.abc import Iterator
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Floats, Pixels
from gridvigil.switches.enrolment.strips import COLUMNS_PER_SPAN, STRIP_SIZE

_GAP_COLUMNS = COLUMNS_PER_SPAN // 10
_GAP_STARTS = range(15, STRIP_SIZE[0] - 15 - _GAP_COLUMNS + 1, 3)
"""The terminals hide the rest of the span."""
_RIDGE, _UNEVEN_PX, _LEAST_CHANGE = 0.01, 5, 12


def with_each_gap(whole: Pixels, filling: Pixels, has_hub: bool) -> Iterator[Pixels]:
    """A blade that turns about its middle is clamped there, and the clamp hides it as a terminal does."""
    for start in _GAP_STARTS:
        if not (has_hub and start <= STRIP_SIZE[0] // 2 <= start + _GAP_COLUMNS):
            broken, gap = whole.copy(), np.s_[:, start : start + _GAP_COLUMNS]
            broken[gap] = filling[gap]
            yield broken


def painted_out(pixels: Pixels, blade: Pixels) -> Pixels:
    return cast(Pixels, cv2.inpaint(pixels, blade, 2, cv2.INPAINT_TELEA))


def without_blade(now: Pixels, enrolled: Pixels, behind: Pixels) -> Pixels:
    """`now`, with what lay `behind` the `enrolled` blade, in the shades that those colours have now."""
    terms, levels = _colour_terms(enrolled), now.reshape(-1, 3)
    shades = np.linalg.solve(terms.T @ terms + _RIDGE * np.eye(terms.shape[1]), terms.T @ levels)
    # A lamp lights the strip unevenly, which no colour accounts for.
    uneven = cv2.GaussianBlur((levels - terms @ shades).reshape(now.shape), (0, 0), _UNEVEN_PX)
    predicted = np.clip((_colour_terms(behind) @ shades).reshape(now.shape) + uneven, 0, 255)
    blade = cv2.dilate(cv2.absdiff(enrolled, behind).max(axis=2), np.ones((5, 3))) > _LEAST_CHANGE
    return np.where(blade[..., None], predicted.astype(np.uint8), now)


def _colour_terms(pixels: Pixels) -> Floats:
    """Of a quadratic in the three channels, one row a pixel."""
    colours = np.column_stack([pixels.reshape(-1, 3) / 255 - 0.5, np.ones(pixels.size // 3)])
    first, second = np.triu_indices(4)
    return cast(Floats, colours[:, first] * colours[:, second])
