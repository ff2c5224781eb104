"""The tables of a site file that shape what SCADA is told."""

from pydantic import Field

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


SCADA_SECTIONS: dict[str, type[Section]] = {
    "alarms": Alarms,
    "interlocks": Interlock,
    "sparkplug": Sparkplug,
    "prometheus": Prometheus,
}
