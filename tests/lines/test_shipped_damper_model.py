import numpy as np

from gridvigil.adapters.inference.bundles import SHIPPED
from gridvigil.adapters.inference.runtimes import open_runtime
from gridvigil_export.tasks.dampers.scoring import score_dampers
from support.inspected import inspected, labelled
from support.paths import needs_data
from support.turned_photos import turned


@needs_data
def test_on_a_line_that_it_never_saw_it_does_about_as_well_as_documented():
    # INT8 sums differ a little from one CPU to another.
    scores = score_dampers(inspected("damper", labelled("other-lines/val")))
    assert scores.any.precision.value >= 0.95
    assert scores.any.recall.hits >= 56
    assert len(scores.damaged.wrong) <= 1


@needs_data
def test_it_finds_dampers_on_upright_wires(tmp_path):
    photos = [photo for photo in labelled("other-lines/val") if photo.marks]
    scores = score_dampers(inspected("damper", turned(photos, 90, tmp_path)))
    assert scores.any.recall.hits >= 41


@needs_data
def test_it_knows_the_damage_of_a_source_that_it_never_saw():
    scores = score_dampers(inspected("damper", labelled("damper-closeups/train", "damper-closeups/val")))
    assert scores.damaged.precision.value >= 0.94
    assert scores.damaged.recall.hits >= 33
    assert scores.with_candidates.recall.hits >= 37


def test_findings_do_not_depend_on_which_tile_size_came_first(monkeypatch):
    monkeypatch.setattr("gridvigil.adapters.inference.runtimes.TILES_BEFORE_FITTING", 0)
    wide = np.random.default_rng(0).integers(0, 256, (1, 704, 768, 3), np.uint8)
    tall = wide.swapaxes(1, 2)
    first, second = (open_runtime("openvino", SHIPPED / "damper/detector.int8.xml", 1) for _ in range(2))
    fitted, _, general = first(wide), second(tall), second(wide)
    for one, other in zip(fitted, general, strict=True):
        np.testing.assert_allclose(one, other, atol=1e-4)
