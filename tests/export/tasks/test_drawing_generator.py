"""The generator's truth, its scoring, and the way from a recipe to a graph."""

import numpy as np

from gridvigil.adapters.inference.bundles import open_variant, probe_errors, read_manifest
from gridvigil.drawing.diagram import Drawing, Net, Symbol, Terminal
from gridvigil.drawing.ink import Ink
from gridvigil.drawing.lines import window
from gridvigil.drawing.page import Page
from gridvigil.drawing.symbols import LABELS
from gridvigil_export.pipeline import Pipeline
from gridvigil_export.recipe import Recipe, overlaid, read_recipe
from gridvigil_export.task import Job
from gridvigil_export.tasks.drawings.scoring import connections
from gridvigil_export.tasks.drawings.sheets import generate_sheet


def test_every_label_is_drawn_and_every_box_holds_ink():
    seen = set()
    for rank in range(50):
        sheet = generate_sheet(f"labels {rank}", sizes=(0.8, 0.8))
        ink = Ink(Page.of(sheet.pixels)).at(1)
        assert all(ink[window(mark.box)].max() > 60 for mark in sheet.marks)
        seen |= {mark.label for mark in sheet.marks + sheet.signs}
    assert seen == set(LABELS)


def test_a_seed_gives_one_sheet():
    first, again = generate_sheet("one"), generate_sheet("one")
    assert np.array_equal(first.pixels, again.pixels)
    assert first.nets == again.nets != generate_sheet("two").nets


def test_a_cut_net_costs_recall_and_a_short_costs_precision():
    sheet = generate_sheet("nets", family="gb")

    def scores(nets):
        ids = [[f"S{mark}.{rank}" for mark in net] for rank, net in enumerate(nets)]
        symbols = [
            Symbol(
                id=f"S{rank}",
                label=mark.label,
                score=1,
                box=mark.box,
                terminals=[
                    Terminal(id=t, point=(0, 0)) for net in ids for t in net if t.startswith(f"S{rank}.")
                ],
            )
            for rank, mark in enumerate(sheet.marks)
        ]
        drawing = Drawing(
            width=1, height=1, symbols=symbols, nets=[Net(id="N", terminals=net) for net in ids]
        )
        return [rate.total - rate.hits for rate in connections([(drawing, sheet)])]

    first, second, *rest = sheet.nets
    assert scores(sheet.nets) == [0, 0]
    assert scores([second, *rest]) == [0, len(first) - 1]
    precision_lost, recall_lost = scores([first | second, *rest])
    assert (precision_lost > 0, recall_lost) == (True, 0)


def test_the_region_head_trains_and_exports_without_data(tmp_path):
    name = "drawing-paper"
    stage = {"backbone": "plain", "input_size": (64, 64), "steps": 2, "batch_size": 2}
    changes = {"networks": {"detector": stage}, "options": {"pyramid_width": 8, "stage_width": 8}}
    pipeline = Pipeline(
        Job(Recipe.parse(overlaid(read_recipe(name).model_dump(), changes), name), tmp_path, tmp_path)
    )
    pipeline.train()
    pipeline.export()
    folder = pipeline.job.candidate
    network = open_variant(folder, read_manifest(folder), "float", "openvino").networks["detector"]
    assert max(probe_errors(folder, "detector", network.run)) < 0.01
