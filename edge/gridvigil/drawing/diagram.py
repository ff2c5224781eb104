"""A single-line diagram as data: what `gridvigil drawing --json` writes, and the daemon reads."""

from collections import Counter, defaultdict
from itertools import product
from typing import Any, Final, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, model_validator

from gridvigil.drawing.groups import Groups

FORMAT: Final = 1
Point = tuple[float, float]
"""x and y, in pixels of the upright picture."""


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Terminal(_Record):
    id: str
    """The symbol's id and a number, as in "S12.1"."""
    point: Point


class Symbol(_Record):
    id: str
    label: str
    score: float
    box: tuple[float, float, float, float]
    name: str | None = None
    """As written beside it, after its bay's name if other symbols bear the same. It may still repeat."""
    written: str | None = None
    """The name without the bay's, where that was added."""
    terminals: tuple[Terminal, ...] = ()


class Line(_Record):
    id: str
    start: Point
    end: Point
    width: float
    bus: bool = False


class Net(_Record):
    """Terminals that wires join, with no device between them."""

    id: str
    terminals: tuple[str, ...]
    lines: tuple[str, ...] = ()
    bus: bool = False
    earthed: bool = False


class EarthingPair(NamedTuple):
    earthing_switch: Symbol
    disconnector: Symbol


class Drawing(_Record):
    format: Literal[1] = FORMAT
    file: str = ""
    page: int = 1
    width: int
    height: int
    symbols: tuple[Symbol, ...]
    lines: tuple[Line, ...] = ()
    nets: tuple[Net, ...]

    @model_validator(mode="before")
    @classmethod
    def _not_from_the_future(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and isinstance(found := fields.get("format"), int) and found > FORMAT:
            raise ValueError(f"the drawing has format {found}: it needs a newer gridvigil")
        return fields

    @model_validator(mode="after")
    def _ids_are_sound(self) -> Self:
        """People correct these files by hand."""
        terminals = [terminal.id for symbol in self.symbols for terminal in symbol.terminals]
        joined = [terminal for net in self.nets for terminal in net.terminals]
        for id_, count in Counter([*terminals, *(symbol.id for symbol in self.symbols)]).items():
            if count > 1:
                raise ValueError(f"the id {id_} is used {count} times")
        for id_, count in Counter(joined).items():
            if count > 1:
                raise ValueError(f"the terminal {id_} is listed {count} times in nets")
        if strangers := set(joined) - set(terminals):
            raise ValueError(f"a net lists the terminal {min(strangers)}, which no symbol has")
        return self

    def symbols_by_net(self) -> list[tuple[Net, list[Symbol]]]:
        owners = {terminal.id: symbol for symbol in self.symbols for terminal in symbol.terminals}
        return [(net, list({owners[t].id: owners[t] for t in net.terminals}.values())) for net in self.nets]

    def earthing_pairs(self) -> list[EarthingPair]:
        """Each earthing switch with each disconnector on its live side's net.

        A current transformer only encircles the conductor, so the nets on its two sides count as one.
        """
        live = [symbols for net, symbols in self.symbols_by_net() if not net.earthed]
        conductors, rings = Groups(len(live)), dict[str, int]()
        for rank, symbols in enumerate(live):
            for ring in (symbol for symbol in symbols if symbol.label == "current_transformer"):
                conductors.join((rings.setdefault(ring.id, rank), rank))
        on_conductor = defaultdict[int, list[Symbol]](list)
        for rank, symbols in enumerate(live):
            on_conductor[conductors[rank]] += symbols
        pairs = {
            (earthing.id, disconnector.id): EarthingPair(earthing, disconnector)
            for symbols in on_conductor.values()
            for earthing, disconnector in product(
                (symbol for symbol in symbols if symbol.label == "earthing_switch"),
                (symbol for symbol in symbols if symbol.label == "disconnector"),
            )
        }
        return list(pairs.values())
