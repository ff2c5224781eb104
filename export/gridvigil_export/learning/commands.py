"""`gridvigil-export labels`, `learn` and `compare`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from gridvigil.cli.review import Cards
from gridvigil.core.errors import ConfigurationError, RefusedError

if TYPE_CHECKING:
    from gridvigil_export.learning.reviews import ReviewedPicture

Kind = Annotated[Literal["damper", "nest"], typer.Argument(metavar="KIND", help="damper or nest.")]
Reports = Annotated[list[Path], typer.Argument(metavar="REPORT...", help="Folders of reviewed reports.")]
_SHIPPED = "shipped"


def labels(
    kind: Kind,
    reports: Reports,
    out: Annotated[Path | None, typer.Option(metavar="FILE", show_default="KIND-labels.json")] = None,
    cards: Cards = None,
) -> None:
    """Write what reviews have established as COCO labels, for `prepare` or for other tools."""
    from gridvigil_export.learning.sets import write_labels

    pictures, out = _reviewed(reports, kind, cards), out or Path(f"{kind}-labels.json")
    photos, whole = write_labels(out, pictures, kind), sum(picture.is_whole for picture in pictures)
    boxes = sum(not mark.ignored for photo in photos for mark in photo.marks)
    typer.echo(
        f"Wrote {out}: {whole} fully checked photos and {len(photos) - whole} cuts, with {boxes} boxes"
    )


def learn(
    kind: Kind,
    reports: Reports,
    start: Annotated[
        Path | None, typer.Option("--from", metavar="DIR", help="The bundle to tune.", show_default=_SHIPPED)
    ] = None,
    out: Annotated[Path | None, typer.Option(help="The bundle to write.", show_default="WORK/bundle")] = None,
    judge_on: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="REPORT", help="A reviewed report of another line, on which it must not get worse."
        ),
    ] = None,
    cards: Cards = None,
    recipe: Annotated[str | None, typer.Option(help="How to train.", show_default="KIND-quick-tune")] = None,
    work: Annotated[
        Path | None, typer.Option(help="Checkpoints and pages.", show_default="runs/KIND-learn")
    ] = None,
    device: Annotated[
        str | None, typer.Option(help="cpu, cuda or cuda:N.", show_default="cuda if there is one")
    ] = None,
) -> None:
    """Tune a model on reviewed reports, and pack it unless it is worse than it was."""
    from gridvigil_export.recipe import read_recipe

    settings = read_recipe(recipe or f"{kind}-quick-tune")
    if settings.task != kind:
        raise ConfigurationError(f"--recipe: {recipe} trains a {settings.task} model")
    settings = settings.model_copy(update={"start_from": str(start.resolve())} if start else {})
    pictures, elsewhere = (
        _reviewed(reports, kind, cards),
        _reviewed(judge_on, kind, cards) if judge_on else [],
    )

    from gridvigil_export.learning import tuning
    from gridvigil_export.task import Job
    from gridvigil_export.training.batches import usual_workers
    from gridvigil_export.training.loop import choose_device

    work, device = work or Path("runs") / f"{kind}-learn", choose_device(device)
    job = Job(settings, work, work, device, usual_workers(device))
    tuning.learn(job, pictures, elsewhere, out or work / "bundle", typer.echo)


def compare(
    first: Annotated[str, typer.Argument(metavar="BUNDLE", help=f"A bundle's folder, or {_SHIPPED}.")],
    second: Annotated[str, typer.Argument(metavar="OTHER", help="The bundle to set against it.")],
    reports: Reports,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The page of differences.")] = Path(
        "differences.html"
    ),
    cards: Cards = None,
) -> None:
    """Run two bundles on reviewed pictures, count their mistakes, and show where they differ."""
    from gridvigil.adapters.inference.bundles import load_model, read_manifest
    from gridvigil.inspection.catalogue import CHECKS
    from gridvigil_export.learning.differences import write_differences
    from gridvigil_export.learning.judging import contest
    from gridvigil_export.learning.reviews import CLASSES

    bundles = [None if name == _SHIPPED else Path(name) for name in (first, second)]
    kinds = {read_manifest(bundle).task for bundle in bundles if bundle}
    if len(kinds) != 1 or (kind := kinds.pop()) not in CLASSES:
        raise ConfigurationError(
            f"give two damper bundles or two nest bundles, of which one may be {_SHIPPED}"
        )
    pictures = _reviewed(reports, kind, cards)
    result = contest(pictures, *(CHECKS[kind](load_model(kind, bundle=bundle)) for bundle in bundles))
    typer.echo(result.summary((first, second)))
    write_differences(out, result, (first, second))
    typer.echo(f"Where they differ: {out}")


def _reviewed(reports: list[Path], kind: str, cards: list[Path] | None) -> "list[ReviewedPicture]":
    from gridvigil_export.learning.reviews import reviewed_pictures

    if not (pictures := reviewed_pictures(reports, kind, cards or ())):
        raise RefusedError(
            f"no picture at hand has a verdict on a {kind}, or is marked as fully checked for them"
        )
    return pictures
