"""A changed site file is applied to the running daemon."""

import hashlib
import signal
import threading
import tomllib
from contextlib import ExitStack, suppress
from datetime import UTC, datetime, timedelta
from importlib.metadata import version

import cv2
import pytest
from pymodbus.client import ModbusTcpClient
from typer.testing import CliRunner

from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.adapters.storage.store import read_shelf
from gridvigil.adapters.system.local_socket import read_live, send_command
from gridvigil.cli.main import app
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.model import Model
from gridvigil.daemon.site_file_versions import SiteFileVersion
from gridvigil.switches.confirmations import Confirmation, Enrolment
from gridvigil.switches.state.renaming import camera_traits, find_renames
from support.painted_yard import (
    DRONE,
    THREE_POLES,
    paint,
    painted_daemon,
    painted_process,
    painted_view,
    photo_bytes,
    switch_camera,
    write_site,
)
from support.servers import Mosquitto, SnapshotCamera, free_port, wait_for
from support.subscriber import Subscriber

PAIR = '[[interlocks]]\nearthing_switch = "QE1"\ndisconnector = "{}"\napproved = true\n'


def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


def test_sighup_applies_a_good_file_without_a_gap_and_survives_a_bad_one(tmp_path, broker, camera, scada):
    site = write_site(tmp_path, broker.port, switch_camera(camera.url))
    (tmp_path / "incoming").mkdir()
    (tmp_path / "incoming" / "a.jpg").write_bytes(photo_bytes(1))
    with painted_process(site) as daemon:
        scada.expect("status", state="online", version=version("gridvigil"), site_file_sha256=sha256(site))
        scada.expect("switch/QS1", position="closed")
        since, good = scada.mark(), site.read_text()
        for bad, cause in [
            (good + "hold = [", "not valid TOML"),
            (good.replace("north", "south"), "restart"),
        ]:
            site.write_text(bad)
            daemon.send_signal(signal.SIGHUP)
            assert (
                cause
                in scada.expect("event", kind="site_file", state="refused", sha256=sha256(site))["reason"]
            )

        contact = 'expect = "closed"\ncontact.topic = "rtu/QS1"'
        cameras = switch_camera(camera.url, settings=contact), switch_camera(camera.url, "bay2", "QS2"), DRONE
        write_site(tmp_path, broker.port, *cameras)
        scada.client.publish("rtu/QS1", "closed", 1, retain=True)
        daemon.send_signal(signal.SIGHUP)
        scada.expect("status", state="online", site_file_sha256=sha256(site))
        scada.expect("switch/QS1", contact="closed")
        scada.expect("switch/QS2", position="closed")
        scada.expect("alarm/", kind="damper_damaged")

        write_site(tmp_path, broker.port, switch_camera(camera.url))
        daemon.send_signal(signal.SIGHUP)
        wait_for(lambda: [one for one in scada.messages if (one.topic, one.payload) == ("switch/QS2", None)])
        camera.picture = paint("open")
        scada.expect("alarm/QS1.unexpected_position")
        assert not scada.payloads("alarm/QS2.unexpected_position")
        assert {one["quality"] for one in scada.payloads("switch/QS1", since)} == {"questionable"}
        assert {one["state"] for one in scada.payloads("status")} == {"online"}


@pytest.mark.parametrize("how", ["told", "recognised", "restarted"])
def test_a_renamed_switch_keeps_its_expectation_alarms_silence_and_enrolment(
    tmp_path, broker, camera, scada, how
):
    def write(name):
        cameras = (
            switch_camera(camera.url, switch=name),
            switch_camera(earthing.url, "earth", "QE1", settings=""),
        )
        site = write_site(tmp_path, broker.port, *cameras, PAIR.format(name))
        if how == "told" and name == "Q7":
            site.write_text(site.read_text().replace(THREE_POLES, THREE_POLES.replace("1.0]", "0.95]"), 1))
        return site

    state, jpeg = tmp_path / "state", cv2.imencode(".jpg", paint("closed"))[1].tobytes()
    with SnapshotCamera(paint("closed")) as earthing, painted_daemon(site := write("QS1")) as daemon:
        picture = Confirmation("QS1", "closed", load_site(site).switches[0].regions, datetime.now(UTC), jpeg)
        Enrolments(state).save("bay1", camera.url, Enrolment((picture,)))
        scada.expect("alarm/QE1.interlock_violation.QS1")
        camera.picture = paint("open")
        scada.expect("switch/QS1", position="open")
        send_command(state, "accept", {"switch": "QS1", "position": "open"})
        since, camera.picture = scada.mark(), paint("closed")
        scada.expect("alarm/QE1.interlock_violation.QS1", since, active=True)
        raised = scada.expect("alarm/QS1.unexpected_position", expected="open", active=True)
        send_command(state, "ack", {"asset": "QE1"})
        send_command(state, "shelve", {"asset": "QS1", "duration_s": 600, "note": "painting"})
        scada.expect("alarm/QS1.unexpected_position", lifecycle="shelved")
        since = scada.mark()
        write("Q7")
        if how == "restarted":
            daemon.stop()
            daemon = painted_daemon(site)
            daemon.start()
        else:
            send_command(state, "reload", {"renamed": {"QS1": "Q7"}} if how == "told" else {})
        try:
            scada.expect("switch/Q7", position="closed", expected="open", quality="good")
            looks = len(scada.payloads("switch/Q7"))
            camera.picture = paint("closed", "unknown", "closed")
            wait_for(lambda: len(scada.payloads("switch/Q7")) > looks)
            alarms = {one["key"]: one for one in read_live(state).alarms}
        finally:
            daemon.stop()
    moved = alarms["Q7.unexpected_position"]
    assert (moved["lifecycle"], moved["handled"]["note"]) == ("shelved", "painting")
    assert (moved["raised_at"], moved["message"]) == (raised["raised_at"], "Q7 is closed, expected open")
    assert alarms["QE1.interlock_violation.Q7"]["lifecycle"] == "acknowledged"
    assert not [key for key in alarms if "QS1" in key]
    assert not scada.payloads("alarm/", since, annunciate=True)
    assert [one.switch for one in Enrolments(state).load("bay1", camera.url).confirmations] == ["Q7"]


@pytest.mark.parametrize("how", ["reloaded", "restarted"])
def test_renamed_cameras_keep_their_enrolment_silence_photos_and_defects(
    tmp_path, broker, camera, scada, how
):
    def write(bay, switch, drone):
        return write_site(
            tmp_path, broker.port, switch_camera(camera.url, bay, switch), DRONE.replace("drone", drone)
        )

    def add_photo(seed):
        (tmp_path / "incoming" / f"{seed}.jpg").write_bytes(photo_bytes(seed))

    state, site = tmp_path / "state", write("bay1", "QS1", "drone")
    (tmp_path / "incoming").mkdir()
    Enrolments(state).save("bay1", camera.url, Enrolment())
    add_photo(1), add_photo(2)
    with ExitStack() as stack:
        daemon = stack.enter_context(painted_daemon(site))
        standing, mended = (scada.expect("alarm/", file=f"{seed}.jpg") for seed in (1, 2))
        send_command(state, "ack", {"key": standing["key"]})
        send_command(state, "close", {"key": mended["key"]})
        send_command(state, "out_of_service", {"key": "bay1.view_moved", "note": "scaffolding"})
        write("east", "Q7", "uav")
        if how == "restarted":
            daemon.stop()
            stack.enter_context(painted_daemon(site))
        else:
            daemon.reload()
            scada.expect("event", renamed={"QS1": "Q7"}, renamed_cameras={"bay1": "east", "drone": "uav"})
        scada.expect("switch/Q7", quality="good")
        (tmp_path / "incoming" / "copy.jpg").write_bytes(photo_bytes(1))
        scada.expect("event", file="copy.jpg", state="duplicate", same_as="1.jpg")
        alarms = {one["key"]: one for one in read_live(state).alarms}
    new_keys = [one["key"].replace("drone", "uav") for one in (standing, mended)]
    lifecycles = {key: one["lifecycle"] for key, one in alarms.items()}
    assert lifecycles == {"east.view_moved": "out_of_service", new_keys[0]: "acknowledged"}
    assert alarms[new_keys[0]]["message"] == standing["message"]
    assert [one["file"] for one in scada.payloads("event", kind="photo", asset="uav")] == ["copy.jpg"]
    assert list(read_shelf(state, "closed")) == new_keys[1:]
    assert {key: one["camera"] for key, one in read_shelf(state, "defect").items()} == dict.fromkeys(
        new_keys, "uav"
    )


def test_cameras_that_share_a_source_are_renamed_only_where_their_regions_tell_them_apart(tmp_path):
    def site(*names, edge="0.3"):
        cameras = [switch_camera("a.mp4", name, f"Q{name}") for name in names]
        cameras[0] = cameras[0].replace("0.3,", f"{edge},")
        return load_site(write_site(tmp_path, 1, *cameras))

    for edge, renames in (("0.3", {}), ("0.2", {"a": "c", "b": "d"})):
        before = camera_traits(site("a", "b", edge=edge))
        assert find_renames({}, before, site("c", "d", edge=edge), {}).cameras == renames


def test_a_reload_answers_a_removed_switchs_order_and_moves_to_another_camera_and_broker(
    tmp_path, broker, camera, scada
):
    cameras = switch_camera(camera.url), switch_camera(camera.url, "bay2", "QS2")
    site = write_site(tmp_path, broker.port, *cameras, mqtt="commands = true")
    with (
        painted_daemon(site) as daemon,
        SnapshotCamera(paint("open")) as other_camera,
        Mosquitto(tmp_path) as other_broker,
        Subscriber(other_broker.port) as other_scada,
    ):
        scada.expect("switch/QS2", position="closed")
        deadline = (datetime.now(UTC) + timedelta(seconds=60)).isoformat()
        scada.send("cmd/confirm", {"id": "op", "switch": "QS2", "expect": "open", "deadline": deadline})
        wait_for(lambda: list(tmp_path.glob("state/evidence/*before.jpg")))
        write_site(tmp_path, broker.port, switch_camera(camera.url), mqtt='ca_file = "none.crt"')
        with pytest.raises(ConfigurationError, match="ca_file"):
            send_command(tmp_path / "state", "reload", {})
        assert read_live(tmp_path / "state").switches.keys() == {"QS1", "QS2"}

        write_site(tmp_path, broker.port, switch_camera(camera.url))
        daemon.reload()
        write_site(tmp_path, other_broker.port, switch_camera(other_camera.url))
        assert "left the site file" in scada.expect("reply/op", verdict="invalid")["reason"]
        daemon.reload()
        other_scada.expect("alarm/QS1.unexpected_position", position="open")
        scada.expect("status", state="stopped")
        assert not daemon.failed


def test_two_switches_that_swap_names_never_show_each_others_position(tmp_path, broker, scada):
    def write(left, right):
        switch = '[[cameras.switches]]\nname = "{}"\nregions = [{}]\nhold_s = 0\nhold_frames = 1\n'
        tables = switch.format(left, [0, 0, 0.4, 1]), switch.format(right, [0.6, 0, 1, 1])
        server = (
            f'[modbus_server]\nslots = {{ A = 1, B = 2 }}\ntcp = {{ host = "127.0.0.1", port = {port} }}\n'
        )
        head = f'[[cameras]]\nname = "bay1"\nsource = "{camera.url}"\nlooks_per_s = 10\n'
        return write_site(tmp_path, broker.port, head, *tables, server)

    def rtu_reads():
        with ModbusTcpClient("127.0.0.1", port=port) as rtu:
            return rtu.connected and rtu.read_holding_registers(12, count=11).registers[::10]

    def held_view(*settings):
        def view(frame):
            if not free.is_set():
                held.set()
                free.wait()
            return painted_view(*settings)(frame)

        return view

    port, free, held = free_port(), threading.Event(), threading.Event()
    free.set()
    with (
        SnapshotCamera(paint("open", "closed")) as camera,
        painted_daemon(write("A", "B"), make_view=held_view) as daemon,
    ):
        wait_for(lambda: rtu_reads() == [1, 2])
        free.clear()
        wait_for(held.is_set)
        write("B", "A")
        daemon.reload({"A": "B", "B": "A"})
        free.set()
        wait_for(lambda: rtu_reads() == [2, 1])
        camera.picture = paint("open", "intermediate")
        scada.expect("event", kind="position", asset="A", position="intermediate")
    moves = [(one["asset"], one["position"]) for one in scada.payloads("event", kind="position")]
    assert moves == [("A", "open"), ("B", "closed"), ("A", "intermediate")]


def test_a_model_that_cannot_be_loaded_refuses_the_reload(tmp_path, broker, camera, scada):
    def load_model(task, bundle, **_):
        if bundle.name == "broken":
            raise ConfigurationError("its self-test fails")
        return Model({}, {}, f"{task} from {bundle.name}")

    def identities():
        models = (read_live(tmp_path / "state").health or {}).get("models", {})
        return [model["identity"] for model in models.values()]

    with painted_daemon(
        write_site(tmp_path, broker.port, switch_camera(camera.url)), load_model=load_model
    ) as daemon:
        write_site(tmp_path, broker.port, switch_camera(camera.url), DRONE, top='models.switch = "broken"')
        with pytest.raises(ConfigurationError, match="self-test"):
            daemon.reload()
        assert wait_for(identities) == ["switch from switch"]
        write_site(tmp_path, broker.port, switch_camera(camera.url), DRONE, top='models.switch = "mine"')
        daemon.reload()
        wait_for(lambda: sorted(identities()) == ["damper from damper", "switch from mine"])
        camera.picture = paint("open")
        scada.expect("alarm/QS1.unexpected_position")


@pytest.mark.parametrize("cut", ["[[cameras]]", '[[cameras]]\nname = "bay1"', "expect ="])
def test_a_half_saved_site_file_does_not_lose_an_accepted_position(tmp_path, broker, camera, scada, cut):
    (tmp_path / "incoming").mkdir()
    site = write_site(tmp_path, broker.port, DRONE, switch_camera(camera.url))
    whole, camera.picture = site.read_text(), paint("open")
    with painted_daemon(site) as daemon:
        scada.expect("alarm/QS1.unexpected_position")
        send_command(tmp_path / "state", "accept", {"switch": "QS1", "position": "open"})
        camera.picture = paint("closed")
        scada.expect("alarm/QS1.unexpected_position", message="QS1 is closed, expected open")
        site.write_text(whole[: whole.index(cut)])
        if cut == "[[cameras]]":
            with pytest.raises(ConfigurationError, match="nothing to watch"):
                daemon.reload()
            return
        since = scada.mark()
        daemon.reload()
        scada.expect("event", since, kind="unexpected_position", state="cleared")
        site.write_text(whole)
        daemon.reload()
        scada.expect("event", since, state="raised", message="QS1 is closed, expected open")


def test_a_site_file_that_is_cut_short_but_valid_is_refused_unless_it_is_meant(
    tmp_path, broker, camera, scada
):
    site = write_site(
        tmp_path, broker.port, switch_camera(camera.url), switch_camera(camera.url, "bay2", "QS2")
    )
    cut = site.read_text().partition("expect =")[0].replace("looks_per_s = 10", "looks_per_s = 5")
    with painted_daemon(site) as daemon:
        site.write_text(cut)
        with pytest.raises(ConfigurationError, match="seems cut short"):
            daemon.reload()
        camera.picture = paint("open")
        scada.expect("event", kind="site_file", state="refused", removed=[])
        scada.expect("alarm/QS1.unexpected_position")
        scada.expect("alarm/QS2.unexpected_position")
        site.write_text(cut + "# bay2 is gone\n")
        daemon.reload()
        scada.expect("event", kind="site_file", state="applied", removed=["QS2"])


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_a_cut_that_removing_the_end_would_also_leave_goes_unnoticed(tmp_path, line_end):
    def version(text):
        return SiteFileVersion(text.replace("\n", line_end).encode())

    cameras = [switch_camera("a.mp4", f"bay{n}", f"QS{n}", settings="travel_s = 25  # slow") for n in (1, 2)]
    whole = write_site(tmp_path, 1883, *cameras).read_text()
    last_table = whole.rindex("\n[")
    for end in range(whole.index("[[cameras]]"), len(whole) + 1):
        kept, lost = whole[:end], whole[end:]
        is_whole_lines = kept.endswith("\n") or not lost.partition("\n")[0].strip()
        could_be_meant = is_whole_lines and (lost.lstrip().startswith("[") or end > last_table)
        with suppress(tomllib.TOMLDecodeError):
            tomllib.loads(kept)
            assert version(kept).breaks_off_in(version(whole)) != could_be_meant, kept
    for edited in (
        whole.replace("hold_s = 0.2\n", ""),
        whole.replace(cameras[0], "") + cameras[0],
        whole * 2,
    ):
        assert not version(edited).breaks_off_in(version(whole))


@pytest.mark.parametrize("last_name", ["QS1", "QS3"])
def test_a_switch_can_be_renamed_twice_while_the_broker_is_away(tmp_path, camera, last_name):
    def switches():
        return read_live(tmp_path / "state").switches

    camera.answer = lambda _: (503, {})  # so that the operator's word is taken
    for name in ("QS1", "QS2", last_name):
        with painted_daemon(write_site(tmp_path, free_port(), switch_camera(camera.url, switch=name))):
            if name == "QS2":
                send_command(tmp_path / "state", "accept", {"switch": name, "position": "open"})
            expected = wait_for(switches)[name]["expected"]
    assert expected == "open"


def test_alarms_can_be_handled_while_a_new_switch_is_still_to_be_drawn(tmp_path, broker, camera, scada):
    site = write_site(tmp_path, broker.port, switch_camera(camera.url, settings='expect = "open"'))
    with painted_daemon(site):
        scada.expect("alarm/QS1.unexpected_position")
        site.write_text(site.read_text() + '[[cameras.switches]]\nname = "QS2"\nregions = []\n')
        for command, *arguments in (("alarms", "ack", "--asset", "QS1"), ("accept", "QS1", "closed")):
            CliRunner().invoke(app, [command, str(site), *arguments], catch_exceptions=False)
        scada.expect("event", kind="expectation", position="closed")
