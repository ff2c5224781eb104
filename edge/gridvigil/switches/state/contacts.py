"""An auxiliary contact that some other device publishes over MQTT."""

import json
from collections.abc import Iterator

from gridvigil.core.alarm_kinds import Condition
from gridvigil.core.requests import MAX_COMMAND_BYTES
from gridvigil.core.site import Contact, EndPosition
from gridvigil.switches.state.switch_watch import SwitchWatch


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


class TopicContactWatch:
    """A contact that says nothing usable would silence `contact_mismatch` for good."""

    def __init__(self) -> None:
        self.has_spoken = False
        self._unknown_since_s: float | None = None

    def conditions(self, watch: SwitchWatch, broker_is_there: bool, now_s: float) -> Iterator[Condition]:
        name = watch.settings.name
        if watch.contact or not broker_is_there:
            self._unknown_since_s = None
        elif self._unknown_since_s is None:
            self._unknown_since_s = now_s
        if watch.contact:
            yield Condition("contact_fault", name, False)
        elif self._unknown_since_s is not None and now_s - self._unknown_since_s >= watch.contact_patience_s:
            reason = (
                "its last message is neither the open nor the closed value"
                if self.has_spoken
                else "nothing has come on its topic: publish the contact retained"
            )
            yield Condition(
                "contact_fault", name, True, f"{name}: its contact gives no position", {"reason": reason}
            )
