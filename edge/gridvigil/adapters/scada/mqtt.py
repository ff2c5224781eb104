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
from paho.mqtt.client import Client, DisconnectFlags, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode
from paho.mqtt.subscribeoptions import SubscribeOptions

from gridvigil.adapters.authorities import trusting, why_untrusted
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.site import Mqtt

CONNECT_TIMEOUT_S = 5.0
WINDOW = 20
SESSION_S = 120
"""How long the broker keeps commands for a box that is away. An older one may no longer be meant."""
MAX_PACKET_BYTES = 2**28
_HEADER_BYTES = 15
"""The most that a PUBLISH of ours adds to its topic and payload."""
_WITH_WILL, _UNSUPPORTED_VERSION, _TAKEN_OVER = 4, 132, 142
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


class UnansweredError(BrokerError):
    """The broker is slow, or does not know this version of MQTT."""


class VersionRefusedError(BrokerError):
    """The broker says that it does not know this version of MQTT."""


class LostError(BrokerError):
    """The connection ended, and the broker gave no reason."""


class TakenOverError(BrokerError):
    """Another client has connected under our id."""


class TooLargeError(Exception):
    """The broker would end the connection over this message, so it was not sent."""


@dataclass(frozen=True)
class Listener:
    topics: Collection[str]
    hear: Callable[[str, bytes, bool], None]
    """Topic, payload, and whether it was retained."""
    lose: Callable[[], None]
    adopt: Callable[[dict[str, Any]], bool] = lambda _: False
    """Offers an alarm that the broker retains and the box does not know. One that is not taken is cleared."""
    recall: Callable[[dict[str, Any]], None] = lambda _: None
    """Shows the `health` that the broker retains from before this connection."""


@dataclass(frozen=True)
class Terms:
    is_v5: bool
    keeps_session: bool
    patience_s: float
    """For the broker's first answer."""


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
        context = trusting(settings.ca_file)
        if settings.cert_file:
            files = {"cert_file": settings.cert_file, "key_file": settings.key_file}
            context.load_cert_chain(settings.cert_file, settings.key_file, refuse_passphrase)
    except OSError as error:
        named = " or ".join(f"mqtt.{key} ({path})" for key, path in files.items() if path)
        raise ConfigurationError(f"{named} cannot be used: {error.strerror}") from None
    return context


class Connection:
    def __init__(
        self,
        account: Account,
        terms: Terms,
        will: WillMaker | None = None,
        listener: Listener | None = None,
        wake: Callable[[], None] = lambda: None,
    ) -> None:
        """Without a listener nothing is acknowledged, so a kept session's messages stay on the broker."""
        self.loss: BrokerError | None = None
        """Why it has ended."""
        self.is_v5 = terms.is_v5
        self.window = WINDOW
        self.max_packet_bytes = account.settings.max_packet_bytes or MAX_PACKET_BYTES
        self.receipts: deque[tuple[int, ReasonCode]] = deque()
        self.last_subscribed = 0
        """The number of the last subscription that the broker has answered."""
        self._will, self._listener, self._wake = will, listener, wake
        self._answered = threading.Event()
        self._verdict: ReasonCode | None = None
        client = self._client = Client(
            CallbackAPIVersion.VERSION2,
            account.client_id,
            clean_session=None if terms.is_v5 else not terms.keeps_session,
            protocol=MQTTProtocolVersion.MQTTv5 if terms.is_v5 else MQTTProtocolVersion.MQTTv311,
            reconnect_on_failure=False,
            manual_ack=listener is None,
        )
        client.on_connect, client.on_disconnect = self._on_connect, self._on_disconnect
        client.on_publish, client.on_subscribe = self._on_publish, self._on_subscribe
        client.on_message, client.on_socket_open = self._on_message, self._on_socket_open
        client.connect_timeout = CONNECT_TIMEOUT_S
        if account.settings.username:
            client.username_pw_set(account.settings.username, account.settings.plain_password or None)
        if account.tls:
            client.tls_set_context(account.tls)
        self._shake_hands(account.settings, terms)
        for topic in listener.topics if listener else ():
            self.subscribe(topic)

    def publish(
        self, topic: str, payload: bytes, *, retain: bool, expiry_s: int | None = None, qos: int = 1
    ) -> int:
        """The message's number, which comes back in `receipts`."""
        if (size := len(topic.encode()) + len(payload) + _HEADER_BYTES) > self.max_packet_bytes:
            raise TooLargeError(
                f"{topic} takes {size} bytes, and the broker's limit is {self.max_packet_bytes}"
            )
        properties = None
        if self.is_v5 and expiry_s:
            properties = Properties(PacketTypes.PUBLISH)  # type: ignore[no-untyped-call]
            properties.MessageExpiryInterval = expiry_s
        return self._client.publish(topic, payload, qos, retain, properties).mid

    def subscribe(self, topic: str) -> int:
        """The subscription's number, which comes back in `last_subscribed`."""
        # With this option a retained command shows as one even when it comes while we listen.
        options = SubscribeOptions(qos=1, retainAsPublished=True) if self.is_v5 else None
        return self._client.subscribe(topic, qos=0 if options else 1, options=options)[1] or -1

    def watch(self, topic: str, *, own_too: bool) -> None:
        """At QoS 0, for which a kept session queues nothing. Only what was there before comes as retained."""
        options = SubscribeOptions(qos=0, noLocal=not own_too) if self.is_v5 else None
        self._client.subscribe(topic, options=options)

    def close(self, *, with_will: bool = False) -> None:
        """Take leave, so that the broker drops the will. Only MQTT 5 can ask it not to."""
        self._answered.clear()
        self._client.disconnect(
            ReasonCode(PacketTypes.DISCONNECT, identifier=_WITH_WILL) if with_will else None
        )
        self._answered.wait(0.5)

    def abort(self) -> None:
        """The last call on a connection."""
        if isinstance(link := self._client.socket(), socket.socket):
            with suppress(OSError):
                socket.socket.shutdown(link, socket.SHUT_RDWR)  # beneath TLS, which the network thread owns
        # paho closes its socket pair only when it is freed, and its callbacks make a cycle with this object.
        del self._client

    def _shake_hands(self, settings: Mqtt, terms: Terms) -> None:
        session: dict[str, Any] = {}
        if terms.is_v5 and terms.keeps_session:
            properties = Properties(PacketTypes.CONNECT)  # type: ignore[no-untyped-call]
            properties.SessionExpiryInterval = SESSION_S
            session = {"clean_start": False, "properties": properties}
        try:
            self._client.connect(*settings.address, keepalive=settings.keepalive_s, **session)
        except ssl.SSLCertVerificationError as error:
            raise BrokerError(why_untrusted(error)) from None
        except (OSError, UnicodeError) as error:
            raise BrokerError(str(error)) from None
        self._client.loop_start()
        self._answered.wait(terms.patience_s)
        if self._verdict is None or self._verdict.is_failure:
            self.abort()
            if self._verdict is None:
                raise UnansweredError("no MQTT answer: check port, tls, version and the client certificate")
            refusal = VersionRefusedError if self._verdict == _UNSUPPORTED_VERSION else BrokerError
            raise refusal(f"refused: {self._verdict}")

    def _on_socket_open(self, client: Client, _: None, link: Any) -> None:
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if will := self._will and self._will():
            client.will_set(will.topic, will.payload, qos=1, retain=will.retain)

    def _on_connect(self, _: Client, __: None, ___: Any, verdict: ReasonCode, properties: Any) -> None:
        self.window = min(WINDOW, getattr(properties, "ReceiveMaximum", WINDOW))
        stated_bytes = getattr(properties, "MaximumPacketSize", MAX_PACKET_BYTES)
        self.max_packet_bytes = min(self.max_packet_bytes, stated_bytes)
        self._verdict = verdict
        self._answered.set()

    def _on_disconnect(self, _: Client, __: None, flags: DisconnectFlags, why: ReasonCode, ___: Any) -> None:
        if not flags.is_disconnect_packet_from_server:
            self.loss = self.loss or LostError("the connection was lost")
        elif why == _TAKEN_OVER:
            self.loss = TakenOverError("the broker ended the connection: session taken over")
        else:
            self.loss = BrokerError(f"the broker ended the connection: {why}")
        self._answered.set()
        self._wake()

    def _on_publish(self, _: Client, __: None, number: int, verdict: ReasonCode, ___: Any) -> None:
        self.receipts.append((number, verdict))
        self._wake()

    def _on_subscribe(self, _: Client, __: None, number: int, verdicts: list[ReasonCode], ___: Any) -> None:
        if verdicts[0].is_failure:
            log.error("the broker refuses a subscription (%s): check its ACL", verdicts[0])
        self.last_subscribed = number
        self._wake()

    def _on_message(self, _: Client, __: None, message: MQTTMessage) -> None:
        try:
            if self._listener:
                self._listener.hear(message.topic, bytes(message.payload), message.retain)
        except Exception:  # it would end the network thread
            log.exception("a message could not be handled")
