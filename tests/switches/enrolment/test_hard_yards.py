"""Rendered yards at which the model misplaces an arm or a contact when they are enrolled."""

from dataclasses import replace
from datetime import UTC, datetime

import numpy as np
import pytest

from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.switches.confirmations import Confirmation, Enrolment
from gridvigil.switches.enrolment import enrolled_switch
from gridvigil.switches.enrolment.framing import framing_of
from gridvigil.switches.enrolment.view import View
from gridvigil.vision.frame import Frame
from gridvigil_export.rendering.yards import UNSEEN_SEEDS, Yard
from support.engineers_visit import enrolment_weather, regions
from support.enrolled_yard import TRAVELS, switch_model
from support.spoiled_poles import with_gap

SIZE = (1280, 720)


class EnrolledYard:
    def __init__(self, number, ends=tuple(TRAVELS)):
        self.yard, rng = Yard(UNSEEN_SEEDS + number, SIZE), np.random.default_rng(UNSEEN_SEEDS + number)
        self._day, drawn = enrolment_weather(rng), regions(self.yard)
        jpegs = {end: encode_jpeg(self.yard.frame(TRAVELS[end], self._day), 95) for end in ends}
        now = datetime(2027, 1, 2, tzinfo=UTC)
        confirmed = (Confirmation("QS1", end, drawn, now, jpeg, True) for end, jpeg in jpegs.items())
        self._now_s = 0.0
        self._view = View(switch_model(), {"QS1": drawn}, Enrolment(tuple(confirmed)), lambda: self._now_s)

    def picture(self, *travels):
        return self.yard.frame(travels, self._day, seed=1)

    def with_gap(self, pole, start):
        bay = self.yard.bay
        contacts = self.yard.camera.project(bay.pole.contacts + bay.offsets[pole])
        return with_gap(self.picture(0, 0, 0), self.picture(1, 1, 1), contacts, start)

    def proves(self, end, picture):
        self._now_s += 600
        seen = self._view(Frame.of(picture)).switches["QS1"]
        return seen.advice is None and all(pole.label == end for pole in seen.poles)


def test_a_pale_blade_beside_a_plain_neighbours_must_itself_be_open():
    enrolled = EnrolledYard(69_357)
    assert enrolled.proves("open", enrolled.picture(1, 1, 1))
    assert not enrolled.proves("open", enrolled.picture(1, 1, 1 - 5 / enrolled.yard.swing_deg))


def test_without_its_contacts_a_blade_is_watched_where_it_is_pale_too(monkeypatch):
    middle = Yard(UNSEEN_SEEDS + 69_393, SIZE).boxes[1]

    def finding_none_in_the_middle_pole(model, frame, box, position):
        framing = framing_of(model, frame, box, position)
        return replace(framing, contacts=None) if np.allclose(box, middle, atol=5) else framing

    monkeypatch.setattr(enrolled_switch, "framing_of", finding_none_in_the_middle_pole)
    enrolled = EnrolledYard(69_393)
    assert enrolled.proves("closed", enrolled.picture(0, 0, 0))
    assert not enrolled.proves("closed", enrolled.with_gap(1, 0.2))


@pytest.mark.parametrize("number", [74_643, 74_653])
def test_a_blade_is_watched_beyond_a_bar_that_crosses_it(number):
    enrolled = EnrolledYard(number)
    assert not enrolled.proves("closed", enrolled.with_gap(2, 0.8))


def test_closed_alone_is_not_proven_by_half_of_a_blade():
    enrolled = EnrolledYard(74_393, ["closed"])
    assert not enrolled.proves("closed", enrolled.with_gap(0, 0.2))
