"""`gridvigil models`: see, install and roll back a box's models."""

from pathlib import Path
from typing import Annotated

import typer

from gridvigil.cli.run import SiteFile
from gridvigil.core.errors import ConfigurationError

_TRIAL = {"waiting": ", waiting for the daemon to take it up", "running": ", on trial", None: ""}


def models(
    site_file: SiteFile,
    install: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Verify and test this bundle, and swap it in.")
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Even if it does worse on this site's enrolled pictures.")
    ] = False,
    roll_back: Annotated[
        str | None, typer.Option(metavar="TASK", help="Go back to the bundle before, or the shipped one.")
    ] = None,
) -> None:
    """List a site's models, or change one. A running daemon follows within seconds."""
    from gridvigil.adapters.inference.bundles import bundle_id, read_manifest
    from gridvigil.adapters.inference.installed_models import (
        InstalledModels,
        bundle_in_use,
        pinned_bundle,
        tasks_of,
    )
    from gridvigil.adapters.site_file import load_site
    from gridvigil.upkeep import installing

    site = load_site(site_file)
    tasks = tasks_of(site)
    if install and roll_back:
        raise ConfigurationError("give --install or --roll-back, not both")
    if install:
        tasks = [installing.install(site, install, force=force)]
    if roll_back:
        tasks = [roll_back.lower()]
        installing.roll_back(site, *tasks)
    for task in tasks:
        choice = InstalledModels(site.state_dir).choice(task)
        origin = f"installed{_TRIAL[choice.trial]}" if choice.current else "shipped"
        origin = "named in the site file" if pinned_bundle(site, task) else origin
        typer.echo(f"{task:8}{bundle_id(read_manifest(bundle_in_use(site, task)))}  {origin}")
        if choice.rolled_back:
            typer.echo(f"{'':8}in place of {choice.rolled_back}")
