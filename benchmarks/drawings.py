"""The shipped drawing model: time and memory, and accuracy on generated and on real sheets.

With no argument it runs `speed`. The other parts take a minute or two each.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from gridvigil.adapters.inference import ocr
from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.media.drawing_files import open_page
from gridvigil.drawing.ink import Ink
from gridvigil.drawing.page import Page
from gridvigil.drawing.reader import DrawingReader
from gridvigil.drawing.symbols import HOP, JUNCTION, LABELS
from gridvigil_export.preparing.labels import read_coco
from gridvigil_export.tasks.drawings.damage import IMPULSE_SHARE, with_impulses
from gridvigil_export.tasks.drawings.scoring import connections, findings_of, names, pooled
from gridvigil_export.tasks.drawings.sheets import generate_sheet
from support.paths import DATA

DRAWINGS = DATA / "drawings"
SYMBOLS = [label for label in LABELS if label not in (JUNCTION, HOP)]
PAPER_PX = {"A1": (9933, 7016), "A0": (14043, 9933)}
MAIN = ("breaker", "disconnector", "transformer_2w", "transformer_3w")
POWSYBL = {"two-wt": "transformer_2w", "three-wt": "transformer_3w"}
# The printed set has no class for earthing switches or voltage transformers.
AS_SWITCHES = {"earthing_switch": "disconnector"}
AS_TRANSFORMERS = AS_SWITCHES | dict.fromkeys(("voltage_transformer", *MAIN[2:]), "transformer")
# The peak that getrusage gives would include what this process held when it forked.
MEASURED = """
import atexit, sys
atexit.register(lambda: print(open("/proc/self/status").read(), file=sys.stderr))
from gridvigil.cli.main import app
app()
"""


def row(*cells):
    print(
        f"| {' | '.join(f'{cell:.3f}' if isinstance(cell, float) else str(cell) for cell in cells)} |",
        flush=True,
    )


def figures(name, outcomes, labels, min_iou=0.5):
    symbols = pooled(outcomes, labels, min_iou)
    row(name, symbols.f1, symbols.precision, symbols.recall)


def filled_sheet(size):
    """Generated stations side by side, with switches 5 mm long at 300 dpi."""
    sheet, x, rank = np.full(size[::-1], 255, np.uint8), 0, 0
    while x < size[0] - 2000:
        y = width = 0
        while y < size[1] - 1500:
            station = generate_sheet(f"large {rank}", sizes=(2.6, 2.6), family="gb", clean=True).pixels
            station = station[: size[1] - y, : size[0] - x]
            sheet[y : y + len(station), x : x + station.shape[1]] = station
            y, width, rank = y + len(station), max(width, station.shape[1]), rank + 1
        x += width
    return cv2.cvtColor(sheet, cv2.COLOR_GRAY2BGR)


def timed(name, path, *options):
    """The whole command, from its start to its JSON."""
    command = [sys.executable, "-c", MEASURED, "drawing", "--json", path, *options]
    started, cpu_s = time.perf_counter(), sum(os.times()[2:4])
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    times = (f"{time.perf_counter() - started:.1f} s", f"{sum(os.times()[2:4]) - cpu_s:.1f} s")
    peak_kb = int(re.search(r"VmHWM:\s*(\d+)", done.stderr)[1])
    row(name, len(json.loads(done.stdout)["symbols"]), *times, f"{peak_kb * 1024 / 1e6:.0f} MB")


def speed(_):
    row("Sheet", "Symbols", "Time", "CPU", "Peak memory")
    with tempfile.TemporaryDirectory() as scratch:
        for paper, size in PAPER_PX.items():
            sheet = filled_sheet(size)
            for suffix in ("png", "jpg") if paper == "A1" else ("png",):
                path = Path(scratch) / f"{paper}.{suffix}"
                cv2.imwrite(str(path), sheet)
                timed(f"{paper}, 300 dpi, colour {suffix.upper()}", path, "--no-ocr")
            if paper == "A1":
                path = Path(scratch) / "A1.tif"
                Image.fromarray(sheet[..., 0] > 160).save(path, compression="group4")
                timed("A1, 300 dpi, fax TIFF", path, "--no-ocr")
                timed("The same, with OCR", path)
    if (real := DRAWINGS / "unlabelled/sheet-a1.pdf").exists():
        timed("A1, a real PDF", real, "--no-ocr")
        timed("The same, with OCR", real)


def generated(arguments):
    reader = DrawingReader(load_model("drawing"))
    sheets = (generate_sheet(f"{arguments.split} {rank}") for rank in range(arguments.sheets))
    readings = [(reader(Ink(Page.of(sheet.pixels))), replace(sheet, pixels=None)) for sheet in sheets]
    outcomes = [(findings_of(drawing), sheet.marks) for drawing, sheet in readings]
    row("Label", "F1", "Precision", "Recall")
    for label in SYMBOLS:
        figures(f"`{label}`", outcomes, [label])
    figures("All", outcomes, SYMBOLS)
    row("Connections", "", *connections(readings))


def naming(arguments):
    reader = DrawingReader(load_model("drawing"), ocr.recognise)
    sheets = (generate_sheet(f"{arguments.split} {rank}") for rank in range(20))
    row("Names of switches and breakers", *names([(reader(Ink(Page.of(s.pixels))), s) for s in sheets]))


def denoising(_):
    reader = DrawingReader(load_model("drawing"))
    sheets = [generate_sheet(f"val {rank}") for rank in range(20)]
    row("Denoising", "F1", "Precision", "Recall")
    for share in (0, IMPULSE_SHARE):
        pages = [Page.of(with_impulses(sheet.pixels, share, seed=1)) for sheet in sheets]
        for way in ("none", "median", "as needed"):
            outcomes = [
                (findings_of(reader(Ink(p, way))), s.marks) for p, s in zip(pages, sheets, strict=True)
            ]
            figures(f"{way}, {share:.0%} impulse noise", outcomes, SYMBOLS)


def renamed(outcomes, new):
    return [
        tuple([replace(each, label=new.get(each.label, each.label)) for each in side] for side in outcome)
        for outcome in outcomes
    ]


def real(_):
    reader = DrawingReader(load_model("drawing"))

    def read(name, share=0):
        outcomes = []
        for photo in read_coco(DRAWINGS / f"{name}.json"):
            page, _ = open_page(photo.path)
            page = Page.of(with_impulses(page.rows(0, page.height), share, seed=1))
            outcomes.append((findings_of(reader(Ink(page))), photo.marks))
        return outcomes

    row("Set", "F1", "Precision", "Recall")
    printed = {
        "printed": read("test"),
        "printed, with noise": read("test", IMPULSE_SHARE),
        "sketches": read("sketches"),
    }
    for name, outcomes in printed.items():
        for min_iou in (0.5, 0.3):
            figures(f"{name}, IoU {min_iou}, labels as they are", outcomes, MAIN, min_iou)
            figures("... earthing switches as disconnectors", renamed(outcomes, AS_SWITCHES), MAIN, min_iou)
            folded = renamed(outcomes, AS_TRANSFORMERS)
            figures("... and all transformers as one class", folded, (*MAIN[:2], "transformer"), min_iou)
    for label in (*MAIN, "load"):
        for min_iou in (0.5, 0.3):
            figures(
                f"printed, {label}, IoU {min_iou}", renamed(printed["printed"], AS_SWITCHES), [label], min_iou
            )
    outcomes, labels = renamed(read("powsybl"), POWSYBL), (*MAIN, "capacitor", "load")
    figures("powsybl", outcomes, labels)
    for label in labels:
        figures(f"powsybl, {label}", outcomes, [label])


def main():
    parts = {part.__name__: part for part in (speed, generated, naming, denoising, real)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["speed"], metavar="|".join(parts))
    parser.add_argument("--split", default="test", choices=("val", "test"))
    parser.add_argument("--sheets", type=int, default=200)
    arguments = parser.parse_args()
    for name in arguments.parts:
        parts[name](arguments)


if __name__ == "__main__":
    main()
