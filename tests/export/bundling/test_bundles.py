import json
import shutil

import numpy as np
import onnx
import openvino
import pytest
import safetensors.numpy

from gridvigil.adapters.inference.bundles import (
    SHIPPED,
    file_sha256,
    load_model,
    open_variant,
    probe_errors,
    read_manifest,
)
from gridvigil.adapters.inference.runtimes import open_runtime
from gridvigil.adapters.inference.saturation import openvino_saturates
from gridvigil.core.errors import ConfigurationError, RefusedError
from gridvigil.core.manifest import FORMAT, Evaluation, Rate
from gridvigil_export.bundling.gate import objections
from support.toy_task import pictures, toy_pipeline

ENGINES = ["openvino", "onnx"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    pipeline = toy_pipeline(tmp_path_factory.mktemp("toy") / "work")
    for step in (pipeline.train, pipeline.export, pipeline.quantize, pipeline.validate):
        step()
    pipeline.pack(pipeline.job.work / "bundle")
    return pipeline.job.work


@pytest.fixture
def work(built, tmp_path):
    return shutil.copytree(built, tmp_path / "work")


@pytest.fixture
def bundle(work):
    return work / "bundle"


def edit_manifest(folder, change):
    fields = json.loads((folder / "manifest.json").read_text())
    change(fields)
    (folder / "manifest.json").write_text(json.dumps(fields))


def reseal(folder, name):
    edit_manifest(folder, lambda fields: fields["sha256"].update({name: file_sha256(folder / name)}))


def fastest(engine):
    return "float" if engine == "openvino" and openvino_saturates() else f"{engine}-int8"


def variant_loaded(bundle, engine):
    identity, manifest = load_model("toy", runtime=engine, bundle=bundle).identity, read_manifest(bundle)
    variants = (f"{engine}-int8", "float")
    packed = (variant for variant in variants if variant in manifest.validation)
    return next(v for v in packed if open_variant(bundle, manifest, v, engine).identity == identity)


@pytest.mark.parametrize("engine", ENGINES)
def test_the_packed_int8_model_has_learnt_its_task(bundle, engine):
    batch = pictures(np.random.default_rng(5), 50)
    logits = load_model("toy", runtime=engine, bundle=bundle).networks["toy"].run(batch["pixels"])[0]
    assert variant_loaded(bundle, engine) == fastest(engine)
    assert (logits.argmax(1) == batch["label"]).all()


def test_the_head_stays_float_and_the_rest_does_not(bundle):
    graph = onnx.load(bundle / "toy.int8.onnx").graph
    dequantized = {node.output[0] for node in graph.node if node.op_type == "DequantizeLinear"}
    assert [node.input[1] in dequantized for node in graph.node if node.op_type == "Conv"] == [
        True,
        True,
        False,
    ]

    def stored_type(node):
        return node.get_element_type() if not node.inputs() else stored_type(node.input_value(0).get_node())

    layers = openvino.Core().read_model(bundle / "toy.int8.xml").get_ordered_ops()
    weights = [layer.input_value(1).get_node() for layer in layers if layer.get_type_name() == "Convolution"]
    assert [stored_type(each).is_integral() for each in weights] == [True, True, False]


@pytest.mark.parametrize(
    ("headline", "hits", "total", "message"),
    [
        (0.89, 176, 200, None),
        (0.889, 180, 200, "accuracy falls from 0.900 to 0.889"),
        (float("nan"), 180, 200, "accuracy falls"),
        (0.9, 175, 200, "recall of nest falls"),
        (0.9, 180, 199, "validation has 199 examples of nest"),
    ],
)
def test_the_gate_allows_one_point_and_two_of_recall_on_enough_data(headline, hits, total, message):
    def scores(headline, hits):
        recalls = {"nest": Rate(hits=hits, total=total)}
        return Evaluation(headline_name="accuracy", headline=headline, recalls=recalls)

    validation = {
        "float": scores(0.9, 180),
        "openvino-int8": scores(0.9, 180),
        "onnx-int8": scores(headline, hits),
    }
    found = objections(validation)
    assert message in found["onnx-int8"][0] if message else not found
    assert ("openvino-int8" in found) == (total < 200)


def spoil_onnx_int8(folder):
    """Swap the two classes, as a miscompiled or saturating graph might."""
    model = onnx.load(folder / "toy.int8.onnx")
    (weight,) = (each for each in model.graph.initializer if list(each.dims) == [2, 8, 4, 4])
    weight.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(weight)[::-1], weight.name))
    onnx.save(model, folder / "toy.int8.onnx")


def test_packing_refuses_a_spoilt_variant_or_leaves_it_out(work, bundle, tmp_path):
    pipeline = toy_pipeline(work)
    spoil_onnx_int8(work / "candidate")
    pipeline.validate()
    with pytest.raises(RefusedError, match=r"onnx-int8: accuracy falls from 1\.000"):
        pipeline.pack(tmp_path / "new")
    assert not (tmp_path / "new").exists()
    pipeline.pack(bundle, drop_refused=True)
    assert not (bundle / "toy.int8.onnx").exists()
    assert "onnx-int8" not in (bundle / "MODEL_CARD.md").read_text()
    assert [variant_loaded(bundle, engine) for engine in ENGINES] == [fastest("openvino"), "float"]


def test_packing_refuses_too_little_validation_data(work, tmp_path):
    few = {"hits": 30, "total": 30}
    edit_manifest(work / "candidate", lambda fields: fields["validation"]["float"]["recalls"].update(top=few))
    with pytest.raises(RefusedError, match="30 examples of top"):
        toy_pipeline(work).pack(tmp_path / "new")
    toy_pipeline(work).pack(tmp_path / "new", drop_refused=True)
    assert not list((tmp_path / "new").glob("*int8*"))
    assert variant_loaded(tmp_path / "new", "openvino") == "float"


def test_packing_refuses_stale_files_and_a_folder_that_is_no_bundle(work, tmp_path):
    with pytest.raises(ConfigurationError, match="other than a model bundle"):
        toy_pipeline(work).pack(tmp_path)
    (work / "toy.checkpoint").unlink()
    toy_pipeline(work, seed=2).train()
    with pytest.raises(ConfigurationError, match="trained again"):
        toy_pipeline(work).pack(tmp_path / "new")


def test_an_int8_graph_that_fails_its_self_test_gives_way_to_float(bundle, monkeypatch):
    warned = []
    monkeypatch.setattr(
        "gridvigil.adapters.inference.bundles.log.warning", lambda text, *of: warned.append(text % of)
    )
    spoil_onnx_int8(bundle)
    reseal(bundle, "toy.int8.onnx")
    assert variant_loaded(bundle, "onnx") == "float"
    assert "onnx-int8 variant fails its self-test" in warned[0]


@pytest.mark.parametrize("engine", ENGINES)
def test_reference_outputs_that_no_variant_matches_are_refused(bundle, engine):
    with np.load(bundle / "toy.probe.npz") as probe:
        answers, pixels = probe["arr_0"], probe["pixels"]
    np.savez(bundle / "toy.probe.npz", -answers, pixels=pixels)
    reseal(bundle, "toy.probe.npz")
    with pytest.raises(ConfigurationError, match="no variant of the model passes"):
        load_model("toy", runtime=engine, bundle=bundle)


@pytest.mark.parametrize("name", ["toy.int8.bin", "toy.int8.xml", "toy.float.onnx", "toy.safetensors"])
def test_a_tampered_file_is_refused(bundle, name):
    content = bytearray((bundle / name).read_bytes())
    content[-9] ^= 1
    (bundle / name).write_bytes(content)
    with pytest.raises(ConfigurationError, match=name):
        load_model("toy", bundle=bundle)


def test_another_tasks_bundle_and_a_newer_format_are_refused(bundle):
    with pytest.raises(ConfigurationError, match="not a damper model"):
        load_model("damper", bundle=bundle)
    edit_manifest(bundle, lambda fields: fields.update(format=FORMAT + 1, novelty=True))
    with pytest.raises(ConfigurationError, match="needs a newer gridvigil"):
        load_model("toy", bundle=bundle)


def test_fine_tuning_starts_from_the_bundles_weights(bundle, tmp_path):
    toy_pipeline(tmp_path / "tuned", 1e-4, seed=2, start_from=str(bundle)).train()
    old, new = (
        safetensors.numpy.load_file(folder / "toy.safetensors") for folder in (bundle, tmp_path / "tuned")
    )
    assert 0 < np.abs(old["head.weight"] - new["head.weight"]).max() < 0.003
    with pytest.raises(ConfigurationError, match="does not fit the recipe's toy"):
        toy_pipeline(tmp_path / "wider", start_from=str(bundle), options={"width": 24}).train()


def test_weights_too_small_for_16_bits_stay_in_32(work):
    weights = safetensors.numpy.load_file(work / "toy.safetensors")
    # The same function, but the second layer's folded filter shrinks a millionfold.
    for name, factor in (
        ("0.1.weight", 1e6),
        ("0.1.bias", 1e6),
        ("1.1.running_mean", 1e6),
        ("1.1.running_var", 1e12),
    ):
        weights[f"body.{name}"] = weights[f"body.{name}"] * np.float32(factor)
    safetensors.numpy.save_file(weights, work / "toy.safetensors")
    halved_bytes = (work / "candidate/toy.float.onnx").stat().st_size
    toy_pipeline(work).export()
    run = open_runtime("onnx", work / "candidate/toy.float.onnx")
    assert max(probe_errors(work / "candidate", "toy", run)) < 1e-4
    assert (work / "candidate/toy.float.onnx").stat().st_size > halved_bytes


def test_the_int8_graph_keeps_to_its_answers_where_the_cpu_would_saturate(monkeypatch):
    monkeypatch.setattr("gridvigil.adapters.inference.bundles.openvino_saturates", lambda: True)
    manifest = read_manifest(folder := SHIPPED / "damper")
    detector = open_variant(folder, manifest, "openvino-int8", "openvino").networks["detector"]
    errors = probe_errors(folder, "detector", detector.run)
    assert 0.01 < max(errors) < min(manifest.networks["detector"].probe_tolerances["openvino-int8"])
