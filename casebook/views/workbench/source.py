"""Where the cards come from: a link, pasted text or a file; then the board and the moment."""

import re
from collections.abc import Callable
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook import records
from casebook.cases.case import Case
from casebook.cases.files import loads
from casebook.language import CaseError, Language, say
from casebook.views import markup
from casebook.views.parts import Part, box, display, offer

_CASE_FILE = re.compile(r"\.(ya?ml|json)$", re.I)
_CASE_TEXT = re.compile(rb"^(\xef\xbb\xbf)?[ {\"]{0,9}(format|deal)\"? ?:", re.M)


class Source:
    def __init__(
        self,
        lang: Language,
        on_case: Callable[[Case, bool], None],
        on_nothing: Callable[[], None],
        on_cleared: Callable[[], None],
    ) -> None:
        """`on_case` is also told whether the case is only another moment of the same board."""
        self._lang, self._on_case, self._on_nothing = lang, on_case, on_nothing
        self._on_cleared = on_cleared
        self._boards: list[records.Board] = []
        self._setting = False
        self.paste = widgets.Textarea(description=say("bench.paste", lang), rows=2)
        words = say("bench.upload", lang)
        self.upload = widgets.FileUpload(description=words, tooltip=words).add_class("cb-open")
        self.board = widgets.Dropdown(description=say("bench.board", lang))
        self.moment = widgets.Dropdown(description=say("bench.moment", lang))
        self._file = Part(lang, markup.small(say("bench.upload.hint", lang)))
        self.said = Part(lang)
        self.paste.observe(lambda _: self._read(self.paste.value.strip().encode(errors="replace")), "value")
        self.upload.observe(self._uploaded, "value")
        self.board.observe(self._picked, "value")
        self.moment.observe(self._picked, "value")
        self._pickers = box("cb-row", self.board, self.moment)
        display(self._pickers, False)
        self.box = box(
            "cb-stack", self.paste, box("cb-row", self.upload, self._file), self._pickers, self.said
        )

    def _picked(self, change: Any) -> None:
        if self._setting:
            return
        if change.owner is self.board:
            self._pick_board()
        else:
            self._pick_moment(same_board=True)

    def _uploaded(self, change: Any) -> None:
        for file in change.new:
            # Emptied, so that the same file can be opened again.
            self.upload.value = ()
            self._read(bytes(file["content"]), file["name"])

    def _read(self, content: bytes, file: str = "") -> None:
        lang = self._lang
        self._file.draw(
            markup.small(say("bench.opened", lang, file=file) if file else say("bench.upload.hint", lang))
        )
        display(self._pickers, False)
        self._on_nothing()
        self.said.draw("")
        try:
            if _CASE_FILE.search(file) or _CASE_TEXT.search(content):
                self._on_case(loads(content, file), False)
            elif content or file:
                self.said.draw(markup.small(say("bench.reading", lang)))
                self._offer_boards(records.read(content, file))
            else:
                self._on_cleared()
        except CaseError as error:
            self.said.draw(markup.fault(error.text(lang)))

    def _offer_boards(self, boards: list[records.Board]) -> None:
        self._boards = boards
        options = [
            ("⚠ " * bool(board.problem) + board.label.text(self._lang) + self._claim_mark(board), n)
            for n, board in enumerate(boards)
        ]
        first = next((n for n, board in enumerate(boards) if board.claimed and not board.problem), 0)
        self._offer(self.board, options, first)
        display(self._pickers, True)
        self._pick_board()

    def _claim_mark(self, board: records.Board) -> str:
        return f" ({say('bench.claimed', self._lang)})" if board.claimed else ""

    def _pick_board(self) -> None:
        board, lang = self._boards[self.board.value], self._lang
        last = min(len(board.cards), 4 * board.start.tricks_left - 1) if board.start else -1
        options = []
        for played in range(last + 1):
            done, begun = divmod(played, 4)
            cards = " ".join(card.worded() for card in board.cards[played - begun : played])
            words = say("bench.moment.after" if begun else "bench.moment.lead", lang, n=done + 1, cards=cards)
            options.append((words + self._claim_mark(board) * (played == len(board.cards)), played))
        self._offer(self.moment, options, last if last == len(board.cards) else last - last % 4)
        display(self.moment, bool(options))
        self._pick_moment(same_board=False)

    def _pick_moment(self, same_board: bool) -> None:
        board, played, lang = self._boards[self.board.value], self.moment.value, self._lang
        try:
            case = board.case(played)
        except CaseError as error:
            self._on_nothing()
            self.said.draw(markup.fault(error.text(lang)))
            return
        said = [markup.fault(board.problem.text(lang))] if board.problem else []
        if board.notes:
            said.append(markup.remarks([note.text(lang) for note in board.notes]))
        if not (board.claimed and played == len(board.cards)):
            said.append(markup.remarks([say("bench.no_claim", lang)]))
        if (damaged := sum(bool(each.problem) for each in self._boards)) and len(self._boards) > 1:
            said.append(markup.small(say("bench.damaged", lang, n=damaged, all=len(self._boards))))
        self.said.draw("".join(said))
        self._on_case(case, same_board)

    def _offer(self, menu: widgets.Dropdown, options: list[tuple[str, int]], value: int) -> None:
        self._setting = True
        offer(menu, options, value)
        self._setting = False
