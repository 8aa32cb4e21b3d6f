"""A moment in the play, and the rules for moving on from it."""

from collections.abc import Sequence
from typing import NamedTuple

from casebook.bridge.cards import SEATS, Card, Hand, Seat, Suit, by_suit
from casebook.language import CaseError


class Position(NamedTuple):
    """`hands` run North, East, South, West, and no longer hold the cards in `trick`."""

    hands: tuple[Hand, ...]
    trump: Suit | None
    leader: Seat
    trick: tuple[Card, ...] = ()

    @property
    def turn(self) -> Seat:
        return SEATS[(self.leader + len(self.trick)) & 3]

    @property
    def tricks_left(self) -> int:
        """Counting the trick in progress."""
        return len(self.hands[self.turn])

    @property
    def played(self) -> list[tuple[Seat, Card]]:
        """The trick in progress, with who played each card."""
        return [(self.leader.after(turns), card) for turns, card in enumerate(self.trick)]

    @property
    def winning(self) -> tuple[Seat, Card]:
        """Who is winning the trick in progress, and with what."""
        best = self.trick[0]
        for card in self.trick[1:]:
            if self.beats(card, best):
                best = card
        return self.leader.after(self.trick.index(best)), best

    def beats(self, card: Card, best: Card) -> bool:
        return card.rank > best.rank if card.suit is best.suit else card.suit is self.trump

    def holder(self, card: Card) -> Seat | None:
        return next((seat for seat in Seat if card in self.hands[seat]), None)

    def legal(self) -> list[Card]:
        """What the player in turn may play, by suit and from the bottom."""
        suits = by_suit(self.hands[self.turn])
        if self.trick and (following := suits[self.trick[0].suit]):
            return list(following[::-1])
        return [card for held in suits for card in held[::-1]]

    def play(self, card: Card) -> "Position":
        """The position after a legal card. The winner of a finished trick is the next leader."""
        hands = list(self.hands)
        hands[(self.leader + len(self.trick)) & 3] -= {card}
        after = Position(tuple(hands), self.trump, self.leader, (*self.trick, card))
        return Position(after.hands, self.trump, after.winning[0]) if len(after.trick) == 4 else after

    def before_the_trick(self) -> "Position":
        """With the cards of the trick in progress back in their hands."""
        played = dict(self.played)
        hands = (
            hand | {played[seat]} if seat in played else hand
            for seat, hand in zip(SEATS, self.hands, strict=True)
        )
        return Position(tuple(hands), self.trump, self.leader)

    def replay(self, cards: Sequence[Card]) -> "Position":
        """Play cards that come from outside, refusing one that is not held or that revokes."""
        position = self
        for card in cards:
            if card not in position.hands[position.turn]:
                raise CaseError("error.not_held", seat=position.turn, card=card)
            if card not in position.legal():
                raise CaseError("error.revoke", seat=position.turn, card=card, suit=position.trick[0].suit)
            position = position.play(card)
        return position
