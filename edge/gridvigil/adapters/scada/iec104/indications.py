"""What one master is told: the points' values, from the events that it has missed and from the state."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from gridvigil.adapters.scada.iec104.addresses import EVENTS_LOST, Addresses
from gridvigil.adapters.storage.store import Payload
from gridvigil.alarms.life_cycle import SILENCED
from gridvigil.switches.state.switch_state import DPI

_CHANGES_A_POINT = ("raised", "cleared", "shelved", "unshelved", "out_of_service", "in_service")


@dataclass(frozen=True, slots=True)
class Indication:
    address: int
    value: int
    is_double: bool = False
    invalid: bool = False
    not_topical: bool = False
    blocked: bool = False


class Indications:
    """A master takes the last value that it got for the present one. So events go first, then the state."""

    def __init__(self, addresses: Addresses) -> None:
        self.told: dict[int, Indication] = {}
        self._addresses = addresses
        self._standing: dict[int, dict[str, Payload]] = {}
        self._replayed: dict[int, dict[str, Payload]] = defaultdict(dict)

    def present(self, state: Mapping[str, Payload]) -> list[Indication]:
        """Every point, given the retained topics. Call it before `of_event` too."""
        self._standing = {address: {} for address in self._addresses.alarms.values()}
        for topic, alarm in state.items():
            if topic.startswith("alarm/") and (address := self._address_of(alarm)):
                self._standing[address][alarm["key"]] = alarm
        positions = self._addresses.positions.items()
        return [
            *(_position(address, state.get(f"switch/{name}")) for name, address in positions),
            Indication(EVENTS_LOST, False),
            *(_alarm(address, alarms.values()) for address, alarms in sorted(self._standing.items())),
        ]

    def of_event(self, event: Payload) -> list[Indication]:
        if event["kind"] == "series":
            return self.loss()
        if event["kind"] in ("position", "quality"):
            address = self._addresses.positions.get(event["switch"])
            return self.news([_position(address, event)] if address else [])
        if event["state"] not in _CHANGES_A_POINT or not (address := self._address_of(event)):
            return []
        self._replayed[address][event["key"]] = event
        earlier = {
            key: alarm
            for key, alarm in self._standing[address].items()
            if (alarm["raised_at"] or "") <= event["time"]
        }
        if event["state"] == "raised":  # a second nest gets its line in the master's event list too
            self.told.pop(address, None)
        return self.news([_alarm(address, (earlier | self._replayed[address]).values())])

    def loss(self) -> list[Indication]:
        return [Indication(EVENTS_LOST, True), Indication(EVENTS_LOST, False)]

    def catch_up(self) -> None:
        """All events have been told, so the state knows best."""
        self._replayed.clear()

    def news(self, indications: list[Indication]) -> list[Indication]:
        """Those that the master does not have. They then count as told."""
        changed = [one for one in indications if self.told.get(one.address) != one]
        self.told |= {one.address: one for one in changed}
        return changed

    def _address_of(self, alarm: Payload) -> int | None:
        return self._addresses.alarms.get((alarm["asset"], alarm["kind"]))


def _position(address: int, reading: Payload | None) -> Indication:
    dpi, quality = (reading["dpi"], reading["quality"]) if reading else (DPI["bad"], "invalid")
    return Indication(
        address, dpi, is_double=True, invalid=quality == "invalid", not_topical=quality != "good"
    )


def _alarm(address: int, alarms: Collection[Payload]) -> Indication:
    active = [alarm for alarm in alarms if alarm["active"]]
    silenced = [alarm["lifecycle"] in SILENCED for alarm in active or alarms]
    return Indication(address, bool(active), blocked=bool(silenced) and all(silenced))
