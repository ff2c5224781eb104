"""Work on evidence that no alarm waits for. It takes what time the cameras leave."""

import logging
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic

from gridvigil.adapters.cameras.turns import TURNS, Rank

FINISH_S = 2.0
log = logging.getLogger(__name__)


class Background:
    def __init__(self, name: str, rank: Rank) -> None:
        self._rank = rank
        self._thread = ThreadPoolExecutor(1, name, _lower_priority)

    def later(self, work: Callable[[], None], failure: str) -> None:
        """In the order given. `failure` is what the log says if it raises."""
        given_s = monotonic()

        def attempt() -> None:
            with TURNS.take(given_s, self._rank):
                pass  # it waits its turn, but must not keep a camera waiting for the disk
            try:
                work()
            except Exception as error:
                log.warning("%s: %r", failure, error)

        with suppress(RuntimeError):  # closed, while a camera's thread was on its way out
            self._thread.submit(attempt)

    def close(self) -> None:
        with suppress(TimeoutError, RuntimeError):
            self._thread.submit(lambda: None).result(FINISH_S)
        self._thread.shutdown(wait=False, cancel_futures=True)


def _lower_priority() -> None:
    """Not the lowest: whenever this thread is held up inside Python, it holds up all others."""
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 10)
