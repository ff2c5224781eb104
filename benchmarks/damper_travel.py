"""How the damper model travels: a short training without one photo source, scored on that source.

No test photo is read. The left-out source's training and validation photos are all new to the model.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.media.photos import read_photo
from gridvigil.lines.damper import DamperCheck
from gridvigil_export.evaluation.detection import tally
from gridvigil_export.pipeline import Pipeline
from gridvigil_export.preparing.labels import read_coco
from gridvigil_export.recipe import Recipe, overlaid, read_recipe
from gridvigil_export.task import Job
from gridvigil_export.training.loop import torch_runtime
from gridvigil_export.training.weights import load_weights
from support.paths import DATA

ROOT = Path(__file__).parents[1]
KEPT, LEFT_OUT = "dampers", "damper-closeups"
SHORT_RUN = {
    "networks": {"detector": {"steps": 1600}, "verifier": {"steps": 800}},
    "options": {"sets": [KEPT], "extra_training": [], "mine_every_steps": 800},
}


def trained_without(data, work, shipped):
    pipeline = Pipeline(
        Job(Recipe.parse(overlaid(read_recipe("damper").model_dump(), SHORT_RUN), ""), data, work)
    )
    pipeline.train()
    parts = pipeline.task.parts(pretrained=False)
    load_weights(work, parts)
    networks = {
        name: replace(network, run=torch_runtime(parts[name].module, "cpu"))
        for name, network in shipped.networks.items()
    }
    return replace(shipped, networks=networks)


def score(title, model, labels):
    check = DamperCheck(model)
    outcomes = [(check(read_photo(photo.path)), photo.marks) for photo in read_coco(labels)]
    print(f"{title}: {labels.parent.name}/{labels.stem}, {len(outcomes)} photos")
    for what, counts in (
        ("any", tally(outcomes, ("intact", "damaged"), ("unknown",))),
        ("damaged", tally(outcomes, ("damaged",))),
    ):
        print(f"  {what:8} precision {counts.precision}  recall {counts.recall}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--work", type=Path, default=ROOT / "runs" / "damper-travel")
    options = parser.parse_args()
    shipped = load_model("damper")
    stranger = trained_without(options.data, options.work, shipped)
    for name, split in ((KEPT, "val"), (LEFT_OUT, "val"), (LEFT_OUT, "train")):
        labels = options.data / name / f"{split}.json"
        score(f"Without {LEFT_OUT}, in float", stranger, labels)
        if split == "val":
            score("Shipped", shipped, labels)
