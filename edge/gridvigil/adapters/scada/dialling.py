"""Chooses the version of MQTT, and the session, for each connection of one client."""

import logging
import time
from collections.abc import Callable
from functools import partial
from math import inf

from gridvigil.adapters.scada import mqtt
from gridvigil.adapters.scada.mqtt import (
    Account,
    Connection,
    Listener,
    Terms,
    UnansweredError,
    VersionRefusedError,
    WillMaker,
)

_Open = Callable[[Terms], Connection]
log = logging.getLogger(__name__)


class Dialler:
    def __init__(self, account: Account, *, keeps_session: bool = False) -> None:
        self.left_s = -inf
        """When the last connection ended."""
        self._account, self._keeps_session = account, keeps_session
        self._patience_s = max(mqtt.CONNECT_TIMEOUT_S, account.settings.keepalive_s)
        self._has_warned = False

    def connect(self, will: WillMaker | None, listener: Listener, wake: Callable[[], None]) -> Connection:
        """MQTT 5, for its message expiry and reason codes, or else 3.1.1."""
        open_ = partial(Connection, self._account, will=will, listener=listener, wake=wake)
        version = self._account.settings.version
        if version == "5":
            return open_(Terms(True, self._keeps_session, self._patience_s))
        if version is None and (connection := self._try_v5(open_)):
            return connection
        if self._is_session_too_old():
            self._knock()
        connection = open_(Terms(False, self._keeps_session, self._patience_s))
        if version is None and not self._has_warned:
            self._has_warned = True
            log.warning("the broker does not speak MQTT 5: on 3.1.1, retained positions do not expire")
        return connection

    def _try_v5(self, open_: _Open) -> Connection | None:
        """Silence may be a stall. It means no MQTT 5 only if it lasts while 3.1.1 is answered."""
        try:
            return open_(Terms(True, self._keeps_session, mqtt.CONNECT_TIMEOUT_S))
        except VersionRefusedError:
            return None
        except UnansweredError:
            answer_s = self._knock()
        try:
            return open_(Terms(True, self._keeps_session, mqtt.CONNECT_TIMEOUT_S + answer_s))
        except (VersionRefusedError, UnansweredError):
            return None

    def _knock(self) -> float:
        """Connect on 3.1.1 and leave, which also ends a session that is too old. Gives the time it took."""
        started_s = time.monotonic()
        keeps_session = self._keeps_session and not self._is_session_too_old()
        Connection(self._account, Terms(False, keeps_session, self._patience_s)).close()
        return time.monotonic() - started_s

    def _is_session_too_old(self) -> bool:
        """A 3.1.1 broker would keep commands for ever."""
        return self._keeps_session and time.monotonic() - self.left_s > mqtt.SESSION_S
