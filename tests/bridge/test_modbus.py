import os
import select
import socket
import time
from contextlib import ExitStack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pymodbus.client import ModbusTcpClient

from gridvigil_bridge import link
from gridvigil_bridge.line import open_line
from gridvigil_bridge.modbus import client, registers, rtu
from gridvigil_bridge.modbus.client import Bit, IoClient
from gridvigil_bridge.modbus.registers import Status, SwitchStatus
from gridvigil_bridge.modbus.server import MAX_CLIENTS, RtuServer, TcpServer
from gridvigil_bridge.port import Port
from gridvigil_bridge.simulators.io_module import SimulatedIoModule
from gridvigil_bridge.simulators.rtu_master import SimulatedRtu
from support.servers import wait_for

CONTACT, LAMP = Bit(1, 3), Bit(1, 2, is_coil=True)
READ_ONE_REGISTER = bytes.fromhex("01 03 0000 0001 840a")


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(link, "RETRY_S", (0.1,))
    monkeypatch.setattr(client, "POLL_S", 0.02)


def port_of(device):
    return Port(str(device.path), 19200, "even")


def closed_switch(now_s=None):
    now_s = time.monotonic() if now_s is None else now_s
    switch = SwitchStatus(2, "good", now_s - 1, now_s + 2, ["contact_mismatch"])
    return Status(now_s, {2: switch}, {"contact_mismatch": 1, "bird_nest": 2, "some_new_kind": 1}, "major")


@pytest.fixture
def tcp_address():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()


def test_the_map_is_where_the_manual_says():
    values = registers.read(closed_switch(70_000.5), 0, 25, 70_000.5)
    assert values[:10] == [1, 70_000 - 65_536, 1, 4, 2, 0x8028, 0, 0, 0, 0]
    assert values[10:15] == [3, 0, 3, 65535, 0]
    assert values[20:] == [2, 2, 2, 1, 0x0008]
    assert registers.read(closed_switch(0), 21, 2, 0) == [2, 2]
    assert registers.read(Status(), 9999, 2, 0) is None


def test_a_position_stops_reading_as_good_though_no_new_status_comes():
    assert registers.read(closed_switch(100), 20, 4, 102.5) == [3, 0, 2, 3]
    hung = Status(100, {1: SwitchStatus(2, "good", 100, valid_until_s=1000)})
    assert registers.read(hung, 1, 2, 104) == [100, 0]
    assert registers.read(hung, 10, 2, 104) == [3, 0]
    doubtful = Status(100, {1: SwitchStatus(1, "questionable", 100, valid_until_s=1000)})
    assert registers.read(doubtful, 10, 3, 100) == [3, 1, 1]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.binary(max_size=600), st.integers(0, 8), st.sampled_from([b"", b"\x01\x10\x00\x00\x00\x70\xe0"]))
def test_a_frame_is_found_behind_noise_and_half_frames(noise, split, long_half_frame):
    frames = rtu.Frames(1, requests=True)
    parts = noise, long_half_frame, READ_ONE_REGISTER[:split], READ_ONE_REGISTER[split:]
    assert [frame for part in parts for frame in frames.feed(part)] == [READ_ONE_REGISTER[:-2]]


def test_contacts_are_read_and_the_lamp_follows_even_after_a_power_cut(tmp_path, monkeypatch):
    monkeypatch.setattr(client, "REWRITE_S", 0.2)
    lit = False
    with SimulatedIoModule(tmp_path / "io") as module:
        with IoClient("panel", port_of(module), [CONTACT, Bit(1, 12), LAMP], {LAMP: lambda: lit}) as bus:
            wait_for(lambda: bus.value(CONTACT) is False)
            module.inputs[3] = lit = True
            wait_for(lambda: bus.value(CONTACT) and bus.value(LAMP))
            assert bus.value(Bit(1, 12)) is False
            module.coils[2] = False
            wait_for(lambda: module.coils[2])
            lit = False
        assert module.coils == [False] * 16


@pytest.mark.parametrize(
    ("mishap", "words"), [("unplug", "unplugged"), ("noisy", "noise"), ("halves_replies", "noise")]
)
def test_a_bad_line_is_reported_gives_no_contact_and_recovers(tmp_path, mishap, words):
    module = SimulatedIoModule(tmp_path / "io")
    with module, IoClient("panel", port_of(module), [CONTACT], {}, timeout_s=0.1) as bus:
        wait_for(lambda: bus.working)
        module.unplug() if mishap == "unplug" else setattr(module, mishap, True)
        wait_for(lambda: words in (bus.problem or "") and bus.reconnects)
        assert bus.value(CONTACT) is None
        module.plug() if mishap == "unplug" else setattr(module, mishap, False)
        wait_for(lambda: bus.working and bus.value(CONTACT) is False)


def test_a_dead_unit_is_named_and_the_others_go_on(tmp_path):
    module = SimulatedIoModule(tmp_path / "io")
    with module, IoClient("panel", port_of(module), [CONTACT, Bit(9, 0)], {}, timeout_s=0.1) as bus:
        wait_for(lambda: bus.problem == "unit 9 does not answer")
        module.inputs[3] = True
        wait_for(lambda: bus.value(CONTACT))
        assert bus.value(Bit(9, 0)) is None


@pytest.mark.parametrize("echoes", [False, True])
@pytest.mark.parametrize("contacts", [[], [CONTACT]], ids=["a lamp alone", "with a contact"])
def test_an_adapters_echo_does_not_pass_for_a_dead_modules_answer(tmp_path, monkeypatch, echoes, contacts):
    monkeypatch.setattr(client, "REWRITE_S", 0.1)
    module = SimulatedIoModule(tmp_path / "io")
    module.echoes, module.powered = echoes, False
    with module, IoClient("panel", port_of(module), contacts, {LAMP: lambda: True}, timeout_s=0.15) as bus:
        wait_for(lambda: bus.problem == "unit 1 does not answer")
        module.powered = True
        wait_for(lambda: bus.working and module.coils[2])
        module.powered = False
        wait_for(lambda: bus.problem == "unit 1 does not answer")


def test_a_wrong_address_and_a_busy_port_are_named(tmp_path):
    with SimulatedIoModule(tmp_path / "io") as module:
        with IoClient("panel", port_of(module), [Bit(1, 99)], {}) as bus:
            wait_for(lambda: bus.problem == "unit 1 refuses: it has no such address")
        with open_line(port_of(module)), IoClient("panel", port_of(module), [CONTACT], {}) as bus:
            wait_for(lambda: "in use by another program" in (bus.problem or ""))


def test_an_rtu_reads_the_map_through_noise_and_a_replugged_adapter(tmp_path):
    master = SimulatedRtu(tmp_path / "rtu", unit=5)
    with master, RtuServer(port_of(master), 5, closed_switch, silence_s=0.6) as server:
        wait_for(lambda: master.registers[20:23] == [2, 2, 2])
        master.noisy = True
        wait_for(lambda: "only noise" in (server.problem or "") and not master.registers)
        master.noisy = False
        master.plug()
        wait_for(lambda: server.working and master.registers)


def test_on_a_shared_bus_it_answers_only_its_own_unit_and_refuses_writes():
    ours, theirs = os.openpty()
    write_coil = bytes.fromhex("01 05 0000 ff00 8c3a")
    other_unit = bytes.fromhex("02 03 0000 0001 8439")

    def exchange(request):
        os.write(ours, request)
        return select.select([ours], [], [], 0.3)[0] and os.read(ours, 256)

    with RtuServer(Port(os.ttyname(theirs), 19200), 1, closed_switch, silence_s=60):
        wait_for(lambda: exchange(other_unit + READ_ONE_REGISTER) == bytes.fromhex("01 03 02 0001 7984"))
        wait_for(lambda: exchange(write_coil) == bytes.fromhex("01 85 01 8350"))
        assert not exchange(other_unit)
    os.close(ours)
    os.close(theirs)


def test_a_stock_tcp_client_reads_and_cannot_write(tcp_address):
    with TcpServer(tcp_address, 1, closed_switch) as server:
        wait_for(lambda: server.working)
        with ModbusTcpClient(tcp_address[0], port=tcp_address[1]) as master:
            writes = master.write_register(20, 1), master.write_registers(20, [1]), master.write_coil(0, True)
            assert [reply.exception_code for reply in writes] == [1, 1, 1]
            assert master.read_input_registers(20, count=3).registers == [2, 2, 2]
            assert len(master.read_holding_registers(0, count=125, device_id=255).registers) == 125
            assert master.read_input_registers(9999, count=2).exception_code == 2
            assert master.read_input_registers(0, device_id=2).exception_code == 11


def test_idle_and_foreign_tcp_clients_do_not_lock_out_the_rtu(tcp_address):
    with TcpServer(tcp_address, 1, closed_switch) as server, ExitStack() as stack:
        wait_for(lambda: server.working)
        oldest, *_, browser, master = (
            stack.enter_context(socket.create_connection(tcp_address, timeout=20))
            for _ in range(MAX_CLIENTS + 1)
        )
        assert oldest.recv(1) == b""
        browser.sendall(b"GET / HTTP/1.1\r\n\r\n")
        assert browser.recv(1) == b""
        master.sendall(bytes.fromhex("0007 0000 0006 01 04 0000 007e  0008 0000"))
        assert master.recv(99) == bytes.fromhex("0007 0000 0003 01 84 03")
        master.sendall(bytes.fromhex("0006 01 04 0000 0001"))
        assert master.recv(99) == bytes.fromhex("0008 0000 0005 01 04 02 0001")


def test_a_taken_tcp_port_is_reported_and_tried_again(tcp_address):
    with socket.create_server(tcp_address) as squatter, TcpServer(tcp_address, 1, Status) as server:
        wait_for(lambda: "already in use" in (server.problem or ""))
        squatter.close()
        wait_for(lambda: server.working)
