"""Publishes a node's messages, and finds out what became of them: QoS 0 has no receipts."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from gridvigil.adapters.scada.mqtt import BrokerError, Connection
from gridvigil.adapters.scada.read_back import ReadBack, not_read_back
from gridvigil.core.site import Mqtt

ASK_AFTER_S = 0.5
"""Most messages have come back by then, and need no question."""


@dataclass(frozen=True)
class _Sent:
    verb: str
    topic: str
    payload: bytes
    at_s: float
    row: int | None


class Delivery:
    """For one connection. A broker that answers a later packet has read what came before it.

    Whether it also passed a message on shows only when that comes back.
    """

    def __init__(
        self, connection: Connection, settings: Mqtt, topic: Callable[[str, str | None], str]
    ) -> None:
        self.read_back: ReadBack[_Sent] = ReadBack()
        self.dropped: dict[str, str] = {}
        """The topics that do not come back, each with its message type."""
        self.has_recovered = False
        """One of those has come back since."""
        self._connection, self._settings, self._topic = connection, settings, topic
        self._unasked: dict[_Sent, None] = {}
        self._asked: list[_Sent] = []
        self._question, self._asked_s = 0, 0.0
        self._rows: list[int] = []
        for verb, device in (
            ("NBIRTH", None),
            ("NDATA", None),
            ("DBIRTH", "+"),
            ("DDATA", "+"),
            ("DDEATH", "+"),
        ):
            if settings.read_back:
                connection.watch(topic(verb, device), own_too=True)

    @property
    def trouble(self) -> str | None:
        return not_read_back(next(iter(self.dropped))) if self.dropped else None

    @property
    def awaits_births(self) -> bool:
        return any(sent.verb.endswith("BIRTH") for sent in self.read_back)

    @property
    def has_unread_rows(self) -> bool:
        return any(sent.row for sent in (*self._unasked, *self._asked))

    @property
    def has_rows_under_way(self) -> bool:
        return self.has_unread_rows or any(sent.row for sent in self.read_back)

    def publish(self, verb: str, device: str | None, payload: bytes, row: int | None) -> None:
        sent = _Sent(verb, self._topic(verb, device), payload, time.monotonic(), row)
        self._connection.publish(sent.topic, payload, retain=False, qos=0)
        if self._settings.read_back:
            self.read_back.expect(sent.topic, payload, sent)
        if self._settings.read_back or row:
            self._unasked[sent] = None

    def take_delivered_rows(self) -> list[int]:
        now_s = time.monotonic()
        self._connection.receipts.clear()
        for sent in self.read_back.take_returned():
            self._unasked.pop(sent, None)
            self.has_recovered |= self.dropped.pop(sent.topic, None) is not None
            self._rows += [sent.row] if sent.row else []
        self._ask(now_s)
        self.dropped |= {sent.topic: sent.verb for sent in self.read_back.take_overdue(now_s)}
        if self.awaits_births:
            return []
        rows, self._rows = self._rows, []
        return [] if "NBIRTH" in self.dropped.values() else rows  # a host ignores data without its birth

    def _ask(self, now_s: float) -> None:
        if self._asked and self._connection.last_subscribed == self._question:
            for sent in self._asked:
                self.read_back.start_clock(sent.topic, sent.payload, now_s)
                self._rows += [sent.row] if sent.row and not self._settings.read_back else []
            self._asked = []
        if self._asked and now_s - self._asked_s > 2 * self._settings.keepalive_s:
            raise BrokerError("it has stopped answering")
        oldest = next(iter(self._unasked), None)
        if oldest and not self._asked and now_s - oldest.at_s >= ASK_AFTER_S * self._settings.read_back:
            self._asked, self._unasked = list(self._unasked), {}
            self._question, self._asked_s = self._connection.subscribe(self._topic("NCMD", None)), now_s
