"""Which glyphs stand for which symbol, in which family of drawings."""

from collections import defaultdict
from collections.abc import Callable
from typing import Literal

from gridvigil_export.tasks.drawings.pen import Glyph

Family = Literal["gb", "iec", "ansi", "powsybl", "powsybl-flat"]
DRAUGHTED: tuple[Family, ...] = ("gb", "iec", "ansi")
Design = Callable[[Glyph], None]
DESIGNS: dict[str, list[tuple[Design, dict[str, float]]]] = defaultdict(list)
"""For each label: its designs, and how usual each is in each family."""


def design(label: str, **usage: float) -> Callable[[Design], Design]:
    """With no usage, the design is as usual in each of the draughted families."""

    def register(draw: Design) -> Design:
        named = {family.replace("_", "-"): share for family, share in usage.items()}
        DESIGNS[label].append((draw, named or dict.fromkeys(DRAUGHTED, 1.0)))
        return draw

    return register
