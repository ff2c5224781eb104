"""A site file to start from: the drawing's switches, bay by bay, and the interlocks that it suggests."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

import tomlkit

from gridvigil.core.site import MAX_SWITCHES_PER_CAMERA
from gridvigil.drawing.diagram import Drawing, Symbol
from gridvigil.drawing.groups import Groups
from gridvigil.drawing.terminals import SWITCHES

_HEADING = """\
# Started from a single-line diagram. Check its overlay first: the drawing may have been misread.
# Fill in the broker's host and each camera's source, move each switch under the camera that sees it,
# and delete what no camera sees. Then `gridvigil setup` on this file draws the regions.
"""
_INTERLOCKS = """
# Each pair shares a net. An approved pair raises an alarm while both are confirmed closed.
# Approve only those that must never be closed together.
"""
_LONGEST_NAME = 50


def starter_site(drawing: Drawing, site: str, drawing_file: str) -> str:
    switches = [symbol for symbol in drawing.symbols if symbol.label in SWITCHES]
    names = _unique_names(switches)
    parts = [_HEADING, _keys(site=_usable(site) or "site", drawing=drawing_file), '\n[mqtt]\nhost = ""\n']
    for number, bay in enumerate(_bays(drawing), 1):
        parts.append(f'\n[[cameras]]\nname = "bay{number}"\nsource = ""\n')
        for switch in bay:
            parts.append(f"\n[[cameras.switches]]  # {switch.label.replace('_', ' ')}\n")
            parts.append(_keys(name=names[switch.id], symbol=switch.id, regions=[]))
    pairs = drawing.earthing_pairs()
    parts += [_INTERLOCKS] if pairs else []
    for earthing, disconnector in pairs:
        keys = _keys(earthing_switch=names[earthing.id], disconnector=names[disconnector.id], approved=False)
        parts.append(f"\n[[interlocks]]\n{keys}")
    return "".join(parts)


def _keys(**values: object) -> str:
    return tomlkit.dumps(values)


def _usable(name: str) -> str:
    return re.sub(r"[^\w .=()-]", "_", name)[:_LONGEST_NAME].strip(" .")


def _unique_names(switches: list[Symbol]) -> dict[str, str]:
    """A name that is missing or repeated gets the symbol's id, in brackets."""
    written = {switch.id: _usable(switch.name or "") for switch in switches}
    uses = Counter(name.casefold() for name in written.values())
    return {
        id_: name if name and uses[name.casefold()] == 1 and "(" not in name else f"{name} ({id_})".strip()
        for id_, name in written.items()
    }


def _bays(drawing: Drawing) -> Iterator[list[Symbol]]:
    """The switches that hang together without a bus or the earth between them."""
    ranks = {symbol.id: rank for rank, symbol in enumerate(drawing.symbols)}
    groups, bays = Groups(len(ranks)), defaultdict(list)
    for net, symbols in drawing.symbols_by_net():
        if not net.bus and not net.earthed:
            groups.join(ranks[symbol.id] for symbol in symbols if "transformer_" not in symbol.label)
    for rank, symbol in enumerate(drawing.symbols):
        if symbol.label in SWITCHES:
            bays[groups[rank]].append(symbol)
    for bay in bays.values():
        for first in range(0, len(bay), MAX_SWITCHES_PER_CAMERA):
            yield bay[first : first + MAX_SWITCHES_PER_CAMERA]
