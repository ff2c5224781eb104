import numpy as np

from gridvigil.adapters.inference.bundles import SHIPPED
from gridvigil.adapters.inference.runtimes import open_runtime
from gridvigil_export.tasks.dampers.scoring import score_dampers
from support.inspected import inspected, labelled
from support.paths import needs_data


@needs_data
def test_inspect_finds_three_dampers_in_four_on_real_photos():
    dampers = score_dampers(inspected("damper", labelled("dampers/val", "damper-closeups/val"))).any
    assert min(dampers.precision.value, dampers.recall.value) >= 0.75, (dampers.precision, dampers.recall)


def test_findings_do_not_depend_on_which_tile_size_came_first(monkeypatch):
    monkeypatch.setattr("gridvigil.adapters.inference.runtimes.TILES_BEFORE_FITTING", 0)
    wide = np.random.default_rng(0).integers(0, 256, (1, 704, 768, 3), np.uint8)
    tall = wide.swapaxes(1, 2)
    first, second = (open_runtime("openvino", SHIPPED / "damper/detector.int8.xml", 1) for _ in range(2))
    fitted, _, general = first(wide), second(tall), second(wide)
    for one, other in zip(fitted, general, strict=True):
        np.testing.assert_allclose(one, other, atol=1e-4)
