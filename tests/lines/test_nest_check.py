"""The check's geometry, with a stand-in network that takes red patches for nests."""

import cv2
import numpy as np
import pytest

from gridvigil.core.model import Model, Network
from gridvigil.lines.nest import LENGTHS_PX, VERDICTS, NestCheck, working_reduction
from gridvigil.vision.dense import STRIDE_PX, encode
from gridvigil.vision.detections import iou
from gridvigil.vision.heat import covering_heat
from gridvigil.vision.photo import Photo


def find_red(batch):
    count, height, width = batch.shape[:3]
    maps = np.full((count, 5, height // STRIDE_PX, width // STRIDE_PX), -9, np.float32)
    for picture, answer in zip(batch, maps, strict=True):
        red = ((picture[..., 2] > 180) & (picture[..., 0] < 60)).astype(np.uint8)
        for x, y, w, h, area in cv2.connectedComponentsWithStats(red)[2][1:]:
            if LENGTHS_PX[0] <= max(w, h) <= LENGTHS_PX[1]:
                centre = np.array([x + w / 2, y + h / 2])
                column, row = cell = (centre // STRIDE_PX).astype(int)
                shape = encode(centre - (cell + 0.5) * STRIDE_PX, np.array([w, h]))
                answer[:, row, column] = [3 * area / (w * h), *shape]
    return [maps[:, :1], maps[:, 1:]]


def check_with(run):
    return NestCheck(Model({"detector": Network(run, (192, 192), ("nest",))}, {"nest": 0.5}))


def photo_with(size, boxes):
    pixels = np.full((size[1], size[0], 3), 120, np.uint8)
    for x0, y0, x1, y1 in boxes:
        pixels[y0:y1, x0:x1] = (0, 0, 255)
    return Photo.of(pixels)


@pytest.mark.parametrize(
    ("size", "boxes"),
    [
        ((1024, 683), [(100, 50, 950, 600)]),
        ((683, 1024), [(0, 980, 60, 1024)]),
        ((1500, 1000), [(720, 400, 780, 450)]),  # on the seam between two tiles
        ((1920, 1080), [(300, 300, 400, 380), (420, 300, 520, 380)]),
        ((6000, 4000), [(5000, 3000, 5090, 3060), (500, 500, 2500, 1700)]),
    ],
)
def test_each_nest_gives_one_finding_in_its_place(size, boxes):
    findings = check_with(find_red)(photo_with(size, boxes))
    assert len(findings) == len(boxes)
    assert iou(np.array(boxes), np.array([f.box for f in findings])).max(1).min() > 0.88


@pytest.mark.parametrize("size", [(1, 1), (7, 900), (3000, 2)])
def test_a_sliver_of_a_picture_has_no_nest(size):
    assert check_with(find_red)(photo_with(size, [])) == []


def test_a_candidate_that_the_second_looks_do_not_confirm_is_dropped():
    def blind_close_up(batch):
        return find_red(batch * (batch.shape[1:3] != (192, 192)))

    assert check_with(blind_close_up)(photo_with((800, 600), [(100, 100, 160, 150)])) == []


@pytest.mark.parametrize(("belief", "expected"), [(0.9, [False]), (0.2, [True]), (0.01, [])])
def test_the_verifier_makes_a_proposal_a_finding_a_candidate_or_nothing(belief, expected):
    verifier = Network(lambda batch: [np.tile([1 - belief, belief], (len(batch), 1))], (112, 112), VERDICTS)
    networks = {"detector": Network(find_red, (192, 192), ("nest",)), "verifier": verifier}
    check = NestCheck(Model(networks, {"nest": 0.6, "candidate": 0.3, "detector_weight": 0.5}))
    photo = photo_with((800, 600), [(100, 100, 160, 150)])
    assert [finding.candidate for finding in check.with_candidates(photo)] == expected
    assert len(check(photo)) == expected.count(False)


def test_a_large_photo_is_never_decoded_at_full_size():
    pixels, asked = photo_with((6000, 4000), [(900, 900, 980, 960)]).pixels(2), []
    photo = Photo(6000, 4000, lambda reduction: asked.append(reduction) or pixels)
    assert len(check_with(find_red)(photo)) == 1
    assert (min(asked), working_reduction(6000, 4000)) == (2, 4)


def test_heat_lies_where_the_score_comes_from():
    pixels = np.zeros((96, 96, 3), np.uint8)
    pixels[16:24, 64:72] = 255
    heat = covering_heat(lambda batch: batch[:, 16:24, 64:72].mean((1, 2, 3)) / 255, pixels)
    assert heat[2, 8] == pytest.approx(1)
    assert not heat[5:].any()
    assert not heat[:, :6].any()


def test_a_score_that_nothing_changes_gives_no_heat():
    assert not covering_heat(lambda batch: np.full(len(batch), 0.9), np.zeros((96, 96, 3), np.uint8)).any()


def test_the_heat_map_tints_the_nest_and_leaves_its_surroundings():
    box = (300, 200, 380, 280)
    picture = check_with(find_red).heat_map(photo_with((800, 600), [box]), box)
    assert picture.shape == (384, 384, 3)
    assert picture[192, 192, 1] > 40
    assert (picture[:20, :20] == 120).all()
