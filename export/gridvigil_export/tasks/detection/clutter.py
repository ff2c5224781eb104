"""Wires and tower members drawn across a view."""

import cv2
import numpy as np
from numpy.random import Generator

from gridvigil.core.model import Floats
from gridvigil_export.tasks.detection.bank import View


def cross_with_wire(view: View, through: Floats, random: Generator) -> None:
    """Thin enough to hide nothing."""
    draw_member(view, through, random.uniform(0, np.pi), int(random.integers(1, 4)), random)


def draw_member(view: View, through: Floats, heading: float, thickness_px: int, random: Generator) -> None:
    along = np.array([np.cos(heading), np.sin(heading)])
    level = random.uniform(25, 230)
    # A lit and a shaded face, like an angle section.
    for width, shade, offset in (
        (thickness_px, 1, 0),
        (thickness_px // 3, random.uniform(0.5, 1.2), thickness_px / 3),
    ):
        start, end = (
            np.round(through + offset * along[::-1] * (-1, 1) + along * reach).astype(int)
            for reach in (-999, 999)
        )
        if width:
            colour = np.clip(level * shade * random.normal(1, 0.03, 3), 0, 255).tolist()
            cv2.line(view.pixels, start.tolist(), end.tolist(), colour, width, cv2.LINE_AA)
