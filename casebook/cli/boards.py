"""`casebook import`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from casebook import records
from casebook.bridge.cards import Seat
from casebook.bridge.notation import parse_seat
from casebook.cases.case import Case
from casebook.cases.files import read_bytes
from casebook.cli.options import BAD_INPUT, LangOption
from casebook.cli.terminal import at_home, complain, tell, tell_json
from casebook.language import CaseError, Language, say
from casebook.records.export import Folder, spelt_out


def import_(
    sources: Annotated[
        list[str],
        typer.Argument(metavar="FILE_OR_LINK...", help="A PBN or LIN file, or a handviewer link in quotes."),
    ],
    number: Annotated[str | None, typer.Option("--board", metavar="N", help="Only this board.")] = None,
    by: Annotated[str | None, typer.Option(metavar="SEAT", help="Who claimed, if not declarer.")] = None,
    at_trick: Annotated[
        int | None, typer.Option(min=1, max=13, help="Stop before the lead to this trick, not at the claim.")
    ] = None,
    save: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Save each case as a new file.")] = None,
    lang: LangOption = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each board.")] = False,
) -> None:
    """Make a case of each claim in records of play."""
    try:
        claimer = None if by is None else parse_seat(by)
    except CaseError as error:
        complain(error.at("--by"), lang)
        raise typer.Exit(BAD_INPUT) from None
    folder = Folder(at_home(save)) if save else None
    cards_played = None if at_trick is None else 4 * (at_trick - 1)
    failed = False
    for source in sources:
        try:
            name, boards = _read_boards(source, number)
            for board in boards:
                row, told = _import_board(board, cards_played, claimer, folder, lang)
                if as_json:
                    tell_json({"source": name} | row)
                else:
                    tell(f"{name}: {row['board']}. {told}")
            if all(board.problem for board in boards) and "skipped" in row:
                raise CaseError("records.all_damaged", why=boards[0].problem).at(file=name)
        except CaseError as error:
            complain(error, lang)
            failed = True
    if failed:
        raise typer.Exit(BAD_INPUT)


def _import_board(
    board: records.Board,
    cards_played: int | None,
    claimer: Seat | None,
    folder: Folder | None,
    lang: Language,
) -> tuple[dict[str, object], str]:
    """What became of it, for a program and in words."""
    row: dict[str, object] = {"board": board.label.text(lang)}
    try:
        case = board.case(cards_played, claimer)
    except CaseError as error:
        row["skipped"] = told = error.text(lang)
    else:
        row["case"], told = spelt_out(case), _claim_text(case, lang)
        if folder:
            row["saved"] = str(folder.save(board, case))
            told += " " + say("records.saved", lang, file=row["saved"])
    if notes := [text for note in board.notes if (text := note.text(lang)) != told]:
        row["notes"], told = notes, " ".join([told, *notes])
    return row, told


def _read_boards(source: str, number: str | None) -> tuple[str, list[records.Board]]:
    """A short name for the file or link, and its boards."""
    if re.search(r"(?i)https?://|\.html?\?|\bmd(\||%7C)", source):
        name = source if len(source) <= 60 else source[:59] + "…"
        boards = records.read(source, name)
    else:
        name, boards = source, records.read(read_bytes(at_home(source), records.MAX_BYTES), source)
    boards = [board for board in boards if number in (None, board.number)]
    if not boards:
        raise CaseError("records.no_such_board", number=number).at("--board", file=name)
    return name, boards


def _claim_text(case: Case, lang: Language) -> str:
    claim = case.claim
    return say("records.claim", lang, seat=claim.by, tricks=claim.tricks, left=case.position.tricks_left)
