import socket
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridvigil_bridge import link
from gridvigil_bridge.mavlink import companion
from gridvigil_bridge.mavlink.companion import Companion
from gridvigil_bridge.mavlink.dialect import Parser, mav
from gridvigil_bridge.mavlink.requests import ESSENTIAL_US, INTERVALS_US, Requests
from gridvigil_bridge.mavlink.texts import PilotTexts, chunks
from gridvigil_bridge.port import Port
from gridvigil_bridge.simulators.autopilot import ReplayedAutopilot, SimulatedAutopilot, northwards
from support.paths import needs_formats
from support.serial_rig import LOGS, heartbeat, packed, position
from support.servers import wait_for


def pose_now(bridge):
    return bridge.telemetry.pose_at(time.monotonic())


@pytest.mark.parametrize("firmware", ["ardupilot", "px4"])
def test_it_speaks_as_the_vehicles_companion_and_never_steers(tmp_path, firmware):
    path, words = tmp_path / "fc", "防振锤损坏: 110kV 城东线 017号塔 大号侧 左相导线"
    with SimulatedAutopilot(path, firmware=firmware, system=42) as aircraft:
        with Companion(Port(str(path), 57600)) as bridge:
            gimbal = wait_for(lambda: (pose := pose_now(bridge)) and pose.gimbal)
            aircraft.shoot("IMG_1.JPG")
            bridge.texts.defect(words)
            (shot,) = wait_for(bridge.telemetry.shots)
            wait_for(lambda: aircraft.texts)
        assert bridge.working
    assert (gimbal.yaw_deg, gimbal.pitch_deg) == pytest.approx((90, -30), abs=0.01)
    assert shot.pose.latitude_deg == pytest.approx(47, abs=0.001)
    assert aircraft.texts[0].replace(" ", "") == words.replace(" ", "")
    assert {(sent.get_srcSystem(), sent.get_srcComponent()) for sent in aircraft.heard} == {(42, 191)}
    kinds = {"HEARTBEAT": ("type", "autopilot"), "COMMAND_LONG": ("command",), "STATUSTEXT": ("severity",)}
    said = {tuple(getattr(sent, field) for field in kinds[sent.get_type()]) for sent in aircraft.heard}
    assert said == {(18, 8), (511,), (4,)}


def test_it_asks_again_after_a_reboot_and_has_no_position_meanwhile(tmp_path, monkeypatch):
    monkeypatch.setattr("gridvigil_bridge.mavlink.requests.RETRY_S", 0.8)
    with (
        SimulatedAutopilot(tmp_path / "fc") as aircraft,
        Companion(Port(str(aircraft.path), 57600)) as bridge,
    ):
        wait_for(lambda: pose_now(bridge))
        aircraft.track = lambda _: None
        wait_for(lambda: not pose_now(bridge))
        aircraft.reboot()
        aircraft.track = northwards
        wait_for(lambda: pose_now(bridge))
        assert bridge.telemetry.clock.reboots == 1


def test_unplugged_in_mid_frame_it_backs_off_and_finds_the_new_port(tmp_path):
    with (
        SimulatedAutopilot(tmp_path / "fc") as aircraft,
        Companion(Port(str(aircraft.path), 57600)) as bridge,
    ):
        wait_for(lambda: pose_now(bridge))
        aircraft.write(packed(position(1))[:17])
        aircraft.unplug()
        unplugged_s = time.monotonic()
        wait_for(lambda: "is not there" in (bridge.problem or ""))
        assert bridge.reconnects <= 1 + (time.monotonic() - unplugged_s) / link.RETRY_S[0]
        wait_for(lambda: not pose_now(bridge))
        aircraft.plug()
        wait_for(lambda: bridge.working and pose_now(bridge))


def test_noise_is_named_and_outlasted(tmp_path, monkeypatch):
    monkeypatch.setattr(companion, "HEARTBEAT_LOST_S", 1.5)
    with (
        SimulatedAutopilot(tmp_path / "fc") as aircraft,
        Companion(Port(str(aircraft.path), 57600)) as bridge,
    ):
        wait_for(lambda: pose_now(bridge))
        aircraft.noisy = True
        wait_for(lambda: "noise" in (bridge.problem or ""))
        aircraft.noisy = False
        wait_for(lambda: bridge.working and pose_now(bridge))
        assert bridge.reconnects
        assert bridge.errors


def test_over_a_device_server_it_answers_no_ground_station_and_beats_only_while_well():
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = Port(f"socket://127.0.0.1:{server.getsockname()[1]}", 57600)
        with Companion(port, is_well=lambda: False), server.accept()[0] as line:
            station = packed(heartbeat(mav.MAV_TYPE_GCS, mav.MAV_AUTOPILOT_INVALID), 255, 190)
            parser, sent = Parser(), []
            line.settimeout(0.1)

            def asked_for_everything():
                line.sendall(station + packed(heartbeat(firmware=mav.MAV_AUTOPILOT_PX4), 7))
                try:
                    sent.extend(parser.feed(line.recv(4096)))
                except TimeoutError:
                    return False
                return len(sent) >= len(INTERVALS_US)

            wait_for(asked_for_everything)
    assert {(one.get_type(), one.get_srcSystem()) for one in sent} == {("COMMAND_LONG", 7)}


@needs_formats
@pytest.mark.parametrize(("log", "marker"), [("ardusub_small.tlog", 0xFD), ("dronekit_flight.tlog", 0xFE)])
def test_a_real_log_on_the_line_is_answered_in_its_own_version(tmp_path, log, marker):
    aircraft = ReplayedAutopilot(tmp_path / "fc", LOGS / log, speed=10)
    with aircraft, Companion(Port(str(aircraft.path), 57600)) as bridge:
        wait_for(lambda: bridge.working and aircraft.heard)
    assert {(one.get_srcSystem(), one.get_srcComponent(), one.get_msgbuf()[0]) for one in aircraft.heard} == {
        (1, 191, marker)
    }


def test_only_essential_messages_are_asked_for_without_end():
    requests = Requests(0)
    rounds = [requests.due(second) for second in range(13)]
    assert [len(asked) for asked in rounds[::3]] == [len(INTERVALS_US)] * 3 + [len(ESSENTIAL_US)] * 2
    assert sum(map(bool, rounds)) == 5
    assert requests.are_ignored(12)


def acknowledgement(result=mav.MAV_RESULT_ACCEPTED):
    return mav.MAVLink_command_ack_message(mav.MAV_CMD_SET_MESSAGE_INTERVAL, result)


def test_ardupilot_is_asked_only_for_what_it_can_schedule_and_not_again_once_it_has_answered():
    requests = Requests(0, mav.MAV_AUTOPILOT_ARDUPILOTMEGA)
    asked = requests.due(0)
    assert INTERVALS_US.keys() - asked.keys() == {158, 263, 265}
    for _ in asked:
        requests.hear(acknowledgement(mav.MAV_RESULT_DENIED), True, 0.1)
    assert [requests.due(second) for second in (3, 6, 9)] == [ESSENTIAL_US] * 3
    assert requests.are_ignored(9)


@pytest.mark.parametrize(
    ("firmware", "message", "is_fault"),
    [
        (mav.MAV_AUTOPILOT_PX4, mav.MAVLink_attitude_message(0, 0, 0, 0, 0, 0, 0), False),
        (mav.MAV_AUTOPILOT_PX4, heartbeat(), True),
        (mav.MAV_AUTOPILOT_ARDUPILOTMEGA, acknowledgement(), False),
        (mav.MAV_AUTOPILOT_ARDUPILOTMEGA, mav.MAVLink_timesync_message(0, 0), True),
    ],
)
def test_the_wire_is_blamed_only_when_nothing_shows_that_it_works(firmware, message, is_fault):
    requests = Requests(0, firmware)
    requests.hear(message, True, 10)
    assert (requests.are_ignored(11), requests.are_answered()) == (is_fault, not is_fault)


def test_a_px4_without_fix_or_clock_is_a_working_link(tmp_path):
    aircraft = SimulatedAutopilot(tmp_path / "fc", track=lambda _: None, firmware="px4")
    with aircraft, Companion(Port(str(aircraft.path), 57600)) as bridge:
        wait_for(lambda: bridge.working or bridge.problem)
        assert (bridge.problem, pose_now(bridge)) == (None, None)


def test_a_burst_of_defects_is_spaced_and_every_one_is_counted():
    texts = PilotTexts()
    texts.hint("Reshoot", 0)
    for number in range(20):
        texts.defect(f"nest {number}")
    told = {second: text.words for second in range(60) if (text := texts.due(second))}
    assert list(told) == [0, 3, 6, 9, 12, 15]
    assert list(told.values()) == [*(f"nest {n}" for n in range(15, 20)), "15 more found: see the alarms"]


def test_a_hint_is_not_repeated_at_once():
    texts, told = PilotTexts(), []
    for second in range(45):
        texts.hint("Reshoot: blurred", second)
        told += [second] if texts.due(second) else []
    assert told == [0, 20, 40]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text("a 塔\x00\n", max_size=200) | st.integers(48, 152).map("a".__mul__))
def test_chunks_hold_whole_characters_and_only_the_last_is_short(words):
    *full, last = parts = chunks(words)
    assert all(len(part) == 50 for part in full)
    assert len(last) < 50 or (len(last) == 50 and not full)
    shown = "".join(part.decode() for part in parts)
    assert shown.isprintable()
    assert "".join(words.replace("\x00", " ").split()).startswith(shown.replace(" ", ""))
