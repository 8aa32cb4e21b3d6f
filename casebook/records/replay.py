"""A game becomes a board: the deal is checked, the contract found, and every card played again."""

import re
from collections.abc import Iterator, Sequence

from casebook.bridge.cards import Card, Hand, Seat, Side, Suit, holding
from casebook.bridge.notation import parse_card
from casebook.bridge.position import Position
from casebook.language import CaseError, Message
from casebook.records.board import Board
from casebook.records.contract import compare_auction, find_contract, read_contract
from casebook.records.deal import CARDS, check_columns, holder, read_deal
from casebook.records.game import RecordedGame
from casebook.records.result import read_result


def replay(game: RecordedGame, place: int) -> Board:
    """`place` counts the games of the file, to name one that has no number."""
    board = Board(
        number=game.number[:20], place=place, room=game.room, dealer=game.dealer, details=game.details
    )
    try:
        if game.hands or not game.fault:
            _fill(board, game)
    except CaseError as error:
        board.problem = error.cause
    board.problem = game.fault or board.problem
    board.claimed &= board.problem is None
    board.notes = tuple(game.notes)
    return board


def _fill(board: Board, game: RecordedGame) -> None:
    hands = read_deal(game.hands)
    full_deal = len(hands[0]) == 13
    first_holder = holder(game.cards[0], hands) if game.cards else None
    leader = first_holder if game.leader is None and not game.by_trick else game.leader
    contract, declarer = find_contract(game, leader, full_deal)
    board.passed_out = contract == "PASS"
    if board.passed_out:
        compare_auction(board, game, first_holder)
    if board.passed_out or not (contract or game.played):
        return
    if not contract or declarer is None:
        raise CaseError("records.no_declarer" if contract else "records.no_contract")
    trump, board.contract = read_contract(contract)
    board.declarer = declarer
    if (sides := _vulnerable(game)) is not None:
        board.vulnerable = declarer.side in sides
    if full_deal:
        compare_auction(board, game, first_holder)
    if full_deal or leader is None:  # Anyone may be on lead in an ending.
        leader = declarer.after()
    _check_seats(game, hands, leader, confirmed=bool(board.calls))
    board.start = Position(hands, trump, leader)
    _play(board, board.start, game)


def _check_seats(game: RecordedGame, hands: Sequence[Hand], leader: Seat, confirmed: bool) -> None:
    """PBN names the seat of the first column. `confirmed` is for a declarer whom the auction bears out."""
    if not game.by_trick or not game.played or (named := game.leader) is None:
        return
    check_columns(game.cards, hands, named, leader)
    if named is not leader and not (confirmed or game.swapped):
        game.notes.append(Message("records.other_leader", named=named, seat=leader))


def _vulnerable(game: RecordedGame) -> tuple[Side, ...] | None:
    """As recorded, or else as Law 2 marks a board of that number."""
    if game.vulnerable is not None or not re.fullmatch("[0-9]{1,6}", game.number):
        return game.vulnerable
    rounds, board = divmod(int(game.number) - 1, 4)
    return ((), (Side.NS,), (Side.EW,), (Side.NS, Side.EW))[(rounds + board) % 4]


def _play(board: Board, start: Position, game: RecordedGame) -> None:
    position, won = start, 0
    for trick, words in enumerate(_tricks(game.cards), 1):
        try:
            if not position.tricks_left:
                raise CaseError("records.too_many_cards")
            for card in _in_turn(position, words) if game.by_trick else words:
                card = card if isinstance(card, Card) else _card(card, position)
                position = position.replay([card])
                board.cards += (card,)
        except CaseError as error:
            raise CaseError("records.at_trick", trick=trick, why=error.cause) from None
        if not position.trick and position.leader.side is board.declarer.side:
            won += 1
        if position.trick and game.cards[4 * trick :].count("-") < len(game.cards[4 * trick :]):
            raise CaseError("records.at_trick", trick=trick, why=Message("records.gap", seat=position.turn))
    read_result(board, game, won, position.tricks_left)


def _tricks(words: Sequence[str]) -> Iterator[Sequence[str]]:
    last = max((place for place, word in enumerate(words) if word != "-"), default=-1)
    return (words[first : first + 4] for first in range(0, last + 1, 4))


def _card(word: str, position: Position) -> Card:
    """LIN writes a suit alone for the lowest card of it, and an x is no higher."""
    suit = word.removesuffix("X")
    held = holding(position.hands[position.turn], Suit.__members__.get(suit))
    if held and (word == suit or held[-1].is_x):
        return held[-1]
    return CARDS.get(word) or parse_card(word[:20])


def _in_turn(position: Position, words: Sequence[str]) -> Iterator[Card]:
    """Real files put cards in the wrong column, so the holder of a card says whose it is."""
    played: dict[Seat, Card] = {}
    for card in [CARDS.get(word) or parse_card(word[:20]) for word in words if word != "-"]:
        seat = position.holder(card)
        if seat is None:
            raise CaseError("records.gone", card=card)
        if seat in played:
            raise CaseError("records.two_cards", seat=seat, cards=[played[seat], card])
        played[seat] = card
    for turns in range(len(played) or 1):
        seat = position.leader.after(turns)
        if seat not in played:
            raise CaseError("records.gap", seat=seat)
        yield played[seat]
