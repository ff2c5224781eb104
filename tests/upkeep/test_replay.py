"""Real alarms of the shipped models, made again from what the daemon kept."""

import json
import shutil
from types import SimpleNamespace

import av
import cv2
import pytest
from typer.testing import CliRunner

from gridvigil.adapters.inference.installed_models import InstalledModels
from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.evidence import Evidence, find_original
from gridvigil.cli.main import app
from gridvigil.daemon.evidence.replay_records import MAX_AN_HOUR, ReplayRecords
from gridvigil.daemon.service import Daemon
from gridvigil.switches.confirmations import Enrolment
from gridvigil.switches.observations import Basis, Observation
from gridvigil.vision.frame import Frame
from support.demo_bay import MEDIA, PICTURES, enrolled_bay, other_bundle
from support.painted_yard import paint, write_site
from support.servers import Mediamtx, Mosquitto, SnapshotCamera, wait_for
from support.streams import RtspCamera, write_clip
from support.subscriber import Subscriber

DEFECT_AT_S = 6.3


def defect_picture():
    with av.open(MEDIA / "card/DJI_0001.MP4") as video:
        return next(f for f in video.decode(video=0) if f.time >= DEFECT_AT_S).to_ndarray(format="bgr24")


@pytest.fixture(scope="module")
def alarmed(tmp_path_factory):
    """A site that has raised an alarm from a video of a switch, from a photo, and from a stream of a line."""
    folder = tmp_path_factory.mktemp("alarmed")
    clips = {end: write_clip(folder / f"{end}.mp4", [picture] * 5, 5) for end, picture in PICTURES.items()}
    (folder / "incoming").mkdir()
    cv2.imwrite(folder / "incoming/tower.jpg", line := defect_picture())
    with (
        Mosquitto(folder) as broker,
        Mediamtx(folder) as server,
        Subscriber(broker.port) as scada,
        RtspCamera(server.url("bay1"), clips) as yard,
        SnapshotCamera(line) as gimbal,
    ):
        drones = (
            f'[[cameras]]\nname = "{name}"\nsource = "{source}"\nchecks = ["damper", "nest"]\n'
            for name, source in {"photo": "incoming", "stream": gimbal.url}.items()
        )
        yard.showing = "open"
        site_file = write_site(
            folder, broker.port, enrolled_bay(folder / "state", server.url("bay1")), *drones
        )
        with Daemon(load_site(site_file)):
            evidence = {
                asset: scada.expect("alarm/", asset=asset)["evidence"] for asset in ("QS1", "photo", "stream")
            }
    return folder, evidence


@pytest.fixture
def box(alarmed, tmp_path):
    """A copy elsewhere, as when the state folder is taken to a laptop."""
    folder, evidence = alarmed
    shutil.copytree(folder / "state", tmp_path / "state")
    shutil.copy(folder / "site.toml", tmp_path)

    def replay(asset, *options):
        arguments = ["replay", "--json", tmp_path / "site.toml", evidence.get(asset, asset), *options]
        done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        result = json.loads(done.stdout)
        assert done.exit_code == (result["status"] != "same")
        return result

    records = {asset: (tmp_path / "state" / name).with_suffix(".json") for asset, name in evidence.items()}
    return SimpleNamespace(replay=replay, records=records, state=tmp_path / "state")


def edit(record, change):
    fields = json.loads(record.read_text())
    change(fields)
    record.write_text(json.dumps(fields))


@pytest.mark.parametrize("asset", ["QS1", "photo", "stream"])
def test_a_decision_comes_out_the_same_even_after_the_enrolment_is_gone(box, asset):
    shutil.rmtree(box.state / "enrolments")
    result = box.replay(asset)
    assert (result["status"], result["notes"]) == ("same", [])
    assert result["replayed"] == result["recorded"]
    assert asset != "QS1" or result["replayed"].startswith("open; poles open")
    assert asset != "QS1" or result["replayed"].endswith("as enrolled")


def test_another_outcome_is_told(box):
    edit(box.records["QS1"], lambda record: record["verdict"]["poles"][1].update(label="closed"))
    edit(box.records["photo"], lambda record: record["finding"].update(box=[0, 0, 9, 9]))
    assert box.replay("QS1")["status"] == "different"
    assert box.replay("photo")["replayed"] == "nothing there"


def test_a_changed_model_is_named_and_the_earlier_one_is_run_while_it_is_there(box, tmp_path):
    InstalledModels(box.state).install(other_bundle(tmp_path / "new"), lambda _: None)
    result = box.replay("QS1")
    assert result["replayed_model"] == result["recorded_model"]
    assert "The model has changed since" in result["notes"][0]
    assert "not the model that decided" in box.replay("QS1", "--model", tmp_path / "new")["notes"][-1]
    edit(box.records["QS1"], lambda record: record.update(model="0123456789ab/openvino-int8"))
    assert "today's opinion" in box.replay("QS1")["notes"][1]


def test_what_is_missing_or_altered_is_named(box):
    luma = json.loads(box.records["QS1"].read_text())["planes"][0]
    find_original(box.state, luma).write_bytes(b"retouched")
    assert "has been changed" in box.replay("QS1")["reason"]
    shutil.rmtree(box.state / "originals")
    assert box.replay("photo")["status"] == "same", "the photo itself is still where it was"
    edit(box.records["photo"], lambda record: record.update(format=2))
    assert "newer gridvigil" in box.replay("photo")["reason"]
    box.records["stream"].write_text("{")
    assert "damaged" in box.replay("stream")["reason"]
    box.records["stream"].unlink()
    assert "no record" in box.replay("stream")["reason"]
    assert "no such evidence" in box.replay("evidence/none.jpg")["reason"]


def test_an_alarm_that_chatters_is_not_recorded_without_end(tmp_path):
    recorder = ReplayRecords(Evidence(tmp_path, 10**7), str)
    seen = Observation(fault="view_moved", basis=Basis("model", {}, Enrolment()))
    for number, title in enumerate(["chatters"] * (MAX_AN_HOUR + 5) + ["another"]):
        recorder.record_view(f"evidence/{number}.jpg", title, "", Frame.of(paint("open")), seen, None)
    wait_for((tmp_path / f"evidence/{number}.json").exists)
    assert len(list(tmp_path.glob("evidence/*.json"))) == MAX_AN_HOUR + 1


def test_originals_keep_to_half_the_quota_are_shared_and_spare_standing_alarms(tmp_path):
    evidence = Evidence(tmp_path, 600)
    standing = [evidence.keep("evidence", str(number), bytes(100)) for number in range(6)][:3]
    evidence.in_use = lambda: standing
    enrolled = evidence.keep_original(b"e" * 100, ".jpg")
    for number in range(5):
        frame = evidence.keep_original(bytes([number]) * 100, ".png")
        assert evidence.keep_original(b"e" * 100, ".jpg") == enrolled
    assert find_original(tmp_path, enrolled)
    assert find_original(tmp_path, frame)
    assert not find_original(tmp_path, evidence.keep_original(bytes(301), ".png"))
    assert all((tmp_path / name).exists() for name in standing)
    (tmp_path / "evidence/.000000099-cut short.jpg.1a2b").write_bytes(bytes(50))
    assert Evidence(tmp_path, 600).used_bytes == evidence.used_bytes == 600
    assert sum(path.stat().st_size for path in tmp_path.glob("*/*") if path.name != "FORMAT") == 600
