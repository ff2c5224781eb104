"""The installed command, from a user's labelled folder to a bundle that the device runs."""

import json
import os
import re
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
from gridvigil.lines.damper import DamperCheck
from gridvigil_export.bundling.matrices import read_matrices
from gridvigil_export.bundling.provenance import provenance
from gridvigil_export.recipe import read_recipe
from support.labelled_sets import write, write_photos
from support.paths import ROOT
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
rendered_scenes = 1
mine_every_steps = 2
"""


def run(folder, *command, **variables):
    environment = os.environ | {"OMP_NUM_THREADS": "1", "HF_HOME": str(folder / "no-models")} | variables
    for name in ("CI", "NNCF_CI", "OPENVINO_TELEMETRY_OPTOUT", "ORT_DISABLE_TELEMETRY"):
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
