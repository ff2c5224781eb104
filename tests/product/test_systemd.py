"""The shipped unit: as systemd reads it, and as systemd runs it."""

import json
import os
import re
import socket
import stat
import subprocess
import sys
import threading

import pytest

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.site_file import load_site
from gridvigil.daemon import service, worker
from gridvigil_bridge.simulators.io_module import SimulatedIoModule
from support.container import UID, Container, needs_container
from support.demo_bay import PICTURES, enrolled_bay, other_bundle, spoil_reference
from support.painted_yard import (
    DRONE,
    paint,
    painted_daemon,
    painted_process,
    painted_view,
    switch_camera,
    write_site,
)
from support.paths import ROOT
from support.serial_rig import PANEL
from support.servers import PATIENCE_S, SnapshotCamera, free_port, wait_for
from support.streams import RtspCamera, write_live_clip

SYSTEMD = ROOT / "systemd"
UNIT = (SYSTEMD / "gridvigil.service").read_text()
RIGHTS = """
import ctypes, json, os, socket
from gridvigil.adapters.system.clock import _libc

def may(action):
    try:
        action()
    except OSError:
        return False
    return True

print(json.dumps({
    "write state": may(lambda: open("/var/lib/gridvigil/x", "w")),
    "listen on 502": may(lambda: socket.socket().bind(("127.0.0.1", 502))),
    "ask the clock": _libc.ntp_adjtime(ctypes.create_string_buffer(512)) >= 0,
    "write elsewhere": may(lambda: open("/open-to-all/x", "w")),
    "read homes": may(lambda: os.listdir("/home/engineer")),
    "open other devices": may(lambda: open("/dev/other", "rb")),
    "see other processes": os.path.exists("/proc/1"),
    "use netlink": may(lambda: socket.socket(socket.AF_NETLINK, socket.SOCK_RAW)),
    "call setuid": may(lambda: os.setuid(os.getuid())),
    "make setuid files": may(lambda: os.chmod("/var/lib/gridvigil/x", 0o4755)),
}))
"""


def analyze(*arguments):
    return subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)


def test_systemd_accepts_the_unit_and_rates_its_exposure_2_5_or_less(tmp_path):
    unit = tmp_path / "gridvigil.service"
    unit.write_text(UNIT.replace("/opt/gridvigil/bin/gridvigil", sys.executable))
    verified = analyze("verify", unit)
    assert (verified.returncode, "gridvigil.service" in verified.stderr) == (0, False)
    rating = analyze("security", "--offline=true", unit).stdout
    assert float(re.search(r"exposure level for \S+ ([\d.]+)", rating)[1]) <= 2.5


def test_the_drivers_of_pluggable_devices_are_loaded_before_the_unit_starts():
    lines = (ROOT / "systemd/gridvigil.service").read_text().splitlines()
    for device, driver in {"ttyUSB": "usbserial", "ttyACM": "cdc_acm", "video4linux": "videodev"}.items():
        assert f"DeviceAllow=char-{device} rw" in lines
        keys = {line.partition("=")[0] for line in lines if f"modprobe@{driver}.service" in line}
        assert keys == {"Wants", "After"}


@pytest.mark.parametrize("example", ["substation", "drone"])
def test_the_example_sites_load_hold_no_password_and_write_where_the_unit_allows(tmp_path, example):
    (tmp_path / "secrets").mkdir()
    for name in ("mqtt", "cameras"):
        (tmp_path / "secrets" / name).write_text("secret\n")
    as_shipped = (SYSTEMD / f"{example}.toml").read_text()
    for text in (as_shipped, re.sub(r"(?m)^# (?=\[|\w+ = )", "", as_shipped)):
        (tmp_path / "site.toml").write_text(text)
        site = load_site(tmp_path / "site.toml")
        assert site.mqtt.plain_password == "secret"
        assert f"StateDirectory={site.state_dir.relative_to('/var/lib')}\n" in UNIT
    assert site.towers or site.modbus_buses


@pytest.fixture
def manager(monkeypatch):
    name = f"gridvigil-test-{os.getpid()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as link:
        link.bind(f"\0{name}")
        link.settimeout(PATIENCE_S)
        monkeypatch.setenv("NOTIFY_SOCKET", f"@{name}")
        yield link


def test_the_daemon_reports_ready_alive_and_stopping_even_without_a_broker(tmp_path, manager):
    with painted_process(write_site(tmp_path, free_port(), DRONE)) as daemon:
        assert {manager.recv(99) for _ in range(3)} == {b"READY=1", b"WATCHDOG=1"}
        daemon.terminate()
        while manager.recv(99) != b"STOPPING=1":
            pass
        assert daemon.wait(PATIENCE_S) == 0


def test_the_watchdog_goes_unfed_while_a_look_hangs(tmp_path, broker, scada, manager, monkeypatch, caplog):
    monkeypatch.setattr(service, "HEALTH_S", 0.1)
    monkeypatch.setattr(worker, "STUCK_S", 0.2)
    running = threading.Event()

    def hanging_view(*settings):
        return lambda frame: running.wait() and painted_view(*settings)(frame)

    with SnapshotCamera(paint("closed")) as camera:
        site = write_site(tmp_path, broker.port, switch_camera(camera.url))
        with painted_daemon(site, make_view=hanging_view):
            wait_for(lambda: "stuck inside the program: bay1" in caplog.text)
            manager.setblocking(False)
            with pytest.raises(BlockingIOError):
                list(iter(lambda: manager.recv(99), None))
            since = scada.mark()
            wait_for(lambda: len(scada.payloads("health", since)) >= 2)
            with pytest.raises(BlockingIOError):
                manager.recv(99)
            running.set()
            manager.settimeout(PATIENCE_S)
            assert manager.recv(99) == b"WATCHDOG=1"


@needs_container
@pytest.mark.parametrize("runtime", ["openvino", "onnx"])
def test_inference_and_serial_access_work_under_the_unit(tmp_path, broker, scada, rtsp_server, runtime):
    box, url = Container(tmp_path / "box"), rtsp_server.url("bay1")
    clips = {end: write_live_clip(tmp_path / f"{end}.mp4", picture) for end, picture in PICTURES.items()}
    variant = load_model("switch", runtime=runtime).variant
    top = f'state_dir = "/var/lib/gridvigil"\nruntime = "{runtime}"'
    write_site(box.root / "etc/gridvigil", broker.port, enrolled_bay(box.state_dir, url), PANEL, top=top)
    with RtspCamera(url, clips) as yard, SimulatedIoModule(tmp_path / "panel") as panel:
        panel.inputs[0] = True
        os.chown(panel.path, 0, 20)  # dialout, as udev leaves a serial port
        panel.path.chmod(0o660)
        with box.booted({"/etc/gridvigil/panel": panel.path.resolve()}):
            assert box.run("systemctl", "start", "gridvigil").returncode == 0, box.log.read_text()
            scada.expect("switch/QS1", position="closed", quality="good")
            assert scada.expect("health")["models"]["switch"]["variant"] == variant
            assert not panel.coils[0]
            yard.showing = "open"
            panel.inputs[0] = False
            scada.expect("switch/QS1", position="open", quality="good")
            evidence = scada.expect("alarm/QS1.unexpected_position")["evidence"]
            wait_for(lambda: panel.coils[0])
            assert box.run("systemctl", "stop", "gridvigil").returncode == 0
            assert box.shows("gridvigil", "Result") == "success", box.log.read_text()
    scada.expect("status", state="stopped")
    assert (box.state_dir / evidence).with_suffix(".json").stat().st_uid == UID


@needs_container
def test_a_failed_self_test_is_never_ready_and_is_not_restarted(tmp_path):
    box = Container(tmp_path / "box")
    spoil_reference(other_bundle(box.root / "opt/bundle"))
    top = 'state_dir = "/var/lib/gridvigil"\nmodels.switch = "/opt/bundle"'
    write_site(
        box.root / "etc/gridvigil", free_port(), switch_camera(f"rtsp://127.0.0.1:{free_port()}"), top=top
    )
    with box.booted():
        assert box.run("systemctl", "start", "gridvigil").returncode != 0
        # With a restart to come it would be `auto-restart`.
        assert [box.shows("gridvigil", name) for name in ("SubState", "ExecMainStatus")] == ["failed", "2"]
    assert "self-test" in box.log.read_text()


@needs_container
def test_the_units_restrictions_take_rights_that_its_user_would_have(tmp_path):
    box = Container(tmp_path / "box")
    box.write("rights.py", RIGHTS)
    box.write("home/engineer/notes", "")
    (box.root / "open-to-all").mkdir()
    (box.root / "open-to-all").chmod(0o777)
    start = "Type=oneshot\nExecStart=/opt/gridvigil/bin/python /rights.py\n"
    box.write("units/plain.service", f"[Service]\nUser=gridvigil\nStateDirectory=gridvigil\n{start}")
    box.write("units/gridvigil.service.d/rights.conf", f"[Service]\nRestart=no\nExecStart=\n{start}")
    # A harmless device that the unit does not list: the kernel's number for /dev/fuse.
    os.mknod(tmp_path / "other", stat.S_IFCHR, os.makedev(10, 229))
    (tmp_path / "other").chmod(0o666)
    with box.booted({"/dev/other": tmp_path / "other"}):
        for unit in ("plain", "gridvigil"):
            assert box.run("systemctl", "start", unit).returncode == 0, box.log.read_text()
    plain, hardened = map(json.loads, re.findall(r"(?m)^\{.*", box.log.read_text()))
    assert {right for right, given in plain.items() if not given} <= {"listen on 502"}
    assert {right for right, given in hardened.items() if given} == {
        "write state",
        "listen on 502",
        "ask the clock",
    }
