import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridvigil.switches.enrolment.strips import COLUMNS_PER_SPAN, STRIP_SIZE, Strip, strips_along


def drawn(*lines):
    picture = np.zeros((500, 500), np.uint8)
    for ends in lines:
        cv2.line(picture, *np.rint(ends).astype(int).tolist(), 255, 5)
    return picture


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.floats(0, 2 * np.pi), st.floats(70, 450), st.integers(-4, 4), st.integers(-4, 4))
def test_a_blade_lies_level_and_central_whatever_its_angle_size_and_shift(angle, span_px, right_px, down_px):
    ends = np.rint(250 + np.outer([-0.5, 0.5], [np.cos(angle), np.sin(angle)]) * span_px)
    cut = Strip(ends, span_px).cut(drawn(np.add(ends, (right_px, down_px))), (right_px, down_px))
    rows, columns = np.nonzero(cut > 100)
    assert (columns.mean(), rows.mean()) == pytest.approx(np.subtract(STRIP_SIZE, 1) / 2, abs=1)
    assert np.ptp(columns) == pytest.approx(COLUMNS_PER_SPAN, abs=7)
    assert np.ptp(rows) <= 2 + 7 * 160 / span_px


def test_each_arm_gets_a_strip_and_a_speck_none():
    arms = np.array([[(100, 100), (130, 180)], [(260, 110), (330, 150)]])
    strips = strips_along(drawn(*arms, [(400, 400), (402, 400)]).astype(np.float32), 160, most=3)
    found = sorted(sorted(strip.ends.tolist()) for strip in strips)
    assert np.array(found) == pytest.approx(arms, abs=4)
    assert strips_along(np.zeros((9, 9), np.float32), 160, most=3) == []


def test_a_strip_moves_onto_the_blade_beside_it_and_not_onto_a_far_beam():
    strip, beam = Strip(np.array([(100, 200), (300, 200)], np.float32), 200), [(100, 250), (300, 250)]
    weights = drawn([(100, 208), (300, 196)], beam).astype(np.float32)
    assert strip.centred_on(weights).ends == pytest.approx(np.array([(100, 208), (300, 196)]), abs=1)
    assert strip.centred_on(drawn(beam).astype(np.float32)) is strip


@pytest.mark.parametrize(
    ("point", "ends_x"),
    [((70, 52), [70, 200]), ((92, 50), [100, 200]), ((70, 90), [100, 200]), ((240, 45), [100, 240])],
)
def test_a_strip_reaches_for_what_lies_along_it_and_well_past_its_end(point, ends_x):
    longer = Strip(np.float32([(100, 50), (200, 50)]), 100).reaching(np.float32([(150, 50), point]))
    assert longer.ends.tolist() == [pytest.approx([x, 50]) for x in ends_x]
    assert longer.length == pytest.approx(1)
