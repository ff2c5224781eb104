"""`gridvigil inspect`: photos, folders and videos."""

import re
from contextlib import ExitStack, closing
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
        Path | None, typer.Option(metavar="DIR", help="Write a page, CSV and GeoJSON. A second run resumes.")
    ] = None,
    towers: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Tower list: CSV, KML, KMZ or GeoJSON.")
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
) -> None:
    """Check photos, folders and videos, such as a drone's whole card."""
    from gridvigil.adapters.system.heap import reuse_freed_memory
    from gridvigil.cli.inspect_output import Output
    from gridvigil.inspection.card import entries
    from gridvigil.inspection.describing import file_json
    from gridvigil.inspection.gallery import Gallery
    from gridvigil.inspection.inspection import Inspection
    from gridvigil.inspection.inspector import Inspector, parse_region
    from gridvigil.inspection.survey import Survey

    names = re.findall(r"[^,\s]+", ",".join(check or LINE_CHECKS).lower())
    if not names:
        raise ConfigurationError("--check: name at least one check")
    outputs = [folder for folder in (report, annotate) if folder]
    if taken := {folder.resolve() for folder in outputs} & {Path(path).resolve() for path in paths}:
        raise ConfigurationError(
            f"{taken.pop()} is also an input: write to a folder of its own, which may be in it"
        )
    tower_list = None
    if towers:
        from gridvigil.adapters.media.tower_files import read_towers

        tower_list = read_towers(towers)
    reuse_freed_memory()
    inspector = Inspector.load(names, None if region is None else parse_region(region), runtime, model or ())
    files = list(entries(paths, outputs))
    output, survey = Output(len(files), as_json), Survey(inspector.checks, tower_list)
    with ExitStack() as stack:
        finished = None
        if report:
            from gridvigil.inspection.report import open_folder, write_report

            finished = stack.enter_context(closing(open_folder(report)))
        inspection = Inspection(
            inspector, Gallery(report, annotate, inspector.heat_map if heat_maps else None), finished
        )
        inspection.video_progress = output.video_advanced
        try:
            for result in stack.enter_context(closing(inspection.run(files))):
                line = file_json(result.file, result.outcome, tower_list)
                output.file_done(result, line)
                if report or not as_json:
                    survey.add(result, line)
        except KeyboardInterrupt:
            output.note(
                f"interrupted after {output.summary()}" + ("; run it again to resume" if report else "")
            )
            raise typer.Exit(130) from None
        survey.settle()
        if any(defect.location for defect in survey.defects):
            output.defects([survey.describe(defect) for defect in survey.defects])
        output.note(output.summary())
        if report:
            heading = Path(paths[0]).resolve().name + (f" and {len(paths) - 1} more" if paths[1:] else "")
            output.note(f"report: {write_report(report, survey, heading)}")
    raise typer.Exit(1 if output.statuses["error"] else 0)
