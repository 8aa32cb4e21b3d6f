"""The menu of a record's boards, with a filter."""

import re
from collections.abc import Callable, Sequence

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.bridge.notation import fold
from casebook.language import Language, say
from casebook.records import Board
from casebook.views.parts import UNCHOSEN, display, offer


def claim_mark(board: Board, lang: Language) -> str:
    return f" ({say('bench.claimed', lang)})" if board.claimed else ""


def _terms(search: str, lang: Language) -> list[re.Pattern[str]]:
    """Each word, but "board 1" is one term. A number is matched whole, so that is not board 12."""
    terms = re.findall(rf"{fold(say('bench.board', lang))} \d+|[^\s,]+", fold(search))
    return [re.compile(rf"(?<!\d){re.escape(term)}(?!(?<=\d)\d)") for term in terms]


class BoardMenu:
    """Filtering never picks a board, so it never changes the form."""

    def __init__(self, lang: Language, on_pick: Callable[[int], None]) -> None:
        self._lang, self._on_pick = lang, on_pick
        self._labels: list[tuple[str, str]] = []
        self._chosen, self._setting = 0, False
        self.search = widgets.Text(
            description=say("bench.search", lang), placeholder=say("bench.search.hint", lang)
        )
        self.menu = widgets.Dropdown(description=say("bench.board", lang))
        self.search.observe(lambda _: self._offer(), "value")
        self.menu.observe(lambda _: self._picked(), "value")

    def set(self, boards: Sequence[Board], chosen: int) -> None:
        labels = [_label(board, self._lang) for board in boards]
        self._labels, self._chosen = [(label, fold(label)) for label in labels], chosen
        self.search.value = ""
        display(self.search, len(boards) > 1)
        self._offer()

    def _offer(self) -> None:
        terms = _terms(self.search.value, self._lang)
        found = {
            n: label for n, (label, folded) in enumerate(self._labels) if all(t.search(folded) for t in terms)
        }
        options: list[tuple[str, int | str]] = [(label, n) for n, label in found.items()]
        if self._chosen not in found:
            words = say("bench.search.found" if found else "bench.search.none", self._lang, n=len(found))
            options.insert(0, (words, UNCHOSEN))
        self._setting = True
        offer(self.menu, options, self._chosen)
        self._setting = False

    def _picked(self) -> None:
        if not self._setting and self.menu.value not in (UNCHOSEN, self._chosen):
            self._chosen = self.menu.value
            self._on_pick(self._chosen)


def _label(board: Board, lang: Language) -> str:
    label = board.label.text(lang) + claim_mark(board, lang)
    if board.details:
        label += f" · {board.details}"
    return f"⚠ {label}" if board.problem else label
