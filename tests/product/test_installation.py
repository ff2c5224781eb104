"""gridvigil as a user gets it: outside the checkout, with no extra and no torch."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from support.main_job import run_main_job
from support.paths import ROOT, needs_data
from support.tracing import addresses, strace

PICTURE = ROOT / "edge/gridvigil/demo/media/bay-closed.jpg"
# Telemetry has to be off because the product turns it off. CI=true would do that for it.
_TELEMETRY_SWITCHES = {"CI", "OPENVINO_TELEMETRY_OPTOUT", "ORT_DISABLE_TELEMETRY"}


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=240, **options)


def uv(*arguments):
    done = run(sys.executable, "-m", "uv", *arguments)
    assert done.returncode == 0, done.stderr


@pytest.fixture
def env(tmp_path):
    kept = {
        name: value for name, value in os.environ.items() if name not in {*_TELEMETRY_SWITCHES, "PYTHONPATH"}
    }
    return kept | {"HOME": str(tmp_path)}


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        uv("build", "--wheel", "--out-dir", folder, ROOT)
        (source,) = folder.glob("*.whl")
        assert source.stat().st_size < 110e6
    uv("venv", "--python", sys.executable, folder / "venv")
    uv("pip", "install", "--python", folder / "venv", "-c", ROOT / "scripts/constraints.txt", source)
    assert run(folder / "venv/bin/python", "-c", "import torch").returncode == 1
    yield folder / "venv/bin"
    shutil.rmtree(folder)


def inspect_in_silence(programs, folder, env):
    command = [programs / "gridvigil", "inspect", "--json", "--check", "switch,damper,nest,scene", PICTURE]
    done = run(*strace(folder / "calls"), *command, cwd=folder, env=env)
    assert done.returncode == 0, done.stderr
    assert "self-test" not in done.stderr
    assert not addresses(folder / "calls")
    assert {"switch", "scene"} <= {finding["check"] for finding in json.loads(done.stdout)["findings"]}


def test_inspect_runs_every_model_and_contacts_nobody(installed, tmp_path, env):
    inspect_in_silence(installed, tmp_path, env)


@needs_data
def test_the_main_job_runs_and_contacts_only_its_camera_and_broker(installed, tmp_path, env):
    (tmp_path / "site").mkdir()
    outcome = run_main_job(tmp_path / "site", installed / "gridvigil", strace(tmp_path / "calls"), env=env)
    assert addresses(tmp_path / "calls") == {("127.0.0.1", port) for port in outcome.ports}


@pytest.mark.parametrize(
    ("command", "extra"),
    [(["gridvigil", "demo"], "demo"), (["gridvigil-export", "build", "damper", "--data", "."], "export")],
)
def test_a_missing_extra_is_named(installed, tmp_path, command, extra):
    done = run(installed / command[0], *command[1:], cwd=tmp_path)
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert f"[{extra}]" in done.stderr


@pytest.mark.parametrize("installed", ["wheel"], indirect=True)
def test_onnx_runtime_takes_over_where_openvino_is_absent(installed, tmp_path, env):
    uv("pip", "install", "--python", installed.parent, "onnxruntime")
    uv("pip", "uninstall", "--python", installed.parent, "openvino")
    try:
        inspect_in_silence(installed, tmp_path, env)
    finally:
        uv("pip", "install", "--python", installed.parent, "-c", ROOT / "scripts/constraints.txt", "openvino")
