"""What a defender's penalty cards do to the play."""

from typing import NamedTuple

from casebook.bridge.cards import TEN, Card, Hand, Suit
from casebook.bridge.position import Position


class Penalties(NamedTuple):
    major: Hand = frozenset()
    minor: Hand = frozenset()
    required: Suit | None = None
    forbidden: Suit | None = None
    """Declarer's demand on the lead of the offender's partner."""
    asked: bool = False
    """Declarer has made his choice for this lead."""

    def options(self, position: Position) -> list["Penalties"]:
        """Declarer's choices when the offender's partner is on lead. A demand picks that suit up."""
        held = self.major & position.hands[position.turn.partner] if self.major else ()
        if not held or position.trick or self.asked or self.forbidden is not None:
            return []
        found = [self._replace(asked=True)]
        for suit in sorted({card.suit for card in held}):
            picked_up = found[0]._replace(major=self.major - {card for card in held if card.suit is suit})
            found += [picked_up._replace(required=suit), picked_up._replace(forbidden=suit)]
        return found

    def playable(self, position: Position) -> list[Card]:
        """Following suit and a demand on the lead come first; then a major card must be played if it can."""
        cards = position.legal()
        if not position.trick:
            cards = [
                c for c in cards if self.required in (None, c.suit) and c.suit is not self.forbidden
            ] or cards
        waiting = {card.suit for card in self.minor & position.hands[position.turn]}
        cards = [card for card in cards if card in self.minor or card.suit not in waiting or card.rank >= TEN]
        return [card for card in cards if card in self.major] or cards

    def after(self, position: Position, following: Position) -> "Penalties":
        """A ban lasts as long as that player keeps the lead."""
        if self == NO_PENALTIES:
            return self
        keeps_the_lead = following.leader is position.leader
        return Penalties(self.major, self.minor, None, self.forbidden if keeps_the_lead else None)


NO_PENALTIES = Penalties()
