"""`gridvigil history`: past events."""

import json
import re
from datetime import UTC, datetime, timedelta
from typing import Annotated

import typer

from gridvigil.cli.run import SiteFile
from gridvigil.core.errors import ConfigurationError

_UNITS_S = {"m": 60, "h": 3600, "d": 86_400}
_WHEN = "2027-01-31, 2027-01-31T08:00+08:00, or an age such as 30m, 12h or 7d. UTC unless it says otherwise"


def history(
    site_file: SiteFile,
    since: Annotated[str | None, typer.Option(metavar="T", help=f"{_WHEN}.")] = None,
    until: Annotated[str | None, typer.Option(metavar="T", help="The same. A date includes its day.")] = None,
    asset: Annotated[str | None, typer.Option(metavar="NAME", help="One switch or camera.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Each event as it was published.")] = False,
) -> None:
    """List past events, oldest first. The daemon need not be running."""
    from gridvigil.adapters.site_file import load_site
    from gridvigil.adapters.storage.history import read_history
    from gridvigil.alarms.event_text import event_line
    from gridvigil.inspection.describing import printable

    first, last = _moment("--since", since), _moment("--until", until, end_of_day=True)
    if first and last and first > last:
        raise ConfigurationError("--since is later than --until")
    site, count = load_site(site_file, unfinished=True), 0
    for event in read_history(site.state_dir, first, last, asset):
        count += 1
        typer.echo(json.dumps(event) if as_json else printable(event_line(event)))
    if not count:
        names = {site.site, *(one.name for one in site.cameras), *(one.name for one in site.switches)}
        is_stranger = asset and asset.casefold() not in {name.casefold() for name in names}
        typer.echo("none, and the site file has no such asset" if is_stranger else "none", err=True)


def _moment(option: str, text: str | None, *, end_of_day: bool = False) -> datetime | None:
    if text is None:
        return None
    text = text.strip()
    try:
        if age := re.fullmatch(r"(\d+) ?([mhd])", text):
            return datetime.now(UTC) - timedelta(seconds=int(age[1]) * _UNITS_S[age[2]])
        moment = datetime.fromisoformat(text)
        if end_of_day and len(text) <= len("2027-01-31"):
            moment += timedelta(days=1, milliseconds=-1)
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (OverflowError, ValueError):
        raise ConfigurationError(f"{option}: write it like {_WHEN}") from None
