"""Proof of delivery where the broker gives none: the sender subscribes to what it publishes.

At QoS 0, and on MQTT 3.1.1, a broker drops what its ACL refuses without a word.
"""

from collections import deque
from collections.abc import Iterator
from math import inf
from typing import Generic, TypeVar

PATIENCE_S = 5.0
_T = TypeVar("_T")


def not_read_back(topic: str) -> str:
    return f"the broker does not pass on {topic}: its ACL must let the box both write and read it"


class ReadBack(Generic[_T]):
    """`hear` may be called from another thread."""

    def __init__(self) -> None:
        self._awaited: dict[tuple[str, bytes], tuple[_T, float]] = {}
        self._heard: deque[tuple[str, bytes]] = deque(maxlen=10_000)

    def __iter__(self) -> Iterator[_T]:
        return (message for message, _ in self._awaited.values())

    def expect(self, topic: str, payload: bytes, message: _T) -> None:
        self._awaited[topic, payload] = message, inf

    def start_clock(self, topic: str, payload: bytes, now_s: float) -> None:
        """Once the broker is known to have read it. Until then, silence says nothing of the ACL."""
        if awaited := self._awaited.get((topic, payload)):
            self._awaited[topic, payload] = awaited[0], now_s + PATIENCE_S

    def hear(self, topic: str, payload: bytes) -> None:
        self._heard.append((topic, payload))

    def take_returned(self) -> list[_T]:
        keys = [self._heard.popleft() for _ in range(len(self._heard))]
        return [awaited[0] for key in keys if (awaited := self._awaited.pop(key, None))]

    def take_overdue(self, now_s: float) -> list[_T]:
        keys = [key for key, (_, due_s) in self._awaited.items() if now_s > due_s]
        return [self._awaited.pop(key)[0] for key in keys]
