"""`gridvigil inspect`: photos, folders and videos."""

import re
from pathlib import Path
from typing import Annotated, Literal

import typer

from gridvigil.core.errors import ConfigurationError

LINE_CHECKS = ("damper", "nest", "scene")


def inspect(
    paths: Annotated[
        list[str], typer.Argument(metavar="PATH...", help="Photos, videos and folders of them.")
    ],
    check: Annotated[
        list[str] | None,
        typer.Option(metavar="NAMES", help="Any of switch,damper,nest,scene. Without it: damper,nest,scene."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON for each file.")] = False,
    region: Annotated[
        str | None,
        typer.Option(metavar="all|X0,Y0,X1,Y1", help="The switch's pole, in pixels; all for a crop."),
    ] = None,
    report: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write a report and a work order. A second run resumes."),
    ] = None,
    towers: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Tower list: CSV, XLSX, KML, KMZ, GPX or GeoJSON.")
    ] = None,
    annotate: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write pictures with their findings drawn.")
    ] = None,
    heat_maps: Annotated[
        bool, typer.Option(help="Show in the report what the model looked at in each nest.")
    ] = True,
    runtime: Annotated[
        Literal["openvino", "onnx"] | None, typer.Option(help="OpenVINO unless it is absent.")
    ] = None,
    model: Annotated[
        list[Path] | None, typer.Option(metavar="DIR", help="Your own bundle, for its check. Repeatable.")
    ] = None,
    earlier: Annotated[
        Path | None, typer.Option(metavar="DIR", help="An earlier flight's report, to compare this one with.")
    ] = None,
) -> None:
    """Check photos, folders and videos, such as a drone's whole card."""
    from gridvigil.adapters.system.heap import reuse_freed_memory
    from gridvigil.cli.inspect_output import Output
    from gridvigil.inspection.card_run import CardRun
    from gridvigil.inspection.inspector import Inspector, parse_region

    names = re.findall(r"[^,\s]+", ",".join(check or LINE_CHECKS).lower())
    if not names:
        raise ConfigurationError("--check: name at least one check")
    tower_list = None
    if towers:  # its readers take long to load
        from gridvigil.adapters.media.tower_files import read_towers

        tower_list = read_towers(towers)
    card = CardRun(paths, tower_list, report, earlier, annotate, heat_maps)
    reuse_freed_memory()
    inspector = Inspector.load(names, None if region is None else parse_region(region), runtime, model or ())
    output = Output(as_json)
    try:
        is_complete = card.run(inspector, output)
    except KeyboardInterrupt:
        output.note(f"interrupted after {output.summary()}" + ("; run it again to resume" if report else ""))
        raise typer.Exit(130) from None
    raise typer.Exit(0 if is_complete else 1)
