"""The page in each bundle that says what the model is, what it learnt from and how it scored."""

from collections.abc import Mapping

from gridvigil.core.manifest import Evaluation, Manifest, Rate, Variant
from gridvigil_export.bundling.gate import MAX_HEADLINE_LOSS, MAX_RECALL_LOSS
from gridvigil_export.recipe import Recipe


def score_table(evaluations: Mapping[Variant, Evaluation]) -> str:
    columns: list[dict[str, Rate | float]] = [
        {e.headline_name: e.headline, **{f"recall of {k}": v for k, v in e.recalls.items()}, **e.details}
        for e in evaluations.values()
    ]
    rows = [["Figure", *evaluations], ["---"] * (len(columns) + 1)]
    rows += [[figure, *(_cell(column.get(figure)) for column in columns)] for figure in columns[0]]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def model_card(manifest: Manifest, recipe: Recipe) -> str:
    networks = "\n".join(
        f"| {name} | `{stage.backbone}` | {stage.steps} × {stage.batch_size} "  # noqa: RUF001
        f"| {', '.join(manifest.networks[name].labels)} |"
        for name, stage in recipe.networks.items()
    )
    data = "\n".join(f"- {line}" for line in manifest.data)
    thresholds = "\n".join(f"- `{name}`: {value:.3g}" for name, value in manifest.thresholds.items())
    thresholds_from = (
        "The thresholds are those of the model that it started from, unless this data showed better ones"
        if recipe.start_from
        else "The thresholds were chosen on this data"
    )
    origin = manifest.built_from
    built = f", from a recipe with the SHA-256 `{origin.recipe_sha256[:12]}`" if origin else ""
    built += f" at commit `{origin.commit}`" if origin and origin.commit else ""
    return f"""# The {manifest.task} model

Its findings advise people; they must not operate equipment. Trained with seed {manifest.seed}{built}.

| Network | Backbone | Steps and batch size | Labels |
| --- | --- | --- | --- |
{networks}

## What it learnt from

{data}

## Validation

Scored through the device's own check. {thresholds_from}, so expect less elsewhere.
Each INT8 variant in this bundle is within {MAX_HEADLINE_LOSS:.2f} of the float one on the first row,
and within {MAX_RECALL_LOSS:.2f} on each class's recall.

{score_table(manifest.validation)}

## Default thresholds

{thresholds}
"""


def _cell(figure: Rate | float | None) -> str:
    return f"{figure:.3f}" if isinstance(figure, float) else str(figure or "")
