"""The four hands at the claim, as a director reads them before he follows any line."""

from functools import cached_property

from casebook.bridge.cards import Card, Seat, Suit, count_above, holding
from casebook.play.claim import Claim


class Holdings:
    def __init__(self, claim: Claim) -> None:
        self.claim, self.trump = claim, claim.position.trump
        self.ours = claim.dealt[claim.by] | claim.dealt[claim.by.partner]
        self.theirs = claim.dealt[claim.by.after(1)] | claim.dealt[claim.by.after(3)]

    def holder(self, card: Card) -> Seat:
        return next(seat for seat in Seat if card in self.claim.dealt[seat])

    def player(self, seat: Seat) -> Seat:
        """Dummy's cards are declarer's choices."""
        return self.claim.declarer if seat is self.claim.dummy else seat

    @cached_property
    def long_hand(self) -> Seat:
        """In trumps."""
        claim = self.claim
        return max((claim.by, claim.by.partner), key=lambda seat: len(holding(claim.dealt[seat], self.trump)))

    @cached_property
    def master_trump(self) -> Card | None:
        return max(holding(self.ours | self.theirs, self.trump), default=None)

    def is_a_master(self, card: Card) -> bool:
        """Had the claiming side a card of the suit at the claim, and none that beats it?"""
        ours = holding(self.ours, card.suit)
        return bool(ours) and card > ours[0]

    def division(self, suit: Suit) -> list[int]:
        """The opponents' lengths at the claim, the shorter first."""
        return sorted(len(holding(self.claim.dealt[self.claim.by.after(n)], suit)) for n in (1, 3))

    def lies_for_a_finesse(self, card: Card) -> bool:
        """It is guarded too well to drop, and the next hand can beat it or ruff it."""
        holder = self.holder(card)
        above = [each for each in holding(self.ours, card.suit) if each > card]
        guards = [each for each in holding(self.claim.dealt[holder], card.suit) if each < card]
        next_hand = self.claim.dealt[holder.after(1)]
        ruffs = holding(next_hand, self.trump) and len(holding(next_hand, card.suit)) <= len(above)
        return len(guards) >= len(above) and bool(next_hand.intersection(above) or ruffs)

    def can_be_finessed_either_way(self, card: Card) -> bool:
        others = [each for each in holding(self.theirs, card.suit) if each != card]
        for seat in self.claim.by, self.claim.by.partner:
            held = holding(self.claim.dealt[seat], card.suit)
            tenace = [each for each in held if each < card and not count_above(each, others)]
            if not tenace or held[0] < card:
                return False
        return True

    def can_be_caught(self, card: Card) -> bool:
        """By a finesse, by playing for the drop, or by leading through it to a card just below."""
        holder = self.holder(card)
        above = count_above(card, holding(self.ours, card.suit))
        if not above:
            return bool(holding(self.claim.dealt[holder.after(1)], card.suit)) or self.lies_for_a_finesse(
                card
            )
        guards = [each for each in holding(self.claim.dealt[holder], card.suit) if each < card]
        drops = len(guards) < above and card == holding(self.theirs, card.suit)[0]
        return drops or self.lies_for_a_finesse(card)
