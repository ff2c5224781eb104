"""The daemon's state and its commands, for its own user on the box. A Unix socket, so it wears no flash."""

import json
import logging
import os
import socket
import threading
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from gridvigil.adapters.storage.store import Payload, read_shelf
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.requests import MAX_COMMAND_BYTES, CommandRefusedError

SOCKET_NAME = "live.sock"
_MAX_ADDRESS_BYTES = 100
Obey = Callable[[str, bytes], Payload]
"""From a verb and its request to the reply. It may raise CommandRefusedError or ConfigurationError."""
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Live:
    """The payloads are those of the MQTT topics."""

    running: bool
    switches: dict[str, Payload]
    alarms: list[Payload]
    health: Payload | None
    broker_problem: str | None = None
    """As of now: `health` is some seconds old."""


def read_live(state_dir: Path) -> Live:
    """Without a daemon there are no positions, only the alarms that stood when it stopped."""
    try:
        topics = _ask(state_dir, b"", timeout_s=3)
    except (OSError, ValueError):
        alarms = [
            alarm for alarm in read_shelf(state_dir, "alarm").values() if alarm["lifecycle"] != "normal"
        ]
        return Live(False, {}, alarms, None)
    switches = {
        payload["switch"]: payload for topic, payload in topics.items() if topic.startswith("switch/")
    }
    alarms = [payload for topic, payload in topics.items() if topic.startswith("alarm/")]
    return Live(True, switches, alarms, topics.get("health"), topics.get("now", {}).get("broker_problem"))


def send_command(state_dir: Path, verb: str, fields: Mapping[str, object]) -> Payload:
    """The reply, once the daemon has stored the change."""
    request = json.dumps({**fields, "request_id": str(uuid.uuid4())}, ensure_ascii=False)
    try:
        reply = _ask(state_dir, f"{verb}\n{request}".encode(errors="replace"), timeout_s=120)
    except PermissionError:
        raise ConfigurationError("only the daemon's own user, or root, may do this") from None
    except (FileNotFoundError, ConnectionRefusedError):
        raise ConfigurationError("the daemon is not running") from None
    except (OSError, ValueError):
        raise ConfigurationError("the daemon gave no answer; look at the alarm before trying again") from None
    if reply["state"] == "refused":
        raise ConfigurationError(reply["reason"])
    return reply


@contextmanager
def serve_live(state_dir: Path, topics: Callable[[], dict[str, Payload]], obey: Obey) -> Iterator[None]:
    with socket.socket(socket.AF_UNIX) as server:
        try:
            (state_dir / SOCKET_NAME).unlink(missing_ok=True)
            with _address(state_dir) as address:
                server.bind(address)
            (state_dir / SOCKET_NAME).chmod(0o600)  # whoever can connect can silence alarms
            server.listen()
            threading.Thread(target=_answer, args=[server, topics, obey], name="live", daemon=True).start()
        except OSError as error:
            log.warning("the setup page will not see this daemon: %s: %s", SOCKET_NAME, error)
        try:
            yield
        finally:
            with suppress(OSError):
                (state_dir / SOCKET_NAME).unlink()
                server.shutdown(socket.SHUT_RDWR)


def _ask(state_dir: Path, question: bytes, timeout_s: float) -> Payload:
    with socket.socket(socket.AF_UNIX) as link, _address(state_dir) as address:
        link.settimeout(timeout_s)
        link.connect(address)
        link.sendall(question)
        link.shutdown(socket.SHUT_WR)
        with link.makefile("rb") as answer:
            return dict(json.load(answer))


def _answer(server: socket.socket, topics: Callable[[], dict[str, Payload]], obey: Obey) -> None:
    with suppress(OSError):
        while True:
            # A thread for each, as a reload takes seconds and the page keeps asking meanwhile.
            caller = server.accept()[0], topics, obey
            threading.Thread(target=_answer_one, args=caller, name="live", daemon=True).start()


def _answer_one(link: socket.socket, topics: Callable[[], dict[str, Payload]], obey: Obey) -> None:
    with link, link.makefile("rb") as question, suppress(OSError):
        link.settimeout(3)
        verb, _, request = question.read(2 * MAX_COMMAND_BYTES).partition(b"\n")
        try:
            answer = obey(verb.decode(errors="replace"), request) if verb else topics()
        except (CommandRefusedError, ConfigurationError) as error:
            answer = {"state": "refused", "reason": str(error)}
        link.sendall(json.dumps(answer).encode())


@contextmanager
def _address(state_dir: Path) -> Iterator[str]:
    with ExitStack() as stack:
        if len(bytes(state_dir / SOCKET_NAME)) > _MAX_ADDRESS_BYTES:
            folder = os.open(state_dir, os.O_RDONLY)
            stack.callback(os.close, folder)
            state_dir = Path(f"/proc/self/fd/{folder}")
        yield str(state_dir / SOCKET_NAME)
