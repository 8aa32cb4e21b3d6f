"""The map of a case: its rulings over its facts, as a table for the page and for matplotlib alike."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, product
from typing import Any, NamedTuple

from casebook.cases.case import Case
from casebook.language import CaseError, Language, say
from casebook.laws.ruling import Ruling
from casebook.views import wording
from casebook.views.switches import Switch, Variations, switches, value_of

MAX_FACTS = 3
"""One more is let in to complete a group of facts that matter only together."""


class Square(NamedTuple):
    outcome: str
    laws: str
    differs: bool
    """From the story's ruling, in tricks."""
    as_told: bool


class Grid(NamedTuple):
    title: str
    across: str
    columns: list[str]
    down: list[str]
    rows: list[tuple[list[str], list[Square]]]
    note: str


def map_out(case: Case, lang: Language) -> Grid:
    """One fact runs across and the others run down: those that do most to the ruling."""
    variations = Variations(case)
    across, *down = _axes(variations, switches(case, lang))
    told = variations.rule({})[1]

    proposals = []

    def square(changes: dict[str, Any]) -> Square:
        try:
            ruling = variations.rule(changes)[1]
        except CaseError:
            return Square("—", say("view.impossible", lang), differs=False, as_told=False)
        proposals.append(wording.only_proposed(ruling))
        as_told = all(value == value_of(case, fact) for fact, value in changes.items())
        differs = _tricks(ruling) != _tricks(told)
        return Square(wording.outcome(ruling, lang), wording.laws(ruling, lang), differs, as_told)

    rows = []
    for options in product(*(switch.options for switch in down)):
        changes = {switch.fact: value for switch, (_, value) in zip(down, options, strict=True)}
        squares = [square(changes | {across.fact: value}) for _, value in across.options]
        rows.append(([name for name, _ in options], squares))
    note = say("view.map.note", lang, side=case.claim.by.side, left=case.position.tricks_left)
    if any(proposals):
        note += " " + say("view.map.proposed", lang)
    return Grid(
        title=wording.title(case, lang),
        across=across.label,
        columns=[name for name, _ in across.options],
        down=[switch.label for switch in down],
        rows=rows,
        note=f"{note} {say('view.map.rest', lang)}",
    )


def _axes(variations: Variations, offered: list[Switch]) -> list[Switch]:
    """Add facts one by one and then, if there is room, tick boxes that matter only together."""
    chosen: list[Switch] = []

    def variety(*group: Switch) -> tuple[bool, bool]:
        """Whether they ever change the tricks, and whether they ever change the law."""
        pairs = []
        for beside in _settings(chosen):
            run = []
            for changes in _settings(group):
                with suppress(CaseError):
                    run.append(variations.rule(beside | changes)[1])
            pairs += [(run[0], other) for other in run[1:]]
        return any(_tricks(a) != _tricks(b) for a, b in pairs), any(a.laws != b.laws for a, b in pairs)

    def rest() -> list[Switch]:
        return [switch for switch in offered if switch.fact not in {axis.fact for axis in chosen}]

    while len(chosen) < MAX_FACTS and rest() and any(variety(best := max(rest(), key=variety))):
        chosen.append(best)
    for size in range(2, min(MAX_FACTS, MAX_FACTS + 1 - len(chosen)) + 1):
        ticks = {switch.fact: switch for switch in rest() if switch.tick_box}
        for group in combinations(ticks.values(), size):
            if any(variety(*group)):
                return [*chosen, *group]
    return chosen or offered[:1]


def _settings(group: Sequence[Switch]) -> Iterator[dict[str, Any]]:
    for options in product(*(switch.options for switch in group)):
        yield {switch.fact: value for switch, (_, value) in zip(group, options, strict=True)}


def _tricks(ruling: Ruling) -> tuple[object, ...]:
    return ruling.awarded, ruling.transferred
