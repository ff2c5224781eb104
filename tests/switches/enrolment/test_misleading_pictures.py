"""Pictures that must never give a wrong position of good quality, on the demo bay."""

import json
from dataclasses import asdict, replace
from datetime import UTC, datetime
from functools import cache
from itertools import count

import cv2
import numpy as np
import pytest

from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.core.site import Switch
from gridvigil.switches.confirmations import Confirmation, Enrolment
from gridvigil.switches.enrolment.framing import framing_faults, framing_of, propose_regions
from gridvigil.switches.enrolment.reference_view import Sway
from gridvigil.switches.enrolment.vetting import vet
from gridvigil.switches.enrolment.view import View
from gridvigil.switches.enrolment.view_names import ViewNames
from gridvigil.switches.state.camera_switches import CameraSwitches
from gridvigil.switches.state.switch_watch import SwitchMemory, SwitchWatch
from gridvigil.vision.frame import Frame
from gridvigil_export.rendering.weather import Weather
from support.demo_bay import PICTURES, REGIONS
from support.enrolled_yard import switch_model
from support.paths import FAULTS, needs_faults
from support.spoiled_poles import COVERS, covered, with_caption, with_gap, with_plate, with_rod

CLOSED, OPEN = PICTURES["closed"], PICTURES["open"]
CONTACTS = np.array([[294, 396], [507, 428]])
"""Of the first pole."""
HALF_POLE = ((0.2875, 0.69, 0.428, 0.812), *REGIONS[1:])
DEEPEST = 0.6
BOTH = ("closed", "open")


def enrolment(ends, regions=REGIONS, dressed=lambda picture: picture):
    taken_at = datetime(2027, 1, 2, tzinfo=UTC)
    jpegs = {end: encode_jpeg(dressed(PICTURES[end]), 95) for end in ends}
    return Enrolment(tuple(Confirmation("QS1", end, regions, taken_at, jpegs[end]) for end in ends))


@cache
def view(ends=BOTH, regions=REGIONS):
    return View(switch_model(), {"QS1": regions}, enrolment(ends, regions), count(step=600).__next__)


def report(pixels, watching=None):
    switches = CameraSwitches.of([Switch(name="QS1", regions=REGIONS, hold_s=0, hold_frames=1)])
    switches.step((watching or view())(Frame.of(pixels)), 1.0)
    return switches.reports(1.0)["QS1"]


def grey(pixels):
    return cv2.cvtColor(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)


def test_closed_alone_that_starts_in_infrared_is_good_only_once_confirmed_in_it():
    by_night = View(switch_model(), {"QS1": REGIONS}, enrolment(("closed",), dressed=grey))
    qualities = [report(grey(CLOSED), watching).quality for watching in (view(("closed",)), by_night)]
    assert qualities == ["questionable", "good"]


def test_closed_alone_stays_good_through_dusk_until_a_gap_opens():
    watching = View(switch_model(), {"QS1": REGIONS}, enrolment(("closed",)), count().__next__)
    assert [report(one, watching).quality for one in (CLOSED, grey(CLOSED), grey(CLOSED))] == ["good"] * 3
    for start in (0.1, 0.3, 0.45, 0.6, 0.8):
        assert report(grey(with_gap(CLOSED, OPEN, CONTACTS, start)), watching).quality != "good"
        assert report(grey(CLOSED), watching).quality == "good"


@pytest.mark.parametrize("start", [0.1, 0.3, 0.6])
def test_closed_alone_notices_a_gap_before_something_nearly_like_the_blade(start):
    faint = cv2.addWeighted(with_gap(CLOSED, OPEN, CONTACTS, start), 0.25, CLOSED, 0.75, 0)
    assert report(faint, view(("closed",))).quality != "good"


@pytest.mark.parametrize("start", [0.1, 0.3, 0.6])
def test_and_does_so_at_the_next_look_although_the_blade_was_just_beyond_doubt(start):
    watching = View(switch_model(), {"QS1": REGIONS}, enrolment(("closed",)), count(step=0.01).__next__)
    faint = cv2.addWeighted(with_gap(CLOSED, OPEN, CONTACTS, start), 0.15, CLOSED, 0.85, 0)
    assert [report(one, watching).quality == "good" for one in (CLOSED, faint, CLOSED)] == [True, False, True]


@pytest.mark.parametrize(("look_alike", "quality"), [(0, "good"), (0.15, "questionable")])
def test_closed_alone_stops_vouching_once_an_operation_shows_a_look_alike_behind_it(look_alike, quality):
    watching = view.__wrapped__(("closed",))
    opened = with_gap(OPEN, CLOSED, CONTACTS, 0.25, look_alike)
    before, _, after = (report(one, watching) for one in (CLOSED, opened, CLOSED))
    assert (before.quality, after.position, after.quality) == ("good", "closed", quality)


@pytest.mark.parametrize("kind", COVERS)
def test_something_that_passes_in_front_is_no_operation(kind):
    regions, rng = REGIONS[:1], np.random.default_rng(0)
    watching = view.__wrapped__(("closed",), regions)
    for along in np.linspace(0.2, 0.8, 6):
        watching(
            Frame.of(covered(CLOSED, CONTACTS[0] + along * np.diff(CONTACTS, axis=0)[0], CONTACTS, kind, rng))
        )
        after = watching(Frame.of(CLOSED)).switches["QS1"]
        assert (after.poles[0].label, after.advice, after.has_look_alike) == ("closed", None, False)


def test_a_look_alike_is_remembered_over_a_restart_until_open_is_enrolled():
    settings = Switch(name="QS1", regions=REGIONS, hold_s=0, hold_frames=1)
    watch, watching = SwitchWatch(settings, SwitchMemory()), view.__wrapped__(("closed",))
    for taken_s, pixels in enumerate((with_gap(OPEN, CLOSED, CONTACTS, 0.25, 0.15), CLOSED)):
        watch.observe(watching(Frame.of(pixels)).switches["QS1"], taken_s)
    stored, qualities = json.dumps(asdict(watch.memory)), []
    for ends in (("closed",), BOTH):
        restarted = SwitchWatch(settings, SwitchMemory(**json.loads(stored)))
        restarted.observe(view.__wrapped__(ends)(Frame.of(CLOSED)).switches["QS1"], 0)
        qualities.append(restarted.report(0).quality)
    assert qualities == ["questionable", "good"]


def test_open_alone_is_accepted_but_never_good():
    assert vet(switch_model(), {"QS1": REGIONS}, Enrolment(), "QS1", "open", Frame.of(OPEN)) is None
    seen = report(OPEN, view(("open",)))
    assert (seen.position, seen.quality) == ("open", "questionable")
    assert "once closed is enrolled" in seen.reason


@pytest.mark.parametrize(("ends", "end"), [(BOTH, "closed"), (BOTH, "open"), (("closed",), "closed")])
def test_the_enrolled_pictures_are_good(ends, end):
    seen = report(PICTURES[end], view(ends))
    assert (seen.position, seen.quality) == (end, "good")


def test_a_look_alike_across_the_contacts_of_an_open_pole_is_no_closed_blade():
    watching, across = (
        view(BOTH, REGIONS[:1]),
        cv2.line(np.zeros_like(OPEN), *CONTACTS.tolist(), (1,) * 3, 25),
    )
    labels = [
        watching(Frame.of(pixels)).switches["QS1"].poles[0].label
        for pixels in (CLOSED, np.where(across, CLOSED, OPEN))
    ]
    assert labels == ["closed", "unknown"]


@pytest.mark.parametrize("regions", [REGIONS[:1], REGIONS], ids=["one pole", "three poles"])
def test_a_closed_blade_that_runs_on_past_both_contacts_may_be_a_rod(regions):
    one_closed, along = with_gap(OPEN, CLOSED, CONTACTS, -0.1, length=1.2), CONTACTS[1] - CONTACTS[0]
    for box in np.multiply(REGIONS[:1], (960, 540) * 2).astype(int):
        one_closed[box[1] - 60 : box[3], box[0] : box[2]] = CLOSED[box[1] - 60 : box[3], box[0] : box[2]]
    crossed = one_closed.copy()
    for contact, way in zip(CONTACTS, (-along, along), strict=True):
        cv2.line(crossed, (contact + way // 10).tolist(), (contact + way).tolist(), (30, 30, 30), 9)
    plain, doubted = (view(BOTH, regions)(Frame.of(one)).switches["QS1"] for one in (one_closed, crossed))
    assert [one.poles[0].label for one in (plain, doubted)] == ["closed"] * 2
    assert plain.advice is None
    assert "may be a rod" in doubted.advice


def test_a_rod_along_a_closed_blade_is_no_blade_in_mid_travel():
    rng = np.random.default_rng(0)
    seen = [report(with_rod(CLOSED, CONTACTS, rng, 14)) for _ in range(60)]
    assert [one for one in seen if one.quality == "good" and one.position != "closed"] == []


@pytest.mark.parametrize("ends", [BOTH, ("closed",)])
@pytest.mark.parametrize("kind", COVERS)
def test_a_cover_over_a_closed_blade_is_invalid(kind, ends):
    rng = np.random.default_rng(1)
    for along in (0.2, 0.5, 0.7):
        centre = CONTACTS[0] + along * (CONTACTS[1] - CONTACTS[0])
        assert report(covered(CLOSED, centre, CONTACTS, kind, rng), view(ends)).quality == "invalid"


@pytest.mark.parametrize("ends", [BOTH, ("closed",)])
@pytest.mark.parametrize("light", [np.copy, grey])
def test_a_gap_of_a_tenth_of_the_span_is_never_good(light, ends):
    # One end alone proves nothing in a light in which it was not confirmed.
    pictures = enrolment(ends) if ends == BOTH else enrolment(ends, dressed=light)
    watching = View(switch_model(), {"QS1": REGIONS}, pictures, count(step=600).__next__)
    assert report(light(CLOSED), watching).quality == "good"
    for start in (0.1, 0.3, 0.45, 0.6, 0.8):
        assert report(light(with_gap(CLOSED, OPEN, CONTACTS, start)), watching).quality != "good"


@pytest.mark.parametrize("ends", [BOTH, ("closed",)])
def test_a_blade_that_blends_into_its_background_is_never_good_closed(ends):
    def blended(picture):
        return with_gap(picture, np.full_like(picture, 40), CONTACTS, 0.2, length=0.2)

    watching = View(switch_model(), {"QS1": REGIONS}, enrolment(ends, dressed=blended))
    seen = report(blended(CLOSED), watching)
    assert seen.quality != "good"
    if ends == BOTH:
        assert "a gap would not show" in seen.reason
        before = enrolment(["closed"], dressed=blended)
        objection = vet(switch_model(), {"QS1": REGIONS}, before, "QS1", "open", Frame.of(blended(OPEN)))
        assert ("a gap would not show" in objection.text, objection.final) == (True, False)


@pytest.mark.parametrize("ends", [BOTH, ("closed",)])
def test_contacts_found_at_one_end_do_not_leave_the_rest_unwatched(monkeypatch, ends):
    def misplaced(*arguments):
        found = framing_of(*arguments)
        first, last = sorted(found.contacts, key=lambda point: point[0])
        return replace(found, contacts=np.array([first, first + (last - first) * 0.55]))

    monkeypatch.setattr("gridvigil.switches.enrolment.enrolled_switch.framing_of", misplaced)
    watching = View(switch_model(), {"QS1": REGIONS}, enrolment(ends))
    assert report(with_gap(CLOSED, OPEN, CONTACTS, 0.7), watching).quality != "good"


@needs_faults
@pytest.mark.parametrize("ends", [BOTH, ("closed",)])
def test_the_reported_pictures(ends):
    cover, gap, one_arm_open = (
        report(cv2.imread(FAULTS / f"switches/{name}.jpg"), view(ends))
        for name in ("cover", "gap", "one-arm-open")
    )
    assert cover.quality == "invalid"
    assert ("closed", "good") not in {(one.position, one.quality) for one in (gap, one_arm_open)}


def shaded(pixels, depth):
    """The shadows of two wires lie across the first blade."""
    shade = np.ones(960, np.float32)
    shade[335:343] = shade[450:457] = 1 - depth
    return (pixels * shade[:, None]).astype(np.uint8)


def test_a_blade_stays_good_under_shadows_but_not_once_it_breaks():
    assert {report(shaded(CLOSED, one)).quality for one in np.linspace(0, DEEPEST, 4)} == {"good"}
    assert report(shaded(with_gap(CLOSED, OPEN, CONTACTS, 0.45), DEEPEST)).quality == "invalid"


def test_a_later_picture_in_which_the_blade_does_not_show_proves_nothing():
    night = grey(with_gap(CLOSED, OPEN, CONTACTS, 0.1, length=0.3))
    before = enrolment(BOTH)
    after = before.adding(replace(before.confirmations[0], jpeg=encode_jpeg(night, 95), insisted=True))
    watching = View(switch_model(), {"QS1": REGIONS}, after, count(step=600).__next__)
    assert report(night, watching).quality != "good"
    assert report(CLOSED, watching).quality == "good"


@pytest.mark.parametrize("start", [-0.1, 0.52])
def test_one_open_arm_is_neither_end(start):
    seen = report(with_gap(CLOSED, OPEN, CONTACTS, start, length=0.62))
    assert seen.quality == "invalid" or seen.position == "intermediate"


@pytest.mark.parametrize(("turn_deg", "zoom"), [(0, 1.09), (0, 0.92), (0, 1.05), (3, 1)])
def test_a_zoomed_or_turned_camera_is_a_moved_view(turn_deg, zoom):
    change = cv2.getRotationMatrix2D((480, 270), turn_deg, zoom)
    changed = cv2.warpAffine(CLOSED, change, (960, 540), borderMode=cv2.BORDER_REFLECT)
    assert view()(Frame.of(changed)).fault == "view_moved"
    assert report(CLOSED).quality == "good"


def test_a_region_that_holds_half_its_pole_is_refused():
    assert framing_faults(switch_model(), Frame.of(CLOSED), REGIONS) == []
    (fault,) = framing_faults(switch_model(), Frame.of(CLOSED), HALF_POLE)
    objection = vet(switch_model(), {"QS1": HALF_POLE}, Enrolment(), "QS1", "closed", Frame.of(CLOSED))
    assert objection.final
    assert "region 1 lacks a contact" in fault
    assert fault in objection.text


@pytest.mark.parametrize("ends", [BOTH, ("closed",)])
def test_such_a_region_that_was_stored_earlier_does_not_vouch(ends):
    seen = report(CLOSED, view(ends, HALF_POLE))
    assert seen.quality != "good"
    assert view(ends, HALF_POLE).cut_regions("QS1") == [1]


def test_proposed_regions_hold_whole_poles():
    regions = np.multiply(propose_regions(switch_model(), Frame.of(CLOSED)), (960, 540) * 2)
    assert len(regions) == 3
    assert any(((box[:2] < CONTACTS) & (box[2:] > CONTACTS)).all() for box in regions)


def test_an_enrolment_that_cannot_read_its_own_pictures_is_refused_with_advice():
    half_open = with_gap(OPEN, CLOSED, CONTACTS, -0.2, length=1.4)
    objection = vet(
        switch_model(), {"QS1": REGIONS}, enrolment(["closed"]), "QS1", "open", Frame.of(half_open)
    )
    assert objection.final
    assert "would not read as good" in objection.text
    assert "zoom in" in objection.text


def named(picture, plate="BAY 1", caption="NORTH 1", clock="2027-01-02 10:00:00"):
    return with_caption(with_caption(with_plate(picture, plate), caption), clock, (0.02, 0.06))


def named_view(step_s=1, **names):
    dressed = enrolment(BOTH, dressed=lambda picture: named(picture, **names))
    return View(switch_model(), {"QS1": REGIONS}, dressed, count(step=step_s).__next__)


def test_a_twin_bays_feed_is_a_moved_view_until_the_right_one_is_back():
    watching = named_view()
    for twin in ({"plate": "BAY 2", "caption": "NORTH 2"}, {"plate": "BAY 7"}, {"caption": "SOUTH 1"}):
        assert watching(Frame.of(named(OPEN, **twin))).fault == "view_moved"
        assert watching(Frame.of(OPEN)).fault == "view_moved", "lettering that cannot be seen clears nothing"
        assert report(named(CLOSED), watching).quality == "good"


@pytest.mark.parametrize("letter", [with_plate, with_caption])
def test_each_digit_is_told_from_every_other_and_not_from_itself(letter):
    wall = np.full((720, 400, 3), 110, np.uint8)
    pictures = [letter(wall, f"BAY {digit}", (0.1, 0.5))[..., 0].copy() for digit in range(10)]
    half_a_pixel = np.array([[1, 0, 0.5], [0, 1, 0.4]])
    later = [cv2.warpAffine(one, half_a_pixel, (400, 720)) // 2 + 40 for one in pictures]
    for digit, enrolled in enumerate(pictures):
        names = ViewNames(enrolled)
        verdicts = [names.are_rewritten(one, Sway(), 600 * index) for index, one in enumerate(later)]
        assert verdicts == [other != digit for other in range(10)]


def test_a_plate_is_seldom_misjudged_in_other_weather():
    rng, wall = np.random.default_rng(7), np.full((720, 200, 3), 110, np.uint8)

    def seen(bay, weather):
        return weather.record(with_plate(wall, f"BAY {bay}", (0.3, 0.5)), rng)[..., 1].copy()

    for bay in (3, 6, 8, 9):
        names = ViewNames(seen(bay, Weather()))
        weathers = [Weather.random(rng) for _ in range(10)]
        for shown in (bay, 2):
            verdicts = [
                names.are_rewritten(seen(shown, one), Sway(), 600 * n) for n, one in enumerate(weathers)
            ]
            assert verdicts == [shown != bay] * 10


def test_a_plate_that_sways_by_part_of_a_pixel_keeps_its_name():
    rng, plate = (
        np.random.default_rng(0),
        with_plate(np.full((720, 160, 3), 110, np.uint8), "BAY 4", (0.2, 0.5)),
    )

    def seen(weather):
        swayed = cv2.warpAffine(plate, np.column_stack([np.eye(2), rng.random(2)]), (160, 720))
        return weather.record(swayed, rng)[..., 1].copy()

    pairs = ((seen(Weather()), seen(Weather.random(rng))) for _ in range(150))
    assert not any(ViewNames(first).are_rewritten(later, Sway(), 0) for first, later in pairs)


def test_a_captions_dark_rim_is_not_taken_for_other_lettering():
    dark, pale = (
        with_caption(np.full((720, 400, 3), wall, np.uint8), "NORTH 9", (0.3, 0.5)) for wall in (90, 170)
    )
    assert not ViewNames(dark[..., 0].copy()).are_rewritten(pale[..., 0].copy(), Sway(), 0)


def test_a_clock_or_a_hidden_plate_is_no_moved_view():
    watching = named_view()
    assert report(named(CLOSED, clock="2028-11-23 23:47:19"), watching).quality == "good"
    assert report(with_caption(CLOSED, "NORTH 1"), watching).quality == "good"


@pytest.mark.parametrize("left", range(0, 560, 70))
@pytest.mark.parametrize(
    ("first", "then", "is_name"),
    [("10/17/27 Mon 06:47:09", "10/18/27 Tue 11:32:58", False), ("110kV BAY 08", "110kV BAY 02", True)],
)
def test_on_any_background_a_clock_is_left_out_and_a_name_is_not(left, first, then, is_name):
    wall = cv2.resize(CLOSED[:240, left : left + 400], (400, 720))
    enrolled, later = (with_caption(wall, text, (0.04, 0.5))[..., 0].copy() for text in (first, then))
    assert ViewNames(enrolled).are_rewritten(later, Sway(), 0) == is_name


def test_lettering_that_keeps_changing_is_no_name():
    watching = named_view(caption="4000 KBPS")
    faults = [
        watching(Frame.of(named(CLOSED, caption=f"4{rate} KBPS"))).fault for rate in (127, 741, 412, 274, 147)
    ]
    assert faults == ["view_moved"] * 3 + [None] * 2


def test_a_renamed_camera_is_questioned_and_may_be_confirmed():
    before, renamed = enrolment(BOTH, dressed=named), named(CLOSED, caption="SOUTH 1")
    objection = vet(switch_model(), {"QS1": REGIONS}, before, "QS1", "closed", Frame.of(renamed))
    assert ("on-screen name differs" in objection.text, objection.final) == (True, False)
    after = before.adding(replace(before.confirmations[0], jpeg=encode_jpeg(renamed, 95)))
    watching = View(switch_model(), {"QS1": REGIONS}, after)
    assert report(renamed, watching).quality == "good"
    assert watching(Frame.of(named(CLOSED, "BAY 2", "SOUTH 1"))).fault == "view_moved"
