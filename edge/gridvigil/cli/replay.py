"""`gridvigil replay`: make a decision again from its evidence."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from gridvigil.cli.run import SiteFile
from gridvigil.core.errors import UnreadableError


def replay(
    site_file: SiteFile,
    evidence: Annotated[
        list[Path], typer.Argument(metavar="EVIDENCE...", help="As an alarm names it, or the picture's path.")
    ],
    model: Annotated[Path | None, typer.Option(metavar="DIR", help="Ask this bundle instead.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON for each.")] = False,
) -> None:
    """Make decisions again from their evidence. Exits with 1 unless each comes out the same."""
    from gridvigil.adapters.site_file import load_site
    from gridvigil.inspection.describing import printable
    from gridvigil.upkeep import replaying

    site, all_same = load_site(site_file), True
    for path in evidence:
        try:
            result = replaying.replay(site, path, model)
        except UnreadableError as error:
            status, fields, lines = "error", {"reason": str(error)}, [f"cannot be replayed: {error}"]
        else:
            status, fields = "same" if result.same else "different", asdict(result)
            lines = [
                f"{result.title}, {result.time}",
                f"recorded  {result.recorded}",
                f"replayed  {result.replayed}",
                "The same decision." if result.same else "A DIFFERENT decision.",
                *result.notes,
            ]
        all_same &= status == "same"
        if as_json:
            typer.echo(json.dumps({"evidence": str(path), "status": status} | fields))
        else:
            typer.echo("\n  ".join(map(printable, [str(path), *lines])))
    raise typer.Exit(0 if all_same else 1)
