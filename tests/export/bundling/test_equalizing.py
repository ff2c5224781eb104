import numpy as np
import onnx
import onnxruntime
import openvino
import torch
from torch import nn

from gridvigil_export.bundling.equalizing import equalize
from gridvigil_export.bundling.exporting import export_network, halve_weights, widen_weights
from gridvigil_export.bundling.quantizing import quantize_network
from gridvigil_export.task import Part


class OneLoudChannel(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem, self.depthwise = nn.Conv2d(3, 16, 5), nn.Conv2d(16, 16, 3, padding=1, groups=16)
        self.mix, self.head = nn.Conv2d(16, 16, 1), nn.Conv2d(16, 2, 1)
        with torch.no_grad():
            self.stem.weight[0] = 100 * self.stem.weight[0].abs()

    def forward(self, pixels):
        features = self.stem(pixels.permute(0, 3, 1, 2).float() / 255).relu()
        return (self.head(features + 0.5 * self.mix(self.depthwise(features).relu())),)


def test_the_loud_channel_is_turned_down_and_the_answer_stays(tmp_path):
    torch.manual_seed(0)
    pictures = np.random.default_rng(0).integers(0, 256, (4, 16, 16, 3), np.uint8)
    export_network(tmp_path, "net", Part(OneLoudChannel(), (16, 16), ()), pictures)
    halve_weights(tmp_path / "net.float.onnx")
    model = onnx.load(tmp_path / "net.float.onnx")
    widen_weights(model.graph)

    def answer_and_loudness():
        stem = next(onnx.numpy_helper.to_array(w) for w in model.graph.initializer if w.name == "stem.weight")
        session = onnxruntime.InferenceSession(model.SerializeToString())
        return session.run(None, {"pixels": pictures[:1]})[0], stem[0].max() / stem[1:].max()

    before, loudness = answer_and_loudness()
    equalize(model, list(pictures))
    after, new_loudness = answer_and_loudness()
    np.testing.assert_allclose(after, before, rtol=1e-3, atol=1e-3)
    assert new_loudness < loudness / 1.5


def test_depthwise_weights_are_stored_in_eight_bits(tmp_path):
    pictures = np.random.default_rng(0).integers(0, 256, (4, 16, 16, 3), np.uint8)
    export_network(tmp_path, "net", Part(OneLoudChannel(), (16, 16), ()), pictures)
    quantize_network(tmp_path, "net", list(pictures))
    layers = openvino.Core().read_model(tmp_path / "net.int8.xml").get_ops()
    stored = {
        tuple(layer.shape): layer.get_element_type()
        for layer in layers
        if layer.get_type_name() == "Constant"
    }
    assert stored[16, 1, 3, 3] == openvino.Type.i8
