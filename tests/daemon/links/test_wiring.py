"""Modbus and MAVLink, from the site file to a real broker."""

import socket
import time

import psutil
import pytest
from pymodbus.client import ModbusTcpClient

from gridvigil.core.alarm_kinds import SEVERITY
from gridvigil.core.findings import Finding
from gridvigil.core.link_settings import Autopilot, WiredContact
from gridvigil.daemon.links.aircraft import Aircraft
from gridvigil.lines.pilot_words import defect_words, hint_words
from gridvigil.switches.state.link_watch import ContactWatch, LinkWatch
from gridvigil_bridge.mavlink.poses import Gimbal, Shot, VehiclePose
from gridvigil_bridge.modbus.registers import ALARM_BITS
from gridvigil_bridge.simulators.autopilot import SimulatedAutopilot
from gridvigil_bridge.simulators.io_module import SimulatedIoModule
from gridvigil_bridge.simulators.rtu_master import SimulatedRtu
from support.painted_yard import (
    DRONE,
    paint,
    painted_check,
    painted_daemon,
    painted_process,
    photo_bytes,
    switch_camera,
    write_site,
)
from support.servers import SnapshotCamera, free_port, wait_for

PANEL = """
[[modbus_buses]]
name = "panel"
port = "io"
contacts = [{ switch = "QS1", open = 0, closed = 1 }]
lamps = [{ coil = 0, severity = "major" }, { coil = 1, severity = "critical", invert = true }]
"""
SERVER = """
[modbus_server]
slots = {{ QS1 = 2 }}
rtu = {{ port = "rtu" }}
tcp = {{ host = "127.0.0.1", port = {port} }}
"""


def test_a_contact_that_disagrees_reaches_scada_the_lamp_and_the_rtu(tmp_path, broker, scada, monkeypatch):
    monkeypatch.setattr("gridvigil.switches.state.switch_watch.CONTACT_LAG_S", 0.3)
    monkeypatch.setattr("gridvigil.switches.state.link_watch.RECOVERED_S", 0.3)
    module, rtu = SimulatedIoModule(tmp_path / "io"), SimulatedRtu(tmp_path / "rtu")
    module.inputs[:2] = True, False
    with module, rtu, SnapshotCamera(paint("closed")) as camera:
        tables = switch_camera(camera.url), PANEL, SERVER.format(port=free_port())
        with painted_daemon(write_site(tmp_path, broker.port, *tables)):
            scada.expect("alarm/QS1.contact_mismatch", message="QS1 looks closed, but its contact says open")
            # The view is not commissioned, so the position that an RTU may trust is still 3.
            wait_for(
                lambda: rtu.registers[20:25] == [3, 1, 2, 0, 1 << 3] and module.coils[:2] == [True, True]
            )
            module.unplug()
            scada.expect("alarm/north.link_fault.panel", state="raised")
            assert not scada.payloads("event", kind="contact_mismatch", state="cleared")
            module.inputs[:2] = False, True
            module.plug()
            for kind in ("contact_mismatch", "link_fault"):
                scada.expect("event", kind=kind, state="cleared")
            wait_for(lambda: rtu.registers[2:6] == [1, 0, 0, 0] and module.coils[:2] == [False, True])
        assert module.coils[:2] == [True, False], "a stopped daemon must not say that all is well"


def test_gridvigil_run_serves_only_its_address_and_outlasts_absent_ports(tmp_path, broker, scada):
    port = free_port()
    with SnapshotCamera(paint("closed")) as camera:
        tables = switch_camera(camera.url), PANEL, SERVER.format(port=port), '[autopilot]\nport = "fc"'
        site = write_site(tmp_path, broker.port, *tables)
        with painted_process(site) as process:
            for link in ("panel", "modbus-rtu", "autopilot"):
                assert "is not there" in scada.expect(f"alarm/north.link_fault.{link}")["reason"]
            listening = [one.laddr for one in psutil.Process(process.pid).net_connections() if not one.raddr]
            assert listening == [("127.0.0.1", port)]
            with ModbusTcpClient("127.0.0.1", port=port) as master:
                beat = master.read_input_registers(1).registers
                wait_for(lambda: master.read_input_registers(21, count=2).registers == [1, 2])
                camera.picture = paint("dark")
                wait_for(lambda: master.read_input_registers(20, count=3).registers == [3, 0, 2])
                wait_for(lambda: master.read_input_registers(1).registers != beat)
            process.terminate()
            assert process.wait(20) == 0
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", port))
        with painted_daemon(write_site(tmp_path, broker.port, switch_camera(camera.url))):
            wait_for(lambda: len(scada.payloads("event", kind="link_fault", state="cleared")) == 3)


def test_the_pilot_hears_of_a_defect_and_is_asked_to_reshoot(tmp_path, broker, scada, monkeypatch):
    monkeypatch.setattr("gridvigil_bridge.mavlink.texts.GAP_S", 0.1)
    monkeypatch.setattr("gridvigil_bridge.mavlink.texts.HINT_WORTH_S", 40)
    hidden = [Finding("damper", "unknown", 0.5, (0, 0, 9, 9), reason="partly hidden")]
    checks = {"damper": lambda model: lambda photo: painted_check(model)(photo) or hidden}
    (folder := tmp_path / "incoming").mkdir()
    site = write_site(tmp_path, broker.port, DRONE, '[autopilot]\nport = "fc"')
    with SimulatedAutopilot(tmp_path / "fc", firmware="px4") as aircraft, painted_daemon(site, checks=checks):
        assert aircraft.streaming.wait(40)
        aircraft.shoot("a.jpg")
        (folder / "a.jpg").write_bytes(photo_bytes(1))
        (folder / "b.jpg").write_bytes(photo_bytes(2, damaged=False))
        wait_for(lambda: len(aircraft.texts) == 2)
    assert set(aircraft.texts) == {"Damaged damper found", "Reshoot: damper hidden, try another angle"}
    assert "HEARTBEAT" in {message.get_type() for message in aircraft.heard}


def test_a_photo_gets_a_captures_pose_only_where_no_other_can_be_meant(monkeypatch):
    aircraft = Aircraft(Autopilot(port="fc"), lambda: True, told=())

    def latitude(name, saved_s, *shots):
        poses = [
            Shot(0, at_s, VehiclePose(at_s, 8, 540, 40, 0, Gimbal(90, -30)), file) for at_s, file in shots
        ]
        monkeypatch.setattr(aircraft.link.telemetry, "shots", lambda: poses)
        pose = aircraft.capture_pose(name, saved_s)
        return pose and pose.aircraft.latitude

    assert latitude("100/a.jpg", 60, (10, "A.JPG"), (59, "B.JPG")) == 10
    assert latitude("a.jpg", 60, (10, None), (59, None), (70, None)) == 59
    assert latitude("a.jpg", 60, (57, None), (59, None)) is None
    assert latitude("a.jpg", 60, (59, "B.JPG")) is latitude("a.jpg", 60, (50, None)) is None
    assert aircraft.pose_at(time.monotonic()) is None


def test_a_defects_text_names_every_tower_that_it_may_be_at():
    assert (
        defect_words({"kind": "bird_nest", "tower": "17", "or_tower": "18"}) == "Bird nest at tower 17 or 18"
    )
    assert defect_words({"kind": "camera_lost"}) is None


def test_video_gets_no_hint_for_what_is_merely_leaving_the_picture():
    cut = [Finding("damper", "unknown", 0.5, (0, 0, 9, 9), reason="cut by the frame")]
    assert hint_words(cut, from_video=False) == "Reshoot: damper cut off, centre it"
    assert hint_words(cut, from_video=True) is None


@pytest.mark.parametrize(
    ("wiring", "values", "position"),
    [
        ({"closed": 0}, [True], "closed"),
        ({"closed": 0}, [False], "open"),
        ({"open": 0}, [True], "open"),
        ({"open": 0, "closed": 1}, [False, True], "closed"),
        ({"open": 0, "closed": 1}, [False, False], None),
        ({"open": 0, "closed": 1}, [True, None], None),
    ],
)
def test_contacts_give_a_position(wiring, values, position):
    contact = ContactWatch(WiredContact(switch="QS1", **wiring), travel_s=15)
    contact.hear(values, 0)
    assert contact.position == position


def test_contacts_that_stay_alike_for_longer_than_a_travel_are_a_fault():
    contact = ContactWatch(WiredContact(switch="QS1", open=0, closed=1), travel_s=15)
    assert contact.hear([False, False], 0) == contact.hear([False, False], 19) == []
    assert [one.present for one in contact.hear([False, False], 20) + contact.hear([True, False], 21)] == [
        True,
        False,
    ]


def test_a_link_alarm_clears_only_once_the_link_has_worked_for_a_while():
    watch = LinkWatch("north", "panel")
    states = [(None, False), ("unplugged", False), (None, True), (None, True)]
    said = [[one.present for one in watch.conditions(*state, now_s)] for now_s, state in enumerate(states)]
    assert said == [[], [True], [], [False]]


def test_every_kind_of_alarm_has_its_own_bit_in_the_register_map():
    assert len({ALARM_BITS[kind] for kind in SEVERITY}) == len(SEVERITY)
