"""`gridvigil backup` and `gridvigil restore`: one file holds a box."""

from pathlib import Path
from typing import Annotated

import typer

from gridvigil.cli.run import SiteFile

BackupFile = Annotated[Path, typer.Argument(metavar="FILE", help="The backup, a zip file.")]


def backup(site_file: SiteFile, file: BackupFile) -> None:
    """Put the site file, the files that it names and the state folder into one file. The daemon may run."""
    from gridvigil.upkeep.backing_up import back_up

    count = back_up(site_file, file)
    typer.echo(f"{file}: {count} files, {file.stat().st_size / 1e6:.1f} MB")
    typer.echo("It holds the site's passwords and keys, unencrypted: keep it as you keep them.", err=True)


def restore(
    site_file: Annotated[Path, typer.Argument(metavar="SITE.toml", help="Where the site file goes.")],
    file: BackupFile,
    force: Annotated[bool, typer.Option("--force", help="Set aside what is already there.")] = False,
) -> None:
    """Make this box the one in a backup. Stop the daemon first."""
    from gridvigil.inspection.describing import printable
    from gridvigil.upkeep.restoring import restore_box

    for line in restore_box(file, site_file, force=force):
        typer.echo(printable(line))
