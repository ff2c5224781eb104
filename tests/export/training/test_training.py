from dataclasses import replace

import pytest
import torch

from gridvigil.adapters.inference.bundles import probe_errors
from gridvigil.core.errors import ConfigurationError, RefusedError
from gridvigil_export.nets.backbone import Backbone, freeze_slow_filters
from gridvigil_export.nets.efficientdet import EfficientDet
from gridvigil_export.pipeline import Pipeline
from gridvigil_export.recipe import SHIPPED, read_recipe
from gridvigil_export.task import Job
from gridvigil_export.training import loop
from gridvigil_export.training.weights import load_weights, starting_bundle
from support.labelled_sets import write
from support.toy_task import toy_pipeline


def trained(pipeline):
    pipeline.train()
    return (pipeline.job.work / "toy.safetensors").read_bytes()


def test_a_seed_repeats_its_weights_and_another_does_not(tmp_path):
    first, again, other = (
        trained(toy_pipeline(tmp_path / n, seed=s)) for n, s in zip("abc", (1, 1, 2), strict=True)
    )
    assert first == again
    assert first != other


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    unbroken = trained(toy_pipeline(tmp_path / "unbroken"))
    monkeypatch.setattr(loop, "_CHECKPOINT_EVERY_S", 0)
    stopped, resumed = toy_pipeline(tmp_path / "work"), toy_pipeline(tmp_path / "work")
    stopped.task.stop_at = 13
    with pytest.raises(KeyboardInterrupt):
        stopped.train()
    assert trained(resumed) == unbroken
    assert resumed.task.steps_taken == list(range(13, 20))


def test_workers_change_nothing_that_is_learnt(tmp_path):
    helped = toy_pipeline(tmp_path / "helped")
    helped.task.job = replace(helped.job, workers=2)
    assert trained(helped) == trained(toy_pipeline(tmp_path / "alone"))
    assert not helped.task.steps_taken  # so the batches were made in other processes


def test_a_gpu_that_its_driver_cannot_run_is_not_chosen(monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    assert loop.choose_device(None) == "cpu"
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    assert loop.choose_device(None) == "cuda"


def test_a_backbone_comes_with_every_filter_free_to_learn():
    backbone = Backbone("mobilenetv4_conv_small", (8, 16, 32), False)
    assert all(weights.requires_grad for weights in backbone.parameters())
    freeze_slow_filters(backbone)
    assert {w.shape[1:] for w in backbone.parameters() if not w.requires_grad} == {(1, 5, 5)}


def test_another_runs_checkpoint_and_a_damaged_one_are_refused(tmp_path):
    trained(toy_pipeline(tmp_path / "work"))
    with pytest.raises(ConfigurationError, match="belongs to another run"):
        trained(toy_pipeline(tmp_path / "work", seed=2))
    checkpoint = tmp_path / "work/toy.checkpoint"
    checkpoint.write_bytes(checkpoint.read_bytes()[:500])
    with pytest.raises(ConfigurationError, match="is damaged"):
        trained(toy_pipeline(tmp_path / "work"))


def test_a_run_that_diverges_says_so(tmp_path):
    with pytest.raises(RefusedError, match="lower its learning_rate"):
        trained(toy_pipeline(tmp_path / "work", learning_rate=1e30))


@pytest.mark.parametrize("name", sorted(path.stem for path in SHIPPED.glob("*.toml")))
def test_each_shipped_recipe_suits_its_task(tmp_path, name):
    recipe = read_recipe(name)
    assert Pipeline(Job(recipe, tmp_path, tmp_path)).task.credits()
    assert (recipe.start_from == "shipped") == name.endswith(("-tune", "-onward"))


def test_no_steps_are_refused_for_a_network_that_has_no_weights_to_keep(tmp_path):
    recipe = read_recipe(str(write(tmp_path / "idle.toml", 'extends = "scene"\n[networks.scene]\nsteps = 0')))
    with pytest.raises(ConfigurationError, match="0 needs a start_from"):
        Pipeline(Job(recipe, tmp_path, tmp_path)).train()


def test_a_recipe_changes_only_the_keys_that_it_names(tmp_path):
    text = '\ufeffextends = "damper-tune"\r\nstart_from = "old"\r\n[networks.detector]\r\nsteps = 7\r\n'
    recipe, base = read_recipe(str(write(tmp_path / "mine.toml", text))), read_recipe("damper-tune")
    assert recipe.networks["detector"] == base.networks["detector"].model_copy(update={"steps": 7})
    assert (recipe.options, recipe.start_from) == (base.options, str(tmp_path / "old"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('extends = "damper"\n[networks.detector]\nstep = 7', "networks.detector.step: Extra inputs"),
        ('extends = "damper"\n[networks.detector]\nlearning_rate = inf', "learning_rate: .*finite"),
        ('extends = "dampr"', "no recipe dampr: .* damper"),
        ('extends = "mine.toml"', "extends itself"),
        ("task = damper", "line 1"),
    ],
)
def test_a_bad_recipe_names_the_cause(tmp_path, text, message):
    with pytest.raises(ConfigurationError, match=message):
        read_recipe(str(write(tmp_path / "mine.toml", text)))


def test_efficientdet_pads_as_its_imagenet_weights_expect():
    ours = EfficientDet("tf_efficientnet_lite0", False, 8, 1).backbone
    timms = Backbone("tf_efficientnet_lite0", (8, 16, 32), False)
    timms.load_state_dict(ours.state_dict())
    pixels = torch.randint(255, (2, 64, 96, 3), dtype=torch.uint8, generator=torch.Generator().manual_seed(0))
    with torch.no_grad():
        torch.testing.assert_close(ours(pixels), timms(pixels))


@pytest.mark.parametrize("task", ["switch", "damper", "nest", "scene"])
def test_each_tuning_recipe_takes_over_the_shipped_weights(tmp_path, task):
    recipe = read_recipe(f"{task}-tune")
    bundle, parts = starting_bundle(recipe), Pipeline(Job(recipe, tmp_path, tmp_path)).task.parts(False)
    load_weights(bundle, parts)
    for name, part in parts.items():
        errors = probe_errors(bundle, name, lambda pixels, part=part: torch_outputs(part.module, pixels))
        assert max(errors) < 0.01


def torch_outputs(module, pixels):
    with torch.no_grad():
        return [output.numpy() for output in module.eval()(torch.from_numpy(pixels))]
