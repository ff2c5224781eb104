"""`gridvigil review`: go through a report in the browser."""

from pathlib import Path
from typing import Annotated

import typer

Cards = Annotated[
    list[Path] | None,
    typer.Option("--card", metavar="DIR", help="Where the photos are now, if they have moved. Repeatable."),
]


def review(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="What `inspect --report` wrote.")],
    cards: Cards = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="0 takes any free port.", show_default="8751, if free"),
    ] = None,
) -> None:
    """Review a report in the browser. Verdicts are kept in its folder, and its files follow them."""
    from gridvigil.web.review.server import serve

    serve(folder, cards or (), port, announce=typer.echo)
