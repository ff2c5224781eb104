"""Opens a model bundle, and proves on this machine that it computes what it did when it was packed."""

import hashlib
import json
import logging
import shutil
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np

from gridvigil.adapters.inference.compiled_graphs import compiled_folder
from gridvigil.adapters.inference.runtimes import choose_engine, open_runtime, usable_cores
from gridvigil.adapters.inference.saturation import openvino_saturates
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.manifest import (
    FORMAT,
    INT8_VARIANT,
    MANIFEST_FILE,
    Engine,
    Manifest,
    Variant,
    probe_file,
)
from gridvigil.core.model import Model, Network, Runtime

SHIPPED = Path(__file__).parents[2] / "models"
log = logging.getLogger(__name__)


def load_model(
    task: str,
    *,
    runtime: Engine | None = None,
    bundle: Path | None = None,
    threads: int = 0,
    keep_compiled: bool = False,
) -> Model:
    """The INT8 model, or the float one where INT8 would not give the results that it was validated with.

    A switch model comes with the matcher for enrolled views. That is the program's own, whatever the bundle.
    """
    model = load_bundle(task, bundle or SHIPPED / task, runtime, threads, keep_compiled)
    if task != "switch":
        return model
    matcher = load_bundle("matcher", SHIPPED / "matcher", runtime, threads, keep_compiled)
    networks, thresholds = {**model.networks, **matcher.networks}, {**model.thresholds, **matcher.thresholds}
    return replace(model, networks=networks, thresholds=thresholds)


def load_bundle(
    task: str, folder: Path, runtime: Engine | None = None, threads: int = 0, keep_compiled: bool = False
) -> Model:
    manifest = read_manifest(folder)
    if manifest.task != task:
        raise ConfigurationError(f"{folder} holds a {manifest.task} model, not a {task} model")
    verify_files(folder, manifest)
    engine = choose_engine(runtime)
    compiled_in = (
        compiled_folder(task, bundle_id(manifest)) if keep_compiled and engine == "openvino" else None
    )
    variants: list[Variant] = [INT8_VARIANT[engine], "float"]
    for variant in (each for each in variants if each in manifest.validation):  # INT8 may not be packed
        try:
            # The self-test alone would let mild saturation through.
            if variant == "openvino-int8" and openvino_saturates():
                log.info("%s model: this CPU's INT8 sums can saturate, so the float variant runs", task)
                continue
            model = open_variant(folder, manifest, variant, engine, threads, compiled_in)
            if _passes_self_test(folder, manifest, variant, model):
                return model
        except Exception as error:  # the engines' own errors share no base class
            log.warning("%s model: %s cannot run the %s variant: %s", task, engine, variant, error)
        if compiled_in:  # it may be the compiled copy that is damaged
            shutil.rmtree(compiled_in, ignore_errors=True)
            return load_bundle(task, folder, runtime, threads)
        log.warning("%s model: the %s variant fails its self-test on this machine", task, variant)
    raise ConfigurationError(f"{folder}: no variant of the model passes its self-test on {engine}")


def load_models(bundles: Mapping[str, Path | None], runtime: Engine | None = None) -> dict[str, Model]:
    """By task, side by side: compiling the graphs is most of a short run."""
    if choose_engine(runtime) == "openvino":
        openvino_saturates()  # its inference sets the bindings up, before any second thread meets them
    with ThreadPoolExecutor(usable_cores()) as pool:
        loading = {
            task: pool.submit(load_model, task, runtime=runtime, bundle=b, keep_compiled=True)
            for task, b in bundles.items()
        }
        return {task: model.result() for task, model in loading.items()}


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST_FILE
    try:
        fields = dict(json.loads(path.read_bytes()))
        if fields.get("format", FORMAT) > FORMAT:
            raise ConfigurationError(f"{path} has format {fields['format']}: it needs a newer gridvigil")
        return Manifest.model_validate(fields)
    except (OSError, RecursionError, TypeError, ValueError) as error:
        raise ConfigurationError(f"{folder} is not a model bundle: {error}") from error


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def verify_files(folder: Path, manifest: Manifest) -> None:
    if not manifest.sha256:
        raise ConfigurationError(f"{folder} lists no files: it has not been evaluated and packed")
    for name, digest in manifest.sha256.items():
        if Path(name).name != name:
            raise ConfigurationError(f"{folder} lists {name!r}, which is outside it")
        try:
            if not (folder / name).is_file() or file_sha256(folder / name) != digest:
                raise ConfigurationError(
                    f"{folder / name} is missing or is not the file that the manifest lists"
                )
        except OSError as error:
            raise ConfigurationError(f"{folder / name} cannot be read: {error.strerror}") from None


def bundle_id(manifest: Manifest) -> str:
    """Changes with whatever can change an answer: the files, the thresholds and the labels."""
    networks = {name: [entry.input_size, entry.labels] for name, entry in manifest.networks.items()}
    described = json.dumps([manifest.sha256, manifest.thresholds, networks], sort_keys=True)
    return hashlib.sha256(described.encode()).hexdigest()[:12]


def open_variant(
    folder: Path,
    manifest: Manifest,
    variant: Variant,
    engine: Engine,
    threads: int = 0,
    compiled_in: Path | None = None,
) -> Model:
    # The toolchain must score the graph, and not the CPU that it happens to run on.
    simulated = variant == "openvino-int8" and openvino_saturates()
    networks = {
        name: Network(
            open_runtime(
                engine,
                folder / manifest.graph(name, variant),
                threads,
                in_float=variant == "float",
                simulated=simulated,
                compiled_in=compiled_in,
            ),
            entry.input_size,
            entry.labels,
        )
        for name, entry in manifest.networks.items()
    }
    return Model(networks, manifest.thresholds, f"{bundle_id(manifest)}/{variant}", variant)


def probe_errors(folder: Path, network: str, run: Runtime) -> list[float]:
    """For each output, the RMS distance from the stored answer, relative to that answer's own spread."""
    with np.load(folder / probe_file(network), allow_pickle=False) as probe:
        outputs = run(probe["pixels"])
        answers = [probe[f"arr_{index}"].astype(np.float32) for index in range(len(outputs))]
    return [
        float(np.sqrt(np.mean((output - answer) ** 2)) / (answer.std() + 1e-6))
        for output, answer in zip(outputs, answers, strict=True)
    ]


def _passes_self_test(folder: Path, manifest: Manifest, variant: Variant, model: Model) -> bool:
    return all(
        error <= tolerance
        for name, entry in manifest.networks.items()
        for error, tolerance in zip(
            probe_errors(folder, name, model.networks[name].run), entry.probe_tolerances[variant], strict=True
        )
    )
