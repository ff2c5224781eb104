"""One file moves a running box to another."""

import stat
import zipfile

import pytest
from typer.testing import CliRunner

from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.adapters.storage.history import read_history
from gridvigil.adapters.system.local_socket import read_live, send_command
from gridvigil.cli.main import app
from gridvigil.core.errors import ConfigurationError
from gridvigil.switches.confirmations import Enrolment
from support.painted_yard import DRONE, paint, painted_daemon, switch_camera, write_site
from support.servers import SnapshotCamera, free_port
from support.station_rig import StationRig


def gridvigil(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_running_box_moves_whole(tmp_path, broker, scada):
    old, new, backup = tmp_path / "old", tmp_path / "new", tmp_path / "north.zip"
    (old / "secrets").mkdir(parents=True)
    (old / "secrets" / "bay1").write_text("p@ss")
    (old / "towers.csv").write_text("tower,lat,lon\nT1,30.5,114.3\n")
    with SnapshotCamera(paint("open")) as camera:
        table = switch_camera(camera.url, camera='username = "u"\npassword_file = "secrets/bay1"')
        site = write_site(old, broker.port, table, top='towers = "towers.csv"')
        Enrolments(old / "state").save("bay1", camera.url, Enrolment())
        with painted_daemon(site):
            alarm = scada.expect("alarm/QS1.unexpected_position")
            send_command(old / "state", "ack", {"asset": "QS1", "by": "Li"})
            gridvigil("backup", site, backup)
            events = list(read_history(old / "state"))
            with pytest.raises(ConfigurationError, match="another gridvigil is running"):
                gridvigil("restore", site, backup, "--force")
        scada.expect("status", state="stopped")
        gridvigil("restore", new / "site.toml", backup)
        assert list(read_history(new / "state")) == events
        since = scada.mark()
        with painted_daemon(new / "site.toml"):
            scada.expect("switch/QS1", since, position="open", quality="good")
            assert scada.expect("alarm/QS1.unexpected_position", since)["handled"]["by"] == "Li"
            assert "restored" in scada.expect("event", since, kind="series")["reason"]
    for name in ("site.toml", "secrets/bay1", "towers.csv", f"state/{alarm['evidence']}"):
        assert (new / name).read_bytes() == (old / name).read_bytes()
    assert {stat.S_IMODE(path.stat().st_mode) for path in (backup, new / "secrets" / "bay1")} == {0o600}


@pytest.fixture
def box(tmp_path):
    (folder := tmp_path / "box" / "state" / "evidence").mkdir(parents=True)
    (folder / "000000001-a.jpg").write_bytes(b"first picture")
    gridvigil("backup", write_site(tmp_path / "box", 1, DRONE), tmp_path / "north.zip")
    (folder / "000000002-b.jpg").write_bytes(b"second picture")
    return write_site(tmp_path / "box", 2, DRONE)


@pytest.mark.parametrize("is_same_box", [True, False])
def test_going_back_to_a_backup_keeps_the_boxs_later_events_on_record(tmp_path, is_same_box):
    def run(folder, *sights):
        folder.mkdir(exist_ok=True)
        with StationRig(load_site(write_site(folder, 1, DRONE))) as rig:
            for present in sights:
                rig.see(present, asset="drone")
        return list(read_history(folder / "state"))

    early = run(tmp_path / "a", True)
    gridvigil("backup", tmp_path / "a" / "site.toml", tmp_path / "north.zip")
    used = tmp_path / ("a" if is_same_box else "b")
    late = run(used, False, True, False)
    gridvigil("restore", used / "site.toml", tmp_path / "north.zip", "--force")
    kept = late if is_same_box else early
    assert list(read_history(used / "state")) == kept
    after = run(used, False)
    assert after[: len(kept)] == kept
    assert [event["state"] for event in after[len(kept) :]] == ["started", "cleared"]


@pytest.mark.parametrize(
    ("box_name", "max_shelve_s", "silenced"),
    [("old", 600, ["bay1"]), ("new", 600, ["bay1", "bay2"]), ("new", 0.001, [])],
    ids=["the same box", "moved at once", "an old backup"],
)
def test_a_restore_brings_back_no_silence_that_may_have_ended(tmp_path, box_name, max_shelve_s, silenced):
    def out_of_service():
        with painted_daemon(restored):
            alarms = read_live(restored.with_name("state")).alarms
        return [one["asset"] for one in alarms if one["lifecycle"] == "out_of_service"]

    (tmp_path / "old").mkdir()
    url, restored = f"http://127.0.0.1:{free_port()}/", tmp_path / box_name / "site.toml"
    tables = switch_camera(url), switch_camera(url, "bay2", "QS2"), f"[alarms]\nmax_shelve_s = {max_shelve_s}"
    site = write_site(tmp_path / "old", free_port(), *tables)
    with StationRig(load_site(site)) as rig:
        for camera in ("bay1", "bay2"):
            rig.command("out_of_service", key=f"{camera}.view_moved", note="scaffolding")
        gridvigil("backup", site, tmp_path / "north.zip")
        rig.command("in_service", key="bay2.view_moved")
    said = gridvigil("restore", restored, tmp_path / "north.zip", "--force")
    assert ("bay2.view_moved is no longer out of service" in said) == ("bay2" not in silenced)
    assert out_of_service() == silenced
    reasons = [event.get("reason") or "" for event in read_history(restored.with_name("state"))]
    assert sum("out of date was restored" in reason for reason in reasons) == 2 - len(silenced)
    with StationRig(load_site(restored)) as rig:
        rig.command("out_of_service", key="bay2.view_moved", note="again")
    assert "bay2" in out_of_service(), "only the first start ends any"


def test_nothing_is_replaced_unasked_and_what_is_replaced_is_kept(tmp_path, box):
    before = files(box.parent)
    with pytest.raises(ConfigurationError, match="--force"):
        gridvigil("restore", box, tmp_path / "north.zip")
    with pytest.raises(ConfigurationError, match="is not a backup"):
        gridvigil("backup", box, box)
    assert files(box.parent) == before
    gridvigil("restore", box, tmp_path / "north.zip", "--force")
    assert "port = 1\n" in box.read_text()
    assert [path.name for path in box.parent.glob("state/evidence/*")] == ["000000001-a.jpg"]
    assert set(before.values()) <= set(files(box.parent).values())


def flip_a_bit(path):
    path.write_bytes(path.read_bytes().replace(b"first picture", b"First picture"))


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-30])


def add_a_way_out(path):
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("state/evidence/../../elsewhere", "x")


def make_newer(path):
    path.write_bytes(b"")
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("backup.json", '{"format": 2}')


@pytest.mark.parametrize("harm", [flip_a_bit, cut_short, add_a_way_out, make_newer])
def test_a_backup_that_cannot_be_used_changes_nothing(tmp_path, box, harm):
    harm(tmp_path / "north.zip")
    before = files(tmp_path)
    with pytest.raises(ConfigurationError, match="newer gridvigil" if harm is make_newer else "is damaged"):
        gridvigil("restore", box, tmp_path / "north.zip", "--force")
    assert files(tmp_path) == before
