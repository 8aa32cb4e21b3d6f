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
    with_findings = [theme for theme in order if theme in generator.WITH_A_FINDING]
    anywhere = [theme for theme in order if theme not in generator.REGIONAL]
    wanted = round(number / 3) if findings and with_findings else 0

    def replace(n: int, suitable: list[str]) -> None:
        themes[n] = min(suitable, key=themes.count)

    def able() -> list[int]:
        return [n for n, theme in enumerate(themes) if theme in generator.WITH_A_FINDING]

    while not topics and len(able()) < wanted:
        last = max(n for n in range(number) if n not in able())
        replace(last, with_findings)
    to_find = able()[:wanted]
    for n in range(number):
        if themes[n] in generator.REGIONAL and anywhere and not (regional or topics):
            replace(n, anywhere)
    return [Slot(theme, n in to_find) for n, theme in enumerate(themes)]
