import json
import subprocess
import sys
from pathlib import Path

import numpy as np

from gridvigil.adapters.inference.bundles import SHIPPED
from gridvigil.adapters.inference.runtimes import open_runtime
from gridvigil.core.findings import Finding
from gridvigil_export.evaluation.detection import tally
from gridvigil_export.preparing.labels import read_coco
from support.paths import DATA, needs_data


@needs_data
def test_inspect_finds_three_dampers_in_four_on_real_photos():
    photos = read_coco(DATA / "dampers" / "test.json")
    command = [Path(sys.executable).with_name("gridvigil"), "inspect", "--check", "damper", "--json"]
    lines = subprocess.check_output([*command, *(photo.path for photo in photos)]).splitlines()
    findings = [
        [Finding("damper", f["label"], f["score"], f["box"]) for f in json.loads(line)["findings"]]
        for line in lines
    ]
    dampers = tally(
        zip(findings, (p.marks for p in photos), strict=True), ("intact", "damaged"), ("unknown",)
    )
    assert min(dampers.precision.value, dampers.recall.value) >= 0.75, (dampers.precision, dampers.recall)


def test_findings_do_not_depend_on_which_tile_size_came_first():
    wide = np.random.default_rng(0).integers(0, 256, (1, 704, 768, 3), np.uint8)
    tall = wide.swapaxes(1, 2)
    first, second = (open_runtime("openvino", SHIPPED / "damper/detector.int8.xml", 1) for _ in range(2))
    fitted, _, general = first(wide), second(tall), second(wide)
    for one, other in zip(fitted, general, strict=True):
        np.testing.assert_allclose(one, other, atol=1e-4)
