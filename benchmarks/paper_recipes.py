"""Shows that each `-paper` recipe builds, learns and exports. It does not show how good the networks get.

Each network keeps its full depth and width, starts from random weights, and sees one small batch until
its loss has fallen to a third. Then both runtimes' float outputs are compared with torch's.
All five take about three minutes of one core, most of it for `damper-paper`; name recipes to run fewer.
"""

import argparse
import json
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from gridvigil.adapters.inference.bundles import open_variant, probe_errors, read_manifest
from gridvigil_export.pipeline import Pipeline
from gridvigil_export.recipe import Recipe, overlaid, read_recipe
from gridvigil_export.task import Job
from gridvigil_export.training import loop
from support.paths import DATA

MIN_STEPS, MAX_STEPS = 12, 80
LEARNT, MAX_ERROR = 1 / 3, 0.01


def stage(size, batch_size, learning_rate):
    sizes = {"input_size": size, "batch_size": batch_size}
    return sizes | {"pretrained": False, "steps": MAX_STEPS, "learning_rate": learning_rate}


SHRUNK = {
    "switch-paper": {
        "networks": {"switch": stage((160, 96), 8, 2e-3)},
        "options": {"training_shots": 24, "validation_shots": 8},
    },
    "scene-paper": {
        "networks": {"scene": stage((64, 64), 4, 8e-4)},
        "options": {"box_sets": [], "traced_sets": [], "sprites": 8},
    },
    "nest-paper": {
        "networks": {"detector": stage((128, 128), 2, 5e-4)},
        "options": {"background_sets": [], "sprites": 8},
    },
    "drawing-paper": {"networks": {"detector": stage((96, 96), 4, 2e-4)}},
    "damper-paper": {
        "networks": {"detector": stage((160, 160), 2, 5e-4), "verifier": stage((64, 64), 6, 1e-4)},
        "options": {"sets": ["damper-closeups"], "left_out": [], "extra_training": [], "sprites": 12},
    },
}
learning = {}
full_fit = loop.fit


def fit_one_batch(job, name, module, batch_at, loss, *_options):
    batches, losses = [], []

    def same_batch(random, step):
        if step >= MIN_STEPS and losses[-1] < LEARNT * losses[0]:
            raise StopIteration
        batches[:] = batches or [batch_at(random, step)]
        return batches[0]

    def noted_loss(outputs, batch):
        terms = loss(outputs, batch)
        losses.append(sum(term.item() for term in terms.values()))
        return terms

    with suppress(StopIteration):
        full_fit(job, name, module, same_batch, noted_loss)
    print(f"{name}: loss {losses[0]:.2f} to {losses[-1]:.2f} in {len(losses)} steps", file=sys.stderr)
    learning[name] = (sum(parameter.numel() for parameter in module.parameters()), losses)


def link_small_sets(data, small):
    """Two training pictures of each class, or two photos of each set."""
    for split in ("train", "val"):
        for folder in (*data.glob(f"switches/{split}/*"), *data.glob(f"scenes/{split}/*")):
            (small / folder.relative_to(data)).mkdir(parents=True)
            for picture in sorted(folder.iterdir())[:2]:
                (small / picture.relative_to(data)).symlink_to(picture)
    (small / "photos").symlink_to(data / "photos")
    for name in ("damper-closeups", "nests"):
        coco = json.loads((data / name / "train.json").read_text())
        ids = sorted({each["image_id"] for each in coco["annotations"] if not each["iscrowd"]})[:2]
        coco["images"] = [each for each in coco["images"] if each["id"] in ids]
        coco["annotations"] = [each for each in coco["annotations"] if each["image_id"] in ids]
        (small / name).mkdir()
        (small / name / "train.json").write_text(json.dumps(coco))


def run(name, data, work):
    """Prints a row for each network, and says whether all of them passed."""
    recipe = Recipe.parse(overlaid(read_recipe(name).model_dump(), SHRUNK[name]), name)
    pipeline, passed = Pipeline(Job(recipe, data, work)), True
    pipeline.train()
    pipeline.export()
    folder = pipeline.job.candidate
    models = [open_variant(folder, read_manifest(folder), "float", e, 1) for e in ("openvino", "onnx")]
    for network, settings in recipe.networks.items():
        parameters, losses = learning[network]
        errors = [max(probe_errors(folder, network, model.networks[network].run)) for model in models]
        passed &= losses[-1] < LEARNT * losses[0] and all(error < MAX_ERROR for error in errors)
        print(
            f"| `{name}` | `{settings.backbone}` | {parameters / 1e6:.1f} M | {settings.batch_size} "
            f"| {losses[0]:.2f} to {losses[-1]:.2f} in {len(losses)} | {errors[0]:.0e} | {errors[1]:.0e} |",
            flush=True,
        )
    return passed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipes", nargs="*", default=list(SHRUNK), metavar="RECIPE")
    parser.add_argument("--data", type=Path, default=DATA)
    arguments = parser.parse_args()
    loop.fit = fit_one_batch  # before the tasks import it
    print("| Recipe | Backbone | Parameters | Pictures | Loss, steps | OpenVINO error | ONNX Runtime error |")
    print("| --- " * 7 + "|")
    with tempfile.TemporaryDirectory() as scratch:
        small = Path(scratch) / "data"
        link_small_sets(arguments.data.resolve(), small)
        failed = [name for name in arguments.recipes if not run(name, small, Path(scratch) / name)]
    print(f"{time.process_time():.0f} s of CPU")
    sys.exit(f"did not learn or match: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
