"""Other ground laid behind a damper."""

import numpy as np
import pytest

from gridvigil_export.preparing.labels import Mark
from gridvigil_export.rendering.towns import render_town
from gridvigil_export.tasks.dampers.grounds import lay_behind
from gridvigil_export.tasks.detection.bank import View

FIELD, ROOF = (60, 140, 60), (40, 40, 200)


@pytest.mark.parametrize(("metal", "is_laid"), [((220, 220, 220), True), ((62, 142, 62), False)])
def test_ground_changes_only_behind_a_damper_that_stands_out(metal, is_laid):
    pixels = np.full((128, 128, 3), FIELD, np.uint8)
    pixels[58:70, 34:94] = metal
    view = View(pixels, [Mark((34, 54, 94, 74), "intact")])
    lay_behind(view, np.full_like(pixels, ROOF), np.random.default_rng(0))
    assert (view.pixels[58:70, 34:94] == metal).all()
    assert (view.pixels[:40, :, 2] > 150).all() == is_laid


def test_a_town_leaves_room_for_real_ground_and_repeats_with_its_seed():
    ground = np.full((128, 128, 3), (255, 0, 255), np.uint8)
    first, again = (render_town(np.random.default_rng(1), 128).over(ground) for _ in range(2))
    assert np.array_equal(first, again)
    assert 0.05 < (first == ground).all(axis=2).mean() < 0.8
