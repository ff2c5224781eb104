"""Holds a site's approved interlocks against its single-line diagram."""

from itertools import product
from pathlib import Path

from pydantic import ValidationError

from gridvigil.core.errors import ConfigurationError
from gridvigil.core.sections import one_spelling
from gridvigil.core.site import Site, Switch
from gridvigil.drawing.diagram import Drawing

MAX_BYTES = 32_000_000


def check_interlocks(site: Site) -> None:
    """A pair that shares no net is a slip, and would leave the pair that was meant unwatched."""
    if site.drawing is None:
        return
    drawing = _read(site.drawing)
    on_one_net = {(earthing.id, disconnector.id) for earthing, disconnector in drawing.earthing_pairs()}
    switches = {switch.name: switch for switch in site.switches}
    for number, pair in enumerate(site.interlocks, 1):
        if not pair.approved:
            continue
        names = pair.earthing_switch, pair.disconnector
        if on_one_net.isdisjoint(product(*(_symbols(drawing, switches[name]) for name in names))):
            raise ConfigurationError(
                f"interlocks[{number}]: {site.drawing.name} does not show an earthing switch {names[0]} and "
                f"a disconnector {names[1]} on one net; correct the pair, or the drawing if it was misread"
            )


def _symbols(drawing: Drawing, switch: Switch) -> list[str]:
    if switch.symbol:
        found = [symbol.id for symbol in drawing.symbols if symbol.id == switch.symbol]
    else:
        name = switch.name.casefold()
        found = [one.id for one in drawing.symbols if one_spelling(one.name or "").casefold() == name]
    if not found:
        raise ConfigurationError(
            f"drawing: it has no symbol for {switch.name}; set that switch's symbol to an id"
        )
    return found


def _read(path: Path) -> Drawing:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ConfigurationError(f"drawing: {path} is larger than {MAX_BYTES // 10**6} MB")
        return Drawing.model_validate_json(path.read_text("utf-8-sig"))
    except OSError as error:
        raise ConfigurationError(f"drawing: {path} cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ConfigurationError(
            f"drawing: {path} is not the UTF-8 text of gridvigil drawing --json"
        ) from None
    except ValidationError as error:
        problem = error.errors()[0]
        cause = ": ".join([*map(str, problem["loc"]), problem["msg"].removeprefix("Value error, ")])
        raise ConfigurationError(f"drawing: {path}: {cause}") from None
