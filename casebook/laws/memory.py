"""Ruling once on a claim, for work that asks about it many times."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import fields

from casebook.laws import director
from casebook.laws.facts import Facts
from casebook.laws.ruling import Ruling
from casebook.laws.scoring import Scoring
from casebook.play import Claim

_known: ContextVar[dict[object, Ruling] | None] = ContextVar("known", default=None)


@contextmanager
def remembering() -> Iterator[None]:
    """Each ruling is kept with its search until the block ends, and must be made with the usual effort."""
    token = _known.set({})
    try:
        yield
    finally:
        _known.reset(token)


def rule(claim: Claim, facts: Facts, scoring: Scoring | None = None) -> Ruling:
    known = _known.get()
    if known is None:
        return director.rule(claim, facts, scoring)
    # A claim is equal only to itself, which keeps the search's own tables quick.
    key = tuple(getattr(claim, each.name) for each in fields(claim)), repr(facts), scoring
    if key not in known:
        known[key] = director.rule(claim, facts, scoring)
    return known[key]
