"""The second look at a strip, with matchers that notice nothing under three rows."""

import numpy as np
import pytest

from gridvigil.core.model import Network
from gridvigil.switches.enrolment.examining import examine_arm, examine_span
from gridvigil.switches.enrolment.strips import STRIP_SIZE


def arm(rows_down):
    cut = np.full((*STRIP_SIZE[::-1], 3), 200, np.uint8)
    cut[21 + rows_down : 27 + rows_down] = 30
    return cut


def coarse_matcher(sheets):
    now, enrolled = sheets.reshape(len(sheets), 4, *STRIP_SIZE[::-1], 3)[0, :2, :, 48, 0] < 128
    has_moved = abs(now.argmax() - enrolled.argmax()) >= 3
    return [np.float32([(0, 6, -9, -9) if has_moved else (3, 0, -9, -9)] * len(sheets))]


@pytest.mark.parametrize(("length", "rows_down", "passes"), [(0.4, 0, True), (0.4, 2, False), (0.9, 2, True)])
def test_a_short_arm_is_magnified_until_a_small_move_shows(length, rows_down, passes):
    odds = examine_arm(Network(coarse_matcher, (1, 1), ()), (arm(rows_down), arm(0), None), length)
    assert (odds > 0) == passes


def twin_bars(gap=slice(0)):
    cut = np.full((*STRIP_SIZE[::-1], 3), 200, np.uint8)
    cut[[14, 15, 32, 33]] = 30
    cut[:, gap] = 200
    return cut


def matcher_for_stout_bars(sheets):
    now, enrolled = sheets.reshape(len(sheets), 4, *STRIP_SIZE[::-1], 3)[0, :2, :24, :, 0]
    dark_now, dark_then = ((one < (int(one.min()) + one.max()) / 2).sum(axis=0) for one in (now, enrolled))
    has_gap = (dark_then - dark_now).max() >= 3
    return [np.float32([(0, -9, 6, -9) if has_gap else (3, -9, 0, -9)] * len(sheets))]


@pytest.mark.parametrize(("gap", "passes"), [(slice(0), True), (slice(26, 34), False)])
def test_thin_bars_are_magnified_across_until_a_gap_shows(gap, passes):
    pictures = (twin_bars(gap), twin_bars(), twin_bars(slice(None)))
    assert (examine_span(Network(matcher_for_stout_bars, (1, 1), ()), pictures, 1) > 0) == passes
