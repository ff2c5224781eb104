import cv2
import numpy as np
import pytest

from gridvigil.switches.enrolment.open_arms import open_arms, other_parts, pale_arms, turns_about_middle
from gridvigil.switches.enrolment.strips import Strip

SPAN = Strip(np.array([(100, 200), (260, 200)], np.float32), 160)
LIFTED = [(104, 192), (130, 100)]


def drawn(*lines):
    picture = np.zeros((300, 400), np.float32)
    for ends in lines:
        cv2.line(picture, *ends, 1, 5)
    return picture


@pytest.mark.parametrize(
    ("also_moves", "count"),
    [([(256, 192), (230, 100)], 2), ([(30, 170), (40, 70)], 1)],
    ids=["arm", "shadow"],
)
def test_a_second_arm_is_watched_only_at_the_other_contact(also_moves, count):
    assert len(open_arms(drawn(LIFTED, also_moves), drawn(LIFTED), SPAN)) == count


@pytest.mark.parametrize(
    "uncovered", [[(130, 202), (250, 202)], [(90, 285), (200, 295)]], ids=["own", "neighbour's"]
)
def test_what_a_closed_blade_uncovers_is_not_taken_for_the_open_one(uncovered):
    (arm,) = open_arms(drawn(uncovered) + 0.3 * drawn(LIFTED), drawn(uncovered), SPAN)
    assert np.abs(np.sort(arm.ends, axis=0) - np.sort(LIFTED, axis=0)).max() < 10
    assert open_arms(drawn(uncovered), drawn(uncovered), SPAN) == []


def test_what_is_left_of_the_outline_is_watched_too_if_it_could_be_the_blade():
    glint, far_shadow = [(108, 210), (160, 280)], [(20, 30), (90, 20)]
    outline = drawn(glint, LIFTED, far_shadow)
    (part,) = other_parts(outline, outline, open_arms(outline, drawn(glint), SPAN), SPAN)
    assert np.abs(np.sort(part.ends, axis=0) - np.sort(LIFTED, axis=0)).max() < 15


@pytest.mark.parametrize(
    ("moved", "count"),
    [(LIFTED, 1), ([(104, 202), (256, 202)], 0), ([(20, 60), (150, 40)], 0), ([(98, 215), (96, 260)], 0)],
    ids=["pale blade", "where it lay closed", "far shadow", "insulator"],
)
def test_what_moved_at_a_hinge_is_watched_though_it_left_no_outline(moved, count):
    neighbours = [(270, 230), (272, 160)]
    arms = open_arms(drawn(neighbours), drawn(neighbours), SPAN)
    parts = other_parts(drawn(neighbours), drawn(neighbours, moved), arms, SPAN)
    assert len(parts) == count
    assert all(np.abs(np.sort(one.ends, axis=0) - np.sort(moved, axis=0)).max() < 15 for one in parts)


def test_the_rim_of_a_cable_that_was_not_quite_aligned_is_not_watched():
    stub, rim = [(104, 192), (110, 160)], drawn()
    rim[70:190, 262:264] = 1
    assert other_parts(drawn(stub), rim, open_arms(drawn(stub), drawn(stub), SPAN), SPAN) == []


def test_a_blade_of_which_only_the_tip_is_outlined_is_followed_from_its_hinge():
    blade, tip, cable = [(104, 192), (110, 30)], [(109, 60), (110, 30)], [(262, 210), (290, 290)]
    assert open_arms(drawn(tip), drawn(), SPAN) == []
    (arm,) = pale_arms(drawn(tip), drawn(blade, cable), SPAN)
    assert np.abs(np.sort(arm.ends, axis=0) - np.sort(blade, axis=0)).max() < 15


def test_nothing_is_dropped_while_the_first_arm_may_be_a_neighbours():
    neighbours = [(280, 150), (315, 60)]
    assert len(open_arms(drawn(neighbours, LIFTED), drawn(neighbours), SPAN)) == 2


@pytest.mark.parametrize(
    ("ends", "has_hub"),
    [([(160, 250), (200, 150)], True), ([(184, 190), (200, 150)], True), (LIFTED, False), (SPAN.ends, False)],
)
def test_only_a_blade_that_stands_clear_of_both_contacts_has_a_hub(ends, has_hub):
    assert turns_about_middle([Strip(np.array(ends, np.float32), 160)], SPAN) == has_hub
