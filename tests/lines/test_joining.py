"""Locating from rays, and which sightings count as one defect."""

import math
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from gridvigil.adapters.media.photos import read_photo
from gridvigil.core.findings import Finding
from gridvigil.core.pose import Pose
from gridvigil.core.sightings import Sighting
from gridvigil.lines.joining import Joiner
from gridvigil.lines.locating import direction, locate
from gridvigil.lines.tracking import CheckedPicture
from gridvigil.vision.pairing import best_pairs
from gridvigil.vision.photo import Photo
from gridvigil_export.rendering.engine import Camera
from support.flight_truth import Score
from support.painted_flights import CHECKS, HOME, SIZE, picture, pose
from support.simulated_flights import fly

NEST = ("nest", 320, 180)


def nest_at(x, y, seen_from, side_px=40, size=SIZE):
    box = (x - side_px / 2, y - side_px / 2, x + side_px / 2, y + side_px / 2)
    return Sighting(Finding("nest", "nest", 0.9, box), size, seen_from)


def defects(*shots):
    joiner, found = Joiner(), {}
    for number, (pixels, seen_from) in enumerate(shots):
        photo = Photo.of(pixels)
        look = CheckedPicture(photo, CHECKS["nest"](photo) + CHECKS["damper"](photo), seen_from)
        found |= {defect: None for _, defect in joiner.add(look.defects(str(number)))}
    return joiner.settled(list(found))


@given(
    arrays(float, array_shapes(min_dims=2, max_dims=2, min_side=0, max_side=5), elements=st.integers(-4, 9))
)
def test_pairing_is_the_best_there_is(gains):
    pairs = best_pairs(gains)
    assert len({row for row, _ in pairs}) == len({column for _, column in pairs}) == len(pairs)
    wide = np.maximum(gains if len(gains) <= gains.shape[1] else gains.T, 0)
    choices = permutations(range(wide.shape[1]), len(wide))
    assert sum(gains[pair] for pair in pairs) == max(sum(wide[at] for at in enumerate(c)) for c in choices)


@given(st.floats(-180, 180), st.floats(-85, 30), st.floats(0, 640), st.floats(0, 360))
def test_a_ray_goes_back_through_its_pixel_in_the_renderer(yaw_deg, pitch_deg, x, y):
    yaw, pitch = np.radians([yaw_deg, pitch_deg])
    ahead = (np.sin(yaw) * np.cos(pitch), np.cos(yaw) * np.cos(pitch), np.sin(pitch))
    along = direction(nest_at(x, y, pose(yaw_deg=yaw_deg, pitch_deg=pitch_deg, focal_length=0.5, roll_deg=0)))
    assert Camera((0, 0, 0), ahead, SIZE, fov_deg=90).project([along])[0] == pytest.approx((x, y), abs=0.01)


def test_rolled_to_the_right_the_right_of_the_picture_is_down():
    assert direction(nest_at(640, 180, pose(roll_deg=90, focal_length=0.5))) == pytest.approx(
        (0, 0.7071, -0.7071), abs=1e-3
    )


def test_straight_down_the_top_of_the_picture_is_ahead():
    location = locate([nest_at(320, 0, pose(yaw_deg=90, pitch_deg=-90))])
    assert HOME.offset_m(location.position) == pytest.approx((2.7, 0), abs=0.05)


def test_the_real_laser_target_is_reached_along_the_gimbal_not_the_airframe(formats):
    seen_from = read_photo(formats / "dji_jpeg/H20N_DJI_0006_R.JPG").tags.pose
    location = locate([nest_at(320, 256, seen_from, size=(640, 512))])
    assert location.method == "laser"
    assert seen_from.aircraft.bearing_deg(location.position) == pytest.approx(-106.6, abs=0.05)
    assert seen_from.aircraft.distance_m(location.position) == pytest.approx(67, abs=0.5)
    assert location.position.distance_m(seen_from.laser_target) < 0.5
    assert locate([nest_at(100, 256, seen_from, size=(640, 512))]).method == "apparent size"
    assert locate([nest_at(320, 256, seen_from, 300, size=(640, 512))]).method == "apparent size"


def test_two_bearings_correct_a_misleading_size():
    shots = [
        nest_at(320, 180, pose(east, 0, math.degrees(math.atan2(-east, 20)), east), 50) for east in (-8, 8)
    ]
    target, alone, both = HOME.moved(0, 20), locate(shots[:1]), locate(shots)
    assert (alone.method, both.method) == ("apparent size", "triangulation")
    assert both.position.distance_m(target) < 1 < 8 < alone.position.distance_m(target) < alone.uncertainty_m


def test_without_a_gimbal_only_the_aircraft_is_known():
    location = locate([nest_at(320, 180, Pose(HOME, focal_length=1.5))])
    assert (location.position, location.method) == (HOME, "aircraft")
    assert location.uncertainty_m > 14.4
    assert locate([nest_at(320, 180, None)]) is None


@pytest.mark.parametrize("compass_deg", [0, 30, -30])
def test_one_nest_from_two_places_is_one_even_with_a_turned_compass(compass_deg):
    shots = [
        (picture(NEST, seed=n), pose(east, 0, compass_deg - 4.2 * east, 8 * n))
        for n, east in enumerate((-4, 4))
    ]
    [defect] = defects(*shots)
    assert defect.location.method == "triangulation"
    assert defect.location.position.distance_m(HOME.moved(0, 13.3)) < defect.location.uncertainty_m < 15


def test_the_same_view_outweighs_a_yaw_that_jumped_and_the_location_shows_the_doubt():
    first = (picture(NEST), pose())
    [steady] = defects(first, (picture(("nest", 300, 180), pan_px=20), pose(0.3, 0, 1, 5)))
    [jumped] = defects(first, (picture(("nest", 300, 180), pan_px=20), pose(0.3, 0, 31, 5)))
    assert jumped.location.position.distance_m(steady.location.position) < 5
    assert jumped.location.uncertainty_m > steady.location.uncertainty_m


@pytest.mark.parametrize(
    "second",
    [
        (picture(NEST, seed=1), pose(0, 0, 30, 5)),
        (picture(NEST, seed=1), pose(8, 0, 0, 5)),
        (picture(NEST, seed=1), replace(pose(time_s=5), aircraft=HOME.moved(0, 0, 5))),
        (picture(NEST), pose(300, 0, 0, 60)),
        (picture(NEST, seed=1), pose(time_s=86_400)),
        (picture(NEST), None),
    ],
    ids=["turned", "further along", "higher", "a look-alike tower", "another day", "no position"],
)
def test_what_position_does_not_support_stays_apart(second):
    assert len(defects((picture(NEST), pose()), second)) == 2


def test_neighbours_in_one_picture_stay_two_and_keep_their_order():
    pair = [("damaged", 280, 180), ("damaged", 340, 180)]
    found = defects((picture(*pair), pose()), (picture(*pair, seed=1), pose(0.6, 0, 0, 10)))
    assert [[track.best.centre[0] for track in d.tracks.values()] for d in found] == [[280, 280], [340, 340]]


def test_later_pictures_undo_the_pairing_of_two_neighbours_whose_rays_crossed():
    left_m, right_m = -0.6, 0.6
    shots = [(-3, [left_m]), (3, [right_m]), *((east_m, [left_m, right_m]) for east_m in (0, -2, 2))]
    joiner, found, shown = Joiner(), {}, {}
    for number, (east_m, places_m) in enumerate(shots):
        columns = [320 + 960 * (place_m - east_m) / 13 for place_m in places_m]
        findings = [
            Finding("damper", "damaged", 0.9, (x - 7, 173, x + 7, 187), "missing_head") for x in columns
        ]
        tracks = CheckedPicture(
            Photo.of(picture(seed=number)), findings, pose(east_m, 0, 0, 3 * number)
        ).defects(str(number))
        shown |= {track.id: place_m for track, place_m in zip(tracks, places_m, strict=True)}
        found |= {defect: None for _, defect in joiner.add(tracks)}
        assert len(found) == 1 or number > 1
    settled = joiner.settled(list(found))
    assert sorted([shown[id] for id in defect.tracks] for defect in settled) == [[left_m] * 4, [right_m] * 4]
    assert len({defect.id for defect in settled}) == 2


@pytest.mark.parametrize(("turn_deg", "count"), [(1, 1), (7, 2)])
def test_close_ups_of_dampers_a_metre_apart_stay_two(turn_deg, count):
    joiner, finding = Joiner(), Finding("damper", "damaged", 0.9, (250, 150, 390, 210), "missing_head")
    looks = [
        CheckedPicture(Photo.of(picture(seed=n)), [finding], pose(0, 0, n * turn_deg, 5 * n, 7))
        for n in range(2)
    ]
    assert (
        len({defect for n, look in enumerate(looks) for _, defect in joiner.add(look.defects(str(n)))})
        == count
    )


@pytest.mark.parametrize("medium", ["photos", "video"])
def test_simulated_flights_give_one_finding_a_defect(medium):
    score = Score()
    for seed in range(100, 104):
        fly(seed, 4, medium, score)
    assert score.counts["defects"] > 30
    assert score.counts["right"] >= 0.9 * score.counts["defects"], score
    assert score.counts["inside"] >= 0.9 * len(score.errors_m), score
