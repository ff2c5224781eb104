"""Gives each event its `series` and `seq`. Within a series, no number is skipped or used twice."""

import logging
import uuid
from collections.abc import Callable

from gridvigil.adapters.scada.payloads import Numbering, SeriesEvent
from gridvigil.adapters.storage.store import Batch, Payload

log = logging.getLogger(__name__)


class EventCounter:
    """For one thread at a time."""

    def __init__(self, stored: Payload | None, site: str, stamped: Callable[[SeriesEvent], Payload]) -> None:
        self.last = Numbering(series=stored["series"], seq=stored["seq"]) if stored else _new_series()
        """Of the newest event."""
        self._site, self._stamped = site, stamped

    def number(self, batch: Batch) -> None:
        for event in batch.events:
            self.last = {"series": self.last["series"], "seq": self.last["seq"] + 1}
            event |= self.last
            batch.records["counter", "event"] = dict(self.last)

    def start_series(self, batch: Batch, reason: str) -> None:
        """Events may be missing, or numbers about to be reused. `batch`, not yet stored, opens the series."""
        log.warning("events start a new series: %s", reason)
        seq = self.last["seq"] - sum("seq" in event for event in batch.events)  # those are numbered again
        previous = Numbering(series=self.last["series"], seq=seq) if seq else None
        event = self._stamped(
            {
                "kind": "series",
                "state": "started",
                "asset": self._site,
                "reason": reason,
                "previous": previous,
            }
        )
        batch.events.insert(0, event)
        batch.messages.insert(0, ("event", event))
        self.last = _new_series()
        self.number(batch)


def _new_series() -> Numbering:
    return {"series": str(uuid.uuid4()), "seq": 0}
