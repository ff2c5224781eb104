"""The shipped model on a load-flow diagram, painted here and not by the training generator."""

from collections import Counter

import numpy as np
import pytest
from PIL import Image, ImageDraw

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.media.drawing_files import open_page
from gridvigil.drawing.ink import Ink
from gridvigil.drawing.page import Page
from gridvigil.drawing.reader import DrawingReader
from support.paths import FAULTS, needs_faults


@pytest.fixture(scope="module")
def reader():
    return DrawingReader(load_model("drawing"))


def two_buses(side_px, fill, bus_px):
    """Two lines between the buses and four loads, with a square at each end of a line and above each load."""
    sheet = Image.new("RGB", (1500, 1100), "white")
    pen, squares = ImageDraw.Draw(sheet), []
    pen.rectangle((20, 20, 1480, 1080), outline="black", width=6)
    for y in (200, 620):
        pen.line((150, y, 1350, y), "black", bus_px)
    for x in (450, 1050):
        pen.line((x, 200, x, 620), "black", 3)
        squares += [(x, 260), (x, 560)]
    for x in (270, 590, 910, 1230):
        pen.line((x, 620, x, 820), "black", 3)
        pen.polygon([(x - 22, 820), (x + 22, 820), (x, 870)], "white", "black", 3)
        squares.append((x, 690))
    half = side_px // 2
    for x, y in squares:
        pen.rectangle((x - half, y - half, x + half, y + half), fill, "black" if fill == "white" else fill, 3)
    return np.array(sheet)


@pytest.mark.parametrize("fill", ["red", "black", "white"])
@pytest.mark.parametrize(("side_px", "bus_px"), [(20, 8), (28, 24), (40, 12)])
def test_small_squares_are_breakers(reader, side_px, fill, bus_px):
    drawing = reader(Ink(Page.of(two_buses(side_px, fill, bus_px))))
    assert Counter(symbol.label for symbol in drawing.symbols) == {"breaker": 8, "load": 4}
    assert sorted(len(net.terminals) for net in drawing.nets if net.bus) == [2, 6]


@needs_faults
def test_the_reported_sheet_of_squares(reader):
    page, _ = open_page(FAULTS / "drawings/square-breakers.pdf")
    assert Counter(symbol.label for symbol in reader(Ink(page)).symbols) == {"breaker": 8, "load": 4}
