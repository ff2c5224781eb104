"""One connection of a master."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gridvigil.adapters.scada.iec104.addresses import Addresses
from gridvigil.adapters.scada.iec104.event_buffer import EventBuffer, Master
from gridvigil.adapters.scada.iec104.indications import Indication, Indications
from gridvigil.adapters.scada.iec104.messages import Message, Messages
from gridvigil.adapters.storage.store import Payload

EVENTS_AT_ONCE = 200
"""Also how many events that change no point may pass before the cursor is written for their sake."""
MAX_REQUESTS = 256
log = logging.getLogger(__name__)


@dataclass
class Station:
    """What all sessions share."""

    addresses: Addresses
    messages: Messages
    events: EventBuffer
    snapshot: Callable[[], tuple[dict[str, Payload], int]]
    """The retained topics, and the number of the last event that they include."""
    greeted: set[str]
    """The masters that have been told of this start."""


class Session:
    def __init__(self, connection: Any, master: Master, station: Station) -> None:
        self.master = master
        self._connection, self._station = connection, station
        self._woken, self._is_up_to_date = asyncio.Event(), asyncio.Event()
        self._requests: deque[Message] = deque(maxlen=MAX_REQUESTS)
        self._transfer: Any = None

    @property
    def is_started(self) -> bool:
        return bool(self._connection.is_enabled)

    def wake(self) -> None:
        self._is_up_to_date.clear()
        self._woken.set()

    async def flush(self) -> None:
        if self.is_started:
            self.wake()
            await self._is_up_to_date.wait()
            await self._connection.drain()

    async def serve(self) -> None:
        """Until the connection ends."""
        with self._connection.register_enabled_cb(self._start_or_stop), suppress(ConnectionError):
            while True:
                for request in await self._receive():
                    await self._connection.send(self._station.messages.first_answer(request))
                    if self._station.messages.asks_for_values(request):
                        self._requests.append(request)
                        self.wake()

    async def _receive(self) -> list[Message]:
        try:
            requests = await self._connection.receive()
        except ConnectionError:
            raise
        except Exception as error:  # the decoder has no error class of its own
            log.debug("a message from %s is not understood: %r", self.master[0], error)
            return []
        return list(requests) if self.is_started else []

    def _start_or_stop(self, is_started: bool) -> None:
        """The library discards what is sent after STOPDT, so each start begins again at the cursor."""
        if is_started and self._transfer is None:
            self._transfer = self._connection.async_group.create_subgroup()
            self._transfer.spawn(self._transfer_data, self._transfer)
        elif not is_started and self._transfer:
            self._transfer.close()
            self._transfer = None
            self._requests.clear()

    async def _transfer_data(self, tasks: Any) -> None:
        try:
            if self.master[0] not in self._station.greeted:
                self._station.greeted.add(self.master[0])
                await self._connection.send([self._station.messages.initialized()])
            await self._keep_up_to_date(tasks)
        except ConnectionError:
            pass
        except Exception:  # a master that stayed connected would go on believing its values
            log.exception("the link to %s failed", self.master[0])
            self._connection.close()

    async def _keep_up_to_date(self, tasks: Any) -> None:
        indications = Indications(self._station.addresses)
        cursor = noted = self._station.events.cursor(self.master)
        while True:
            self._woken.clear()
            state, newest = self._station.snapshot()
            present = indications.present(state)
            if cursor < newest:
                cursor, messages = await self._read_events(indications, cursor, newest)
                await self._connection.send(messages)
                if messages or cursor - noted >= EVENTS_AT_ONCE:
                    noted = cursor
                    tasks.spawn(self._await_acknowledgement, cursor)
                continue
            indications.catch_up()
            await self._connection.send(self._news(indications, present))
            if self._requests:
                await self._connection.send(self._station.messages.values(self._requests.popleft(), present))
            elif not self._woken.is_set():
                self._is_up_to_date.set()
                await self._woken.wait()

    async def _read_events(
        self, indications: Indications, cursor: int, newest: int
    ) -> tuple[int, list[Message]]:
        rows = await asyncio.to_thread(self._station.events.after, cursor, EVENTS_AT_ONCE)
        messages = []
        for number, event in (row for row in rows if row[0] <= newest):
            changes = (indications.loss() if number > cursor + 1 else []) + indications.of_event(event)
            messages += [self._station.messages.change(one, event) for one in changes]
            cursor = number
        if not rows or rows[0][0] > newest:
            return newest, [self._station.messages.change(one) for one in indications.loss()]
        return cursor, messages

    def _news(self, indications: Indications, present: list[Indication]) -> list[Message]:
        """A point's first value is no event, and must not show in the master's list as one.

        It has the type of the changes: a master that keeps the first type that it hears would drop them all.
        """
        known = set(indications.told)
        return [
            self._station.messages.change(one)
            if one.address in known
            else self._station.messages.requested(one)
            for one in indications.news(present)
        ]

    async def _await_acknowledgement(self, cursor: int) -> None:
        """Beside the sending: a master may hold its acknowledgement back for ten seconds."""
        with suppress(ConnectionError):
            await self._connection.drain(wait_ack=True)
            if self._connection.is_open and self.is_started:
                await asyncio.to_thread(self._station.events.acknowledge, self.master, cursor)
