"""What line removal and the choice of head change, in short runs of equal length on generated sheets.

Each model is scored in floating point, at the right scale, on the same validation sheets.
The three runs take about six minutes of one core.
"""

import argparse
import tempfile
import time
from pathlib import Path

from gridvigil.core.findings import Finding
from gridvigil.core.model import Model, Network
from gridvigil.drawing.ink import Ink
from gridvigil.drawing.page import Page
from gridvigil.drawing.symbols import HOP, JUNCTION, LABELS, TYPICAL_SIDE_PX, SymbolFinder, typical_side
from gridvigil_export.preparing.labels import boxes_of
from gridvigil_export.recipe import Recipe, overlaid, read_recipe
from gridvigil_export.task import Job
from gridvigil_export.tasks.drawings.scoring import pooled
from gridvigil_export.tasks.drawings.sheets import generate_sheet
from gridvigil_export.tasks.drawings.task import DrawingTask
from gridvigil_export.training.loop import torch_runtime

VARIANTS = {
    "Dense head": {},
    "Dense head, lines removed": {"removed_line_px": 52},
    "Faster R-CNN": {"regions": True},
}


def trained(options, steps, work):
    changes = {"networks": {"detector": {"steps": steps}}, "options": options}
    recipe = Recipe.parse(overlaid(read_recipe("drawing").model_dump(), changes), "drawing")
    task = DrawingTask(Job(recipe, work, work))
    parts = task.parts(pretrained=False)
    task.train(parts)
    network = Network(torch_runtime(parts["detector"].module, "cpu"), (160, 160), LABELS)
    return Model({"detector": network}, {"symbol": 0.1, "removed_line_px": options.get("removed_line_px", 0)})


def outcome(finder, sheet):
    zoom = TYPICAL_SIDE_PX / typical_side(boxes_of(sheet.marks))
    found = finder.find(Ink(Page.of(sheet.pixels)), zoom)
    rows = zip(found.beliefs.argmax(1), found.scores.tolist(), found.boxes.tolist(), strict=True)
    return [Finding("drawing", LABELS[label], score, tuple(box)) for label, score, box in rows], sheet.marks


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1200)
    parser.add_argument("--sheets", type=int, default=16)
    arguments = parser.parse_args()
    sheets = [generate_sheet(f"val {rank}") for rank in range(arguments.sheets)]
    print("| Variant | Best F1 | Precision | Recall | CPU to train | CPU a sheet |\n" + "| --- " * 6 + "|")
    for name, options in VARIANTS.items():
        started = time.process_time()
        with tempfile.TemporaryDirectory() as work:
            finder = SymbolFinder(trained(options, arguments.steps, Path(work)))
        learnt = time.process_time()
        symbols = pooled([outcome(finder, sheet) for sheet in sheets], set(LABELS) - {JUNCTION, HOP})
        best = max((symbols.above(score / 50) for score in range(5, 45)), key=lambda each: each.f1)
        costs = f"{learnt - started:.0f} s | {(time.process_time() - learnt) / len(sheets):.2f} s"
        print(f"| {name} | {best.f1:.3f} | {best.precision} | {best.recall} | {costs} |", flush=True)


if __name__ == "__main__":
    main()
