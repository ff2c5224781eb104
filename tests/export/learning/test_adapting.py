"""How a model is trained on one line."""

import copy
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from gridvigil_export.learning import adapting
from gridvigil_export.learning.as_seen import AsSeen
from gridvigil_export.learning.looks import LOOKS
from gridvigil_export.learning.reviews import ReviewedPicture
from gridvigil_export.learning.sets import write_labels
from gridvigil_export.preparing.labels import LabelledPhoto, Mark
from gridvigil_export.recipe import Recipe, overlaid, read_recipe
from gridvigil_export.task import Job
from gridvigil_export.tasks.detection.bank import bank_photos
from gridvigil_export.tasks.detection.sampling import Sampler
from support.painted_flights import paint

MARKS = {
    "damper": Mark((308, 175, 332, 185), "damaged", "drooping"),
    "nest": Mark((296, 162, 344, 198), "nest"),
}


@pytest.mark.parametrize("check", MARKS)
def test_examples_are_labelled_by_what_they_show(check, tmp_path):
    mark, looks = MARKS[check], LOOKS[check]
    paint(path := tmp_path / "a.jpg", (mark.label, 320, 180))
    photos = bank_photos([LabelledPhoto(path, (mark,), "")], tmp_path, looks.working_reduction)
    sampler = Sampler(photos, lambda _: 1)
    sampler.mistakes = np.array([[0, 0.9, 80, 80, 120, 100]], np.float32)
    examples, random, said = AsSeen(sampler, looks, lambda *_: 1.5), np.random.default_rng(0), set()

    def is_painted(pixel):
        return int(pixel[2]) - int(pixel[1]) > 80

    with_object = 0
    for _ in range(40):
        tile, close = examples.tile(random, 192), examples.close_up(random, 112)
        if len(cells := np.argwhere(tile["shares"] > 0)):
            with_object += 1
            assert is_painted(tile["pixels"][*(8 * cells.mean(0) + 4).astype(int)])
        [verdict] = np.array(looks.verdicts)[close["allowed"]]
        assert is_painted(close["pixels"][56, 56]) == (verdict != "none")
        said.add(verdict)
    assert (said, 10 < with_object < 35) == ({"none", mark.defect or mark.label}, True)


@pytest.mark.parametrize(
    ("check", "whole_is", "share"), [("damper", "better", 1), ("nest", "too few to judge", 0.5)]
)
def test_statistics_stay_and_weights_go_halfway_unless_the_whole_way_is_better(
    check, whole_is, share, tmp_path, monkeypatch
):
    paint(path := tmp_path / "a.jpg", (MARKS[check].label, 320, 180))
    picture = ReviewedPicture("a", "a", path, 1, "T1", (MARKS[check],), (), is_whole=True)
    write_labels(tmp_path / "own/train.json", [picture], check)
    tiny = {"pretrained": False, "steps": 2, "batch_size": 6, "learning_rate": 0.01}
    changes = {
        "networks": {
            "detector": tiny | {"backbone": "test_resnet", "input_size": (64, 64)},
            "verifier": tiny | {"backbone": "test_vit", "input_size": (32, 32)},
        },
        "options": {"sets": ["own"], "left_out": [], "pyramid_width": 8, "sprites": 6},
    }
    recipe = Recipe.parse(overlaid(read_recipe(f"{check}-quick-tune").model_dump(), changes), "")
    monkeypatch.setattr(adapting, "contest", lambda *_: SimpleNamespace(verdict=whole_is))
    task = adapting.adapting_task(Job(recipe, tmp_path, tmp_path), [], {check: 0.6, "damaged": 0.6})
    parts = task.parts(pretrained=False)
    start = copy.deepcopy(parts["detector"].module)
    task.train(parts)

    now, trained = parts["detector"].module, torch.load(tmp_path / "detector.checkpoint")["module"]
    assert all(torch.equal(*pair) for pair in zip(start.buffers(), now.buffers(), strict=True))
    assert not torch.allclose(start.head.bias, trained["head.bias"])
    assert torch.allclose(now.head.bias, start.head.bias.lerp(trained["head.bias"], share))
