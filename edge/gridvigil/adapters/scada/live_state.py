"""The retained topics, for protocols whose receiver believes the last value while the connection lives."""

import threading
import time
from math import inf

from gridvigil.adapters.scada.uplink import STALLED, Retained
from gridvigil.adapters.storage.store import Payload


class LiveState:
    """A position that is not renewed in time turns invalid. Safe to use from several threads."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._payloads: dict[str, Payload] = {}
        self._expiry_s: dict[str, float] = {}
        self._changed: dict[str, None] = {}
        self._all_expired_s = -inf

    def put(self, topic: str, message: Retained) -> None:
        with self._lock:
            self._changed[topic] = None
            self._expiry_s.pop(topic, None)
            if message.payload is None:
                self._payloads.pop(topic, None)
            else:
                self._payloads[topic] = message.payload
                if message.expiry_s:
                    is_outdated = message.decided_s < self._all_expired_s
                    self._expiry_s[topic] = -inf if is_outdated else message.decided_s + message.expiry_s

    def expire_all(self) -> None:
        """Also those that have been decided and are still on their way here."""
        with self._lock:
            self._all_expired_s = time.monotonic()
            self._expiry_s = dict.fromkeys(self._expiry_s, -inf)

    def take(self) -> tuple[dict[str, Payload], list[str]]:
        """All payloads, and the topics that have changed since the last call."""
        now_s = time.monotonic()
        with self._lock:
            for topic in [topic for topic, expiry_s in self._expiry_s.items() if now_s > expiry_s]:
                del self._expiry_s[topic]
                self._payloads[topic], self._changed[topic] = self._payloads[topic] | STALLED, None
            changed, self._changed = self._changed, {}
            return dict(self._payloads), list(changed)
