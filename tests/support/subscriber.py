"""A SCADA system's end of the broker."""

import json
import time
from dataclasses import dataclass
from typing import ClassVar

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion

from support.mqtt_client import leave, start_subscribed
from support.payload_schemas import check_payload
from support.servers import PATIENCE_S, wait_for


@dataclass
class Message:
    topic: str
    payload: dict | None
    retained: bool
    expiry_s: int | None
    arrived_s: float
    site: str


class Subscriber:
    """Topics are given without `gridvigil/<site>/`. With a `session`, the broker queues while it is away.

    On leaving, it checks all that the product sent against the JSON Schemas.
    """

    _own: ClassVar[list] = []
    """What tests have published on the product's topics."""

    def __init__(self, port, site="north", *, login=None, session="", v5=True):
        self.messages = []
        self._port, self._prefix = port, f"gridvigil/{site}/"
        version = MQTTProtocolVersion.MQTTv5 if v5 and not session else MQTTProtocolVersion.MQTTv311
        self.client = Client(
            CallbackAPIVersion.VERSION2, session, False if session else None, protocol=version
        )
        self.client.on_message = self._receive
        self.client.reconnect_delay_set(0.1, 0.1)
        if login:
            self.client.username_pw_set(*login)

    def __enter__(self):
        start_subscribed(self.client, self._port, self._prefix + "#", qos=1)
        return self

    def __exit__(self, failure, *_):
        leave(self.client)
        for message in () if failure else self.messages:
            if message.payload is not None and (message.topic, message.payload) not in Subscriber._own:
                check_payload(message.topic, message.payload)

    def matching(self, topic, since=0, **fields):
        """A topic that ends in / stands for all below it."""
        return [
            message
            for message in self.messages[since:]
            if (message.topic.startswith(topic) if topic.endswith("/") else message.topic == topic)
            and message.payload is not None
            and fields.items() <= message.payload.items()
        ]

    def payloads(self, topic, since=0, **fields):
        return [message.payload for message in self.matching(topic, since, **fields)]

    def expect(self, topic, since=0, timeout_s=PATIENCE_S, **fields):
        def seen():
            return f"{topic} {fields}; the last were " + "\n".join(map(str, self.messages[-12:]))

        return wait_for(lambda: self.payloads(topic, since, **fields), seen, timeout_s)[0]

    def mark(self):
        """A value for `since`."""
        return len(self.messages)

    def send(self, topic, payload, retain=False):
        if not topic.startswith("cmd/"):
            Subscriber._own.append((topic, payload))
        body = json.dumps(payload) if isinstance(payload, dict) else payload
        self.client.publish(self._prefix + topic, body, 1, retain).wait_for_publish(PATIENCE_S)

    def _receive(self, _, __, message):
        _, site, topic = message.topic.split("/", 2)
        if not topic.startswith("cmd/"):
            expiry_s = getattr(message.properties, "MessageExpiryInterval", None)
            payload = json.loads(message.payload) if message.payload else None
            self.messages.append(Message(topic, payload, message.retain, expiry_s, time.monotonic(), site))


def retained(port):
    """What a subscriber that comes now is given, by topic."""
    with Subscriber(port) as late:
        late.send("reply/end", {})
        late.expect("reply/end")
    return {message.topic: message.payload for message in late.messages if message.retained}
