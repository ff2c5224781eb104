"""`gridvigil setup`: serve the commissioning page."""

import os
from pathlib import Path
from typing import Annotated

import typer


def setup(
    site_file: Annotated[
        Path, typer.Argument(metavar="SITE.toml", help="The site file to create or complete.")
    ],
    host: Annotated[
        str, typer.Option(help="The address to listen on. Any but loopback needs a token, printed at start.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8750,
) -> None:
    """Serve the page on which switches are drawn, enrolled and watched."""
    from gridvigil.web.server import serve

    serve(site_file, host, port, announce=typer.echo)
    os._exit(0)  # a camera's thread may be inside a decoder, where an orderly exit would abort the process
