"""An alarm's life cycle, by example and by property."""

from hypothesis import given
from hypothesis import strategies as st

from gridvigil.alarms.flood import WINDOW_S
from gridvigil.alarms.life_cycle import CALM_S, Alarm, AlarmBook
from gridvigil.core.alarm_kinds import SEVERITY, Condition


class Panel:
    def __init__(self, **options):
        self.book, self.now_s, self.changes = AlarmBook(**{"hold_returned": True} | options), 0.0, []

    def see(self, present, kind="camera_lost", asset="a", message="wrong"):
        self.changes += self.book.apply([Condition(kind, asset, present, message)], self.now_s)
        return self.alarm(kind, asset)

    def alarm(self, kind="camera_lost", asset="a"):
        normal = Alarm.of(Condition(kind, asset, False))
        return self.book.alarms.get(normal.key, normal)

    def do(self, action, *arguments, kind="camera_lost", asset="a"):
        self.changes += getattr(self.book, action)(self.alarm(kind, asset), *arguments)
        return self.alarm(kind, asset)

    def wait(self, seconds):
        self.now_s += seconds
        self.changes += self.book.tick(self.now_s)
        return self.alarm()


def test_the_two_ways_back_to_normal():
    panel = Panel()
    steps = [panel.see(True), panel.do("acknowledge"), panel.see(False)]
    steps += [panel.see(True), panel.see(False), panel.do("acknowledge")]
    assert [alarm.lifecycle for alarm in steps] == [
        *("unacknowledged", "acknowledged", "normal"),
        *("unacknowledged", "returned", "normal"),
    ]
    unattended = Panel(hold_returned=False)
    assert [unattended.see(present).lifecycle for present in (True, False)] == ["unacknowledged", "normal"]


def test_an_acknowledged_alarm_calls_again_when_what_is_wrong_changes():
    panel = Panel()
    panel.see(True, message="is intermediate")
    assert not panel.do("acknowledge").annunciates
    assert not panel.see(True, message="is intermediate").annunciates
    assert panel.see(True, message="is open").annunciates


def test_a_shelf_outlasts_the_alarm_coming_and_going_and_then_ends():
    panel = Panel()
    panel.see(True)
    panel.do("shelve", 100)
    assert {panel.see(present).lifecycle for present in (False, True)} == {"shelved"}
    assert panel.wait(99).lifecycle == "shelved"
    assert panel.wait(1).annunciates


def test_out_of_service_can_come_first_and_never_ends_by_itself():
    panel = Panel()
    panel.do("shelve", 5)
    panel.do("take_out_of_service")
    panel.see(True)
    assert panel.wait(1e9).lifecycle == panel.do("shelve", 2e9).lifecycle == "out_of_service"
    assert panel.do("put_in_service").annunciates


def test_three_raises_in_a_minute_chatter_until_it_has_been_calm():
    def flags(panel, pause_s):
        return [(panel.see(False), panel.wait(pause_s), panel.see(True))[-1].chattering for _ in range(4)]

    assert flags(Panel(), 31) == [False] * 4
    assert flags(panel := Panel(), 29) == [False, False, True, True]
    assert panel.alarm().annunciates
    assert panel.wait(CALM_S - 1).chattering
    assert not panel.wait(1).chattering
    assert panel.changes[-1].state == "calmed"


def test_a_flood_holds_back_only_more_of_the_same_and_releases_it():
    panel = Panel()
    assert [panel.see(True, "bird_nest", str(n)).held for n in range(12)] == [False] * 10 + [True] * 2
    assert [panel.see(True, "camera_lost", name).held for name in "ab"] == [False, True]
    assert not any(panel.see(True, "unexpected_position", name).held for name in "ab")
    panel.wait(WINDOW_S - 1)
    assert panel.book.flood.active
    panel.wait(1)
    assert [change.alarm.asset for change in panel.changes if change.state == "released"] == ["10", "11", "b"]


def test_acknowledging_leaves_a_defect_open_and_closing_ends_it_even_from_the_shelf():
    panel = Panel()
    panel.see(True, "bird_nest")
    assert panel.do("acknowledge", kind="bird_nest").active
    panel.do("shelve", 99, kind="bird_nest")
    panel.do("close", kind="bird_nest")
    states = [change.state for change in panel.changes]
    assert states == ["raised", "acknowledged", "shelved", "closed", "cleared"]
    assert panel.book.alarms == {}


def test_an_unordered_move_ends_when_seen_or_where_nobody_can_answer_waits_quietly():
    for is_attended, later in [(True, "unacknowledged"), (False, "returned")]:
        panel = Panel(hold_returned=is_attended)
        panel.book.is_attended = is_attended
        panel.see(True, "unordered_move")
        panel.wait(CALM_S)
        assert panel.alarm("unordered_move").lifecycle == later
        panel.do("acknowledge", kind="unordered_move")
        assert panel.book.alarms == {}


ACTIONS = ["acknowledge", "shelve", "unshelve", "take_out_of_service", "put_in_service"]
steps = st.tuples(
    st.sampled_from([True, False] * 4 + ACTIONS),
    st.sampled_from(["camera_lost", "unexpected_position"]),
    st.sampled_from("ab"),
    st.sampled_from([0, 1, 20, 400]),
)


@given(st.lists(steps, min_size=10, max_size=60), st.booleans())
def test_whatever_operators_and_floods_do_no_change_is_lost_and_no_silence_is_unasked(history, hold_returned):
    panel, causes, truth = Panel(flood_limit=2, hold_returned=hold_returned), {}, []
    for step, kind, asset, pause_s in history:
        if step in ACTIONS:
            panel.do(step, *[panel.now_s + 100] * (step == "shelve"), kind=kind, asset=asset)
        else:
            was_silenced, alarm = panel.alarm(kind, asset).is_silenced, panel.see(step, kind, asset)
            if causes.get(alarm.key, False) != step:
                causes[alarm.key] = step
                truth.append((alarm.key, "raised" if step else "cleared"))
                if step and not was_silenced:
                    assert alarm.annunciates or (panel.book.flood.active and SEVERITY[kind] != "critical")
        panel.wait(pause_s)
    told = [(change.alarm.key, change.state) for change in panel.changes]
    assert [one for one in told if one[1] in ("raised", "cleared")] == truth
    panel.wait(WINDOW_S)
    alarms = panel.book.alarms.values()
    assert {alarm.key for alarm in alarms if alarm.active} == {key for key in causes if causes[key]}
    assert not any(one.held or one.chattering or one.lifecycle in ("shelved", "normal") for one in alarms)
