"""Work that must not hold up a click."""

import asyncio
import logging
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache
from itertools import count
from queue import SimpleQueue
from threading import Thread

from casebook.play import Report, watching

Job = Callable[[], None]
THREADS = sys.platform != "emscripten"
_PAUSE = 0.03
_PATIENCE = 3
"""Progress reports to sit through before a search moves to the background."""


class StopSearchError(Exception):
    pass


def impatiently() -> AbstractContextManager[None]:
    reports = count(1)

    def lose_patience(report: Report) -> None:
        if next(reports) >= _PATIENCE:
            raise StopSearchError

    return watching(lose_patience)


def later(job: Job, wait: float = 0) -> None:
    """Run a job `wait` seconds on: on one thread, or between events in the browser, which has no threads."""
    if not THREADS:
        asyncio.get_event_loop().call_later(max(wait, _PAUSE), job)
    else:
        _queue().put((time.monotonic() + wait, job))


@cache
def _queue() -> SimpleQueue[tuple[float, Job]]:
    jobs: SimpleQueue[tuple[float, Job]] = SimpleQueue()

    def work() -> None:
        while True:
            due, job = jobs.get()
            time.sleep(max(0, due - time.monotonic()))
            try:
                job()
            except Exception:
                logging.getLogger(__name__).exception("A view could not be brought up to date")

    # Not an executor, which would make Python wait for a search before it exits.
    Thread(target=work, daemon=True).start()
    return jobs
