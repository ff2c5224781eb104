"""A site file to start from: the drawing's switches, bay by bay, and the interlocks that it suggests."""

import re
import textwrap
from collections import Counter

import tomlkit

from gridvigil.core.site import MAX_SWITCHES_PER_CAMERA
from gridvigil.drawing.bays import bay_names, bays
from gridvigil.drawing.diagram import Drawing, Symbol
from gridvigil.drawing.symbols import DOUBTFUL_SCORE
from gridvigil.drawing.terminals import SWITCHES

_HEADING = """\
# Started from a single-line diagram. Check its overlay first: the drawing may have been misread.
# A drawing does not show cameras, so every switch is listed under one. Fill in the broker's host and
# the camera's source, add your other cameras, move each switch under the camera that sees it, and
# delete what no camera sees. Then `gridvigil setup` on this file draws the regions.
"""
_INTERLOCKS = """
# Each pair shares a net. An approved pair raises an alarm while both are confirmed closed.
# Approve only those that must never be closed together.
"""
_LONGEST_NAME = 50


def starter_site(drawing: Drawing, site: str, drawing_file: str) -> str:
    switches = [symbol for bay in bays(drawing) for symbol in bay if symbol.label in SWITCHES]
    heads = {id_: _usable(name) for id_, name in bay_names(drawing).items()}
    names = _unique_names(switches, heads)
    parts = [_HEADING, _keys(site=_usable(site) or "site", drawing=drawing_file), '\n[mqtt]\nhost = ""\n']
    listed = cameras = 0
    for switch in switches:
        if not cameras or (listed == cameras * MAX_SWITCHES_PER_CAMERA and not _doubt(switch)):
            parts.append(f'\n[[cameras]]\nname = "camera{(cameras := cameras + 1)}"\nsource = ""\n')
        listed += not _doubt(switch)
        about = switch.label.replace("_", " ") + (f", bay {heads[switch.id]}" if switch.id in heads else "")
        keys = _keys(name=names[switch.id], symbol=switch.id, regions=[])
        parts.append(_table(f"[[cameras.switches]]  # {about}\n{keys}", _doubt(switch)))
    pairs = drawing.earthing_pairs()
    parts += [_INTERLOCKS] if pairs else []
    for earthing, disconnector in pairs:
        keys = _keys(earthing_switch=names[earthing.id], disconnector=names[disconnector.id], approved=False)
        parts.append(_table(f"[[interlocks]]\n{keys}", _doubt(earthing) or _doubt(disconnector)))
    return "".join(parts)


def _doubt(symbol: Symbol) -> str | None:
    if symbol.score < DOUBTFUL_SCORE:
        return f"{symbol.id} is doubtful, with a score of {symbol.score:.2f}"
    return None if symbol.terminals else f"No wire reaches {symbol.id}"


def _table(text: str, doubt: str | None) -> str:
    if doubt:
        return f"\n# {doubt}. Uncomment this if the overlay shows it rightly.\n{textwrap.indent(text, '# ')}"
    return f"\n{text}"


def _keys(**values: object) -> str:
    return tomlkit.dumps(values)


def _usable(name: str) -> str:
    return re.sub(r"[^\w .=()-]", "_", name)[:_LONGEST_NAME].strip(" .")


def _unique_names(switches: list[Symbol], heads: dict[str, str]) -> dict[str, str]:
    """A name that is missing or still repeated gets the symbol's id, in brackets."""
    written = {switch.id: _usable(switch.name or "") for switch in switches}
    uses = Counter(name.casefold() for name in written.values())
    return {
        id_: name
        if name and uses[name.casefold()] == 1 and "(" not in name
        else f"{name or heads.get(id_, '')} ({id_})".strip()
        for id_, name in written.items()
    }
