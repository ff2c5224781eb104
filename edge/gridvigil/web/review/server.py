"""Serves a report for review until interrupted, and keeps its files up to date meanwhile."""

import logging
import signal
import socket
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import waitress

from gridvigil.core.errors import ConfigurationError
from gridvigil.inspection.report.folder import REVIEW_PORT
from gridvigil.inspection.review.session import Session
from gridvigil.web.review.app import MAX_REQUEST_BYTES, create_app

log = logging.getLogger(__name__)
_HOST = "127.0.0.1"
_QUIET_S, _REST_PER_S_OF_WRITING = 0.3, 4


def serve(folder: Path, cards: Sequence[Path], port: int | None, announce: Callable[[str], None]) -> None:
    session = Session(folder, cards)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a page of crops always queues
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with _listener(port) as listener:
        session.folder.review_address = f"http://{_HOST}:{listener.getsockname()[1]}/"
        with _kept_up_to_date(session), suppress(KeyboardInterrupt):
            announce(session.folder.review_address)
            log.info("open that address in a browser; verdicts are saved as they are given, and Ctrl+C ends")
            waitress.serve(
                create_app(session),
                sockets=[listener],
                max_request_body_size=MAX_REQUEST_BYTES,
                ident="gridvigil",
            )


def _listener(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):  # another report may be open
            return socket.create_server((_HOST, REVIEW_PORT))
    try:
        return socket.create_server((_HOST, port or 0))
    except OSError as error:
        raise ConfigurationError(f"cannot listen on port {port}: {error.strerror}") from None


@contextmanager
def _kept_up_to_date(session: Session) -> Iterator[None]:
    """Writing a large report takes seconds, which no verdict should wait for."""
    session.folder.write(written := session.report())
    stopped = threading.Event()

    def follow() -> None:
        nonlocal written
        rest_s, complaint = _QUIET_S, ""
        while not stopped.wait(rest_s):
            started_s = time.monotonic()
            try:
                if (report := session.report()) is not written:
                    session.folder.write(report)
                    written = report
            except (ConfigurationError, OSError) as error:
                if complaint != (complaint := str(error)):
                    log.error("%s", error)
            rest_s = max(_QUIET_S, _REST_PER_S_OF_WRITING * (time.monotonic() - started_s))

    (thread := threading.Thread(target=follow, name="report files")).start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()
        if (report := session.report()) is not written:
            session.folder.write(report)
