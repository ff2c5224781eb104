"""The check's rules, with a stand-in network."""

import numpy as np
import pytest

from gridvigil.core.model import Model, Network
from gridvigil.lines.scene import VERDICTS, SceneCheck
from gridvigil.vision.dense import encode
from gridvigil.vision.photo import Photo


def judge(shares, size=(640, 480), grey=120):
    """The network always boxes (4, 28, 164, 60) of its 320x256 input."""

    def run(batch):
        assert batch.shape == (2, 256, 320, 3)
        maps = np.full((1, 5, 32, 40), -9, np.float32)
        maps[0, :, 5, 10] = [2, *encode(np.zeros(2), np.array([160, 32]))]
        return [np.array([[shares.get(name, 0) for name in VERDICTS]]), maps[:, :1], maps[:, 1:]]

    check = SceneCheck(
        Model({"scene": Network(run, (320, 256), VERDICTS)}, {"insulator": 0.4, "unclear": 0.35})
    )
    (finding,) = check(Photo.of(np.full((size[1], size[0], 3), grey, np.uint8)))
    return finding


def test_unclear_is_the_sum_of_its_reasons_and_names_the_likeliest():
    finding = judge({"clear": 0.4, "too far": 0.25, "cut": 0.35})
    assert (finding.label, finding.reason, finding.score) == ("unclear", "cut", pytest.approx(0.6))


@pytest.mark.parametrize(("doubt", "label"), [(0.3, "clear"), (0.4, "unclear")])
def test_enough_doubt_outweighs_the_likelier_label(doubt, label):
    assert judge({"clear": 1 - doubt, "blurred": doubt}).label == label


def test_boxes_travel_inside_the_one_finding():
    assert judge({"clear": 0.9, "dark": 0.1}, (3200, 512)).as_json() == {
        "check": "scene",
        "label": "clear",
        "score": 0.9,
        "box": [0, 0, 3200, 512],
        "insulators": [[40, 56, 1640, 120]],
    }


def test_a_portrait_photo_is_turned_for_the_network_and_its_boxes_turned_back():
    assert judge({"clear": 1}, (512, 3200)).as_json()["insulators"] == [[56, 40, 120, 1640]]


def test_none_has_neither_reason_nor_boxes():
    assert set(judge({"none": 0.8, "cut": 0.2}).as_json()) == {"check", "label", "score", "box"}


def test_a_black_picture_is_too_dark_rather_than_free_of_insulators():
    finding = judge({"none": 1}, grey=16)
    assert (finding.label, finding.reason) == ("unclear", "dark")


@pytest.mark.parametrize("size", [(1, 1), (5000, 3), (3, 5000)])
def test_any_shape_of_picture_gives_one_finding(size):
    assert judge({"none": 1}, size).box == (0, 0, *size)
