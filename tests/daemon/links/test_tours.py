"""Preset tours, from the rules to a subscriber of a real broker."""

from contextlib import closing
from datetime import UTC, datetime, timedelta

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.core.site import Switch
from gridvigil.daemon.links.held_preset import HeldPreset
from gridvigil.switches.enrolment.preset_views import EnrolledView, candidates, is_still
from gridvigil.switches.enrolment.reference_view import overview
from gridvigil.switches.observations import PoleObservation, SwitchObservation
from gridvigil.switches.state.switch_state import SwitchState
from gridvigil.switches.state.tour import (
    AMBIGUOUS,
    NOT_ENROLLED,
    NOT_MOVING,
    NOT_RECOGNISED,
    Glimpse,
    Itinerary,
    Stop,
)
from gridvigil.web.workbench import Workbench
from support.painted_yard import painted_daemon, painted_view, write_site
from support.servers import wait_for
from support.twin_bays import REGION, bay, enrol, tour_tables, touring_camera


def small(picture):
    return overview(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY))


def drive(shows, obeys=lambda _: True, wanted=(), enrolled="abc", seconds=60):
    """Tour a head that needs a second to turn. `shows` gives the views that each preset may be taken for."""
    itinerary = Itinerary(dict.fromkeys("abc", Stop(2, 3)), 5, 0)
    itinerary.enrolled, at, arrives_s, credited = set(enrolled), "a", 0, []
    for now_s in np.arange(1, seconds, 0.5):
        if (preset := itinerary.recall(now_s, wanted)) and obeys(now_s) and preset != at:
            at, arrives_s = preset, now_s + 1
        glimpse = Glimpse(now_s + 0.1, now_s > arrives_s, tuple(shows[at]) if now_s >= arrives_s else ())
        if named := itinerary.see(glimpse):
            credited.append((named, at))
    return itinerary, credited


def alarmed(itinerary, now_s=60):
    return {one.asset: one.details["reason"] for one in itinerary.conditions(now_s) if one.present}


def test_every_preset_gets_its_turn_and_no_alarm_stands():
    itinerary, credited = drive({"a": "a", "b": "b", "c": "c"})
    assert set(credited) == {("a", "a"), ("b", "b"), ("c", "c")}
    assert not alarmed(itinerary)


@given(st.floats(0, 30), st.dictionaries(st.sampled_from("abc"), st.sampled_from("abc")))
def test_a_stuck_head_speaks_for_no_other_bay_whatever_it_is_taken_for(stuck_s, mistaken):
    shows = {"a": "a", "b": "b", "c": "c"}
    itinerary, credited = drive(shows | mistaken, obeys=lambda now_s: now_s < stuck_s, seconds=70)
    assert all(named == at for named, at in credited)
    assert alarmed(itinerary, 70) == dict.fromkeys("abc", NOT_MOVING)


def test_a_view_that_is_unknown_doubled_or_not_enrolled_gets_no_verdict():
    itinerary, credited = drive({"a": "ab", "b": "", "c": "c"}, enrolled="ab")
    assert not credited
    assert alarmed(itinerary) == {"a": AMBIGUOUS, "b": NOT_RECOGNISED}
    assert itinerary.troubles["c"] == NOT_ENROLLED


def test_the_head_stays_where_a_command_waits_and_the_neglect_is_an_alarm():
    itinerary, credited = drive({"a": "a", "b": "b", "c": "c"}, wanted={"c"})
    assert set(credited) == {("c", "c")}
    assert alarmed(itinerary).keys() == {"a", "b"}


def test_twin_bays_are_told_apart_by_their_surroundings_not_by_their_switches():
    views = {
        "one": EnrolledView.of([small(bay(1, "closed"))], [REGION]),
        "two": EnrolledView.of([small(bay(2, "open"))], [REGION]),
    }
    assert is_still(small(bay(1)), small(bay(2))), "the twins should fool a plain alignment"
    assert candidates(views, small(bay(1, "open"))) == ("one",)
    assert candidates(views, small(np.roll(bay(2, "closed"), 5, axis=1))) == ("two",)
    assert candidates(views, small(np.roll(bay(2), 40, axis=1))) == candidates(views, small(bay(3))) == ()
    assert candidates(views | {"two": views["one"]}, small(bay(1))) == ("one", "two")


def test_between_visits_a_position_is_questionable_and_then_invalid():
    def look(label):
        return SwitchObservation((PoleObservation(label, 0.9, (0, 0, 1, 1)),), commissioned=True)

    state = SwitchState(Switch(name="QS1", regions=[REGION]))
    for taken_s in (0, 0.5, 1):
        state.observe(look("closed"), taken_s)
    assert state.report(1).quality == "good"
    for _ in range(2):
        state.lose_sight("away", remember_s=30)
    assert [state.report(now_s).quality for now_s in (1.1, 31, 31.1)] == ["questionable"] * 2 + ["invalid"]
    assert (state.report(20).confirmed_s, state.is_steady(1.1)) == (1, False)
    state.observe(look("closed"), 20)
    assert state.report(20).quality == "questionable"
    state.observe(look("open"), 20.5)
    assert state.report(20.5).quality == "invalid"
    state.lose_sight("away", remember_s=30)
    assert state.report(21).quality == "invalid"


@pytest.fixture
def positions(monkeypatch):
    monkeypatch.setattr("gridvigil.switches.state.tour.RESEND_S", 0.2)
    monkeypatch.setattr("gridvigil.switches.state.tour.START_S", 0.6)
    return {1: "closed", 2: "open"}


def test_a_tour_reports_each_bay_answers_commands_and_owns_up_to_a_jam(tmp_path, broker, scada, positions):
    with touring_camera(tmp_path, positions) as (head, url):
        for preset, position in positions.items():
            enrol(tmp_path, url, preset, position)
        with painted_daemon(write_site(tmp_path, broker.port, tour_tables(url), mqtt="commands = true")):
            scada.expect("switch/QS2", position="open", quality="good")
            scada.expect("switch/QS2", quality="questionable", reason="the camera is at another preset")
            scada.expect("switch/QS1", position="closed", quality="good")
            deadline = (datetime.now(UTC) + timedelta(seconds=60)).isoformat()
            scada.send("cmd/confirm", {"id": "r1", "switch": "QS2", "expect": "open", "deadline": deadline})
            scada.expect("reply/r1", verdict="opened", quality="good")
            head.jammed, since = True, scada.mark()
            for number in (1, 2):
                scada.expect(f"switch/QS{number}", since, quality="invalid", reason=NOT_MOVING)
            scada.expect("alarm/", kind="preset_not_reached", reason=NOT_MOVING)
            head.unplug()
            scada.expect("alarm/north.link_fault.mast", state="raised")
            head.jammed, since = False, scada.mark()
            head.plug()
            scada.expect("switch/QS1", since, quality="good")
    assert {one["position"] for one in scada.payloads("switch/QS1")} == {"bad", "closed"}
    assert {one["position"] for one in scada.payloads("switch/QS2")} == {"bad", "open"}


def test_setup_borrows_the_head_from_the_daemon_and_enrols_a_preset(
    tmp_path, broker, scada, positions, monkeypatch
):
    monkeypatch.setattr("gridvigil.web.workbench.vet", lambda *_: None)
    monkeypatch.setattr("gridvigil.web.preview.View", painted_view)
    with touring_camera(tmp_path, positions) as (head, url):
        site = write_site(tmp_path, broker.port, tour_tables(url))
        with painted_daemon(site):
            scada.expect("switch/QS2", quality="invalid", reason=NOT_ENROLLED)
            with closing(Workbench(site, model=None)) as bench:
                for preset, position in positions.items():
                    wait_for(lambda: bench.look(f"bay{preset}")[1].frame)  # noqa: B023
                    assert head.pointing()[1:] == (preset, 1)
                    assert bench.confirm(f"bay{preset}", f"QS{preset}", position, insist=False) is None
            scada.expect("switch/QS1", position="closed", quality="good")
            scada.expect("switch/QS2", position="open", quality="good")
    (kept,) = Enrolments(tmp_path / "state").load("bay2", url).confirmations
    assert np.abs(cv2.imdecode(np.frombuffer(kept.jpeg, np.uint8), 1) - bay(2, "open").astype(int)).mean() < 3


def test_setup_shows_nothing_of_a_move_that_it_did_not_order(tmp_path, positions):
    with touring_camera(tmp_path, positions) as (head, url):
        site = load_site(write_site(tmp_path, 1, tour_tables(url)))
        head.unplug()
        with closing(HeldPreset(site, site.tours[0], "bay1")) as held:
            assert held.take(0.3) is None
            head.turn_to(2)
            assert held.take(0.9) is None
            assert "unplugged" in held.problem


def test_a_tour_goes_on_after_a_reload_and_no_bay_speaks_for_another(tmp_path, broker, scada, positions):
    with touring_camera(tmp_path, positions) as (_, url):
        for preset, position in positions.items():
            enrol(tmp_path, url, preset, position)
        site = write_site(tmp_path, broker.port, tour_tables(url))
        with painted_daemon(site) as daemon:
            scada.expect("switch/QS2", position="open", quality="good")
            write_site(tmp_path, broker.port, tour_tables(url).replace("QS2", "QS9") + 'expect = "closed"')
            daemon.reload()
            since = scada.mark()
            scada.expect("alarm/QS9.unexpected_position", position="open", quality="good")
            scada.expect("switch/QS1", since, position="closed", quality="good")
    assert {one["position"] for one in scada.payloads("switch/QS1")} <= {"bad", "closed"}
    assert {one["position"] for one in scada.payloads("switch/QS9")} == {"open"}
    assert not scada.payloads("event", kind="link_fault")
