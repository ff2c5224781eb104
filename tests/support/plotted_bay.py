"""A small station plotted as a vector PDF, independently of the training generator."""

import pypdfium2

WIDTH, HEIGHT = 420, 330
NETS = {
    frozenset({"QS1", "QS3"}),
    frozenset({"QS1", "QE1", "QF1"}),
    frozenset({"QF1", "QS2"}),
    frozenset({"QS2", "QE2", "load"}),
    frozenset({"QE1", "earth"}),
    frozenset({"QE2", "earth"}),
    frozenset({"QS3", "QF2"}),
    frozenset({"QF2", "T1"}),
    frozenset({"T1", "load"}),
}
PLACES = {
    "QS1": ("disconnector", 100, 70),
    "QF1": ("breaker", 100, 140),
    "QS2": ("disconnector", 100, 190),
    "QE1": ("earthing_switch", 140, 105),
    "QE2": ("earthing_switch", 140, 235),
    "QS3": ("disconnector", 300, 70),
    "QF2": ("breaker", 300, 130),
    "T1": ("transformer_2w", 300, 205),
}
"""Each named symbol's label and middle, in points from the top left."""


def _path(*points, close="S"):
    return (
        " ".join(f"{x} {HEIGHT - y} {'l' if rank else 'm'}" for rank, (x, y) in enumerate(points))
        + f" {close}"
    )


def _circle(x, y, r):
    y, k = HEIGHT - y, 0.5523 * r
    arcs = [(r, k, k, r, 0, r), (-k, r, -r, k, -r, 0), (-r, -k, -k, -r, 0, -r), (k, -r, r, -k, r, 0)]
    curves = (" ".join(f"{x + a} {y + b}" for a, b in zip(arc[::2], arc[1::2], strict=True)) for arc in arcs)
    return f"{x + r} {y} m {' c '.join(curves)} c S"


def _strokes(spell):
    yield "3 w " + _path((50, 35), (370, 35)) + " 1 w"
    for x, stops in (
        (100, (35, 60, 80, 130, 150, 180, 200, 285)),
        (300, (35, 60, 80, 120, 140, 178, 232, 285)),
    ):
        yield from (_path((x, top), (x, bottom)) for top, bottom in zip(stops[::2], stops[1::2], strict=True))
        yield _path((x - 5, 285), (x + 5, 285), (x, 299), close="f")
    for name, (label, x, y) in PLACES.items():
        if label == "disconnector":
            yield _path((x - 4, y - 10), (x + 4, y - 10)) + " " + _path((x, y + 10), (x - 9, y - 9))
        elif label == "breaker":
            yield _path((x - 6, y - 10), (x + 6, y - 10), (x + 6, y + 10), (x - 6, y + 10), close="s")
        elif label == "earthing_switch":
            yield _path((100, y), (x - 9, y)) + " " + _path((x - 9, y - 4), (x - 9, y + 4))
            yield _path((x - 8, y - 8), (x + 9, y), (x + 24, y))
            yield from (
                _path((x + 24 + 4 * k, y - 8 + 3 * k), (x + 24 + 4 * k, y + 8 - 3 * k)) for k in range(3)
            )
        else:
            yield _circle(x, y - 11, 16) + " " + _circle(x, y + 11, 16)
        left, base = _name_place(name, label, x, y)
        if spell:
            yield f"BT /F 11 Tf {left} {HEIGHT - base} Td ({spell(name)}) Tj ET"


def _shx_notes():
    for name, (label, x, y) in PLACES.items():
        left, base = _name_place(name, label, x, y)
        frame = f"[{left} {HEIGHT - base + 10} {left + 22} {HEIGHT - base}]"
        yield f"<< /Subtype /Square /T (AutoCAD SHX Text) /Contents ({name}) /Rect {frame} >>"
    yield "<< /Subtype /Text /T (Checker) /Contents (QF9) /F 2 /Rect [107 185 117 195] >>"


def _name_place(name, label, x, y):
    return (x - 12, y + 19) if label == "earthing_switch" else (x + (22 if name == "T1" else 11), y + 4)


def pdf_bytes(rotation=0, pages=1, spell=str):
    """Without `spell`, the names are in comments, as AutoCAD gives those in SHX fonts."""
    content, notes = "\n".join(_strokes(spell)), "" if spell else " ".join(_shx_notes())
    font = "<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>"
    page = (
        f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {WIDTH} {HEIGHT}] /Rotate {rotation} /Resources {font}"
    )
    kids = " ".join(f"{4 + rank} 0 R" for rank in range(pages))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {pages} >>",
        f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
        *[f"{page} >>"] * (pages - 1),
        f"{page} /Contents 3 0 R /Annots [{notes}] >>",
    ]
    body = "".join(f"{rank} 0 obj\n{each}\nendobj\n" for rank, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R >>\n%%EOF\n".encode()


def picture(scale):
    """A Pillow image, with `scale` pixels to a point."""
    return pypdfium2.PdfDocument(pdf_bytes())[0].render(scale=scale).to_pil().convert("RGB")


def nets_by_name(drawing, names=None):
    """A symbol with no name goes by its label."""
    names = names or {symbol.id: symbol.name for symbol in drawing.symbols}
    return {frozenset(names.get(s.id) or s.label for s in symbols) for _, symbols in drawing.symbols_by_net()}
