"""The auxiliary contacts and alarm lamps on one Modbus bus."""

import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from gridvigil.core.alarm_kinds import Condition
from gridvigil.core.link_settings import Lamp, ModbusBus, WiredContact
from gridvigil.switches.state.link_watch import ContactWatch
from gridvigil.switches.state.switch_watch import SwitchWatch
from gridvigil_bridge.modbus.client import Bit, IoClient
from gridvigil_bridge.modbus.registers import SEVERITIES, Status


class Panel:
    def __init__(
        self, bus: ModbusBus, watches: Mapping[str, SwitchWatch], status: Callable[[], Status]
    ) -> None:
        self._watches, self._status = watches, status
        self._contacts = [ContactWatch(one, watches[one.switch].settings.travel_s) for one in bus.contacts]
        for contact in bus.contacts:
            watches[contact.switch].has_contact = True
        inputs = [bit for contact in bus.contacts for bit in contact_bits(contact)]
        coils = {Bit(lamp.unit, lamp.coil, is_coil=True): partial(self._coil, lamp) for lamp in bus.lamps}
        self.link = IoClient(bus.name, bus.line, inputs, coils, bus.timeout_s)

    def pass_on_contacts(self, now_s: float) -> Iterator[Condition]:
        for contact in self._contacts:
            yield from contact.hear([self.link.value(bit) for bit in contact_bits(contact.settings)], now_s)
            self._watches[contact.settings.switch].hear_contact(contact.position, now_s)

    def _coil(self, lamp: Lamp) -> bool:
        # A dark lamp says that all is well, which a daemon that hangs or has stopped cannot know.
        status = self._status()
        alarmed = SEVERITIES.get(status.severity or "", 0) >= SEVERITIES[lamp.severity]
        return (alarmed or not status.is_live(time.monotonic())) != lamp.invert


def contact_bits(contact: WiredContact) -> list[Bit]:
    return [Bit(contact.unit, address, contact.table == "coils") for address in contact.addresses]
