"""The installed command, from a user's labelled folder to a bundle that the device runs."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy
import safetensors.torch

from gridvigil.adapters.inference.bundles import load_model, read_manifest
from gridvigil.adapters.media.photos import read_photo
from gridvigil.inspection.catalogue import CHECKS as REAL_CHECKS
from gridvigil.lines.damper import DamperCheck
from gridvigil_export.bundling.matrices import read_matrices
from gridvigil_export.bundling.provenance import provenance
from gridvigil_export.cli import app
from gridvigil_export.pipeline import Pipeline
from gridvigil_export.recipe import read_recipe
from support.labelled_sets import write, write_photos
from support.painted_flights import CHECKS, paint
from support.paths import ROOT
from support.reviewing import Reviewer
from support.tracing import strace

SCRIPTS = Path(sys.executable).parent
EXPORT = str(SCRIPTS / "gridvigil-export")
# Enough boxes in few photos for the gate's 200 a class.
BOXES = [
    (("intact", "damaged")[(x + y) % 2], (4 + 26 * x, 4 + 19 * y, 28 + 26 * x, 20 + 19 * y))
    for x in range(12)
    for y in range(12)
]
RECIPE = """
extends = "damper"
calibration_pictures = 4
[networks.detector]
backbone = "test_resnet"
pretrained = false
input_size = [64, 64]
steps = 4
batch_size = 2
[networks.verifier]
backbone = "test_vit"
pretrained = false
input_size = [32, 32]
steps = 2
batch_size = 2
[options]
sets = ["dampers"]
extra_training = []
pyramid_width = 8
sprites = 6
towns = 1
rendered_scenes = 1
mine_every_steps = 2
"""


def run(folder, *command, **variables):
    environment = os.environ | {"OMP_NUM_THREADS": "1", "HF_HOME": str(folder / "no-models")} | variables
    for name in ("CI", "OPENVINO_TELEMETRY_OPTOUT", "ORT_DISABLE_TELEMETRY"):
        environment.pop(name, None)  # the command must turn telemetry off by itself
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("user")
    write_photos(folder / "labelled", 6, boxes=BOXES)
    write(folder / "tiny.toml", RECIPE)
    run(folder, EXPORT, "prepare", "damper", "labelled", "--data", "data", "--val", "0.5")
    done = run(folder, *strace("calls"), EXPORT, "build", "tiny.toml", "--data", "data", "--workers", "1")
    write(folder / "stdout", done.stdout)
    return folder


def test_build_opens_no_network_connection(built):
    calls = (built / "calls").read_text()
    assert "gridvigil-export" in calls  # so strace did see the process
    assert not re.findall(r".*AF_INET.*", calls)


@pytest.mark.parametrize("engine", ["openvino", "onnx"])
def test_the_device_runs_the_bundle(built, engine, caplog):
    model = load_model("damper", runtime=engine, bundle=built / "runs/tiny/bundle")
    assert "self-test" not in caplog.text
    # Four steps leave the detector at its prior: objects are rare.
    assert DamperCheck(model)(read_photo(built / "labelled/images/tower.0.jpg")) == []


def test_build_prints_its_scores_and_writes_the_card_and_the_page(built):
    manifest = read_manifest(built / "runs/tiny/bundle")
    assert list(manifest.validation) == ["float", "openvino-int8", "onnx-int8"]
    assert manifest.validation["float"].recalls["damaged"].total >= 216
    assert (built / "stdout").read_text().strip() in (built / "runs/tiny/bundle/MODEL_CARD.md").read_text()
    assert "the worst 12 of 432" in (built / "runs/tiny/evaluation-val.html").read_text()


def test_the_bundle_says_what_it_was_built_from(built):
    origin = read_manifest(built / "runs/tiny/bundle").built_from
    assert origin.commit.startswith(run(ROOT, "git", "rev-parse", "HEAD").stdout.strip())
    assert origin == provenance(read_recipe(str(built / "tiny.toml")))
    assert origin != provenance(read_recipe("damper"))


def test_a_transformer_ships_as_one_graph_that_gives_its_weights_back(built):
    bundle = built / "runs/tiny/bundle"
    assert {file.name for file in bundle.glob("verifier*")} == {
        f"verifier.{suffix}" for suffix in ("onnx", "probe.npz", "safetensors")
    }
    trained = safetensors.torch.load_file(built / "runs/tiny/verifier.safetensors")
    rest, matrices = (
        safetensors.torch.load_file(bundle / "verifier.safetensors"),
        read_matrices(bundle / "verifier.onnx"),
    )
    assert matrices
    assert sorted([*rest, *matrices]) == sorted(trained)
    for key, matrix in matrices.items():
        assert (matrix - trained[key]).abs().max() <= trained[key].abs().max() / 250


def test_the_bundle_holds_no_path_of_this_machine(built):
    places = {
        built,
        Path(sys.prefix),
        Path(sys.base_prefix),
        ROOT,
        "site-packages",
        ".jpg",
    }
    for file in (built / "runs/tiny/bundle").iterdir():
        assert not [place for place in places if os.fsencode(place) in file.read_bytes()], file.name


WORKER = """
import json, os, pathlib, torch
from gridvigil_export import cli
from gridvigil_export.training import loop
from gridvigil_export.tasks.detection import mining, task

notes = {"batches": [], "weights": [], "mined": 0}

def fit(job, name, module, batch_at, loss, *options):
    def noted(random, step):
        batch = batch_at(random, step)
        notes["batches"].append(int(batch["pixels"].sum()))
        return batch
    loop.fit(job, name, module, noted, loss, *options)
    notes["weights"].append(sum(each.double().abs().sum().item() for each in module.state_dict().values()))

def mistakes(*arguments, real=mining._mistakes):
    notes["mined"] += 1
    return real(*arguments)

task.fit, mining._mistakes = fit, mistakes
try:
    cli.app()
finally:
    pathlib.Path(f"rank{os.environ['RANK']}.json").write_text(json.dumps(notes))
"""


def test_two_processes_fine_tune_one_network_on_different_batches(built):
    write(built / "tune.toml", 'extends = "tiny.toml"\nstart_from = "runs/tiny/bundle"\nseed = 2\n')
    write(built / "worker.py", WORKER)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    torchrun = [SCRIPTS / "torchrun", "--nproc-per-node=2", f"--master-port={port}"]
    torchrun += ["--master-addr=127.0.0.1", "--local-addr=127.0.0.1"]
    run(built, *torchrun, "worker.py", "train", "tune.toml", "--data", "data", GLOO_SOCKET_IFNAME="lo")
    first, second = (json.loads((built / f"rank{rank}.json").read_text()) for rank in (0, 1))
    assert first["weights"] == second["weights"]
    assert len({*first["batches"], *second["batches"]}) == 12
    assert first["mined"] + second["mined"] == len(list((built / "runs/tune").glob("mistakes-*.npy"))) == 2
    old, new = (
        safetensors.numpy.load_file(built / f"runs/{n}/detector.safetensors") for n in ("tiny", "tune")
    )
    assert 0 < np.abs(old["head.weight"] - new["head.weight"]).max() < 0.01


def test_reviews_become_a_bundle_unless_it_is_worse(built, inspect, card, tmp_path, monkeypatch, capsys):
    def export(command):
        with pytest.raises(SystemExit) as ending:
            app(command.split())
        return ending.value.code, "".join(capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    for tower in range(4):
        paint(
            card / f"T{tower}/a.jpg",
            ("damaged", 99, 99),
            ("intact", 200, 99),
            ("intact", 300, 99),
            seed=tower,
        )
    inspect(card, "--check", "damper", "--report", "report")
    assert export("learn damper report") == (
        1,
        "error: no picture at hand has a verdict on a damper, or is marked as fully checked for them\n",
    )
    reviewer = Reviewer(tmp_path / "report")
    for tower in range(4):
        reviewer.judge(f"T{tower}/a.jpg", "missing_head")
        reviewer.mark(f"T{tower}/a.jpg", is_checked=True)

    shutil.copy(built / "tiny.toml", tmp_path)
    shutil.copytree(built / "runs/tiny/bundle", tmp_path / "start")
    manifest = json.loads((tmp_path / "start/manifest.json").read_text())
    manifest["thresholds"]["damper"] = 0.68
    (tmp_path / "start/manifest.json").write_text(json.dumps(manifest))

    learn = "learn damper report --from start --recipe tiny.toml --out"
    assert export(f"{learn} start")[0] == 2
    status, said = export(f"{learn} tuned")
    assert status == 0, said
    for text in (said, (tmp_path / "tuned/MODEL_CARD.md").read_text()):
        assert "Verdict on After: too few to judge" in text
        assert "Thresholds kept" in text
    start, tuned = (read_manifest(tmp_path / name) for name in ("start", "tuned"))
    assert tuned.thresholds == start.thresholds
    assert tuned.sha256["detector.safetensors"] != start.sha256["detector.safetensors"]
    assert load_model("damper", bundle=tmp_path / "tuned").thresholds["damper"] == 0.68

    # The model that it starts from now finds everything, and the tuned one still nothing.
    real, identity = REAL_CHECKS["damper"], load_model("damper", bundle=tmp_path / "start").identity
    monkeypatch.setitem(
        REAL_CHECKS, "damper", lambda model: CHECKS["damper"] if model.identity == identity else real(model)
    )
    for step in ("train", "export", "quantize"):  # their results are in the work folder already
        monkeypatch.setattr(Pipeline, step, lambda self: None)
    status, said = export(f"{learn} worse")
    assert (status, "it is worse on held-out towers" in said, (tmp_path / "worse").exists()) == (
        1,
        True,
        False,
    )

    status, said = export("compare tuned start report")
    assert (status, "| Objects missed | 12 | 0 |" in said) == (0, True)
    assert (tmp_path / "differences.html").read_text().count("<img") == 12
