"""One connection to the broker. A new one starts empty, so nothing is ever resent out of turn."""

import logging
import socket
import ssl
import threading
from collections import deque
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NoReturn

import paho.mqtt.client
from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode
from paho.mqtt.subscribeoptions import SubscribeOptions

from gridvigil.core.errors import ConfigurationError
from gridvigil.core.site import Mqtt

CONNECT_TIMEOUT_S = 5.0
WINDOW = 20
_WITH_WILL, _UNSUPPORTED_VERSION = 4, 132
log = logging.getLogger(__name__)


def _unix_socket_pair() -> tuple[socket.socket, socket.socket]:
    pair = socket.socketpair()
    for end in pair:
        end.setblocking(False)
    return pair


# To wake its own thread, paho would open a loopback TCP port that nobody configured, for Windows' sake.
paho.mqtt.client._socketpair_compat = _unix_socket_pair


class BrokerError(Exception):
    """Why there is no connection."""


class _NotSpokenError(BrokerError):
    """The broker may not know this version of MQTT."""


@dataclass(frozen=True)
class Listener:
    topics: Collection[str]
    hear: Callable[[str, bytes, bool], None]
    """Topic, payload, and whether it was retained."""
    lose: Callable[[], None]


@dataclass(frozen=True)
class Will:
    topic: str
    payload: bytes
    retain: bool


WillMaker = Callable[[], Will]
"""Called once for each CONNECT packet that is sent."""


@dataclass(frozen=True)
class Account:
    settings: Mqtt
    client_id: str
    tls: ssl.SSLContext | None


def tls_context(settings: Mqtt) -> ssl.SSLContext | None:
    def refuse_passphrase() -> NoReturn:  # OpenSSL would ask for it on the terminal
        raise ConfigurationError("mqtt.key_file: the key is encrypted; give it without a passphrase")

    if not settings.uses_tls:
        return None
    files = {"ca_file": settings.ca_file}
    try:
        context = ssl.create_default_context(cafile=settings.ca_file)
        if settings.cert_file:
            files = {"cert_file": settings.cert_file, "key_file": settings.key_file}
            context.load_cert_chain(settings.cert_file, settings.key_file, refuse_passphrase)
    except OSError as error:
        named = " or ".join(f"mqtt.{key} ({path})" for key, path in files.items() if path)
        raise ConfigurationError(f"{named} cannot be used: {error.strerror}") from None
    return context


def connect(
    account: Account, will: WillMaker | None, listener: Listener, wake: Callable[[], None]
) -> "Connection":
    """MQTT 5, for its message expiry and reason codes, or else 3.1.1."""
    if account.settings.version != "3.1.1":
        try:
            return Connection(account, MQTTProtocolVersion.MQTTv5, will, listener, wake)
        except _NotSpokenError:
            if account.settings.version:
                raise
    return Connection(account, MQTTProtocolVersion.MQTTv311, will, listener, wake)


class Connection:
    def __init__(
        self,
        account: Account,
        version: MQTTProtocolVersion,
        will: WillMaker | None,
        listener: Listener,
        wake: Callable[[], None],
    ) -> None:
        self.is_open = True
        self.is_v5 = version == MQTTProtocolVersion.MQTTv5
        self.window = WINDOW
        self.receipts: deque[tuple[int, ReasonCode]] = deque()
        self.last_echo = 0
        """The number of the last subscription that the broker has answered."""
        self._will, self._listener, self._wake = will, listener, wake
        self._answered = threading.Event()
        self._verdict: ReasonCode | None = None
        client = self._client = Client(
            CallbackAPIVersion.VERSION2, account.client_id, protocol=version, reconnect_on_failure=False
        )
        client.on_connect, client.on_disconnect = self._on_connect, self._on_disconnect
        client.on_publish, client.on_message, client.on_subscribe = (
            self._on_publish,
            self._on_message,
            self._on_subscribe,
        )
        client.on_socket_open = self._on_socket_open
        client.connect_timeout = CONNECT_TIMEOUT_S
        if account.settings.username:
            client.username_pw_set(account.settings.username, account.settings.plain_password or None)
        if account.tls:
            client.tls_set_context(account.tls)
        self._shake_hands(account.settings)

    def publish(
        self, topic: str, payload: bytes, *, retain: bool, expiry_s: int | None = None, qos: int = 1
    ) -> int:
        """The message's number, which comes back in `receipts`."""
        properties = None
        if self.is_v5 and expiry_s:
            properties = Properties(PacketTypes.PUBLISH)  # type: ignore[no-untyped-call]
            properties.MessageExpiryInterval = expiry_s
        return self._client.publish(topic, payload, qos, retain, properties).mid

    def subscribe(self, topic: str) -> int:
        """The subscription's number, which comes back in `last_echo`."""
        # With this option a retained command shows as one even when it comes while we listen.
        options = SubscribeOptions(qos=1, retainAsPublished=True) if self.is_v5 else None
        return self._client.subscribe(topic, qos=0 if options else 1, options=options)[1] or -1

    def close(self, *, with_will: bool = False) -> None:
        """Take leave, so that the broker drops the will. Only MQTT 5 can ask it not to."""
        self._answered.clear()
        self._client.disconnect(
            ReasonCode(PacketTypes.DISCONNECT, identifier=_WITH_WILL) if with_will else None
        )
        self._answered.wait(0.5)

    def abort(self) -> None:
        if isinstance(link := self._client.socket(), socket.socket):
            with suppress(OSError):
                socket.socket.shutdown(link, socket.SHUT_RDWR)  # beneath TLS, which the network thread owns

    def _shake_hands(self, settings: Mqtt) -> None:
        try:
            self._client.connect(*settings.address, keepalive=settings.keepalive_s)
        except (OSError, UnicodeError) as error:
            raise BrokerError(str(error)) from None
        self._client.loop_start()
        self._answered.wait(CONNECT_TIMEOUT_S)
        if self._verdict is None or self._verdict.is_failure:
            self.abort()
            if self._verdict is None or self._verdict == _UNSUPPORTED_VERSION:
                raise _NotSpokenError("no MQTT answer: check port, tls, version and the client certificate")
            raise BrokerError(f"refused: {self._verdict}")
        for topic in self._listener.topics:
            self.subscribe(topic)

    def _on_socket_open(self, client: Client, _: None, link: Any) -> None:
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if will := self._will and self._will():
            client.will_set(will.topic, will.payload, qos=1, retain=will.retain)

    def _on_connect(self, _: Client, __: None, ___: Any, verdict: ReasonCode, properties: Any) -> None:
        self.window = min(WINDOW, getattr(properties, "ReceiveMaximum", WINDOW))
        self._verdict = verdict
        self._answered.set()

    def _on_disconnect(self, *_: Any) -> None:
        self.is_open = False
        self._answered.set()
        self._wake()

    def _on_publish(self, _: Client, __: None, number: int, verdict: ReasonCode, ___: Any) -> None:
        self.receipts.append((number, verdict))
        self._wake()

    def _on_subscribe(self, _: Client, __: None, number: int, verdicts: list[ReasonCode], ___: Any) -> None:
        if verdicts[0].is_failure:
            log.error("the broker refuses a subscription (%s): check its ACL", verdicts[0])
        self.last_echo = number
        self._wake()

    def _on_message(self, _: Client, __: None, message: MQTTMessage) -> None:
        try:
            self._listener.hear(message.topic, bytes(message.payload), message.retain)
        except Exception:  # it would end the network thread
            log.exception("a message could not be handled")
