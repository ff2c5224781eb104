"""A Sparkplug host that decodes with pysparkplug, and holds all it hears to the rules for an edge node."""

import json
import queue
import subprocess
from pathlib import Path
from types import SimpleNamespace

from paho.mqtt.client import Client, MQTTv5
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.subscribeoptions import SubscribeOptions

from support.mqtt_client import leave, start_subscribed
from support.paths import ROOT
from support.payload_schemas import check_payload
from support.servers import PATIENCE_S, wait_for

PYTHON = ROOT / ".tools" / "sparkplug" / "bin" / "python"
COMMANDS = "spBv1.0/grid/NCMD/north"


class Host:
    def __init__(self, port):
        assert PYTHON.exists(), f"scripts/test installs pysparkplug for {PYTHON}"
        self._port, self._messages, self._inbox = port, [], queue.SimpleQueue()
        self.client = Client(CallbackAPIVersion.VERSION2, protocol=MQTTv5)
        self.client.on_message = lambda _, __, message: self._inbox.put(message)

    def __enter__(self):
        script = Path(__file__).with_name("pysparkplug_codec.py")
        self._codec = subprocess.Popen(
            [PYTHON, script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        as_published = SubscribeOptions(qos=2, retainAsPublished=True, noLocal=True)
        start_subscribed(self.client, self._port, "spBv1.0/grid/#", options=as_published)
        return self

    def __exit__(self, failure, *_):
        leave(self.client)
        with self._codec:
            if not failure:
                check_rules(self.messages)

    @property
    def messages(self):
        while not self._inbox.empty():
            heard = self._inbox.get()
            message = SimpleNamespace(**self._call("decode", heard.topic, heard.payload.hex()))
            message.qos, message.retained = heard.qos, heard.retain
            message.metrics = {metric["name"]: metric for metric in message.wire.get("metrics", [])}
            message.historical = any(metric.get("is_historical") for metric in message.metrics.values())
            self._messages.append(message)
        return self._messages

    def heard(self, verb, values=None, since=0):
        return [
            message
            for message in self.messages[since:]
            if message.verb == verb and (values or {}).items() <= message.values.items()
        ]

    def expect(self, verb, values=None, since=0):
        def seen():
            return f"{verb} {values}; the last were {[(one.verb, one.values) for one in self.messages[-8:]]}"

        return wait_for(lambda: self.heard(verb, values, since), seen)[0]

    def events(self):
        return [json.loads(one.values["Event"]) for one in self.heard("NDATA") if "Event" in one.values]

    def command(self, name="Node Control/Rebirth", value=True, retain=False):
        self.client.publish(COMMANDS, bytes.fromhex(self._call("command", name, value)), retain=retain)

    def announce(self, online, timestamp, host="scada1"):
        state = json.dumps({"online": online, "timestamp": timestamp})
        self.client.publish(f"spBv1.0/STATE/{host}", state, 1, retain=True).wait_for_publish(PATIENCE_S)

    def _call(self, *job):
        print(json.dumps(job), file=self._codec.stdin, flush=True)
        return json.loads(self._codec.stdout.readline())


def quality(message, name):
    properties = message.metrics[name]["properties"]
    assert properties["keys"] == ["Quality"]
    assert properties["values"][0]["type"] == 3
    return properties["values"][0]["int_value"]


def check_rules(messages):
    bd_seq, seq, living, known = None, None, set(), set()
    for message in messages:
        assert not message.retained
        assert message.qos == (message.verb == "NDEATH")
        _check_metrics(message)
        if message.verb == "NDEATH":
            assert "seq" not in message.wire
            assert message.types == {"bdSeq": ["INT64", "long_value"]}
            assert bd_seq in (None, message.values["bdSeq"])
            bd_seq = None
            continue
        if message.verb == "NBIRTH":
            assert bd_seq in (None, message.values["bdSeq"])
            assert message.values["Node Control/Rebirth"] is False
            assert message.types["bdSeq"][0] == "INT64"
            bd_seq, seq, living = message.values["bdSeq"], -1, set()
            unborn = set(known)
        assert bd_seq is not None, "nothing may come before a birth, or after a death"
        seq = (seq + 1) % 256
        assert int(message.wire["seq"]) == seq
        if message.verb.endswith("BIRTH"):
            assert message.device not in living
            living.add(message.device)
            known.add(message.device)
            unborn.discard(message.device)
        else:
            assert not unborn, "all births come before any data"
            assert message.device in living
            living -= {message.device} if message.verb == "DDEATH" else set()


def _check_metrics(message):
    assert "timestamp" in message.wire
    for name, metric in message.metrics.items():
        assert "timestamp" in metric
        assert "alias" not in metric
        assert "datatype" in metric, "Tahu's JavaScript decoder finds the value by it"
        assert (message.types[name][1] in metric) != metric.get("is_null", False)
    if message.values.get("Event"):
        check_payload("event", json.loads(message.values["Event"]))
