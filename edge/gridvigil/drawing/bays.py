"""The devices that belong together, and the names that they take from each other."""

from collections import Counter, defaultdict

import numpy as np

from gridvigil.drawing.diagram import Drawing, Symbol
from gridvigil.drawing.groups import Groups
from gridvigil.vision.detections import centres


def bays(drawing: Drawing) -> list[list[Symbol]]:
    """The symbols that hang together without a bus, a transformer or the earth between them."""
    ranks = {symbol.id: rank for rank, symbol in enumerate(drawing.symbols)}
    groups, members = Groups(len(ranks)), defaultdict(list)
    for net, symbols in drawing.symbols_by_net():
        if not net.bus and not net.earthed:
            groups.join(ranks[symbol.id] for symbol in symbols if "transformer_" not in symbol.label)
    for rank, symbol in enumerate(drawing.symbols):
        members[groups[rank]].append(symbol)
    return list(members.values())


def bay_names(drawing: Drawing) -> dict[str, str]:
    """By symbol id: the name of the nearest breaker in its bay, or else of another device there."""
    uses, names = _uses(drawing), {}
    for bay in bays(drawing):
        unique = [symbol for symbol in bay if symbol.name and uses[_key(symbol.name)] == 1]
        if heads := [symbol for symbol in unique if symbol.label == "breaker"] or unique:
            places = centres(np.array([head.box for head in heads], np.float32))
            for symbol in bay:
                nearest = np.hypot(*(places - centres(np.array(symbol.box))).T).argmin()
                names[symbol.id] = heads[nearest].name or ""
    return names


def with_whole_names(drawing: Drawing) -> Drawing:
    """Sheets write `-D3` in every bay, and mean `301-D3` in that of breaker 301."""
    uses, heads = _uses(drawing), bay_names(drawing)

    def whole(symbol: Symbol) -> Symbol:
        name, head = symbol.name, heads.get(symbol.id)
        if not name or not head or uses[_key(name)] == 1 or name.startswith(head):
            return symbol
        return symbol.model_copy(update={"name": f"{head}-{name.lstrip('-')}", "written": name})

    return drawing.model_copy(update={"symbols": tuple(map(whole, drawing.symbols))})


def _uses(drawing: Drawing) -> Counter[str]:
    return Counter(_key(symbol.name) for symbol in drawing.symbols if symbol.name)


def _key(name: str) -> str:
    """OCR loses a leading dash half of the time."""
    return name.lstrip("-").casefold()
