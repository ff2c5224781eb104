import cv2
import numpy as np
import pytest

from gridvigil.switches.enrolment.reference_view import overview
from gridvigil.vision.exposure import Exposure
from support.paths import DATA, needs_data

RNG = np.random.default_rng(0)
SCENE = cv2.resize(RNG.integers(30, 220, (18, 32), np.uint8), (640, 360), interpolation=cv2.INTER_NEAREST)


def fault(picture, noise=2):
    return Exposure.of(
        overview((picture + RNG.normal(0, noise, picture.shape)).clip(0, 255).astype(np.uint8))
    ).fault()


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        (SCENE, None),
        (SCENE * 0.3, None),
        (SCENE * 0.4 + 120, None),
        (SCENE * 0.03 + 16, "dark"),
        (SCENE * 0.0 + 128, "blank"),
        (SCENE * 0.0 + 255, "blank"),
        (SCENE * 0.07 + 186, "fog"),
        (SCENE + 150.0, "glare"),
        (cv2.resize(SCENE[::120, ::160], (640, 360), interpolation=cv2.INTER_CUBIC), "covered"),
    ],
)
def test_a_fault_is_named(picture, expected):
    assert fault(picture) == expected


@pytest.mark.parametrize("level", [20, 128])
def test_heavy_noise_is_not_taken_for_a_picture(level):
    assert fault(np.full((120, 400), level), noise=12) is not None


@needs_data
def test_real_crops_by_day_and_in_infrared_are_usable():
    paths = [
        path
        for folder in ("switches/train", "switches/val", "yards")
        for path in (DATA / folder).rglob("*.jpg")
    ]
    assert len(paths) > 600
    assert [path.name for path in paths if fault(cv2.imread(str(path), cv2.IMREAD_GRAYSCALE), noise=0)] == []
