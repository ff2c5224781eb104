import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from gridvigil.switches.reading.blades import find_contacts, measure

SHAPE = (96, 96)
headings = st.floats(-180, 180)
spans = st.floats(36, 46)
stretches = st.sampled_from([1, 0.7, 1.3])


def pole(heading_deg, span_px, pieces, stretch=1, thickness=2):
    """Masks of a pole whose blade `pieces` are given in spans, as complex numbers from the first contact."""
    span = span_px * np.exp(1j * np.radians(heading_deg))

    def pixel(point):
        place = (point - 0.5) * span
        return round(48 + place.real), round(48 + place.imag * stretch)

    insulators, blade = np.zeros((2, *SHAPE), np.uint8)
    for end in (0, 1):
        cv2.circle(insulators, pixel(end), 3, 1, -1)
    for start, stop in pieces:
        cv2.line(blade, pixel(start), pixel(stop), 1, thickness)
    return measure(insulators, blade, np.array([pixel(0), pixel(1)], np.float32), stretch)


def swung(degrees, length=1.0):
    return length * np.exp(1j * np.radians(degrees))


@given(headings, spans, stretches)
def test_a_blade_from_contact_to_contact_is_closed_however_it_lies(heading, span, stretch):
    geometry = pole(heading, span, [(0, 1)], stretch, thickness=1)
    assert geometry.position == "closed"
    assert geometry.joins_insulators
    assert geometry.gap < 0.04


@given(headings, spans, st.floats(40, 90), st.sampled_from([-1, 1]))
def test_a_thin_blade_standing_open_is_open_although_it_passes_the_ratio_rule(heading, span, angle, side):
    geometry = pole(heading, span, [(0, swung(side * angle))], thickness=1)
    assert geometry.slenderness < 0.2
    assert geometry.position == "open"


@given(headings, spans, st.floats(5, 85), stretches)
def test_the_angle_is_the_true_one_in_a_stretched_mask(heading, span, angle, stretch):
    geometry = pole(heading, span, [(0, swung(angle, 0.6))], stretch, thickness=1)
    assert geometry.angle_deg == pytest.approx(angle, abs=6)


@given(headings, spans, st.floats(14, 90))
def test_parted_centre_break_arms_are_never_closed(heading, span, angle):
    arms = [(0, swung(angle, 0.5)), (1, 1 + swung(180 - angle, 0.5))]
    assert pole(heading, span, arms).position != "closed"


def test_a_blade_just_out_of_its_jaw_is_intermediate():
    assert pole(0, 46, [(0, swung(10))], thickness=1).position == "intermediate"


def test_a_blob_that_touches_both_insulators_is_no_evidence():
    geometry = pole(0, 40, [(0, 1)], thickness=14)
    assert geometry.joins_insulators
    assert geometry.position is None


def test_contacts_on_top_of_each_other_cannot_be_measured():
    assert pole(0, 4, [(0, 1)]) is None


@given(arrays(np.uint8, (2, 12, 20), elements=st.integers(0, 1)), st.floats(0.02, 50))
def test_any_masks_give_measurements_in_range(masks, aspect):
    geometry = measure(*masks, np.array([[2, 3], [17, 8]], np.float32), aspect)
    assert 0 <= geometry.gap <= 1
    assert 0 <= geometry.slenderness <= 1
    assert 0 <= geometry.angle_deg <= 90
    assert geometry.position != "closed" or geometry.joins_insulators


def test_contacts_are_certain_only_with_two_peaks():
    logits = np.zeros((48, 80), np.float32)
    assert find_contacts(logits)[1] < 0.2
    logits[20, 10] = 20
    assert find_contacts(logits)[1] < 0.01
    logits[25, 70] = 20
    contacts, certainty = find_contacts(logits)
    assert contacts == pytest.approx(np.array([[10, 20], [70, 25]]), abs=0.01)
    assert certainty > 0.99
