"""The rules between the networks, with stand-ins: a detector of white shapes, and a fixed verdict."""

import cv2
import numpy as np
import pytest

from gridvigil.core.model import Model, Network
from gridvigil.lines.damper import VERDICTS, DamperCheck
from gridvigil.vision.dense import LENGTHS_PX, STRIDE_PX, encode
from gridvigil.vision.detections import iou
from gridvigil.vision.photo import Photo


def detector(logit):
    def run(batch):
        count, height, width, _ = batch.shape
        logits = np.full((count, 1, height // STRIDE_PX, width // STRIDE_PX), -9, np.float32)
        shapes = np.zeros((count, 4, *logits.shape[2:]), np.float32)
        for index, tile in enumerate(batch):
            _, _, blobs, _ = cv2.connectedComponentsWithStats((tile[..., 0] > 127).astype(np.uint8))
            for blob in blobs[1:].astype(np.float32):
                size, middle = blob[2:4], blob[:2] + blob[2:4] / 2
                if LENGTHS_PX[0] <= size.max() <= LENGTHS_PX[1]:
                    column, row = cell = (middle // STRIDE_PX).astype(int)
                    logits[index, 0, row, column] = logit
                    shapes[index, :, row, column] = encode(middle - (cell + 0.5) * STRIDE_PX, size)
        return [logits, shapes]

    return Network(run, (256, 256), ("damper",))


def check(boxes, size=(1000, 800), logit=3.0, decoded=None, candidates=False, bars=None, **verdict):
    answer = np.array([verdict.get(name, 0) for name in VERDICTS], np.float32)
    verifier = Network(lambda batch: [np.tile(answer, (len(batch), 1))], (112, 112), VERDICTS)
    pixels = np.zeros((*size[::-1], 3), np.uint8)
    for x0, y0, x1, y1 in boxes:
        pixels[y0:y1, x0:x1] = 255
    model = Model(
        {"detector": detector(logit), "verifier": verifier}, {"damper": 0.55, "damaged": 0.65} | (bars or {})
    )
    note = [].append if decoded is None else decoded.append
    search = DamperCheck(model).with_candidates if candidates else DamperCheck(model)
    return search(Photo(*size, lambda reduction: note(reduction) or pixels))


MIDDLE = (400, 300, 500, 330)


@pytest.mark.parametrize("length", [48, 130, 390, 420, 1200])
def test_one_finding_at_any_length_and_on_any_seam(length):
    boxes = [(x, y, x + length, y + length // 3) for x, y in [(2048 - length // 2, 500), (3900, 1990)]]
    found = sorted(finding.box for finding in check(boxes, (6000, 4000), intact=1))
    assert len(found) == 2
    # The stand-in, unlike the network, cannot guess at the end of a long damper beyond its tile's margin.
    assert iou(np.float32(found), np.float32(boxes)).diagonal().min() > 0.85


def test_two_adjacent_dampers_are_two_findings():
    assert len(check([MIDDLE, (400, 334, 500, 364)], intact=1)) == 2


@pytest.mark.parametrize(
    ("verdict", "expected"),
    [
        ({"intact": 0.9, "missing_head": 0.1}, ("intact", None, None)),
        ({"intact": 0.2, "missing_head": 0.5, "drooping": 0.3}, ("damaged", "missing_head", None)),
        ({"drooping": 1}, ("damaged", "drooping", None)),
        ({"intact": 0.45, "missing_head": 0.55}, ("unknown", None, "possibly damaged")),
        ({"hidden": 0.6, "missing_head": 0.4}, ("unknown", None, "partly hidden")),
    ],
)
def test_verdicts(verdict, expected):
    assert [(f.label, f.defect, f.reason) for f in check([MIDDLE], **verdict)] == [expected]


@pytest.mark.parametrize("box", [(0, 300, 60, 330), (940, 300, 1000, 330), (400, 770, 500, 800)])
def test_a_damper_cut_by_the_frame_is_never_damaged(box):
    assert [(f.label, f.reason) for f in check([box], missing_head=1)] == [("unknown", "cut by the frame")]


@pytest.mark.parametrize(("verdict", "reductions"), [("intact", [2]), ("missing_head", [2, 1])])
def test_only_a_suspect_is_read_at_full_resolution(verdict, reductions):
    decoded = []
    check([MIDDLE], (4000, 3000), decoded=decoded, **{verdict: 1})
    assert decoded == reductions


@pytest.mark.parametrize(
    ("logit", "verdict", "expected"),
    [
        (3, {"intact": 0.9, "missing_head": 0.1}, [("intact", False)]),
        (3, {"intact": 0.55, "drooping": 0.45}, [("intact", False), ("damaged", True)]),
        (3, {"intact": 0.45, "drooping": 0.55}, [("unknown", False), ("damaged", True)]),
        (3, {"drooping": 1}, [("damaged", False)]),
        (0, {"none": 0.55, "missing_head": 0.45}, [("damaged", True)]),
        (0, {"none": 0.55, "intact": 0.45}, []),
    ],
)
def test_likely_damage_under_the_thresholds_is_a_candidate_and_no_finding(logit, verdict, expected):
    found = check([MIDDLE], logit=logit, candidates=True, **verdict)
    assert [(f.label, f.candidate) for f in found] == expected
    assert check([MIDDLE], logit=logit, **verdict) == [f for f in found if not f.candidate]


SHIPPED_BARS = {"zoom": 1.5, "rescan": 1, "proposal": 0.3, "shortest_px": 28, "shortest_damaged_px": 32}


@pytest.mark.parametrize("size", [(1000, 800), (1920, 1080), (4000, 3000)])
def test_magnifying_and_rescanning_leave_each_box_in_its_place(size):
    boxes = [(100, 100, 160, 120), (120, 500, 380, 590)]
    found = sorted(finding.box for finding in check(boxes, size, bars=SHIPPED_BARS, intact=1))
    assert iou(np.float32(found), np.float32(boxes)).diagonal().min() > 0.9
    assert len(found) == 2


@pytest.mark.parametrize(("length", "expected"), [(24, []), (30, ["unknown"]), (36, ["damaged"])])
def test_a_speck_is_nothing_and_a_tiny_damper_raises_no_alarm(length, expected):
    found = check([(400, 300, 400 + length, 312)], bars=SHIPPED_BARS, missing_head=1)
    assert [finding.label for finding in found] == expected


def test_a_slanting_damper_is_as_long_as_its_box_is_across():
    assert check([(400, 300, 424, 322)], bars=SHIPPED_BARS, intact=1)
    assert not check([(400, 300, 420, 318)], bars=SHIPPED_BARS, intact=1)


@pytest.mark.parametrize(
    ("verdict", "expected"),
    [
        ({"none": 0.55, "intact": 0.45}, [("intact", False)]),
        ({"none": 0.55, "missing_head": 0.45}, [("unknown", False), ("damaged", True)]),
        ({"none": 0.3, "missing_head": 0.7}, [("damaged", False)]),
    ],
)
def test_what_only_just_passes_for_a_damper_raises_no_alarm(verdict, expected):
    found = check([MIDDLE], candidates=True, bars={"alarm": 0.7}, **verdict)
    assert [(f.label, f.candidate) for f in found] == expected


def test_a_sure_detector_lowers_the_bar_for_the_verifier():
    doubtful = {"none": 0.55, "intact": 0.45}
    assert check([MIDDLE], logit=3, **doubtful)
    assert not check([MIDDLE], logit=0, **doubtful)
    assert not check([MIDDLE], logit=9, none=0.9, intact=0.1)


@pytest.mark.parametrize("size", [(1, 1), (3, 5000), (31, 31)])
def test_odd_pictures_hold_nothing(size):
    assert check([], size, intact=1) == []


def test_a_mere_candidate_costs_no_decoding_at_full_resolution():
    decoded = []
    found = check([MIDDLE], (4000, 3000), 0, decoded, candidates=True, none=0.55, missing_head=0.45)
    assert [finding.candidate for finding in found] == [True]
    assert decoded == [2]
