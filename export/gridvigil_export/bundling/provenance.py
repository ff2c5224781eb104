"""What a bundle was built from, so that it can be built again."""

import hashlib
import json
import subprocess
from pathlib import Path

from gridvigil.core.manifest import Provenance
from gridvigil_export.recipe import Recipe

_CHECKOUT = Path(__file__).parents[3]


def provenance(recipe: Recipe) -> Provenance:
    """The hash is of the recipe with everything that it extends, whatever its comments and its layout."""
    settings = json.dumps(recipe.model_dump(mode="json", exclude_defaults=True), sort_keys=True)
    return Provenance(recipe_sha256=hashlib.sha256(settings.encode()).hexdigest(), commit=_commit())


def _commit() -> str | None:
    if not (_CHECKOUT / ".git").exists():
        return None
    command = ["git", "-C", str(_CHECKOUT), "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return None
