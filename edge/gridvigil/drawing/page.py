"""One page of a drawing, whichever file it came from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Self

from gridvigil.core.findings import Box
from gridvigil.core.model import Pixels


class Text(NamedTuple):
    words: str
    box: Box
    continues: bool = False
    """It follows the text before it on one line, after a space."""


@dataclass(frozen=True)
class Page:
    width: int
    height: int
    rows: Callable[[int, int], Pixels]
    """From one row up to another, grey or in three colours: a large sheet is never copied whole."""
    texts: tuple[Text, ...] = ()
    """What the file itself says is written on it."""

    @classmethod
    def of(cls, pixels: Pixels, texts: tuple[Text, ...] = ()) -> Self:
        return cls(pixels.shape[1], pixels.shape[0], lambda start, stop: pixels[start:stop], texts)
