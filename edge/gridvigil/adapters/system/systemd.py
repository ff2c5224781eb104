"""Tells systemd that the daemon is ready, alive or stopping. Outside systemd it does nothing."""

import logging
import os
import socket
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

log = logging.getLogger(__name__)


def notify(message: Literal["READY=1", "RELOADING=1", "WATCHDOG=1", "STOPPING=1"]) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as link, suppress(OSError):
            link.setblocking(False)
            link.sendto(message.encode(), "\0" + address[1:] if address.startswith("@") else address)


def feed_watchdog(stuck_parts: Iterable[str]) -> None:
    if names := ", ".join(stuck_parts):
        log.error("stuck inside the program: %s; it needs a restart", names)
    else:
        notify("WATCHDOG=1")
