"""A game's result: whether the cards allow it, and whether it is a claim."""

import re

from casebook.bridge.cards import Side
from casebook.language import CaseError, Message
from casebook.records.board import Board
from casebook.records.game import RecordedGame


def read_result(board: Board, game: RecordedGame, won: int, left: int) -> None:
    """Declarer has `won` that many tricks where the cards stop, with `left` to play."""
    done = len(board.cards) // 4
    total = _total(_result_at_the_table(board, game, won, left), board, done + left)
    only_listed = total is None and game.listed_total is not None
    if not left:
        board.total = won
        if total not in (None, won):
            raise CaseError("records.other_total", total=total, won=won)
    else:
        total = game.listed_total if only_listed else total
        if total is not None and not won <= total <= won + left:
            raise CaseError("records.impossible_total", total=total, won=won, left=left)
        board.total = total
        board.claimed = game.played if only_listed else game.ended and total is not None
    if game.listed_total not in (None, board.total):
        game.notes.append(Message("records.listed_total", listed=game.listed_total, total=board.total))
    if board.claimed and (why := _doubt(board, game, only_listed, done + left)):
        game.notes.append(Message("records.may_stop", why=Message(f"records.may_stop.{why}")))


def _result_at_the_table(board: Board, game: RecordedGame, won: int, left: int) -> str:
    """Nothing, if a director changed it, or if it only counts the tricks so far."""
    done, result = len(board.cards) // 4, game.result
    if result.startswith("^"):
        if left:
            game.notes.append(Message("records.no_claim.changed", text=result[1:20], trick=done + 1))
        return ""
    if game.maybe_partial and game.played and left and _counts_so_far(result, board, won, done):
        game.notes.append(Message("records.no_claim.partial"))
        return ""
    return result


def _doubt(board: Board, game: RecordedGame, only_listed: bool, tricks: int) -> str:
    """Why what looks like a claim may be a record that simply stops."""
    if only_listed:
        return "listed"
    if tricks == 13 and len(board.cards) <= 4:
        return "lead"
    return "open" if game.maybe_partial else ""


def _counts_so_far(result: str, board: Board, won: int, done: int) -> bool:
    ours, theirs = f"{board.declarer.side.name}{won}", f"{board.declarer.side.other.name}{done - won}"
    return result.upper().replace(" ", "") in (str(won), ours, theirs, ours + theirs, theirs + ours)


def _total(result: str, board: Board, tricks: int) -> int | None:
    """Declarer's tricks, from `9`, `EW 9`, `NS 4 EW 9`, `=` or `-1`."""
    text = result.upper().strip()
    if text in ("", "-", "?"):
        return None
    if re.fullmatch("[0-9]{1,3}", text):
        return int(text)
    if board.contract and re.fullmatch("=|[+-][0-9]{1,2}", text):
        return board.contract.level + 6 + int(text.replace("=", "0"))
    if re.fullmatch(r"(?:(?:NS|EW) *[0-9]{1,2} *){1,2}", text):
        sides = {Side[name]: int(count) for name, count in re.findall("(NS|EW) *([0-9]+)", text)}
        if len(sides) == 2 and sum(sides.values()) != tricks:
            raise CaseError("records.result_sum", text=result[:20], tricks=tricks)
        side = board.declarer.side
        return sides[side] if side in sides else tricks - sides[side.other]
    raise CaseError("records.result", text=result[:20])
