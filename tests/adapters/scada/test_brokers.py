"""The uplink against what real brokers and subscribers do. Behind every relay stands a stock mosquitto."""

import signal
import ssl
import time
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import count

import pytest

from gridvigil.adapters.scada import mqtt, read_back
from gridvigil.adapters.scada.mqtt import Account, Listener, tls_context
from gridvigil.adapters.scada.uplink import Retained
from gridvigil.adapters.site_file import load_site
from support.bare_uplink import DEAF, BareUplink
from support.certificates import make_certificate
from support.mqtt_relay import CONNECT, PUBLISH, Relay
from support.painted_yard import paint, painted_daemon, switch_camera, write_site
from support.servers import Mosquitto, SnapshotCamera, free_port, wait_for
from support.subscriber import Subscriber, retained

OLD = 'version = "3.1.1"'


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr("gridvigil.adapters.scada.broker_link.RETRY_S", [0.05])


def numbers(scada):
    return list(dict.fromkeys(event["seq"] for event in scada.payloads("event")))


def test_a_message_that_the_broker_discards_is_sent_again_though_others_are_acknowledged(
    tmp_path, broker, scada
):
    events = count(1)

    def discards_the_second_event(kind, packet):
        return not (kind == PUBLISH and b"north/event" in packet and next(events) == 2)

    with (
        Relay(broker.port, discards_the_second_event) as relay,
        BareUplink(tmp_path, relay.port, "keepalive_s = 2") as box,
    ):
        wait_for(lambda: box.tell(1) or time.sleep(0.2) or 2 in numbers(scada))
        wait_for(lambda: not box.waiting() and len(numbers(scada)) == box.count)
    assert numbers(scada)[:2] == [1, 3]


def test_a_stalled_connack_does_not_cost_mqtt_5(tmp_path, broker, scada, monkeypatch):
    monkeypatch.setattr(mqtt, "CONNECT_TIMEOUT_S", 0.5)
    connects = count()

    def stalls_at_first(kind, _):
        return kind != CONNECT or next(connects) > 0

    with Relay(broker.port, stalls_at_first) as relay, BareUplink(tmp_path, relay.port) as box:
        box.uplink.retain("health", Retained({"made": "up"}, expiry_s=60))
        box.uplink.wake()
        assert wait_for(lambda: scada.matching("health"))[0].expiry_s
    scada.messages.clear()


def test_the_time_that_a_position_has_waited_comes_off_its_expiry(tmp_path, broker, scada):
    with BareUplink(tmp_path, broker.port) as box:
        for name, waited_s in (("late", 400), ("expired", 601)):
            good = Retained({"id": name, "quality": "good"}, 600, decided_s=time.monotonic() - waited_s)
            box.uplink.retain(f"switch/{name}", good)
        box.uplink.wake()
        wait_for(lambda: len(scada.matching("switch/")) == 2)
    late, expired = scada.matching("switch/")
    assert (late.payload["quality"], 150 < late.expiry_s <= 200) == ("good", True)
    assert (expired.payload["quality"], expired.expiry_s) == ("invalid", None)
    assert expired.payload["id"] != "expired", "or it could be dropped as a repeat"
    scada.messages.clear()


def test_a_message_over_the_brokers_packet_size_holds_up_nothing_and_is_not_lost(tmp_path):
    with (
        Mosquitto(tmp_path, "allow_anonymous true\nmax_packet_size 2000") as broker,
        Subscriber(broker.port) as scada,
        BareUplink(tmp_path, broker.port) as box,
    ):
        scada.expect("status", state="online")
        box.tell(1, file="a" * 3000)
        box.tell(2)
        box.uplink.send_once("reply/big", {"request_id": "big", "state": "done", "picture": "a" * 3000})
        assert "the broker's limit is 2000" in scada.expect("reply/big", state="refused")["reason"]
        wait_for(lambda: numbers(scada) == [2, 3] and box.waiting() == 1)
        assert "north/event takes 3" in box.uplink.problem
        assert len(scada.payloads("status")) == 1, "it never had to reconnect"
        broker.stop()
        broker.settings = "allow_anonymous true"
        broker.start()
        wait_for(lambda: not box.waiting() and box.uplink.problem is None)


def test_the_brokers_reason_for_hanging_up_is_reported(tmp_path, broker, caplog):
    with Relay(broker.port) as relay, BareUplink(tmp_path, relay.port) as box:
        wait_for(lambda: box.uplink.problem is None)
        relay.hang_up(b"\xe0\x02\x98\x00")
        wait_for(lambda: "Administrative action" in caplog.text, lambda: caplog.text)
        wait_for(lambda: box.uplink.problem is None)
        relay.hang_up(b"\xe0\x02\x8e\x00")
        wait_for(lambda: "taken over: another client has the client id gridvigil-north" in caplog.text)


@pytest.mark.parametrize("version", ["", OLD])
def test_two_boxes_of_one_name_say_why_they_are_thrown_off(tmp_path, broker, version):
    with ExitStack() as stack:
        boxes = [stack.enter_context(BareUplink(tmp_path / name, broker.port, version)) for name in "ab"]
        for box in boxes:
            wait_for(lambda box=box: "client id gridvigil-north" in (box.uplink.problem or ""))


@contextmanager
def kept_away(relay, scada):
    since, relay.lets_through = scada.mark(), lambda *_: False
    relay.hang_up()
    scada.expect("status", since, state="offline")
    yield
    relay.lets_through = lambda *_: True
    relay.hang_up()


@pytest.mark.parametrize("version", ["", OLD])
def test_an_order_sent_during_a_reconnection_is_answered_and_its_move_is_no_alarm(
    tmp_path, broker, scada, version
):
    with Relay(broker.port) as relay, SnapshotCamera(paint("closed")) as camera:
        site = write_site(tmp_path, relay.port, switch_camera(camera.url), mqtt=f"commands = true\n{version}")
        with painted_daemon(site):
            scada.expect("switch/QS1", position="closed")
            with kept_away(relay, scada):
                deadline = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() + 120))
                scada.send(
                    "cmd/confirm", {"id": "op", "switch": "QS1", "expect": "open", "deadline": deadline}
                )
                scada.send("cmd/confirm", {"id": "after"})
            scada.expect("reply/after")
            camera.picture = paint("open")
            scada.expect("reply/op", verdict="opened", moved=True)
    assert not scada.payloads("event", kind="unexpected_position")


@pytest.mark.parametrize("version", ["", OLD])
def test_a_command_that_has_waited_too_long_is_not_carried_out(tmp_path, broker, scada, version, monkeypatch):
    monkeypatch.setattr(mqtt, "SESSION_S", 1)
    heard = []
    listener = Listener(["gridvigil/north/cmd/+"], lambda _, payload, __: heard.append(payload), lambda: None)
    with (
        Relay(broker.port) as relay,
        BareUplink(tmp_path, relay.port, f"commands = true\n{version}", listener),
    ):
        scada.expect("status", state="online")
        with kept_away(relay, scada):
            scada.send("cmd/ack", "old")
            time.sleep(1.1 if version else 3.2)  # mosquitto ends sessions on whole seconds
            since = scada.mark()
        scada.expect("status", since, state="online")
        scada.send("cmd/ack", "new")
        assert wait_for(lambda: heard) == [b"new"]


def test_events_that_a_3_1_1_broker_drops_without_a_word_are_kept_and_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(read_back, "PATIENCE_S", 0.5)
    monkeypatch.setattr("gridvigil.adapters.scada.uplink.RESEND_REFUSED_S", 0.2)
    (tmp_path / "acl").write_text("topic read #\ntopic write gridvigil/north/status\n")
    with (
        Mosquitto(tmp_path, f"allow_anonymous true\nacl_file {tmp_path}/acl") as broker,
        Subscriber(broker.port) as scada,
        BareUplink(tmp_path, broker.port, OLD) as box,
    ):
        box.tell(3)
        wait_for(lambda: "does not pass on gridvigil/north/event" in (box.uplink.problem or ""))
        assert (box.waiting(), numbers(scada)) == (3, [])
        (tmp_path / "acl").write_text("topic readwrite #\n")
        broker.process.send_signal(signal.SIGHUP)
        wait_for(lambda: numbers(scada) == [1, 2, 3] and not box.waiting() and box.uplink.problem is None)


def test_without_read_back_a_write_only_box_trusts_the_receipts(tmp_path):
    (tmp_path / "acl").write_text("topic write #\n")
    with (
        Mosquitto(tmp_path, f"allow_anonymous true\nacl_file {tmp_path}/acl") as broker,
        BareUplink(tmp_path, broker.port, f"{OLD}\nread_back = false") as box,
    ):
        box.tell(3)
        wait_for(lambda: not box.waiting() and box.uplink.problem is None)


def test_a_plain_openssl_authority_is_trusted_where_python_verifies_strictly(tmp_path, monkeypatch):
    def as_from_3_13(make=ssl.create_default_context, **options):
        context = make(**options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT | ssl.VERIFY_X509_PARTIAL_CHAIN
        return context

    def problem(ca_file, make_context=tls_context):
        settings = load_site(write_site(tmp_path, port, mqtt=f'ca_file = "{ca_file}"')).mqtt
        try:
            mqtt.Connection(
                Account(settings, "box", make_context(settings)), mqtt.Terms(True, False, 30)
            ).close()
        except mqtt.BrokerError as error:
            return str(error)

    monkeypatch.setattr(ssl, "create_default_context", as_from_3_13)
    make_certificate(tmp_path, "ca", plain=True)
    make_certificate(tmp_path, "other")
    make_certificate(tmp_path, "broker", "ca")
    port = free_port()
    listener = f"listener {port} 127.0.0.1\ncafile ca.crt\ncertfile broker.crt\nkeyfile broker.key"
    with Mosquitto(tmp_path, f"allow_anonymous true\n{listener}"):
        assert "key usage" in problem("ca.crt", lambda settings: as_from_3_13(cafile=settings.ca_file))
        assert problem("ca.crt") is None
        assert "set ca_file to the authority that signed it" in problem("other.crt")


def test_at_the_default_pace_a_stock_broker_and_a_late_slow_subscriber_miss_nothing(tmp_path):
    def slowly(receive):
        return lambda *message: time.sleep(0.005) or receive(*message)

    broker = Mosquitto(tmp_path, f"allow_anonymous true\npersistence true\npersistence_location {tmp_path}/")
    with broker, Subscriber(broker.port, session="scada"):
        pass
    with BareUplink(tmp_path, broker.port) as box:
        box.tell(1505)
        scada = Subscriber(broker.port, session="scada")
        scada.client.on_message = slowly(scada.client.on_message)
        with broker:
            time.sleep(8)
            with scada:
                scada.expect("event", seq=1505, timeout_s=90)
                assert numbers(scada) == list(range(1, 1506))
                del scada.messages[20:]  # they are all alike, and the schemas are slow


@pytest.mark.parametrize("version", ["", OLD])
def test_what_the_box_does_not_know_leaves_the_broker_and_what_it_knows_stays(
    tmp_path, broker, scada, version
):
    offered = []
    known, wanted = ({"key": key, "state": "raised", "active": True} for key in ("QS1.known", "QS1.wanted"))
    strays = {
        "switch/QS9": {"dpi": 2},
        "alarm/junk": {"key": []},
        "alarm/QS9.old": known | {"key": "QS9.old"},
    }
    for topic, payload in (strays | {"alarm/QS1.known": known, "alarm/QS1.wanted": wanted}).items():
        scada.send(topic, payload, retain=True)

    def adopt(alarm):
        offered.append(alarm["key"])
        return alarm == wanted

    box = BareUplink(tmp_path, broker.port, version, replace(DEAF, adopt=adopt))
    box.uplink.retain("alarm/QS1.known", Retained(known))
    with box:
        wait_for(lambda: {one.topic for one in scada.messages if one.payload is None} == strays.keys())
        assert "no longer knows" in scada.expect("alarm/QS9.old", state="cleared", active=False)["reason"]
        since = scada.mark()
        scada.send("alarm/QS1.known", b"", retain=True)
        scada.expect("alarm/QS1.known", since)
    assert sorted(offered) == ["QS1.wanted", "QS9.old"]
    scada.messages.clear()
    assert retained(broker.port).keys() == {"status", "alarm/QS1.known", "alarm/QS1.wanted"}


def test_a_new_listener_takes_over_the_live_connection_and_the_first_sees_the_old_health(
    tmp_path, broker, scada
):
    recalled, heard = [], []
    scada.send("health", {"seq": 7}, retain=True)
    scada.send("cmd/contact", "open", retain=True)
    with BareUplink(tmp_path, broker.port, listener=replace(DEAF, recall=recalled.append)) as box:
        assert box.uplink.tried.wait(30)
        assert recalled == [{"seq": 7}]
        box.uplink.listen(
            replace(DEAF, topics=["gridvigil/north/cmd/+"], hear=lambda *one: heard.append(one[1]))
        )
        assert wait_for(lambda: heard) == [b"open"]
        assert len(scada.payloads("status")) == 1
