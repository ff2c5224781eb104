"""The daemon as a Sparkplug edge node, heard through mosquitto by an independent decoder."""

import re
import signal
from contextlib import closing
from functools import partial
from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridvigil.adapters.scada.mqtt import Account
from gridvigil.adapters.scada.payloads import stamp
from gridvigil.adapters.scada.points import points_of
from gridvigil.adapters.scada.sparkplug import wire
from gridvigil.adapters.scada.sparkplug.node import Node
from gridvigil.adapters.scada.uplink import Retained
from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.store import Batch, Store, read_shelf
from gridvigil.adapters.system.clock import WallClock
from gridvigil.adapters.system.local_socket import read_live
from support.painted_yard import paint, painted_daemon, painted_process, switch_camera, write_site
from support.paths import ROOT
from support.servers import Mosquitto, SnapshotCamera, pause, wait_for
from support.sparkplug_host import COMMANDS, Host, quality

DPI, ALARM = "Switches/QS1/DPI", "Alarms/QS1/unexpected_position/Active"
GROUP = 'sparkplug.group = "grid"\n'
NODE = "gridvigil.adapters.scada.sparkplug.node"
PRIMARY = GROUP + 'sparkplug.primary_host = "scada1"\n'


@pytest.fixture
def camera():
    with SnapshotCamera(paint("closed")) as camera:
        yield camera


@pytest.fixture
def host(broker):
    with Host(broker.port) as host:
        yield host


@pytest.mark.parametrize("version", ["5", "3.1.1"])
def test_births_data_and_death_beside_the_json_topics(tmp_path, broker, camera, host, scada, version):
    site = write_site(
        tmp_path, broker.port, switch_camera(camera.url), top=GROUP, mqtt=f'version = "{version}"'
    )
    with painted_daemon(site):
        node, device = host.expect("NBIRTH", {"bdSeq": 0, ALARM: False}), host.expect("DBIRTH", {DPI: 3})
        assert (device.device, quality(device, DPI)) == ("bay1", 0)
        assert device.metrics["Health/Frame Age s"]["is_null"]
        declared = {(one.device, name) for one in (node, device) for name in one.values}
        assert declared > {(point.device, point.metric) for point in points_of(load_site(site))}

        assert quality(host.expect("DDATA", {DPI: 2}), DPI) == 500, "not commissioned, so never good"
        camera.picture = paint("open")
        host.expect("DDATA", {DPI: 1, "Switches/QS1/Position": "open"})
        host.expect("NDATA", {ALARM: True, "Alarms/QS1/unexpected_position/Lifecycle": "unacknowledged"})
        since = len(host.messages)
    host.expect("NDEATH", {"bdSeq": 0})
    assert quality(host.expect("DDATA", {DPI: 1}, since), DPI) == 0
    scada.expect("status", state="stopped")
    wait_for(lambda: len(scada.payloads("event")) >= len(host.events()))  # state overtakes events
    assert host.events() == scada.payloads("event")


def test_a_lost_camera_is_a_dead_device_and_is_born_again(tmp_path, broker, camera, host, monkeypatch):
    monkeypatch.setattr("gridvigil.switches.state.camera_watch.LOST_S", 0.7)
    with painted_daemon(write_site(tmp_path, broker.port, switch_camera(camera.url), top=GROUP)):
        host.expect("DDATA", {DPI: 2})
        since = len(host.messages)
        camera.answer = lambda _: (503, {})
        assert host.expect("DDEATH", since=since).device == "bay1"
        host.expect("NDATA", {"Alarms/bay1/camera_lost/Active": True}, since)
        camera.answer = lambda _: None
        host.expect("DBIRTH", since=since)
    assert len(host.heard("NBIRTH")) == 1


def test_the_will_names_its_birth_and_bdseq_goes_on_after_a_kill_and_wraps(tmp_path, broker, camera, host):
    site = write_site(tmp_path, broker.port, switch_camera(camera.url), top=GROUP)
    (tmp_path / "state").mkdir()
    with closing(Store(tmp_path / "state")) as store:
        store.commit(Batch({("counter", "sparkplug"): {"bd_seq": 254}}))
    with painted_process(site):
        host.expect("NBIRTH", {"bdSeq": 255})
    host.expect("NDEATH", {"bdSeq": 255})
    with painted_daemon(site):
        host.expect("NBIRTH", {"bdSeq": 0})


def test_with_a_primary_host_it_waits_keeps_history_and_leaves_when_the_host_does(
    tmp_path, broker, camera, host
):
    def move(position):
        camera.picture = paint(position)
        wait_for(lambda: read_live(tmp_path / "state").switches["QS1"]["position"] == position)

    host.announce(True, 5, "another")
    host.client.publish("spBv1.0/STATE/scada1", "ONLINE", 1, retain=True)
    site = write_site(tmp_path, broker.port, switch_camera(camera.url), top=PRIMARY)
    with painted_daemon(site):
        for position in ("closed", "open", "closed"):
            move(position)
        assert not host.messages
        host.announce(True, 1000)
        host.expect("DBIRTH", {DPI: 2})
        host.expect("NDATA", {ALARM: False})
        history = [one for one in host.messages if one.historical]
        assert [dpi for dpi, _ in groupby(one.values[DPI] for one in history if DPI in one.values)] == [
            2,
            1,
            2,
        ]
        assert [one.values[ALARM] for one in history if ALARM in one.values] == [True, False]
        assert all(
            int(m["timestamp"]) < int(one.wire["timestamp"]) for one in history for m in one.metrics.values()
        )

        host.announce(False, 999)
        move("open")
        assert not host.expect("DDATA", {DPI: 1}, host.messages.index(history[-1])).historical
        assert not host.heard("NDEATH")
        host.announce(False, 1000)
        host.expect("NDEATH", {"bdSeq": 0})
        move("closed")
        assert len(host.heard("NBIRTH")) == 1
        host.announce(True, 2000)
        host.expect("NBIRTH", {"bdSeq": 1, ALARM: False})
    host.expect("NDEATH", {"bdSeq": 1})
    last = read_shelf(tmp_path / "state", "counter")["event"]["seq"]
    assert list(dict.fromkeys(event["seq"] for event in host.events())) == list(range(1, last + 1))


def test_the_documented_acl_is_enough(tmp_path, camera):
    rules = re.search(r"```text\n(.*?)```", (ROOT / "docs/sparkplug.md").read_text(), re.S)[1]
    (tmp_path / "acl").write_text(f"topic readwrite #\nuser box\n{rules}")
    site = partial(write_site, top=PRIMARY, mqtt='username = "box"')
    with (
        Mosquitto(tmp_path, f"allow_anonymous true\nacl_file {tmp_path}/acl") as broker,
        Host(broker.port) as host,
    ):
        host.announce(True, 1)
        with painted_daemon(site(tmp_path, broker.port, switch_camera(camera.url))):
            host.expect("DDATA", {DPI: 2})
            host.command()
            wait_for(lambda: len(host.heard("NBIRTH")) == 2)


class BareNode:
    """The node alone, so that a test sets the pace."""

    def __init__(self, folder, port, top=GROUP, mqtt="events_per_s = 3000"):
        site = load_site(write_site(folder, port, switch_camera("camera.mp4"), top=top, mqtt=mqtt))
        self.store, self.clock, self.count = Store(folder), WallClock(), 0
        self.node = Node(site, site.sparkplug, Account(site.mqtt, "box", None), self.store, self.clock)

    def __enter__(self):
        self.node.start()
        return self

    def __exit__(self, *_):
        self.node.stop()
        self.store.close()

    def tell(self, count):
        fields = {"kind": "photo", "state": "checked", "asset": "drone", "file": "a.jpg", "series": "s"}
        numbers = range(self.count + 1, self.count + count + 1)
        self.store.commit(
            Batch(for_sparkplug=[("event", stamp(self.clock, fields | {"seq": n})) for n in numbers])
        )
        self.count += count
        self.node.wake()

    def waiting(self):
        return len(self.store.unsent(0, 10_000, "sparkplug"))


def test_a_rebirth_during_data_keeps_bdseq_and_loses_nothing(tmp_path, broker, host):
    with BareNode(tmp_path, broker.port) as box:
        host.expect("DBIRTH")
        box.tell(300)
        for junk in (b"", b"\xff" * 50, b"{}", bytes(200_000)):
            host.client.publish(COMMANDS, junk)
        host.command()
        wait_for(lambda: box.tell(1) or len(host.heard("NBIRTH")) == 2)
        box.tell(10)
        wait_for(lambda: len(host.events()) == box.count)
        assert not host.heard("NDEATH")
    assert [birth.values["bdSeq"] for birth in host.heard("NBIRTH")] == [0, 0]
    assert len(host.heard("DBIRTH")) == 2
    assert [event["seq"] for event in host.events()] == list(range(1, box.count + 1))


def test_all_that_waits_at_a_stop_is_told_before_the_death(tmp_path, broker, host, monkeypatch):
    monkeypatch.setattr("gridvigil.adapters.scada.broker_link.FLUSH_S", 30)
    with BareNode(tmp_path, broker.port, mqtt="events_per_s = 20") as box:
        host.expect("DBIRTH")
        box.tell(10)
    host.expect("NDEATH")
    assert [event["seq"] for event in host.events()] == list(range(1, 11))


def test_only_a_fresh_true_rebirth_command_counts(tmp_path, broker, host, monkeypatch):
    monkeypatch.setattr(f"{NODE}.REBIRTH_PAUSE_S", 0)
    with BareNode(tmp_path, broker.port) as box:
        host.expect("DBIRTH")
        host.command(retain=True)
        host.command(value=False)
        host.command("Node Control/Reboot")
        host.announce(False, 1)
        for count in (1, 2):
            box.tell(1)
            wait_for(lambda count=count: len(host.events()) == count and not box.waiting())
    assert len(host.heard("NBIRTH")) == 1


def test_no_data_comes_between_a_request_for_a_rebirth_and_the_birth(tmp_path, broker, host, monkeypatch):
    monkeypatch.setattr(f"{NODE}.REBIRTH_PAUSE_S", 1000)
    with BareNode(tmp_path, broker.port) as box:
        host.expect("DBIRTH")
        host.command()
        wait_for(lambda: box.node._birth_is_due)
        box.node.retain("switch/QS1", Retained({"dpi": 2, "position": "closed", "quality": "good"}))
        box.tell(1)
        progress_s = box.node.progress_s
        wait_for(lambda: box.node.progress_s > progress_s + 0.2)
        monkeypatch.setattr(f"{NODE}.REBIRTH_PAUSE_S", 0)
        wait_for(host.events)
    assert [one.verb for one in host.messages[:5]] == ["NBIRTH", "DBIRTH", "NBIRTH", "DBIRTH", "NDATA"]
    assert host.messages[3].values[DPI] == 2


def test_a_stale_state_is_ignored_after_a_reconnection_too(tmp_path, broker, host, caplog):
    host.announce(True, 1000)
    with BareNode(tmp_path, broker.port, PRIMARY) as box:
        host.expect("NBIRTH")
        host.announce(False, 1000)
        host.expect("NDEATH")
        wait_for(lambda: box.node.problem == "waiting for the primary host scada1")
        broker.stop()
        broker.start()
        wait_for(host.client.is_connected)
        host.announce(True, 999)
        wait_for(lambda: "is ignored" in caplog.text)
        assert len(host.heard("NBIRTH")) == 1
        host.announce(True, 1001)
        wait_for(lambda: box.node.problem is None)


def test_what_the_acl_drops_without_a_word_is_kept_and_reported(tmp_path, monkeypatch):
    monkeypatch.setattr("gridvigil.adapters.scada.read_back.PATIENCE_S", 0.3)
    monkeypatch.setattr(f"{NODE}.RETRY_DROPPED_S", 0.3)
    (tmp_path / "acl").write_text("topic read #\n")
    with (
        Mosquitto(tmp_path, f"allow_anonymous true\nacl_file {tmp_path}/acl") as broker,
        Host(broker.port) as host,
        BareNode(tmp_path, broker.port) as box,
    ):
        box.tell(3)
        wait_for(lambda: box.node.problem != "connecting")
        assert "does not pass on spBv1.0/grid/NBIRTH/north" in box.node.problem
        assert box.waiting() == 3
        (tmp_path / "acl").write_text("topic readwrite #\n")
        broker.process.send_signal(signal.SIGHUP)
        wait_for(lambda: not box.waiting() and box.node.problem is None)
        wait_for(lambda: {event["seq"] for event in host.events()} == {1, 2, 3})


def test_a_birth_over_the_packet_size_is_reported_and_not_tried_every_second(tmp_path, broker, host):
    with BareNode(tmp_path, broker.port, mqtt="max_packet_bytes = 1024") as box:
        wait_for(lambda: "NBIRTH/north takes" in box.node.problem)
    assert {(one.verb, one.values["bdSeq"]) for one in wait_for(lambda: host.messages)} == {("NDEATH", 0)}


@pytest.mark.parametrize("read_back", ["true", "false"])
def test_events_that_the_broker_may_not_have_read_are_kept(tmp_path, broker, read_back):
    with BareNode(tmp_path, broker.port, mqtt=f"read_back = {read_back}") as box:
        box.tell(1)
        wait_for(lambda: not box.waiting())
        pause(broker.process)
        box.tell(3)
        progress_s = box.node.progress_s
        wait_for(lambda: box.node.progress_s > progress_s + 0.6)
        assert box.waiting() == 3
        broker.process.send_signal(signal.SIGCONT)
        wait_for(lambda: not box.waiting())


def test_a_position_that_the_daemon_stops_renewing_turns_bad(tmp_path, broker, host):
    with BareNode(tmp_path, broker.port) as box:
        host.expect("DBIRTH")
        box.node.retain(
            "switch/QS1", Retained({"dpi": 2, "position": "closed", "quality": "good"}, expiry_s=1)
        )
        box.node.wake()
        host.expect("DDATA", {"Switches/QS1/Reason": "the daemon has stalled"})
    assert [quality(message, DPI) for message in host.heard("DDATA", {DPI: 2})] == [192, 0]


def test_the_backlog_for_a_host_that_never_comes_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr("gridvigil.adapters.storage.store.MAX_SPARKPLUG_BACKLOG", 3)
    with closing(Store(tmp_path)) as store:
        for seq in range(5):
            store.commit(Batch(messages=[("event", {"seq": seq})], for_sparkplug=[("event", {"seq": seq})]))
        assert [row[2]["seq"] for row in store.unsent(0, 9, "sparkplug")] == [2, 3, 4]
        assert store.outbox_depth() == 5


REBIRTH = wire.encode([wire.Metric(wire.REBIRTH, "boolean", True)], 1, None)


@given(st.integers(0, len(REBIRTH)), st.integers(0, 8), st.binary(max_size=40))
def test_a_damaged_command_is_ignored_unless_it_still_names_the_rebirth(start, length, noise):
    damaged = REBIRTH[:start] + noise + REBIRTH[start + length :]
    assert not wire.asks_for_rebirth(damaged) or wire.REBIRTH.encode() in damaged


@given(
    st.sampled_from(["true", "false", '"true"', "1", "null", "[]", "[" * 3000]),
    st.sampled_from(["5", "5.0", "NaN", "1e999", "9" * 5000, "null", "{}", '"x"']),
    st.just(b"") | st.binary(min_size=1).filter(bytes.strip),
)
def test_only_a_whole_state_message_is_believed(online, timestamp, noise):
    state = wire.read_host_state(f'{{"online": {online}, "timestamp": {timestamp}}}'.encode() + noise)
    assert bool(state) == (online in ("true", "false") and timestamp in ("5", "5.0") and not noise)


@given(st.text(st.characters()), st.integers(-(2**40), 2**44))
def test_any_text_and_any_clock_can_be_encoded(text, now_ms):
    assert not wire.asks_for_rebirth(wire.encode([wire.Metric("Event", "string", text)], now_ms, 0))
