"""A picture here is one number, and two look the same if they are close."""

import numpy as np
import pytest

from gridvigil.adapters.cameras.pacing import LONGEST_REST_S
from gridvigil.daemon.recent_verdict import STANDS_S
from gridvigil.switches.enrolment.end_watch import EndWatch
from gridvigil.switches.enrolment.enrolled_end import Likeness, Sample
from gridvigil.switches.enrolment.look_alikes import LookAlikeCheck
from gridvigil.switches.enrolment.rechecks import Rechecks
from gridvigil.vision.chances import log_odds

FADED, SHADED, SHORT_GAP, FAINT_GAP, LOOK_ALIKE = 0.02, 0.025, 0.03, 0.006, 0.7


class NumberedEnd:
    likest = Sample(0)

    def __init__(self, moved_share=0, serves_at_night=True):
        self._moved_share, self.serves_at_night, self.examinations = moved_share, serves_at_night, 0

    def compare(self, cuts, _):
        return Likeness(1 - cuts, cuts * self._moved_share, cuts * (1 - self._moved_share), 0)

    def could_hide_gap(self, cuts, sample, likeness, infrared):
        return cuts == (FADED if infrared else SHADED)

    def examine(self, cuts, sample):
        self.examinations += 1
        return log_odds(0 if cuts in (SHORT_GAP, FAINT_GAP) else self.compare_with(cuts, sample).same)

    def has_changed_spot(self, cuts, _):
        return cuts == FAINT_GAP

    def would_miss_gap(self, _, bare):
        return bare == LOOK_ALIKE

    def compare_with(self, cuts, sample):
        return Likeness(1 - abs(cuts - sample.cuts), 0, 0, 0)


class EveryTwentySeconds:
    due_s = 0

    def is_due(self, _, now_s):
        if is_due := now_s >= self.due_s:
            self.due_s = now_s + 20
        return is_due


def proofs(looks, end=None):
    watch = EndWatch(end or NumberedEnd(), 0.9, EveryTwentySeconds())
    return [watch(*look)[1] for look in looks]


def creep(step_s):
    return [(step / 100 + 0.003, step * step_s, False) for step in range(50)]


def test_a_slow_change_is_followed_hardly_past_the_bar_and_only_without_a_pause():
    assert sum(proofs(creep(1))) == 13
    assert sum(proofs(creep(60))) == 10


def test_infrared_proves_nothing_while_a_gap_could_hide_in_it():
    assert proofs([(FADED, 0, False), (FADED, 1, True), (0, 2, True), (0, 30, True)]) == [
        True,
        False,
        False,
        True,
    ]


def test_nor_does_daylight():
    assert proofs([(0, 0, False), (SHADED, 30, False), (0, 60, False)]) == [True, False, True]


def test_a_blade_that_only_just_passes_is_examined_at_every_look():
    end = NumberedEnd()
    assert all(proofs([(0.08, now_s, False) for now_s in range(10)], end))
    assert end.examinations == 10


def test_what_fails_up_close_proves_nothing():
    assert proofs([(SHORT_GAP, 0, False), (0.04, 60, False)]) == [False, True]


@pytest.mark.parametrize("gap", [SHORT_GAP, FAINT_GAP])
def test_nor_does_it_pass_on_the_strength_of_the_look_before(gap):
    assert proofs([(0.005, 0, False), (0.005, 1, False), (gap, 2, False)]) == [True, True, False]


@pytest.mark.parametrize("looks", [240, 12])
def test_a_steady_blade_is_examined_again_only_now_and_then(looks):
    end = NumberedEnd()
    assert all(proofs([(0.01, 60 * look / looks, False) for look in range(looks)], end))
    assert end.examinations == 3


def test_a_picture_that_cannot_serve_at_night_proves_infrared_only_through_dusk():
    night = [(0.01, 1, True), (0.01, 9000, True)]
    assert proofs(night, NumberedEnd(serves_at_night=False)) == [False, False]
    assert proofs([(0, 0, False), *night], NumberedEnd(serves_at_night=False)) == [True, True, True]


@pytest.mark.parametrize(
    ("bare", "is_hidden"), [([LOOK_ALIKE] * 30, True), ([1] * 8 + [LOOK_ALIKE] * 4, False)]
)
def test_a_blade_still_in_travel_is_not_taken_for_what_it_hides(bare, is_hidden):
    check = LookAlikeCheck(NumberedEnd())
    for now_s, look in enumerate(bare):
        check.note_bare(look, now_s)
    check.note_whole(0)
    assert check.has_found == is_hidden


def test_a_blade_that_moves_just_as_infrared_comes_is_not_carried_over():
    assert proofs([(0, 0, False), (0.6, 1, True)], NumberedEnd(moved_share=1)) == [True, False]


def test_the_first_infrared_picture_serves_later_nights_but_no_day():
    looks = [(0, 0, False), (0.5, 1, True), (0.5, 9000, True), (0.8, 18000, True), (0.5, 27000, False)]
    assert proofs(looks) == [True, True, True, False, False]
    assert proofs([(0, 0, False), (0.5, 60, True)]) == [True, False]


def test_dusk_is_carried_over_on_a_busy_box_too():
    assert proofs([(0, 0, False), (0.5, STANDS_S + LONGEST_REST_S, True)]) == [True, True]


def rechecked_at(seed, changed=lambda strip, now_s: strip):
    strip, rechecks = np.random.default_rng(seed).integers(0, 200, (6, 12, 3), np.uint8), Rechecks()
    strip = strip.repeat(8, 0).repeat(8, 1)
    return [now_s for now_s in range(400) if rechecks.is_due([changed(strip.copy(), now_s)], now_s)]


def test_poles_fall_due_at_different_times_and_seldom_while_nothing_changes():
    times = [rechecked_at(seed) for seed in range(20)]
    assert len({one[1] for one in times}) > 15
    assert all(one[0] == 0 and one[1] <= 120 and set(np.diff(one[1:])) == {120} for one in times)


def test_a_small_spot_that_changes_in_one_colour_is_rechecked_within_20_s():
    def spotted(strip, now_s):
        strip[20:24, 40:44, 0] += 12 * (now_s // 20 % 2)
        return strip

    assert max(np.diff(rechecked_at(0, spotted))) == 20
