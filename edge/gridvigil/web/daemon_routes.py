"""The part of the HTTP interface that shows and handles what the daemon publishes, now and in the past."""

from dataclasses import asdict
from datetime import UTC, datetime
from typing import Literal

from flask import Flask, Response, abort, request
from pydantic import AwareDatetime

from gridvigil.adapters.storage.evidence import read_evidence
from gridvigil.adapters.storage.history import read_history
from gridvigil.adapters.system.local_socket import read_live, send_command
from gridvigil.alarms.event_text import event_line
from gridvigil.core.site import EndPosition
from gridvigil.web.bodies import Body, Json, read_body
from gridvigil.web.workbench import Workbench

SHELVE_S = 3600
MOST_EVENTS = 200
_EVIDENCE_KEYS = ("evidence", "before", "after", "clip")
_EXPIRED = {"quality": "invalid", "reason": "the daemon has stopped renewing this position"}


class _Command(Body):
    command: Literal["ack", "close", "accept", "shelve", "unshelve", "out_of_service", "in_service"]
    key: str | None = None
    raised_at: str | None = None
    asset: str | None = None
    switch: str | None = None
    position: EndPosition | None = None
    by: str | None = None
    note: str | None = None


class _Search(Body):
    since: AwareDatetime | None = None
    until: AwareDatetime | None = None
    asset: str | None = None


def add_to(app: Flask, bench: Workbench) -> None:
    @app.get("/api/live")
    def live() -> Json:
        live = read_live(bench.site.state_dir)
        return asdict(live) | {
            "switches": {name: _unless_expired(one) for name, one in live.switches.items()}
        }

    @app.post("/api/commands")
    def command() -> Json:
        site, asked = bench.site, read_body(_Command)
        fields = asked.model_dump(exclude={"command"}, exclude_none=True)
        fields["by"] = asked.by or "setup page"
        if asked.command == "shelve":
            fields["duration_s"] = min(SHELVE_S, site.alarms.max_shelve_s)
        return send_command(site.state_dir, asked.command, fields)

    @app.get("/api/history")
    def history() -> Json:
        asked = _Search.model_validate(request.args.to_dict())
        events = list(
            read_history(bench.site.state_dir, asked.since, asked.until, asked.asset, MOST_EVENTS + 1)
        )
        return {
            "events": [_event(one) for one in events[::-1][:MOST_EVENTS]],
            "more": len(events) > MOST_EVENTS,
        }

    @app.get("/api/evidence/<name>")
    def evidence(name: str) -> Response:
        if (content := read_evidence(bench.site.state_dir, f"evidence/{name}")) is None:
            abort(404, "That evidence is no longer kept.")
        return Response(content, mimetype="video/mp4" if name.endswith(".mp4") else "image/jpeg")


def _unless_expired(switch: Json) -> Json:
    is_over = datetime.fromisoformat(switch["valid_until"]) < datetime.now(UTC)
    return switch | _EXPIRED if is_over and switch["quality"] != "invalid" else switch


def _event(event: Json) -> Json:
    return {
        "time": event["time"],
        "clock": event["clock"],
        "asset": event["asset"],
        "text": event_line(event).split("  ", 1)[1].removeprefix(f"{event['asset']}  "),
        "files": {key: event[key] for key in _EVIDENCE_KEYS if event.get(key)},
    }
