"""How each check that can learn from reviews looks at a photo."""

from collections.abc import Callable
from dataclasses import dataclass

from gridvigil.lines import damper, nest
from gridvigil.vision import dense


@dataclass(frozen=True)
class Looks:
    working_reduction: Callable[[int, int], int]
    lengths_px: tuple[int, int]
    """The objects that its detector learns."""
    context: float
    """A close-up's side over the object's length."""
    verdicts: tuple[str, ...]


LOOKS = {
    "damper": Looks(damper.working_reduction, dense.LENGTHS_PX, damper.CONTEXT, damper.VERDICTS),
    "nest": Looks(nest.working_reduction, nest.LENGTHS_PX, nest.CONTEXT, nest.VERDICTS),
}
