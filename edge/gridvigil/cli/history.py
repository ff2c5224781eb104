"""`gridvigil history`: past events."""

import json
from typing import Annotated

import typer

from gridvigil.cli.moments import SPELLINGS, read_moment
from gridvigil.cli.run import SiteFile
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.utc import utc_text


def history(
    site_file: SiteFile,
    since: Annotated[str | None, typer.Option(metavar="T", help=f"{SPELLINGS}.")] = None,
    until: Annotated[str | None, typer.Option(metavar="T", help="The same. A date includes its day.")] = None,
    asset: Annotated[str | None, typer.Option(metavar="NAME", help="One switch or camera.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Each event as it was published.")] = False,
) -> None:
    """List past events, oldest first. The daemon need not be running."""
    from gridvigil.adapters.site_file import load_site
    from gridvigil.adapters.storage.history import read_history
    from gridvigil.alarms.event_text import event_line
    from gridvigil.inspection.describing import printable

    first, last = read_moment("--since", since), read_moment("--until", until, end_of_day=True)
    if first and last and first > last:
        raise ConfigurationError("--since is later than --until")
    site, count = load_site(site_file, unfinished=True), 0
    for event in read_history(site.state_dir, first, last, asset):
        count += 1
        typer.echo(json.dumps(event) if as_json else printable(event_line(event)))
    if not count:
        names = {site.site, *(one.name for one in site.cameras), *(one.name for one in site.switches)}
        is_stranger = asset and asset.casefold() not in {name.casefold() for name in names}
        span = [f"{word} {utc_text(at)}" for word, at in (("since", first), ("until", last)) if at]
        stranger = ", and the site file has no such asset" if is_stranger else ""
        typer.echo(" ".join(["none", *span]) + stranger, err=True)
