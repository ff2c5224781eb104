"""The pure decisions: positions, quality, alarms and orders, by example and by property."""

from datetime import UTC, datetime
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridvigil.alarms.life_cycle import AlarmBook
from gridvigil.core.site import Contact, Switch
from gridvigil.switches.observations import PoleObservation, SwitchObservation
from gridvigil.switches.state.camera_watch import CameraWatch
from gridvigil.switches.state.contacts import read_contact
from gridvigil.switches.state.orders import ConfirmRequest
from gridvigil.switches.state.switch_state import combine
from gridvigil.switches.state.switch_watch import SwitchMemory, SwitchWatch

LABELS = {"o": "open", "c": "closed", "i": "intermediate", "?": "unknown"}


def look(poles, commissioned=True):
    return SwitchObservation(
        tuple(PoleObservation(LABELS[pole], 0.9, (0, 0, 1, 1)) for pole in poles), commissioned
    )


class Bay:
    """Two looks a second. A step is three pole letters, `dark`, or `none` for no frame."""

    def __init__(self, expect="closed", memory=None, **settings):
        switch = Switch(name="QS1", regions=[(0, 0, 1, 1)] * 3, expect=expect, **settings)
        self.watch = SwitchWatch(switch, memory or SwitchMemory())
        self.changes = []
        self.now_s, self.answers, self.alarms, self.book = 0.0, [], set(), AlarmBook()

    def see(self, step, times=1, commissioned=True):
        for _ in range(times):
            self.now_s += 0.5
            if step == "dark":
                self.watch.lose_sight("dark", self.now_s)
            elif step != "none":
                self.watch.observe(look(step, commissioned), self.now_s)
            self.answers += self.watch.answers(self.now_s)
            for change in self.book.apply(self.watch.conditions(self.now_s), self.now_s):
                self.changes.append(change)
                (self.alarms.discard if change.state == "cleared" else self.alarms.add)(change.alarm.kind)
        return self

    def order(self, expect, window_s=30, ahead_s=0):
        request = ConfirmRequest(request_id="r", switch="QS1", expect=expect, deadline=datetime.now(UTC))
        self.watch.order(request, self.now_s + ahead_s, window_s)
        return self

    @property
    def shown(self):
        report = self.watch.report(self.now_s)
        return report.position, report.quality


steps = st.sampled_from(["ccc", "ooo", "iii", "cic", "coc", "c?c", "o?o", "i?c", "???", "dark", "none"])
histories = st.lists(st.tuples(steps, st.integers(1, 10)), max_size=14).map(
    lambda runs: [step for step, times in runs for _ in range(times)]
)


def seen_in(step):
    return None if step in ("dark", "none") else combine(look(step).poles)


def test_only_unanimous_poles_give_an_end_position_whatever_their_order():
    for poles in product(LABELS, repeat=3):
        (position,) = {combine(look(order).poles) for order in permutations(poles)}
        assert (position == "open") == (set(poles) == {"o"})
        assert (position == "closed") == (set(poles) == {"c"})
        assert (position == "bad") == ({"o", "c"} <= set(poles))


@given(histories)
def test_a_position_changes_only_after_a_run_of_agreeing_frames(history):
    bay, frames = Bay(), []
    for step in history:
        before = bay.watch.state.position
        frames += [step] * (step != "none")
        if bay.see(step).watch.state.position != before:
            assert [seen_in(frame) for frame in frames[-3:]] == [bay.watch.state.position] * 3


@given(histories, st.booleans())
def test_good_needs_a_commissioned_view_and_a_fresh_frame_that_agrees(history, commissioned):
    bay, newest, newest_s = Bay(), None, 0
    for step in history:
        position, quality = bay.see(step, commissioned=commissioned).shown
        if step != "none":
            newest, newest_s = step, bay.now_s
        if quality == "good":
            assert commissioned
            assert seen_in(newest) == position
        else:
            assert bay.watch.state.report(bay.now_s).reason
        if newest == "dark" or bay.now_s - newest_s >= 4.5:
            assert quality == "invalid"


@given(histories, st.lists(st.sampled_from(["dark", "none", "???"]), min_size=9, max_size=40))
def test_blindness_changes_no_position_clears_no_alarm_and_ends_invalid(history, blindness):
    bay = Bay(travel_s=2)
    for step in history:
        bay.see(step)
    position, alarms = bay.shown[0], set(bay.alarms)
    for step in blindness:
        assert bay.see(step).shown[0] == position
        assert bay.alarms >= alarms
    assert bay.shown[1] == "invalid"


@given(histories, st.sampled_from(["ccc", "ooo"]))
def test_whatever_went_before_a_steady_view_ends_in_the_truth(history, last):
    bay = Bay(travel_s=2)
    for step in history:
        bay.see(step)
    assert bay.see(last, 3).shown == (seen_in(last), "good")
    assert bay.alarms - {"unordered_move"} == ({"unexpected_position"} if last == "ooo" else set())


@given(histories)
def test_with_no_order_every_change_of_position_calls_for_attention(history):
    bay = Bay().see("ccc", 3)
    for step in history:
        before, told = bay.watch.state.position, len(bay.changes)
        if bay.see(step).watch.state.position != before:
            assert any(change.alarm.annunciates for change in bay.changes[told:])
        for alarm in list(bay.book.alarms.values()):
            bay.book.acknowledge(alarm)


@given(histories, histories, st.sampled_from(["open", "closed"]))
def test_an_order_gets_one_answer_and_success_rests_on_frames_after_it(before, after, target):
    bay, frames = Bay(), []
    for step in before:
        bay.see(step)
    bay.order(target, window_s=10)
    for step in after + ["none"] * 21:
        if not bay.answers:
            frames += [step] * (step != "none")
        bay.see(step)
    (answer,) = bay.answers
    assert len(answer.poles) == 3
    if answer.verdict in ("opened", "closed"):
        assert [seen_in(frame) for frame in frames[-3:]] == [target] * 3
    else:
        assert bay.watch.expected == "closed"


def test_neither_quick_frames_nor_one_frame_repeated_can_meet_the_hold():
    state = Bay().watch.state
    for taken_s in [0.01 * number for number in range(50)]:
        state.observe(look("ooo"), taken_s)
    for _ in range(50):
        state.observe(look("ccc"), 9.0)
    state.observe(look("ccc"), 11.0)
    assert state.position is None


def test_only_the_look_that_can_end_the_hold_is_marked_as_deciding():
    bay, deciding = Bay().see("ccc", 3), []
    for step in ["ccc", "???", "ooo", "ooo", "ooo"]:
        deciding.append(bay.see(step).watch.state.may_settle(bay.now_s + 0.5))
    assert deciding == [False, False, False, True, False]
    assert bay.shown == ("open", "good")


def test_a_remembered_position_is_invalid_until_it_is_seen_again():
    bay = Bay(memory=SwitchMemory("closed"))
    assert [bay.see("ccc").shown for _ in range(3)] == [("closed", "invalid")] * 2 + [("closed", "good")]


def test_a_hidden_pole_does_not_hide_that_the_others_moved():
    bay = Bay().see("ccc", 3).see("c?c", 20)
    assert bay.alarms == set()
    assert bay.see("o?o", 3).alarms == {"unexpected_position"}
    assert bay.shown == ("closed", "invalid")


def test_a_stuck_pole_beside_a_hidden_one_is_incomplete_travel_but_never_good():
    bay = Bay(travel_s=2).see("ccc", 3).order("open", window_s=5).see("oi?", 10)
    assert bay.shown == ("intermediate", "questionable")
    assert bay.alarms == {"incomplete_travel", "unexpected_position"}
    assert bay.answers[0].verdict == "opening_incomplete"
    assert bay.answers[0].poles == ("opened", "opening_incomplete", "invalid")


def test_an_ordered_move_raises_nothing_and_a_move_after_the_window_does():
    bay = Bay().see("ccc", 3).order("open").see("iii", 10).see("oic", 4).see("ooo", 3)
    assert (bay.answers[0].verdict, bay.alarms, bay.watch.expected) == ("opened", set(), "open")
    bay.order("closed", window_s=5).see("ooo", 10).see("ccc", 3)
    assert (bay.answers[1].verdict, bay.alarms) == ("closing_incomplete", {"unexpected_position"})


def test_frames_taken_before_a_request_do_not_answer_it():
    bay = Bay().see("ccc", 3).order("closed", ahead_s=1.6)
    assert bay.see("ccc", 5).answers == []
    assert bay.see("ccc").answers[0].verdict == "closed"


def test_a_request_after_the_move_answers_it_and_leaves_the_alarm():
    bay = Bay().see("ccc", 3).see("ooo", 3).order("open").see("ooo", 3)
    assert (bay.answers[0].verdict, bay.alarms) == ("opened", {"unexpected_position"})


def test_an_order_that_finishes_a_stuck_ordered_move_is_an_ordered_move():
    bay = Bay().see("ccc", 3).order("open", window_s=20).see("oio", 45)
    assert bay.alarms == {"unexpected_position", "incomplete_travel"}
    assert bay.order("open").see("ooo", 3).alarms == set()


def test_without_a_picture_the_answer_is_invalid():
    (answer,) = Bay().see("ccc", 3).order("open", window_s=5).see("ccc", 4).see("dark", 6).answers
    assert (answer.verdict, answer.poles) == ("invalid", ("invalid",) * 3)


def test_without_expect_no_picture_sets_a_position_not_even_across_a_restart():
    bay = Bay(None).see("ccc", 3).see("ooo", 3).order("open").see("ooo", 3)
    assert (bay.changes, bay.watch.expected) == ([], None)
    assert Bay(None, bay.watch.memory).see("ooo", 3).see("ccc", 3).changes == []


@pytest.mark.parametrize("before", [None, SwitchMemory("open", "closed", "closed")])
@pytest.mark.parametrize("how", ["order", "accept"])
def test_without_expect_an_order_or_accept_makes_every_later_unordered_move_an_alarm(how, before):
    bay = Bay(None, before).see("ccc" if how == "order" else "ooo", 3)
    if how == "order":
        bay.order("open").see("ooo", 3)
    else:
        bay.watch.accept("open", bay.now_s)
    assert bay.see("ooo").changes == []
    for one in (Bay(None, bay.watch.memory), bay):
        assert one.see("ccc", 3).alarms == {"unexpected_position"}
        assert one.see("ooo", 3).alarms == {"unordered_move"}


def test_coming_back_is_an_alarm_of_its_own_unless_it_was_ordered_or_accepted():
    assert Bay().see("ccc", 3).see("ooo", 3).see("ccc", 3).alarms == {"unordered_move"}
    assert Bay(memory=SwitchMemory("open", "closed", "closed")).see("ccc", 3).alarms == {"unordered_move"}
    assert Bay().see("ccc", 3).see("ooo", 3).order("closed").see("ccc", 9).alarms == set()
    assert Bay().see("ccc", 3).see("ooo", 3).see("ccc", 2).order("closed").see("ccc", 9).alarms == set()
    bay = Bay().see("ccc", 3).see("ooo", 3)
    bay.watch.accept("open", bay.now_s)
    assert bay.see("ooo").alarms == set()
    assert bay.see("ccc", 3).alarms == {"unexpected_position"}


@pytest.mark.parametrize(("seen", "alarms"), [("ooo", set()), ("ccc", {"unexpected_position"})])
def test_what_is_accepted_in_the_dark_is_checked_by_day_even_after_a_restart(seen, alarms):
    bay = Bay().see("ccc", 3).see("dark")
    bay.watch.accept("open", bay.now_s)
    assert Bay(memory=bay.watch.memory).see(seen, 3).alarms == bay.see(seen, 3).alarms == alarms


@pytest.mark.parametrize("blindness", ["dark", "none", "c?c"])
def test_a_switch_that_stays_unseen_is_an_alarm_until_it_is_confirmed_again(blindness):
    bay = Bay().see("ccc", 3)
    bay.watch.unconfirmed_s = 60
    assert bay.see(blindness, 119).see("ccc", 3).see(blindness, 119).alarms == set()
    assert bay.see(blindness, 11).see("ccc", 2).alarms == {"position_unconfirmed"}
    assert bay.see("ccc").alarms == set()


@pytest.mark.parametrize(
    ("contact", "quality", "looks"),
    [("open", "good", 3), ("closed", "questionable", 13), (None, "questionable", 13)],
)
def test_an_answer_waits_for_the_contact_and_is_good_only_if_it_agrees(contact, quality, looks):
    bay = Bay(contact=Contact(topic="rtu")).see("ccc", 3).order("open")
    bay.watch.hear_contact(contact, bay.now_s)
    assert bay.see("ooo", looks - 1).answers == []
    (answer,) = bay.see("ooo").answers
    assert (answer.verdict, answer.report.quality) == ("opened", quality)
    assert bay.shown == ("open", "questionable" if contact == "closed" else "good")
    assert bay.alarms == ({"contact_mismatch"} if contact == "closed" else set())


def test_a_contact_that_lags_the_picture_only_delays_the_answer():
    bay = Bay(contact=Contact(topic="rtu")).see("ccc", 3).order("open")
    bay.watch.hear_contact("closed", bay.now_s)
    bay.see("ooo", 8).watch.hear_contact("open", bay.now_s)
    assert [answer.report.quality for answer in bay.see("ooo").answers] == ["good"]
    assert bay.changes == []


def test_editing_expect_overrides_what_orders_made_of_it():
    assert Bay("closed", SwitchMemory("open", "open", "closed")).watch.expected == "open"
    assert Bay("open", SwitchMemory("closed", "closed", "closed")).watch.expected == "open"


def test_travel_is_incomplete_only_after_its_time():
    bay = Bay(None, travel_s=10).see("iii", 22)
    assert bay.alarms == set()
    assert bay.see("iii").alarms == {"incomplete_travel"}
    assert bay.see("ooo", 3).alarms == set()


def test_a_contact_may_lead_the_picture_but_not_contradict_it():
    bay = Bay(None, contact=Contact(topic="rtu")).see("ccc", 3)
    bay.watch.hear_contact("open", bay.now_s)
    assert bay.see("ccc", 4).see("iii", 16).see("ooo", 20).alarms == set()
    assert bay.see("ccc", 13).alarms == {"contact_mismatch"}
    bay.watch.hear_contact(None, bay.now_s)
    assert bay.see("ccc", 20).alarms == {"contact_mismatch"}


@pytest.mark.parametrize(
    ("settings", "payload", "position"),
    [
        ({}, b" CLOSED\r\n", "closed"),
        ({}, b'"open"', "open"),
        ({}, b"1", None),
        ({"open": 0, "closed": 1}, b"1", "closed"),
        ({"field": "on", "open": False, "closed": True}, b'{"on": false}', "open"),
        ({"field": "on"}, b"[" * 4000, None),
    ],
)
def test_contact_payloads(settings, payload, position):
    assert read_contact(Contact(topic="rtu", **settings), payload) == position


def test_something_passing_the_lens_is_not_a_moved_view_and_darkness_does_not_clear_one():
    camera = CameraWatch("bay1", 0)

    def moved_after(faults, start_s):
        for number, fault in enumerate(faults):
            camera.observe(fault, start_s + number / 2)
        return [c.present for c in camera.conditions(camera.seen_s, None) if c.kind == "view_moved"]

    assert moved_after([None] * 12 + ["view_moved"] * 8, 0) == [False]
    assert moved_after(["view_moved"] * 4, 10) == [True]
    assert moved_after(["dark"] * 20, 12) == [True]
