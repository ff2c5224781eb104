"""Work on several cores, in order and in flat memory."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from gridvigil.adapters.inference.runtimes import usable_cores

Item = TypeVar("Item")
Result = TypeVar("Result")
_MAX_WORKERS = 8


def in_order(
    work: Callable[[Item], Result], items: Iterable[Item], ahead: int
) -> Generator[Result, None, None]:
    """Like `map`, with at most `ahead` items for each core begun and not yet given back."""
    workers = min(usable_cores(), _MAX_WORKERS)
    pool = ThreadPoolExecutor(workers, thread_name_prefix="inspect")
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            while pending and (len(pending) > ahead * workers or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
