"""IEC 60870-5-104: the box as a station that only reports."""

from typing import TYPE_CHECKING

from gridvigil.core.errors import ConfigurationError

if TYPE_CHECKING:
    from gridvigil.adapters.scada.iec104.outstation import Outstation


def outstation_class() -> "type[Outstation]":
    """Its library is an extra, and is loaded only where a site needs it."""
    try:
        from gridvigil.adapters.scada.iec104.outstation import Outstation
    except ModuleNotFoundError as error:
        raise ConfigurationError(f"iec104: {error.name} is missing: install gridvigil[iec104]") from None
    return Outstation
