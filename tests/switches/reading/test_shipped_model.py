import json
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.switches.reading.check import NO_SWITCH, SwitchCheck
from gridvigil.vision.detections import iou
from gridvigil.vision.frame import Frame
from gridvigil.vision.photo import Photo
from gridvigil_export.rendering.yards import Yard
from support.paths import DATA, needs_data


@pytest.fixture(scope="module")
def check():
    return SwitchCheck(load_model("switch"))


@pytest.fixture(scope="module", params=["centre_break", "indoor_blade"])
def yard(request):
    return Yard(5, (960, 540), request.param)


@pytest.mark.parametrize("travels", [(0, 0, 0), (1, 1, 1), (0, 1, 0)])
def test_each_pole_is_read_apart_from_its_neighbours(check, yard, travels):
    readings = check.read(Frame.of(yard.frame(travels)), yard.boxes)
    assert [reading.label for reading in readings] == [("closed", "open")[travel] for travel in travels]


def test_with_no_region_the_three_poles_are_the_first_findings(check, yard):
    findings = check(Photo.of(yard.frame()))[:3]
    assert [finding.label for finding in findings] == ["closed"] * 3
    overlaps = iou(np.array(yard.boxes), np.array([finding.box for finding in findings]))
    assert sorted(overlaps.argmax(axis=1)) == [0, 1, 2]


def test_the_parts_lie_upright_over_the_box(check, yard):
    box = yard.boxes[1]
    parts = check.read(Frame.of(yard.frame()), [box])[0].parts
    contacts = yard.camera.project(yard.bay.outline(1, 0)[:2])
    x, y = ((contacts.mean(axis=0) - box[:2]) / np.subtract(box[2:], box[:2]) * 100).astype(int)
    blade = cv2.resize(parts[..., 1], (100, 100))
    assert blade[y - 8 : y + 8, x - 8 : x + 8].max() > 0.5 > 2 * blade.mean()


@pytest.mark.parametrize("grey", [0, 128, 255])
def test_a_blank_region_holds_no_switch(check, grey):
    blank = np.full((120, 300, 3), grey, np.uint8)
    (reading,) = check.read(Frame.of(blank), [(0, 0, 300, 120)])
    assert (reading.label, reading.reason) == ("unknown", NO_SWITCH)
    assert check.locate(blank) == []


@pytest.mark.parametrize("shape", [(1, 1), (1, 3000), (3000, 2)])
def test_a_picture_of_any_shape_is_answered(check, shape):
    sliver = np.full((*shape, 3), 90, np.uint8)
    assert check.read(Frame.of(sliver), [(0, 0, *shape[::-1])])[0].label == "unknown"
    assert check.locate(sliver) == []


@pytest.fixture(scope="module")
def real_answers():
    command = [Path(sys.executable).with_name("gridvigil"), "inspect", "--check", "switch", "--region", "all"]
    lines = subprocess.check_output([*command, "--json", DATA / "switches" / "val"]).splitlines()
    said = {"open": [], "closed": []}
    for record in map(json.loads, lines):
        (finding,) = record["findings"]
        said[Path(record["file"]).parent.name].append(finding["label"])
    return said


def balanced_accuracy(said):
    return np.mean([labels.count(position) / len(labels) for position, labels in said.items()])


@needs_data
def test_real_poles_are_read_about_as_well_as_documented(real_answers):
    # INT8 sums differ a little from one CPU to another.
    assert balanced_accuracy(real_answers) >= 0.91
    assert real_answers["open"].count("closed") + real_answers["closed"].count("open") <= 1
