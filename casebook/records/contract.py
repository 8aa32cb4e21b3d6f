"""A game's contract and declarer, from what its tags, its auction and its opening lead each say."""

import re

from casebook.bridge.cards import Seat, Suit
from casebook.bridge.notation import fold, parse_strain
from casebook.bridge.score import Contract
from casebook.language import CaseError, Message
from casebook.records.auction import outcome, written
from casebook.records.board import Board
from casebook.records.game import RecordedGame

_CONTRACT = re.compile(r"([1-7]?)(NT?|SA|XA|ΧΑ|[SHDC♠♥♦♣])(XX|\*\*|RDBL|R|)(X|\*|DBL|D|)")
_PASSED_OUT = re.compile(r"P|AP|(?:ALL)?PAS[A-Z]*|ΠΑΣΟ")


def find_contract(game: RecordedGame, leader: Seat | None, full_deal: bool) -> tuple[str, Seat | None]:
    """What the record states comes first, then what the auction shows, then who led."""
    contract, declarer = fold(game.contract[:40]).replace(" ", "").strip("-?"), game.declarer
    if _PASSED_OUT.fullmatch(contract):
        return "PASS", None
    if not contract or declarer is None:
        bid, bidder = outcome(game.calls, Seat.N if game.dealer is None else game.dealer, game.played)
        contract = contract or bid
        if declarer is None and (game.dealer is not None or leader is None):
            declarer = bidder
    if declarer is None and leader is not None:
        declarer = Seat.S if game.ending and not full_deal else leader.after(3)
        if not full_deal:
            game.notes.append(Message("records.presumed_declarer", seat=declarer))
    return contract, declarer


def read_contract(text: str) -> tuple[Suit | None, Contract | None]:
    """The trump suit, and the contract unless only a strain is given."""
    if not (parts := _CONTRACT.fullmatch(text)):
        raise CaseError("error.contract", text=text[:20])
    trump = None if parts[2] == "SA" else parse_strain(parts[2])
    level, _, redoubled, doubled = parts.groups()
    if not level:
        return trump, None
    return trump, Contract(int(level), trump, 2 if redoubled else 1 if doubled else 0)


def compare_auction(board: Board, game: RecordedGame, first_holder: Seat | None) -> None:
    """Keep an auction that leads to the board's contract, and name the conflict if it leads elsewhere.

    `first_holder` was dealt the first card of the play.
    """
    dealer = Seat.N if game.dealer is None else game.dealer
    try:
        bid, bidder = outcome(game.calls, dealer, game.played)
        finished = bool(outcome(game.calls, dealer, played=False)[0])
    except CaseError as error:
        game.notes.append(error.cause)
        return
    passed = Message("records.pass")
    reached = read_contract(bid)[1] if bidder is not None else passed if finished else None
    if not (named := passed if board.passed_out else board.contract) or not reached:
        return
    if reached != named:
        if finished:
            game.fault = game.fault or Message("records.other_contract", named=named, reached=reached)
        return
    if bidder is not None and game.dealer is None:
        dealer = dealer.after((board.declarer - bidder) % 4)
    elif bidder is not None and bidder is not board.declarer:
        _other_declarer(board, game, bidder, first_holder)
        return
    board.calls, board.dealer = written(game.calls), dealer


def _other_declarer(board: Board, game: RecordedGame, bidder: Seat, first_holder: Seat | None) -> None:
    if game.swapped:
        return
    # Any hand can lead to a trick that is given by columns, so the play would not show a wrong declarer.
    if bidder.after() in (game.leader, first_holder):
        raise CaseError("records.other_declarer", named=board.declarer, seat=bidder)
    game.notes.append(Message("records.other_bidder", named=board.declarer, seat=bidder))
