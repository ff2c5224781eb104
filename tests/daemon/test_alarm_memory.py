"""What alarms keep across restarts and clock jumps, and what a request may touch."""

import json
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.store import Batch
from gridvigil.alarms.requests import OPERATOR_REQUESTS
from gridvigil.daemon.links.status import take_status
from gridvigil_bridge.modbus.registers import read
from support.painted_yard import DRONE, switch_camera, write_site
from support.payload_schemas import check_payload
from support.station_rig import StationRig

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
    with StationRig(site) as rig:
        rig.see(True)
        rig.command("shelve", key=KEY, duration_s=3600)
    with StationRig(site, clock_error_s) as rig:
        rig.tick()
        assert rig.alarm()["lifecycle"] == lifecycle


def test_a_clock_jump_neither_ends_nor_stretches_a_shelf(site):
    with StationRig(site, -1.7e9) as rig:
        rig.command("shelve", key=KEY, duration_s=3600)
        rig.clock_error_s = 0
        rig.tick()
        left = datetime.fromisoformat(rig.alarm()["shelved_until"]) - rig.clock.now()
        assert 3500 < left.total_seconds() <= 3600
    for clock_error_s, is_shelved in [(3000, True), (3700, False)]:
        with StationRig(site, clock_error_s) as rig:
            rig.tick()
            assert bool(rig.alarm()) == is_shelved


def test_chatter_flood_and_out_of_service_survive_restarts(site):
    for _ in range(3):
        with StationRig(site) as rig:
            rig.see(False)
            rig.see(True)
    with StationRig(site) as rig:
        rig.command("out_of_service", key="QS1.incomplete_travel", note="drive removed", by="Li")
        for number in range(8):
            rig.see(True, "bird_nest", "drone", f"f{number}")
    with StationRig(site, 60) as rig:
        rig.tick()
        rig.see(True, "bird_nest", "drone", "late")
        rig.see(True, "incomplete_travel", "QS1")
        assert rig.alarm()["chattering"]
        assert [rig.alarm(f"drone.bird_nest.{one}")["held"] for one in ("f6", "f7", "late")] == [
            False,
            True,
            True,
        ]
        assert rig.alarm("QS1.incomplete_travel")["handled"]["note"] == "drive removed"
    with StationRig(site, 700) as rig:
        rig.tick()
        assert [event["state"] for event in rig.events()[-4:]] == ["calmed", "released", "released", "ended"]
        assert rig.alarms.summary() == {
            "standing": 10,
            "unacknowledged": 10,
            "silenced": 1,
            "defects": 9,
            "flood": False,
        }


def test_an_alarm_whose_life_record_was_lost_alarms_afresh(site):
    with StationRig(site) as rig:
        rig.see(True)
        rig.command("shelve", key=KEY, duration_s=3600)
        rig.store.commit(Batch({("life", KEY): None}))
    with StationRig(site) as rig:
        assert rig.alarm()["annunciate"]
        rig.see(False)
        assert rig.alarm()["lifecycle"] == "returned"


def test_an_acknowledgement_meant_for_an_earlier_raise_is_refused(site):
    with StationRig(site) as rig:
        rig.see(True)
        seen = rig.alarm()["raised_at"]
        rig.clock_error_s = 1
        rig.see(False)
        rig.see(True)
        assert rig.command("ack", key=KEY, raised_at=seen)["state"] == "refused"
        assert rig.command("ack", key=KEY, raised_at=rig.alarm()["raised_at"])["changed"] == 1


def test_a_whole_asset_spares_its_interlock_and_defects_that_are_put_aside_or_still_to_come(site):
    with StationRig(site) as rig:
        assert rig.command("out_of_service", asset="QE1", note="work")["changed"] == 5
        rig.see(True, "interlock_violation", "QE1", "QS1")
        assert rig.alarm("QE1.interlock_violation.QS1")["annunciate"]
        rig.see(True, "bird_nest", "drone", "known")
        rig.command("out_of_service", asset="drone", note="protected until July")
        rig.see(True, "bird_nest", "drone", "new")
        assert rig.alarm("drone.bird_nest.new")["annunciate"]
        assert rig.command("close", asset="drone")["changed"] == 1
        assert rig.alarm("drone.bird_nest.known")["active"]


def test_an_rtu_and_the_lamp_keep_acknowledged_alarms_and_drop_shelved_and_returned_ones(site):
    def registers():
        return read(take_status({}, rig.alarms.shown.values(), 0), 3, 5, 0)

    with StationRig(site) as rig:
        rig.see(True)
        assert registers() == [1, 2, 1 << 6, 1, 0]
        rig.command("ack", key=KEY)
        assert registers() == [1, 2, 1 << 6, 0, 0]
        rig.command("shelve", key=KEY, duration_s=60)
        assert registers() == [0, 0, 0, 0, 1]
        rig.command("unshelve", key=KEY)
        rig.see(False)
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
        ("close", {"key": KEY}, "only a defect is closed"),
        ("accept", {"switch": "QS9", "position": "open"}, "no such switch"),
        ("accept", {"switch": "QS1", "position": "ajar"}, "'open' or 'closed'"),
        ("confirm", {}, "unknown command"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(site, verb, fields, cause):
    with StationRig(site) as rig:
        rig.see(True)
        before = rig.alarm()
        assert cause in rig.command(verb, **fields)["reason"]
        assert rig.alarm() == before


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=3,
)
SOUND = {"key": KEY, "duration_s": 60, "note": "n", "switch": "QS1", "position": "open", "from_seq": 10**6}
odd_fields = st.dictionaries(
    st.sampled_from([*SOUND, "request_id", "asset", "raised_at", "by", "deadline", "evidence", "series"]),
    anything
    | st.sampled_from(["a/#", "0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", 1e308, 10**400]),
    max_size=2,
)


def test_fuzzed_commands_never_crash_escape_their_topic_or_hide_an_alarm(site, monkeypatch):
    monkeypatch.setattr("gridvigil.daemon.commands.IN_S", 0)
    passing = []
    with StationRig(site) as rig:
        monkeypatch.setattr(rig.uplink, "send_once", lambda *message: passing.append(message))
        rig.see(True)

        @settings(max_examples=400)
        @given(
            st.sampled_from(["confirm", *OPERATOR_REQUESTS, "resend", "evidence", "", "ACK"]),
            odd_fields,
            st.none() | st.tuples(st.integers(0, 150), st.binary(max_size=4)),
        )
        def fuzz(verb, fields, damage):
            deadline = rig.clock.text(rig.uplink.progress_s + 500)
            number = len(passing) + rig.store.last_number["outbox"]
            payload = json.dumps(SOUND | {"request_id": number, "deadline": deadline} | fields).encode()
            if damage:
                payload = payload[: damage[0]] + damage[1] + payload[damage[0] + 1 :]
            rig.listener().hear(f"gridvigil/north/cmd/{verb}", payload, False)
            assert rig.alarm()["active"]

        fuzz()
        replies = passing + [row[1:] for row in rig.store.unsent(0, 10_000) if row[1] != "event"]
    assert {reply["state"] for _, reply in replies} == {"done", "refused"}
    for topic, reply in replies:
        assert not set(topic.removeprefix("reply/")) & set("/+#\0")
        json.dumps(reply, allow_nan=False)
    for topic, reply in passing:
        check_payload(topic, reply)
