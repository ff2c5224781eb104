"""Which frames are looked at, on an idle box and on a busy one."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridvigil.adapters.cameras.pacing import LONGEST_REST_S, FrameSizes, Pace, Plan

FPS = 25


def looked_at(demand, busy_share, group=50, frames=200, larger=(), interval_s=0.5, first=0):
    """The numbers of the frames, where decoding takes no time. `busy_share` may depend on the number."""
    pace, looks = Pace(interval_s), []
    pace.demand = demand
    for number in range(frames):
        now_s = number / FPS
        pace.hear(now_s, 9000 if number in larger else 1000, is_key=number % group == 0)
        plan = pace.plan(now_s, busy_share(number) if callable(busy_share) else busy_share, urgent=False)
        if now_s >= plan.start_s and number >= first:
            pace.begin()
            looks += [number] * pace.accepts(now_s, plan, now_s)
    return looks


def test_a_steady_camera_rests_only_while_the_box_is_busy():
    assert looked_at("steady", 0.4) == looked_at("constant", 0.5)
    assert len(looked_at("steady", 0.4)) == 17
    assert looked_at("steady", 0.7) == [0, 50, 100, 150]
    assert looked_at("steady", lambda number: 0.7 * (number < 100))[:7] == [0, 50, 100, 112, 124, 136, 150]


@pytest.mark.parametrize("demand", ["changing", "constant"])
def test_no_load_rests_a_camera_that_is_wanted(demand):
    assert looked_at(demand, 1.0) == looked_at(demand, 0.0)


@pytest.mark.parametrize("demand", ["steady", "constant"])
@pytest.mark.parametrize("group", [12, 24, 36, 48])
def test_looks_find_the_keyframes_from_any_start(demand, group):
    """Each of these groups is a whole number of looks long, so they would never drift onto one."""
    for first in range(2 * group, 3 * group):
        looks = looked_at(demand, 0.0, group, 12 * group, first=first)
        assert set(range(6 * group, 12 * group, group)) <= set(looks)
        assert len(looks) <= (12 * group - first) // 12 + 2


def test_a_large_frame_is_looked_at_unless_the_box_is_full():
    assert looked_at("steady", 0.7, larger=[120])[2:5] == [100, 120, 132]
    assert looked_at("steady", 0.9, larger=[120]) == [0, 50, 100, 150]


@given(
    st.integers(1, 300),
    st.lists(st.floats(0, 1), min_size=1, max_size=20),
    st.sets(st.integers(0, 399), max_size=20),
    st.sampled_from([0.04, 0.2, 0.5, 2.0]),
)
def test_a_steady_camera_is_never_left_until_it_is_stale(group, shares, larger, interval_s):
    looks = looked_at("steady", lambda number: shares[number % len(shares)], group, 400, larger, interval_s)
    longest = max(later - earlier for earlier, later in pairwise([*looks, 400]))
    assert looks[0] == 0
    assert longest / FPS <= LONGEST_REST_S + 0.15


@pytest.mark.parametrize(
    ("demand", "late_s", "is_accepted"),
    [("changing", 0.8, True), ("changing", 1.2, False), ("constant", 0.1, False)],
)
def test_a_late_look_at_a_change_does_not_chase_the_newest_frame(demand, late_s, is_accepted):
    pace = Pace(0.5)
    pace.demand = demand
    assert pace.accepts(10, Plan(10, 10, "between"), 10 + late_s) == is_accepted


def test_packets_are_left_to_gather_only_at_rest_and_not_past_a_keyframe():
    pace = Pace(0.5)
    pace.demand = "steady"
    for key_s in (0, 2):
        pace.hear(key_s, 90_000, is_key=True)
    assert [pace.doze_s(now_s, 0.7) for now_s in (2.5, 3.9)] == pytest.approx([0.2, 0.1])
    assert pace.doze_s(2.5, 0.4) == 0
    pace.demand = "changing"
    assert pace.doze_s(2.5, 0.7) == 0


def test_a_change_that_lasts_comes_to_yield_to_keyframes():
    pace, ranks = Pace(0.5), []
    for second in range(8):
        pace.demand = "changing" if second else "steady"
        pace.accepts(second, Plan(second, second, "needed"), second)
        ranks.append(pace.plan(second, 0, urgent=False).rank)
    assert ranks[1:] == ["moving"] * 4 + ["between"] * 3


def test_a_cameras_own_rhythm_of_frame_sizes_is_no_motion():
    sizes, group = FrameSizes(), [90_000, 9000, 2000, 2000, 6000, 2000]
    assert not any(sizes.stands_out(size, is_key=size == 90_000) for size in group * 5)
    assert sizes.stands_out(20_000, is_key=False)
