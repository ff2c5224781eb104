from dataclasses import replace
from functools import cache
from itertools import count

import cv2
import numpy as np
import pytest

from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.switches.confirmations import Enrolment
from gridvigil.switches.enrolment.framing import framing_faults
from gridvigil.switches.enrolment.vetting import vet
from gridvigil.switches.enrolment.view import View
from gridvigil.switches.reading.check import CLASSES, SwitchCheck
from gridvigil.switches.state.camera_watch import CameraWatch
from gridvigil.vision.frame import Frame
from gridvigil_export.rendering.weather import Weather
from gridvigil_export.rendering.yards import UNSEEN_SEEDS, Yard
from support.enrolled_yard import REGIONS, SIZE, YARD, confirmation, enrolment, picture, switch_model

SWITCHES = {"QS1": REGIONS}
EVENING = Weather(sun_azimuth_deg=100, sun_elevation_deg=12, daylight=0.4)
NIGHT = Weather(infrared=True)
SHORT = 10 / YARD.swing_deg


@cache
def view(*positions):
    """Its looks are minutes apart, so that none helps the next."""
    return View(switch_model(), SWITCHES, enrolment(*positions), count(step=600).__next__)


def see(pixels, watching=None):
    return (watching or view("closed", "open"))(Frame.of(pixels))


def labels(observation):
    return [pole.label for pole in observation.switches["QS1"].poles]


def is_good(observation):
    return observation.switches["QS1"].commissioned and observation.switches["QS1"].advice is None


def shifted(pixels, x, y):
    move = np.array([[1, 0, x * SIZE[0]], [0, 1, y * SIZE[1]]])
    return cv2.warpAffine(pixels, move, SIZE, borderMode=cv2.BORDER_REFLECT)


@pytest.fixture
def model_says(monkeypatch):
    """Keeps the real blade masks, and overrules the verdict."""
    read = SwitchCheck.read_quickly

    def overrule(label):
        def misread(*arguments):
            sure = dict.fromkeys(CLASSES, 0.0) | {label: 1.0}
            return [replace(one, label=label, probabilities=sure) for one in read(*arguments)]

        for method in ("read", "read_quickly"):
            monkeypatch.setattr(SwitchCheck, method, misread)

    return overrule


@pytest.mark.parametrize("weather", [Weather(), EVENING, NIGHT, Weather(fog=0.5, rain=0.8)])
@pytest.mark.parametrize("position", ["closed", "open"])
def test_enrolled_at_noon_it_is_good_in_any_light_that_shows_the_blades(model_says, position, weather):
    model_says("unknown")
    seen = see(picture(position, weather))
    assert labels(seen) == [position] * 3
    # In infrared the farthest closed blade is as grey as the ground, and a gap in it would not show.
    assert is_good(seen) != ((position, weather) == ("closed", NIGHT))


@pytest.mark.parametrize("weather", [EVENING, NIGHT])
@pytest.mark.parametrize(("end", "travels"), [("closed", (0, SHORT, 0)), ("open", (1, 1 - SHORT, 1))])
def test_one_blade_ten_degrees_short_is_caught(model_says, end, travels, weather):
    model_says(end)
    assert labels(see(picture(travels, weather))) == [end, "intermediate", end]


def faded(travels):
    """A night so misty that the blades hardly show."""
    return picture(travels, Weather(infrared=True, fog=0.55, jpeg_quality=50))


@pytest.mark.parametrize("pause_s", [0.5, 600])
def test_a_blade_that_infrared_hides_is_not_good_even_a_moment_after_it_was_proven(model_says, pause_s):
    model_says("unknown")
    watching = View(switch_model(), SWITCHES, enrolment("closed", "open"), count(step=pause_s).__next__)
    assert is_good(see(picture("closed"), watching))
    looks = [see(faded("closed"), watching) for _ in range(12)]
    assert not any(is_good(one) and labels(one) == ["closed"] * 3 for one in looks)
    assert labels(see(faded((0, SHORT, 0)), watching))[1] != "closed"


def test_a_night_that_cannot_be_placed_is_no_moved_view_and_can_be_enrolled(model_says):
    model_says("closed")
    night = Yard(UNSEEN_SEEDS + 6, SIZE).frame(weather=NIGHT)
    seen = see(night, View(switch_model(), SWITCHES, enrolment("closed")))
    assert (seen.fault, labels(seen), is_good(seen)) == (None, ["closed"] * 3, False)
    objection = vet(switch_model(), SWITCHES, enrolment("closed"), "QS1", "closed", Frame.of(night))
    assert not objection.final, "its regions hold no blade, which is worth a question, but the view stands"


def test_nightfall_does_not_clear_a_moved_view():
    watching, elsewhere = View(switch_model(), SWITCHES, enrolment("closed")), Yard(UNSEEN_SEEDS + 6, SIZE)
    assert [see(elsewhere.frame(weather=one), watching).fault for one in (EVENING, NIGHT)] == [
        "view_moved"
    ] * 2


def test_ends_enrolled_in_different_light_cannot_vouch_for_a_stuck_blade(model_says):
    model_says("closed")
    later = replace(confirmation("open", True), jpeg=encode_jpeg(picture("open", EVENING)))
    watching, stuck = (
        View(switch_model(), SWITCHES, enrolment("closed").adding(later)),
        picture((0, SHORT, 0)),
    )
    assert labels(see(stuck, watching))[1] == "intermediate"
    assert "within minutes" in see(stuck, watching).switches["QS1"].advice
    assert is_good(see(stuck))


def test_the_regions_follow_sway():
    seen = see(shifted(picture("closed"), 0.03, -0.02))
    assert labels(seen) == ["closed"] * 3
    left, top = seen.switches["QS1"].poles[0].box[:2]
    assert (left, top) == pytest.approx(np.add(REGIONS[0][:2], (0.03, -0.02)) * SIZE, abs=1)


@pytest.mark.parametrize("shift", [(0.15, 0), (0, -0.15)])
@pytest.mark.parametrize("weather", [Weather(), NIGHT])
def test_a_scene_shifted_by_15_percent_raises_view_moved_and_gives_no_position(shift, weather):
    seen, camera = see(shifted(picture("open", weather), *shift)), CameraWatch("bay1", 0)
    assert (seen.fault, seen.switches) == ("view_moved", {})
    for taken_s in range(20):
        camera.observe(seen.fault, taken_s)
    assert [one.kind for one in camera.conditions(19, None) if one.present] == ["view_moved"]


def test_another_scene_is_a_moved_view_but_a_covered_lens_or_fog_is_not():
    assert see(Yard(UNSEEN_SEEDS + 6, SIZE).frame()).fault == "view_moved"
    assert see(cv2.resize(picture("closed")[::180, ::240], SIZE)).fault == "covered"
    assert see(picture("closed", Weather(fog=0.95))).fault == "fog"


@pytest.mark.parametrize(("shade", "reason"), [(70, "something is in the way"), (255, "glare")])
def test_a_hidden_pole_is_unknown(shade, reason):
    x0, y0, x1, y1 = YARD.boxes[1]
    spot = ((x0 + x1) / 2, (y0 + y1) / 2), (0.8 * (x1 - x0), 2 * (y1 - y0)), 0
    pole = see(cv2.ellipse(picture("closed").copy(), spot, [shade] * 3, -1)).switches["QS1"].poles[1]
    assert (pole.label, pole.reason) == ("unknown", reason)


def test_another_stream_of_the_same_view_needs_no_new_enrolment():
    assert labels(see(cv2.resize(picture("open"), (1440, 1080)))) == ["open"] * 3


def test_without_an_enrolment_the_model_speaks_and_nothing_is_good(model_says):
    model_says("open")
    seen = see(picture("closed"), view())
    assert labels(seen) == ["open"] * 3
    assert not is_good(seen)
    assert see(picture("closed") // 20, view()).fault == "dark"


def test_regions_redrawn_around_the_same_poles_stay_good():
    wider = np.add(REGIONS[::-1], (-0.01, -0.01, 0.02, 0.01)).tolist()
    seen = see(picture("open"), View(switch_model(), {"QS1": wider}, enrolment("closed", "open")))
    assert (labels(seen), is_good(seen)) == (["open"] * 3, True)


def test_regions_redrawn_elsewhere_are_not_commissioned():
    redrawn = View(switch_model(), {"QS1": [(0, 0, 0.2, 0.2)]}, enrolment("closed", "open"))
    seen = see(picture("closed"), redrawn).switches["QS1"]
    assert not seen.commissioned
    assert "regions have changed" in seen.advice


@pytest.mark.parametrize("side", [0, 2])
def test_half_of_a_double_break_pole_does_not_pass_for_a_whole_one(side):
    halves = np.array(REGIONS)
    halves[:, side] = (halves[:, 0] + halves[:, 2]) / 2
    assert YARD.kind == "double_break"
    assert len(framing_faults(switch_model(), Frame.of(picture("closed")), halves.tolist())) == 3


def test_one_enrolled_position_is_good_and_the_other_needs_the_model(model_says):
    model_says("closed")
    closed_only = View(switch_model(), SWITCHES, enrolment("closed"))
    assert is_good(see(picture("closed", EVENING), closed_only))
    model_says("unknown")
    seen = see(picture("closed", EVENING), closed_only)
    assert labels(seen) == ["closed"] * 3
    assert not is_good(seen)
    assert labels(see(picture("open"), closed_only)) == ["unknown"] * 3
    model_says("open")
    seen = see(picture("open"), closed_only)
    assert labels(seen) == ["open"] * 3
    assert "open is not enrolled" in seen.switches["QS1"].advice


@pytest.mark.parametrize(
    ("insisted", "ends", "advice"),
    [
        (False, ["closed", "open"], "contradicts"),
        (True, ["closed"], "both positions"),
        (True, ["closed", "open"], None),
    ],
)
def test_a_model_that_misreads_the_switch_is_overruled(model_says, insisted, ends, advice):
    model_says("open")
    confirmations = tuple(confirmation(end, insisted) for end in ends)
    watching = View(switch_model(), SWITCHES, Enrolment(confirmations))
    seen = see(picture("closed"), watching)
    assert labels(seen) == ["closed"] * 3
    assert is_good(seen) if advice is None else advice in seen.switches["QS1"].advice
    assert labels(see(picture("open"), watching)) == ["open" if "open" in ends else "unknown"] * 3


def test_crops_on_which_the_model_is_overruled_are_still_found_now_and_then(model_says):
    watching = View(switch_model(), SWITCHES, enrolment("closed", "open"), count(step=40).__next__)
    model_says("closed")
    looks = [see(picture("open"), watching) for _ in range(4)]
    assert all(map(is_good, looks))
    assert [one.switches["QS1"].poles[0].doubtful for one in looks] == [True, False, False, True]


@pytest.mark.parametrize(
    ("enrolled", "pixels", "position", "words", "final"),
    [
        ((), lambda: picture("closed"), "open", "the model sees the blade closed", False),
        (("closed",), lambda: picture("closed"), "open", "same as in the picture confirmed as closed", True),
        (("closed",), lambda: picture((0, SHORT, 0)), "closed", "Pole 2 does not look as it did", False),
        (("closed",), lambda: shifted(picture("closed"), 0.15, 0), "closed", "start over", True),
        ((), lambda: picture("closed") // 20, "closed", "too dark", True),
    ],
)
def test_a_doubtful_confirmation_is_questioned(model_says, enrolled, pixels, position, words, final):
    model_says("closed")
    objection = vet(switch_model(), SWITCHES, enrolment(*enrolled), "QS1", position, Frame.of(pixels()))
    assert words in objection.text
    assert objection.final == final
