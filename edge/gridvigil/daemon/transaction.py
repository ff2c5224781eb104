"""All that one decision changes. Whoever holds a `Transaction` holds the daemon's lock."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from gridvigil.adapters.scada.payloads import Event, Health, SwitchPayload, stamp
from gridvigil.adapters.scada.uplink import Retained
from gridvigil.adapters.storage.store import Payload, Records, Shelf
from gridvigil.adapters.system.clock import WallClock


@dataclass(frozen=True)
class PendingFile:
    name: str
    write: Callable[[], bool]
    """Encodes and syncs it, and says whether it is now on disk."""


class Transaction:
    """It only collects. `Journal` writes the files, stores the rest, and then lets it out."""

    def __init__(self, clock: WallClock) -> None:
        self.clock = clock
        self.now_s = time.monotonic()
        self.files: list[PendingFile] = []
        self.records: Records = {}
        self.messages: list[tuple[str, Payload]] = []
        self.events: list[Payload] = []
        """Those of the messages that are still to be numbered."""
        self.retained: dict[str, Retained] = {}
        self.passing: list[tuple[str, Payload]] = []
        self.doubt: str | None = None
        """Why the events must start a new series."""

    @property
    def is_empty(self) -> bool:
        return not (
            self.files or self.records or self.messages or self.retained or self.passing or self.doubt
        )

    def remember(self, shelf: Shelf, key: str, value: Payload | None) -> None:
        self.records[shelf, key] = value

    def attach(self, name: str, write: Callable[[], bool]) -> str:
        """The name may be used at once: nothing leaves before the file is on disk, or the name is struck."""
        self.files.append(PendingFile(name, write))
        return name

    def event(self, body: Event, details: Mapping[str, object] | None = None) -> None:
        """Only an alarm has `details`: those of its cause."""
        self.events.append(event := stamp(self.clock, {**body, **(details or {})}))
        self.send("event", event)

    def send(self, topic: str, payload: Payload) -> None:
        self.messages.append((topic, payload))

    def send_once(self, topic: str, payload: Payload) -> None:
        """Not stored, and lost with the connection."""
        self.passing.append((topic, payload))

    def show(self, topic: str, body: SwitchPayload | Health, expiry_s: int | None = None) -> None:
        self.retained[topic] = Retained(stamp(self.clock, body), expiry_s, decided_s=self.now_s)

    def retain(self, topic: str, payload: Payload) -> None:
        self.retained[topic] = Retained(payload)

    def withdraw(self, shelf: Shelf, key: str, farewell: Payload | None = None) -> None:
        """Take a topic off the broker. Its record stays until then, so that a restart tries again."""
        self.retained[f"{shelf}/{key}"] = Retained(None, farewell=farewell)

    def strike(self, file_name: str) -> None:
        """In place, so that the payloads that the daemon keeps in memory lose the name too."""
        retained = (one for message in self.retained.values() for one in (message.payload, message.farewell))
        for payload in (*self.records.values(), *(payload for _, payload in self.messages), *retained):
            _strike(payload, file_name)


def _strike(value: object, file_name: str) -> None:
    if isinstance(value, dict):
        for key, member in value.items():
            if member == file_name:
                value[key] = None
            else:
                _strike(member, file_name)
