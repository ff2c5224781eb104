"""A picture here is one number, and two look the same if they are close."""

import pytest

from gridvigil.switches.enrolment.end_watch import EndWatch
from gridvigil.switches.enrolment.enrolled_end import Likeness

FADED, SHADED, SHORT_GAP, LOOK_ALIKE = 0.02, 0.025, 0.03, 0.7


class DriftingEnd:
    def __init__(self, moved_share):
        self._moved_share = moved_share

    def cut(self, pixels, _):
        return pixels

    def compare(self, cuts, _):
        return Likeness(1 - cuts, cuts * self._moved_share, cuts * (1 - self._moved_share), 0)

    def could_hide_gap(self, cuts, _, infrared):
        return cuts == (FADED if infrared else SHADED)

    def holds_up_close(self, cuts):
        return cuts != SHORT_GAP

    def would_miss_gap(self, _, bare):
        return bare == LOOK_ALIKE

    def compare_with(self, cuts, sample):
        return Likeness(1 - abs(cuts - sample.cuts), 0, 0, 0)


def proofs(looks, moved_share=0):
    watch = EndWatch(DriftingEnd(moved_share), 0.9)
    return [watch(unlikeness, None, now_s, infrared)[1] for unlikeness, now_s, infrared in looks]


def drift(step_s):
    return [(step / 40 + 0.01, step * step_s, False) for step in range(30)]


def test_a_slow_change_of_light_is_followed_only_so_far_and_only_without_a_pause():
    assert sum(proofs(drift(1))) == 16
    assert sum(proofs(drift(60))) == 4


def test_infrared_proves_nothing_while_a_gap_could_hide_in_it():
    assert proofs([(FADED, 0, False), (FADED, 1, True), (0, 2, True), (0, 30, True)]) == [
        True,
        False,
        False,
        True,
    ]


def test_nor_does_daylight():
    assert proofs([(0, 0, False), (SHADED, 30, False), (0, 60, False)]) == [True, False, True]


def test_a_sudden_change_is_not_followed():
    assert proofs([(0.07, 0, False), (0.11, 1, False)]) == [True, False]


def test_what_fails_up_close_proves_nothing():
    assert proofs([(SHORT_GAP, 0, False), (0.04, 60, False)]) == [False, True]


@pytest.mark.parametrize(
    ("bare", "is_hidden"), [([LOOK_ALIKE] * 30, True), ([1] * 8 + [LOOK_ALIKE] * 4, False)]
)
def test_a_blade_still_in_travel_is_not_taken_for_what_it_hides(bare, is_hidden):
    watch = EndWatch(DriftingEnd(0), 0.9)
    for now_s, look in enumerate(bare):
        watch(look, None, now_s, False)
        watch.note_bare(now_s)
    watch(0, None, len(bare), False)
    assert watch.has_look_alike == is_hidden


def test_a_blade_that_moves_just_as_infrared_comes_is_not_carried_over():
    assert proofs([(0, 0, False), (0.6, 1, True)], moved_share=1) == [True, False]


def test_the_first_infrared_picture_serves_later_nights_but_no_day():
    looks = [(0, 0, False), (0.5, 1, True), (0.5, 9000, True), (0.8, 18000, True), (0.5, 27000, False)]
    assert proofs(looks) == [True, True, True, False, False]
    assert proofs([(0, 0, False), (0.5, 60, True)]) == [True, False]
