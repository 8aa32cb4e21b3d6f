"""The topic of each fresh question, and which of them leave the finding to the candidate."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from casebook.course import generator


class Slot(NamedTuple):
    theme: str
    to_find: bool = False


def slots(
    number: int, topics: Sequence[str], taught: Sequence[str], draw: Random, *, findings: bool, regional: bool
) -> list[Slot]:
    """With no `topics`, one may give way to another that suits the paper. Chosen ones never do."""
    offered = [theme for theme in generator.THEMES if theme in (topics or taught)]
    order = draw.sample(offered, len(offered))
    themes = list(islice(cycle(order), number))
    wanted = round(number / 3) if findings else 0
    if not topics:
        _make_room_for_findings(themes, order, wanted)
    to_find = _with_a_finding(themes)[:wanted]
    if not topics and not regional:
        _drop_regional(themes, order)
    return [Slot(theme, n in to_find) for n, theme in enumerate(themes)]


def _with_a_finding(themes: list[str]) -> list[int]:
    return [n for n, theme in enumerate(themes) if theme in generator.WITH_A_FINDING]


def _make_room_for_findings(themes: list[str], offered: list[str], wanted: int) -> None:
    """From the last question back, each time with the theme that has been used least."""
    suitable = [theme for theme in offered if theme in generator.WITH_A_FINDING]
    while suitable and len(able := _with_a_finding(themes)) < wanted:
        last = max(n for n in range(len(themes)) if n not in able)
        themes[last] = min(suitable, key=themes.count)


def _drop_regional(themes: list[str], offered: list[str]) -> None:
    suitable = [theme for theme in offered if theme not in generator.REGIONAL]
    for n, theme in enumerate(themes):
        if theme in generator.REGIONAL and suitable:
            themes[n] = min(suitable, key=themes.count)
