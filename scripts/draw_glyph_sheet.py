"""Writes docs/glyphs.png: every design that the drawing generator knows, under its label."""

from pathlib import Path
from random import Random

import cv2
import numpy as np

from gridvigil.drawing.symbols import LABELS
from gridvigil_export.tasks.drawings.catalogue import DESIGNS
from gridvigil_export.tasks.drawings.lettering import Face
from gridvigil_export.tasks.drawings.pen import Glyph
from gridvigil_export.tasks.drawings.plan import Caption, Cursor, Plan
from gridvigil_export.tasks.drawings.printing import Printer
from gridvigil_export.tasks.drawings.style import Style

ROW_UNITS, WIDTH_UNITS = 5.7, 40

style = Style(Random(0), "iec")
style.wire_width, style.face = 0.05, Face("LiberationSans-Regular.ttf", "", 1, 0)
style.scale = lambda label: 1
plan, at = Plan(style), 0j
for label in (label for label in LABELS if DESIGNS.get(label)):
    size, pitch = style.face.size(label, 0.42), {"transformer_2w": 2.8, "transformer_3w": 4.4}.get(label, 2.1)
    width = max(size.real + 0.6, pitch * len(DESIGNS[label])) + 0.8
    if at.real + width > WIDTH_UNITS:
        at = 1j * (at.imag + ROW_UNITS)
    plan.items.append(Caption(at + np.array([0, size]), text=label, height=0.42))
    for rank, (design, _) in enumerate(DESIGNS[label]):
        glyph = Glyph(Random(f"{label} {rank}"))
        design(glyph)
        style.glyph = lambda label, glyph=glyph: glyph
        cursor = Cursor(plan, at + pitch * (rank + 0.4) + 0.9j, 1j, 0, 1).go(0.5).device(label, mirrored=True)
        cursor.go(0.4 * (len(glyph.ports) > 1))
    at += width
cv2.imwrite(str(Path(__file__).parents[1] / "docs/glyphs.png"), 255 - Printer(plan, 26, 4).print())
