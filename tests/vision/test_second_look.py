import numpy as np
import pytest

from gridvigil.core.model import Network
from gridvigil.vision.photo import Photo
from gridvigil.vision.second_look import look_closer


def box_the_bright_part(batch):
    places = [np.argwhere(crop[..., 0] > crop[..., 0].mean() + 30)[:, ::-1] for crop in batch]
    boxes = np.float32([[*each.min(0), *each.max(0) + 1] for each in places]) / batch.shape[1]
    return [np.tile(np.float32([0.25, 0.75]), (len(batch), 1)), boxes]


@pytest.mark.parametrize("mirrored_too", [False, True])
def test_the_verifiers_boxes_come_back_in_the_photos_pixels(mirrored_too):
    pixels, truth = np.zeros((400, 900, 3), np.uint8), np.array([[100, 100, 200, 130], [600, 250, 640, 330]])
    for x0, y0, x1, y1 in truth:
        pixels[y0:y1, x0:x1] = 255
    verifier = Network(box_the_bright_part, (112, 112), ("none", "thing"))
    astray = np.float32(np.add(truth, (12, -5, 15, 3)))
    opinions = look_closer(verifier, Photo.of(pixels), astray, 1.6, 1, mirrored_too)
    assert [opinion.chances for opinion in opinions] == [{"none": 0.25, "thing": 0.75}] * 2
    np.testing.assert_allclose([opinion.box for opinion in opinions], truth, atol=2)
