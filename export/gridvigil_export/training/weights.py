"""Trained weights on disk. Every bundle keeps them, so that users can fine-tune."""

from collections.abc import Mapping
from pathlib import Path

import safetensors.torch
from torch import nn

from gridvigil.adapters.inference.bundles import SHIPPED, read_manifest, verify_files
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.manifest import one_graph_file
from gridvigil_export.bundling.matrices import is_matrix, read_matrices
from gridvigil_export.recipe import Recipe
from gridvigil_export.task import Part


def weights_file(network: str) -> str:
    return f"{network}.safetensors"


def save_weights(folder: Path, parts: Mapping[str, Part]) -> None:
    for name, part in parts.items():
        # 16 bits halve the file.
        state = {k: (v.half() if v.ndim > 1 else v).contiguous() for k, v in part.module.state_dict().items()}
        safetensors.torch.save_file(state, folder / weights_file(name))


def bundled_weights(file: Path, one_graph: bool) -> bytes:
    """A bundle's copy of a weights file, without what its graph holds."""
    if not one_graph:
        return file.read_bytes()
    return safetensors.torch.save(
        {k: v for k, v in safetensors.torch.load_file(file).items() if not is_matrix(k, v)}
    )


def load_weights(folder: Path, parts: Mapping[str, Part]) -> None:
    for name, part in parts.items():
        path = folder / weights_file(name)
        try:
            state, graph = safetensors.torch.load_file(path), folder / one_graph_file(name)
            state |= read_matrices(graph) if graph.exists() else {}
            # A bundle may also hold heads that only trained beside its network.
            part.module.load_state_dict({key: state[key] for key in state.keys() & part.module.state_dict()})
        except (OSError, safetensors.SafetensorError) as error:
            raise ConfigurationError(f"{path} cannot be read: {error}") from error
        except RuntimeError as error:
            raise ConfigurationError(
                f"{path} does not fit the recipe's {name}: keep the backbone, input size and widths "
                f"that it was trained with ({str(error).splitlines()[-1].strip()[:200]})"
            ) from error


def draw_back(trained: nn.Module, pretrained: nn.Module, share: float) -> None:
    """Part of the way back, a backbone keeps its task and again tells apart what training never showed it.

    This is Wortsman et al.'s WiSE-FT.
    """
    for (key, weights), before in zip(trained.named_parameters(), pretrained.parameters(), strict=True):
        if key.startswith("backbone."):
            weights.detach().lerp_(before.detach().to(weights.device), share)


def starting_bundle(recipe: Recipe) -> Path | None:
    """The bundle that the recipe fine-tunes, once it has proved whole."""
    if recipe.start_from is None:
        return None
    folder = SHIPPED / recipe.task if recipe.start_from == "shipped" else Path(recipe.start_from)
    manifest = read_manifest(folder)
    if manifest.task != recipe.task:
        raise ConfigurationError(
            f"start_from: {folder} holds a {manifest.task} model, not a {recipe.task} model"
        )
    verify_files(folder, manifest)
    return folder
