from functools import cache

import cv2
import numpy as np
import pytest

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.media.photos import read_photo
from gridvigil.lines.scene import LABELS, SceneCheck
from gridvigil.vision.detections import iou
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import window_matrix
from gridvigil_export.preparing.labels import read_class_folders
from gridvigil_export.tasks.scenes.strings import render_string, sight
from support.labelled_sets import scenery
from support.paths import DATA, needs_data

VALIDATION = DATA / "scenes" / "val"
SIZE = (400, 300)


@cache
def check_on(runtime):
    return SceneCheck(load_model("scene", runtime=runtime, threads=1))


def view(seed, width_px, centre=(200, 150), angle_deg=0):
    sprite = render_string(np.random.default_rng([99, seed]), "single")
    trace = sprite.outline.ravel()[:5]
    matrix = window_matrix(sprite.outline[:2].mean(0), width_px / trace[4], 0, angle_deg)
    matrix[:, 2] += centre
    canvas = cv2.convertScaleAbs(cv2.blur(scenery(seed, 400, 400), (45, 45)), alpha=0.4, beta=70)
    sprite.paste(canvas, matrix, 1, 0, 0.4)
    return canvas[:300], sight(trace, matrix, SIZE).box


def darkened(pixels):
    return pixels // 7


def blurred(pixels):
    return cv2.GaussianBlur(pixels, (0, 0), 6)


@pytest.mark.parametrize("runtime", ["openvino", "onnx"])
@pytest.mark.parametrize(
    ("verdict", "width_px", "centre", "spoil"),
    [
        ("clear", 60, (200, 150), np.copy),
        ("too far", 14, (200, 150), np.copy),
        ("cut", 70, (200, -12), np.copy),
        ("dark", 60, (200, 150), darkened),
        ("blurred", 60, (200, 150), blurred),
    ],
)
def test_it_says_what_is_wrong_with_a_rendered_view(runtime, verdict, width_px, centre, spoil):
    findings = [check_on(runtime)(Photo.of(spoil(view(seed, width_px, centre)[0]))) for seed in range(6)]
    assert [finding.reason or finding.label for (finding,) in findings].count(verdict) >= 4


def test_it_boxes_a_sloping_string():
    views = [view(seed, 45, angle_deg=15) for seed in range(6)]
    found = [check_on("openvino").locate(pixels, SIZE).boxes for pixels, _ in views]
    assert sum(iou(box[None], f).max(initial=0) > 0.5 for (_, box), f in zip(views, found, strict=True)) >= 5


@needs_data
def test_most_real_views_are_right_and_no_clear_one_is_called_none():
    pictures = read_class_folders(VALIDATION, LABELS)
    pairs = [(label, check_on("openvino")(read_photo(path))[0].label) for path, label in pictures]
    assert ("clear", "none") not in pairs
    assert np.mean([label == said for label, said in pairs]) >= 0.8
