from functools import cache

import numpy as np
import pytest

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.media.photos import read_photo
from gridvigil.lines.nest import NestCheck
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import window_matrix
from gridvigil_export.evaluation.detection import tally
from gridvigil_export.preparing.labels import Mark, read_coco
from gridvigil_export.tasks.nests.sprites import render_sprite
from support.inspected import inspected, labelled
from support.paths import DATA, needs_data

VALIDATION = DATA / "nests" / "val.json"


@cache
def check_on(runtime):
    return NestCheck(load_model("nest", runtime=runtime, threads=1))


@pytest.mark.parametrize("runtime", ["openvino", "onnx"])
def test_it_finds_rendered_nests_and_leaves_bare_steel_and_crossing_wires(runtime):
    outcomes = []
    for seed in range(20):
        sprite = render_sprite(np.random.default_rng([99, seed]), "nest" if seed % 2 else "bare")
        pixels = np.full((256, 256, 3), (110, 140, 120), np.uint8)
        matrix = window_matrix(np.array([128, 128]), 0.8, 256)
        sprite.paste(pixels, matrix, 1, 0, 0.5)
        marks = [Mark(tuple(sprite.box(matrix)), "nest")] if sprite.state == "nest" else []
        outcomes.append((check_on(runtime)(Photo.of(pixels)), marks))
    nests = tally(outcomes, ("nest",))
    assert nests.recall.hits >= 8
    assert not nests.wrong


@needs_data
def test_it_finds_real_nests():
    photos = [photo for photo in read_coco(VALIDATION) if photo.marks][::2]
    nests = tally([(check_on("openvino")(read_photo(p.path)), p.marks) for p in photos], ("nest",))
    assert nests.f1 >= 0.8


@needs_data
def test_nests_of_a_source_that_it_never_saw_are_found_or_reach_a_person():
    found = [findings for findings, _ in inspected("nest", labelled("other-nests/train"))]
    assert sum(any(not finding.candidate for finding in findings) for findings in found) >= 11
    assert sum(map(bool, found)) >= 13
