"""What alarms keep across restarts and clock jumps, and what a request may touch."""

import json
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desk_rig import Desk
from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.store import Batch
from gridvigil.core.alarm_requests import REQUESTS
from gridvigil.daemon.links.status import take_status
from gridvigil_bridge.modbus.registers import read
from painted_yard import DRONE, switch_camera, write_site
from payload_schemas import check_payload

KEY = "bay1.camera_lost"
PAIR = '[[interlocks]]\nearthing_switch = "QE1"\ndisconnector = "QS1"\napproved = true\n'


def make_site(folder):
    cameras = switch_camera("a.mp4"), switch_camera("b.mp4", "bay2", "QE1"), DRONE
    return load_site(write_site(folder, 1, *cameras, PAIR, mqtt="commands = true"))


@pytest.fixture
def site(tmp_path):
    return make_site(tmp_path)


@pytest.mark.parametrize(
    ("clock_error_s", "lifecycle"), [(3500, "shelved"), (3700, "unacknowledged"), (-1.7e9, "unacknowledged")]
)
def test_a_shelf_runs_on_while_the_box_is_off_and_ends_if_the_clock_is_lost(site, clock_error_s, lifecycle):
    with Desk(site) as desk:
        desk.see(True)
        desk.command("shelve", key=KEY, duration_s=3600)
    with Desk(site, clock_error_s) as desk:
        desk.tick()
        assert desk.alarm()["lifecycle"] == lifecycle


def test_a_clock_jump_neither_ends_nor_stretches_a_shelf(site):
    with Desk(site, -1.7e9) as desk:
        desk.command("shelve", key=KEY, duration_s=3600)
        desk.clock_error_s = 0
        desk.tick()
        left = datetime.fromisoformat(desk.alarm()["shelved_until"]) - desk.clock.now()
        assert 3500 < left.total_seconds() <= 3600
    for clock_error_s, is_shelved in [(3000, True), (3700, False)]:
        with Desk(site, clock_error_s) as desk:
            desk.tick()
            assert bool(desk.alarm()) == is_shelved


def test_chatter_flood_and_out_of_service_survive_restarts(site):
    for _ in range(3):
        with Desk(site) as desk:
            desk.see(False)
            desk.see(True)
    with Desk(site) as desk:
        desk.command("out_of_service", key="QS1.incomplete_travel", note="drive removed", by="Li")
        for number in range(8):
            desk.see(True, "bird_nest", "drone", f"f{number}")
    with Desk(site, 60) as desk:
        desk.tick()
        desk.see(True, "bird_nest", "drone", "late")
        desk.see(True, "incomplete_travel", "QS1")
        assert desk.alarm()["chattering"]
        assert [desk.alarm(f"drone.bird_nest.{one}")["held"] for one in ("f6", "f7", "late")] == [
            False,
            True,
            True,
        ]
        assert desk.alarm("QS1.incomplete_travel")["handled"]["note"] == "drive removed"
    with Desk(site, 700) as desk:
        desk.tick()
        assert [event["state"] for event in desk.events()[-4:]] == ["calmed", "released", "released", "ended"]
        assert desk.journal.alarms.summary() == {
            "standing": 10,
            "unacknowledged": 10,
            "silenced": 1,
            "defects": 9,
            "flood": False,
        }


def test_an_alarm_whose_life_record_was_lost_alarms_afresh(site):
    with Desk(site) as desk:
        desk.see(True)
        desk.command("shelve", key=KEY, duration_s=3600)
        desk.store.commit(Batch({("life", KEY): None}))
    with Desk(site) as desk:
        assert desk.alarm()["annunciate"]
        desk.see(False)
        assert desk.alarm()["lifecycle"] == "returned"


def test_an_acknowledgement_meant_for_an_earlier_raise_is_refused(site):
    with Desk(site) as desk:
        desk.see(True)
        seen = desk.alarm()["raised_at"]
        desk.clock_error_s = 1
        desk.see(False)
        desk.see(True)
        assert desk.command("ack", key=KEY, raised_at=seen)["state"] == "refused"
        assert desk.command("ack", key=KEY, raised_at=desk.alarm()["raised_at"])["changed"] == 1


def test_a_whole_asset_spares_its_interlock_and_defects_that_are_put_aside_or_still_to_come(site):
    with Desk(site) as desk:
        assert desk.command("out_of_service", asset="QE1", note="work")["changed"] == 3
        desk.see(True, "interlock_violation", "QE1", "QS1")
        assert desk.alarm("QE1.interlock_violation.QS1")["annunciate"]
        desk.see(True, "bird_nest", "drone", "known")
        desk.command("out_of_service", asset="drone", note="protected until July")
        desk.see(True, "bird_nest", "drone", "new")
        assert desk.alarm("drone.bird_nest.new")["annunciate"]
        assert desk.command("ack", asset="drone")["changed"] == 1
        assert desk.alarm("drone.bird_nest.known")["active"]


def test_an_rtu_and_the_lamp_keep_acknowledged_alarms_and_drop_shelved_and_returned_ones(site):
    def registers():
        return read(take_status({}, desk.journal.alarms.shown.values(), 0), 3, 5, 0)

    with Desk(site) as desk:
        desk.see(True)
        assert registers() == [1, 2, 1 << 6, 1, 0]
        desk.command("ack", key=KEY)
        assert registers() == [1, 2, 1 << 6, 0, 0]
        desk.command("shelve", key=KEY, duration_s=60)
        assert registers() == [0, 0, 0, 0, 1]
        desk.command("unshelve", key=KEY)
        desk.see(False)
        assert registers() == [0, 0, 0, 1, 0]


@pytest.mark.parametrize(
    ("verb", "fields", "cause"),
    [
        ("shelve", {"key": KEY}, "duration_s: Field required"),
        ("shelve", {"key": KEY, "duration_s": 28_801}, "at most 28800 s"),
        ("shelve", {"key": KEY, "duration_s": -1}, "greater than 0"),
        ("out_of_service", {"key": KEY, "note": " "}, "note: "),
        ("ack", {}, "either key or asset"),
        ("ack", {"key": "bay9.camera_lost"}, "no such alarm"),
        ("ack", {"asset": "bay9"}, "no such switch or camera"),
        ("confirm", {}, "unknown command"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(site, verb, fields, cause):
    with Desk(site) as desk:
        desk.see(True)
        before = desk.alarm()
        assert cause in desk.command(verb, **fields)["reason"]
        assert desk.alarm() == before


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=3,
)
SOUND = {"key": KEY, "duration_s": 60, "note": "n", "switch": "QS1", "expect": "open"}
odd_fields = st.dictionaries(
    st.sampled_from([*SOUND, "request_id", "asset", "raised_at", "by", "deadline"]),
    anything
    | st.sampled_from(["a/#", "0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", 1e308, 10**400]),
    max_size=2,
)


def test_fuzzed_commands_never_crash_escape_their_topic_or_hide_an_alarm(site, monkeypatch):
    monkeypatch.setattr("gridvigil.daemon.command_desk.IN_S", 0)
    passing = []
    with Desk(site) as desk:
        monkeypatch.setattr(desk.uplink, "send_once", lambda *message: passing.append(message))
        desk.see(True)

        @settings(max_examples=400)
        @given(
            st.sampled_from(["confirm", *REQUESTS, "", "ACK"]),
            odd_fields,
            st.none() | st.tuples(st.integers(0, 150), st.binary(max_size=4)),
        )
        def fuzz(verb, fields, damage):
            deadline = desk.clock.text(desk.uplink.progress_s + 500)
            number = len(passing) + desk.store.last_number["outbox"]
            payload = json.dumps(SOUND | {"request_id": number, "deadline": deadline} | fields).encode()
            if damage:
                payload = payload[: damage[0]] + damage[1] + payload[damage[0] + 1 :]
            desk.station.listener().hear(f"gridvigil/north/cmd/{verb}", payload, False)
            assert desk.alarm()["active"]

        fuzz()
        replies = passing + [row[1:] for row in desk.store.unsent(0, 10_000) if row[1] != "event"]
    assert {reply["state"] for _, reply in replies} == {"done", "refused"}
    for topic, reply in replies:
        assert not set(topic.removeprefix("reply/")) & set("/+#\0")
        json.dumps(reply, allow_nan=False)
    for topic, reply in passing:
        check_payload(topic, reply)
