"""Reading an auxiliary contact's MQTT payload."""

import json

from gridvigil.core.requests import MAX_COMMAND_BYTES
from gridvigil.core.site import Contact, EndPosition


def read_contact(contact: Contact, payload: bytes) -> EndPosition | None:
    """None for anything but the two configured values: a contact in transit, say."""
    if len(payload) > MAX_COMMAND_BYTES:
        return None
    text = payload.decode(errors="replace")
    if contact.field is not None:
        try:
            text = str(json.loads(text)[contact.field])
        except (ValueError, LookupError, TypeError, RecursionError):
            return None
    positions: dict[str, EndPosition] = {contact.open.casefold(): "open", contact.closed.casefold(): "closed"}
    return positions.get(text.strip().strip('"').casefold())
