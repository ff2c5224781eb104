"""What the tests' MQTT clients share."""

import threading

from support.servers import PATIENCE_S


def start_subscribed(client, port, topic, **options):
    """Returns once the broker has the subscription. It is made again at each connection."""
    subscribed = threading.Event()
    client.on_connect = lambda *_: client.subscribe(topic, **options)
    client.on_subscribe = lambda *_: subscribed.set()
    client.connect("127.0.0.1", port)
    client.loop_start()
    assert subscribed.wait(PATIENCE_S)


def leave(client):
    client.disconnect()
    client.loop_stop()
