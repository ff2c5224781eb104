"""`gridvigil alarms`: see and handle alarms on the box itself, with or without MQTT commands."""

import getpass
import json
import os
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from gridvigil.core.errors import ConfigurationError


class Action(StrEnum):
    list = "list"
    closed = "closed"
    ack = "ack"
    close = "close"
    shelve = "shelve"
    unshelve = "unshelve"
    out_of_service = "out_of_service"
    in_service = "in_service"


def alarms(
    site_file: Annotated[Path, typer.Argument(metavar="SITE.toml", help="The site's settings.")],
    action: Annotated[
        Action, typer.Argument(help="close ends a mended defect; closed lists those.")
    ] = Action.list,
    key: Annotated[str | None, typer.Argument(help="One alarm, as listed.")] = None,
    asset: Annotated[
        str | None, typer.Option(help="In place of KEY: all alarms of a switch or camera.")
    ] = None,
    minutes: Annotated[float, typer.Option(help="How long to shelve.")] = 60,
    note: Annotated[str | None, typer.Option(help="Why. out_of_service needs it.")] = None,
    by: Annotated[str | None, typer.Option(help="Who asks. By default, this user.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="List one payload a line.")] = False,
) -> None:
    """List the site's alarms, or acknowledge, close, shelve or take them out of service."""
    from gridvigil.adapters.site_file import load_site
    from gridvigil.adapters.storage.store import read_shelf
    from gridvigil.adapters.system.local_socket import read_live, send_command

    state_dir = load_site(site_file, unfinished=True).state_dir
    if action not in (Action.list, Action.closed):
        request = {
            "key": key,
            "asset": asset,
            "duration_s": 60 * minutes,
            "note": note,
            "by": by or getpass.getuser(),
        }
        typer.echo(f"alarms changed: {send_command(state_dir, action, request)['changed']}")
        return
    if not os.access(state_dir, os.R_OK | os.X_OK):  # an empty list would say that all is well
        raise ConfigurationError(f"state_dir: {state_dir} does not exist, or this user may not read it")
    if action == Action.closed:
        found = [record["alarm"] for record in read_shelf(state_dir, "closed").values()]
    else:
        live = read_live(state_dir)
        found = live.alarms
        if not live.running:
            typer.echo("the daemon does not answer: these are the alarms as it last stored them", err=True)
    wanted = [one for one in found if key in (None, one["key"]) and asset in (None, one["asset"])]
    _print(sorted(wanted, key=lambda one: one["raised_at"] or ""), as_json)


def _print(payloads: Sequence[dict[str, Any]], as_json: bool) -> None:
    from gridvigil.alarms.event_text import handling_in_words
    from gridvigil.inspection.describing import printable

    for alarm in payloads:
        if as_json:
            typer.echo(json.dumps(alarm))
            continue
        marks = [mark for mark in ("chattering", "held") if alarm[mark]]
        until = [f"until {alarm['shelved_until']}"] if alarm["shelved_until"] else []
        state = [
            alarm["severity"],
            "active" if alarm["active"] else "not active",
            alarm["lifecycle"],
            *until,
            *marks,
        ]
        lines = [
            f"{alarm['key']}: {', '.join(state)}",
            f"  {alarm['raised_at'] or 'not raised'}  {alarm['message']}",
        ]
        if handled := alarm["handled"]:
            lines.append(f"  {handled['at']}  {handling_in_words(handled)}")
        typer.echo("\n".join(map(printable, lines)))
    if not payloads:
        typer.echo("none", err=True)
