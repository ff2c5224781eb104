import numpy as np
import pytest
import torch

from gridvigil.adapters.inference.runtimes import open_runtime
from gridvigil.vision.dense import decode
from gridvigil.vision.detections import iou, merge
from gridvigil_export.bundling.exporting import export_network
from gridvigil_export.bundling.quantizing import quantize_network
from gridvigil_export.nets.dense import dense_targets
from gridvigil_export.nets.rcnn import IGNORED, RegionDetector, _assign, region_targets
from gridvigil_export.task import Part

SIDE_PX = 64
COLOURS = [(0, 0, 255), (255, 255, 0)]


def example(rng):
    pixels = rng.integers(90, 130, (SIDE_PX, SIDE_PX, 3), np.uint8)
    (x, y), (width, height), kind = rng.integers(0, 28, 2), rng.integers(22, 36, 2), rng.integers(2)
    pixels[y : y + height, x : x + width] = COLOURS[kind]
    boxes = np.array([[x, y, x + width, y + height]], np.float32)
    return {
        "pixels": pixels,
        **dense_targets(boxes, boxes[:0], SIDE_PX),
        **region_targets(boxes, [kind + 1], 2),
    }


def trained(stage_ious):
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    net = RegionDetector("test_resnet", False, 16, 1, stage_ious=stage_ious, classes=2, hidden=32)
    optimizer = torch.optim.Adam(net.parameters(), 4e-3)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, 80)
    for _ in range(80):
        examples = [example(rng) for _ in range(6)]
        batch = {key: torch.from_numpy(np.stack([e[key] for e in examples])) for key in examples[0]}
        optimizer.zero_grad()
        sum(net.loss(net(batch["pixels"]), batch).values()).backward()
        optimizer.step()
        schedule.step()
    return net.eval()


def count_right(run):
    right = 0
    for seed in range(100, 110):
        wanted = example(np.random.default_rng(seed))
        # Wider than in training, with more cells than proposals.
        logits, shapes = run(np.pad(wanted["pixels"], ((0, 0), (0, 32), (0, 0)), constant_values=110)[None])
        kind = logits[0].max((1, 2)).argmax()
        found = merge(decode(logits[0, kind : kind + 1], shapes[0], 0.2), 0.3, limit=1)
        right += (
            kind + 1 == wanted["classes"][0] and iou(found.boxes, wanted["boxes"][:1]).max(initial=0) > 0.5
        )
    return right


def test_one_stage_learns_boxes_and_classes():
    net = trained([0.5])
    with torch.no_grad():
        assert count_right(lambda pixels: [each.numpy() for each in net(torch.from_numpy(pixels))]) >= 9


def test_the_cascade_still_finds_them_in_int8_on_both_runtimes(tmp_path):
    pictures = [example(np.random.default_rng(seed))["pixels"] for seed in range(12)]
    part = Part(trained([0.5, 0.6, 0.7]), (SIDE_PX, SIDE_PX), ("red", "cyan"), ("head",), any_size=True)
    export_network(tmp_path, "net", part, np.stack(pictures[:2]))
    quantize_network(tmp_path, "net", pictures)
    assert b"FakeQuantize" in (tmp_path / "net.int8.xml").read_bytes()
    assert b"QuantizeLinear" in (tmp_path / "net.int8.onnx").read_bytes()
    assert count_right(open_runtime("openvino", tmp_path / "net.int8.xml", 1)) >= 9
    assert count_right(open_runtime("onnx", tmp_path / "net.int8.onnx", 1)) >= 9


@pytest.mark.parametrize(("min_iou", "classes"), [(0.5, [2, 2, 2]), (0.6, [0, 2, 2]), (0.7, [0, 0, 2])])
def test_later_stages_want_closer_boxes(min_iou, classes):
    truth = torch.tensor([[[0, 0, 100, 100], [200, 0, 300, 100], [0, 0, 0, 0]]]).float()
    boxes = [[0, 0, 100, 55], [0, 0, 100, 65], [0, 0, 100, 75], [220, 0, 260, 100], [400, 0, 450, 50]]
    wanted, _ = _assign(torch.tensor([boxes]).float(), truth, torch.tensor([[2, IGNORED, 0]]), min_iou)
    assert wanted[0].tolist() == [*classes, IGNORED, 0]
