"""The `gridvigil-export` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from gridvigil.cli.application import Application
from gridvigil.core.errors import ConfigurationError, RefusedError
from gridvigil_export.learning.commands import compare, labels, learn

if TYPE_CHECKING:
    from gridvigil_export.pipeline import Pipeline

app = Application("Train a model, quantize it, check what that cost, and pack it for the device.")

RecipeName = Annotated[
    str,
    typer.Argument(metavar="RECIPE", help="A shipped recipe, such as damper or damper-tune, or a TOML file."),
]
Data = Annotated[Path | None, typer.Option(help="The folder that holds the data sets. Drawings need none.")]
Work = Annotated[
    Path | None, typer.Option(help="Checkpoints and steps' results.", show_default="runs/RECIPE")
]
Out = Annotated[Path | None, typer.Option(help="The bundle to write.", show_default="WORK/bundle")]
Device = Annotated[str | None, typer.Option(help="cpu, cuda or cuda:N.", show_default="cuda if there is one")]
Workers = Annotated[
    int | None,
    typer.Option(
        min=0, help="Processes that make batches.", show_default="most cores with a GPU, else a quarter"
    ),
]
Split = Annotated[str, typer.Option(help="Only val sets thresholds and counts for packing.")]
DropRefused = Annotated[
    bool,
    typer.Option("--drop-refused", help="Pack without a refused INT8 variant: the slower float one runs."),
]


@app.command()
def prepare(
    kind: Annotated[
        Literal["damper", "nest", "insulator", "scene", "switch"], typer.Argument(metavar="KIND")
    ],
    sources: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Labels and photos: folders or files.")
    ],
    data: Annotated[Path | None, typer.Option(help="Where to write the set. Without it, only check.")] = None,
    rename: Annotated[
        list[str] | None, typer.Option(metavar="OLD=NEW", help="NEW: a class, ignore or drop.")
    ] = None,
    unlabelled_are_empty: Annotated[
        bool, typer.Option("--unlabelled-are-empty", help="Photos without labels hold no object.")
    ] = False,
    boxes_as_stored: Annotated[
        bool, typer.Option("--boxes-as-stored", help="The labelling tool ignored EXIF rotation.")
    ] = False,
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="Go on without photos that have errors.")
    ] = False,
    val: Annotated[float, typer.Option(help="The share for validation.")] = 0.2,
    test: Annotated[float, typer.Option(help="The share for a test split.")] = 0.0,
    group_by: Annotated[
        str | None, typer.Option(metavar="REGEX", help="Paths that give the same match stay together.")
    ] = None,
    look_alikes: Annotated[bool, typer.Option(help="Keep photos of one view or place together.")] = True,
    resplit: Annotated[bool, typer.Option("--resplit", help="Forget earlier splits, and your own.")] = False,
    every_place: Annotated[bool, typer.Option("--all", help="List every file that has a problem.")] = False,
) -> None:
    """Check VOC, COCO, YOLO, LabelMe or CVAT labels, or class folders, and split them into a set.

    KIND is damper, nest, insulator, scene or switch.
    """
    from gridvigil_export.preparing.kinds import KINDS
    from gridvigil_export.preparing.prepare import Choices, Preparation, summary
    from gridvigil_export.preparing.record import read_record
    from gridvigil_export.preparing.writing import write_set

    folder = data / KINDS[kind].folder if data else None
    former_splits = read_record(folder).splits if folder else {}
    choices = Choices(
        rename or (), unlabelled_are_empty, boxes_as_stored, group_by, look_alikes, resplit, val, test
    )
    preparation = Preparation(KINDS[kind], sources, choices)
    try:
        samples = preparation.samples()
        if preparation.problems.errors and not skip_bad:
            raise RefusedError(
                "nothing written: mend the errors, or give --skip-bad to go on without those photos"
            )
        placed = preparation.place(samples, former_splits)
        preparation.check_enough(placed)
    finally:
        for line in preparation.problems.lines(every_place):
            typer.echo(line, err=True)
    typer.echo(summary(KINDS[kind], placed))
    if folder:
        write_set(folder, KINDS[kind], placed, former_splits)
        typer.echo(f"Wrote {folder}. Next: gridvigil-export build {kind}-tune --data {data}", err=True)


@app.command()
def build(
    recipe: RecipeName,
    data: Data = None,
    work: Work = None,
    out: Out = None,
    device: Device = None,
    workers: Workers = None,
    drop_refused: DropRefused = False,
) -> None:
    """Run every step from train to pack. Run it again after an interruption, and training resumes."""
    from gridvigil_export.bundling.model_card import score_table
    from gridvigil_export.bundling.packing import check_replaceable
    from gridvigil_export.training.distributed import rank

    if out:
        check_replaceable(out)  # now, not after hours of training
    pipeline = _pipeline(recipe, data, work, device, workers)
    pipeline.train()
    if rank() == 0:
        pipeline.export()
        pipeline.quantize()
        typer.echo(score_table(pipeline.validate()))
        pipeline.report("val")
        pipeline.pack(out or pipeline.job.work / "bundle", drop_refused)


@app.command()
def train(
    recipe: RecipeName, data: Data = None, work: Work = None, device: Device = None, workers: Workers = None
) -> None:
    """Train the recipe's networks, resuming from their checkpoints."""
    _pipeline(recipe, data, work, device, workers).train()


@app.command()
def export(recipe: RecipeName, data: Data = None, work: Work = None) -> None:
    """Write the trained networks as float ONNX."""
    _pipeline(recipe, data, work).export()


@app.command()
def quantize(recipe: RecipeName, data: Data = None, work: Work = None) -> None:
    """Quantize to INT8 for OpenVINO and for ONNX Runtime."""
    _pipeline(recipe, data, work).quantize()


@app.command()
def evaluate(recipe: RecipeName, data: Data = None, work: Work = None, split: Split = "val") -> None:
    """Score every variant through the device's own check."""
    from gridvigil_export.bundling.model_card import score_table

    pipeline = _pipeline(recipe, data, work)
    typer.echo(score_table(pipeline.validate() if split == "val" else pipeline.score(split)))


@app.command()
def report(recipe: RecipeName, data: Data = None, work: Work = None, split: Split = "val") -> None:
    """Write the evaluation page: curves, confusion matrix, intervals and the worst mistakes."""
    _pipeline(recipe, data, work).report(split)


@app.command()
def pack(
    recipe: RecipeName,
    data: Data = None,
    work: Work = None,
    out: Out = None,
    drop_refused: DropRefused = False,
) -> None:
    """Write the bundle and its model card, unless quantization cost too much."""
    pipeline = _pipeline(recipe, data, work)
    pipeline.pack(out or pipeline.job.work / "bundle", drop_refused)


for command in (labels, learn, compare):
    app.command()(command)


def _pipeline(
    recipe: str, data: Path | None, work: Path | None, device: str | None = "cpu", workers: int | None = 0
) -> "Pipeline":
    from gridvigil_export.recipe import read_recipe

    settings = read_recipe(recipe)
    if data is None and settings.task != "drawing":
        raise ConfigurationError("--data is missing: give the folder that holds the data sets")
    from gridvigil_export.pipeline import Pipeline
    from gridvigil_export.task import Job
    from gridvigil_export.training.batches import usual_workers
    from gridvigil_export.training.loop import choose_device

    device = choose_device(device)
    workers = usual_workers(device) if workers is None else workers
    return Pipeline(Job(settings, data or Path(), work or Path("runs") / Path(recipe).stem, device, workers))
