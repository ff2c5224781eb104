"""No committed event is lost, whatever the broker or the process goes through."""

import asyncio
import shutil
import signal
import socket
import sqlite3
import threading
from contextlib import closing, contextmanager

import psutil
import pytest
from amqtt.broker import Broker

from gridvigil.adapters.storage.store import read_shelf
from gridvigil.adapters.system.local_socket import read_live, send_command
from support.certificates import make_certificate
from support.painted_yard import (
    DRONE,
    paint,
    painted_daemon,
    painted_process,
    photo_bytes,
    switch_camera,
    write_site,
)
from support.servers import Mosquitto, SnapshotCamera, free_port, pause, wait_for
from support.subscriber import Subscriber, retained


@pytest.fixture
def camera():
    with SnapshotCamera(paint("open")) as camera:
        yield camera


def drop_photos(folder, seeds):
    (folder / "incoming").mkdir(exist_ok=True)
    for seed in seeds:
        (folder / "incoming" / f"{seed:03}.jpg").write_bytes(photo_bytes(seed))


def outbox_depth(folder):
    with closing(sqlite3.connect(folder / "state" / "state.db")) as database:
        return database.execute("SELECT count(*) FROM outbox").fetchone()[0]


def test_every_committed_event_arrives_after_an_outage_and_sigkill_and_repeats_keep_their_id(tmp_path):
    photos = 40
    keeps_sessions = f"allow_anonymous true\npersistence true\npersistence_location {tmp_path}/"
    with Mosquitto(tmp_path, keeps_sessions) as broker, Subscriber(broker.port, session="scada") as scada:
        site = write_site(tmp_path, broker.port, DRONE, top="alarms.flood_limit = 1000")
        drop_photos(tmp_path, range(5))
        with painted_process(site) as daemon:
            scada.expect("event", file="004.jpg", kind="photo")
            wait_for(lambda: outbox_depth(tmp_path) == 0)
            # The broker takes these into its socket, and the daemon dies before it hears so.
            pause(broker.process)
            drop_photos(tmp_path, range(5, 8))
            wait_for(lambda: outbox_depth(tmp_path) == 6)
            pause(daemon)
            broker.process.send_signal(signal.SIGCONT)
            scada.expect("event", file="005.jpg", kind="photo")
            daemon.kill()
        scada.expect("status", state="offline")

        broker.stop()
        drop_photos(tmp_path, range(8, photos))
        with painted_process(site) as daemon:
            wait_for(lambda: len(read_shelf(tmp_path / "state", "photo")) > 12)
            daemon.kill()
        committed = outbox_depth(tmp_path)

        broker.start()
        with painted_process(site):
            scada.expect("event", seq=2 * photos)
            wait_for(lambda: outbox_depth(tmp_path) == 0)
    events = scada.payloads("event")
    unique = list({event["id"]: event for event in events}.values())
    assert len(events) > len(unique), "the test should have forced repeats"
    assert [event["seq"] for event in unique] == list(range(1, 2 * photos + 1))
    assert [event["file"] for event in unique if event["kind"] == "damper_damaged"] == [
        f"{n:03}.jpg" for n in range(photos)
    ]
    assert all(event["historical"] for event in unique[10 : 10 + committed])


def test_after_an_outage_the_state_comes_first_and_then_the_backlog_as_history(tmp_path, broker, camera):
    camera.picture = paint("closed")
    site = write_site(tmp_path, broker.port, switch_camera(camera.url), mqtt="commands = true")

    def move(position):
        camera.picture = paint(position)
        wait_for(lambda: read_live(tmp_path / "state").switches.get("QS1", {}).get("position") == position)

    with painted_process(site) as daemon:
        move("closed")
        wait_for(lambda: outbox_depth(tmp_path) == 0)
        broker.stop()
        for position in ("open", "closed", "open"):
            move(position)
        pause(daemon)  # so that the subscriber is back first
        broker.start()
        with Subscriber(broker.port) as scada:
            daemon.send_signal(signal.SIGCONT)
            wait_for(lambda: len(scada.payloads("event", kind="unexpected_position")) == 3)
            topics = [message.topic for message in scada.messages]
            before_backlog = topics[: topics.index("event")]
            assert {"switch/QS1", "alarm/QS1.unexpected_position", "status"} <= set(before_backlog)
            assert before_backlog.index("switch/QS1") < before_backlog.index("status")
            assert scada.payloads("switch/QS1")[0]["position"] == "open"
            backlog = scada.payloads("event", kind="unexpected_position", historical=True)
            assert [event["state"] for event in backlog] == ["raised", "cleared", "raised"]

            scada.send("cmd/confirm", {"request_id": "again"})
            scada.expect("reply/again", state="refused")
            move("closed")
            scada.expect("event", state="cleared", historical=False)


def test_an_alarm_that_cleared_unheard_leaves_the_broker_after_a_restart(tmp_path, broker, scada, camera):
    with painted_daemon(write_site(tmp_path, broker.port, switch_camera(camera.url))):
        scada.expect("alarm/")
    camera.picture = paint("closed")
    with painted_daemon(write_site(tmp_path, free_port(), switch_camera(camera.url))):
        wait_for(lambda: len(read_live(tmp_path / "state").alarms) == 2)
        send_command(tmp_path / "state", "ack", {"asset": "QS1"})
        assert not read_live(tmp_path / "state").alarms
    with painted_daemon(write_site(tmp_path, broker.port, switch_camera(camera.url))):
        scada.expect("alarm/", state="cleared")
        wait_for(lambda: not read_shelf(tmp_path / "state", "alarm"))
    wait_for(lambda: [message for message in scada.messages if message.payload is None])


@pytest.mark.parametrize("mishap", ["lost", "restored"])
def test_the_broker_is_reconciled_after_the_database_is_gone(tmp_path, broker, scada, camera, mishap):
    def alarms():
        return {
            one["kind"]: one for topic, one in retained(broker.port).items() if topic.startswith("alarm/")
        }

    state, top = tmp_path / "state", "alarms.hold_returned = false"
    camera.picture = paint("closed")
    site = write_site(tmp_path, broker.port, switch_camera(camera.url), DRONE, top=top)
    if mishap == "restored":
        with painted_daemon(site):
            scada.expect("switch/QS1", position="closed")
        shutil.copytree(state, tmp_path / "older")
    camera.picture = paint("open")
    drop_photos(tmp_path, [0])
    gone = switch_camera(camera.url, "bay2", "QS2")
    with painted_daemon(write_site(tmp_path, broker.port, switch_camera(camera.url), DRONE, gone, top=top)):
        for asset in ("QS1", "QS2", "drone"):
            scada.expect("alarm/", asset=asset)
    shutil.rmtree(state)
    shutil.rmtree(tmp_path / "incoming")
    if mishap == "restored":
        shutil.copytree(tmp_path / "older", state)

    camera.picture, since = paint("dark"), scada.mark()
    with painted_daemon(write_site(tmp_path, broker.port, switch_camera(camera.url), DRONE, top=top)):
        scada.expect("alarm/QS2.unexpected_position", since, state="cleared")
        wait_for(lambda: len(read_live(state).alarms) == 2 and "switch/QS2" not in retained(broker.port))
        assert alarms()["unexpected_position"]["active"], "forgetting is no sign that the switch is back"
        camera.picture = paint("closed")
        wait_for(lambda: "unexpected_position" not in alarms())
        send_command(state, "close", {"key": alarms()["damper_damaged"]["key"]})
        wait_for(lambda: "damper_damaged" not in alarms())


def test_a_broker_that_drops_the_socket_after_connack_loses_no_alarm(tmp_path, camera):
    broker = Mosquitto(tmp_path, f"allow_anonymous true\npersistence true\npersistence_location {tmp_path}/")
    with broker, Subscriber(broker.port, session="scada"):
        pass
    with painted_daemon(write_site(tmp_path, broker.port, switch_camera(camera.url))):
        with socket.create_server(("127.0.0.1", broker.port)) as rude:
            wait_for(lambda: read_live(tmp_path / "state").alarms)
            with rude.accept()[0] as link:
                link.recv(4096)
                link.sendall(b"\x20\x03\0\0\0")
                link.recv(64)
        with broker, Subscriber(broker.port, session="scada") as scada:
            scada.expect("event", kind="unexpected_position", historical=True)


def test_an_event_that_the_broker_refuses_is_kept_until_it_is_taken(tmp_path, camera, monkeypatch, caplog):
    monkeypatch.setattr("gridvigil.adapters.scada.uplink.RESEND_REFUSED_S", 0.2)
    (tmp_path / "acl").write_text("topic read #\ntopic write gridvigil/north/status\n")
    with (
        Mosquitto(tmp_path, f"allow_anonymous true\nacl_file {tmp_path}/acl") as broker,
        Subscriber(broker.port) as scada,
        painted_daemon(write_site(tmp_path, broker.port, switch_camera(camera.url))),
    ):
        wait_for(lambda: "refuses gridvigil/north/event" in caplog.text)
        (tmp_path / "acl").write_text("topic readwrite #\n")
        broker.process.send_signal(signal.SIGHUP)
        scada.expect("event", seq=1, historical=True)
        scada.expect("alarm/", kind="unexpected_position")


def test_the_daemon_connects_to_nothing_but_what_the_site_file_names(tmp_path, broker, scada):
    with painted_process(write_site(tmp_path, broker.port, DRONE)) as daemon:
        scada.expect("status", state="online")
        links = psutil.Process(daemon.pid).net_connections()
    assert [link.raddr for link in links] == [("127.0.0.1", broker.port)]


def test_tls_needs_a_trusted_broker_and_shows_the_client_certificate(tmp_path, camera, caplog):
    for name, authority in [("ca", None), ("other", None), ("broker", "ca"), ("box", "ca")]:
        make_certificate(tmp_path, name, authority)
    port = free_port()
    listener = f"listener {port} 127.0.0.1\n"
    listener += "cafile ca.crt\ncertfile broker.crt\nkeyfile broker.key\nrequire_certificate true"

    def daemon(mqtt):
        return painted_daemon(write_site(tmp_path, port, switch_camera(camera.url), mqtt=mqtt))

    own = 'cert_file = "box.crt"\nkey_file = "box.key"'
    with Mosquitto(tmp_path, f"allow_anonymous true\n{listener}") as broker, Subscriber(broker.port) as scada:
        with daemon(f'ca_file = "other.crt"\n{own}'):
            wait_for(lambda: "CERTIFICATE_VERIFY_FAILED" in caplog.text)
        caplog.clear()
        with daemon('ca_file = "ca.crt"'):
            wait_for(lambda: f"broker 127.0.0.1:{port}" in caplog.text)
        assert not scada.messages
        with daemon(f'ca_file = "ca.crt"\n{own}'):
            scada.expect("alarm/", kind="unexpected_position")
        scada.expect("status", state="stopped")


@contextmanager
def amqtt_broker(port):
    async def start():
        listeners = {"default": {"type": "tcp", "bind": f"127.0.0.1:{port}"}}
        anonymous = {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}}
        broker = Broker({"listeners": listeners, "plugins": anonymous})
        await broker.start()
        return broker

    with closing(asyncio.new_event_loop()) as loop:
        broker = loop.run_until_complete(start())
        thread = threading.Thread(target=loop.run_forever, daemon=True)
        thread.start()
        try:
            yield
        finally:
            asyncio.run_coroutine_threadsafe(broker.shutdown(), loop).result(30)
            loop.call_soon_threadsafe(loop.stop)
            thread.join()


def test_a_broker_that_speaks_only_mqtt_3_1_1_works(tmp_path, camera, monkeypatch):
    monkeypatch.setattr("gridvigil.adapters.scada.mqtt.CONNECT_TIMEOUT_S", 1)
    port = free_port()
    with amqtt_broker(port), Subscriber(port, v5=False) as scada:
        with painted_daemon(write_site(tmp_path, port, switch_camera(camera.url), mqtt="commands = true")):
            scada.expect("event", kind="unexpected_position")
            scada.send("cmd/confirm", {"request_id": "heard"})
            scada.expect("reply/heard")
        scada.expect("status", state="stopped")
