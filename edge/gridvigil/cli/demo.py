"""`gridvigil demo`: the whole loop with no hardware."""

import logging
import shlex
import tempfile
from contextlib import chdir, suppress
from pathlib import Path
from typing import Annotated

import typer

from gridvigil.cli.inspect import inspect
from gridvigil.core.errors import ConfigurationError


def demo(
    out: Annotated[
        Path | None,
        typer.Option(
            help="An empty folder for site files, evidence and the report.", show_default="temporary"
        ),
    ] = None,
) -> None:
    """Run rendered cameras through the real daemon and an embedded broker, and print the alarms."""
    from gridvigil.demo import flight, substation
    from gridvigil.demo.control_room import control_room

    folder = out or Path(tempfile.mkdtemp(prefix="gridvigil-demo-"))
    if folder.is_file() or any(folder.glob("*")):
        raise ConfigurationError(f"--out: {folder} is not an empty folder")
    folder.mkdir(parents=True, exist_ok=True)
    logging.getLogger("gridvigil").setLevel(logging.ERROR)  # the subscriber tells the story
    with control_room() as room:
        substation.play(room, folder / "substation")
        flown = folder / "flight"
        flight.play(room, flown)
        room.say(f"After landing: gridvigil inspect {flight.CARD} --towers {flight.TOWERS} --report report")
        with chdir(flown), suppress(typer.Exit):
            inspect([flight.CARD], ["damper,nest"], report=Path("report"), towers=Path(flight.TOWERS))
        room.say(f"Site files and evidence pictures are in {folder}")
        room.say(f"Open {flown / 'report' / 'report.html'}")
        room.say(f"To confirm or reject each finding: gridvigil review {shlex.quote(str(flown / 'report'))}")
