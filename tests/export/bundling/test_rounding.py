import cv2
import numpy as np
import onnx
import pytest
import torch
from onnx import numpy_helper
from torch import nn

from gridvigil_export.bundling.equalizing import watch
from gridvigil_export.bundling.exporting import export_network
from gridvigil_export.bundling.rounding import round_filters
from gridvigil_export.nets.backbone import normalised
from gridvigil_export.task import Part


class OneLayer(nn.Conv2d):
    def forward(self, pixels):
        return (super().forward(normalised(pixels)),)


@pytest.mark.parametrize("groups", [1, 3])
def test_filters_end_on_their_grid_and_stray_less_than_nearest_levels_do(tmp_path, groups):
    torch.manual_seed(0)
    noise = np.random.default_rng(0).integers(0, 256, (12, 4, 4, 3), np.uint8)
    pictures = np.stack([cv2.resize(each, (32, 32)) for each in noise])
    layer = OneLayer(3, 12, 5, padding=2, groups=groups).eval()
    export_network(tmp_path, "net", Part(layer, (32, 32), ("a",)), pictures[:1])
    model = onnx.load(tmp_path / "net.float.onnx")
    [stored] = [weight for weight in model.graph.initializer if len(weight.dims) == 4]
    exact = numpy_helper.to_array(stored).copy()
    steps = np.abs(exact).max((1, 2, 3), keepdims=True) / 127

    def answers():
        return np.array(list(watch(model, [model.graph.node[-1].output[0]], pictures[8:])))[..., 2:-2, 2:-2]

    wanted = answers()
    round_filters(model, pictures[:8])
    levels, careful = numpy_helper.to_array(stored) / steps, answers()
    stored.CopyFrom(numpy_helper.from_array((exact / steps).round() * steps, stored.name))
    np.testing.assert_allclose(levels, levels.round(), atol=1e-3)
    np.testing.assert_allclose(np.abs(levels).max((1, 2, 3)), 127, atol=1e-3)
    assert np.std(careful - wanted) < 0.6 * np.std(answers() - wanted)
