"""Marks on a wire that are no device. They have no label, and must not pass for one."""

import numpy as np

from gridvigil_export.tasks.drawings.catalogue import design
from gridvigil_export.tasks.drawings.pen import Glyph, Paint


@design("ornament", gb=3, iec=3, ansi=2)
def sealing_end(pen: Glyph) -> None:
    pen.arrowhead(0.25, -0.5, pen.any(0.45, 0.65), Paint.OUTLINE)
    pen.wire(-0.5, 0.5)


@design("ornament", gb=0.3, iec=1.5, ansi=0.5)
def three_phases(pen: Glyph) -> None:
    pitch, half = pen.any(0.13, 0.22), pen.any(0.18, 0.3) * np.exp(1j * pen.any(0.8, 1.2))
    for place in (-pitch, 0, pitch):
        pen.bar(place, half)
    pen.wire(-0.5, 0.5)


@design("ornament", ansi=1.5, iec=0.4)
def relay(pen: Glyph) -> None:
    radius, gap = pen.any(0.35, 0.55), pen.any(0.4, 0.8)
    middle = 1j * (gap + radius)
    pen.circle(middle, radius)
    pen.letters.append((pen.random.choice(["50", "51", "87", "27", "51N", "R"]), middle, 0.7 * radius))
    pen.line(0.3j * gap, 1j * gap)
    pen.wire(-0.5, 0.5)
