"""Which glyphs stand for which symbol, in which family of drawings."""

from collections import defaultdict
from collections.abc import Callable
from typing import Literal

from gridvigil_export.tasks.drawings.pen import Glyph

Family = Literal["gb", "iec", "ansi", "simulator", "powsybl", "powsybl-flat"]
DRAUGHTED: tuple[Family, ...] = ("gb", "iec", "ansi", "simulator")
Design = Callable[[Glyph], None]
DESIGNS: dict[str, list[tuple[Design, dict[str, float]]]] = defaultdict(list)
"""For each label: its designs, and how usual each is in each family."""


def design(label: str, **usage: float) -> Callable[[Design], Design]:
    """With no usage, the design is as usual in each of the draughted families.

    Simulators offer both the IEC and the ANSI glyphs, so their usage defaults to the mean of the two.
    """

    def register(draw: Design) -> Design:
        named = {family.replace("_", "-"): share for family, share in usage.items()}
        named = named or dict.fromkeys(DRAUGHTED, 1.0)
        named.setdefault("simulator", (named.get("iec", 0) + named.get("ansi", 0)) / 2)
        DESIGNS[label].append((draw, named))
        return draw

    return register
