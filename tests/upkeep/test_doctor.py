"""`gridvigil doctor`, on a sound site and on one where everything is wrong."""

import json
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from gridvigil.adapters.inference.saturation import openvino_saturates
from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.store import Batch, Store
from gridvigil.adapters.system.local_socket import read_live
from gridvigil.upkeep import broker_probe
from gridvigil.upkeep.doctor import examine
from gridvigil_bridge.simulators.autopilot import SimulatedAutopilot
from gridvigil_bridge.simulators.io_module import SimulatedIoModule
from support.demo_bay import PICTURES, enrolled_bay, other_bundle, spoil_reference
from support.iec104_master import Master
from support.painted_yard import DRONE, painted_daemon, switch_camera, write_site
from support.serial_rig import PANEL
from support.servers import PATIENCE_S, Mosquitto, SnapshotCamera, free_port, wait_for
from support.subscriber import Subscriber

AUTOPILOT = '[autopilot]\nport = "autopilot"\n'


def results(site_file, test_alarm=False):
    found = examine(load_site(site_file), site_file, test_alarm=test_alarm)
    return {each.part: (each.state, each.message) for each in found}


def test_a_sound_site_passes_and_the_test_alarm_leaves_nothing_behind(tmp_path, broker, scada, monkeypatch):
    monkeypatch.setattr(broker_probe, "TEST_ALARM_S", 0)
    with (
        SnapshotCamera(PICTURES["open"]) as camera,
        SnapshotCamera(np.zeros_like(PICTURES["open"])) as capped,
        SimulatedIoModule(tmp_path / "panel") as panel,
        SimulatedAutopilot(tmp_path / "autopilot"),
    ):
        panel.coils[0] = True
        bays = (
            enrolled_bay(tmp_path / "state", camera.url),
            enrolled_bay(tmp_path / "elsewhere", camera.url, "bay2", "QS2"),
            switch_camera(capped.url, "bay3", "QS3"),
        )
        found = results(write_site(tmp_path, broker.port, *bays, PANEL, AUTOPILOT), test_alarm=True)
        assert panel.coils[0]
    assert found["model switch"][0] == ("warning" if openvino_saturates() else "ok")
    for part in ("broker", "test alarm", "camera bay1", "link panel", "link autopilot"):
        assert found[part][0] == "ok", found
    assert found["switch QS1"] == ("ok", "open: as enrolled")
    assert (found["switch QS2"][0], "not commissioned" in found["switch QS2"][1]) == ("warning", True)
    assert found["camera bay3"] == ("failed", "picture too dark")
    scada.expect("alarm/north.test", state="cleared")
    assert [(m.payload["state"], m.payload["test"]) for m in scada.messages] == [
        ("raised", True),
        ("cleared", True),
    ]
    with Subscriber(broker.port) as late:
        late.send("reply/end", {})
        late.expect("reply/end")
    assert len(late.messages) == 1


def test_beside_a_daemon_it_takes_neither_its_port_nor_its_place_at_the_broker(
    tmp_path, broker, scada, monkeypatch
):
    monkeypatch.setattr("gridvigil.daemon.service.HEALTH_S", 0.1)
    with SnapshotCamera(PICTURES["closed"]) as camera, SimulatedIoModule(tmp_path / "panel"):
        site_file = write_site(tmp_path, broker.port, switch_camera(camera.url), PANEL)
        with painted_daemon(site_file):
            wait_for(
                lambda: (
                    (health := read_live(tmp_path / "state").health) and health["links"]["panel"]["working"]
                )
            )
            found = results(site_file)
        scada.expect("status", state="stopped")
    assert [found[part][0] for part in ("daemon", "broker rights", "link panel")] == ["ok"] * 3
    assert [status["state"] for status in scada.payloads("status")] == ["online", "stopped"]


@pytest.mark.parametrize(
    ("version", "right", "verdict"),
    [("5", "read", "failed"), ("3.1.1", "read", "failed"), ("5", "write", "warning")],
)
def test_a_test_alarm_passes_only_if_it_comes_back(tmp_path, monkeypatch, version, right, verdict):
    monkeypatch.setattr(broker_probe, "TEST_ALARM_S", 0)
    monkeypatch.setattr("gridvigil.adapters.scada.read_back.PATIENCE_S", 0.3)
    (tmp_path / "acl").write_text(f"topic {right} #\n")
    with Mosquitto(tmp_path, f"allow_anonymous true\nacl_file {tmp_path}/acl") as broker:
        site_file = write_site(tmp_path, broker.port, mqtt=f'version = "{version}"')
        state, message = results(site_file, test_alarm=True)["test alarm"]
        assert results(site_file)["broker rights"][0] == "warning"
    assert (state, "ACL" in message) == (verdict, True)


def test_every_fault_is_named_in_one_run_without_a_password(tmp_path):
    spoil_reference(other_bundle(tmp_path / "bundle"))
    (tmp_path / "file").write_text("")
    top = 'state_dir = "file/state"\ntowers = "none.csv"\nmodels.switch = "bundle"'
    camera = switch_camera(f"rtsp://admin:hunter2@127.0.0.1:{free_port()}/a")
    site_file = write_site(tmp_path, free_port(), camera, PANEL, AUTOPILOT, top=top)
    command = [Path(sys.executable).with_name("gridvigil"), "doctor", "--json", site_file]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_S)
    failed = {
        f["part"]: f["message"] for f in map(json.loads, done.stdout.splitlines()) if f["state"] == "failed"
    }
    assert (done.returncode, done.stderr) == (1, "")
    causes = {
        "model switch": "self-test",
        "towers": "No such file",
        "disk": "cannot be written",
        "broker": "refused",
        "camera bay1": "refused",
        "link panel": "unplugged",
        "link autopilot": "unplugged",
    }
    assert failed.keys() == causes.keys()
    assert all(cause in failed[part] for part, cause in causes.items()), failed
    assert "hunter2" not in done.stdout


def test_a_flipped_bit_in_a_state_record_fails(tmp_path, broker):
    site_file, database = write_site(tmp_path, broker.port), tmp_path / "state" / "state.db"
    database.parent.mkdir()
    with closing(Store(database.parent)) as store:
        store.commit(Batch({("counter", "event"): {"series": "s", "seq": 4}}))
    assert results(site_file)["state"][0] == "ok"
    database.write_bytes(database.read_bytes().replace(b'"seq": 4', b'"seq": 5'))
    assert results(site_file)["state"] == ("failed", "state.db: a stored value is damaged")


def test_sparkplug_and_iec_104_are_ok_only_once_the_daemon_has_proved_them(tmp_path, monkeypatch):
    def states():
        found = results(site_file)
        return found["sparkplug"][0], found["iec104"][0]

    monkeypatch.setattr("gridvigil.daemon.service.HEALTH_S", 0.1)
    monkeypatch.setattr("gridvigil.adapters.scada.read_back.PATIENCE_S", 0.3)
    (tmp_path / "acl").write_text("topic readwrite gridvigil/#\n")
    port = free_port()
    station = f'[iec104]\nhost = "127.0.0.1"\nport = {port}\nmasters = "127.0.0.1"\nslots.drone = 1\n'
    with Mosquitto(tmp_path, f"allow_anonymous true\nacl_file {tmp_path}/acl") as broker:
        site_file = write_site(tmp_path, broker.port, DRONE, station, top='sparkplug.group = "grid"')
        monkeypatch.setattr("gridvigil.upkeep.doctor.tasks_of", lambda _: [])
        assert states() == ("warning", "warning")
        with painted_daemon(site_file):
            wait_for(lambda: states() == ("failed", "warning"))
            with Master(port):
                wait_for(lambda: states() == ("failed", "ok"))
