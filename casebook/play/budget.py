"""Searches are limited by nodes and not by seconds, so that every machine gives the same answer."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import NamedTuple

NODES = 16_000_000
"""About what a whole ruling may spend. The unit is a node of the compiled count; Python's work costs more."""
_REPORT_EVERY = 800_000
_A_GLANCE = 0.2


class Report(NamedTuple):
    """How a long search stands."""

    share: float
    least: int
    most: int
    proposed: int | None


Watcher = Callable[[Report], None]
_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)
_effort: ContextVar[float] = ContextVar("effort", default=1)


class OutOfBudgetError(Exception):
    pass


class Budget:
    def __init__(self, share: float = 1) -> None:
        self.whole = int(NODES * share * _effort.get())
        self.spent = 0
        self.standing = Report(0, 0, 13, None)
        self._limit: float = float("inf")
        self._next_report = _REPORT_EVERY
        self._next_stop: float = _REPORT_EVERY

    @contextmanager
    def allowing(self, nodes: float) -> Iterator[None]:
        """Give up the block after that many more nodes, or when an outer allowance ends."""
        outer = self._limit
        self._set(min(outer, self.spent + nodes))
        try:
            yield
        except OutOfBudgetError:
            if self.spent > outer:
                raise
        finally:
            self._set(outer)

    def _set(self, limit: float) -> None:
        self._limit, self._next_stop = limit, min(limit, self._next_report)

    @property
    def slice(self) -> int:
        """The nodes that may pass before `spend` must hear of them."""
        return int(max(0, self._next_stop - self.spent)) + 1

    def spend(self, nodes: int) -> None:
        self.spent += nodes
        if self.spent > self._next_stop:
            if self.spent > self._limit:
                raise OutOfBudgetError
            self._next_report = self.spent + _REPORT_EVERY
            self._set(self._limit)
            if watcher := _watcher.get():
                watcher(self.standing._replace(share=min(1, self.spent / self.whole)))


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    """Tell `watcher` now and then how a long search stands. It may raise to abandon the ruling."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def effort(share: float) -> Iterator[None]:
    """Rule with that share of the usual budget, for a first proposal. What is proved stays proved."""
    token = _effort.set(share)
    try:
        yield
    finally:
        _effort.reset(token)


def glancing() -> AbstractContextManager[None]:
    """Rule only to see whether another fact would change the number."""
    return effort(_A_GLANCE)
