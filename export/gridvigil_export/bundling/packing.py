"""Copies the variants that passed the gate from the work folder into a bundle."""

from collections.abc import Collection
from pathlib import Path

from gridvigil.adapters.inference.bundles import read_manifest
from gridvigil.adapters.storage.atomic import replace_file
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.manifest import INT8_VARIANT, MANIFEST_FILE, Manifest, Variant, graph_file
from gridvigil_export.bundling.model_card import model_card
from gridvigil_export.recipe import Recipe


def check_replaceable(bundle: Path) -> None:
    if (
        bundle.exists()
        and not (bundle / MANIFEST_FILE).is_file()
        and (bundle.is_file() or any(bundle.iterdir()))
    ):
        raise ConfigurationError(f"--out: {bundle} holds something other than a model bundle")


def write_bundle(
    candidate: Path, bundle: Path, manifest: Manifest, recipe: Recipe, refused: Collection[Variant]
) -> None:
    check_replaceable(bundle)
    if bundle.resolve() == candidate.resolve():
        raise ConfigurationError(f"--out: {bundle} is where the steps keep their own results")
    left_out = {
        name for variant in INT8_VARIANT.values() if variant in refused for name in _files(manifest, variant)
    }
    packed = manifest.model_copy(
        update={
            "validation": {v: scores for v, scores in manifest.validation.items() if v not in refused},
            "sha256": {name: digest for name, digest in manifest.sha256.items() if name not in left_out},
        }
    )
    former = _files_listed(bundle)
    bundle.mkdir(parents=True, exist_ok=True)
    for name in packed.sha256:  # never in place: a running daemon may have the old file mapped
        replace_file(bundle / name, (candidate / name).read_bytes())
    for name in (left_out | former) - packed.sha256.keys():
        (bundle / name).unlink(missing_ok=True)
    replace_file(bundle / "MODEL_CARD.md", model_card(packed, recipe).encode())
    write_manifest(bundle, packed)


def write_manifest(folder: Path, manifest: Manifest) -> None:
    replace_file(folder / MANIFEST_FILE, f"{manifest.model_dump_json(indent=1)}\n".encode())


def _files_listed(bundle: Path) -> set[str]:
    try:
        return {Path(name).name for name in read_manifest(bundle).sha256}
    except ConfigurationError:
        return set()


def _files(manifest: Manifest, variant: Variant) -> list[str]:
    graphs = [graph_file(network, variant) for network in manifest.networks]
    return graphs + [graph.removesuffix(".xml") + ".bin" for graph in graphs if graph.endswith(".xml")]
