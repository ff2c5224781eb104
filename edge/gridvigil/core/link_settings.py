"""The site file's tables for serial links: autopilot, Modbus and pan-tilt tours."""

import ipaddress
import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping
from pathlib import Path
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from gridvigil.core.sections import Name, Section, any_case, from_site_folder, refuse_repeats
from gridvigil_bridge.modbus.registers import MAX_SLOT
from gridvigil_bridge.port import Parity, Port

MAX_PRESETS = 32
MAX_LINKS = 32
MAX_BITS_PER_READ = 2000
MODBUS_TCP_PORT = 502
_H = TypeVar("_H", bound=Hashable)


def _device_or_server(port: str, info: ValidationInfo) -> str:
    port = port.strip()
    # A login in a server's address would be logged as part of a path. Real device names hold @ too.
    if "://" not in port and (port.startswith("/dev/") or not re.search("[@?]", port)):
        return str(from_site_folder(Path(port), info))
    found = re.fullmatch(r"socket://([\w.-]+|\[[\da-f:]+\]):(\d{1,5})", port.lower())
    if not found or not 0 < int(found[2]) < 65536:
        raise ValueError("give a device like /dev/serial/by-id/..., or socket://host:port")
    return port.lower()


def _repeated(values: Iterable[_H]) -> _H | None:
    return next((value for value, count in Counter(values).items() if count > 1), None)


PortName = Annotated[str, Field(pattern=r"\S"), AfterValidator(_device_or_server)]
Baud = Annotated[int, Field(ge=300, le=4_000_000)]
Unit = Annotated[int, Field(ge=1, le=247)]
Address = Annotated[int, Field(ge=0, le=65535, strict=True)]


class SerialLine(Section):
    port: PortName
    baud: Baud = 19200
    parity: Annotated[Parity, any_case] = "even"
    stop_bits: Literal[1, 2] = 1

    @property
    def line(self) -> Port:
        return Port(self.port, self.baud, self.parity, self.stop_bits)


class Autopilot(SerialLine):
    baud: Baud = 57600
    parity: Annotated[Parity, any_case] = "none"
    system: int | None = Field(None, ge=1, le=254)
    hints: bool = True


class WiredContact(Section):
    """A switch's auxiliary contacts. Each address is on while the switch is at that end."""

    switch: str
    unit: Unit = 1
    open: Address | None = None
    closed: Address | None = None
    table: Annotated[Literal["inputs", "coils"], any_case] = "inputs"

    @model_validator(mode="after")
    def _wired(self) -> Self:
        if self.open == self.closed:
            raise ValueError("give the address of open, of closed, or different ones for both")
        return self

    @property
    def addresses(self) -> list[int]:
        return [address for address in (self.open, self.closed) if address is not None]


class Lamp(Section):
    unit: Unit = 1
    coil: Address
    severity: Annotated[Literal["minor", "major", "critical"], any_case] = "minor"
    """The least that lights it."""
    invert: bool = False


class ModbusBus(SerialLine):
    name: Name
    timeout_s: float = Field(0.5, ge=0.05, le=2)
    contacts: tuple[WiredContact, ...] = Field((), max_length=1024)
    lamps: tuple[Lamp, ...] = Field((), max_length=64)

    @model_validator(mode="after")
    def _each_address_once(self) -> Self:
        bits = [(one.unit, one.table, address) for one in self.contacts for address in one.addresses]
        if not bits and not self.lamps:
            raise ValueError("a bus needs contacts or lamps")
        if twice := _repeated([*bits, *((lamp.unit, "coils", lamp.coil) for lamp in self.lamps)]):
            raise ValueError("unit {}: {} address {} is used twice".format(*twice))
        lowest = {(unit, table): address for unit, table, address in sorted(bits, reverse=True)}
        for unit, table, address in bits:
            if address - lowest[unit, table] >= MAX_BITS_PER_READ:
                raise ValueError(f"unit {unit}: contacts must lie within {MAX_BITS_PER_READ} addresses")
        return self


class ServedLine(SerialLine):
    silence_s: float = Field(30, ge=1, le=86_400)


class ServedAddress(Section):
    host: str
    port: int = Field(MODBUS_TCP_PORT, ge=1, le=65535)

    @field_validator("host")
    @classmethod
    def _own_address(cls, host: str) -> str:
        try:
            return str(ipaddress.ip_address(host.strip()))
        except ValueError:
            raise ValueError("give one of this box's IP addresses; port is a key of its own") from None


class ModbusServer(Section):
    unit: Unit = 1
    slots: dict[str, Annotated[int, Field(ge=1, le=MAX_SLOT)]] = Field(default_factory=dict)
    """Never implied by order: adding a switch would then hand an RTU the position of another."""
    rtu: ServedLine | None = None
    tcp: ServedAddress | None = None

    @model_validator(mode="after")
    def _reachable(self) -> Self:
        if not (self.rtu or self.tcp):
            raise ValueError("give rtu, tcp or both")
        if slot := _repeated(self.slots.values()):
            raise ValueError(f"slot {slot} is given to more than one switch")
        return self


class Tour(SerialLine):
    name: Name
    baud: Baud = 2400
    parity: Annotated[Parity, any_case] = "none"
    address: int = Field(1, ge=1, le=255)
    presets: dict[str, Annotated[int, Field(ge=1, le=255)]] = Field(min_length=2, max_length=MAX_PRESETS)
    """For each entry of `cameras` that is a view of this head, the preset that shows it."""
    travel_s: float = Field(10, ge=1, le=120)
    dwell_s: float = Field(3, ge=0.5, le=600)

    @field_validator("presets")
    @classmethod
    def _views(cls, presets: dict[str, int]) -> dict[str, int]:
        if number := _repeated(presets.values()):
            raise ValueError(f"preset {number} is given to more than one camera")
        if set(presets.values()) & {33, 34}:
            raise ValueError("presets 33 and 34 hold no view: they flip the head and pan it to zero")
        return presets


LINK_SECTIONS: dict[str, type[Section]] = {
    "autopilot": Autopilot,
    "modbus_buses": ModbusBus,
    "contacts": WiredContact,
    "lamps": Lamp,
    "modbus_server": ModbusServer,
    "rtu": ServedLine,
    "tcp": ServedAddress,
    "tours": Tour,
}


class LinkSettings(Section):
    autopilot: Autopilot | None = None
    modbus_buses: tuple[ModbusBus, ...] = Field((), max_length=MAX_LINKS)
    modbus_server: ModbusServer | None = None
    tours: tuple[Tour, ...] = Field((), max_length=MAX_LINKS)

    @model_validator(mode="after")
    def _own_ports(self) -> Self:
        names = [link.name for link in self.modbus_buses] + [tour.name for tour in self.tours]
        refuse_repeats("links", ["autopilot", "modbus-rtu", "modbus-tcp", *names])
        sole = [self.autopilot, *self.modbus_buses, self.modbus_server and self.modbus_server.rtu]
        if port := _repeated([*(link.port for link in sole if link), *{tour.port for tour in self.tours}]):
            raise ValueError(f"port: {port} is given to two links; only tours can share one")
        if head := _repeated((tour.port, tour.address) for tour in self.tours):
            raise ValueError(f"tours: two on one port have the address {head[1]}")
        return self

    def tour_of(self, camera: str) -> Tour | None:
        return next((tour for tour in self.tours if camera in tour.presets), None)

    @property
    def link_names(self) -> list[str]:
        server = self.modbus_server
        fixed = {
            "autopilot": self.autopilot,
            "modbus-rtu": server and server.rtu,
            "modbus-tcp": server and server.tcp,
        }
        named = [bus.name for bus in self.modbus_buses] + [tour.name for tour in self.tours]
        return [name for name, settings in fixed.items() if settings] + named

    @property
    def wired_contacts(self) -> list[WiredContact]:
        return [contact for bus in self.modbus_buses for contact in bus.contacts]

    def check_switch_names(self, known: Collection[str], with_topic: Iterable[str]) -> None:
        wired = [contact.switch for contact in self.wired_contacts]
        slots = self.modbus_server.slots if self.modbus_server else {}
        for key, names in (("modbus_buses.contacts", wired), ("modbus_server.slots", list(slots))):
            if unknown := [name for name in names if name not in known]:
                raise ValueError(f"{key}: no camera has a switch {unknown[0]!r}")
        if name := _repeated([*wired, *with_topic]):
            raise ValueError(f"modbus_buses.contacts: {name!r} already has a contact")

    def check_camera_names(self, sources: Mapping[str, str]) -> None:
        if name := _repeated(camera for tour in self.tours for camera in tour.presets):
            raise ValueError(f"tours: camera {name!r} is in two of them")
        for number, tour in enumerate(self.tours, 1):
            key = f"tours[{number}].presets"
            if unknown := [name for name in tour.presets if name not in sources]:
                raise ValueError(f"{key}: there is no camera {unknown[0]!r}")
            toured = {sources[name] for name in tour.presets}
            if len(toured) > 1:
                raise ValueError(f"{key}: these cameras are views of one head, so they need the same source")
            # It would take whatever the head points at for its own view.
            if left := [name for name in sources if sources[name] in toured and name not in tour.presets]:
                raise ValueError(f"{key}: camera {left[0]!r} has the same source, so it needs a preset too")
