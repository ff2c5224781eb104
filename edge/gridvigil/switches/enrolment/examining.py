"""A second look at a strip that the matcher takes for the same as enrolled."""

import numpy as np

from gridvigil.core.model import Floats, Network, Pixels
from gridvigil.switches.enrolment.shades import change_on_blade
from gridvigil.switches.enrolment.strips import STRIP_SIZE, stacked
from gridvigil.vision.chances import log_odds, softmax
from gridvigil.vision.resizing import resize

Pictures = tuple[Pixels, Pixels, Pixels | None]
"""Cuts of one strip: now, as enrolled, and at the other end."""
_CLOSE_UPS = [slice(start, start + 48) for start in (0, 16, 32, 48)]
_MIDDLE_ROWS = slice(8, 40)
_CLOSE_UP_ALLOWANCE = 0.5
"""In log odds: the matcher is less sure of a whole blade when it sees only a part."""
MOST_CHANGE = 3.3
"""Of `change_on_blade`. One whole blade in 200 shows more."""
_FULL_ARM, _LEAST_ZOOM, _MOST_ZOOM = 0.9, 1.2, 2.0


def examine_span(matcher: Network, pictures: Pictures, length: float) -> float:
    """The log odds of `same`, half by the whole strip and half by its worst close-up.

    Magnified, a short gap no longer passes for a shadow, nor a shadow for a gap.
    """

    def odds_in(columns: slice = slice(None), rows: slice = slice(None)) -> float:
        sheet = stacked(*_close_up(pictures, columns, rows), length, closed=True)
        return log_odds(float(_both_ways_up(matcher, sheet)[0]))

    whole, worst_part = odds_in(), min(map(odds_in, _CLOSE_UPS)) + _CLOSE_UP_ALLOWANCE
    if pictures[2] is not None:
        # A gap in a blade of two thin bars may show only when they are magnified across.
        return (min(whole, odds_in(rows=_MIDDLE_ROWS)) + worst_part) / 2
    # Unless it knows what the blade hides, the matcher can overlook a faint gap that the pixels still show.
    return min((whole + worst_part) / 2, whole if change_on_blade(*pictures[:2]) < MOST_CHANGE else 0)


def examine_arm(matcher: Network, pictures: Pictures, length: float) -> float:
    """The log odds that an open arm has neither moved nor been hidden.

    A few degrees hardly move a short arm, so half its odds are by a close-up.
    A stretch that seems to be missing is not held against it: its strip may take in a shadow, which has left.
    """

    def odds_at(zoom: float) -> float:
        middle = [
            slice(round(side * (1 - 1 / zoom) / 2), round(side * (1 + 1 / zoom) / 2)) for side in STRIP_SIZE
        ]
        sheet = stacked(*_close_up(pictures, *middle), length * zoom, closed=False)
        same, moved, _, hidden = _both_ways_up(matcher, sheet).tolist()
        return log_odds(same / (same + moved + hidden))

    zoom = min(_FULL_ARM / length, _MOST_ZOOM)
    return (odds_at(1) + odds_at(zoom) + _CLOSE_UP_ALLOWANCE) / 2 if zoom >= _LEAST_ZOOM else odds_at(1)


def _close_up(pictures: Pictures, columns: slice, rows: slice) -> Pictures:
    now, then = (resize(one[rows, columns], STRIP_SIZE) for one in pictures[:2])
    return now, then, None if pictures[2] is None else resize(pictures[2][rows, columns], STRIP_SIZE)


def _both_ways_up(matcher: Network, sheet: Pixels) -> Floats:
    turned = sheet.reshape(-1, *STRIP_SIZE[::-1], 3)[:, ::-1, ::-1].reshape(sheet.shape)
    return softmax(matcher.run(np.stack([sheet, turned]))[0].mean(axis=0))
