"""Labelled photos through the installed `gridvigil inspect`, at its default thresholds."""

import json
import subprocess
import sys
from pathlib import Path

from gridvigil.adapters.inference.saturation import openvino_saturates
from gridvigil.core.findings import Finding
from gridvigil_export.preparing.labels import read_coco
from support.paths import DATA


def labelled(*names):
    """Each name is SET/SPLIT."""
    return [photo for name in names for photo in read_coco(DATA / f"{name}.json")]


def inspected(check, photos, *options):
    """For each photo, its findings with its candidates, and its labels."""
    command = [Path(sys.executable).with_name("gridvigil"), "inspect", "--check", check, "--json", *options]
    # The figures are of INT8, which on such a CPU only ONNX Runtime runs.
    command += ["--runtime", "onnx"] if openvino_saturates() and "--runtime" not in options else []
    lines = subprocess.check_output([*command, *(photo.path for photo in photos)]).splitlines()
    return [(_findings(json.loads(line)), photo.marks) for line, photo in zip(lines, photos, strict=True)]


def _findings(record):
    return [
        Finding(found["check"], found["label"], found["score"], found["box"], candidate=key == "candidates")
        for key in ("findings", "candidates")
        for found in record.get(key, [])
    ]
