"""An event as one line for people."""

from collections.abc import Mapping
from typing import Any


def event_line(event: Mapping[str, Any]) -> str:
    """It may hold whatever an operator typed, so escape it for where it goes."""
    doubt = "" if event["clock"] == "synchronized" else "?"
    what = f"{event['time']}{doubt}  {event['asset']}  {event['kind']} {event['state']}"
    words = "; ".join(
        filter(None, (_subject(event), event.get("reason"), handling_in_words(event.get("handled"))))
    )
    return f"{what}: {words}" if words else what


def _subject(event: Mapping[str, Any]) -> str | None:
    if "message" in event:
        now = event["state"] == "cleared" and event.get("position")
        return f"{event['message']}; now {now}" if now else str(event["message"])
    if event.get("renamed"):
        return ", ".join(f"{old} is now {new}" for old, new in event["renamed"].items())
    if "clip" in event:
        return str(event["clip"])
    if "position" in event:
        earlier = f"{event['previous']} to " if event.get("previous") else ""
        request = event.get("request_id") and f"request {event['request_id']}"
        return ", ".join(filter(None, (earlier + event["position"], event.get("quality"), request)))
    return event.get("file") or event.get("identity") or event.get("sha256")


def handling_in_words(handled: Mapping[str, Any] | None) -> str | None:
    if not handled:
        return None
    words = (
        handled["command"],
        handled["by"] and f"by {handled['by']}",
        handled["note"] and f"({handled['note']})",
    )
    return " ".join(filter(None, words))
