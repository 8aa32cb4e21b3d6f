"""The auction and the play so far, as tables of plain text for the paper and the quiz alike."""

from typing import NamedTuple

from casebook.cases.case import Case
from casebook.language import Language, say
from casebook.views.history import rounds, seat_letters
from casebook.views.markup import COLUMNS


class TableCell(NamedTuple):
    words: str
    led: bool = False


class TextTable(NamedTuple):
    caption: str
    head: list[str]
    rows: list[list[TableCell]]


def tables(case: Case, lang: Language) -> list[TextTable]:
    assert case.dealer is not None
    letters = seat_letters(lang)
    calls = [[TableCell(call) for call in each] for each in rounds(case.auction, case.dealer, lang)]
    tricks = [
        [
            TableCell(str(n)),
            *(TableCell(cards[(seat - leader) % 4].worded(), seat is leader) for seat in COLUMNS),
        ]
        for n, (leader, cards, _) in enumerate(case.history.tricks, 1)
    ]
    return [
        TextTable(say("cards.view.auction", lang), letters, calls),
        TextTable(say("exam.play_so_far", lang), ["", *letters], tricks),
    ]
