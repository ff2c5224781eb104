"""The device's libraries at the lowest versions that pyproject.toml allows."""

import json
import subprocess
import sys

from support.paths import ROOT
from support.plotted_bay import pdf_bytes

MEDIA = ROOT / "edge/gridvigil/demo/media"
IMPORT_ALL = """
import importlib, pkgutil, gridvigil, gridvigil_bridge
for package in (gridvigil, gridvigil_bridge):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)
"""
# Those that lean hardest on their libraries, and need neither a server nor the toolchain's.
TESTS = [
    "tests/adapters/media/test_makers.py",
    "tests/adapters/media/test_picture_formats.py",
    "tests/adapters/media/test_towers.py",
    "tests/adapters/test_site_editor.py",
    "tests/adapters/test_site_file.py",
]


def run(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout


def test_the_lowest_versions_install_and_work(tmp_path):
    venv = tmp_path / "venv"
    python, gridvigil = venv / "bin/python", venv / "bin/gridvigil"
    install = [sys.executable, "-m", "uv", "pip", "install", "--python", venv]
    lowest = [*install, "--resolution=lowest-direct", "--only-binary=:all:", "--no-binary=gridvigil", "-e"]
    run(sys.executable, "-m", "uv", "venv", "--python", sys.executable, venv)
    run(*lowest, ".[bridge,iec104,onnx]")
    for runtime in ("openvino", "onnx"):
        command = [
            "inspect",
            "--json",
            "--check=switch,nest",
            f"--runtime={runtime}",
            MEDIA / "bay-closed.jpg",
        ]
        assert json.loads(run(gridvigil, *command))["findings"]
    (tmp_path / "bay.pdf").write_bytes(pdf_bytes(spell=None))
    assert "QF1, QF2" in run(gridvigil, "drawing", tmp_path / "bay.pdf")
    run(*install, "pytest", "hypothesis", "jsonschema", "psutil")
    run(python, "-m", "pytest", "-q", "-x", "--basetemp", tmp_path / "tests", "-k", "not exiftool", *TESTS)

    run(*lowest, ".[demo]")  # last, because its broker needs a newer typer
    run(python, "-c", IMPORT_ALL)
