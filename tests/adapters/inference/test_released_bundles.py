"""Bundles as release 0.1.0 wrote them, taken from its commit."""

import subprocess

import numpy as np
import pytest

from gridvigil.adapters.inference.bundles import bundle_id, load_model, read_manifest
from gridvigil.lines.damper import DamperCheck
from gridvigil.lines.nest import NestCheck
from gridvigil.vision.photo import Photo
from support.paths import ROOT

# As 0.1.0 computed them. Installed models and replay records know a bundle by this.
IDS = {
    "damper": "a7f66fb37520",
    "drawing": "b8105337399a",
    "nest": "0f3140da0fa1",
    "scene": "5431a4e7302c",
    "switch": "d4a236b6365e",
}


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", "fb7ed69:edge/gridvigil/models"])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


@pytest.mark.parametrize("task", IDS)
def test_each_opens_whole_and_passes_its_self_test(released, task):
    manifest = read_manifest(released / task)
    assert (manifest.format, bundle_id(manifest)) == (1, IDS[task])
    assert load_model(task, runtime="onnx", bundle=released / task).variant == "onnx-int8"


@pytest.mark.parametrize(
    ("task", "check", "expected"),
    [
        ("damper", DamperCheck, [["intact"], ["damaged"], ["damaged"], []]),
        ("nest", NestCheck, [["nest"], [], ["nest"], ["nest"], [], ["nest"]]),
    ],
)
def test_the_checks_find_with_them_what_the_release_found(released, task, check, expected):
    with np.load(released / task / "detector.probe.npz") as probe:
        pictures = probe["pixels"]
    search = check(load_model(task, bundle=released / task))
    assert [[finding.label for finding in search(Photo.of(pixels))] for pixels in pictures] == expected
