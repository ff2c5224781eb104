"""`gridvigil accept`: after a manual move, say that the new position is the normal one."""

import getpass
from typing import Annotated

import typer

from gridvigil.cli.run import SiteFile


def accept(
    site_file: SiteFile,
    switch: Annotated[str, typer.Argument(help="Its name in the site file.")],
    position: Annotated[str, typer.Argument(metavar="open|closed", help="Where it now is.")],
    note: Annotated[str | None, typer.Option(help="Why, such as the switching order's number.")] = None,
    by: Annotated[str | None, typer.Option(help="Who says so. By default, this user.")] = None,
) -> None:
    """Make a switch's present position the expected one, and end the alarms of its move."""
    from gridvigil.adapters.site_file import load_site
    from gridvigil.adapters.system.local_socket import send_command

    request = {"switch": switch, "position": position, "note": note, "by": by or getpass.getuser()}
    reply = send_command(load_site(site_file, unfinished=True).state_dir, "accept", request)
    typer.echo(f"{switch} is now expected {position.lower()}; alarms ended: {reply['changed']}")
