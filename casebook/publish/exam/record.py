"""The auction and the play so far, as tables of plain text for the paper and the quiz alike."""

from typing import NamedTuple

from casebook.cases.case import Case
from casebook.language import Language, say
from casebook.views.history import rounds, seat_letters
from casebook.views.markup import COLUMNS


class Cell(NamedTuple):
    words: str
    led: bool = False


class Table(NamedTuple):
    caption: str
    head: list[str]
    rows: list[list[Cell]]


def tables(case: Case, lang: Language) -> list[Table]:
    assert case.dealer is not None
    letters = seat_letters(lang)
    calls = [[Cell(call) for call in each] for each in rounds(case.auction, case.dealer, lang)]
    tricks = [
        [Cell(str(n)), *(Cell(cards[(seat - leader) % 4].worded(), seat is leader) for seat in COLUMNS)]
        for n, (leader, cards, _) in enumerate(case.history.tricks, 1)
    ]
    return [
        Table(say("cards.view.auction", lang), letters, calls),
        Table(say("exam.play_so_far", lang), ["", *letters], tricks),
    ]
