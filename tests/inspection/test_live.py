"""One alarm a defect, from frames and from photos."""

from dataclasses import replace

import pytest

from gridvigil.core.geodesy import Position
from gridvigil.inspection.live import DefectWatch
from gridvigil.lines.towers import Tower, TowerList
from gridvigil.vision.photo import Photo
from support.painted_flights import CHECKS, HOME, picture, pose

TOWERS = TowerList([Tower("T1", HOME.moved(0, 15)), Tower("T2", HOME.moved(250, 15))])


def checked(pixels):
    photo = Photo.of(pixels)
    return photo, [finding for check in CHECKS.values() for finding in check(photo)]


def fly_past(watch, start_s, tower_east_m, *patches):
    notices = []
    for step in range(24):
        east_m = step / 2 - 6
        pixels = picture(
            *[(label, 320 + 72 * (x - east_m), 180) for label, x in patches], pan_px=4 * step, seed=start_s
        )
        seen_from = pose(tower_east_m + east_m, focal_length=None)
        notices += watch.see_frame(*checked(pixels), start_s + step / 4, seen_from)
    return notices + watch.flush(start_s + 11)


def test_each_defect_is_one_alarm_at_its_tower_however_often_it_is_passed():
    watch = DefectWatch("drone", TOWERS, field_of_view_deg=36.9)
    things = ("damaged", -1), ("damaged", 0), ("intact", 1), ("nest", 2)
    notices = (
        fly_past(watch, 0, 0, *things)
        + fly_past(watch, 20, 0, *things)
        + fly_past(watch, 60, 250, ("nest", 2))
    )
    alarms = {notice.condition.key: notice.condition for notice in notices}
    assert sorted((alarm.details["tower"], alarm.kind) for alarm in alarms.values()) == [
        ("T1", "bird_nest"),
        ("T1", "damper_damaged"),
        ("T1", "damper_damaged"),
        ("T2", "bird_nest"),
    ]
    assert len(notices) <= 2 * len(alarms)
    location = notices[-1].condition.details["location"]
    assert Position(location["latitude"], location["longitude"]).distance_m(HOME.moved(252, 13.3)) < 1.5
    assert all(notice.evidence.shape == (360, 640, 3) for notice in notices)


def test_a_defect_that_stays_in_view_is_told_at_once_and_once():
    watch, frame = DefectWatch("mast"), checked(picture(("nest", 300, 100)))
    told = [(second, notice) for second in range(60) for notice in watch.see_frame(*frame, second, None)]
    [(second, notice)] = told
    assert (second, notice.condition.message) == (2, "nest, no position")
    assert watch.flush(40_000) == []
    assert [watch.see_frame(*frame, 40_000 + second, None) for second in range(4)] == [[]] * 4


@pytest.mark.parametrize(("looks", "alarms"), [(1, 0), (2, 1)])
def test_what_was_seen_just_before_the_end_is_not_lost(looks, alarms):
    watch = DefectWatch("drone")
    for look in range(looks):
        assert watch.see_frame(*checked(picture(("nest", 300, 100))), look / 4, None) == []
    assert len(watch.flush()) == alarms


def test_without_a_lens_the_alarm_says_that_it_has_only_the_aircraft():
    [notice] = DefectWatch("drone", TOWERS).see_photo(
        *checked(picture(("nest", 9, 99))), "a.jpg", "1", replace(pose(), focal_length=None)
    )
    assert notice.condition.message.startswith("nest, a.jpg, tower T1, seen from 30.500000, 114.300000 ±")


def test_a_second_photo_of_a_defect_raises_no_second_alarm():
    watch = DefectWatch("drone", TOWERS)
    shots = [pose(-4, 0, 17), pose(4, 0, -17, 9), pose(250, 0, 0, 60)]
    notices = [
        notice
        for number, seen_from in enumerate(shots)
        for notice in watch.see_photo(
            *checked(picture(("nest", 320, 180), seed=number)), "a.jpg", str(number), seen_from
        )
    ]
    assert list({n.condition.key: n.condition.details["tower"] for n in notices}.values()) == ["T1", "T2"]


def test_a_damper_that_breaks_after_a_long_watch_is_told_within_seconds():
    watch = DefectWatch("mast")
    before, after = (checked(picture((label, 60, 40))[:90, :160]) for label in ("intact", "damaged"))
    assert not any(watch.see_frame(*before, look / 4, None) for look in range(600))
    assert any(watch.see_frame(*after, look / 4, None) for look in range(600, 640))
