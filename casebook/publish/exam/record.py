"""The auction and the play so far, as tables of plain text for the paper and the quiz alike."""

from typing import NamedTuple

from casebook.bridge.auction import PASS
from casebook.bridge.cards import Seat
from casebook.bridge.notation import parse_contract
from casebook.cases.case import Case
from casebook.language import Language, say

_COLUMNS = (Seat.W, Seat.N, Seat.E, Seat.S)


class Cell(NamedTuple):
    words: str
    led: bool = False


class Table(NamedTuple):
    caption: str
    head: list[str]
    rows: list[list[Cell]]


def tables(case: Case, lang: Language) -> list[Table]:
    assert case.dealer is not None
    letters = [say("view.letter", lang, seat=seat) for seat in _COLUMNS]
    calls = [""] * _COLUMNS.index(case.dealer) + [_call(call, lang) for call in case.auction]
    calls += [""] * (-len(calls) % 4)
    rounds = [[Cell(call) for call in calls[n : n + 4]] for n in range(0, len(calls), 4)]
    tricks = [
        [Cell(str(n)), *(Cell(cards[(seat - leader) % 4].worded(), seat is leader) for seat in _COLUMNS)]
        for n, (leader, cards, _) in enumerate(case.history.tricks, 1)
    ]
    return [
        Table(say("cards.view.auction", lang), letters, rounds),
        Table(say("exam.play_so_far", lang), ["", *letters], tricks),
    ]


def _call(call: str, lang: Language) -> str:
    return say("cards.call.pass", lang) if call == PASS else parse_contract(call).worded("").text(lang)
