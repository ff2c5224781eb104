"""What was read, drawn over the sheet as one SVG file, to check by eye."""

import base64
from xml.etree.ElementTree import Element, SubElement, tostring

import cv2
import numpy as np

from gridvigil.drawing.diagram import Drawing, Net, Symbol
from gridvigil.drawing.page import Page
from gridvigil.drawing.symbols import DOUBTFUL_SCORE, TYPICAL_SIDE_PX, typical_side
from gridvigil.vision.resizing import resize

_BACKDROP_PX = 4000
_STRIP_ROWS = 64
_COLOURS = {"breaker": "#c1121f", "disconnector": "#0353a4", "earthing_switch": "#1b7a2f"}
_OTHER_COLOUR = "#7b2cbf"
_TAGS = {"breaker": "CB", "disconnector": "DS", "earthing_switch": "ES", "draw_out_contact": "", "earth": ""}
_STYLE = """
.net line {{ stroke-width: {wire}px; stroke-linecap: round; opacity: .6 }}
.net line.bus {{ stroke-width: {bus}px }}
.net:hover line {{ stroke: #ff00c8; opacity: 1 }}
.symbol rect {{ fill: transparent; stroke: currentColor; stroke-width: {edge}px }}
.symbol.doubtful rect {{ stroke-dasharray: {bus} {wire}; fill: #ffd60a55 }}
.symbol text {{ font: {letters}px sans-serif; fill: currentColor; stroke: white; stroke-width: {wire}px;
  paint-order: stroke }}
"""


def backdrop_jpeg(page: Page) -> bytes:
    """The page, reduced strip by strip."""
    reduction = -(-max(page.width, page.height) // _BACKDROP_PX)
    strips = []
    for start in range(0, page.height, _STRIP_ROWS * reduction):
        strip = page.rows(start, min(page.height, start + _STRIP_ROWS * reduction))
        strips.append(resize(strip, (-(-page.width // reduction), -(-len(strip) // reduction))))
    return cv2.imencode(".jpg", np.concatenate(strips), [cv2.IMWRITE_JPEG_QUALITY, 75])[1].tobytes()


def overlay_svg(drawing: Drawing, backdrop: bytes) -> bytes:
    boxes = np.array([symbol.box for symbol in drawing.symbols], np.float32)
    unit = typical_side(boxes) / TYPICAL_SIDE_PX if len(boxes) else 1
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {drawing.width} {drawing.height}")
    sizes = {"wire": 3, "bus": 7, "edge": 1.2, "letters": 9}
    SubElement(root, "style").text = _STYLE.format(
        **{key: f"{size * unit:.1f}" for key, size in sizes.items()}
    )
    _add(root, "rect", width=drawing.width, height=drawing.height, fill="white")
    picture = f"data:image/jpeg;base64,{base64.b64encode(backdrop).decode()}"
    size = {"width": drawing.width, "height": drawing.height}
    _add(root, "image", href=picture, opacity=0.5, preserveAspectRatio="none", **size)
    lines = {line.id: line for line in drawing.lines}
    points = {terminal.id: terminal.point for symbol in drawing.symbols for terminal in symbol.terminals}
    for rank, (net, symbols) in enumerate(drawing.symbols_by_net()):
        # Hues a golden angle apart, so that neighbouring nets differ.
        colour = "#555" if net.earthed else f"hsl({rank * 137.5 % 360:.0f}, 90%, 40%)"
        group = _add(root, "g", id=net.id, class_="net", stroke=colour, fill=colour)
        SubElement(group, "title").text = _about_net(net, symbols)
        for line in (lines[id_] for id_ in net.lines):
            (x1, y1), (x2, y2) = line.start, line.end
            _add(group, "line", x1=x1, y1=y1, x2=x2, y2=y2, class_="bus" if line.bus else "wire")
        for x, y in (points[id_] for id_ in net.terminals):
            _add(group, "circle", cx=x, cy=y, r=round(2.2 * unit, 1), stroke="none")
    for symbol in drawing.symbols:
        _add_symbol(root, symbol, unit)
    return bytes(tostring(root, "utf-8", xml_declaration=True))


def _add_symbol(root: Element, symbol: Symbol, unit: float) -> None:
    x0, y0, x1, y1 = symbol.box
    kind = "symbol doubtful" if symbol.score < DOUBTFUL_SCORE else "symbol"
    group = _add(root, "g", id=symbol.id, class_=kind, color=_COLOURS.get(symbol.label, _OTHER_COLOUR))
    SubElement(
        group, "title"
    ).text = f"{symbol.id} {symbol.label} {symbol.name or '(no name)'}, score {symbol.score}"
    _add(group, "rect", x=x0, y=y0, width=round(x1 - x0, 1), height=round(y1 - y0, 1))
    tag = _TAGS.get(symbol.label, symbol.label.replace("transformer", "tr").replace("_", " "))
    _add(group, "text", x=round(x1 + unit, 1), y=round(y0 + 3 * unit, 1)).text = f"{tag} {symbol.name or ''}"


def _about_net(net: Net, symbols: list[Symbol]) -> str:
    kind = "earth" if net.earthed else "bus" if net.bus else "net"
    return f"{net.id} ({kind}): " + ", ".join(symbol.name or symbol.id for symbol in symbols)


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key.rstrip("_"): str(value) for key, value in attributes.items()})
