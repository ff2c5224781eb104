"""Damage made from a photo of an intact damper, here a drawn one on a slanted wire."""

import cv2
import numpy as np
import pytest

from gridvigil.vision.detections import coverage, iou
from gridvigil.vision.resizing import window_matrix
from gridvigil_export.preparing.labels import LabelledPhoto, Mark, boxes_of
from gridvigil_export.tasks.dampers.axes import with_axes
from gridvigil_export.tasks.dampers.harming import Harm, can_be_harmed
from gridvigil_export.tasks.detection.bank import bank_photos

MIDDLE = np.float32([300, 300])


def dark_box(pixels):
    places = np.argwhere(pixels[..., 0] < 70)[:, ::-1]
    return np.float32([[*places.min(0), *places.max(0) + 1]])


def hung(folder, angle_deg):
    level = np.full((600, 600, 3), 200, np.uint8)
    level[284:290] = 120
    level[282:312, 293:307] = level[302:318, 240:280] = level[302:318, 320:360] = level[308:311, 240:360] = 20
    turn = cv2.getRotationMatrix2D((300, 300), -angle_deg, 1)
    pixels = cv2.warpAffine(level, turn, (600, 600), borderMode=cv2.BORDER_REPLICATE)
    cv2.imwrite(str(folder / "a.png"), pixels)
    mark = Mark(tuple(dark_box(pixels)[0].tolist()), "intact")
    photo, axes = with_axes(
        *bank_photos([LabelledPhoto(folder / "a.png", (mark,), "a")], folder, lambda *_: 1)
    )
    return photo, mark, axes[mark]


@pytest.mark.parametrize("angle_deg", [-50, -20, 0, 35])
def test_a_slanted_dampers_box_turns_with_it(tmp_path, angle_deg):
    photo, _, axis = hung(tmp_path, angle_deg)
    assert axis.angle_deg == pytest.approx(angle_deg, abs=2)
    (upright,) = bank_photos([photo.labels], tmp_path, lambda *_: 1)

    def fit(banked):
        views = [banked.view(window_matrix(MIDDLE, 1, 256, turn), 256) for turn in range(-60, 61, 15)]
        return np.mean([iou(boxes_of(view.marks), dark_box(view.pixels)) for view in views])

    assert fit(photo) > max(0.7, fit(upright) - 0.01)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("state", "least", "most"), [("intact", 0.95, 1.05), ("missing_head", 0.1, 0.72), ("drooping", 0.8, 1.05)]
)
def test_harm_shows_in_the_pixels_and_in_the_label(tmp_path, state, least, most, seed):
    photo, mark, axis = hung(tmp_path, 12)
    assert can_be_harmed(photo, mark, axis)
    window = window_matrix(MIDDLE, 1, 256)
    whole, view = (
        photo.view(window, 256),
        Harm(photo, mark, axis, state, np.random.default_rng(seed)).view(window, 256),
    )
    assert least < (view.pixels < 70).sum() / (whole.pixels < 70).sum() < most
    assert (view.marks[0].defect or view.marks[0].label) == state
    assert coverage(dark_box(view.pixels), boxes_of(view.marks)) > 0.7
    assert ((cv2.absdiff(view.pixels, whole.pixels) > 100).sum() > 600) == (state != "intact")
