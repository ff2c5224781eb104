"""Listens for the masters, on a thread of its own."""

import asyncio
import ipaddress
import logging
import socket
import threading
import time
from contextlib import suppress
from functools import lru_cache
from typing import Any

from hat.drivers import iec104, net

from gridvigil.adapters.scada.iec104.addresses import addresses_of
from gridvigil.adapters.scada.iec104.event_buffer import EventBuffer
from gridvigil.adapters.scada.iec104.messages import Messages
from gridvigil.adapters.scada.iec104.session import Session, Station
from gridvigil.adapters.scada.listening import listen_on
from gridvigil.adapters.scada.live_state import LiveState
from gridvigil.adapters.scada.uplink import Retained
from gridvigil.adapters.storage.store import Payload, Store
from gridvigil.adapters.system.clock import WallClock
from gridvigil.core.scada_settings import Iec104
from gridvigil.core.site import Site
from gridvigil.switches.state.debounce import STALE_S

MAX_CONNECTIONS_A_MASTER = 8
TICK_S = 0.5
FLUSH_S = 2.0
log = logging.getLogger(__name__)

# It warns with a traceback whenever a master goes away.
logging.getLogger("hat").setLevel(logging.ERROR)


class Outstation:
    """After each commit, call `retain` for what has changed and then `wake`, before the next commit."""

    def __init__(self, site: Site, settings: Iec104, store: Store, clock: WallClock) -> None:
        self.progress_s = time.monotonic()
        """When the thread last came round."""
        self._settings = settings
        addresses, self._events = addresses_of(site, settings.slots), EventBuffer(store, settings.masters)
        self._station = Station(addresses, Messages(settings, clock), self._events, self._snapshot, set())
        self._lock, self._state, self._newest = threading.Lock(), LiveState(), self._events.newest
        self._staged: dict[str, Retained] = {}
        self._sessions: list[Session] = []
        self._loop: asyncio.AbstractEventLoop | None = None
        self._stopping = asyncio.Event()

    @property
    def problem(self) -> str | None:
        served = {session.master for session in list(self._sessions) if session.is_started}
        absent = [" or ".join(master) for master in self._settings.masters if master not in served]
        return f"waiting for the master {', '.join(absent)}" if absent else None

    def start(self) -> None:
        listener, runner = (
            listen_on(self._settings, "iec104"),
            asyncio.Runner(loop_factory=asyncio.new_event_loop),
        )
        self._loop, self.progress_s = runner.get_loop(), time.monotonic()

        def run() -> None:
            with listener, runner:
                runner.run(self._serve(listener))

        self._thread = threading.Thread(target=run, name="iec104", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._call_soon(self._stopping.set)
        self._thread.join(FLUSH_S + 2)

    def retain(self, topic: str, message: Retained) -> None:
        self._staged[topic] = message

    def wake(self) -> None:
        """State and events move on together: a master must never get an event, and then an older state."""
        with self._lock:
            staged, self._staged, self._newest = self._staged, {}, self._events.newest
            for topic, message in staged.items():
                self._state.put(topic, message)
        if self._sessions:
            self._call_soon(self._wake_sessions)

    def _call_soon(self, work: Any) -> None:
        if self._loop:
            with suppress(RuntimeError):  # it has been stopped
                self._loop.call_soon_threadsafe(work)

    def _wake_sessions(self) -> None:
        for session in self._sessions:
            session.wake()

    def _snapshot(self) -> tuple[dict[str, Payload], int]:
        self._note_progress()
        with self._lock:
            return self._state.take()[0], self._newest

    def _note_progress(self) -> None:
        """After the whole process has stood still, a master may ask before the daemon has seen the time."""
        before_s, self.progress_s = self.progress_s, time.monotonic()
        if self.progress_s - before_s > STALE_S:
            self._state.expire_all()

    async def _serve(self, listener: socket.socket) -> None:
        settings = self._settings
        server = await iec104.listen(
            self._accept,
            net.TcpAddress(None, None),
            sock=listener,
            response_timeout=settings.t1_s,
            supervisory_timeout=settings.t2_s,
            test_timeout=settings.t3_s,
            send_window_size=settings.k,
            receive_window_size=settings.w,
            send_queue_size=settings.k,  # a slow master gets the newest state, not a queue of old ones
        )
        try:
            while not self._stopping.is_set():
                self._note_progress()
                self._wake_sessions()  # a position may have expired
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._stopping.wait(), TICK_S)
            flushes = asyncio.gather(*(session.flush() for session in self._sessions), return_exceptions=True)
            with suppress(TimeoutError):
                await asyncio.wait_for(flushes, FLUSH_S)
        finally:
            await server.async_close()

    async def _accept(self, connection: Any) -> None:
        caller = ipaddress.ip_address(connection.info.remote_addr.host)
        address = str(getattr(caller, "ipv4_mapped", None) or caller)
        master = next((master for master in self._settings.masters if address in master), None)
        if master is None:
            _warn_once(f"iec104: {address} is turned away, as it is not in masters")
        elif sum(session.master == master for session in self._sessions) >= MAX_CONNECTIONS_A_MASTER:
            _warn_once(f"iec104: {address} is turned away, as it has {MAX_CONNECTIONS_A_MASTER} connections")
        else:
            self._sessions.append(session := Session(connection, master, self._station))
            log.info("iec104: %s has connected", address)
            try:
                await session.serve()
            finally:
                self._sessions.remove(session)
                log.info("iec104: %s has gone", address)
        await connection.async_close()


@lru_cache(maxsize=256)
def _warn_once(text: str) -> None:
    log.warning("%s", text)
