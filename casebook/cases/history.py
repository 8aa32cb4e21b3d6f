"""How an ending arose: the deal as it was written, and the cards played from it."""

from collections.abc import Sequence
from typing import NamedTuple

from casebook.bridge.cards import SEATS, Card, Hand, Seat, Suit, holding
from casebook.bridge.position import Position
from casebook.language import CaseError


class Trick(NamedTuple):
    leader: Seat
    cards: tuple[Card, ...]
    winner: Seat


class History(NamedTuple):
    """Hands may hold x's, and a defender's may be short. `ending` includes the trick in progress."""

    deal: tuple[Hand, ...]
    tricks: tuple[Trick, ...]
    ending: tuple[Hand, ...]
    leader: Seat
    trick: tuple[Card, ...]
    voids: frozenset[tuple[Seat, Suit]]

    @property
    def whole(self) -> bool:
        """It starts at the opening lead."""
        return max(map(len, self.deal)) == 13

    def won_by(self, seat: Seat) -> int:
        return len([trick for trick in self.tricks if trick.winner.side is seat.side])


def check_lengths(deal: Sequence[Hand], declarer: Seat) -> None:
    """Only a defender's hand may be short: anything else is more likely a slip."""
    longest = max(map(len, deal))
    if not len(deal[declarer]) == len(deal[declarer.partner]) == longest:
        raise CaseError("error.unequal", **{seat.name: len(deal[seat]) for seat in SEATS})
    if not longest:
        raise CaseError("error.no_cards")
    if longest > 13:
        raise CaseError("cards.too_long", n=longest)


def play_out(deal: Sequence[Hand], trump: Suit | None, leader: Seat, cards: Sequence[Card]) -> History:
    """A card that nobody was given fills a gap in the hand that plays it."""
    dealt, left, size = list(deal), list(deal), max(map(len, deal))
    tricks: list[Trick] = []
    trick: list[Card] = []
    voids: set[tuple[Seat, Suit]] = set()
    if len(cards) >= 4 * size:
        raise CaseError("cards.played_out")
    for written in cards:
        seat = leader.after(len(trick))
        card = _lowest_x(left[seat], written.suit, dealt) if written.is_x else written
        if card not in left[seat]:
            if len(dealt[seat]) == size or any(card in hand for hand in dealt):
                raise CaseError("error.not_held", seat=seat, card=card)
            if (seat, card.suit) in voids:
                raise CaseError("cards.shown_out", seat=seat, card=card, suit=card.suit)
            dealt[seat] |= {card}
            left[seat] |= {card}
        if trick and card.suit is not (led := trick[0].suit):
            if holding(left[seat], led):
                raise CaseError("error.revoke", seat=seat, card=card, suit=led)
            voids.add((seat, led))
        trick.append(card)
        if len(trick) == 4:
            tricks.append(Trick(leader, tuple(trick), _winner(trump, leader, trick, len(tricks) + 1)))
            left = [hand.difference(trick) for hand in left]
            leader, trick = tricks[-1].winner, []
    return History(tuple(dealt), tuple(tricks), tuple(left), leader, tuple(trick), frozenset(voids))


def trace_back(ending: History, trump: Suit | None, declarer: Seat, earlier: Sequence[Card]) -> History:
    """Each trick was won by the leader to the next, which tells who played every card."""
    if len(earlier) % 4 or len(earlier) // 4 + len(ending.deal[declarer]) > 13:
        raise CaseError("cards.whole_tricks", most=13 - len(ending.deal[declarer]))
    deal, leader = list(ending.deal), ending.leader
    for start in range(len(earlier) - 4, -1, -4):
        trick = earlier[start : start + 4]
        leader = leader.after(-_winner(trump, Seat.N, trick, start // 4 + 1))
        for turns, card in enumerate(trick):
            if not card.is_x and any(card in hand for hand in deal):
                raise CaseError("cards.played_twice", card=card)
            deal[leader.after(turns)] |= {_new_x(deal, card.suit) if card.is_x else card}
    return play_out(deal, trump, leader, [*earlier, *ending.trick])


def _lowest_x(hand: Hand, suit: Suit, deal: Sequence[Hand]) -> Card:
    return min((card for card in holding(hand, suit) if card.is_x), default=_new_x(deal, suit))


def _new_x(deal: Sequence[Hand], suit: Suit) -> Card:
    return Card(suit, min([1, *(card.rank for hand in deal for card in holding(hand, suit))]) - 1)


def _winner(trump: Suit | None, leader: Seat, trick: Sequence[Card], number: int) -> Seat:
    seat, best = Position((), trump, leader, tuple(trick)).winning
    if best.is_x and [card.suit for card in trick].count(best.suit) > 1:
        raise CaseError("cards.which_x_won", n=number)
    return seat
