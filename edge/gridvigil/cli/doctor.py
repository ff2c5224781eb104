"""`gridvigil doctor`: probe a site."""

import json
import logging
import os
from dataclasses import asdict
from typing import Annotated

import typer

from gridvigil.cli.run import SiteFile

_COLOURS = {"ok": "green", "warning": "yellow", "failed": "red"}


def doctor(
    site_file: SiteFile,
    test_alarm: Annotated[
        bool, typer.Option("--test-alarm", help="Send SCADA an alarm marked as a test, and clear it.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON for each result.")] = False,
) -> None:
    """Probe a site's models, clock, disk, broker, cameras and serial links. The daemon may be running."""
    from gridvigil.adapters.site_file import load_site

    site = load_site(site_file)

    from gridvigil.inspection.describing import printable
    from gridvigil.upkeep.doctor import examine

    logging.disable(logging.WARNING)  # the results say the same
    failed = False
    for found in examine(site, site_file, test_alarm=test_alarm):
        failed |= found.state == "failed"
        state = typer.style(f"{found.state:8}", fg=_COLOURS[found.state])
        typer.echo(
            json.dumps(asdict(found)) if as_json else f"{state} {found.part:20} {printable(found.message)}"
        )
    os._exit(int(failed))  # a camera's thread may be inside FFmpeg, where an orderly exit would abort
