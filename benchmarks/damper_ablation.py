"""What the verifier and the edge filter each add to the shipped damper detector, on validation photos."""

import argparse
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.media.photos import read_photo
from gridvigil.core.findings import Finding
from gridvigil.lines import damper
from gridvigil.vision.detections import outermost
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import crop
from gridvigil_export.evaluation.detection import best_threshold
from gridvigil_export.preparing.labels import read_coco
from gridvigil_export.tasks.dampers.scoring import score_dampers
from support.paths import DATA


def compare_stages(model, photos):
    check = damper.DamperCheck(replace(model, thresholds={**model.thresholds, "damper": 0.2}))
    alone, both = [], []
    for labelled in photos:
        photo = read_photo(labelled.path)
        found = damper.propose(model.networks["detector"], photo)
        kept = [
            Finding("damper", "intact", float(found.scores[i]), tuple(found.boxes[i]))
            for i in outermost(found, 0.75)
        ]
        alone.append((kept, labelled.marks))
        both.append((check(photo), labelled.marks))
    print(f"Any damper on {len(photos)} photos, each at its own best threshold")
    for name, outcomes in (("detector alone", alone), ("with the verifier", both)):
        counts = score_dampers(outcomes).any
        best = counts.above(best_threshold(lambda score, counts=counts: counts.above(score).f1))
        print(f"  {name:18} AP50 {counts.average_precision:.3f}  P {best.precision}  R {best.recall}")


def cut_views(photos):
    """Intact dampers with the frame run through them, from either side, so that one head is out of view."""
    for labelled in photos:
        intact = [mark.box for mark in labelled.marks if mark.label == "intact" and not mark.ignored]
        pixels = read_photo(labelled.path).pixels() if intact else None
        for x0, y0, x1, y1 in intact:
            length, room = x1 - x0, (x1 - x0) * 0.4
            for lost in (0.3, 0.42):
                yield crop(pixels, (x0 + lost * length, y0 - room, x1 + room, y1 + room))
                yield crop(pixels, (x0 - room, y0 - room, x1 - lost * length, y1 + room))


def compare_edge_filter(model, photos):
    check, views = damper.DamperCheck(model), [Photo.of(view.copy()) for view in cut_views(photos)]

    def called_damaged():
        return sum(any(finding.label == "damaged" for finding in check(view)) for view in views)

    with patch.object(damper, "cut_by_frame", return_value=False):
        without = called_damaged()
    print(f"Of {len(views)} intact dampers cut by the frame, called damaged:")
    print(f"  without the edge filter {without}, with it {called_damaged()}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA)
    data = parser.parse_args().data
    validation = [
        p
        for name in ("dampers", "damper-closeups", "other-lines")
        for p in read_coco(data / name / "val.json")
    ]
    shipped = load_model("damper")
    compare_stages(shipped, validation)
    compare_edge_filter(shipped, validation)
