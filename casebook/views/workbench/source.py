"""Where the cards come from: a link, pasted text or a file; then the board and the moment."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook import records
from casebook.cases.case import Case
from casebook.cases.files import loads
from casebook.language import CaseError, Language, say
from casebook.views import markup
from casebook.views.parts import Part, box, close, display, offer
from casebook.views.upload import upload_button
from casebook.views.workbench.boards import BoardMenu, claim_mark
from casebook.views.workbench.draft import Draft, Origin
from casebook.views.workbench.faults import explain, relabel

_CASE_FILE = re.compile(r"\.(ya?ml|json)$", re.I)
_CASE_TEXT = re.compile(rb"^(\xef\xbb\xbf)?[ {\"]{0,9}(format|deal)\"? ?:", re.M)
_DRAFT_TEXT = re.compile(rb'\s*{\s*"casebook_draft"')
_LONGEST_PASTE_KEPT = 20_000


class Place(NamedTuple):
    """What the form was last filled from."""

    file: str = ""
    pasted: str = ""
    boards: Sequence[records.Board] = ()
    board: int = 0
    played: int = 0

    @property
    def origin(self) -> Origin:
        if self.pasted and self.boards and len(self.pasted) <= _LONGEST_PASTE_KEPT:
            return Origin(pasted=self.pasted, board=self.board, played=self.played)
        return Origin(file=self.file)


def place_of(origin: Origin) -> Place:
    if origin.pasted:
        with suppress(CaseError):
            boards = records.read(origin.pasted.encode(), "")
            if origin.board < len(boards):
                return Place("", origin.pasted, boards, origin.board, origin.played)
    return Place(origin.file)


def _last_moment(board: records.Board) -> int:
    return min(len(board.cards), 4 * board.start.tricks_left - 1) if board.start else -1


def _likely_moment(board: records.Board) -> int:
    last = _last_moment(board)
    return last if last == len(board.cards) else last - last % 4


class SourceForm:
    """What cannot be opened is named, and changes nothing."""

    def __init__(
        self,
        lang: Language,
        on_board: Callable[[Case, Place], None],
        on_moment: Callable[[Case, Place], None],
        on_draft: Callable[[Draft], None],
    ) -> None:
        self._lang, self._on_board, self._on_moment, self._on_draft = lang, on_board, on_moment, on_draft
        self._setting = False
        self.paste = widgets.Textarea(description=say("bench.paste", lang), rows=2)
        self.upload = self._new_upload()
        self.boards = BoardMenu(lang, self._pick_board)
        self.moment = widgets.Dropdown(description=say("bench.moment", lang))
        self._file, self.said, self._notes = (Part(lang) for _ in range(3))
        self.paste.observe(self._pasted, "value")
        self.moment.observe(lambda _: self._pick_moment(), "value")
        self._opener = box("cb-row", self.upload, self._file)
        self._pickers = box("cb-stack", self.boards.search, box("cb-row", self.boards.menu, self.moment))
        self.box = box("cb-stack", self.paste, self._opener, self.said, self._pickers, self._notes)
        self.place = Place()
        self.show(self.place)

    def show(self, place: Place) -> None:
        """Set the controls to `place`, without filling the form from it."""
        lang, before, self.place = self._lang, self.place, place
        self._setting = True
        # Emptied, or the next link would be pasted into the middle of this one.
        self.paste.value = ""
        if place.file:
            opened = say("bench.opened", lang, file=place.file)
        else:
            opened = say("bench.pasted" if place.pasted else "bench.upload.hint", lang)
        self._file.draw(markup.small(opened))
        self.said.draw("")
        self._notes.draw(self._remarks(place) if place.boards else "")
        display(self._pickers, bool(place.boards))
        if place.boards:
            if place.boards is not before.boards or self.boards.menu.value != place.board:
                self.boards.set(place.boards, place.board)
            offer(self.moment, self._moments(place.boards[place.board]), place.played)
            display(self.moment, True)
        self._setting = False

    def _new_upload(self) -> widgets.FileUpload:
        return upload_button(say("bench.upload", self._lang), self._uploaded, self._upload_lost)

    def _upload_lost(self) -> None:
        old, self.upload = self.upload, self._new_upload()
        self._opener.children = self.upload, self._file
        close(old)
        self._refuse(CaseError("bench.upload.lost"))

    def _uploaded(self, change: Any) -> None:
        for file in change.new:
            # Emptied, so that the same file can be opened again.
            self.upload.value = ()
            self._read(bytes(file["content"]), Place(file=file["name"]))

    def _pasted(self, change: Any) -> None:
        if self._setting:
            return
        # A link may be pasted beside a text that could not be opened.
        added = change.new.removeprefix(change.old).removesuffix(change.old).strip()
        text = added if added.startswith("http") and "://" in added else change.new.strip()
        if content := text.encode(errors="replace"):
            self._read(content, Place(pasted=content.decode()))
        else:
            self.said.draw("")

    def _read(self, content: bytes, place: Place) -> None:
        self.said.draw(markup.small(say("bench.reading", self._lang)))
        try:
            if _DRAFT_TEXT.match(content):
                self._on_draft(Draft.from_text(content))
                return
            if _CASE_FILE.search(place.file) or _CASE_TEXT.search(content):
                self._on_board(loads(content, place.file), place)
                return
            boards = records.read(content, place.file)
            first = min(
                range(len(boards)),
                key=lambda n: (not boards[n].claimed or bool(boards[n].problem), not boards[n].start),
            )
            self._go(place._replace(boards=boards, board=first, played=_likely_moment(boards[first])))
        except CaseError as error:
            self._refuse(error.at(file=place.file))

    def _pick_board(self, n: int) -> None:
        if n == self.place.board:  # Back from one that could not be opened.
            self.show(self.place)
            return
        try:
            self._go(self.place._replace(board=n, played=_likely_moment(self.place.boards[n])))
        except CaseError as error:
            display(self.moment, False)
            self._notes.draw("")
            self._refuse(error)

    def _pick_moment(self) -> None:
        if not self._setting:
            place = self.place._replace(played=self.moment.value)
            try:
                self._on_moment(place.boards[place.board].case(place.played), place)
            except CaseError as error:
                self._refuse(error)

    def _go(self, place: Place) -> None:
        self._on_board(place.boards[place.board].case(place.played), place)

    def _refuse(self, error: CaseError) -> None:
        self.said.draw(markup.fault(f"{explain(error, self._lang)} {say('bench.unchanged', self._lang)}"))

    def _moments(self, board: records.Board) -> list[tuple[str, int]]:
        options, lang = [], self._lang
        for played in range(_last_moment(board) + 1):
            done, begun = divmod(played, 4)
            cards = " ".join(card.worded() for card in board.cards[played - begun : played])
            words = say("bench.moment.after" if begun else "bench.moment.lead", lang, n=done + 1, cards=cards)
            if played == len(board.cards):
                words += claim_mark(board, lang)
            options.append((words, played))
        return options

    def _remarks(self, place: Place) -> str:
        board, lang = place.boards[place.board], self._lang
        said = [markup.fault(relabel(board.problem.text(lang), lang))] if board.problem else []
        said.append(markup.remarks(note.text(lang) for note in board.notes))
        if not (board.claimed and place.played == len(board.cards)):
            said.append(markup.remarks([say("bench.no_claim", lang)]))
        damaged = [each for each in place.boards if each.problem]
        if damaged and len(place.boards) > 1:
            said.append(markup.small(say("bench.damaged", lang, n=len(damaged), all=len(place.boards))))
        return "".join(said)
