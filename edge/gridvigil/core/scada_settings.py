"""The tables of a site file that shape what SCADA is told."""

import ipaddress
from typing import Annotated, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from gridvigil.core.link_settings import ServedAddress
from gridvigil.core.sections import Name, Section

LONGEST_SHELF_S = 30 * 86_400


class Alarms(Section):
    max_shelve_s: float = Field(default=8 * 3600, gt=0, le=LONGEST_SHELF_S)
    flood_limit: int = Field(default=10, ge=2, le=1000)
    hold_returned: bool | None = None
    unconfirmed_s: float = Field(default=60, ge=5, le=86_400)


class Interlock(Section):
    earthing_switch: Name
    disconnector: Name
    approved: bool = False


class Sparkplug(Section):
    group: Name
    node: Name | None = None
    primary_host: Name | None = None


class Prometheus(ServedAddress):
    host: str = "127.0.0.1"
    port: int = Field(9750, ge=1, le=65535, strict=True)


def _ip_address(text: str) -> str:
    try:
        return str(ipaddress.ip_address(text.strip()))
    except ValueError:
        raise ValueError("give one IP address, with no port or mask") from None


_AS_LIST = BeforeValidator(lambda one: [one] if isinstance(one, str) else one)
_Master = Annotated[tuple[Annotated[str, AfterValidator(_ip_address)], ...], Field(min_length=1), _AS_LIST]
"""One address, or those of a main and its standby."""


class Iec104(ServedAddress):
    port: int = Field(2404, ge=1, le=65535, strict=True)
    masters: Annotated[tuple[_Master, ...], Field(min_length=1, max_length=16), _AS_LIST]
    common_address: int = Field(1, ge=1, le=65534, strict=True)
    slots: dict[Name, Annotated[int, Field(ge=1, le=100_000, strict=True)]] = Field(default_factory=dict)
    """Never implied by order: adding a switch would then hand a master the position of another."""
    time_zone: str = "UTC"
    tag_interrogation: bool = False
    """Against the standard, for a master that takes one type for each address."""
    t1_s: float = Field(15, ge=1, le=255)
    t2_s: float = Field(10, ge=1, le=255)
    t3_s: float = Field(20, ge=1, le=172_800)
    k: int = Field(12, ge=1, le=1000)
    w: int = Field(8, ge=1, le=1000)

    @field_validator("time_zone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError('give a name that this box knows, like "UTC" or "Asia/Shanghai"') from None
        return name

    @model_validator(mode="after")
    def _unambiguous(self) -> Self:
        addresses = [address for master in self.masters for address in master]
        if len(set(addresses)) < len(addresses):
            raise ValueError("masters: an address is there twice")
        if len(set(self.slots.values())) < len(self.slots):
            raise ValueError("slots: two names have the same number")
        if self.t2_s >= self.t1_s:
            raise ValueError("t2_s must be shorter than t1_s")
        return self


SCADA_SECTIONS: dict[str, type[Section]] = {
    "alarms": Alarms,
    "interlocks": Interlock,
    "sparkplug": Sparkplug,
    "iec104": Iec104,
    "prometheus": Prometheus,
}
