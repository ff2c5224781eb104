"""The steps from a recipe to a bundle. Each leaves its result in the work folder for the next."""

import shutil
from dataclasses import replace
from importlib import import_module
from itertools import islice, product
from pathlib import Path

import torch

from gridvigil.adapters.inference.bundles import (
    file_sha256,
    load_model,
    open_variant,
    probe_errors,
    read_manifest,
    verify_files,
)
from gridvigil.adapters.inference.runtimes import open_runtime
from gridvigil.adapters.system.heap import reuse_freed_memory
from gridvigil.core.errors import ConfigurationError, RefusedError
from gridvigil.core.manifest import (
    MANIFEST_FILE,
    Engine,
    Evaluation,
    Manifest,
    NetworkEntry,
    Variant,
    graph_file,
    one_graph_file,
)
from gridvigil.core.model import Model, Pixels
from gridvigil_export.bundling.exporting import export_network, halve_weights
from gridvigil_export.bundling.gate import objections
from gridvigil_export.bundling.matrices import round_matrices, store_matrices
from gridvigil_export.bundling.packing import write_bundle, write_manifest
from gridvigil_export.bundling.provenance import provenance
from gridvigil_export.evaluation.analysis import analyse
from gridvigil_export.evaluation.page import evaluation_page
from gridvigil_export.evaluation.retuning import settled_thresholds
from gridvigil_export.progress import console
from gridvigil_export.task import Job, Part, Task
from gridvigil_export.training import distributed
from gridvigil_export.training.weights import (
    bundled_weights,
    load_weights,
    save_weights,
    starting_bundle,
    weights_file,
)

_TASKS = {
    "damper": ("dampers.task", "DamperTask"),
    "drawing": ("drawings.task", "DrawingTask"),
    "matcher": ("switches.matching.task", "MatcherTask"),
    "nest": ("nests.task", "NestTask"),
    "scene": ("scenes.task", "SceneTask"),
    "switch": ("switches.task", "SwitchTask"),
}
_ENGINES: dict[Variant, Engine] = {"float": "openvino", "openvino-int8": "openvino", "onnx-int8": "onnx"}
_FLOAT_TOLERANCE = 0.02
_INHERITED = "Through the weights that it started from: "


class Pipeline:
    def __init__(self, job: Job, task: Task | None = None) -> None:
        if not job.data.is_dir():
            raise ConfigurationError(f"--data: {job.data} is not a folder")
        self.job, self.task = job, task or _task_for(job)
        self._engines = {
            variant: e for variant, e in _ENGINES.items() if job.recipe.int8 or variant == "float"
        }
        self.about_thresholds = ""
        """Of a fine-tuned model, once it is validated: whether they were kept, and why."""
        try:
            job.work.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ConfigurationError(f"--work: {job.work}: {error.strerror}") from error

    def train(self) -> None:
        reuse_freed_memory()
        torch.manual_seed(self.job.recipe.seed)
        start = starting_bundle(self.job.recipe)
        inherited = set(read_manifest(start).networks if start else ())
        if idle := {name for name, stage in self.job.recipe.networks.items() if not stage.steps} - inherited:
            raise ConfigurationError(f"networks.{min(idle)}.steps: 0 needs a start_from with that network")
        parts = self.task.parts(pretrained=not self.job.recipe.networks.keys() <= inherited)
        if start:  # a network that it lacks starts afresh
            load_weights(start, {name: part for name, part in parts.items() if name in inherited})
        with distributed.process_group(self.job.device):
            self.task.train(parts)
        if distributed.rank() == 0:
            save_weights(self.job.work, parts)

    def export(self) -> None:
        recipe, folder, parts = self.job.recipe, self.job.candidate, self.task.parts(pretrained=False)
        weights = [_made(self.job.work / weights_file(name), "train") for name in parts]
        load_weights(self.job.work, parts)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for (name, part), file in zip(parts.items(), weights, strict=True):
            console.print(f"Exporting {name}")
            (folder / file.name).write_bytes(bundled_weights(file, part.one_graph))
            if part.one_graph:
                _export_one_graph(folder, name, part, self.task.probe(name))
            else:
                export_network(folder, name, part, self.task.probe(name))
                _halve_if_harmless(folder, name)
        networks = {
            name: NetworkEntry(
                input_size=part.input_size,
                labels=part.labels,
                any_size=part.any_size,
                one_graph=part.one_graph,
            )
            for name, part in parts.items()
        }
        sources = self.task.credits()
        if start := starting_bundle(recipe):
            earlier = (line.removeprefix(_INHERITED) for line in read_manifest(start).data)
            sources += [_INHERITED + line for line in dict.fromkeys(earlier)]
        write_manifest(
            folder,
            Manifest(
                task=recipe.task,
                networks=networks,
                seed=recipe.seed,
                data=sources,
                built_from=provenance(recipe),
            ),
        )

    def quantize(self) -> None:
        from gridvigil_export.bundling.quantizing import quantize_network

        networks = self._manifest().networks if self.job.recipe.int8 else {}
        for name in (name for name, entry in networks.items() if not entry.one_graph):
            console.print(f"Quantizing {name}")
            pictures = list(islice(self.task.calibration(name), self.job.recipe.calibration_pictures))
            quantize_network(self.job.candidate, name, pictures)

    def validate(self) -> dict[Variant, Evaluation]:
        """Choose the thresholds, score every variant, and seal the files that were scored."""
        folder, manifest = self.job.candidate, self._manifest()
        for name, variant in product(manifest.networks, self._engines):
            _made(folder / manifest.graph(name, variant), "quantize")
        networks = self._with_tolerances(manifest)
        thresholds = self._thresholds(open_variant(folder, manifest, "float", "openvino"))
        manifest = manifest.model_copy(update={"networks": networks, "thresholds": thresholds})
        validation = self.score("val", manifest)
        hashes = {f.name: file_sha256(f) for f in sorted(folder.iterdir()) if f.name != MANIFEST_FILE}
        write_manifest(folder, manifest.model_copy(update={"validation": validation, "sha256": hashes}))
        return validation

    def score(self, split: str, manifest: Manifest | None = None) -> dict[Variant, Evaluation]:
        manifest = manifest or self._validated()
        scores = {}
        for variant, engine in self._engines.items():
            console.print(f"Scoring {variant} on {split}")
            scores[variant] = self.task.evaluate(
                open_variant(self.job.candidate, manifest, variant, engine), split
            )
        return scores

    def best_model(self) -> tuple[Variant, Model]:
        """What a device would run, once a refused variant has been dropped."""
        manifest = self._validated()
        passed = manifest.validation.keys() - objections(manifest.validation).keys()
        variant: Variant = "openvino-int8" if "openvino-int8" in passed else "float"
        return variant, open_variant(self.job.candidate, manifest, variant, "openvino")

    def report(self, split: str) -> None:
        """The page shows the user's own photos, so it stays in the work folder and out of the bundle."""
        manifest, start = self._validated(), starting_bundle(self.job.recipe)
        variant, model = self.best_model()
        now = analyse(self.task.examine(model, split))
        before = analyse(self.task.examine(load_model(manifest.task, bundle=start), split)) if start else None
        page = self.job.work / f"evaluation-{split}.html"
        html = evaluation_page(f"The {manifest.task} model ({variant})", split, now, before)
        page.write_text(html, "utf-8", errors="replace")  # a file name need not be valid text
        if before:
            console.print(
                f"Mean F1 on real {split} pictures: {before.mean_f1:.3f} before, {now.mean_f1:.3f} after"
            )
        console.print(f"Wrote {page}")

    def pack(self, bundle: Path, drop_refused: bool = False) -> None:
        manifest = self._validated()
        refused = objections(manifest.validation)
        reasons = "".join(f"\n  {variant}: {reason}" for variant, own in refused.items() for reason in own)
        if refused and not drop_refused:
            raise RefusedError(f"not packed:{reasons}\n`pack --drop-refused` packs the other variants.")
        write_bundle(self.job.candidate, bundle, manifest, self.job.recipe, refused)
        console.print(f"Packed {bundle}" + (f", without:{reasons}" if refused else ""))
        recalls = manifest.validation["float"].recalls
        if unlearnt := [name for name, recall in recalls.items() if not recall.hits]:
            console.print(f"warning: on validation, the model found no example of {', '.join(unlearnt)}")

    def _thresholds(self, model: Model) -> dict[str, float]:
        start = starting_bundle(self.job.recipe)
        earlier = read_manifest(start) if start and self.job.recipe.keep_thresholds else None
        # Thresholds do not carry over to a model that has gained a network.
        if not earlier or model.networks.keys() - earlier.networks.keys() or not (kept := earlier.thresholds):
            return self.task.thresholds(model)
        thresholds, self.about_thresholds = settled_thresholds(
            kept,
            lambda: self.task.thresholds(model),
            lambda tried: analyse(self.task.examine(replace(model, thresholds=tried), "val")),
        )
        console.print(self.about_thresholds)
        return thresholds

    def _with_tolerances(self, manifest: Manifest) -> dict[str, NetworkEntry]:
        folder = self.job.candidate
        tolerances: dict[str, dict[Variant, list[float]]] = {name: {} for name in manifest.networks}
        for variant, engine in self._engines.items():
            for name, network in open_variant(folder, manifest, variant, engine).networks.items():
                errors = probe_errors(folder, name, network.run)
                if variant == "float" and not max(errors) < _FLOAT_TOLERANCE / 2:
                    raise RefusedError(f"the exported {name} does not match the trained one: errors {errors}")
                # Another CPU rounds differently, which moves INT8 results about as far as quantizing did.
                tolerances[name][variant] = [round(2 * error + _FLOAT_TOLERANCE, 4) for error in errors]
        return {
            n: e.model_copy(update={"probe_tolerances": tolerances[n]}) for n, e in manifest.networks.items()
        }

    def _manifest(self) -> Manifest:
        return read_manifest(_made(self.job.candidate / MANIFEST_FILE, "export").parent)

    def _validated(self) -> Manifest:
        manifest = self._manifest()
        verify_files(self.job.candidate, manifest)
        for name, entry in manifest.networks.items():
            file = self.job.work / weights_file(name)
            if (
                file.exists()
                and bundled_weights(file, entry.one_graph) != (self.job.candidate / file.name).read_bytes()
            ):
                raise ConfigurationError(f"{file} was trained again: run `gridvigil-export export` and on")
        return manifest


def _task_for(job: Job) -> Task:
    if job.recipe.task not in _TASKS:
        raise ConfigurationError(f"task: {job.recipe.task} is not one of {', '.join(_TASKS)}")
    module, name = _TASKS[job.recipe.task]
    task: Task = getattr(import_module(f"gridvigil_export.tasks.{module}"), name)(job)
    return task


def _export_one_graph(folder: Path, name: str, part: Part, probe: Pixels) -> None:
    round_matrices(part.module)
    export_network(folder, name, part, probe)
    graph = (folder / graph_file(name, "float")).replace(folder / one_graph_file(name))
    store_matrices(graph, part.module.state_dict())
    halve_weights(graph)


def _halve_if_harmless(folder: Path, name: str) -> None:
    """16 bits halve the float graph, but lose weights that a folded batch norm has made tiny."""
    graph, halved = folder / graph_file(name, "float"), folder / "halved.onnx"
    shutil.copyfile(graph, halved)
    halve_weights(halved)
    if max(probe_errors(folder, name, open_runtime("onnx", halved, 1))) < _FLOAT_TOLERANCE / 4:
        halved.replace(graph)
    halved.unlink(missing_ok=True)


def _made(path: Path, step: str) -> Path:
    if not path.exists():
        raise ConfigurationError(f"{path} is missing: run `gridvigil-export {step}` first")
    return path
